// Two relays written by others, each on loopback and empty at its start.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

export const PYTHON_RELAY_VERSION = '1.14';
const TOOLS = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'snowstack');
/** A Python virtual environment, which install-python-relay.js makes. */
export const PYTHON_RELAY = join(TOOLS, `nostr-relay-${PYTHON_RELAY_VERSION}`);

/** Resolves to the first line of a child's output that matches. */
function lineFrom(child, output, pattern) {
  return new Promise((resolve, reject) => {
    const lines = [];
    createInterface(output).on('line', (line) => (pattern.test(line) ? resolve(line) : lines.push(line)));
    child.on('error', reject);
    child.on('close', () => reject(new Error(`${child.spawnfile} ended before it was ready\n${lines.join('\n')}`)));
  });
}

/** nostr-relay-builder, as `cargo xtask serve` runs it. `cargo xtask test` compiles it. */
export async function startRustRelay() {
  const child = spawn('target/debug/local-relay', { stdio: ['pipe', 'pipe', 'inherit'] });
  return { url: await lineFrom(child, child.stdout, /^ws:/), stop: () => child.stdin.end() };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** nostr-relay, with the settings that it ships but for the port. Its database goes in `folder`. */
export async function startPythonRelay(folder) {
  const [python] = readdirSync(join(PYTHON_RELAY, 'lib'));
  const shipped = readFileSync(join(PYTHON_RELAY, 'lib', python, 'site-packages/nostr_relay/config.yaml'), 'utf8');
  const port = await freePort();
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'config.yaml'), shipped.replaceAll('6969', port));
  const child = spawn(join(PYTHON_RELAY, 'bin/nostr-relay'), ['--config', 'config.yaml', 'serve'], {
    cwd: folder,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  await lineFrom(child, child.stderr, /Booting worker/);
  return { url: `ws://127.0.0.1:${port}`, stop: () => child.kill('SIGINT') };
}
