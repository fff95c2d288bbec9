// Getting text and files off the phone.

import { isOpenedByName } from './first-paint.js';

/** What a shared link starts with. */
export const appAddress = () => new URL(isOpenedByName() ? location.pathname : '.', location.href).href;

/** @typedef {'shared' | 'copied' | 'saved' | 'cancelled' | 'failed'} Sent */

/**
 * @param {ShareData} data
 * @returns {Promise<Sent | undefined>} Nothing where there is no share sheet to use.
 */
async function useShareSheet(data) {
  try {
    if (data.files && !navigator.canShare(data)) return undefined;
    await navigator.share(data);
    return 'shared';
  } catch (error) {
    return /** @type {Error} */ (error).name === 'AbortError' ? 'cancelled' : undefined;
  }
}

/**
 * @param {string} text
 * @returns {Promise<Sent>}
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'failed';
  }
}

/**
 * As one text. iOS shares a `text` and a `url` as two items, of which several apps keep only one.
 * @param {{sentence: string, link: string}} message
 */
export async function sendMessage({ sentence, link }) {
  const text = `${sentence}\n${link}`;
  return (await useShareSheet({ text })) ?? copyText(text);
}

/**
 * @param {string} name
 * @param {string} text
 * @returns {Sent}
 */
export function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return 'saved';
}

/**
 * Share sheets take `.txt` but not `.json`.
 * @param {string} name
 * @param {string} text
 */
export const sendFile = async (name, text) =>
  (await useShareSheet({ files: [new File([text], name, { type: 'text/plain' })] })) ?? saveFile(name, text);
