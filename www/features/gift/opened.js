// An unwrapped gift: its note, and then one step at a time from there to playing.

import { messageLink } from '../../exchange/sending.js';
import { myGifts } from '../../family/gifts.js';
import { ledger } from '../../family/ledger.js';
import { membership } from '../../family/membership.js';
import { rename } from '../../family/people.js';
import { addPlayer, listedPeople, me, winningsOf } from '../../family/players.js';
import { resultKey } from '../../family/results.js';
import { settings } from '../../family/settings.js';
import { gameToShow } from '../../family/shown-games.js';
import { celebrate } from '../../game/scenery/confetti.js';
import { profilesOnBoard } from '../../live/switch.js';
import { installHint, isInstalled } from '../../platform/device.js';
import { canInstall, install } from '../../platform/install.js';
import { list, t } from '../../platform/language.js';
import { appAddress } from '../../platform/sharing.js';
import { openDialog } from '../../ui/dialog.js';
import { button, byId, fill, h, row } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { go, goHome } from '../../ui/navigation.js';
import { section, showPage } from '../../ui/page.js';
import { modePicture } from '../../ui/pictures.js';
import { labelOf, modeNameOf, playerOfGame, resultText } from '../../ui/wording.js';
import { invitationCard, invitationTitle, isOpen } from '../live-board/invitation.js';
import { liveLink } from '../live-board/status.js';
import { nameForm } from '../players/name-form.js';
import { namesakeCard } from '../players/namesakes.js';
import { duelButton } from '../scores/results-list.js';
import { toggle } from '../settings/controls.js';
import { isInSafari, withAnswers } from '../share/carrying.js';
import { installGuide } from '../share/install-guide.js';
import { noteCard } from './art.js';

/** @typedef {import('../../family/shown-games.js').ShownGame} ShownGame */

const NAMES_LISTED = 12;

/** The steps that were answered with Not now, by the gift's id. A reload offers them again. @type {Map<number, Set<'join' | 'install'>>} */
const putOffByGift = new Map();

/**
 * An installed iOS app shares nothing with Safari. What is copied is the gift with all that has been played since.
 * @param {import('../../family/gifts.js').Gift} gift
 * @param {ShownGame} [game]
 */
function textToCarry(gift, game) {
  const contents = { gift: { ...gift, recipient: me().id }, games: game ? [game] : [], onBoard: profilesOnBoard() };
  return withAnswers([messageLink(ledger, contents, { address: appAddress(), isLimited: false }).link]);
}

function installOrExplain() {
  if (canInstall()) return install();
  const dialog = openDialog(
    t('gift.install'),
    h('p', {}, t(installHint() ?? 'gift.installByMenu')),
    button(t('close'), () => dialog.close()),
  );
}

function introduction() {
  const family = listedPeople()
    .flatMap((person) => (person === me() ? [] : labelOf(person)))
    .slice(0, NAMES_LISTED);
  return h(
    'div',
    { class: 'gift-intro' },
    modePicture('marathon'),
    h('p', {}, h('b', {}, t('gift.what')), family.length > 0 && ` ${t('gift.family', { names: list(family) })}`),
  );
}

/** @param {ShownGame | undefined} game */
function firstSteps(game) {
  const { lessonOffered } = settings();
  const learn = button(t('gift.learn'), () => go('lesson', { fromGift: true }), { class: !lessonOffered && 'primary' });
  const route = game ? `play=${game.result.mode}&rival=${resultKey(game.result)}` : 'play=marathon';
  const play = button(t(game ? 'game.beat' : 'home.play'), () => go(route), { class: lessonOffered && 'primary' });
  const words = game && { name: playerOfGame(game), mode: modeNameOf(game.result), score: resultText(game.result) };
  const challenge = [words && h('p', {}, t('news.game', words)), row(play, game && duelButton(game))];
  return lessonOffered ? section('', challenge, learn) : section('', learn, challenge);
}

/**
 * For a relative who has unwrapped someone else's gift from the family chat.
 * @param {AbortSignal} signal
 */
