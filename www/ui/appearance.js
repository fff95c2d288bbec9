// Puts the current player's settings into force on the page.

import { setVolumes } from '../audio/speaker.js';
import { lastLook, noteLook } from '../family/device.js';
import { settings } from '../family/settings.js';
import { noteDress, tintBrowserBar, wear } from '../platform/dress.js';
import { applyTheme, chooseLanguage, downloadWords } from '../platform/first-paint.js';
import { activeLanguage, useLanguage } from '../platform/language.js';
import { watchDate } from '../platform/midnight.js';
import { LOOKS } from './looks.js';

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

/** @returns {import('../platform/dress.js').Dress} */
function chosenDress() {
  const { season, look, large, colourBlind } = settings();
  if (large) return { large };
  const hasLook = !colourBlind && LOOKS.some(({ id, feat }) => feat && id === look);
  return { season: season === 'auto' ? undefined : season, look: hasLook ? look : undefined };
}

export async function applySettings() {
  const { theme, colourBlind, still, mute, volume, music, musicVolume, language } = settings();
  applyTheme(theme);
  const dress = chosenDress();
  wear(dress);
  root.classList.toggle('colour-blind', colourBlind);
  root.classList.toggle('still', still || systemStill.matches);
  tintBrowserBar();
  setVolumes(mute ? 0 : volume, music && !mute ? musicVolume : 0);
  // boot.js reads these, to paint and fetch the right thing before anything else has loaded.
  const last = lastLook();
  if (last.language !== language || last.theme !== theme) noteLook({ language, theme });
  noteDress(dress);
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
  watchDate(applySettings, new AbortController().signal);
  return applySettings();
}
