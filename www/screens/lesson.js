// Teaches each gesture by waiting for the player to make it.

import { Game } from '#wasm';
import { changeSettings, settings } from '../family/settings.js';
import { playSound } from '../platform/audio.js';
import { t } from '../platform/language.js';
import { celebrate } from '../play/effects.js';
import { HARD_DROP, HOLD, SHIFT, SOFT_DROP, TURN } from '../play/events.js';
import { keysOf } from '../play/keys.js';
import { Match } from '../play/match.js';
import { ignoreFranticTaps, showSheet } from '../play/sheet.js';
import { button, byId, fill, h } from '../ui/dom.js';
import { back, reopen, replace } from '../ui/navigation.js';
import { keyName } from './key-settings.js';

const STEPS = [
  { name: 'drag', event: SHIFT, times: 3, commands: ['left', 'right'] },
  { name: 'tap', event: TURN, times: 2, commands: ['rotate_cw'] },
  { name: 'pull', event: SOFT_DROP, times: 3, commands: ['soft_drop'] },
  { name: 'flick', event: HARD_DROP, times: 1, commands: ['hard_drop'] },
  { name: 'lift', event: HOLD, times: 1, commands: ['hold'] },
];

/** @type {import('../ui/navigation.js').Screen} */
export function showLesson({ signal }) {
  changeSettings({ lessonOffered: true });
  const steps = STEPS.filter(({ event }) => event !== HOLD || settings().swipeUp === 'hold');
  const words = h('p', { role: 'status' });
  const finger = h('i');
  let [index, times] = [0, 0];

  function instruct() {
    const { name, commands } = steps[index];
    const keys =
      matchMedia('(hover: hover)').matches &&
      h('kbd', {}, commands.flatMap((command) => keysOf(command).slice(0, 1).map(keyName)).join(' '));
    fill(words, h('small', {}, `${index + 1}/${steps.length} `), t(`lesson.${name}`), keys);
    finger.className = `finger ${name}`;
  }
  function finish() {
    match.pause();
    match.phase = 'over';
    const play = button(t('home.play'), () => match.proceed(), { class: 'primary' });
    ignoreFranticTaps(
      showSheet(
        t('lesson.done'),
        h('p', {}, t('lesson.goal')),
        play,
        button(t('title.home'), () => replace('')),
      ),
    );
    finger.remove();
    playSound('record');
    celebrate(byId('sheet'));
  }

  fill(byId('dock'), words, button(t('lesson.skip'), back));
  /** @type {Match} */
  const match = new Match(
    new Game({ mode: 'calm', board: ['JJJ....LLL'], queue: 'TLJ' }),
    {
      moved(events) {
        if (!steps[index] || !(events & steps[index].event) || ++times < steps[index].times) return;
        [index, times] = [index + 1, 0];
        if (index === steps.length) return finish();
        playSound('clear1');
        instruct();
      },
      paused: () => match.showPause(button(t('lesson.skip'), back)),
      ended: reopen,
      again: () => replace('play=marathon'),
    },
    signal,
  );
  byId('effects').append(finger);
  instruct();
  match.start();
}
