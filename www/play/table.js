// The play screen's field and display, for playing and for watching.

import { modeOf } from '../family/modes.js';
import { duration, number, t } from '../platform/language.js';
import { byId, fill, h, setText } from '../ui/dom.js';
import { showPart } from '../ui/page.js';
import { modeName } from '../ui/wording.js';
import { Field } from './field.js';

/** @typedef {[label: string, read: (now: Snapshot) => string]} Stat */

const SNAKE_START_LENGTH = 4;

/** @type {import('#wasm').Game | null} */
let onScreen = null;
export const gameOnScreen = () => onScreen;

/** @param {Snapshot} now */
export const applesEaten = (now) => Number(now.snake?.length) - SNAKE_START_LENGTH;

/** What a mode shows: the large figure first. @param {import('../family/modes.js').Mode} mode @returns {Stat[]} */
function statsOf({ goal, limit, levels, steered }) {
  /** @type {(Stat | false | 0 | undefined)[]} */
  const stats = [
    goal ? ['time', (now) => duration(now.ticks)] : ['score', (now) => number(now.score)],
    limit && ['time', (now) => duration(limit - now.ticks + 59)],
    levels && ['level', (now) => number(now.level)],
    steered
      ? ['apples', (now) => number(applesEaten(now))]
      : ['lines', (now) => number(now.lines) + (goal ? `/${goal}` : '')],
  ];
  return /** @type {Stat[]} */ (stats.filter(Boolean)).map(([key, read]) => [t(`stat.${key}`), read]);
}

export class Table {
  /**
   * @param {import('#wasm').Game} game
   * @param {AbortSignal} signal
   * @param {{extra?: Stat, onFit?: (board: HTMLCanvasElement, room: DOMRect) => void}} [options]
   */
  constructor(game, signal, { extra, onFit } = {}) {
    const now = game.snapshot();
    const mode = modeOf(now);
    this.game = onScreen = game;
    showPart('play', modeName(mode.id));
    setText(byId('play-title'), modeName(mode.id));
    byId('board').setAttribute('aria-label', t('play.field'));
    byId('hold-box').hidden = !mode.modern;
    byId('next-box').hidden = Boolean(mode.steered);
    this.stats = [...statsOf(mode), ...(extra ? [extra] : [])].map(([label, read]) => ({
      label,
      read,
      value: h('dd'),
    }));
    const [large, ...small] = this.stats.map(({ label, value }) => h('div', {}, h('dt', {}, label), value));
    fill(byId('headline'), large);
    fill(byId('stats'), small);
    this.update(now);

    const canvases = /** @type {HTMLCanvasElement[]} */ (['board', 'next', 'hold'].map(byId));
    this.field = new Field(
      canvases,
      byId('room'),
      (screen, room) => {
        byId('play').classList.toggle('wide', screen.fit(this.game, room.width, room.height, devicePixelRatio));
        screen.draw(this.game);
        onFit?.(canvases[0], room);
      },
      signal,
    );
    signal.addEventListener('abort', () => {
      onScreen = null;
      for (const id of ['dock', 'pad', 'effects', 'corner']) fill(byId(id));
    });
  }

  /** Puts another game of the same mode on the table. @param {import('#wasm').Game} game */
  swap(game) {
    this.game = onScreen = game;
  }

  draw() {
    this.field.screen.draw(this.game);
  }

  /** @param {Snapshot} now */
  update(now) {
    for (const { read, value } of this.stats) setText(value, read(now));
    byId('headline').classList.toggle('long', now.score >= 1e6);
    byId('hold-box').classList.toggle('empty', !now.hold);
    byId('well').classList.toggle('danger', now.board.length > now.height * 0.72 && now.state !== 'over');
  }
}
