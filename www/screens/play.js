// Starts, resumes, saves and finishes games.

import { Game } from '#wasm';
import { finishGame, forgetGame, newTicket, savedGame, saveGame, shelveGame } from '../family/games.js';
import { findMode } from '../family/modes.js';
import { changeSettings, settings } from '../family/settings.js';
import { askToKeepStorage } from '../platform/device.js';
import { t } from '../platform/language.js';
import { coaching } from '../play/coaching.js';
import { APPLE, LOCK, UNDO } from '../play/events.js';
import { Match } from '../play/match.js';
import { loadRival } from '../play/rival.js';
import { showSheet } from '../play/sheet.js';
import { confirmThen } from '../ui/dialog.js';
import { button, h, row } from '../ui/dom.js';
import { go, relabel, replace } from '../ui/navigation.js';
import { warnOnce } from '../ui/notices.js';
import { modePicture } from '../ui/pictures.js';
import { modeName } from '../ui/wording.js';
import { guardGame, hasCrashed } from './crash.js';
import { showResult } from './result.js';

/**
 * @typedef {object} Sitting
 * @property {Game} game
 * @property {import('../family/games.js').Ticket} ticket
 * @property {import('../play/table.js').Stat} [rival]
 * @property {boolean} [challengeWaits] A rival's game was asked for, and this unfinished one came instead.
 * @property {import('../family/schemas.js').Result} [result]
 */

/** A saved game is set aside at its second crash: the first may have had another cause. */
const CRASHES_ALLOWED = 1;
/** Time to read how Snake is played, while still starting within three seconds. */
const READING_STEP_MS = 700;

/** Games that are in no store, kept so that Back can return to them. @type {{result?: Sitting, practice?: Sitting}} */
const parked = {};

/** Plays a game to its end at once, so that giving it up still leaves a proven result. @param {Sitting} sitting */
function concede({ game, ticket }) {
  const rest = Game.fromReplay(game.replay());
  const { lines, snake, score, mode } = rest.snapshot();
  if (!(snake ? score : lines)) return forgetGame(ticket, mode);
  while (rest.snapshot().state !== 'over') {
    rest.act('hard_drop');
    rest.tick(15);
  }
  finishGame(ticket, rest.snapshot(), rest.replay());
}

/** @param {Sitting} sitting @param {() => void} startAnother @param {AbortSignal} signal */
function sitDown(sitting, startAnother, signal) {
  const { game, ticket } = sitting;
  const { mode, practice } = game.snapshot();
  let lastSave = game.replay();
  let abandoned = false;

  function save() {
    if (hasCrashed() || abandoned || game.snapshot().state === 'over') return;
    lastSave = game.replay();
    if (!practice) saveGame(ticket, mode, lastSave);
  }
  function startOver() {
    abandoned = true;
    if (!practice) concede(sitting);
    startAnother();
  }
  function askToStartOver() {
    const { lines, score, snake } = game.snapshot();
    if (practice || !(snake ? score : lines)) return startOver();
    confirmThen(
      t('pause.newGame'),
      t(match.mode.coached ? 'pause.discard' : 'pause.concede'),
      t('pause.newGame'),
      startOver,
    );
  }
  signal.addEventListener('abort', save);
  guardGame(() => {
    const crashes = (ticket.crashes ?? 0) + 1;
    if (crashes > CRASHES_ALLOWED) shelveGame(ticket, mode, lastSave);
    else if (!practice) saveGame({ ...ticket, crashes }, mode, lastSave);
    return lastSave;
  }, signal);

  const coach = findMode(mode)?.coached ? coaching(() => match) : undefined;
  /** @type {Match} */
  const match = new Match(
    game,
    {
      extra: sitting.rival,
      hint: coach?.hint,
      again: startAnother,
      changed(events) {
        coach?.changed(events);
        if (events & (LOCK | APPLE | UNDO)) save();
        if (events & UNDO && location.hash === '#result') relabel(practice ? 'practice' : `play=${mode}`);
      },
      paused() {
        save();
        match.showPause(
          sitting.challengeWaits && h('p', {}, t('pause.unfinished')),
          row(
            button(t('pause.newGame'), askToStartOver),
            button(t('title.home'), () => go('')),
          ),
          row(
            button(t('title.settings'), () => go('settings')),
            button(t('title.help'), () => go('help')),
          ),
        );
      },
      ended(end) {
        sitting.result = finishGame(ticket, end, game.replay());
        parked.result = sitting;
        // Otherwise Back, from the scores or the review, would start a new game.
        relabel('result');
        showResult(match, sitting.result, true);
        if (sitting.result) askToKeepStorage();
      },
    },
    signal,
  );
  coach?.refresh();
  return match;
}

