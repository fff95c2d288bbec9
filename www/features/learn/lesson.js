// Teaches each gesture by waiting for the player to make it.

import { Game } from '#wasm';
import { playSound } from '../../audio/speaker.js';
import { changeSettings, settings } from '../../family/settings.js';
import { happened } from '../../game/game-loop.js';
import { keyNames } from '../../game/key-names.js';
import { hasKeyboard } from '../../game/keys.js';
import { PlayScreen } from '../../game/play-screen.js';
import { celebrate } from '../../game/scenery/confetti.js';
import { guardSheet, showSheet } from '../../game/sheet.js';
import { t } from '../../platform/language.js';
import { button, byId, fill, h } from '../../ui/dom.js';
import { back, goHome, replace } from '../../ui/navigation.js';

/** @type {{name: string, event: GameEvent, commands: string[], ifDropped?: string}[]} */
const STEPS = [
  { name: 'drag', event: 'shift', commands: ['left', 'right'], ifDropped: 'lesson.notYet' },
  { name: 'tap', event: 'turn', commands: ['rotate_cw'], ifDropped: 'lesson.notYet' },
  { name: 'pull', event: 'softDrop', commands: ['soft_drop'], ifDropped: 'lesson.slower' },
  { name: 'flick', event: 'hardDrop', commands: ['hard_drop'] },
  { name: 'lift', event: 'hold', commands: ['hold'] },
];

/** The steps that the player's settings leave true. */
export const gestureSteps = () => STEPS.filter(({ event }) => event !== 'hold' || settings().swipeUp === 'hold');

/** @type {import('../../ui/navigation.js').Screen} */
export function showLesson({ intent, signal }) {
  changeSettings({ lessonOffered: true });
  const steps = gestureSteps();
  const words = h('p', { role: 'status', class: 'lesson' });
  const finger = h('i');
  let index = intent?.step ?? 0;

  /** @param {string} [remark] The key of why the step is being asked for again. */
  function instruct(remark) {
    const { name, commands } = steps[index];
    const keys = hasKeyboard() && h('kbd', {}, commands.map(keyNames).join(' '));
    fill(words, h('small', {}, remark ? t(remark) : `${index + 1}/${steps.length}`), t(`lesson.${name}`), keys);
    finger.className = `finger ${name}`;
  }
  /** @param {GameReport} report */
  function changed(report) {
    const step = steps[index];
    if (!step || report.phase === 'over') return;
    if (happened(report, step.event) && (step.event === 'hardDrop' || !happened(report, 'hardDrop'))) {
      if (++index === steps.length) return screen.loop.run((session) => session.stop());
      playSound('clear1');
      instruct();
    } else if (happened(report, 'hardDrop')) {
      // The piece comes back, so that the field cannot fill with flicks.
      screen.command('undo', true, performance.now());
      instruct(step.ifDropped);
    }
  }
  function finish() {
    if (steps[index]) return replace('lesson', { ...intent, step: index });
    changeSettings({ taught: true });
    const play = button(t(intent?.fromGift ? 'home.continue' : 'home.play'), () => screen.proceed(), {
      class: 'primary',
    });
    showSheet(t('lesson.done'), h('p', {}, t('lesson.goal')), play, button(t('title.home'), goHome));
    guardSheet();
    finger.remove();
    playSound('record');
    celebrate(byId('sheet'));
  }

  fill(byId('dock'), words, button(t('lesson.skip'), back));
  const paused = () => screen.showPause(button(t('lesson.skip'), back));
  const game = new Game({ mode: 'calm', board: ['JJJ....LLL'], queue: 'TLJ' });
  /** @type {PlayScreen} */
  const screen = new PlayScreen(
    game,
    { changed, paused, ended: finish, again: intent?.fromGift ? back : () => replace('play=marathon') },
    signal,
  );
  screen.view.effects.append(finger);
  instruct(intent?.step === undefined ? undefined : 'lesson.restarted');
  screen.start();
}
