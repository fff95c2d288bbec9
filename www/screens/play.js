// The routes that lead to a game: which one to show, and how it begins.

import { Game } from '#wasm';
import { forgetGame, hasScored, newTicket, savedGame, shelveGame } from '../family/games.js';
import { dayNumber, findMode } from '../family/modes.js';
import { changeSettings, settings } from '../family/settings.js';
import { t } from '../platform/language.js';
import { loadRival } from '../play/rival.js';
import { showSheet } from '../play/sheet.js';
import { button, h } from '../ui/dom.js';
import { go, replace } from '../ui/navigation.js';
import { warnOnce } from '../ui/notices.js';
import { modePicture } from '../ui/pictures.js';
import { modeName } from '../ui/wording.js';
import { guardGame } from './crash.js';
import { showResult } from './result.js';
import { parked, sitDown } from './sitting.js';

/** @typedef {import('./sitting.js').Sitting} Sitting */

/** Time to read how Snake is played, while still starting within three seconds. */
const READING_STEP_MS = 700;

/** @param {string} mode @param {AbortSignal} signal @returns {Sitting | undefined} */
function restore(mode, signal) {
  const save = savedGame(mode);
  if (!save) return undefined;
  const { replay, ...ticket } = save;
  const shelve = () => {
    shelveGame(ticket, mode, replay);
    return replay;
  };
  guardGame(shelve, signal);
  try {
    const game = Game.fromReplay(replay);
    const now = game.snapshot();
    if (now.mode === mode && now.state !== 'over') return { game, ticket, saved: replay };
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) throw error;
  }
  shelve();
  warnOnce('fault.save');
}

/**
 * The saved game, unless it was never begun and the player has asked for something else.
 * @param {import('../family/modes.js').Mode} mode
 * @param {import('../ui/navigation.js').Visit} visit
 * @returns {Sitting | undefined}
 */
function unfinished(mode, { query, intent, signal }) {
  const sitting = restore(mode.id, signal);
  if (!sitting) return undefined;
  const now = sitting.game.snapshot();
  const otherRival = query.has('rival') && query.get('rival') !== sitting.ticket.rival;
  const ownChoice = !sitting.ticket.rival && !query.has('seed');
  const otherDay = mode.daily && ownChoice && now.seed !== dayNumber();
  const otherLevel = mode.startLevel && ownChoice && intent && now.level !== settings().level;
  if ((otherRival || otherDay || otherLevel) && !now.pieces && !hasScored(now))
    return void forgetGame(sitting.ticket, mode.id);
  return { ...sitting, remark: otherRival ? 'pause.unfinished' : otherDay ? 'pause.oldDaily' : undefined };
}

/** @param {import('../play/match.js').Match} match @param {boolean} waits For Start, rather than counting down at once. */
function introduce(match, waits) {
  const how = h('p', {}, t('snake.how'));
  if (!waits) return match.resume({ step: READING_STEP_MS, beside: h('div', { class: 'card' }, how) });
  showSheet(
    modeName(match.mode.id),
    modePicture(match.mode.id),
    how,
    h('p', {}, t('snake.keys')),
    button(t('snake.start'), () => match.resume(), { class: 'primary' }),
    button(t('title.home'), () => go('')),
  );
}

/** @type {import('../ui/navigation.js').Screen} */
export async function showPlay(visit) {
  const { value, query, intent = {}, returning, signal } = visit;
  const mode = findMode(value);
  const seed = query.get('seed');
  if (!mode || (seed !== null && !(/^\d+$/.test(seed) && Number(seed) < 2 ** 32))) {
    warnOnce(mode ? 'fault.seed' : 'fault.mode');
    return replace('');
  }
  const route = location.hash.slice(1);
  const restored = unfinished(mode, visit);
  // Back never starts a game.
  if (returning && !restored) return replace('');
  changeSettings({ lastMode: mode.id });
  const rivalKey = restored ? restored.ticket.rival : (query.get('rival') ?? undefined);
  const rival = rivalKey ? await loadRival(rivalKey) : undefined;
  if (signal.aborted) return;

  const options = { seed: seed === null ? undefined : Number(seed), level: mode.startLevel ? settings().level : 1 };
  const sitting = restored ?? {
    game: new Game(rival?.options.mode === mode.id ? rival.options : { mode: mode.id, ...options }),
    ticket: newTicket(rival && rivalKey),
  };
  // An undo on an older result would put that game in this one's place.
  parked.result = undefined;
  const match = sitDown({ ...sitting, rival: rival?.stat }, () => replace(route, { again: true }), signal);
  if (restored) intent.resume && !restored.remark ? match.resume() : match.hooks.paused();
  else if (mode.steered && !intent.again) introduce(match, Boolean(intent.browsing));
  else if (mode.steered) match.resume();
  else match.start();
}

/** @param {Sitting | undefined} sitting @param {AbortSignal} signal */
function returnTo(sitting, signal) {
  if (!sitting) return replace('');
  const { mode, state } = sitting.game.snapshot();
  const match = sitDown(sitting, () => replace(`play=${mode}`, { again: true }), signal);
  if (state !== 'over') return match.hooks.paused();
  match.showEnded();
  showResult(match, sitting.result, false);
}

/** A position from the review. @type {import('../ui/navigation.js').Screen} */
export function showPractice({ intent, signal }) {
  if (!intent) return returnTo(parked.practice, signal);
  parked.practice = { game: intent, ticket: newTicket() };
  sitDown(parked.practice, () => replace('play=calm'), signal).start();
}

/** The latest result again, on the way back from another screen. @type {import('../ui/navigation.js').Screen} */
export const showLastResult = ({ signal }) =>
  returnTo(parked.result?.game.snapshot().state === 'over' ? parked.result : undefined, signal);
