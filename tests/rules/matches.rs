use snowstack::duel::Verdict::{Draw, Lost, Won};
use snowstack::duel::{Match, Verdict};
use snowstack::play::{Phase, Session, Table};
use snowstack::replay::Recording;
use snowstack::sim::{Action, Outcome};

use crate::support::*;

#[test]
fn a_match_ends_after_one_game_or_at_two_wins_and_then_starts_afresh() {
    for (is_of_three, before, verdict, wins, goes_on) in [
        (false, [0, 0], Won, [1, 0], false),
        (false, [0, 0], Draw, [0, 0], false),
        (true, [0, 0], Lost, [0, 1], true),
        (true, [0, 1], Won, [1, 1], true),
        (true, [1, 1], Draw, [1, 1], true),
        (true, [1, 0], Won, [2, 0], false),
        (true, [1, 1], Lost, [1, 2], false),
    ] {
        let after = Match { is_of_three, wins: before }.after_game(verdict);
        assert_eq!((after.wins, after.goes_on), (wins, goes_on));
        assert_eq!(after.next, Match { is_of_three, wins: if goes_on { wins } else { [0, 0] } });
    }
}

/// Its clock starts at time 0.
fn running(game: Recording) -> Session {
    let mut session = Session::new(game);
    session.pause(0.0);
    session.start(0.0, 0.0);
    session
}

fn throw_four(session: &mut Session) {
    play(&mut session.game, "rotate_cw right*4 hard_drop");
}

fn over_a_well() -> Session {
    running(practice("duel", &["X.........", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX."], "I"))
}

fn top_out(session: &mut Session) {
    while session.phase() != Phase::Over {
        session.act(Action::HardDrop);
    }
}

#[test]
fn a_table_carries_snow_once_to_a_side_that_it_has_brought_up_to_date() {
    let (mut first, mut second) = (over_a_well(), running(game("duel", 1)));
    let mut table = Table::new([&first, &second]).unwrap();
    assert!(!table.carry([&mut first, &mut second], 100.0));
    assert_eq!(state(&second.game).ticks, 0);

    throw_four(&mut first);
    assert!(table.carry([&mut first, &mut second], 500.0));
    assert!(!table.carry([&mut first, &mut second], 600.0));
    assert_eq!((state(&second.game).ticks, state(&second.game).incoming), (30, Some(4)));

    let [mut first, mut second] =
        [first, second].map(|side| running(Recording::from_replay(&side.game.replay()).unwrap()));
    assert!(!Table::new([&first, &second]).unwrap().carry([&mut first, &mut second], 0.0));
    assert_eq!(state(&second.game).incoming, Some(4));
}

#[test]
fn topping_out_gives_the_other_side_the_win_even_while_it_is_paused() {
    let (mut first, mut second) = (running(game("duel", 1)), running(game("duel", 1)));
    let mut table = Table::new([&first, &second]).unwrap();
    first.pause(0.0);
    top_out(&mut second);
    assert_eq!(Table::verdict([&first, &second]), None);
    assert!(table.carry([&mut first, &mut second], 0.0));
    assert_eq!((first.phase(), first.game.engine().outcome()), (Phase::Over, Outcome::Won));
    assert_eq!(Table::verdict([&first, &second]), Some(Won));
    assert!(!table.carry([&mut first, &mut second], 0.0));
}

fn verdict_after_topping_out_at(ticks: [u32; 2]) -> Option<Verdict> {
    let [first, second] = ticks.map(|ticks| {
        let mut side = running(game("duel", 1));
        side.tick(ticks);
        top_out(&mut side);
        side
    });
    Table::verdict([&first, &second])
}

#[test]
fn of_two_who_top_out_the_later_wins() {
    assert_eq!([[6, 5], [5, 6], [5, 5]].map(verdict_after_topping_out_at), [Some(Won), Some(Lost), Some(Draw)]);
}

#[test]
fn a_table_takes_only_duels() {
    assert!(Table::new([&running(game("duel", 1)), &running(game("marathon", 1))]).is_err());
}
