// What this phone remembers about itself.

import { ledger } from './ledger.js';

/** The language and theme that were last shown. */
export const lastLook = () => ledger.core.look() ?? { language: 'system', theme: 'system' };

/** @param {import('#wasm').Look} look */
export const noteLook = ({ language, theme }) => ledger.change((core) => core.noteLook(language, theme));

/** When the player last put off backing up. */
export const remindedAt = () => ledger.core.remindedAt();

export const noteReminder = () => ledger.change((core) => core.noteReminder());

/** The puzzle in the editor. */
export const storedDraft = () => ledger.core.draft();

/** @param {import('#wasm').Draft} draft */
export const storeDraft = (draft) => ledger.change((core) => core.saveDraft(draft));
