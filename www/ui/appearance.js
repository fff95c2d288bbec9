// Puts the current player's settings into force on the page.

import { setVolumes } from '../audio/speaker.js';
import { lastLook, noteLook } from '../family/device.js';
import { settings } from '../family/settings.js';
import { applyTheme, chooseLanguage, downloadWords } from '../platform/first-paint.js';
import { activeLanguage, useLanguage } from '../platform/language.js';

const root = document.documentElement;
const systemStill = matchMedia('(prefers-reduced-motion: reduce)');

/** Fires `change` when colours or motion may differ, and `language` once the words do. */
export const appearance = new EventTarget();

export const isStill = () => root.classList.contains('still');

/** The colours that the canvases need, from the style sheet. */
export function canvasColours() {
  const style = getComputedStyle(root);
  // The five-long bar is only ever blue.
  const names = [...'IOTJLSZJN', 'field', 'field-ink'];
  return Uint32Array.from(names, (name) => {
    const digits = style.getPropertyValue(`--${name}`).trim().slice(1);
    return Number.parseInt(digits.length === 3 ? digits.replace(/./g, '$&$&') : digits, 16);
  });
}

function markLanguage() {
  root.lang = activeLanguage();
  root.classList.remove('untranslated');
}

export async function applySettings() {
  const { theme, large, colourBlind, still, mute, volume, music, musicVolume, language } = settings();
  const scheme = applyTheme(theme);
  root.classList.toggle('large', large);
  root.classList.toggle('colour-blind', colourBlind);
  root.classList.toggle('still', still || systemStill.matches);
  for (const meta of document.querySelectorAll('meta[name=theme-color]')) {
    meta.setAttribute('media', meta.getAttribute('data-scheme') === scheme ? 'all' : 'not all');
  }
  setVolumes(mute ? 0 : volume, music && !mute ? musicVolume : 0);
  // boot.js reads these, to paint and fetch the right thing before anything else has loaded.
  const last = lastLook();
  if (last.language !== language || last.theme !== theme) noteLook({ language, theme });
  appearance.dispatchEvent(new Event('change'));

  const wanted = chooseLanguage(language);
  if (wanted === activeLanguage()) return;
  const words = await downloadWords(wanted).catch(() => undefined);
  if (!words || wanted !== chooseLanguage(settings().language)) return;
  useLanguage(wanted, words);
  markLanguage();
  appearance.dispatchEvent(new Event('language'));
}

export function startAppearance() {
  markLanguage();
  systemStill.addEventListener('change', applySettings);
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', applySettings);
  return applySettings();
}
