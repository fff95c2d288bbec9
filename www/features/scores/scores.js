import { STRONGEST } from '#facts';
import { today } from '#wasm';
import { strongestBeaten } from '../../family/duels.js';
import { RANKED_MODES } from '../../family/modes.js';
import { listedPeople } from '../../family/players.js';
import { standings, triesOf } from '../../family/ranking.js';
import { number, t } from '../../platform/language.js';
import { watchDate } from '../../platform/midnight.js';
import { storeEvents } from '../../storage/store.js';
import { h, row } from '../../ui/dom.js';
import { faceOf } from '../../ui/faces.js';
import { icon } from '../../ui/icons.js';
import { section, showPage } from '../../ui/page.js';
import { modePicture } from '../../ui/pictures.js';
import { markPlace } from '../../ui/place.js';
import { characterName, modeName, personTag } from '../../ui/wording.js';
import { hiddenSection } from '../players/identity.js';
import { namesakeCard } from '../players/namesakes.js';
import { resultRow, showDetails } from './results-list.js';

/**
 * @param {string} title
 * @param {import('../../family/ranking.js').Contest} contest
 */
function board(title, contest) {
  const rows = standings(contest).map(({ person, best, place }) =>
    resultRow(
      best,
      h('span', { class: 'place' }, place === 1 ? icon('crown', t('scores.leader')) : number(place)),
      h('span', { class: 'who' }, personTag(person), h('small', {}, t('count.tries', { n: triesOf(person, contest) }))),
    ),
  );
  return rows.length > 0 && section([modePicture(contest.mode), title], h('ol', { class: 'results' }, rows));
}

/** Modes that nobody has played, folded away unless that is all of them. */
function unplayed() {
  const modes = RANKED_MODES.filter(({ id }) => !standings({ mode: id }).length);
  const links = modes.map(({ id }) => h('a', { href: `#play=${id}` }, modeName(id)));
  const folded = h(
    'details',
    { open: modes.length === RANKED_MODES.length },
    h('summary', {}, t('scores.unplayed')),
    row(links),
  );
  return modes.length > 0 && folded;
}

function ladder() {
  const climbers = listedPeople().filter((person) => strongestBeaten(person));
  const rows = climbers
    .sort((a, b) => strongestBeaten(b) - strongestBeaten(a))
    .map((person) => {
      const strength = strongestBeaten(person);
      const beaten = h('b', {}, `${characterName(strength)} (${number(strength)}/${number(STRONGEST)})`);
      return h('li', {}, faceOf(strength), h('span', { class: 'who' }, personTag(person)), beaten);
    });
  return (
    rows.length > 0 && section([modePicture('duel'), t('scores.beaten')], h('ol', { class: 'results ladder' }, rows))
  );
}

/** @type {import('../../ui/navigation.js').Screen} */
export function showScores({ intent: arrivedGame, signal }) {
  /** @type {() => void} */
  const render = () =>
    showPage(
      t('title.scores'),
      row(
        h('a', { href: '#share' }, t('share.board')),
        h('a', { href: '#import' }, t('title.import')),
        h('a', { href: '#cup' }, icon('cup'), t('title.cup')),
      ),
      namesakeCard(render),
      RANKED_MODES.flatMap(({ id, daily }) =>
        daily
          ? [board(t('scores.today'), { mode: id, day: today() }), board(t('scores.anyDay'), { mode: id })]
          : [board(modeName(id), { mode: id })],
      ),
      ladder(),
      unplayed(),
      (listedPeople().length > 0 || hiddenSection()) &&
        section(
          t('title.players'),
          row(
            listedPeople().map((person) => h('a', { href: `#player=${person.id}` }, icon('person'), personTag(person))),
          ),
          hiddenSection(),
        ),
    );
  render();
  if (arrivedGame) showDetails(arrivedGame);
  const renderInPlace = () => {
    const restorePlace = markPlace();
    render();
    restorePlace();
  };
  storeEvents.addEventListener('change', renderInPlace, { signal });
  watchDate(renderInPlace, signal);
}
