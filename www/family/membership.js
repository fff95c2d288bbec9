// Which family's live board this phone belongs to.

import { ledger } from './ledger.js';

/** @typedef {import('#wasm').Secret} Secret */

export const membership = () => ledger.core.membership();

export const isLiveOn = () => membership()?.state === 'on';

/**
 * @param {Secret | undefined} one
 * @param {Secret | undefined} other
 */
export const isSameSecret = (one, other) => String(one) === String(other);

export const foundFamily = () => ledger.change((core) => core.foundFamily());

/** @param {Secret} secret */
export const joinFamily = (secret) => ledger.change((core) => core.joinFamily(Uint8Array.from(secret)));

export const turnLiveOff = () => ledger.change((core) => core.turnLiveOff());

export const replaceSecret = () => ledger.change((core) => core.replaceSecret());

/** @param {Secret} secret */
export const noteReplaced = (secret) => ledger.change((core) => core.noteReplaced(Uint8Array.from(secret)));
