// The tab Family: the cup, the news, the people, and the ways to bring more of them in.

import { myGifts } from '../../family/gifts.js';
import { listedPeople, me } from '../../family/players.js';
import { t } from '../../platform/language.js';
import { watchDate } from '../../platform/midnight.js';
import { storeEvents } from '../../storage/store.js';
import { avatar } from '../../ui/avatars.js';
import { betweenTaps } from '../../ui/between-taps.js';
import { fill, h } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { menuLink, section } from '../../ui/page.js';
import { markPlace } from '../../ui/place.js';
import { showTab } from '../../ui/tabs.js';
import { labelOf } from '../../ui/wording.js';
import { snowmanStrip } from '../cup/snowman.js';
import { liveLink } from '../live-board/status.js';
import { namesakeCard } from '../players/namesakes.js';
import { allStories } from '../today/news.js';
import { cupTable, tableLink } from '../today/standings.js';

const CUP_ROWS = 5;
const STORIES_SHOWN = 3;

function people() {
  const everyone = listedPeople().sort((a, b) => Number(b === me()) - Number(a === me()));
  const links = everyone.map((person) =>
    h('a', { href: `#player=${person.id}` }, avatar(person), h('bdi', {}, labelOf(person))),
  );
  const invite = h(
    'a',
    { href: '#give', class: 'invite' },
    h('span', { class: 'avatar' }, icon('gift')),
    t('title.give'),
  );
  return h(
    'ul',
    { class: 'people' },
    [...links, invite].map((link) => h('li', {}, link)),
  );
}

/** @param {() => void} onUndo */
function news(onUndo) {
  const shown = allStories(onUndo);
  const more = shown.splice(STORIES_SHOWN);
  const folded =
    more.length > 0 && h('details', {}, h('summary', {}, t('player.more')), h('div', { class: 'stack' }, more));
  return shown.length > 0 && section(t('title.news'), shown, folded);
}

/** @type {import('../../ui/navigation.js').Screen} */
export function showFamily({ signal }) {
  const [faces, contest] = [h('div', { class: 'stack' }), h('div', { class: 'stack' })];
  const cupLink = menuLink('cup', 'cup', t('title.cup'));
  function render() {
    const restorePlace = markPlace();
    const cup = cupTable() ?? { title: t('title.cup'), route: 'cup', rows: [] };
    fill(faces, section(t('title.players'), people()));
    fill(contest, namesakeCard(render), tableLink(cup, CUP_ROWS, snowmanStrip()), news(render));
    // The table leads there itself, unless it is last week's.
    cupLink.hidden = cup.route === 'cup';
    restorePlace();
  }
  render();
  const ways = h(
    'div',
    { class: 'stack' },
    h('div', { class: 'card menu' }, cupLink, menuLink('scores', 'crown', t('title.scores')), liveLink(signal)),
    faces,
    h(
      'div',
      { class: 'card menu' },
      menuLink('share', 'share', t('share.board')),
      menuLink('import', 'paste', t('title.import')),
      menuLink('meet', 'phones', t('title.meet')),
      myGifts().length > 0 && menuLink('gift', 'gift', t('title.gift')),
    ),
  );
  showTab('family', h('div', { class: 'columns' }, contest, ways));
  const refresh = betweenTaps(render, signal);
  storeEvents.addEventListener('change', refresh, { signal });
  watchDate(refresh, signal);
}
