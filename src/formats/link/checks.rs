//! What holds for a link of any version, once it has been read.

use std::collections::BTreeSet;

use super::{MOST_PROFILES, mentioned_in};
use crate::bytes::Fault;
use crate::family::{Gift, Name, Origin, Spelling, Transfer};
use crate::formats::bounds::{MOST_TRIES, NUMBERS, lower_stamps};
use crate::game::{Mode, Ranking};

pub fn made_safe(mut transfer: Transfer, spelling: &dyn Spelling) -> Result<Transfer, Fault> {
    if mentioned_in(&transfer).len() > MOST_PROFILES {
        return Err(Fault::TooLarge);
    }
    let facts = &mut transfer.facts;
    if facts.results.iter().any(|result| result.score >= NUMBERS) || facts.duels.iter().any(|duel| duel.id >= NUMBERS) {
        return Err(Fault::Damaged);
    }
    facts.results.retain(|result| Mode::of(result.mode).ranking != Ranking::Unranked);
    facts.kinships.retain(|kinship| kinship.pair[0] != kinship.pair[1]);
    facts.tries.retain(|tries| tries.count <= MOST_TRIES);
    facts.names = facts.names.iter().map(|name| Name { text: spelling.clean_name(&name.text), ..*name }).collect();
    lower_stamps(facts);

    let mut games = BTreeSet::new();
    transfer.replays.retain(|(game, _)| games.insert(*game));
    transfer.gift = transfer.gift.map(|gift| Gift {
        name: spelling.clean_name(&gift.name),
        from: spelling.clean_name(&gift.from),
        note: spelling.clean_note(&gift.note),
        ..gift
    });
    if matches!(transfer.origin, Origin::Link { part, parts } if !(1..=parts).contains(&part)) {
        transfer.origin = Origin::Link { part: 1, parts: 1 };
    }
    Ok(transfer)
}
