//! What holds for a link of any version, once it has been read.

use crate::bytes::Fault;
use crate::duel::STRONGEST;
use crate::family::{Beaten, Origin, Spelling, Transfer, is_date};
use crate::formats::bounds::{self, MOST_TRIES, NUMBERS};
use crate::game::{Mode, Ranking};
use crate::ordered::Set;

pub fn made_safe(mut transfer: Transfer, spelling: &dyn Spelling) -> Result<Transfer, Fault> {
    bounds::check_size(&transfer)?;
    let facts = &mut transfer.facts;
    facts.results.retain(|result| Mode::of(result.mode).ranking != Ranking::Unranked);
    facts.kinships.retain(|kinship| kinship.pair[0] != kinship.pair[1]);
    facts.tries.retain(|tries| tries.count <= MOST_TRIES);
    facts.beaten = facts.beaten.iter().map(|&row| Beaten { strength: row.strength.min(STRONGEST), ..row }).collect();
    // A sender whose clock has been reset, or who has outbid the highest stamp, must still be able to send a link.
    facts.records.retain(|record| is_date(record.heard_on));
    facts.lower_stamps(NUMBERS - 1);
    if !bounds::enforce(facts, spelling, NUMBERS) || !transfer.invitation.iter().all(bounds::is_invitation) {
        return Err(Fault::Damaged);
    }

    let mut games = Set::new();
    transfer.replays.retain(|(game, _)| games.insert(*game));
    transfer.gift = transfer.gift.map(|gift| bounds::clean_gift(&gift, spelling));
    if let Some(invitation) = &mut transfer.invitation {
        invitation.from = spelling.clean_name(&invitation.from);
    }
    if matches!(transfer.origin, Origin::Link { part, parts } if !(1..=parts).contains(&part)) {
        transfer.origin = Origin::Link { part: 1, parts: 1 };
    }
    Ok(transfer)
}
