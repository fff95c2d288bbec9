// The figures beside a field.

import { TICKS_PER_SECOND } from '#facts';
import { settings } from '../family/settings.js';
import { duration, number, t } from '../platform/language.js';
import { h, setText } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { modeName } from '../ui/wording.js';

/** @typedef {string | ((figures: Figures) => string | Node)} Label */
/** @typedef {[label: Label, read: (figures: Figures) => string, minor?: boolean, picture?: string]} Stat */

/** @typedef {Stat | {stats: Stat[]} | {name: Label, stat?: Stat}} Extra */

/**
 * Pieces a second. The first second counts as a whole one, so that an early drop shows no wild figure.
 * @param {Figures} figures
 */
function paceOf({ pieces, ticks }) {
  const pace = (pieces * TICKS_PER_SECOND) / Math.max(ticks, TICKS_PER_SECOND);
  return number(pace, { minimumFractionDigits: 2, maximumFractionDigits: 2 });
}

/**
 * What a mode shows, the large figure first. The large look leaves out the minor ones.
 * @param {import('../family/modes.js').Mode} mode
 * @param {Label} [name] What heads the large figure.
 */
function statsOf({ id, ranking, goal, limit, pieces, levels, steered, digs, undo }, name = modeName(id)) {
  /** @type {Stat[]} */
  const stats = [];
  if (ranking === 'time') stats.push([name, ({ ticks }) => duration(ticks)]);
  else stats.push([name, ({ score }) => number(score)]);
  if (limit) stats.push([t('stat.time'), ({ ticks }) => duration(limit - ticks + TICKS_PER_SECOND - 1)]);
  if (pieces) stats.push([t('stat.piecesLeft'), ({ piecesLeft = 0 }) => number(piecesLeft)]);
  if (levels) stats.push([t('stat.level'), ({ level }) => number(level), true]);
  if (steered) stats.push([t('stat.apples'), ({ apples }) => number(apples)]);
  else if (digs) stats.push([t('stat.snow'), ({ done, needed }) => `${number(done)}/${number(needed)}`]);
  else stats.push([t('stat.lines'), ({ lines }) => number(lines) + (goal ? `/${goal}` : ''), limit + pieces > 0]);
  if (settings().livePace && !steered && !undo) stats.push([t('stat.pace'), paceOf]);
  return stats;
}

/**
 * @param {import('../family/modes.js').Mode} mode
 * @param {Extra} [extra]
 * @returns {[own: Stat[], extras: Stat[]]}
 */
function chooseStats(mode, extra) {
  if (!extra) return [statsOf(mode), []];
  if ('stats' in extra) return [[], extra.stats];
  if ('name' in extra) return [statsOf(mode, extra.name), extra.stat ? [extra.stat] : []];
  return [statsOf(mode), [extra]];
}

export class Hud {
  #stats;
  /** These may change with any tick. */
  #extras;
  #shown = '';

  /**
   * @param {import('../family/modes.js').Mode} mode
   * @param {Extra} [extra] One more after the mode's own, all that are shown in their place, or a name in place of its own.
   */
  constructor(mode, extra) {
    const [own, extras] = chooseStats(mode, extra);
    const stats = [...own, ...extras];
    this.#stats = stats.map(([label, read, minor, picture]) => ({
      label,
      read,
      minor,
      picture,
      name: h('dt'),
      value: h('span'),
    }));
    this.#extras = this.#stats.slice(own.length);
    const [large, ...small] = this.#stats.map(({ name, value, minor, picture }) =>
      h('div', { class: minor && 'minor' }, name, h('dd', {}, picture && icon(picture), value)),
    );
    this.headline = h('dl', { class: 'headline' }, large);
    this.details = h('dl', { class: 'stats' }, small);
  }

  /** @param {Figures} figures */
  show(figures) {
    // Most reports are of a piece that has only moved.
    const { score, lines, pieces, level, apples, ticks } = figures;
    const state = [score, lines, pieces, level, apples, Math.floor(ticks / TICKS_PER_SECOND)].join();
    const stale = state === this.#shown ? this.#extras : this.#stats;
    this.#shown = state;
    for (const { label, read, name, value } of stale) {
      setText(value, read(figures));
      const heading = typeof label === 'string' ? label : label(figures);
      if (typeof heading === 'string') setText(name, heading);
      else if (name.firstChild !== heading) name.replaceChildren(heading);
    }
    this.headline.classList.toggle('long', figures.score >= 1e6);
  }
}
