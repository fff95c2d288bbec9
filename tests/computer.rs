#[path = "../bench/duels.rs"]
#[allow(dead_code)]
mod duels;
mod support;

use duels::{Seat, Tally, against_the_one_below, first_against_the_beginner};
use snowstack::duel::{self, Computer, Opponent, STRONGEST};
use snowstack::game::Options;
use snowstack::replay::Recording;
use snowstack::sim::Events;
use support::*;

/// Lets the computer place up to this many pieces, with no opponent.
fn alone(strength: u8, game: &mut Recording, pieces: u32) -> Tally {
    let (mut computer, mut tally) = (Computer::new(strength, game.engine()), Tally::default());
    while tally.pieces < pieces && !game.engine().is_over() {
        let (is_due, before) = (computer.next_action_in(game.engine()) == 1, blocks(game).pieces);
        let events = game.tick(1);
        computer.watch(game.engine(), events);
        if is_due
            && !events.any(Events::SPAWN)
            && let Some(action) = computer.action(blocks(game))
        {
            let events = game.act(action);
            computer.watch(game.engine(), events);
        }
        tally.watch(blocks(game), before);
    }
    tally
}

#[test]
fn the_first_clears_only_singles_and_loses_to_a_beginner() {
    let (first, beginner_wins) = first_against_the_beginner(1..41);
    assert!(first.clears[1] > 20 && first.clears[2..] == [0; 3], "{first:?}");
    assert!(beginner_wins.iter().filter(|&&seconds| seconds <= 180).count() >= 28, "{beginner_wins:?}");
}

#[test]
fn the_last_plays_two_and_a_half_pieces_a_second_and_spins() {
    let tally = alone(STRONGEST, &mut game("duel", 1), 300);
    assert!((2.3..2.7).contains(&(300.0 / tally.seconds())) && tally.pieces == 300 && tally.spins >= 5, "{tally:?}");
}

#[test]
fn the_last_digs_to_the_floor() {
    for seed in 1..4 {
        let mut game = game("dig", seed);
        alone(STRONGEST, &mut game, 100);
        assert!(state(&game).won, "seed {seed}");
    }
}

#[test]
fn the_last_keeps_a_four_until_snow_waits() {
    for (snow, fours) in [(0, 0), (4, 1)] {
        let well = ["XX........", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX."];
        let mut game = practice("duel", &well, "IJLOTS");
        game.receive_snow(snow);
        assert_eq!(alone(STRONGEST, &mut game, 1).clears[4], fours);
        assert_eq!(state(&game).incoming, Some(0));
    }
}

#[test]
fn it_cannot_see_where_the_holes_of_waiting_snow_are() {
    let placed = |seed| {
        let mut game = Recording::new(&Options { seed, ..practice_options("duel", &["XXX...XXXX"], "SZOTLJI") });
        game.receive_snow(4);
        alone(STRONGEST, &mut game, 1);
        blocks(&game).last.unwrap().piece
    };
    assert!((2..10).all(|seed| placed(seed) == placed(1)));
}

#[test]
fn the_strong_cope_with_any_gravity() {
    for (strength, level) in [(5, 10), (6, 13), (7, 15), (8, 15), (8, 20)] {
        let mut game = Recording::new(&Options { level, ..options("marathon", 1) });
        assert_eq!(alone(strength, &mut game, 100).pieces, 100, "strength {strength} at level {level}");
    }
}

#[test]
fn each_beats_the_one_below() {
    for strength in 2..=STRONGEST {
        assert!(against_the_one_below(strength, 1..4).wins >= 2, "strength {strength}");
    }
}

#[test]
fn a_duel_saved_under_snow_goes_on_as_it_would_have() {
    for strength in [4, STRONGEST] {
        let mut near = game("duel", 5);
        let (mut far, mut seat) = (Opponent::computer(strength, &near), Seat::new(STRONGEST - 1, &near));
        let mut saves_under_snow = 0;
        while saves_under_snow < 12 && !near.engine().is_over() {
            (0..7).for_each(|_| seat.play_tick(&mut near, &mut far));
            if duels::blocks(far.engine()).snow.incoming()[0] > 0 {
                saves_under_snow += 1;
                let (mut near_again, far_again) = duel::open(&duel::save(&near, Some(&far))).unwrap();
                let mut far_again = far_again.unwrap();
                far.tick(&mut near, 30);
                far_again.tick(&mut near_again, 30);
                assert_eq!(duel::save(&near_again, Some(&far_again)), duel::save(&near, Some(&far)));
                seat = Seat::new(STRONGEST - 1, &near);
            }
        }
        assert!(saves_under_snow > 2);
    }
}
