// The routes that lead to a game for one: which game to show, and how it begins.

import { Game, today } from '#wasm';
import { hasProgress, newTicket, rivalOf } from '../../family/games.js';
import { findMode } from '../../family/modes.js';
import { settings } from '../../family/settings.js';
import { replayStart } from '../../game/replay-start.js';
import { Run } from '../../game/run.js';
import { runActivity } from '../../game/runner.js';
import { t } from '../../platform/language.js';
import { h } from '../../ui/dom.js';
import { goHome, replace } from '../../ui/navigation.js';
import { warnOnce } from '../../ui/notices.js';
import { soloActivity } from './activity.js';
import { loadRival } from './rival.js';

/** @typedef {import('./activity.js').SoloPlay} SoloPlay */
/** @typedef {import('../../family/modes.js').Mode} Mode */
/** @typedef {import('../../ui/navigation.js').Visit} Visit */

/**
 * The saved game, unless it was never begun and the player has asked for something else.
 * @param {import('../../game/activity.js').SavedPlay} saved
 * @param {Mode} mode
 * @param {Visit} visit
 * @returns {Promise<SoloPlay | undefined>}
 */
async function takeUp(saved, mode, { query, intent }) {
  const { seed } = saved.games[0].snapshot();
  const rivalKey = rivalOf(saved.ticket);
  const isOwnChoice = !rivalKey && !query.has('seed');
  const hasOtherRival = query.has('rival') && query.get('rival') !== rivalKey;
  const isOfOtherDay = mode.daily && isOwnChoice && seed !== today();
  // A race has its rival's level, so that differs from a choice only when it is opened from beside the picker.
  const wantsChosenLevel =
    mode.startLevel && !query.has('seed') && !query.has('rival') && (!rivalKey || intent?.browsing);
  const chosen = settings().level;
  const began = (wantsChosenLevel && replayStart(saved.games[0].replay())?.level) || chosen;
  const hasOtherLevel = began !== chosen;
  if ((hasOtherRival || isOfOtherDay || (hasOtherLevel && intent)) && !hasProgress(saved.games)) return undefined;

  let remark;
  if (hasOtherRival) remark = t('pause.unfinished');
  else if (isOfOtherDay) remark = t('pause.oldDaily');
  else if (intent?.again) remark = t('pause.another');
  else if (hasOtherLevel) remark = t('pause.otherLevel', { began, chosen });
  const asked = location.hash.slice(1);
  const rival = await loadRival(rivalKey, mode.id);
  // A race that is taken up again from the home screen is still a race.
  const route = rival && !query.has('rival') && !remark ? `play=${mode.id}&rival=${rivalKey}` : asked;
  return { ...saved, mode, route, rival, remark };
}

/**
 * @param {Mode} mode
 * @param {Visit} visit
 * @returns {Promise<SoloPlay>}
 */
async function deal(mode, { query }) {
  const route = location.hash.slice(1);
  const rival = await loadRival(query.get('rival') ?? '', mode.id);
  const seed = query.has('seed') ? Number(query.get('seed')) : undefined;
  const game = new Game(rival?.options ?? { mode: mode.id, seed, level: mode.startLevel ? settings().level : 1 });
  const context = rival && { race: { profile: rival.result.profile, id: rival.result.id } };
  return { games: [game], ticket: newTicket(context), mode, route, rival };
}

/**
 * @param {import('./activity.js').SoloRun} run
 * @param {boolean} isRestored
 * @param {{resume?: boolean, again?: boolean}} [intent]
 */
function begin(run, isRestored, intent = {}) {
  if (isRestored && intent.resume && !run.play.remark) run.resume();
  else if (isRestored) run.showPause();
  else if (!run.mode.steered || intent.again) run.start();
  else run.countDown({ caption: h('p', {}, t(run.mode.wraps ? 'snake.howWrapped' : 'snake.how')) });
}

/** @type {import('../../ui/navigation.js').Screen} */
export function showPlay(visit) {
  const mode = findMode(visit.value);
  const seed = visit.query.get('seed');
  if (!mode || (seed !== null && !(/^\d+$/.test(seed) && Number(seed) < 2 ** 32))) {
    warnOnce(mode ? 'fault.seed' : 'fault.mode');
    return replace('');
  }
  if (!mode.listed) return replace(mode.duel ? `duel=next${seed ? `&seed=${seed}` : ''}` : 'today');
  return runActivity(
    {
      ...soloActivity(mode, (saved) => takeUp(saved, mode, visit)),
      deal: () => deal(mode, visit),
      nothingToReturnTo: goHome,
      begin: (run, arrival) => begin(run, arrival === 'restored', visit.intent),
    },
    visit,
  );
}

/** A result again, on the way back from another screen. @type {import('../../ui/navigation.js').Screen} */
export function showLastResult({ kept, signal }) {
  /** @type {SoloPlay | undefined} */
  const play = kept;
  if (play?.games[0].snapshot().state !== 'over') return goHome();
  new Run(
    soloActivity(play.mode, () => undefined),
    play,
    signal,
  ).begin('returning');
}
