// The routes that lead to a game: which one to show, and how it begins.

import { Game, today } from '#wasm';
import { endGame, hasScored, newTicket, savedGames, shelveGame, takeUpGames } from '../../family/games.js';
import { findMode } from '../../family/modes.js';
import { changeSettings, settings } from '../../family/settings.js';
import { guardGame } from '../../game/crash.js';
import { hasKeyboard } from '../../game/keys.js';
import { showSheet } from '../../game/sheet.js';
import { t } from '../../platform/language.js';
import { unlessSlow } from '../../storage/database.js';
import { isJournalMerged, whenJournalMerged } from '../../storage/store.js';
import { button, h } from '../../ui/dom.js';
import { goHome, replace } from '../../ui/navigation.js';
import { warnOnce } from '../../ui/notices.js';
import { modeName } from '../../ui/wording.js';
import { showAttempt } from './attempt.js';
import { loadRival } from './rival.js';

/** @typedef {import('./attempt.js').Attempt} Attempt */

/** Time to read how Snake is played, while still starting within three seconds. */
const READING_STEP_MS = 700;

/** A slow journal may hold a saved game. It is waited for until this long after the page was opened. */
const JOURNAL_DEADLINE_MS = 2400;

export const awaitSaves = () => unlessSlow(whenJournalMerged(), JOURNAL_DEADLINE_MS - performance.now());

/**
 * @param {string} mode
 * @param {AbortSignal} signal
 * @param {string} [slot] What it is saved under.
 * @returns {Attempt | undefined}
 */
export function restore(mode, signal, slot = mode) {
  for (const save of takeUpGames(slot)) {
    const shelve = () => {
      shelveGame(save);
      return save.replay;
    };
    guardGame(shelve, signal);
    try {
      const game = Game.fromReplay(save.replay);
      const now = game.snapshot();
      if (now.mode === mode && now.state !== 'over') return { game, ticket: save };
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) throw error;
      if (Reflect.get(Object(error), 'code') === 'newer') {
        warnOnce('storage.newer');
        continue;
      }
    }
    shelve();
    warnOnce('fault.save');
  }
}

/**
 * The saved game, unless it was never begun and the player has asked for something else.
 * @param {import('../../family/modes.js').Mode} mode
 * @param {import('../../ui/navigation.js').Visit} visit
 * @returns {Attempt | undefined}
 */
function unfinished(mode, { query, intent, signal }) {
  const attempt = restore(mode.id, signal);
  if (!attempt) return undefined;
  const now = attempt.game.snapshot();
  const otherRival = query.has('rival') && query.get('rival') !== attempt.ticket.rival;
  const ownChoice = !attempt.ticket.rival && !query.has('seed');
  const otherDay = mode.daily && ownChoice && now.seed !== today();
  const otherLevel = mode.startLevel && ownChoice && intent && now.level !== settings().level;
  if ((otherRival || otherDay || otherLevel) && !now.pieces && !hasScored(now)) {
    endGame(attempt.ticket);
    return undefined;
  }
  if (otherRival) return { ...attempt, remark: 'pause.unfinished' };
  if (otherDay) return { ...attempt, remark: 'pause.oldDaily' };
  return { ...attempt, remark: intent?.again ? 'pause.another' : undefined };
}

/**
 * A new game gives way to a saved one that the journal brings late, unless it has been begun. Then both are kept.
 * @param {Attempt} attempt
 * @param {string} route
 * @param {AbortSignal} signal
 */
async function yieldToLateSave({ game, ticket }, route, signal) {
  await whenJournalMerged();
  if (signal.aborted) return;
  const now = game.snapshot();
  if (now.pieces || hasScored(now) || !savedGames(now.mode).some(({ id, begun }) => begun && id !== ticket.id)) return;
  endGame(ticket);
  replace(route);
}

/**
 * @param {import('../../game/play-screen.js').PlayScreen} screen
 * @param {boolean} waits For Start, rather than counting down at once.
 */
function introduce(screen, waits) {
  const how = h('p', {}, t(screen.mode.wraps ? 'snake.howWrapped' : 'snake.how'));
  if (!waits) return screen.resume({ step: READING_STEP_MS, caption: h('div', { class: 'card' }, how) });
  showSheet(
    modeName(screen.mode.id),
    how,
    hasKeyboard() && h('p', {}, t('snake.keys')),
    button(t('snake.start'), () => screen.resume(), { class: 'primary' }),
    button(t('title.home'), goHome),
  );
}

/** @type {import('../../ui/navigation.js').Screen} */
export async function showPlay(visit) {
  const { value, query, intent = {}, returning, signal } = visit;
  const mode = findMode(value);
  const seed = query.get('seed');
  if (!mode || (seed !== null && !(/^\d+$/.test(seed) && Number(seed) < 2 ** 32))) {
    warnOnce(mode ? 'fault.seed' : 'fault.mode');
    return replace('');
  }
  if (!mode.listed) return replace(mode.duel ? `duel=next${seed ? `&seed=${seed}` : ''}` : 'today');
  const route = location.hash.slice(1);
  await awaitSaves();
  if (signal.aborted) return;
  const restored = unfinished(mode, visit);
  // Back never starts a game.
  if (returning && !restored) return goHome();
  changeSettings({ lastMode: mode.id });
  const rivalKey = restored ? restored.ticket.rival : (query.get('rival') ?? '');
  const rival = rivalKey ? await loadRival(rivalKey) : undefined;
  if (signal.aborted) return;

  const options = { seed: seed === null ? undefined : Number(seed), level: mode.startLevel ? settings().level : 1 };
  const attempt = restored ?? {
    game: new Game(rival?.options.mode === mode.id ? rival.options : { mode: mode.id, ...options }),
    ticket: newTicket(rival ? rivalKey : ''),
  };
  // A race that is taken up again from the home screen is still a race.
  const next = rival && !query.has('rival') && !restored?.remark ? `play=${mode.id}&rival=${rivalKey}` : route;
  const again = () => replace(next, { again: true });
  const { screen, showPause } = showAttempt(
    { ...attempt, route: next, rival: rival?.result.mode === mode.id ? rival : undefined },
    again,
    signal,
  );
  if (!restored && !isJournalMerged()) yieldToLateSave(attempt, route, signal);
  if (restored && intent.resume && !restored.remark) screen.resume();
  else if (restored) showPause();
  else if (mode.steered && !intent.again) introduce(screen, Boolean(intent.browsing));
  else if (mode.steered) screen.resume();
  else screen.start();
}

/** A result again, on the way back from another screen. @type {import('../../ui/navigation.js').Screen} */
export function showLastResult({ kept: attempt, signal }) {
  if (attempt?.game.snapshot().state !== 'over') return goHome();
  showAttempt(attempt, () => replace(attempt.route, { again: true }), signal).showEnding(false);
}
