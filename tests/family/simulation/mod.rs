//! Seeded years of a family's play, through the real links and backups, against a truth that is worked out apart.
//!
//! `cargo test --test family simulation -- --include-ignored --nocapture` prints the figures.

mod truth;
mod world;

use snowstack::family::{Cup, CupState, Facts, Table, Week};

use self::truth::{Figures, table_shown, true_table};
use self::world::{Habits, World};
use crate::phone::{Phone, date, noon};

const YEAR: i32 = 364;

/// Checks every phone on every day. `read` stands between a phone's cups and the check.
fn live(habits: Habits, seed: u32, days: i32, read: fn(&mut Cup)) -> (World, Figures) {
    let mut world = World::new(habits, seed);
    let mut figures = Figures::default();
    for _ in 0..days {
        world.live_a_day();
        figures.check(&world, read);
    }
    (world, figures)
}

/// Two new phones hear the same links in opposite orders, one of them twice.
fn assert_order_does_not_matter(world: &World) {
    let links: Vec<_> = world.sent.iter().step_by(world.sent.len() / 25).collect();
    let [mut one, mut other] = [1, 2].map(|seed| Phone { now: noon(world.day), ..Phone::unused(seed) });
    for link in &links {
        one.ledger.take(link, one.now);
    }
    for link in links.iter().rev().chain(&links[..5]) {
        other.ledger.take(link, other.now);
    }
    let heard = |phone: &Phone| Facts { news: Table::default(), ..phone.ledger.facts().clone() };
    assert!(heard(&one) == heard(&other));
    assert!(one.ledger.cups(one.now).len() > 10);
    assert_eq!(one.ledger.cups(one.now), other.ledger.cups(other.now));
}

fn assert_all_is_settled_by_whole_boards(world: &mut World) {
    // The second round brings the Dailies that were behind those corrected in the first.
    world.swap_whole_boards();
    world.swap_whole_boards();
    let this_week = Week::of(date(world.day));
    for device in &world.devices {
        let cups = device.phone.ledger.cups(device.phone.now);
        let past: Vec<&Cup> = cups.iter().filter(|cup| Week::of(cup.monday) < this_week).collect();
        assert!(past.len() >= world.day as usize / 7);
        for cup in past {
            assert_eq!((cup.state, &cup.missing), (CupState::Final, &Vec::new()), "{}", cup.monday);
            assert_eq!(table_shown(world, cup), true_table(world, Week::of(cup.monday)), "{}", cup.monday);
        }
        for (person, name) in world.names.iter().enumerate() {
            assert_eq!(device.phone.name_of(world.devices[person].phone.id()), name);
        }
    }
}

/// The floors keep the check from passing by never deciding, or by exempting everything.
fn assert_true_cups(habits: Habits, seed: u32, days: i32, least_percent_final: usize) {
    let (mut world, figures) = live(habits, seed, days, |_| {});
    println!("{habits:?}, seed {seed}, {days} days: {figures:?}");
    assert!(figures.final_after_14_days * 100 >= figures.weeks_ended * least_percent_final, "{figures:?}");
    assert!(figures.wrong_winners.values().sum::<usize>() * 100 <= figures.final_verdicts * 3, "{figures:?}");
    assert_order_does_not_matter(&world);
    assert_all_is_settled_by_whole_boards(&mut world);
}

#[test]
fn half_a_year_of_six_people() {
    assert_true_cups(Habits::troubled(6), 1, YEAR / 2, 60);
}

#[test]
fn four_months_of_twelve_people() {
    assert_true_cups(Habits::troubled(12), 1, YEAR / 3, 60);
}

#[test]
fn eight_people_who_share_only_from_the_result_screen() {
    let (_, figures) = live(Habits::boasting(8), 1, 70, |_| {});
    println!("{figures:?}");
    assert!(figures.wrong_winners.is_empty(), "{figures:?}");
    assert!(figures.final_after_14_days * 100 >= figures.weeks_ended * 90, "{figures:?}");
}

#[test]
#[should_panic(expected = "a final table is not the true one")]
fn the_check_fails_if_every_past_week_is_final() {
    live(Habits::troubled(6), 1, 70, |cup| {
        if cup.state == CupState::Waiting {
            (cup.state, cup.missing) = (CupState::Final, Vec::new());
        }
    });
}

mod long_sweeps {
    use super::*;

    #[test]
    #[ignore = "long"]
    fn years_of_six_people() {
        for seed in 2..=7 {
            assert_true_cups(Habits::troubled(6), seed, YEAR, 60);
        }
    }

    #[test]
    #[ignore = "long"]
    fn years_of_twelve_people() {
        for seed in 2..=3 {
            // One link cannot hold a fortnight of twelve people.
            assert_true_cups(Habits::troubled(12), seed, YEAR, 50);
        }
    }
}
