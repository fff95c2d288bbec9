// Teaches each gesture by waiting for the player to make it.

import { Game } from '#wasm';
import { playSound } from '../../audio/speaker.js';
import { changeSettings, settings } from '../../family/settings.js';
import { happened } from '../../game/game-loop.js';
import { keyNames } from '../../game/key-names.js';
import { hasKeyboard } from '../../game/keys.js';
import { pauseSheet } from '../../game/run.js';
import { runActivity } from '../../game/runner.js';
import { t } from '../../platform/language.js';
import { button, byId, fill, h } from '../../ui/dom.js';
import { back, goHome, replace } from '../../ui/navigation.js';

/** @type {{name: 'drag' | 'tap' | 'pull' | 'flick' | 'lift', event: GameEvent, commands: string[], ifDropped?: Key}[]} */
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
export function showLesson(visit) {
  const isFromGift = Boolean(visit.intent?.fromGift);
  const steps = gestureSteps();
  const words = h('p', { role: 'status', class: 'lesson' });
  const finger = h('i');
  let index = 0;

  /** @param {Key} [remark] Why the step is being asked for again. */
  function instruct(remark) {
    const { name, commands } = steps[index];
    const keys = hasKeyboard() && h('kbd', {}, commands.map(keyNames).join(' '));
    fill(words, h('small', {}, remark ? t(remark) : `${index + 1}/${steps.length}`), t(`lesson.${name}`), keys);
    finger.className = `finger ${name}`;
  }

  /**
   * @param {import('../../game/run.js').Run} run
   * @param {GameReport} report
   */
  function follow(run, report) {
    const step = steps[index];
    if (!step || report.phase === 'over') return;
    if (happened(report, step.event) && (step.event === 'hardDrop' || !happened(report, 'hardDrop'))) {
      if (++index === steps.length) return run.stop();
      playSound('clear1');
      instruct();
    } else if (happened(report, 'hardDrop')) {
      // The piece comes back, so that the field cannot fill with flicks.
      run.game.act('undo');
      instruct(step.ifDropped);
    }
  }

  /** @type {import('../../game/activity.js').Activity} */
  const activity = {
    deal: () => ({ games: [new Game({ mode: 'calm', board: ['JJJ....LLL'], queue: 'TLJ' })] }),
    title: t('title.lesson'),
    hud: () => ({ name: t('title.lesson') }),
    furnish(run) {
      fill(byId('dock'), words, button(t('lesson.skip'), back));
      run.view.effects.append(finger);
      instruct();
      return [(report) => follow(run, report)];
    },
    begin(run, arrival) {
      if (arrival === 'again') instruct('lesson.restarted');
      run.start();
    },
    pauseSheet: (run) => pauseSheet(run, button(t('lesson.skip'), back)),
    settle(run) {
      // The field has filled before the last step.
      if (steps[index]) return run.redeal();
      changeSettings({ lessonOffered: true, taught: true });
      finger.remove();
    },
    endSheet: (run) => ({
      title: t('lesson.done'),
      content: [
        h('p', {}, t('lesson.goal')),
        button(t(isFromGift ? 'home.continue' : 'home.play'), () => run.proceed(), { class: 'primary' }),
        button(t('title.home'), goHome),
      ],
      mood: 'glad',
    }),
    proceed: () => (isFromGift ? back() : replace('play=marathon')),
  };
  return runActivity(activity, visit);
}
