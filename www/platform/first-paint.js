// What boot.js needs before anything else has loaded.

/**
 * @param {string | undefined} setting A language of ours, or anything else to follow the browser.
 * @returns {string}
 */
export function chooseLanguage(setting) {
  const base = (/** @type {unknown} */ tag) => String(tag).toLowerCase().split('-')[0];
  const ours = Object.keys(BUILD_LANGUAGES);
  const matches = [setting, ...navigator.languages].map((tag) => ours.find((language) => base(language) === base(tag)));
  return matches.find(Boolean) || 'en';
}

/** @param {string | undefined} setting `light`, `dark`, or anything else to follow the system. */
export function applyTheme(setting) {
  const light = setting === 'light' || (setting !== 'dark' && matchMedia('(prefers-color-scheme: light)').matches);
  document.documentElement.classList.toggle('light', light);
}

/** A host with no directory index serves the page by no other address. */
export const isOpenedByName = () => location.pathname.endsWith('.html');

/**
 * @param {string} file
 * @param {RequestInit} [options]
 */
export async function download(file, options) {
  const response = await fetch(file, options);
  if (!response.ok) throw new Error(file);
  return response;
}

/**
 * @param {string} language
 * @returns {Promise<import('./language.js').Words>}
 */
export const downloadWords = async (language) => (await download(BUILD_LANGUAGES[language])).json();
