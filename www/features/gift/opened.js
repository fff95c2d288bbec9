// An unwrapped gift: its note, and the steps from there to playing.

import { messageLink } from '../../exchange/sending.js';
import { myGifts } from '../../family/gifts.js';
import { ledger } from '../../family/ledger.js';
import { rename } from '../../family/people.js';
import { addPlayer, listedPeople, me, winningsOf } from '../../family/players.js';
import { resultKey } from '../../family/results.js';
import { settings } from '../../family/settings.js';
import { gameToShow } from '../../family/shown-games.js';
import { celebrate } from '../../game/scenery/confetti.js';
import { installHint, isInstalled, isIos } from '../../platform/device.js';
import { canInstall, install, installEvents } from '../../platform/install.js';
import { list, t } from '../../platform/language.js';
import { appAddress } from '../../platform/sharing.js';
import { openDialog } from '../../ui/dialog.js';
import { button, byId, fill, h } from '../../ui/dom.js';
import { go, goHome, reopen } from '../../ui/navigation.js';
import { section, showPage } from '../../ui/page.js';
import { labelOf, modeNameOf, playerOfGame, resultText } from '../../ui/wording.js';
import { giftInvitation } from '../live-board/invitation.js';
import { nameForm } from '../players/name-form.js';
import { namesakeCard } from '../players/namesakes.js';
import { duelButton } from '../scores/results-list.js';
import { copyAcross } from '../share/carrying.js';
import { noteCard } from './art.js';

/** @typedef {import('../../family/shown-games.js').ShownGame} ShownGame */

const NAMES_LISTED = 12;

/**
 * An installed iOS app shares nothing with Safari. What is copied is the gift with all that has been played since.
 * @param {import('../../family/gifts.js').Gift} gift
 * @param {ShownGame} [game]
 */
function carryAcross(gift, game) {
  const copy = () => {
    const contents = { gift: { ...gift, recipient: me().id }, games: game ? [game] : [] };
    copyAcross(messageLink(ledger, contents, { address: appAddress(), isLimited: false }).link);
  };
  const steps = [t('gift.carryCopy'), t('gift.carryInstall'), t('gift.carryPaste')].map((step) => h('li', {}, step));
  return [h('ol', { class: 'steps' }, steps), button(t('copy'), copy)];
}

/** @type {(...what: Parameters<typeof carryAcross>) => import('../../ui/page.js').Content} */
function installHelp(gift, game) {
  if (isIos) return carryAcross(gift, game);
  if (canInstall()) return [h('p', {}, t('install.why')), button(t('install.now'), install)];
  return [h('p', {}, t(installHint() ?? 'gift.installByMenu'))];
}

/** @param {ShownGame | undefined} game */
function firstSteps(game) {
  const { lessonOffered } = settings();
  const learn = button(t('gift.learn'), () => go('lesson', { fromGift: true }), { class: !lessonOffered && 'primary' });
  const route = game ? `play=${game.result.mode}&rival=${resultKey(game.result)}` : 'play=marathon';
  const play = button(t(game ? 'game.beat' : 'home.play'), () => go(route), { class: lessonOffered && 'primary' });
  const words = game && { name: playerOfGame(game), mode: modeNameOf(game.result), score: resultText(game.result) };
  return [learn, words && h('p', {}, t('news.game', words)), play, game && duelButton(game)];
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
  const { gift } = latest;
  const game = latest.game ? await gameToShow(latest.game) : undefined;
  if (signal.aborted) return;
  const family = listedPeople()
    .flatMap((person) => (person === me() ? [] : labelOf(person)))
    .slice(0, NAMES_LISTED);
  const help = h('div', { class: 'stack' }, ...installHelp(gift, game));
  installEvents.addEventListener('change', () => fill(help, ...installHelp(gift, game)), { signal });
  showPage(
    t('title.gift'),
    noteCard(gift),
    giftInvitation(latest.invitation, Boolean(intent?.justOpened), signal),
    namesakeCard(reopen),
    section(
      '',
      h('p', {}, t('gift.what'), family.length > 0 && ` ${t('gift.family', { names: list(family) })}`),
      firstSteps(game),
    ),
    !isInstalled() && section(t('gift.install'), help),
    earlier.map((opened) => noteCard(opened.gift)),
    intent?.justOpened &&
      me().name &&
      button(t('gift.notMe', { name: me().name }), () => correctName(signal), { class: 'quiet' }),
    button(t('title.home'), goHome),
  );
  if (intent?.toInstall) help.scrollIntoView({ block: 'center' });
  if (intent?.justOpened) celebrate(byId('page'));
}
