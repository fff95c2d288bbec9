import { accept, preview } from '../exchange/importing.js';
import { causeOf, Refusal } from '../exchange/parcel.js';
import { prove } from '../exchange/proof.js';
import { decodeFile, MAX_IMPORT_BYTES, readText } from '../exchange/reading.js';
import { ledger } from '../family/ledger.js';
import { resultKey } from '../family/schemas.js';
import { askToKeepStorage, isInstalled } from '../platform/device.js';
import { t } from '../platform/language.js';
import { copyText } from '../platform/sharing.js';
import { applySettings } from '../ui/appearance.js';
import { button, fill, h, row } from '../ui/dom.js';
import { replace } from '../ui/navigation.js';
import { toast } from '../ui/notices.js';
import { section, showPage } from '../ui/page.js';
import { modeName, nameOf } from '../ui/wording.js';
import { reportSent } from './backing-up.js';
import { resultFigure } from './results-list.js';
import { scan } from './scanner.js';

const RESULTS_LISTED = 9;
const PEOPLE_LISTED = 50;

/** @param {string} text */
const problem = (text) => h('p', { role: 'alert' }, text);

/** @param {ReturnType<typeof preview>['people'][number]} change */
function personPreview({ person, results, isNew, formerName }) {
  const note = isNew
    ? t('import.newPlayer')
    : formerName !== undefined && t('import.renamed', { name: nameOf({ name: formerName }) });
  const rows = results
    .slice(0, RESULTS_LISTED)
    .map((result) => h('li', {}, h('span', {}, modeName(result.mode)), resultFigure(result)));
  return h(
    'div',
    {},
    h('h3', {}, h('bdi', {}, nameOf(person)), note && h('small', {}, note)),
    rows.length > 0 && h('ul', { class: 'results' }, rows),
    results.length > RESULTS_LISTED && h('p', {}, t('import.more', { n: results.length - RESULTS_LISTED })),
  );
}

/** @param {import('../exchange/parcel.js').Parcel} parcel @param {AbortSignal} signal */
function parcelPreview(parcel, signal) {
  const { people, removals, belongings } = preview(ledger, parcel);
  const unlisted = people.slice(PEOPLE_LISTED).reduce((count, { results }) => count + results.length, 0);
  const isNews = people.length > 0 || removals > 0 || belongings;
  const add = async () => {
    await accept(parcel);
    askToKeepStorage();
    applySettings();
    toast(t('import.added'));
    if (signal.aborted) return;
    const game = parcel.games.length === 1 && !parcel.belongings && ledger.results.rows.get(resultKey(parcel.games[0]));
    replace(isPart ? 'import' : 'scores', game);
  };
  const [part, total] = parcel.part ?? [1, 1];
  const isPart = part < total;
  return section(
    t(isNews ? 'import.news' : 'import.noNews'),
    total > 1 && h('p', {}, t('share.part', { n: part, total })),
    people.slice(0, PEOPLE_LISTED).map(personPreview),
    unlisted > 0 && h('p', {}, t('import.more', { n: unlisted })),
    removals > 0 && h('p', {}, t('import.removals', { n: removals })),
    belongings && h('p', {}, t('import.belongings')),
    button(t('import.add'), add, { class: 'primary sticky' }),
  );
}

/** @param {(getText: () => string | Promise<string>) => void} examine @param {HTMLElement} outcome @param {AbortSignal} signal */
function sources(examine, outcome, signal) {
  const box = h('textarea', {
    rows: 3,
    autocapitalize: 'off',
    spellcheck: 'false',
    oninput: () => examine(() => box.value),
  });
  const picker = h('input', { type: 'file', accept: '.txt,.json,text/plain', class: 'unseen' });
  picker.addEventListener('change', () => {
    const file = picker.files?.[0];
    if (!file) return;
    examine(async () => {
      if (file.size > MAX_IMPORT_BYTES) throw new Refusal('large');
      const bytes = await file.arrayBuffer().catch(() => Promise.reject(new Refusal('damaged')));
      const text = decodeFile(new Uint8Array(bytes));
      if (!text.trim()) throw new Refusal('nothing');
      return text;
    });
    picker.value = '';
  });

  const video = h('video', { hidden: true });
  let camera = new AbortController();
  signal.addEventListener('abort', () => camera.abort());
  const scanButton = button(t('import.scan'), async () => {
    if (!video.hidden) return camera.abort();
    camera = new AbortController();
    const showCamera = (/** @type {boolean} */ shown) => {
      video.hidden = !shown;
      scanButton.textContent = t(shown ? 'cancel' : 'import.scan');
    };
    showCamera(true);
    const text = await scan(video, camera.signal).catch(() => fill(outcome, problem(t('import.noCamera'))));
    showCamera(false);
    if (text) examine(() => text);
  });
  return section(
    '',
    h('label', {}, t('import.paste'), box),
    row(scanButton, h('label', { class: 'button' }, t('import.file'), picker)),
    video,
  );
}

/** @type {import('../ui/navigation.js').Screen} */
export function showImport({ value, signal }) {
  const outcome = h('div', { class: 'stack' });
  let work = new AbortController();
  signal.addEventListener('abort', () => work.abort());

  /** @param {() => string | Promise<string>} getText */
  async function examine(getText) {
    work.abort();
    work = new AbortController();
    const { signal } = work;
    const bar = h('progress', { value: 0 });
    fill(outcome, h('label', {}, t('import.checking'), bar));
    try {
      const text = await getText();
      if (!text.trim()) return fill(outcome);
      const { parcel, skipped } = readText(text);
      const proven = await prove(parcel, { signal, onProgress: (share) => bar.setAttribute('value', String(share)) });
      if (proven && !signal.aborted)
        fill(
          outcome,
          skipped && problem(`${t('import.someSkipped')} ${t(`refusal.${skipped}`)}`),
          parcelPreview(proven, signal),
        );
    } catch (error) {
      if (!signal.aborted) fill(outcome, problem(`${t(`refusal.${causeOf(error)}`)} ${t('import.unchanged')}`));
    }
  }

  const link = location.href;
  const forInstalledApp = section(
    '',
    h('p', {}, t('import.forApp')),
    button(t('copy'), async () => reportSent(await copyText(link))),
  );
  const inputs = sources(examine, outcome, signal);
  showPage(t('title.import'), value ? [outcome, !isInstalled() && forInstalledApp, inputs] : [inputs, outcome]);
  if (value) examine(() => `#import=${value}`);
}
