//! The player's Undo, which differs from a script's.

use snowstack::play::Phase;
use snowstack::replay::Recording;
use snowstack::sim::Action::*;
use snowstack::sim::{Aim, GameEvent};

use crate::hand::Hand;
use crate::support::*;

#[test]
fn undo_returns_first_to_the_start_of_a_handled_piece_and_then_a_piece_back() {
    for moves in [&[Hold][..], &[Left], &[RotateCw], &[SoftDrop], &[Right, Hold, RotateCcw, SonicDrop]] {
        for game in [practice("calm", &[], "TJLS"), puzzle(&[], "TJLS", Aim::Lines, 1)] {
            let mut hand = Hand::new(game);
            let mut starts = Vec::new();
            for _ in 0..3 {
                starts.push(blocks(hand.game()).clone());
                for &action in moves {
                    hand.key(action);
                }
                assert_eq!(Some(blocks(hand.key(Undo).game())), starts.last(), "{moves:?}");
                hand.wait(100.0).press(HardDrop).release(HardDrop);
            }
            while let Some(start) = starts.pop() {
                assert_eq!(blocks(hand.key(Undo).game()), &start, "{moves:?}");
            }
            assert_eq!(Recording::from_replay(&hand.game().replay()).unwrap().engine(), hand.game().engine());
        }
    }
}

#[test]
fn a_piece_that_has_only_fallen_or_was_moved_back_is_still_at_its_start() {
    let mut hand = Hand::new(practice("calm", &[], "TJLS"));
    hand.key(HardDrop).key(Left).key(Right).wait(5000.0);
    assert_eq!(corner(hand.game()), [3, 13]);
    hand.key(Undo);
    assert_eq!((state(hand.game()).pieces, kind(hand.game())), (0, "T".into()));
}

#[test]
fn undo_above_a_winning_place_tells_of_no_win_and_is_a_later_save() {
    let mut hand = Hand::new(puzzle(&["XXX....XXX"], "TI", Aim::Lines, 1));
    let progress = hand.key(Hold).game().progress();
    hand.session.button_down(Undo, hand.now);
    assert_eq!(hand.session.report(hand.now).events, [GameEvent::Spawn, GameEvent::Undo]);
    assert_eq!((hand.session.phase(), kind(hand.game())), (Phase::Playing, "T".into()));
    assert!(hand.game().progress() > progress);
}

#[test]
fn a_scripts_undo_takes_back_a_whole_piece_and_the_clock_runs_on() {
    let mut hand = Hand::new(game("calm", 1));
    hand.key(HardDrop).key(Hold).session.act(Undo);
    hand.session.report(hand.now);
    assert_eq!(state(hand.game()).pieces, 0);
    assert_eq!(corner(hand.wait(1100.0).game())[1], 17);
}

#[test]
fn after_a_top_out_undo_waits_for_the_next_move_even_through_a_pause_or_a_reload() {
    for seed in 0..20 {
        let mut hand = Hand::new(game("calm", seed));
        while !hand.game().engine().is_over() {
            hand.key(HardDrop);
        }
        let ticks = state(hand.game()).ticks;
        let standing = |hand: &Hand| (hand.session.phase(), state(hand.game()).ticks, hand.session.wake_at());
        hand.wait(60_000.0).key(Undo).wait(60_000.0).key(Undo).wait(60_000.0);
        assert_eq!(standing(&hand), (Phase::Playing, ticks, None));

        let reloaded = Hand::new(Recording::from_replay(&hand.game().replay()).unwrap());
        for mut hand in [hand, reloaded] {
            hand.session.pause(hand.now);
            hand.session.start(hand.now, 400.0);
            hand.wait(1200.0);
            hand.session.report(hand.now);
            assert_eq!(standing(hand.wait(60_000.0)), (Phase::Playing, ticks, None));
            hand.press(RotateCw).wait(100.0);
            assert_eq!(state(hand.game()).ticks, ticks + 6);
        }
    }
}
