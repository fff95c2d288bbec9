// A duel of two people on one device. Each has a seat with its own clock, and a `Table` is the line between them.

import { afterGame, duelNew, figuresOf, Table } from '#wasm';
import { TWO_ON_DEVICE } from '../../family/duels.js';
import { me } from '../../family/players.js';
import { hasKeyboard } from '../../game/keys.js';
import { pauseSheet } from '../../game/run.js';
import { runActivity } from '../../game/runner.js';
import { showSheet } from '../../game/sheet.js';
import { number, t } from '../../platform/language.js';
import { button, h, row } from '../../ui/dom.js';
import { goHome } from '../../ui/navigation.js';
import { labelOf } from '../../ui/wording.js';
import { COUNT_STEP_MS, isFresh, matchActivity, remarkOn, waysOut } from './match.js';
import { followSide } from './snow.js';
import { opponentOf, readTerms } from './terms.js';
import { leave, verdictSheet } from './verdict.js';

/** @typedef {import('./terms.js').Terms} Terms */
/** @typedef {import('./match.js').DuelRun} DuelRun */

/** @param {Terms} terms */
const namesIn = (terms) => [labelOf(me()), opponentOf(terms).name];

/** @param {Terms} terms */
const keysFor = (terms) =>
  hasKeyboard() &&
  namesIn(terms).map((name, side) => h('p', {}, t(side ? 'duel.keysRight' : 'duel.keysLeft', { name })));

/** @param {DuelRun} run */
function introduction(run) {
  const gestures = [t('lesson.drag'), t('lesson.tap'), t('lesson.flick')].join(' ');
  return {
    title: t('duel.two'),
    content: [
      h('p', {}, t('duel.twoHow')),
      navigator.maxTouchPoints > 0 && h('small', {}, gestures),
      keysFor(run.play.terms),
      button(t('snake.start'), () => run.resume(), { class: 'primary' }),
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
  const names = namesIn(terms);
  return verdictSheet({
    title: verdict === 'draw' ? t('duel.draw') : t('duel.wins', { name: names[verdict === 'won' ? 0 : 1] }),
    isJoyful: true,
    names,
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
      deal: ({ headStart }, seed) => [headStart, -headStart].map((rows) => duelNew(seed, Math.max(rows, 0), 0)),
      verdict: () => table.verdict(),
    },
    visit,
  );
  return runActivity(
    {
      ...match,
      hud: ({ play }, side) => ({ stats: [[namesIn(play.terms)[side], ({ snow }) => `❄ ${number(snow?.sent ?? 0)}`]] }),
      furnish(run) {
        const [first, second] = run.seats.map(({ view }) => view);
        const showSnow = [followSide(first.well, second.well), followSide(second.well, first.well)];
        table = new Table(first.game, second.game);
        return [
          (report, side) => showSnow[side](report.figures),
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
