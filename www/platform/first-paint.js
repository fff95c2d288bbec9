// What boot.js needs before anything else has loaded.

/**
 * Chinese goes by its script, which a browser may leave to be told from the country.
 * @param {string} tag
 */
function fileNameFor(tag) {
  const base = tag.toLowerCase().split('-')[0];
  if (base !== 'zh') return base;
  return /^zh-(hant|tw|hk|mo)\b/i.test(tag) ? 'zh-Hant' : 'zh-Hans';
}

/**
 * @param {string | undefined} setting A language of ours, or anything else to follow the browser.
 * @returns {string}
 */
export function chooseLanguage(setting) {
  const wanted = [String(setting), ...navigator.languages].map(fileNameFor);
  return wanted.find((language) => Object.keys(BUILD_LANGUAGES).includes(language)) || 'en';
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
