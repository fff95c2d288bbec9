//! A wrong clock makes no fact unbeatable, and ranks no Daily before its day.

use snowstack::family::{Contest, GameResult, Strike};
use snowstack::game::ModeId;

use crate::games::after_drops;
use crate::phone::{Phone, at, date, noon, phones, swap};

/// Whether the Daily of that day leaves a result that stands if it is begun now.
fn counts(phone: &mut Phone, day: i32) -> bool {
    let game = phone.ledger.new_game_id(phone.now);
    let result = phone.ledger.finish_game(game, &after_drops("daily", date(day), 1), phone.now);
    result.is_some() && phone.ledger.stands(game)
}

#[test]
fn whatever_was_said_on_a_clock_that_was_ahead_can_be_unsaid() {
    let [mut anna, mut tom, mut mum] = phones(["Anna", "Tom", "Mum"]);
    let (her, him) = (anna.id(), tom.id());
    let [moved, struck] = [anna.marathon(1), anna.daily(2)];
    swap(0, [&mut anna, &mut tom, &mut mum]);
    anna.on(3650).rename(her, "Future");
    anna.ledger.move_result(moved, mum.id(), anna.now);
    anna.ledger.set_struck(struck, true, anna.now);
    anna.ledger.relate(her, him, true, anna.now);
    anna.send(&mut tom);
    assert_eq!(tom.board(), "Future: Mum:1");

    tom.ledger.separate(him, noon(1));
    tom.ledger.move_result(moved, her, noon(1));
    tom.ledger.set_struck(struck, false, noon(1));
    anna.on(1).rename(her, "Ania");
    swap(1, [&mut anna, &mut tom, &mut mum]);
    assert_eq!([anna.board(), tom.board(), mum.board()], ["Ania:1,2 Mum: Tom:"; 3]);
}

#[test]
fn a_daily_from_a_clock_that_is_ahead_waits_for_its_day() {
    let [mut anna, mut tom] = phones(["Anna", "Tom"]);
    anna.on(3).daily(50);
    anna.send(&mut tom);
    let mut shown_on = |day| {
        let standings = tom.ledger.standings(Contest { mode: ModeId::Daily, day: None }, noon(day)).len();
        (standings, tom.on(day).cup(0).is_some())
    };
    assert_eq!([shown_on(1), shown_on(3)], [(0, false), (1, true)]);
}

#[test]
fn a_daily_of_another_date_is_left_out_of_a_link() {
    let [mut anna, mut tom] = phones(["Anna", "Tom"]);
    tom.hear(GameResult { day: date(-5), ..anna.play(ModeId::Daily, 50) });
    assert_eq!(tom.board(), "Tom:");
}

#[test]
fn yesterdays_daily_counts_only_until_its_week_is_over_here() {
    let [mut anna] = phones(["Anna"]);
    let counted = [(6, 5), (7, 6), (7, 7), (7, 3)].map(|(today, day)| {
        anna.now = at(today, 1, 0);
        counts(&mut anna, day)
    });
    assert_eq!(counted, [true, false, true, false]);
}

/// Everyone has played on days 0 and 8, and the first week is final.
fn family() -> [Phone; 3] {
    let mut all = phones(["Anna", "Tom", "Mum"]);
    for (phone, score) in all.iter_mut().zip([30, 20, 10]) {
        phone.daily(score);
        phone.on(8).daily(score);
    }
    swap(8, all.each_mut());
    all
}

#[test]
fn a_clock_that_is_a_year_ahead_or_behind_invents_no_winner() {
    let [mut anna, mut tom, _] = family();
    assert_eq!([anna.on(373).verdict(0), anna.verdict(1)], ["Anna won", "waiting for Mum, Tom"]);
    anna.send(&mut tom);
    tom.on(10).daily(99);
    assert_eq!(tom.on(14).verdict(1), "waiting for Anna, Mum");
    assert_eq!([anna.on(-357).verdict(0), anna.on(9).verdict(1)], ["no cup", "open"]);
}

#[test]
fn a_clock_that_the_family_shows_to_be_behind_leaves_no_daily_standing() {
    let [mut anna, mut tom, _] = family();
    let mut newcomer = Phone::of("Uncle", 9);
    tom.send(newcomer.on(-357));
    assert_eq!([counts(anna.on(-357), -357), counts(&mut newcomer, -357), counts(anna.on(0), 0)], [false; 3]);
    assert!(counts(anna.on(9), 9));
}

#[test]
fn stray_dailies_from_clocks_that_were_ahead_do_not_void_the_true_ones() {
    let mut all = family();
    for phone in &mut all {
        phone.on(373).daily(5);
    }
    let [anna, tom, mum] = &mut all;
    anna.on(9);
    tom.send(anna);
    mum.send(anna);
    assert_eq!(anna.board(), "Anna:30,30,5 Mum:10,10,5 Tom:20,20,5");
    assert!(counts(anna, 9));
}

#[test]
fn a_record_that_came_while_both_clocks_were_ahead_gives_way_to_a_true_one() {
    let mut all = family();
    swap(373, all.each_mut());
    assert_eq!(all[0].on(14).verdict(1), "waiting for Mum, Tom");
    swap(14, all.each_mut());
    assert_eq!([all[0].verdict(0), all[0].verdict(1)], ["Anna won"; 2]);
}

#[test]
fn a_false_record_stays_retracted_when_another_store_brings_it_back() {
    let mut all = family();
    swap(373, all.each_mut());
    let journal = all[0].ledger.facts().clone();
    swap(14, all.each_mut());
    let [anna, tom, _] = &mut all;
    anna.ledger.load(journal);
    assert_eq!(anna.verdict(1), "Anna won");
    anna.on(15).daily(5);
    tom.on(15).send(anna);
    assert_eq!(anna.on(380).verdict(2), "waiting for Mum, Tom");
}

#[test]
fn a_daily_that_the_family_puts_in_doubt_is_struck_out_and_can_be_restored() {
    let ([mut tablet], mut mum) = (phones(["Anna"]), Phone::unused(9));
    tablet.on(9).daily(10);
    tablet.ledger.add_player("Tom", noon(9));
    tablet.daily(20);
    tablet.send(&mut mum);
    let finish = |phone: &mut Phone| {
        let game = phone.ledger.new_game_id(phone.now);
        phone.ledger.finish_game(game, &after_drops("daily", date(0), 3), phone.now).unwrap().game
    };
    let first = finish(&mut mum);
    assert_eq!((mum.ledger.struck_of(mum.ledger.me()).len(), mum.ledger.listed().count()), (1, 3));
    mum.send(&mut tablet);
    assert!(tablet.ledger.is_struck(first));
    mum.ledger.set_struck(first, false, noon(0));
    let second = finish(&mut mum);
    assert!(mum.ledger.stands(first) && mum.ledger.stands(second));
}

#[test]
fn the_highest_stamp_can_be_beaten_on_other_phones_too() {
    let [mut anna, mut tom] = phones(["Anna", "Tom"]);
    let game = anna.marathon(5);
    anna.ledger.add(Strike { game, stamp: (1 << 52) - 1, is_struck: true });
    let mut mum = Phone::of("Mum", 9);
    anna.send(&mut tom);
    anna.send(&mut mum);
    tom.ledger.set_struck(game, false, noon(1));
    tom.on(1).send(mum.on(1));
    assert!(mum.ledger.stands(game));
}
