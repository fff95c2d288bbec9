// A puzzle as a message.

import { puzzleData } from '../../exchange/puzzle-link.js';
import { t } from '../../platform/language.js';
import { appAddress } from '../../platform/sharing.js';
import { startOf } from './draft.js';

/** @param {string} start A replay with no moves. */
export const puzzleLink = (start) => `${appAddress()}#puzzle=${puzzleData(start)}`;

/** @param {import('./draft.js').Draft} draft */
export const messageOf = (draft) => ({ sentence: t('editor.sent'), link: puzzleLink(startOf(draft)) });
