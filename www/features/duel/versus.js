// A duel against the computer or a recording. It is saved like any game, with its terms in place of a rival.

import { STRONGEST } from '#facts';
import { duelAgainst, duelNew, figuresOf } from '#wasm';
import { playSound } from '../../audio/speaker.js';
import { countDuel, isDuelled, markBeaten, strongestBeaten } from '../../family/duels.js';
import { asSaved, endGame, newTicket, saveGame } from '../../family/games.js';
import { ledger } from '../../family/ledger.js';
import { me } from '../../family/players.js';
import { gameToShow } from '../../family/shown-games.js';
import { happened } from '../../game/game-loop.js';
import { Keeper, onLeavingPlay } from '../../game/keeper.js';
import { showOpening } from '../../game/opening.js';
import { PlayScreen } from '../../game/play-screen.js';
import { number, t } from '../../platform/language.js';
import { random32 } from '../../platform/random.js';
import { confirmThen } from '../../ui/dialog.js';
import { button, h, row } from '../../ui/dom.js';
import { faceOf } from '../../ui/faces.js';
import { go, goHome, relabel, replace } from '../../ui/navigation.js';
import { toast } from '../../ui/notices.js';
import { labelOf, modeName } from '../../ui/wording.js';
import { awaitSaves, restore } from '../solo/solo.js';
import { showFarSide, statsAgainst } from './far-side.js';
import { afterGame, isUnderWay, opponentOf, readTerms, scoreline, writeTerms } from './terms.js';
import { leave, showVerdict } from './verdict.js';

/** @typedef {import('./terms.js').Terms} Terms */
/** @typedef {import('./terms.js').Opponent} Opponent */

/**
 * Nothing if its recording is not on this phone.
 * @param {Terms} terms
 * @param {number} seed
 */
