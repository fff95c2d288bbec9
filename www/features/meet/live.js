// A duel against the other phone. The meeting starts, pauses and decides it; this shows what it says.

import { afterGame } from '#wasm';
import { countDuel } from '../../family/duels.js';
import { me } from '../../family/players.js';
import { showOpening } from '../../game/opening.js';
import { pauseSheet, Run } from '../../game/run.js';
import { guardSheet, hideSheet, markEnding, showSheet } from '../../game/sheet.js';
import { keepAwake } from '../../platform/device.js';
import { t } from '../../platform/language.js';
import { closeDialogs } from '../../ui/dialog.js';
import { button, byId, h } from '../../ui/dom.js';
import { labelOf } from '../../ui/wording.js';
import { showFarSide, statsAgainst } from '../duel/far-side.js';
import { withHeadStart } from '../duel/terms.js';
import { verdictSheet } from '../duel/verdict.js';

/**
 * Counts a duel on which both phones agree, and shows how it ended.
 * @param {Run} run
 * @param {{verdict: Verdict, isOfThree: boolean, headStarts: number[]}} duel
 * @param {import('./room.js').Room} room
 */
function conclude(run, { verdict, isOfThree, headStarts }, room) {
  const { name, foe, wins } = room;
  const end = run.game.snapshot();
  countDuel({ foe, id: end.seed, verdict, headStart: headStarts[0] - headStarts[1] });
  const match = afterGame({ wins, isOfThree }, verdict);
  room.wins = match.next.wins;
  const sheet = verdictSheet({
    verdict,
    headStarts,
    names: [labelOf(me()), name],
    other: room.person,
    foe,
    sent: [end.sent ?? 0, end.opponent?.sent ?? 0],
    match,
    again: () => run.proceed(),
    goBack: () => room.show(),
    offers: [
      room.waiting,
      room.takeBack,
      room.board.hasNews && button(t('meet.toAdd'), () => room.show(), { class: 'answer' }),
    ],
  });
  showSheet(sheet);
  markEnding(sheet);
}

/**
 * @param {import('#wasm').Game} game
 * @param {MeetingStatus} start
 * @param {import('./room.js').Room} room
 * @param {AbortSignal} signal
 */
export function playLive(game, start, room, signal) {
  const { name, chosen, wins } = room;
  // Either player can ask for a best of three, which is then played to its end.
  const isOfThree = chosen.isOfThree || start.isOfThree || wins.some(Boolean);
  const headStarts = [chosen.headStart, start.headStart];
  let shown = 'none';
  let isOpen = true;

  /**
   * It has no sheets of its own: they wait for the meeting's next status, which says why the game stands still.
   * @type {import('../../game/activity.js').Activity}
   */
  const activity = {
    hud: () => ({
      stats: statsAgainst(
        { name: withHeadStart(name, start.headStart) },
        { isOfThree, wins, headStart: headStarts[0] },
      ),
    }),
    furnish: ({ view, signal }) => [
      showOpening(view),
      showFarSide(view, { name, person: room.person, strength: 0 }, signal),
    ],
    resume: () => room.line.step((meeting) => meeting.resume()),
    proceed() {
      if (!isOpen) room.show();
      else if (shown === 'verdict') room.getReady();
    },
  };
  const run = new Run(activity, { games: [game] }, signal);

  const leave = () => button(t('meet.leave'), () => room.leave());
  /** @param {string} words */
  const wait = (words) => showSheet({ title: t('pause.title'), content: [h('p', {}, words), leave()] });
  /** @type {Record<string, (status: MeetingStatus) => void>} */
  const sheets = {
    none: hideSheet,
    own: () => showSheet(pauseSheet(run, h('p', {}, t('meet.bothPaused')), leave())),
    other: () => wait(t('meet.waiting', { name })),
    silence: () => wait(t('meet.silent')),
    verdict: ({ verdict = 'draw' }) => conclude(run, { verdict, isOfThree, headStarts }, room),
    ended() {
      run.stop();
      const back = button(t('back'), () => room.show());
      showSheet({ title: t('meet.ended'), content: [room.waiting, h('p', {}, t('meet.uncounted')), back] });
    },
  };

  /** @param {MeetingStatus} status */
  function sheetFor({ verdict, hold }) {
    if (verdict) return 'verdict';
    if (!isOpen) return 'ended';
    return !hold || (hold === 'own' && run.phase === 'over') ? 'none' : hold;
  }

  /** @param {MeetingStatus} status */
  function follow(status) {
    isOpen = status.line === 'open';
    if (shown === 'verdict') {
      const rematch = byId('sheet').querySelector('.primary');
      rematch?.toggleAttribute('disabled', status.isReady || !isOpen);
      return;
    }
    run.change();
    const sheet = sheetFor(status);
    if (sheet === shown) return;
    // A sheet that this player did not ask for comes up under a busy thumb.
    const isSudden = shown === 'none' && sheet !== 'own' && sheet !== 'verdict';
    shown = sheet;
    closeDialogs();
    sheets[sheet](status);
    if (isSudden) guardSheet();
    keepAwake(isOpen);
  }

  function goBack() {
    if (shown === 'verdict' || !isOpen) room.show();
    else if (shown === 'none') run.pause();
    else room.leave();
  }
  return { follow, goBack };
}
