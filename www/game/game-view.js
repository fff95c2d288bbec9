// One game's field, trays, HUD and effects, built inside a root element. A screen may hold several.

import { figuresOf } from '#wasm';
import { modeOf } from '../family/modes.js';
import { t } from '../platform/language.js';
import { fill, h } from '../ui/dom.js';
import { blankCanvas, fieldCanvas, fittedRenderer } from './fitted-renderer.js';
import { Hud } from './hud.js';

/** In CSS pixels. */
const BARE_CELL = 22;
const USUAL_TEXT = 16;

export class GameView {
  /** A place for one round button. */
  corner = h('div', { class: 'corner' });
  /** A place next to the field, which leaves it its width. */
  beside = h('div', { class: 'beside' });
  effects = h('div', { class: 'effects', 'aria-hidden': 'true' });
  countdown = h('div', { class: 'countdown' });
  /** Words over the empty part of the field, as a game starts. */
  caption = h('div', { class: 'caption' });
  board = fieldCanvas();
  well = h('div', { class: 'well' }, this.board, this.effects, this.caption, this.countdown);
  /** Hears a cell's width and the middle of the view, in CSS pixels. @type {(cell: number, middle: number) => void} */
  onFit = () => {};

  #layout = h('div', { class: 'layout' });
  #hud;
  #holdTray = h('div', { class: 'tray held' });

  /**
   * Call `refit` once the rest of the screen is in place.
   * @param {HTMLElement} root
   * @param {import('#wasm').Game} game
   * @param {{hud?: import('./hud.js').Extra, isBare?: boolean}} options A bare view is a small field and nothing else.
   * @param {AbortSignal} signal
   */
  constructor(root, game, { hud, isBare = false }, signal) {
    this.game = game;
    this.board.setAttribute('role', 'img');
    this.board.setAttribute('aria-label', t('play.field'));
    this.isBare = isBare;
    this.mode = modeOf(game.snapshot());
    this.#hud = new Hud(this.mode, hud);
    signal.addEventListener('abort', () => fill(root));
    const { renderer, refit } = isBare ? this.#showBare(root, signal) : this.#showWithHud(root, signal);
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

  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   */
  #showWithHud(root, signal) {
    const [next, hold] = [blankCanvas(), blankCanvas()];
    this.#holdTray.hidden = !this.mode.hold;
    this.#holdTray.append(h('span', {}, t('action.hold')), hold);
    const nextTray = h('div', { class: 'tray next', hidden: this.mode.steered }, h('span', {}, t('play.next')), next);
    root.classList.add('game-view');
    root.style.setProperty('--shape', `${this.mode.columns / this.mode.rows}`);
    this.#layout.append(
      this.corner,
      this.#holdTray,
      this.#hud.headline,
      nextTray,
      this.#hud.details,
      this.well,
      this.beside,
    );
    this.#layout.classList.toggle('steered', this.mode.steered);
    // No event tells of a new size of text, but it resizes this.
    const ruler = h('div', { class: 'text-ruler' });
    fill(root, this.#layout, ruler);

    const fitted = fittedRenderer(
      [this.board, next, hold],
      root,
      (renderer, room, fontSize, large) => {
        // A large screen is laid out as a smaller one with larger pixels.
        const unit = ruler.getBoundingClientRect().height || USUAL_TEXT;
        const zoom = unit / USUAL_TEXT;
        // A style sheet may make the HUD above the field taller by this much.
        const band = Number.parseFloat(getComputedStyle(this.#layout).getPropertyValue('--band')) || 0;
        const height = room.height - band;
        const sizes = Float64Array.of(room.width, height, this.beside.offsetWidth).map((size) => size / zoom);
        const wide = renderer.fit(this.game, sizes, devicePixelRatio * zoom, fontSize / unit, large);
        root.classList.toggle('wide', wide);
        root.classList.toggle('tall', !wide);
        renderer.draw(this.game);
        root.style.setProperty('--field-height', `${this.board.height / devicePixelRatio}px`);
        this.onFit(this.board.width / devicePixelRatio / this.mode.columns, room.left + room.width / 2);
      },
      signal,
    );
    fitted.observer.observe(ruler);
    return fitted;
  }

  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   */
  #showBare(root, signal) {
    const { columns, rows } = this.mode;
    fill(root, this.board);
    return fittedRenderer(
      [this.board],
      root,
      (renderer, room) => {
        renderer.fitCell(Math.min(BARE_CELL, (0.55 * innerHeight) / rows) * devicePixelRatio);
        renderer.draw(this.game);
        // The finger travels as far as it would on the full-sized field.
        this.onFit(Math.min(innerWidth / columns, innerHeight / (rows + 2)), room.left + room.width / 2);
      },
      signal,
    );
  }
}
