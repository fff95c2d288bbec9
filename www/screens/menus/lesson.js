// Teaches each gesture by waiting for the player to make it.

import { Game } from '#wasm';
import { changeSettings, settings } from '../../family/settings.js';
import { playSound } from '../../platform/audio.js';
import { t } from '../../platform/language.js';
import { celebrate } from '../../play/effects.js';
import { happened } from '../../play/game-loop.js';
import { keysOf } from '../../play/keys.js';
import { PlayScreen } from '../../play/play-screen.js';
import { ignoreFranticTaps, showSheet } from '../../play/sheet.js';
import { button, byId, fill, h } from '../../ui/dom.js';
import { back, reopen, replace } from '../../ui/navigation.js';
import { keyName } from './key-settings.js';

/** @type {{name: string, event: GameEvent, times: number, commands: string[]}[]} */
const STEPS = [
  { name: 'drag', event: 'shift', times: 3, commands: ['left', 'right'] },
  { name: 'tap', event: 'turn', times: 2, commands: ['rotate_cw'] },
  { name: 'pull', event: 'softDrop', times: 3, commands: ['soft_drop'] },
  { name: 'flick', event: 'hardDrop', times: 1, commands: ['hard_drop'] },
  { name: 'lift', event: 'hold', times: 1, commands: ['hold'] },
];

/** @type {import('../../ui/navigation.js').Screen} */
export function showLesson({ signal }) {
  changeSettings({ lessonOffered: true });
  const steps = STEPS.filter(({ event }) => event !== 'hold' || settings().swipeUp === 'hold');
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
    const play = button(t('home.play'), () => screen.proceed(), { class: 'primary' });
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
  /** @type {PlayScreen} */
  const screen = new PlayScreen(
    new Game({ mode: 'calm', board: ['JJJ....LLL'], queue: 'TLJ' }),
    {
      changed(report) {
        if (!steps[index] || !happened(report, steps[index].event) || ++times < steps[index].times) return;
        [index, times] = [index + 1, 0];
        if (index === steps.length) return screen.loop.run((session) => session.stop());
        playSound('clear1');
        instruct();
      },
      paused: () => screen.showPause(button(t('lesson.skip'), back)),
      ended: () => (steps[index] ? reopen() : finish()),
      again: () => replace('play=marathon'),
    },
    signal,
  );
  screen.view.effects.append(finger);
  instruct();
  screen.start();
}
