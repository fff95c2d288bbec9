// One game's field, trays, HUD and effects, built inside a root element. A screen may hold several.

import { figuresOf } from '#wasm';
import { modeOf } from '../family/modes.js';
import { t } from '../platform/language.js';
import { fill, h } from '../ui/dom.js';
import { blankCanvas, fittedRenderer } from './fitted-renderer.js';
import { Hud } from './hud.js';

export class GameView {
  /** A place for one round button. */
  corner = h('div', { class: 'corner' });
  effects = h('div', { class: 'effects', 'aria-hidden': 'true' });
  countdown = h('div', { class: 'countdown' });
  /** Words over the empty part of the field, as a game starts. */
  caption = h('div', { class: 'caption' });
  board = blankCanvas({ role: 'img', 'aria-label': t('play.field') });
  well = h('div', { class: 'well' }, this.board, this.effects, this.caption, this.countdown);
  /** Hears a cell's width and the middle of the view, in CSS pixels. @type {(cell: number, middle: number) => void} */
  onFit = () => {};

  #layout = h('div', { class: 'layout' });
  #hud;
  #holdTray;

  /**
   * Call `refit` once the rest of the screen is in place.
   * @param {HTMLElement} root
   * @param {import('#wasm').Game} game
   * @param {AbortSignal} signal
   * @param {import('./hud.js').Extra} [extraStat]
   */
  constructor(root, game, signal, extraStat) {
    this.game = game;
    this.mode = modeOf(game.snapshot());
    this.#hud = new Hud(this.mode, extraStat);
    const [next, hold] = [blankCanvas(), blankCanvas()];
    this.#holdTray = h('div', { class: 'tray held', hidden: !this.mode.hold }, h('span', {}, t('action.hold')), hold);
    const nextTray = h('div', { class: 'tray next', hidden: this.mode.steered }, h('span', {}, t('play.next')), next);
    const parts = [this.corner, this.#holdTray, this.#hud.headline, nextTray, this.#hud.details, this.well];
    root.classList.add('game-view');
    root.style.setProperty('--shape', `${this.mode.columns / this.mode.rows}`);
    this.#layout.append(...parts);
    this.#layout.classList.toggle('steered', this.mode.steered);
    // No event tells of a new size of text, but it resizes this.
    const ruler = h('div', { class: 'text-ruler' });
    fill(root, this.#layout, ruler);
    signal.addEventListener('abort', () => fill(root));

    const { renderer, refit, observer } = fittedRenderer(
      [this.board, next, hold],
      root,
      (renderer, room, text, large) => {
        const wide = renderer.fit(this.game, room.width, room.height, devicePixelRatio, text, large);
        root.classList.toggle('wide', wide);
        root.classList.toggle('tall', !wide);
        renderer.draw(this.game);
        root.style.setProperty('--field-height', `${this.board.height / devicePixelRatio}px`);
        this.onFit(this.board.width / devicePixelRatio / this.mode.columns, room.left + room.width / 2);
      },
      signal,
    );
    observer.observe(ruler);
    this.renderer = renderer;
    this.refit = refit;
    this.showFigures(figuresOf(game));
  }

  /** @param {boolean} covered */
  cover(covered) {
    this.#layout.classList.toggle('covered', covered);
  }

  /** For a game that no loop presents, such as a replay. */
  redraw() {
    this.renderer.draw(this.game);
    this.showFigures(figuresOf(this.game));
  }

  /** @param {Figures} figures */
  showFigures(figures) {
    this.#hud.show(figures);
    this.#holdTray.classList.toggle('empty', !figures.holding);
    this.well.classList.toggle('danger', figures.danger);
  }
}
