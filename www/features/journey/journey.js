// The journey's map and levels.

import { LEVELS } from '#levels';
import { me } from '../../family/players.js';
import { awardStars } from '../../family/stars.js';
import { t } from '../../platform/language.js';
import { h } from '../../ui/dom.js';
import { back, relabel, replace } from '../../ui/navigation.js';
import { toast } from '../../ui/notices.js';
import { showChallenge } from '../puzzle/challenge.js';
import { showMap } from './map.js';
import { progressOf, slotOf } from './progress.js';

/** The map's place in the history, if it has been shown. */
let mapDepth = Number.NaN;
/** What the map is to show on return, instead of the place where it was left. @type {import('./map.js').Sight} */
let sight;

const toMap = () => (history.state.depth === mapDepth + 1 ? back() : replace('journey'));

/**
 * @param {number} index
 * @param {import('../../ui/navigation.js').Visit} visit
 */
function showLevel(index, visit) {
  const [level, following] = LEVELS.slice(index);
  const leave = { label: t('journey.map'), go: toMap };
  const isLast = () => !following || sight === 'finale';
  return showChallenge(
    {
      start: level.start,
      tip: level.tip,
      slot: slotOf(level),
      title: t('journey.level', { n: index + 1 }),
      leave,
      onWin({ stars = 0 }) {
        const { isComplete } = progressOf(me());
        awardStars(level.id, stars);
        if (!isComplete && progressOf(me()).isComplete) sight = 'finale';
      },
      winContent: () => sight === 'finale' && h('strong', {}, t('journey.complete')),
      next: {
        label: t('journey.next'),
        go() {
          if (isLast()) return toMap();
          sight = 'next';
          replace(`journey=${following.id}`);
        },
      },
    },
    visit,
  );
}

/** @type {import('../../ui/navigation.js').Screen} */
export function showJourney(visit) {
  const index = LEVELS.findIndex(({ id }) => id === Number(visit.value));
  if (index >= 0) return showLevel(index, visit);
  if (visit.value) toast(t('journey.unknown'));
  relabel('journey');
  mapDepth = history.state.depth;
  showMap(sight ?? (visit.returning ? undefined : 'next'), visit.signal);
  sight = undefined;
}
