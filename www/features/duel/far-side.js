// The opponent's face and small field, beside the player's.

import { FAR_SIDE_REST, TICKS_PER_SECOND } from '#facts';
import { duelDrawOpponent } from '#wasm';
import { playSound } from '../../audio/speaker.js';
import { settings } from '../../family/settings.js';
import { blankCanvas, fittedRenderer } from '../../game/fitted-renderer.js';
import { happened } from '../../game/game-loop.js';
import { duration, number, t } from '../../platform/language.js';
import { avatar } from '../../ui/avatars.js';
import { byId, h, setText } from '../../ui/dom.js';
import { faceOf } from '../../ui/faces.js';
import { icon } from '../../ui/icons.js';
import { followSide, teachSnow } from './snow.js';
import { headStartStats, scoreline } from './terms.js';

/** How long a face goes on reacting. */
const MOOD_TICKS = 100;
/** Here on-screen buttons stand at both sides of the game, as pad.css has it. */
const PHONE_ON_ITS_SIDE = '(min-aspect-ratio: 3 / 2) and (max-height: 480px)';

/**
 * What the HUD shows in a duel.
 * @param {Pick<import('./terms.js').Opponent, 'name' | 'result'>} opponent
 * @param {{isOfThree: boolean, wins: number[], headStart: number}} terms
 * @returns {import('../../game/hud.js').Stat[]}
 */
export function statsAgainst({ name, result }, { isOfThree, wins, headStart }) {
  const left = (/** @type {Figures} */ { ticks }) => duration(Number(result?.ticks) - ticks + TICKS_PER_SECOND - 1);
  return [
    [t('duel.sent'), ({ snow }) => number(snow?.sent ?? 0)],
    result ? [t('stat.time'), left] : [t('stat.level'), ({ level }) => number(level)],
    ...headStartStats(headStart),
    [t('duel.versus', { name }), () => (isOfThree ? scoreline(wins) : '')],
  ];
}

/**
 * @param {import('../../game/game-view.js').GameView} near
 * @param {Pick<import('./terms.js').Opponent, 'name' | 'person' | 'strength'>} opponent
 * @param {AbortSignal} signal
 * @returns {(report: GameReport) => void}
 */
export function showFarSide({ game, well: nearWell, beside }, { name, person, strength }, signal) {
  const canvas = blankCanvas({ role: 'img', 'aria-label': t('duel.fieldOf', { name }) });
  const personsFace = person ? avatar(person) : icon('person');
  const [face, well, sent] = [strength ? faceOf(strength) : personsFace, h('div', {}, canvas), h('span')];
  const panel = h('div', { class: 'far-side' }, face, well, h('b', {}, icon('snowflake'), sent));
  const isOnItsSide = matchMedia(PHONE_ON_ITS_SIDE);
  const place = () => (isOnItsSide.matches && settings().pad ? byId('play') : beside).append(panel);
  place();
  isOnItsSide.addEventListener('change', place, { signal });
  signal.addEventListener('abort', () => panel.remove());
  const { renderer } = fittedRenderer(
    [canvas],
    panel,
    (renderer, { width }) => {
      renderer.fitCell((width / 10) * devicePixelRatio);
      duelDrawOpponent(game, renderer);
    },
    signal,
  );
  let [mood, moodUntil] = ['calm', 0];
  let drawnAt = 0;

  const [followNear, followFar] = [followSide(nearWell, well), followSide(well, nearWell)];
  const teach = teachSnow(nearWell);
  return (report) => {
    const { figures, opponent, phase } = report;
    if (!opponent) return;
    teach(report);
    if (happened(report, 'snow')) playSound('twirl');
    // Each drawing costs a frame, so the computer's field waits a little for a frame that the player's own needs.
    const canWait = strength && phase === 'playing' && !report.events.length && figures.ticks < drawnAt + FAR_SIDE_REST;
    if (canvas.width && !canWait) {
      duelDrawOpponent(game, renderer);
      drawnAt = figures.ticks;
    }
    const [hit, threw] = [followNear(figures), followFar(opponent.figures)];
    if (hit || threw) [mood, moodUntil] = [hit > threw ? 'worried' : 'glad', figures.ticks + MOOD_TICKS];
    else if (figures.ticks > moodUntil) mood = opponent.figures.danger ? 'worried' : 'calm';
    if (phase === 'over') mood = figures.lost ? 'glad' : 'beaten';
    if (face.dataset.mood !== mood) face.dataset.mood = mood;
    setText(sent, number(opponent.figures.snow?.sent ?? 0));
  };
}
