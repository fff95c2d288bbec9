// A duel against the other phone. The meeting starts, pauses and decides it; this shows what it says.

import { playSound } from '../../audio/speaker.js';
import { countDuel } from '../../family/duels.js';
import { me } from '../../family/players.js';
import { happened } from '../../game/game-loop.js';
import { showOpening } from '../../game/opening.js';
import { PlayScreen } from '../../game/play-screen.js';
import { guardSheet, hideSheet, showSheet } from '../../game/sheet.js';
import { keepAwake } from '../../platform/device.js';
import { t } from '../../platform/language.js';
import { closeDialogs } from '../../ui/dialog.js';
import { button, byId, h } from '../../ui/dom.js';
import { labelOf } from '../../ui/wording.js';
import { showFarSide, statsAgainst } from '../duel/far-side.js';
import { afterGame } from '../duel/terms.js';
import { showVerdict } from '../duel/verdict.js';

const DRAW = 2;

/**
 * @param {string} name
 * @param {number} n
 */
const withHeadStart = (name, n) => (n ? t('duel.edgeFor', { name, n }) : name);

/**
 * Counts a duel on which both phones agree, and shows how it ended.
 * @param {Snapshot} end
 * @param {{verdict: number, isOfThree: boolean, headStarts: number[]}} duel
 * @param {import('./room.js').Room} room
 * @param {() => void} again
 */
function conclude({ sent = 0, opponent }, { verdict, isOfThree, headStarts }, room, again) {
  const { name, sides, wins } = room;
  const winner = verdict === DRAW ? undefined : verdict;
  if (winner !== undefined) countDuel(sides, winner, headStarts[0] - headStarts[1]);
  const match = afterGame({ wins, isOfThree }, winner);
  room.wins = match.next.wins;
  showVerdict({
    title: [t('duel.youWin'), t('duel.wins', { name }), t('duel.draw')][verdict],
    isJoyful: verdict === 0,
    names: [labelOf(me()), name].map((each, side) => withHeadStart(each, headStarts[side])),
    sides,
    sent: [sent, opponent?.sent ?? 0],
    match,
    again,
    goBack: () => room.show(),
    offers: [room.waiting, room.board.hasNews && button(t('meet.toAdd'), () => room.show(), { class: 'answer' })],
  });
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
  const headStarts = [chosen.edge, start.headStart];
  let [shown, isOpen] = ['', true];
  function again() {
    if (!isOpen) room.show();
    else if (shown === 'verdict') room.getReady();
  }
  const follow = showFarSide(game, { name, strength: 0 }, signal);
  const hooks = {
    extraStat: { stats: statsAgainst({ name: withHeadStart(name, start.headStart) }, { isOfThree, wins }) },
    again,
    reported: (/** @type {GameReport} */ report) => followReport(report),
    /** @param {GameReport} report */
    changed(report) {
      followOpening(report);
      if (happened(report, 'snow')) playSound('twirl');
    },
    // Their sheets wait for the meeting's next status, which says why.
    paused() {},
    ended() {},
  };
  /** @type {PlayScreen} */
  const screen = new PlayScreen(game, hooks, signal);
  screen.resume = () => room.line.step((meeting) => meeting.resume());
  const followOpening = showOpening(screen.view, false);
  const followReport = follow(screen.view.well);

  const leave = () => button(t('meet.leave'), () => room.leave());
  /** @param {string} words */
  const wait = (words) => showSheet(t('pause.title'), h('p', {}, words), leave());
  /** @type {Record<string, (status: MeetingStatus) => void>} */
  const sheets = {
    '': hideSheet,
    own: () => screen.showPause(h('p', {}, t('meet.bothPaused')), leave()),
    other: () => wait(t('meet.waiting', { name })),
    silence: () => wait(t('meet.silent')),
    verdict: ({ verdict = 'draw' }) =>
      conclude(
        game.snapshot(),
        { verdict: ['won', 'lost', 'draw'].indexOf(verdict), isOfThree, headStarts },
        room,
        again,
      ),
    ended() {
      screen.loop.run((session) => session.stop());
      showSheet(t('meet.ended'), room.waiting, h('p', {}, t('meet.uncounted')), button(t('back'), again));
    },
  };

  /** @param {MeetingStatus} status */
  function followMeeting(status) {
    isOpen = status.line === 'open';
    if (shown === 'verdict') {
      byId('sheet')
        .querySelector('.primary')
        ?.toggleAttribute('disabled', status.isReady || !isOpen);
      return;
    }
    screen.loop.run();
    const hold = status.hold === 'own' && screen.phase === 'over' ? undefined : status.hold;
    const undecided = isOpen ? (hold ?? '') : 'ended';
    const sheet = status.verdict === undefined ? undecided : 'verdict';
    if (sheet === shown) return;
    // A sheet that this player did not ask for comes up under a busy thumb.
    const isSudden = !shown && sheet !== 'own';
    shown = sheet;
    closeDialogs();
    sheets[sheet](status);
    if (isSudden) guardSheet();
    keepAwake(isOpen);
  }
  function goBack() {
    if (shown === 'verdict' || !isOpen) room.show();
    else if (shown) room.leave();
    else screen.pause();
  }
  return { follow: followMeeting, goBack };
}