/** @param {NonNullable<ReturnType<typeof savedGame>>} save @param {string} mode @param {AbortSignal} signal */
function restore({ replay, ...ticket }, mode, signal) {
  const shelve = () => {
    shelveGame(ticket, mode, replay);
    return replay;
  };
  guardGame(shelve, signal);
  try {
    const game = Game.fromReplay(replay);
    const now = game.snapshot();
    if (now.mode === mode && now.state !== 'over') return { game, ticket };
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) throw error;
  }
  shelve();
  warnOnce('fault.save');
}

/** @param {Match} match @param {boolean} waits For Start, rather than counting down at once. */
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
export async function showPlay({ value, query, intent = {}, signal }) {
  const mode = findMode(value);
  const seed = query.get('seed');
  if (!mode || (seed !== null && !(/^\d+$/.test(seed) && Number(seed) < 2 ** 32))) {
    warnOnce(mode ? 'fault.seed' : 'fault.mode');
    return replace('');
  }
  changeSettings({ lastMode: mode.id });
  const route = location.hash.slice(1);
  const save = savedGame(mode.id);
  const restored = save && restore(save, mode.id, signal);
  const rivalKey = restored ? restored.ticket.rival : (query.get('rival') ?? undefined);
  const rival = rivalKey ? await loadRival(rivalKey) : undefined;
  if (signal.aborted) return;

  const options = { seed: seed === null ? undefined : Number(seed), level: mode.startLevel ? settings().level : 1 };
  const sitting = restored ?? {
    game: new Game(rival?.options.mode === mode.id ? rival.options : { mode: mode.id, ...options }),
    ticket: newTicket(rival && rivalKey),
  };
  const challengeWaits = query.has('rival') && query.get('rival') !== rivalKey;
  const match = sitDown(
    { ...sitting, rival: rival?.stat, challengeWaits },
    () => replace(route, { again: true }),
    signal,
  );
  if (restored) intent.resume ? match.resume() : match.hooks.paused();
  else if (mode.steered && !intent.again) introduce(match, Boolean(intent.browsing));
  else if (mode.steered) match.resume();
  else match.start();
}

/** A position from the review. @type {import('../ui/navigation.js').Screen} */
export function showPractice({ intent, signal }) {
  if (intent) parked.practice = { game: intent, ticket: newTicket() };
  if (parked.practice?.game.snapshot().state !== (intent ? 'playing' : 'paused')) return replace('');
  const match = sitDown(parked.practice, () => replace('play=calm'), signal);
  if (intent) match.start();
  else match.hooks.paused();
}

/** The latest result again, on the way back from another screen. @type {import('../ui/navigation.js').Screen} */
export function showLastResult({ signal }) {
  const sitting = parked.result;
  if (sitting?.game.snapshot().state !== 'over') return replace('');
  const match = sitDown(
    { ...sitting, rival: undefined },
    () => replace(`play=${match.mode.id}`, { again: true }),
    signal,
  );
  match.driver.run((stage) => stage.resume(performance.now()));
  match.phase = 'over';
  showResult(match, sitting.result, false);
}
