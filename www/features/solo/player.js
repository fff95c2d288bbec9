// Whose game it is, and what they bring to it.

import { wouldCount } from '../../family/games.js';
import { ledger } from '../../family/ledger.js';
import { me } from '../../family/players.js';
import { parOfGame } from '../../family/ranking.js';

/** @typedef {import('./activity.js').SoloRun} SoloRun */

/** @param {{ticket: import('../../family/games.js').Ticket}} play */
export const playerOf = ({ ticket }) => ledger.person(ticket.game.profile) ?? me();

/** @param {SoloRun} run */
export const isOfAnotherDay = ({ game, play }) => play.mode.daily && !wouldCount(play.ticket, game);

/** @param {SoloRun} run */
export const isForCup = (run) => run.play.mode.daily && !isOfAnotherDay(run);

/**
 * Nothing on the first day that they play a Daily.
 * @param {SoloRun} run A Daily.
 */
export const parOf = ({ game, play }) => parOfGame(play.ticket.game, game.snapshot().seed);
