//! The board that two phones swap when they meet: a link's data, with every result and replay rather than the bests.

use std::cmp::Reverse;

use super::board::Board;
use super::parcel::{Packer, Parcel};
use super::{data_of, is_sound, most_that_fit};
use crate::bytes::Fault;
use crate::family::{GameId, GameResult, Ledger, Now, Origin, Transfer};
use crate::formats::link;
use crate::meet::MAX_BOARD;
use crate::ordered::{Map, Set, Sort};

/// The latest, beside those of the whole board.
const MOST_RESULTS: usize = 30_000;
const MOST_ROWS: usize = 3 * MOST_RESULTS;
const ROOM_FOR_REPLAYS: usize = MAX_BOARD / 10 * 6;

/// Where there is no room for all the replays, those of the bests go first.
pub fn full_board(ledger: &Ledger, replays: &Map<GameId, String>, now: Now) -> String {
    let packer = Packer::new(ledger, now);
    let board = Board::of(&packer, None);
    let results = ledger.listed().flat_map(|person| &person.results);
    let mut latest: Vec<&GameResult> = results.filter(|result| !result.is_off_day()).collect();
    latest.order_by_key(|result| Reverse(result.game.id));
    latest.truncate(MOST_RESULTS);
    latest.order_by(|a, b| GameResult::by_merit(a, b));
    let latest = || latest.iter().map(|result| result.game);

    let bests = board.bests.iter().flat_map(Parcel::results).copied();
    let replays = replays_that_fit(bests.chain(latest()), replays);
    let mut parcels: Vec<Parcel> = replays.iter().map(|(game, _)| Parcel::Result(*game)).collect();
    parcels.extend(board.in_order_for_one_link(true));
    parcels.extend(latest().map(Parcel::Result));

    let write = |count: usize| {
        let transfer = Transfer { replays: replays.clone(), ..packer.pack(&parcels[..count], &[]) };
        (rows_in(&transfer) <= MOST_ROWS).then(|| data_of(&transfer)).filter(|data| data.len() <= MAX_BOARD)
    };
    let most = parcels.len();
    write(most).or_else(|| write(most_that_fit(most, most / 2, |count| write(count).is_some()))).unwrap_or_default()
}

fn replays_that_fit(games: impl Iterator<Item = GameId>, replays: &Map<GameId, String>) -> Vec<(GameId, String)> {
    let mut chosen = Map::new();
    let mut room = ROOM_FOR_REPLAYS;
    for game in games {
        let Some(replay) = replays.get(&game) else { continue };
        if !chosen.contains_key(&game) && replay.len() <= room && is_sound(replay) {
            room -= replay.len();
            chosen.insert(game, (game, replay.clone()));
        }
    }
    chosen.into_values().collect()
}

/// Leaves out any gift or invitation, and the games that this phone has proven and can watch already.
pub fn read_full_board(data: &str, ledger: &Ledger, kept_replays: &Set<GameId>) -> Result<Transfer, Fault> {
    let mut board = link::read(data, ledger.spelling())?;
    if rows_in(&board) > MOST_ROWS {
        return Err(Fault::TooLarge);
    }
    let is_proven = |game| ledger.facts().results.get(&game).is_some_and(|result| result.is_proven);
    board.replays.retain(|(game, _)| !(kept_replays.contains(game) && is_proven(*game)));
    Ok(Transfer { origin: Origin::Link { part: 1, parts: 1 }, gift: None, invitation: None, ..board })
}

fn rows_in(transfer: &Transfer) -> usize {
    transfer.facts.rows() + transfer.replays.len()
}
