// A duel against the computer or a recording.

import { STRONGEST } from '#facts';
import { afterGame, duelAgainst, duelNew, verdictOf } from '#wasm';
import { AGAINST_DEVICE, isDuelled, strongestBeaten } from '../../family/duels.js';
import { me } from '../../family/players.js';
import { gameToShow } from '../../family/shown-games.js';
import { showOpening } from '../../game/opening.js';
import { pauseSheet } from '../../game/run.js';
import { runActivity } from '../../game/runner.js';
import { number, t } from '../../platform/language.js';
import { button, h } from '../../ui/dom.js';
import { faceOf } from '../../ui/faces.js';
import { go, relabel } from '../../ui/navigation.js';
import { labelOf, modeNameOf } from '../../ui/wording.js';
import { showFarSide, statsAgainst } from './far-side.js';
import { COUNT_STEP_MS, isFresh, matchActivity, remarkOn, startDuel, waitingRoute, waysOut } from './match.js';
import { opponentOf, readTerms, scoreline } from './terms.js';
import { verdictSheet } from './verdict.js';

/** @typedef {import('./terms.js').Terms} Terms */
/** @typedef {import('./match.js').DuelRun} DuelRun */

/**
 * Nothing if its recording is not on this phone.
 * @param {Terms} terms
 * @param {number} seed
 */
async function deal(terms, seed) {
  const { strength } = opponentOf(terms);
  if (strength) return [duelNew(seed, terms.headStart, strength)];
  const shown = await gameToShow(terms.opponent);
  try {
    return shown && isDuelled(shown.result) ? [duelAgainst(shown.replay, terms.headStart)] : undefined;
  } catch {
    return undefined;
  }
}

/** @param {Terms} terms */
const howItIsWon = (terms) => t(opponentOf(terms).strength ? 'about.duel' : 'duel.recordingHow');

/** @param {DuelRun} run */
function pausedSheet(run) {
  const { terms } = run.play;
  return pauseSheet(
    run,
    h('p', {}, t('duel.against', { name: opponentOf(terms).name })),
    remarkOn(run.play) || h('p', {}, howItIsWon(terms)),
    terms.headStart > 0 && h('p', {}, `${t('duel.headStart')}: +${number(terms.headStart)}`),
    waysOut(run),
  );
}

/** @param {DuelRun} run */
function endSheet(run) {
  const { terms } = run.play;
  const { name, person, foe, strength, result, isOwn } = opponentOf(terms);
  const end = run.game.snapshot();
  const sent = [end.sent ?? 0, end.opponent?.sent ?? 0];
  const verdict = /** @type {Verdict} */ (verdictOf(run.game));
  const match = afterGame(terms, verdict);
  const won = verdict === 'won';

  const face = strength > 0 && faceOf(strength);
  if (face) face.dataset.mood = won ? 'beaten' : 'glad';
  const stronger = { ...terms, ...match.next, opponent: String(strength + 1) };
  const climbs = won && !match.goesOn && strength > 0 && strength < STRONGEST;
  /** @param {import('../../family/results.js').Result} duelled */
  function reply(duelled) {
    const values = { name, mode: modeNameOf(duelled), score: scoreline(sent) };
    go('share', { sendNow: true, words: t(won ? 'duel.replyWon' : 'duel.replyLost', values) });
  }
  const nextUp = () => t('duel.nextUp', { name: opponentOf(stronger).name });
  return verdictSheet({
    verdict,
    headStarts: [terms.headStart, 0],
    names: [labelOf(me()), name],
    other: person,
    foe,
    sent,
    match,
    again: () => run.proceed(),
    above: [
      face,
      !strength && !won && h('p', {}, t('duel.recordingHow')),
      won && strength > 0 && terms.headStart > 0 && h('small', {}, t('duel.headStartCosts')),
    ],
    offers: [
      climbs && button(nextUp(), () => startDuel(stronger), { class: 'answer' }),
      result && !isOwn && !match.goesOn && button(t('race.reply'), () => reply(result), { class: 'answer' }),
    ],
  });
}

/** @type {import('../../ui/navigation.js').Screen} */
export function showVersus(visit) {
  /** @param {Terms} [saved] */
  function wanted(saved) {
    if (visit.value !== 'next') return readTerms(`${visit.value}&${visit.query}`);
    return saved ?? readTerms(String(Math.min(strongestBeaten(me()) + 1, STRONGEST)));
  }
  return runActivity(
    {
      ...matchActivity(
        { slot: AGAINST_DEVICE, modes: ['duel'], wanted, deal, verdict: ({ games }) => verdictOf(games[0]) },
        visit,
      ),
      hud: ({ play }) => ({ stats: statsAgainst(opponentOf(play.terms), play.terms) }),
      showsSeconds: ({ terms }) => !opponentOf(terms).strength,
      furnish: ({ view, play, signal }) => [showOpening(view), showFarSide(view, opponentOf(play.terms), signal)],
      begin(run) {
        const caption = h('div', { class: 'card' }, howItIsWon(run.play.terms));
        relabel(waitingRoute(run.play.wanted));
        if (isFresh(run.play) && !visit.query.has('waits')) run.countDown({ step: COUNT_STEP_MS, caption });
        else run.showPause();
      },
      pauseSheet: pausedSheet,
      endSheet,
    },
    visit,
  );
}
