import { LISTED_MODES } from '../../family/modes.js';
import { keyNames, readLayout } from '../../game/key-names.js';
import { COMMANDS, hasKeyboard } from '../../game/keys.js';
import { number, t } from '../../platform/language.js';
import { button, h } from '../../ui/dom.js';
import { go } from '../../ui/navigation.js';
import { columns, emblem, section, showPage } from '../../ui/page.js';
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

/** The other ways to play. @type {[picture: string, name: Key, about: Key][]} */
const WAYS = [
  ['journey', 'title.journey', 'help.journey'],
  ['puzzle', 'home.puzzle', 'help.puzzle'],
  ['duel', 'mode.duel', 'help.duel'],
];

/** Each gesture's icon and tint. @type {Record<string, [string, string]>} */
const GESTURES = {
  drag: ['sideways', 'I'],
  tap: ['rotate_cw', 'T'],
  pull: ['soft_drop', 'S'],
  flick: ['hard_drop', 'L'],
  lift: ['hold', 'O'],
};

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

function touchSection() {
  const gestures = gestureSteps().map(({ name }) =>
    h('li', {}, emblem(...GESTURES[name]), h('span', {}, t(`lesson.${name}`))),
  );
  return section(
    t('help.touch'),
    paragraphs('lesson.goal'),
    h('ul', { class: 'gestures' }, gestures),
    button(t('lesson.start'), () => go('lesson'), { class: 'primary' }),
    h('small', {}, t('help.buttons')),
  );
}

/**
 * @param {string} picture
 * @param {string} name
 * @param {import('../../ui/page.js').Content} about
 */
const modeEntry = (picture, name, ...about) =>
  h('div', { class: 'mode' }, modePicture(picture), h('div', {}, h('h3', {}, name), ...about));

function modesSection() {
  const modes = LISTED_MODES.map(({ id, steered, wraps }) => {
    const steering = steered && paragraphs(wraps ? 'snake.howWrapped' : 'snake.how');
    return modeEntry(id, modeName(id), h('p', {}, modeSummary(id)), steering);
  });
  const ways = WAYS.map(([picture, name, about]) => modeEntry(picture, t(name), paragraphs(about)));
  return section([emblem('games', 'T'), t('help.modes')], modes, ways);
}

function keysSection() {
  const keys = COMMANDS.map((command) =>
    h('li', {}, h('span', {}, t(`action.${command}`)), h('kbd', {}, keyNames(command))),
  );
  return section(
    [emblem('keys', 'I'), t('settings.keys')],
    h('ul', { class: 'results' }, keys),
    paragraphs('help.restart'),
    h('p', {}, t('help.snakeKeys', { keys: keyNames('hard_drop') })),
  );
}

/** @type {import('../../ui/navigation.js').Screen} */
export async function showHelp({ signal }) {
  await readLayout();
  if (signal.aborted) return;
  const scoring = section(
    [emblem('snowflake', 'L'), t('help.scoring')],
    pointsTable(),
    paragraphs('help.modern', 'help.spin', 'help.others', 'help.inputs'),
  );
  const scores = section(
    [emblem('cup', 'O'), t('title.scores')],
    paragraphs('share.how', 'help.daily', 'cup.rules', 'cup.rulesPar', 'help.proven'),
  );
  showPage(
    t('title.help'),
    columns([touchSection(), modesSection()], [scoring, scores, hasKeyboard() && keysSection()]),
  );
}
