// What another app has shared to this one. service-worker.js leaves it in a cache, so that it never reaches the host.

import { readFile } from '../../exchange/reading.js';
import { Refusal } from '../../exchange/refusal.js';

/** It is handed out once, since it may hold a family's secret. */
export async function takeShared() {
  const cacheName = `snowstack-shared ${new URL('.', location.href)}`;
  const response = await globalThis.caches?.match('shared', { cacheName });
  if (!response) throw new Refusal('nothing');
  const content = await response.blob();
  try {
    return await readFile(content);
  } finally {
    await caches.delete(cacheName);
  }
}