async function deal(terms, seed) {
  const { strength } = opponentOf(terms);
  if (strength) return duelNew(seed, terms.edge, strength);
  const shown = await gameToShow(terms.opponent);
  try {
    return shown && isDuelled(shown.result) ? duelAgainst(shown.replay, terms.edge) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Stores what a finished game leaves.
 * @param {Opponent} opponent
 * @param {boolean} won
 * @param {number} edge
 */
function count({ side, strength }, won, edge) {
  countDuel([String(me().id), side], Number(!won));
  if (won && strength && !edge) markBeaten(strength);
}

/**
 * @param {Snapshot} end
 * @param {Terms} terms
 * @param {Opponent} opponent
 * @param {() => void} again
 */
function announceEnd({ won, sent: own = 0, opponent: far }, terms, { name, side, strength, result }, again) {
  const [sent, match] = [[own, far?.sent ?? 0], afterGame(terms, Number(!won))];
  const face = strength > 0 && faceOf(strength);
  if (face) face.dataset.mood = won ? 'beaten' : 'glad';
  const stronger = { ...match.next, opponent: String(strength + 1) };
  const climbs = won && !match.goesOn && strength > 0 && strength < STRONGEST;
  const reply = () => {
    const words = t(won ? 'duel.replyWon' : 'duel.replyLost', {
      name,
      mode: modeName(String(result?.mode)),
      score: scoreline(sent),
    });
    go('share', { sendNow: true, words });
  };
  showVerdict({
    title: won ? t('duel.youWin') : t('duel.wins', { name }),
    isJoyful: won,
    names: [labelOf(me()), name],
    sides: [String(me().id), side],
    sent,
    match,
    again,
    above: [
      face,
      !strength && !won && h('p', {}, t('duel.recordingHow')),
      won && strength > 0 && terms.edge > 0 && h('small', {}, t('duel.edgeCosts')),
    ],
    offers: [
      climbs &&
        button(t('duel.nextUp', { name: opponentOf(stronger).name }), () => replace(`duel=${writeTerms(stronger)}`), {
          class: 'answer',
        }),
      result && side !== 'own' && !match.goesOn && button(t('race.reply'), reply, { class: 'answer' }),
    ],
  });
}

/**
 * Between the games of a match, the next is saved before it begins, so that leaving loses nothing.
 * @param {Terms} terms
 * @param {AbortSignal} signal
 */
async function keepMatch(terms, signal) {
  const game = isUnderWay(terms) && (await deal(terms, random32()));
  if (game && !signal.aborted) saveGame(asSaved(newTicket(writeTerms(terms)), game));
}

/**
 * @param {import('../solo/attempt.js').Attempt} attempt
 * @param {Terms} wanted What New game starts: the duel that was asked for, if this unfinished one was in its way.
 * @param {import('../../ui/navigation.js').Visit} visit
 */
function play(attempt, wanted, { returning, signal }) {
  const { game, ticket } = attempt;
  const terms = readTerms(ticket.rival);
  const opponent = opponentOf(terms);
  const keeper = new Keeper(attempt, signal);
  const start = (/** @type {Terms} */ next) => replace(`duel=${writeTerms(next)}`);
  const following = () => afterGame(terms, Number(!game.snapshot().won)).next;
  const again = () => start(following());
  const how = t(opponent.strength ? 'about.duel' : 'duel.recordingHow');
  function settle() {
    if (!ledger.hasEnded(ticket)) count(opponent, game.snapshot().won, terms.edge);
    keeper.finish();
  }
  function giveUp() {
    keeper.finish();
    start(screen.phase === 'over' ? following() : wanted);
  }
  function showPause() {
    keeper.save();
    const ask = () => confirmThen(t('pause.newGame'), t('duel.giveUp'), t('pause.newGame'), giveUp);
    screen.showPause(
      h('p', {}, t('duel.against', { name: opponent.name })),
      h('p', {}, writeTerms(wanted) === ticket.rival ? how : t('duel.inTheWay', { name: opponentOf(wanted).name })),
      terms.edge > 0 && h('p', {}, `${t('duel.edge')}: +${number(terms.edge)}`),
      row(button(t('pause.newGame'), ask), button(t('back'), leave), button(t('title.home'), goHome)),
    );
  }
  onLeavingPlay(
    () => screen,
    (isOver) => (isOver ? settle() : keeper.save()),
    signal,
  );
  const follow = showFarSide(game, opponent, signal);
  const hooks = {
    extraStat: { stats: statsAgainst(opponent, terms) },
    wakesEachSecond: !opponent.strength,
    again,
    restart: giveUp,
    reported: (/** @type {GameReport} */ report) => followReport(report),
    /** @param {GameReport} report */
    changed(report) {
      followOpening(report);
      if (happened(report, 'snow')) playSound('twirl');
      if (report.phase !== 'over' && happened(report, 'lock')) keeper.save();
    },
    paused: showPause,
    ended() {
      settle();
      if (signal.aborted) return;
      relabel(`duel=${writeTerms(following())}`);
      keepMatch(following(), signal);
      announceEnd(game.snapshot(), terms, opponent, again);
    },
  };
  /** @type {PlayScreen} */
  const screen = new PlayScreen(game, hooks, signal);
  const followOpening = showOpening(screen.view, false);
  const followReport = follow(screen.view.well);
  const caption = h('div', { class: 'card' }, how);
  if (figuresOf(game).ticks || returning || writeTerms(wanted) !== ticket.rival) showPause();
  else screen.resume({ step: 600, caption });
}

/** @type {import('../../ui/navigation.js').Screen} */
export async function showVersus(visit) {
  const { value, query, returning, signal } = visit;
  await awaitSaves();
  if (signal.aborted) return;
  const restored = restore('duel', signal);
  const usual = restored?.ticket.rival ?? String(Math.min(strongestBeaten(me()) + 1, STRONGEST));
  const wanted = readTerms(value === 'next' ? usual : `${value}&${query}`);
  const isInTheWay =
    restored &&
    (figuresOf(restored.game).pieces > 0 ||
      isUnderWay(readTerms(restored.ticket.rival)) ||
      restored.ticket.rival === writeTerms(wanted));
  if (restored && isInTheWay) return play(restored, wanted, visit);
  if (restored) endGame(restored.ticket);
  // Back never starts a game.
  if (returning) return replace('duel');
  const game = await deal(wanted, query.has('seed') ? Number(query.get('seed')) : random32());
  if (signal.aborted) return;
  if (!game) {
    toast(t('duel.unknown'));
    return replace('duel');
  }
  relabel(`duel=${writeTerms(wanted)}`);
  play({ game, ticket: newTicket(writeTerms(wanted)) }, wanted, visit);
}
