// A duel of two people on one device. Each has a seat with its own clock, and a `Table` is the line between them.

import { afterGame, duelNew, figuresOf, Table } from '#wasm';
import { TWO_ON_DEVICE } from '../../family/duels.js';
import { me } from '../../family/players.js';
import { hasKeyboard } from '../../game/keys.js';
import { pauseSheet } from '../../game/run.js';
import { runActivity } from '../../game/runner.js';
import { showSheet } from '../../game/sheet.js';
import { number, paragraph, t } from '../../platform/language.js';
import { faceLabel } from '../../ui/avatars.js';
import { button, h, row } from '../../ui/dom.js';
import { goHome } from '../../ui/navigation.js';
import { labelOf } from '../../ui/wording.js';
import { COUNT_STEP_MS, isFresh, matchActivity, remarkOn, waysOut } from './match.js';
import { followSide, teachSnow } from './snow.js';
import { headStartStats, opponentOf, readTerms, scoreline } from './terms.js';
import { leave, verdictSheet } from './verdict.js';

/** @typedef {import('./terms.js').Terms} Terms */
/** @typedef {import('./match.js').DuelRun} DuelRun */

/** @param {Terms} terms */
const namesIn = (terms) => [labelOf(me()), opponentOf(terms).name];

/** @param {Terms} terms */
const headStartsIn = ({ headStart }) => [Math.max(headStart, 0), Math.max(-headStart, 0)];

/**
 * What one side's HUD shows, with its own wins first.
 * @param {Terms} terms
 * @param {number} side
 */
function statsFor(terms, side) {
  const label = faceLabel(namesIn(terms)[side], side ? opponentOf(terms).person : me());
  /** @type {import('../../game/hud.js').Stat[]} */
  const stats = [[() => label, ({ snow }) => number(snow?.sent ?? 0), false, 'snowflake']];
  if (terms.isOfThree) stats.push([t('duel.ofThree'), () => scoreline([terms.wins[side], terms.wins[1 - side]])]);
  const rows = headStartsIn(terms)[side];
  // Both sides have this line or neither, so that the fields are of one size.
  if (terms.headStart && !rows) stats.push([t('duel.headStart'), () => t('duel.noHeadStart')]);
  return [...stats, ...headStartStats(rows)];
}

/** @param {Terms} terms */
const keysFor = (terms) =>
  hasKeyboard() &&
  namesIn(terms).map((name, side) => h('p', {}, t(side ? 'duel.keysRight' : 'duel.keysLeft', { name })));

/** @param {DuelRun} run */
function introduction(run) {
  const gestures = paragraph(t('lesson.drag'), t('lesson.tap'), t('lesson.flick'));
  return {
    title: t('duel.two'),
    content: [
      h('p', {}, t('duel.twoHow')),
      navigator.maxTouchPoints > 0 && h('small', {}, gestures),
      keysFor(run.play.terms),
      button(t('start'), () => run.resume(), { class: 'primary' }),
      row(button(t('back'), leave), button(t('title.home'), goHome)),
    ],
  };
}

/**
 * @param {DuelRun} run
 * @param {Verdict} verdict
 */
function endSheet(run, verdict) {
  const { terms, games } = run.play;
  return verdictSheet({
    verdict,
    isShared: true,
    headStarts: headStartsIn(terms),
    names: namesIn(terms),
    other: opponentOf(terms).person,
    foe: opponentOf(terms).foe,
    sent: games.map((game) => figuresOf(game).snow?.sent ?? 0),
    match: afterGame(terms, verdict),
    again: () => run.proceed(),
  });
}

/** @type {import('../../ui/navigation.js').Screen} */
export function showTwoPeople(visit) {
  /** @type {Table} */
  let table;
  const match = matchActivity(
    {
      slot: TWO_ON_DEVICE,
      modes: ['duel', 'duel'],
      wanted: () => readTerms(`two&${visit.query}`),
      deal: (terms, seed) => headStartsIn(terms).map((rows) => duelNew(seed, rows, 0)),
      verdict: () => table.verdict(),
    },
    visit,
  );
  return runActivity(
    {
      ...match,
      hud: ({ play }, side) => ({ stats: statsFor(play.terms, side) }),
      furnish(run) {
        const [first, second] = run.seats.map(({ view }) => view);
        const showSnow = [followSide(first.well, second.well), followSide(second.well, first.well)];
        const teach = [teachSnow(first.well), teachSnow(second.well)];
        table = new Table(first.game, second.game);
        return [
          (report, side) => showSnow[side](report.figures),
          (report, side) => teach[side](report),
          () => {
            if (table.carry(performance.now())) run.change();
          },
        ];
      },
      begin(run) {
        if (!isFresh(run.play)) run.showPause();
        else if (visit.intent?.again) run.resume();
        else showSheet(introduction(run));
      },
      resume: (run) => run.countDown({ step: COUNT_STEP_MS }),
      pauseSheet: (run) => pauseSheet(run, remarkOn(run.play), keysFor(run.play.terms), waysOut(run)),
      endSheet: (run) => endSheet(run, /** @type {Verdict} */ (table.verdict())),
    },
    visit,
  );
}
