use snowstack::duel::{Opponent, STRONGEST};
use snowstack::play::{Hints, Phase};
use snowstack::sim::Action::*;
use snowstack::sim::GameEvent;

use crate::hand::Hand;
use crate::support::*;

#[test]
fn a_countdown_reports_each_number_once_and_then_starts_the_clock() {
    let mut hand = Hand::new(game("marathon", 1));
    hand.session.pause(0.0);
    hand.session.start(0.0, 400.0);
    let mut seen = Vec::new();
    for _ in 0..7 {
        let report = hand.session.report(hand.now);
        seen.push((report.count, report.events.contains(&GameEvent::Count)));
        hand.wait(200.0);
    }
    let number = |count| [(Some(count), true), (Some(count), false)];
    assert_eq!(seen, [&number(3)[..], &number(2), &number(1), &[(None, false)]].concat());
    assert_eq!((hand.session.phase(), state(hand.game()).ticks), (Phase::Playing, 12));
}

#[test]
fn pausing_takes_no_time_back_and_ends_a_countdown() {
    let mut session = Hand::new(game("sprint", 1)).session;
    session.pause(900.0);
    assert_eq!(state(&session.game).ticks, 54);
    session.start(1000.0, 400.0);
    session.pause(1100.0);
    session.advance(2500.0);
    assert_eq!((session.phase(), session.wake_at()), (Phase::Paused, None));
}

#[test]
fn a_report_gives_the_lock_that_it_names() {
    let mut session = Hand::new(practice("marathon", &["XXX....XXX"], "I")).session;
    session.act(HardDrop);
    let report = session.report(0.0);
    assert_eq!(report.events, [GameEvent::HardDrop, GameEvent::Lock, GameEvent::Clear]);
    assert_eq!((report.lock.map(|lock| lock.rows), report.figures.lines), (Some(vec![0]), 1));
    assert_eq!(session.report(0.0).lock, None);
}

#[test]
fn a_stopped_session_is_over_and_leaves_its_game_alone() {
    let mut hand = Hand::new(game("calm", 1));
    hand.key(HardDrop).session.stop();
    let stopped = state(hand.game());
    hand.session.start(hand.now, 0.0);
    hand.key(Undo).key(HardDrop).wait(2000.0);
    assert_eq!((hand.session.phase(), state(hand.game())), (Phase::Over, stopped));
}

#[test]
fn a_hint_lasts_through_a_hold_and_ends_with_its_piece_unless_always_wanted() {
    for (hints, lasts) in [(Hints::ForThisPiece, false), (Hints::Always, true)] {
        let mut hand = Hand::new(game("calm", 1));
        hand.session.ask_for_hints(hints);
        assert!(hand.key(Hold).session.guide().is_some());
        assert_eq!(hand.key(HardDrop).session.guide().is_some(), lasts);
    }
}

fn counting(game: snowstack::replay::Recording) -> Hand {
    let mut hand = Hand::new(game);
    hand.session.pause(0.0);
    hand.session.start(0.0, 400.0);
    hand
}

#[test]
fn what_is_held_or_begun_in_a_countdown_acts_at_the_start() {
    let tee = || counting(practice("marathon", &[], "TO"));
    let mut hand = tee();
    assert_eq!(corner(hand.press(Left).wait(1190.0).game())[0], 3);
    assert_eq!(corner(hand.wait(20.0).game())[0], 2);
    assert_eq!(corner(hand.wait(300.0).game())[0], 0);

    let mut hand = tee();
    hand.down().slide(35.0, 0.0, 1000.0).wait(300.0).slide(70.0, 0.0, 200.0);
    assert_eq!(corner(hand.game())[0], 6);

    assert_eq!(state(tee().key(HardDrop).wait(1300.0).game()).pieces, 0);
    let mut hand = tee();
    hand.wait(900.0).key(HardDrop).key(HardDrop).key(Left).wait(400.0);
    assert_eq!((state(hand.game()).pieces, corner(hand.game())[0]), (1, 4));
}

#[test]
fn a_snake_waits_to_be_steered_and_the_wait_is_not_in_its_replay() {
    for mode in ["snake", "snake_wrap"] {
        let mut hand = counting(game(mode, 1));
        hand.tap().key(HardDrop).key(Undo).wait(60_000.0);
        let report = hand.session.report(hand.now);
        assert_eq!((hand.session.phase(), report.awaits_player, report.wake_at), (Phase::Playing, true, None));
        assert_eq!(hand.game().replay(), game(mode, 1).replay());

        hand.press(Up).wait(500.0);
        let mut scripted = game(mode, 1);
        scripted.act(Up);
        scripted.tick(30);
        assert_eq!(hand.game().replay(), scripted.replay());
    }
}

#[test]
fn a_swipe_any_way_sets_a_snake_off() {
    for [dx, dy] in [[60.0, 0.0], [-60.0, 0.0], [0.0, 60.0], [0.0, -60.0]] {
        let mut hand = counting(game("snake", 1));
        hand.wait(60_000.0).down().slide(dx, dy, 50.0).lift();
        assert_eq!(state(hand.game()).ticks, 0);
        assert!(!hand.session.report(hand.now).awaits_player);
        assert_eq!(state(hand.wait(500.0).game()).ticks, 30);
    }
}

#[test]
fn after_a_pause_a_snake_counts_down_and_goes_on_unasked() {
    let mut hand = Hand::new(game("snake", 1));
    hand.wait(500.0).session.pause(500.0);
    hand.session.start(500.0, 400.0);
    assert!(!hand.session.report(500.0).awaits_player);
    assert_eq!(hand.session.phase(), Phase::Counting(3));
    assert_eq!(state(hand.wait(1200.0).game()).ticks, 30);
    assert_eq!(state(hand.wait(500.0).game()).ticks, 60);
}

#[test]
fn a_scripts_tick_or_act_sets_a_waiting_snake_off() {
    let (mut ticked, mut steered) = (counting(game("snake", 1)), counting(game("snake", 1)));
    ticked.session.tick(10);
    steered.session.act(Up);
    for (mut hand, head) in [(ticked, [6, 12]), (steered, [4, 13])] {
        hand.session.report(0.0);
        assert_eq!(state(hand.wait(200.0).game()).snake.unwrap()[0], head);
    }
}

#[test]
fn the_slowest_computer_is_drawn_within_a_quarter_second_of_any_input() {
    let mut hand = Hand::new(game("duel", 1));
    hand.session.opponent = Some(Opponent::computer(1, hand.game()));
    for now in (0..3000).step_by(100).map(f64::from) {
        hand.session.advance(now);
        assert!(hand.session.wake_at().unwrap() <= now + 250.5, "{now}");
    }
}

#[test]
fn the_computer_wakes_the_page_four_times_a_second_and_misses_no_move() {
    let duel = || {
        let mut hand = Hand::new(game("duel", 1));
        hand.session.opponent = Some(Opponent::computer(STRONGEST, hand.game()));
        hand.session
    };
    let (mut woken, mut scripted) = (duel(), duel());
    for wake in 1..=12 {
        let now = woken.wake_at().unwrap();
        assert_eq!(now.round(), f64::from(wake * 250));
        woken.advance(now);
    }
    scripted.tick(180);
    let [woken, scripted] = [woken, scripted].map(|mut session| session.report(3000.0).opponent.unwrap().figures);
    assert!(woken.pieces >= 5);
    assert_eq!(woken, scripted);
}
