// What the last link changed, as far as it is still true.

import { ledger } from './ledger.js';
import { moveResult, setStruck } from './results.js';

/** @typedef {import('#wasm').ShownHeadline} Headline */
/** @typedef {Exclude<Headline, {kind: 'best'}>} Correction */

/** With the game that came with it, while that is still there to be beaten. */
export function latestNews() {
  const headlines = ledger.core.headlines();
  return {
    bests: headlines.filter((headline) => headline.kind === 'best'),
    corrections: headlines.filter((headline) => headline.kind !== 'best'),
    game: ledger.core.gameToBeat(),
  };
}

/** @param {Correction} correction */
export function undoCorrection(correction) {
  if (correction.kind === 'moved') moveResult(correction.result, ledger.known(correction.from));
  else setStruck(correction.result, correction.kind === 'restored');
}
