//! What a phone knows that the live board's pages do not say yet, and the pages that will say it.

use std::cmp::Reverse;

use super::board::Board;
use super::parcel::{Packer, Parcel};
use super::{data_of, most_that_fit};
use crate::family::{Facts, GameId, GameResult, Ledger, Now, Spelling, Transfer, Weeks};
use crate::formats::link;
use crate::ordered::Sort;

/// Where the search for the number of parcels on a page begins.
const USUAL_PARCELS: usize = 128;

pub struct Untold<'a> {
    packer: Packer<'a>,
    told: &'a Facts,
    /// The most important first.
    parcels: Vec<Parcel>,
}

pub struct Page {
    /// A link's data.
    pub data: String,
    /// It is the page that was given, with more on it.
    pub is_continued: bool,
}

impl<'a> Untold<'a> {
    /// `told` is all that the pages say.
    pub fn of(ledger: &'a Ledger, told: &'a Facts, now: Now) -> Self {
        let packer = Packer::new(ledger, now);
        let mut parcels = everything(&packer);
        parcels.retain(|parcel| !packer.is_told(parcel, told));
        Self { packer, told, parcels }
    }

    /// Pages of up to `room` characters, unless one parcel is larger. The first continues `open` if there is room on it.
    pub fn pages(&self, mut open: Option<Facts>, room: usize) -> impl Iterator<Item = Page> {
        let mut rest = &self.parcels[..];
        std::iter::from_fn(move || {
            while !rest.is_empty() {
                let earlier = open.take();
                let write = |count: usize| self.write(&rest[..count], earlier.clone().unwrap_or_default());
                let fitting = most_that_fit(rest.len(), USUAL_PARCELS, |count| write(count).len() <= room);
                // Filling the last of a page would make a game cost two writes.
                if earlier.is_some() && fitting < rest.len().min(USUAL_PARCELS / 8) {
                    continue;
                }
                let count = fitting.max(1);
                let data = write(count);
                rest = &rest[count..];
                if self.is_news(&data) {
                    return Some(Page { data, is_continued: earlier.is_some() });
                }
            }
            None
        })
    }

    fn write(&self, parcels: &[Parcel], mut facts: Facts) -> String {
        // A record of no weeks says when its device was last heard from.
        let players = self.packer.ledger.listed().filter(|person| person.is_local);
        let greetings: Vec<Parcel> = players
            .map(|person| Parcel::Weeks { profile: person.id, weeks: Weeks::default(), dailies: Vec::new() })
            .collect();
        facts.merge(self.packer.pack(parcels.iter().chain(&greetings), &[]).facts);
        data_of(&Transfer::of_link(facts))
    }

    /// A row that no reader accepts would otherwise be sent for ever.
    fn is_news(&self, data: &str) -> bool {
        let read = read_page(data, self.packer.ledger.spelling(), self.packer.now);
        read.is_some_and(|facts| !facts.beyond(self.told).is_empty())
    }
}

/// Without the records of a clock that was ahead: they must not stand in for the true ones that follow.
pub fn read_page(data: &str, spelling: &dyn Spelling, now: Now) -> Option<Facts> {
    let mut facts = link::read(data, spelling).ok()?.facts;
    facts.records.retain(|record| record.is_believable(now));
    Some(facts)
}

fn everything(packer: &Packer) -> Vec<Parcel> {
    let results = packer.ledger.listed().flat_map(|person| &person.results);
    let mut games: Vec<GameId> = results.filter(|result| !result.is_off_day()).map(|result| result.game).collect();
    games.order_by_key(|game| Reverse(game.id));
    let mut parcels = Board::of(packer, None).in_order_for_pages();
    parcels.push(Parcel::of_rows(packer.introductions()));
    let mut carried: Vec<GameId> = parcels.iter().flat_map(Parcel::results).copied().collect();
    carried.order_by(Ord::cmp);
    parcels.extend(games.into_iter().filter(|game| carried.binary_search(game).is_err()).map(Parcel::Result));
    parcels
}

impl Packer<'_> {
    fn is_told(&self, parcel: &Parcel, told: &Facts) -> bool {
        let known = self.ledger.facts();
        let is_correction_told = |game: &GameId| {
            known.moves.get(game).is_none_or(|moved| told.moves.covers(moved))
                && known.strikes.get(game).is_none_or(|strike| told.strikes.covers(strike))
        };
        let is_result_told = |game: &GameId| {
            let claim = known.results.get(game).map(GameResult::as_claim);
            claim.is_none_or(|claim| told.results.covers(&claim)) && is_correction_told(game)
        };
        parcel.results().iter().all(is_result_told)
            && match parcel {
                Parcel::Result(_) => true,
                Parcel::Correction(game) => is_correction_told(game),
                // A later day alone is no news, or every opening would cost a write.
                Parcel::Weeks { profile, weeks, .. } => {
                    self.records_within(*profile, weeks).filter(|record| record.is_believable(self.now)).all(|record| {
                        told.records
                            .get(&(record.profile, record.device))
                            .is_some_and(|said| said.whole.union(&record.whole) == said.whole)
                    })
                }
                Parcel::Rows(rows) => rows.beyond(told).is_empty(),
            }
    }
}
