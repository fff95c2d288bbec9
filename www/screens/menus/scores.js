import { today } from '#wasm';
import { RANKED_MODES } from '../../family/modes.js';
import { listedPeople } from '../../family/players.js';
import { standings } from '../../family/ranking.js';
import { number, t } from '../../platform/language.js';
import { watchDate } from '../../platform/midnight.js';
import { storeEvents } from '../../storage/store.js';
import { h, row } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { section, showPage } from '../../ui/page.js';
import { modePicture } from '../../ui/pictures.js';
import { markPlace } from '../../ui/place.js';
import { modeName, personTag } from '../../ui/wording.js';
import { removedSection } from './identity.js';
import { resultRow, showDetails } from './results-list.js';

/** @param {string} title @param {import('../../family/ranking.js').Contest} contest @param {boolean} [evenIfEmpty] */
function board(title, contest, evenIfEmpty) {
  const rows = standings(listedPeople(), contest).map(({ person, best, place }) =>
    resultRow(
      best,
      h('span', { class: 'place' }, place === 1 ? icon('crown', t('scores.leader')) : number(place)),
      personTag(person),
    ),
  );
  const invitation = h('a', { href: `#play=${contest.mode}` }, t('scores.beFirst'));
  return (
    (rows.length > 0 || evenIfEmpty) &&
    section([modePicture(contest.mode), title], rows.length ? h('ol', { class: 'results' }, rows) : invitation)
  );
}

/** @type {import('../../ui/navigation.js').Screen} */
export function showScores({ intent: arrivedGame, signal }) {
  const render = () =>
    showPage(
      t('title.scores'),
      row(h('a', { href: '#share' }, t('share.board')), h('a', { href: '#import' }, t('title.import'))),
      RANKED_MODES.flatMap(({ id, daily }) =>
        daily
          ? [board(t('scores.today'), { mode: id, day: today() }, true), board(t('scores.anyDay'), { mode: id })]
          : [board(modeName(id), { mode: id }, true)],
      ),
      (listedPeople().length > 0 || removedSection()) &&
        section(
          t('title.players'),
          row(
            listedPeople().map((person) => h('a', { href: `#player=${person.id}` }, icon('person'), personTag(person))),
          ),
          removedSection(),
        ),
    );
  render();
  if (arrivedGame && !arrivedGame.removed) showDetails(arrivedGame);
  const renderInPlace = () => {
    const restorePlace = markPlace();
    render();
    restorePlace();
  };
  storeEvents.addEventListener('change', renderInPlace, { signal });
  watchDate(renderInPlace, signal);
}
