// The page on which a player picks a season and a look.

import { shelfOf } from '../../family/cup.js';
import { me } from '../../family/players.js';
import { changeSettings, settings } from '../../family/settings.js';
import { number, t } from '../../platform/language.js';
import { chooseSeason, hemisphereOf, SEASONS } from '../../platform/season.js';
import { appearance } from '../../ui/appearance.js';
import { h } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { LOOKS, lookName } from '../../ui/looks.js';
import { section, showPage } from '../../ui/page.js';
import { lookPicture, seasonPicture } from './pictures.js';

/**
 * @param {'season' | 'look'} name The setting.
 * @param {string} value
 * @param {Record<string, boolean>} [state]
 */
const radio = (name, value, state) =>
  h('input', { type: 'radio', name, value, onchange: () => changeSettings({ [name]: value }), ...state });

/**
 * @param {string} title
 * @param {HTMLElement[]} choices
 */
const gallery = (title, choices) => h('div', { class: 'gallery', role: 'radiogroup', 'aria-label': title }, choices);

/** @param {AbortSignal} signal */
function seasonSection(signal) {
  const radios = SEASONS.map((season) => radio('season', season));
  const choices = SEASONS.map((season, index) =>
    h('label', {}, radios[index], seasonPicture(season), h('b', {}, t(`season.${season}`))),
  );
  const byDate = h('input', {
    type: 'checkbox',
    onchange: () => changeSettings({ season: byDate.checked ? 'auto' : chooseSeason(settings().season) }),
  });
  const hemisphere = h(
    'select',
    { onchange: () => changeSettings({ season: hemisphere.value }) },
    h('option', { value: 'north' }, t('looks.north')),
    h('option', { value: 'south' }, t('looks.south')),
  );
  const hemisphereRow = h('label', { class: 'setting' }, t('looks.hemisphere'), hemisphere);

  function showChoice() {
    const { season } = settings();
    const shown = chooseSeason(season);
    for (const input of radios) input.checked = input.value === shown;
    byDate.checked = season !== shown;
    hemisphereRow.hidden = !byDate.checked;
    hemisphere.value = season === 'auto' ? hemisphereOf() : season;
  }
  showChoice();
  appearance.addEventListener('change', showChoice, { signal });
  return section(
    t('looks.season'),
    gallery(t('looks.season'), choices),
    h('label', { class: 'setting' }, t('looks.byDate'), byDate),
    hemisphereRow,
  );
}

/** @param {import('#wasm').Badge} badge */
function wayToEarn({ feat, done, needed }) {
  const progress = h(
    'span',
    { class: 'look-progress' },
    h('progress', { value: done, max: needed, 'aria-hidden': 'true' }),
    h('small', {}, `${number(done)}/${number(needed)}`),
  );
  return [icon('locked', t('shelf.unearned')), h('small', {}, t(`earn.${feat}`, { n: needed })), progress];
}

function lookSection() {
  const { badges } = shelfOf(me());
  const choices = LOOKS.map(({ id, feat }) => {
    const checked = id === settings().look;
    const lacking = !checked && badges.find((badge) => badge.feat === feat && badge.done < badge.needed);
    const input = radio('look', id, { checked, disabled: Boolean(lacking) });
    return h('label', {}, input, lookPicture(id), h('b', {}, lookName(id)), lacking && wayToEarn(lacking));
  });
  return section(t('looks.looks'), gallery(t('looks.looks'), choices));
}

/** Says so if a setting for poor sight takes the place of what is chosen here. */
function overrideNote() {
  const { large, colourBlind } = settings();
  if (!large && !colourBlind) return undefined;
  return h('p', {}, t('looks.hidden', { setting: t(large ? 'setting.large' : 'setting.colourBlind') }));
}

/** @type {import('../../ui/navigation.js').Screen} */
export function showLooks({ signal }) {
  showPage(t('title.looks'), overrideNote(), seasonSection(signal), lookSection());
}
