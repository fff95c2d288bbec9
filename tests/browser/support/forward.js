// Joins loopback ports to socket files, which unlike ports are shared by network namespaces.
// As a program it takes pairs: `node forward.js FROM TO ...`.

import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';
import { fileURLToPath } from 'node:url';

const place = (where) => (/^\d+$/.test(where) ? { port: Number(where), host: '127.0.0.1' } : { path: where });

export async function forward(from, to) {
  const server = createServer((socket) => pipeline(socket, connect(place(to)), socket, () => {}));
  await once(server.listen(place(from)), 'listening');
  return server;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const words = process.argv.slice(2);
  while (words.length) await forward(...words.splice(0, 2));
  // Ends with whoever started it.
  process.stdin.resume().on('end', () => process.exit());
  console.log('listening');
}
