//! Par, and what a Daily changes.

use snowstack::family::par::{mark_of, par_after};
use snowstack::family::*;
use snowstack::game::ModeId;

use crate::phone::*;
use crate::support::{coach_places, game};

#[test]
fn par_is_the_median_of_the_last_seven_days_played_rounded_down() {
    assert_eq!([par_after([]), par_after([700]), par_after([700, 1001])], [None, Some(700), Some(850)]);
    assert_eq!(par_after([9000, 1, 2, 3, 1000, 900, 800, 7000]), Some(800));
    assert_eq!([mark_of(1999, Some(1000)), mark_of(5, None), mark_of(5, Some(0))], [199, 100, 100]);
}

#[test]
fn after_three_weeks_thrown_games_lower_par_by_three_tenths_and_then_slowly() {
    let after = |thrown: usize| par_after([vec![10_000; 21], vec![0; thrown]].concat()).unwrap();
    assert_eq!([3, 4, 18, 19].map(after), [10_000, 7000, 7000, 6965]);
    assert_eq!(after(18 + 138) / 100, 34);
}

#[test]
fn a_daily_keeps_the_par_that_it_began_with_on_every_phone() {
    let [mut anna, mut tom] = phones(["Anna", "Tom"]);
    anna.daily(1000);
    anna.on(1).daily(3000);
    let struck = anna.daily(5000);
    let (id, mut played) = (anna.on(2).ledger.new_game_id(noon(2)), game("daily", date(2)));
    anna.daily(90_000);
    coach_places(&mut played, || 30);
    anna.ledger.save_game(SavedGame::of(id, "daily", None, &[(&played, played.replay())]), anna.now);
    anna.ledger.set_struck(struck, true, anna.now);
    played.tick(7200);
    assert_eq!(anna.ledger.finish_game(id, &played, anna.now).unwrap().par, Some(3000));
    assert_eq!(anna.ledger.me().par_on(date(2)), Some(2000));

    tom.on(2).open(&anna.boast(id));
    let mut proof = Transfer::of_link(Facts::default());
    proof.prove(id, played.engine());
    tom.restore(&proof);
    let result = tom.ledger.facts().results.get(&id).unwrap();
    assert_eq!((result.par, result.is_proven), (Some(3000), true));
}

#[test]
fn a_daily_that_is_given_to_someone_else_is_measured_against_their_par() {
    let [mut granny, mut tom] = phones(["Granny", "Tom"]);
    granny.daily(1000);
    tom.daily(20_000);
    swap(1, [&mut granny, &mut tom]);
    let borrowed = granny.daily(18_000);
    granny.ledger.move_result(borrowed, tom.id(), granny.now);
    swap(1, [&mut granny, &mut tom]);
    let tuesday = |phone: &Phone| phone.cup(0).unwrap().table[0].days[1].clone().unwrap().mark;
    assert_eq!([tuesday(&granny), tuesday(&tom)], [90, 90]);
    granny.ledger.move_result(borrowed, granny.id(), granny.now);
    assert_eq!(granny.cup(0).unwrap().table.iter().find_map(|row| row.days[1].clone()).unwrap().mark, 1800);
}

#[test]
fn a_moved_daily_takes_a_par_unless_it_is_from_before_there_was_any() {
    let [mut granny, mut tom] = phones(["Granny", "Tom"]);
    tom.daily(30_000);
    swap(1, [&mut granny, &mut tom]);
    let on_her_new_phone = granny.play(ModeId::Daily, 15_000);
    granny.daily(1000);
    let old = GameResult { day: date(2), ..claim(granny.on(2).ledger.new_game_id(noon(2)), ModeId::Daily, 15_000) };
    granny.ledger.add(old);
    let marks = [old, on_her_new_phone].map(|result| {
        granny.ledger.move_result(result.game, tom.id(), granny.now);
        granny.ledger.form_of(&result).unwrap().mark
    });
    assert_eq!(marks, [100, 50]);
}

#[test]
fn the_slow_player_takes_the_day_and_the_quick_one_keeps_the_crown() {
    let [mut granny, mut tom] = phones(["Granny", "Tom"]);
    granny.daily(1000);
    tom.daily(20_000);
    let his = tom.on(1).play(ModeId::Daily, 22_000);
    swap(1, [&mut granny, &mut tom]);
    let outcome = |phone: &Phone, result| phone.ledger.consequences(&result, phone.now).unwrap();

    let first = granny.play(ModeId::Daily, 1050);
    let short = outcome(&granny, first);
    assert_eq!((short.place, short.next, short.passed), (2, Some((tom.id(), 60)), vec![]));
    let second = granny.play(ModeId::Daily, 1110);
    let ahead = outcome(&granny, second);
    assert_eq!((ahead.place, ahead.leads, ahead.takes_crown), (1, true, false));
    assert_eq!((ahead.passed, ahead.upset), (vec![tom.id()], vec![]));

    granny.send(&mut tom);
    assert!(
        matches!(tom.ledger.headlines(tom.now)[..], [Headline::Best { passed: Some(passed), .. }] if passed == his)
    );
    let tuesday = |row: &CupRow| row.days[1].clone().map(|day| (day.mark, day.points, day.has_crown));
    let table = tom.cup(0).unwrap().table;
    assert_eq!(table.iter().map(tuesday).collect::<Vec<_>>(), [Some((111, 2, false)), Some((110, 1, true))]);

    let miracle = granny.play(ModeId::Daily, 22_001);
    let upset = outcome(&granny, miracle);
    assert_eq!((upset.upset, upset.takes_crown, upset.passed), (vec![tom.id()], true, vec![]));
}

#[test]
fn only_overtaking_someone_who_was_ahead_is_an_upset() {
    let [mut anna, mut tom] = phones(["Anna", "Tom"]);
    tom.marathon(500);
    tom.send(&mut anna);
    let mut upset_by = |score| {
        let result = anna.play(ModeId::Marathon, score);
        let upset = anna.ledger.consequences(&result, anna.now).unwrap().upset;
        if score == 900 {
            anna.ledger.set_struck(result.game, true, anna.now);
        }
        upset.len()
    };
    assert_eq!([900, 100, 600, 700].map(&mut upset_by), [0, 0, 1, 0]);
}
