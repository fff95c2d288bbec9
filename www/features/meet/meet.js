// The first screen of a meeting. Nothing is opened until one of its buttons is pressed.

import { me } from '../../family/players.js';
import { keepAwake } from '../../platform/device.js';
import { t } from '../../platform/language.js';
import { partOf } from '../../platform/lifetime.js';
import { button, h, row } from '../../ui/dom.js';
import { prepareToCatchBack } from '../../ui/navigation.js';
import { section, showPage } from '../../ui/page.js';
import { livePicture } from '../live-board/picture.js';
import { nameForm } from '../players/name-form.js';
import { introduce } from '../players/namesakes.js';
import { swapCodes } from './codes.js';
import { showRoom } from './room.js';

/** @type {import('../../ui/navigation.js').Screen} */
export function showMeet({ intent, signal }) {
  const choosing = partOf(signal);
  /**
   * @param {boolean} isInviting
   * @param {string} [given]
   */
  function begin(isInviting, given) {
    choosing.abort();
    // A phone that locks itself drops the line.
    keepAwake(true);
    signal.addEventListener('abort', () => keepAwake(false));
    swapCodes({ isInviting, given, onOpen: (peer) => showRoom(peer, signal) }, signal);
  }
  /** @param {boolean} isInviting */
  function choose(isInviting) {
    // The line may open minutes after this, the last tap.
    prepareToCatchBack();
    begin(isInviting, isInviting ? undefined : intent?.text);
  }
  /** @param {string} name */
  function takeName(name) {
    naming.remove();
    introduce(me(), name, () => {});
  }
  // Any site can post a text to the app, so a shared one waits for Join.
  if (intent?.text && !intent.needsTap && me().name) {
    // The tap that pasted the invitation may be the last one too.
    if (navigator.userActivation?.isActive) prepareToCatchBack();
    return begin(false, intent.text);
  }
  const naming = section(
    '',
    nameForm({ label: t('name.ask'), action: t('save'), person: me() }, takeName, choosing.signal),
  );
  showPage(
    t('meet.title'),
    h('div', { class: 'guide' }, livePicture(), h('p', { class: 'boast' }, t('meet.about'))),
    !me().name && naming,
    section(
      '',
      h('p', {}, t('meet.how')),
      row(
        button(t('meet.invite'), () => choose(true), { class: 'primary' }),
        button(t('meet.join'), () => choose(false), { class: 'primary' }),
      ),
    ),
  );
}
