import { figuresOf, Playback } from '#wasm';
import { causeOf } from '../../exchange/refusal.js';
import { modeOf } from '../../family/modes.js';
import { gameToShow } from '../../family/shown-games.js';
import { guardGame } from '../../game/crash.js';
import { bringToForeground } from '../../game/foreground.js';
import { showStage } from '../../game/stage.js';
import { keepAwake } from '../../platform/device.js';
import { duration, number, t } from '../../platform/language.js';
import { button, byId, fill, h, isOnControl } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { back, replace } from '../../ui/navigation.js';
import { toast } from '../../ui/notices.js';
import { playerOfGame } from '../../ui/wording.js';
import { beatButton, duelButton } from './results-list.js';

const SPEEDS = [0.5, 1, 2, 4, 8];
/** A long seek spreads over several frames rather than freezing one. */
const STEPS_A_FRAME = 20_000;
const LONGEST_FRAME_MS = 100;
/** In a game with no clock, the player's thinking is cut to this. */
const LONGEST_PAUSE_TICKS = 30;

/**
 * @param {import('../../family/shown-games.js').ShownGame} game
 * @param {AbortSignal} signal
 */
function watch(game, signal) {
  const { result, replay } = game;
  guardGame(() => [replay], signal);
  let playback = new Playback(replay);
  let [tick, frame, lastFrameAt] = [0, 0, 0];
  let running = false;
  const name = playerOfGame(game);
  const { clockless } = modeOf(result);
  /** @type {import('../../game/hud.js').Extra} */
  const hud = clockless ? { name } : [name, (now) => duration(now.ticks)];
  const [{ view }] = showStage([playback.game()], { huds: [hud] }, signal);
  bringToForeground({ view }, signal);

  function skipThinking() {
    const spare = playback.nextEntryIn() - LONGEST_PAUSE_TICKS;
    if (spare > 0) tick = Math.min(result.ticks, tick + spare);
  }
  function positionText() {
    if (!clockless) return duration(tick);
    return `${t('stat.pieces')}: ${number(figuresOf(view.game).pieces)}`;
  }
  /** @param {number} time */
  function show(time) {
    if (running)
      tick = Math.min(
        result.ticks,
        tick + Math.min(time - (lastFrameAt || time), LONGEST_FRAME_MS) * 0.06 * Number(speed.value),
      );
    lastFrameAt = time;
    const arrived = playback.advance(Math.floor(tick), STEPS_A_FRAME);
    view.redraw();
    position.value = String(tick);
    position.setAttribute('aria-valuetext', positionText());
    if (running && tick === result.ticks) run(false);
    if (running && arrived && clockless) skipThinking();
    frame = running || !arrived ? requestAnimationFrame(show) : 0;
  }
  /** @param {number} to */
  function seek(to) {
    if (to < tick) {
      playback.free();
      playback = new Playback(replay);
      view.game = playback.game();
    }
    tick = to;
    frame ||= requestAnimationFrame(show);
  }
  /** @param {boolean} wanted */
  function run(wanted) {
    running = wanted;
    lastFrameAt = 0;
    keepAwake(wanted);
    fill(toggle, icon(wanted ? 'pause' : 'play', t(wanted ? 'action.pause' : 'watch.play')));
    if (wanted) seek(tick === result.ticks ? 0 : tick);
  }

  const toggle = button('', () => run(!running), { class: 'round' });
  const position = h('input', {
    type: 'range',
    max: result.ticks,
    value: 0,
    'aria-label': t('watch.position'),
    oninput: () => seek(Number(position.value)),
  });
  const speed = h(
    'select',
    { 'aria-label': t('watch.speed') },
    SPEEDS.map((value) => h('option', { value, selected: value === 1 }, `${number(value)}×`)),
  );
  view.corner.append(button(icon('left'), back, { class: 'round', 'aria-label': t('back') }));
  fill(byId('dock'), h('div', { class: 'transport' }, position, toggle, speed, duelButton(game), beatButton(game)));
  addEventListener('keydown', (event) => event.code === 'Space' && !isOnControl(event) && run(!running), { signal });
  signal.addEventListener('abort', () => {
    cancelAnimationFrame(frame);
    keepAwake(false);
  });
  view.refit();
  run(true);
}

/** @type {import('../../ui/navigation.js').Screen} */
export async function showWatch({ value, signal }) {
  const game = await gameToShow(value);
  if (signal.aborted) return;
  try {
    if (game) return watch(game, signal);
  } catch (error) {
    toast(t(`refusal.${causeOf(error)}`));
  }
  replace('scores');
}
