// The envelope of docs/formats.md, written apart from the app's own, for making texts that the app would not.

import { crc32 } from 'node:zlib';

export function seal(version, payload) {
  const length = [];
  let rest = payload.length;
  for (; rest >= 128; rest >>= 7) length.push(128 + (rest % 128));
  const sum = Buffer.alloc(4);
  sum.writeUInt32LE(crc32(Buffer.from(payload)));
  return version + Buffer.from([...length, rest, ...payload, ...sum]).toString('base64url');
}

export function unseal(text) {
  const bytes = Buffer.from(text.slice(1), 'base64url');
  const start = bytes.findIndex((byte) => byte < 128) + 1;
  const length = bytes.subarray(0, start).reduceRight((value, byte) => value * 128 + (byte % 128), 0);
  return bytes.subarray(start, start + length);
}

const withSortedKeys = (_, value) =>
  value instanceof Object && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** A backup's checksum. */
export const dataChecksum = (data) => crc32(JSON.stringify(data, withSortedKeys));
