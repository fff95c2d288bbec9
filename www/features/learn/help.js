import { LISTED_MODES } from '../../family/modes.js';
import { keyNames, readLayout } from '../../game/key-names.js';
import { COMMANDS, hasKeyboard } from '../../game/keys.js';
import { number, t } from '../../platform/language.js';
import { button, h } from '../../ui/dom.js';
import { go } from '../../ui/navigation.js';
import { section, showPage } from '../../ui/page.js';
import { modePicture } from '../../ui/pictures.js';
import { modeName, modeSummary } from '../../ui/wording.js';
import { gestureSteps } from './lesson.js';

/** Lines, then points for a plain clear and for a T-spin. */
const POINTS = [
  [1, 100, 800],
  [2, 300, 1200],
  [3, 500, 1600],
  [4, 800],
];

/** The other ways to play. @type {[name: Key, about: Key][]} */
const WAYS = [
  ['title.journey', 'help.journey'],
  ['home.puzzle', 'help.puzzle'],
  ['mode.duel', 'help.duel'],
];

/** @param {Key[]} keys */
const paragraphs = (...keys) => keys.map((key) => h('p', {}, t(key)));

function pointsTable() {
  const head = h(
    'tr',
    {},
    [t('stat.lines'), t('stat.score'), t('feat.full')].map((words) => h('th', { scope: 'col' }, words)),
  );
  return h(
    'table',
    {},
    head,
    POINTS.map((cells) =>
      h(
        'tr',
        {},
        [0, 1, 2].map((column) => h('td', {}, cells[column] ? number(cells[column]) : '–')),
      ),
    ),
  );
}

/** @type {import('../../ui/navigation.js').Screen} */
export async function showHelp({ signal }) {
  await readLayout();
  if (signal.aborted) return;
  showPage(
    t('title.help'),
    section(
      t('help.touch'),
      paragraphs('lesson.goal'),
      h(
        'ul',
        { class: 'bullets' },
        gestureSteps().map(({ name }) => h('li', {}, t(`lesson.${name}`))),
      ),
      button(t('lesson.start'), () => go('lesson'), { class: 'primary' }),
      paragraphs('help.buttons'),
    ),
    section(
      t('help.modes'),
      LISTED_MODES.map(({ id, steered, wraps }) =>
        h(
          'div',
          { class: 'mode' },
          modePicture(id),
          h(
            'div',
            {},
            h('h3', {}, modeName(id)),
            h('p', {}, modeSummary(id)),
            steered && paragraphs(wraps ? 'snake.howWrapped' : 'snake.how'),
          ),
        ),
      ),
      WAYS.map(([name, about]) => h('div', {}, h('h3', {}, t(name)), paragraphs(about))),
    ),
    section(t('help.scoring'), pointsTable(), paragraphs('help.modern', 'help.spin', 'help.others', 'help.inputs')),
    section(t('title.scores'), paragraphs('share.how', 'help.daily', 'cup.rules', 'cup.rulesPar', 'help.proven')),
    hasKeyboard() &&
      section(
        t('settings.keys'),
        h(
          'ul',
          { class: 'results' },
          COMMANDS.map((command) =>
            h('li', {}, h('span', {}, t(`action.${command}`)), h('kbd', {}, keyNames(command))),
          ),
        ),
        paragraphs('help.restart'),
        h('p', {}, t('help.snakeKeys', { keys: keyNames('hard_drop') })),
      ),
  );
}
