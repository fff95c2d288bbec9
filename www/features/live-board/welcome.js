// What follows Join: on an iPhone the way to the installed app, then a name, and then a game.

import { ledger } from '../../family/ledger.js';
import { isLiveOn, membership } from '../../family/membership.js';
import { me } from '../../family/players.js';
import { settings } from '../../family/settings.js';
import { liveEvents } from '../../live/switch.js';
import { t } from '../../platform/language.js';
import { appAddress } from '../../platform/sharing.js';
import { storeEvents } from '../../storage/store.js';
import { avatar } from '../../ui/avatars.js';
import { button, fill, h } from '../../ui/dom.js';
import { go, goHome, replace } from '../../ui/navigation.js';
import { section, showPage } from '../../ui/page.js';
import { labelOf } from '../../ui/wording.js';
import { isInSafari, ownBoard, withAnswers } from '../share/carrying.js';
import { installGuide } from '../share/install-guide.js';
import { livePicture } from './picture.js';
import { others, whoCard } from './who.js';

const FACES_SHOWN = 8;

/** The invitation, and whatever has been played in Safari. */
const textToCarry = () =>
  withAnswers([ledger.core.invitationLink(appAddress()) ?? '', ...ownBoard(membership()?.secret ?? [])]);

const playCard = () =>
  section(
    '',
    button(t('home.play'), () => go('play=marathon'), { class: 'primary' }),
    !settings().lessonOffered && button(t('gift.learn'), () => go('lesson')),
  );

/** Once declined, the guide comes again only when it is asked for. */
let wasGuideDeclined = false;

/** @type {import('../../ui/navigation.js').Screen} */
export function showWelcome({ intent, signal }) {
  if (!isLiveOn()) return replace('live');
  const [art, faces] = [livePicture(), h('ul', { class: 'welcome-faces' })];
  const step = h('div', { class: 'stack', tabindex: -1 });
  /** @type {ReturnType<typeof whoCard> | undefined} */
  let who;

  function askNameThenPlay() {
    who = me().name ? undefined : whoCard(moveOn, signal);
    who?.element.querySelector('form > button:last-child')?.classList.add('primary');
    fill(step, who?.element ?? playCard());
  }
  function moveOn() {
    askNameThenPlay();
    step.focus();
  }
  function declineGuide() {
    wasGuideDeclined = true;
    moveOn();
  }
  function refresh() {
    // The invitation may turn out to have been replaced.
    if (!isLiveOn()) return replace('live');
    const shown = others().slice(0, FACES_SHOWN);
    fill(
      faces,
      shown.map((person) => h('li', {}, avatar(person), h('bdi', {}, labelOf(person)))),
    );
    faces.hidden = !shown.length;
    who?.refresh();
  }

  const isGuided = isInSafari() && (intent?.toInstall || !(wasGuideDeclined || settings().installDeclined));
  if (isGuided) fill(step, installGuide(textToCarry, declineGuide));
  else askNameThenPlay();
  showPage(
    t('title.welcome'),
    h('div', { class: 'guide' }, !isGuided && art, h('p', { class: 'boast' }, t('invitation.joined')), faces),
    step,
    button(t('title.home'), goHome, { class: 'quiet' }),
  );
  refresh();
  liveEvents.addEventListener('change', refresh, { signal });
  for (const type of ['saved', 'change']) storeEvents.addEventListener(type, refresh, { signal });
}