function correctName(signal) {
  /** @param {string} name */
  function onName(name) {
    // Whoever they were taken for keeps their own name and scores. Home asks about any namesake.
    if (winningsOf(me()) || me().profiles.length > 1) addPlayer(name);
    else rename(me(), name);
    if (!signal.aborted) goHome();
  }
  const form = nameForm({ label: t('name.ask'), action: t('save') }, onName, signal);
  const dialog = openDialog(
    t('player.who'),
    form,
    button(t('cancel'), () => dialog.close(), { 'data-cancels': true }),
  );
}

/** @type {import('../../ui/navigation.js').Screen} */
export async function showGift({ intent, signal }) {
  const [latest, ...earlier] = myGifts();
  if (!latest) return goHome();
  const { gift, invitation } = latest;
  const game = latest.game ? await gameToShow(latest.game) : undefined;
  if (signal.aborted) return;
  const isJustOpened = Boolean(intent?.justOpened);
  const putOff = putOffByGift.get(gift.id) ?? new Set();
  putOffByGift.set(gift.id, putOff);
  const [step, menu] = [h('div', { class: 'stack', tabindex: -1 }), h('div', { class: 'card menu' })];

  /** @param {'join' | 'install'} name */
  function skip(name) {
    putOff.add(name);
    moveOn();
  }
  const guide = () =>
    installGuide(
      () => textToCarry(gift, game),
      () => skip('install'),
    );
  /** @param {import('#wasm').Invitation} to */
  function joinCard(to) {
    const card = invitationCard(to, { isMain: true, onJoin: moveOn });
    card.append(button(t('notNow'), () => skip('join'), { class: 'quiet' }));
    return card;
  }
  /** @param {import('#wasm').Invitation} to */
  const isJoinDue = (to) => isOpen(to) && !putOff.has('join') && (isJustOpened || !membership());
  const joinStep = () => (invitation && isJoinDue(invitation) ? joinCard(invitation) : undefined);
  /** @param {HTMLElement} [question] */
  function boardRow(question) {
    if (!invitation || isJoinDue(invitation)) return undefined;
    // It shows how joining has gone, since the invitation may have been replaced after the gift was made.
    if (!membership() || !isOpen(invitation)) return liveLink(signal);
    const words = h('span', { class: 'sentence' }, invitationTitle(invitation));
    return !question && button([icon('live'), words], () => turnTo(joinCard(invitation)));
  }
  /** An iPhone is best installed before the first game, since the installed app starts empty. */
  const installStep = () =>
    isInSafari() && !putOff.has('install') && !settings().installDeclined ? guide() : undefined;

  /** @param {HTMLElement} [question] Without one, it is time to play. */
  function show(question) {
    fill(step, question ?? firstSteps(game));
    const large = toggle('large');
    large.prepend(icon('display'));
    const offerInstall = () => (isInSafari() ? turnTo(guide()) : installOrExplain());
    fill(
      menu,
      large,
      boardRow(question),
      !question && !isInstalled() && button([icon('addToHome'), t('gift.install')], offerInstall),
    );
  }
  const nextQuestion = () => joinStep() ?? namesakeCard(moveOn) ?? installStep();
  /** @param {HTMLElement} [question] */
  function turnTo(question) {
    show(question);
    step.focus();
  }
  function moveOn() {
    turnTo(nextQuestion());
  }

  show(intent?.toInstall ? guide() : nextQuestion());
  const notMe =
    isJustOpened &&
    me().name &&
    button(t('gift.notMe', { name: me().name }), () => correctName(signal), { class: 'quiet' });
  showPage(
    t('title.gift'),
    noteCard(gift),
    introduction(),
    step,
    menu,
    earlier.map((opened) => noteCard(opened.gift)),
    row(notMe, button(t('title.home'), goHome, { class: 'quiet' })),
  );
  if (intent?.toInstall) step.scrollIntoView({ block: 'center' });
  if (isJustOpened) celebrate(byId('page'));
}
