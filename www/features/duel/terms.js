// What was agreed for a duel, and how its match stands. It all lives in the route, so a reload or a saved game keeps it.

import { MAX_HEAD_START, STRONGEST } from '#facts';
import { ledger } from '../../family/ledger.js';
import { me } from '../../family/players.js';
import { findResult } from '../../family/results.js';
import { number, t } from '../../platform/language.js';
import { h } from '../../ui/dom.js';
import { characterName, labelOf } from '../../ui/wording.js';

/**
 * @typedef {object} Terms
 * @property {string} opponent The computer's strength, a result's key, or `two`.
 * @property {string} second Between two people, the other's profile, or 0 for a guest.
 * @property {number} headStart The first side's head start, or the second's as a negative number.
 * @property {boolean} isOfThree
 * @property {[number, number]} wins In this match.
 */

/**
 * @param {string} route What follows `duel=`.
 * @returns {Terms}
 */
export function readTerms(route) {
  const query = new URLSearchParams(`opponent=${route}`);
  /** @type {(name: string, least: number, most: number) => number} */
  const within = (name, least, most) => Math.max(least, Math.min(Math.trunc(Number(query.get(name))) || 0, most));
  const opponent = String(query.get('opponent'));
  return {
    opponent,
    second: String(within('with', 0, 2 ** 32 - 1)),
    headStart: within('edge', opponent === 'two' ? -MAX_HEAD_START : 0, MAX_HEAD_START),
    isOfThree: query.has('three'),
    wins: [within('won', 0, 1), within('lost', 0, 1)],
  };
}

/** @param {Terms} terms */
export function writeTerms({ opponent, second, headStart, isOfThree, wins: [won, lost] }) {
  const stated = Object.entries({ with: Number(second), edge: headStart, three: Number(isOfThree), won, lost });
  return opponent + stated.flatMap(([name, value]) => (value ? `&${name}=${value}` : [])).join('');
}

/**
 * @typedef {object} Opponent
 * @property {string} name
 * @property {import('#wasm').Foe} foe Whose tally the duel counts in.
 * @property {import('../../family/ledger.js').Person} [person] Nobody, for the computer or a guest.
 * @property {number} strength 0 unless it is the computer.
 * @property {import('../../family/results.js').Result} [result] The recorded game, if the duel is against one.
 * @property {boolean} [isOwn] That game is the player's.
 */

/**
 * @param {Pick<Terms, 'opponent' | 'second'>} terms
 * @returns {Opponent}
 */
export function opponentOf({ opponent, second }) {
  if (opponent === 'two') {
    const person = ledger.person(Number(second));
    if (!person) return { name: t('duel.guest'), foe: 'guest', strength: 0 };
    return { name: labelOf(person), person, foe: { person: person.id }, strength: 0 };
  }
  const strength = /^\d$/.test(opponent) && Number(opponent) <= STRONGEST ? Number(opponent) : 0;
  if (strength) return { name: characterName(strength), foe: { computer: strength }, strength };
  const result = findResult(opponent);
  const owner = result && ledger.ownerOf(result);
  if (!owner || owner === me())
    return { name: t('duel.own'), person: me(), foe: { recording: me().id }, strength, result, isOwn: true };
  return { name: labelOf(owner), person: owner, foe: { recording: owner.id }, strength, result };
}

/** @param {Terms} terms */
export const isUnderWay = ({ wins }) => wins.some(Boolean);

/** @param {number[]} counts */
export const scoreline = (counts) => counts.map((count) => number(count)).join(' – ');

/**
 * @param {string} label
 * @param {string[][]} options Values and their labels.
 * @param {string | number} chosen
 * @param {(value: string) => void} onChange
 */
export function picker(label, options, chosen, onChange) {
  const select = h(
    'select',
    { onchange: () => onChange(select.value) },
    options.map(([value, words]) => h('option', { value, selected: value === String(chosen) }, words)),
  );
  return h('label', { class: 'setting' }, label, select);
}

/**
 * @param {number} headStart
 * @param {string[]} names
 */
export const headStartText = (headStart, names) =>
  headStart
    ? t('duel.headStartFor', { name: names[Number(headStart < 0)], n: Math.abs(headStart) })
    : t('duel.noHeadStart');

/**
 * @param {string} name
 * @param {number} n Nothing is added unless it is positive.
 */
export const withHeadStart = (name, n) => (n > 0 ? t('duel.headStartFor', { name, n }) : name);

export const HEAD_STARTS = Array.from({ length: MAX_HEAD_START }, (_, index) => index + 1);

/**
 * The control for a player's own head start.
 * @param {{headStart: number}} chosen It changes this.
 * @param {{cost?: string, onChange?: () => void}} [options] `cost` is what else a head start means.
 */
export function headStartControl(chosen, { cost, onChange } = {}) {
  const rows = [0, ...HEAD_STARTS].map((n) => [String(n), n ? `+${number(n)}` : t('duel.noHeadStart')]);
  const note = h('small', { hidden: !chosen.headStart }, t('duel.headStartHow'), ' ', cost);
  /** @param {string} value */
  function choose(value) {
    chosen.headStart = Number(value);
    note.hidden = !chosen.headStart;
    onChange?.();
  }
  return [picker(t('duel.headStart'), rows, chosen.headStart, choose), note];
}

/**
 * @param {{isOfThree: boolean}} chosen It changes this.
 * @param {() => void} [onChange]
 */
export function ofThreeControl(chosen, onChange) {
  const box = h('input', { type: 'checkbox', checked: chosen.isOfThree });
  box.addEventListener('change', () => {
    chosen.isOfThree = box.checked;
    onChange?.();
  });
  return h('label', { class: 'setting' }, t('duel.ofThree'), box);
}

/**
 * What the HUD shows of a side's own head start.
 * @param {number} rows
 * @returns {import('../../game/hud.js').Stat[]}
 */
export const headStartStats = (rows) => (rows > 0 ? [[t('duel.headStart'), () => `+${number(rows)}`]] : []);
