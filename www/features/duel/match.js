// What all duels on this device share: terms that are saved with the game, and a match that goes on from one game to the next.

import { afterGame } from '#wasm';
import { countDuel } from '../../family/duels.js';
import { asSaved, hasProgress, newTicket, saveGame, termsOf } from '../../family/games.js';
import { foreground } from '../../game/foreground.js';
import { isBegun } from '../../game/keeper.js';
import { t } from '../../platform/language.js';
import { random32 } from '../../platform/random.js';
import { confirmThen } from '../../ui/dialog.js';
import { button, h, row } from '../../ui/dom.js';
import { goHome, relabel, replace } from '../../ui/navigation.js';
import { toast } from '../../ui/notices.js';
import { isUnderWay, opponentOf, readTerms, writeTerms } from './terms.js';
import { leave } from './verdict.js';

/** @typedef {import('./terms.js').Terms} Terms */
/** @typedef {import('#wasm').Game} Game */

/**
 * `wanted` is what New game starts: the duel that was asked for, if this unfinished one was in its way.
 * @typedef {import('../../game/activity.js').SavedPlay & {terms: Terms, wanted: Terms}} DuelPlay
 */
/** @typedef {import('../../game/run.js').Run<DuelPlay>} DuelRun */

/**
 * @typedef {object} Kind
 * @property {string} slot
 * @property {ModeId[]} modes Each seat's.
 * @property {(saved?: Terms) => Terms} wanted The terms that are asked for, given those of any unfinished duel.
 * @property {(terms: Terms, seed: number) => Game[] | Promise<Game[] | undefined>} deal Nothing if it cannot be had.
 * @property {(play: DuelPlay) => Verdict | undefined} verdict
 */

export const COUNT_STEP_MS = 600;

/** @param {Terms} terms */
export const startDuel = (terms) => replace(`duel=${writeTerms(terms)}`, { again: true });

/**
 * The address of a duel that has been on screen. Opened again, as by a reload, it waits for the player.
 * @param {Terms} terms
 */
export const waitingRoute = (terms) => `duel=${writeTerms(terms)}&waits=1`;

/** @param {DuelPlay} play */
const isInTheWay = ({ terms, wanted }) => writeTerms(terms) !== writeTerms(wanted);

/**
 * True for the very duel that was asked for, at its start.
 * @param {DuelPlay} play
 */
export const isFresh = (play) => !isBegun(play) && !isInTheWay(play);

/**
 * Why this duel is shown, if another was asked for.
 * @param {DuelPlay} play
 */
export const remarkOn = (play) =>
  isInTheWay(play) && h('p', {}, t('duel.inTheWay', { name: opponentOf(play.wanted).name }));

/**
 * The ways out of a paused duel.
 * @param {DuelRun} run
 */
export function waysOut(run) {
  const askToGiveUp = () => confirmThen(t('pause.newGame'), t('duel.giveUp'), t('pause.newGame'), () => run.restart());
  return row(button(t('pause.newGame'), askToGiveUp), button(t('back'), leave), button(t('title.home'), goHome));
}

/**
 * @param {Kind} kind
 * @param {import('../../ui/navigation.js').Visit} visit
 * @returns {import('../../game/activity.js').Activity<DuelPlay>}
 */
export function matchActivity(kind, { query, signal }) {
  /**
   * The terms of the game after this one.
   * @param {DuelPlay} play
   */
  function following(play) {
    const verdict = kind.verdict(play);
    return verdict ? { ...play.terms, ...afterGame(play.terms, verdict).next } : play.wanted;
  }

  /** @param {import('../../game/activity.js').SavedPlay} saved */
  function takeUp(saved) {
    const terms = readTerms(termsOf(saved.ticket));
    const play = { ...saved, terms, wanted: kind.wanted(terms) };
    return hasProgress(play.games) || isUnderWay(terms) || !isInTheWay(play) ? play : undefined;
  }

  /**
   * Between the games of a match, the next is saved before it begins, so that leaving loses nothing.
   * @param {Terms} terms
   */
  async function keepMatch(terms) {
    if (!isUnderWay(terms)) return;
    const ticket = newTicket({ duel: writeTerms(terms) });
    const games = await kind.deal(terms, random32());
    // The player may have gone on to that game meanwhile.
    if (games && (!signal.aborted || !foreground())) saveGame(asSaved(ticket, kind.slot, games));
  }

  return {
    saving: { slot: kind.slot, modes: kind.modes, takeUp },
    async deal() {
      const terms = kind.wanted();
      const games = await kind.deal(terms, query.has('seed') ? Number(query.get('seed')) : random32());
      if (signal.aborted) return undefined;
      if (!games) {
        toast(t('duel.unknown'));
        replace('duel');
        return undefined;
      }
      relabel(waitingRoute(terms));
      return { games, ticket: newTicket({ duel: writeTerms(terms) }), terms, wanted: terms };
    },
    nothingToReturnTo: () => replace('duel'),
    settle({ play }) {
      const verdict = kind.verdict(play);
      const { terms, ticket } = play;
      if (verdict) countDuel({ foe: opponentOf(terms).foe, id: ticket.game.id, verdict, headStart: terms.headStart });
      keepMatch(following(play));
    },
    endRoute: (play) => waitingRoute(following(play)),
    restart: ({ play }) => startDuel(following(play)),
  };
}
