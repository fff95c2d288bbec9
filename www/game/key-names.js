// What is printed on a key. Keys are bound by their place, which has another letter on another layout.

import { changeSettings, settings } from '../family/settings.js';
import { t } from '../platform/language.js';
import { keysOf } from './keys.js';

/** The same on every layout. @type {Record<string, string>} */
const FIXED = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓', Escape: 'Esc' };
/** On a US keyboard, for a browser that does not tell. @type {Record<string, string>} */
const PUNCTUATION = {
  ...{ Backquote: '`', Minus: '-', Equal: '=', BracketLeft: '[', BracketRight: ']', Backslash: '\\' },
  ...{ Semicolon: ';', Quote: "'", Comma: ',', Period: '.', Slash: '/', IntlBackslash: '\\' },
};

/** @type {Map<string, string>} */
let layout = new Map();

/** Only Chromium tells the layout. Elsewhere a key is known once it has been bound. */
export async function readLayout() {
  layout =
    (await Reflect.get(navigator, 'keyboard')
      ?.getLayoutMap?.()
      .catch(() => {})) ?? layout;
}

const learnt = () =>
  new Map(
    settings()
      .keyLabels.split(' ')
      .map((pair) => [pair.split('=')[0], pair.replace(/^\w*=/, '')]),
  );

/** @param {KeyboardEvent} event */
export function learnLabel({ code, key, shiftKey }) {
  if (!/^\S$/u.test(key) || shiftKey || code.startsWith('Numpad')) return;
  const pairs = [...learnt().set(code, key)].filter(([known]) => known);
  changeSettings({ keyLabels: pairs.map((pair) => pair.join('=')).join(' ') });
}

/** @param {string} code */
export function keyName(code) {
  if (code === 'Space') return t('key.space');
  if (Object.hasOwn(FIXED, code)) return FIXED[code];
  const printed =
    layout.get(code) ?? learnt().get(code) ?? (Object.hasOwn(PUNCTUATION, code) ? PUNCTUATION[code] : undefined);
  if (printed) return printed.toUpperCase().length === 1 ? printed.toUpperCase() : printed;
  const bare = code.replace(/^(?:Key|Digit)/, '').replace(/^(Shift|Control|Alt|Meta)(?:Left|Right)$/, '$1');
  return bare.replace('Numpad', 'Num').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ');
}

/** @param {string} command */
export const keyNames = (command) => [...new Set(keysOf(command).map(keyName))].join(', ') || '–';
