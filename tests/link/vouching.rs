//! A link states a week as whole only if it carries what the cup needs of that week.

use proptest::prelude::*;
use snowstack::family::*;
use snowstack::formats::outgoing::{self, Message};
use snowstack::sim::calendar::add_days;

use crate::phones::*;
use crate::support::seeded;

const WEEKS: u32 = 30;

/// With gaps, second tries, corrections, joined profiles, a second device and perhaps someone hidden.
fn untidy_family(people: usize, seed: u32) -> Family {
    let mut family = Family::new(people, 0, seed).with_bests();
    let Family { ledger, profiles, rng } = &mut family;
    for &profile in profiles.iter() {
        let keenness = between(rng, 0, 12);
        for ago in 0..WEEKS as i32 * 7 {
            for _ in 0..between(rng, 0, keenness) / 5 {
                let played = daily(profile, add_days(TODAY, -ago), rng);
                ledger.add(played);
                match rng.below(100) {
                    0 => ledger.set_struck(played.game, true, now()),
                    1 => ledger.move_result(played.game, profiles[word(rng) as usize % people], now()),
                    _ => {}
                }
            }
        }
    }
    let whole = Weeks::between(Week::of(20_261_001), Week::of(20_261_201));
    ledger.add(Record::new(profiles[1], 1, 20_261_201, whole));
    ledger.relate(profiles[1], profiles[2], rng.below(2) == 0, now());
    ledger.set_hidden(profiles[3], rng.below(2) == 0, now());
    family
}

fn assert_honest(link: &str, ledger: &Ledger) {
    let (sent, known, records) = (open(link).facts, ledger.facts(), ledger.records(now()));
    for record in sent.records.iter() {
        let held = records.get(&record.key()).unwrap();
        assert_eq!((record.heard_on, &held.whole.union(&record.whole)), (held.heard_on, &held.whole));
        for daily in ledger.dailies_to_vouch_for(record.profile) {
            if record.whole.contains(Week::of(daily.day)) {
                assert_eq!(sent.results.get(&daily.game), Some(&daily));
                assert_eq!(sent.moves.get(&daily.game), known.moves.get(&daily.game));
                assert_eq!(sent.strikes.get(&daily.game), known.strikes.get(&daily.game));
            }
        }
    }
    for result in sent.results.iter() {
        let owner = ledger.owner_of(result.game).unwrap();
        assert!(owner.profiles.iter().all(|profile| sent.names.contains(profile) != owner.is_hidden));
        assert_eq!(sent.kinships.iter().any(|said| said.is_same && owner.has(said.pair[0])), owner.profiles.len() > 1);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn no_link_vouches_for_more_than_it_carries(people in 4..10usize, seed: u32, limit in 200..4000usize) {
        let family = untidy_family(people, seed);
        let message = outgoing::message(&family.ledger, &Message::default(), now(), ADDRESS, Some(limit)).link;
        prop_assert!(message.len() <= limit);
        let board = family.board();
        for link in board.iter().chain([&message]) {
            assert_honest(link, &family.ledger);
        }
        // Together the codes vouch for all that the phone does, the weeks without Dailies included.
        let shown = family.ledger.records(now()).filtered(|record| !family.ledger.person(record.profile).unwrap().is_hidden);
        prop_assert_eq!(&receiver(&board).facts().records.clone(), &shown);
    }
}
