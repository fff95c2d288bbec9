//! What holds for a link of any version, once it has been read.

use super::{MOST_PROFILES, mentioned_in};
use crate::bytes::Fault;
use crate::duel::STRONGEST;
use crate::family::{Beaten, Origin, Spelling, Transfer};
use crate::formats::bounds::{self, MOST_TRIES, NUMBERS, lower_stamps};
use crate::game::{Mode, Ranking};
use crate::ordered::Set;

pub fn made_safe(mut transfer: Transfer, spelling: &dyn Spelling) -> Result<Transfer, Fault> {
    if mentioned_in(&transfer).len() > MOST_PROFILES {
        return Err(Fault::TooLarge);
    }
    let facts = &mut transfer.facts;
    facts.results.retain(|result| Mode::of(result.mode).ranking != Ranking::Unranked);
    facts.kinships.retain(|kinship| kinship.pair[0] != kinship.pair[1]);
    facts.tries.retain(|tries| tries.count <= MOST_TRIES);
    facts.beaten = facts.beaten.iter().map(|&row| Beaten { strength: row.strength.min(STRONGEST), ..row }).collect();
    lower_stamps(facts);
    if !bounds::enforce(facts, spelling, NUMBERS) {
        return Err(Fault::Damaged);
    }

    let mut games = Set::new();
    transfer.replays.retain(|(game, _)| games.insert(*game));
    transfer.gift = transfer.gift.map(|gift| bounds::clean_gift(&gift, spelling));
    if matches!(transfer.origin, Origin::Link { part, parts } if !(1..=parts).contains(&part)) {
        transfer.origin = Origin::Link { part: 1, parts: 1 };
    }
    Ok(transfer)
}
