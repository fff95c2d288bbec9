//! Results that are moved or struck out.

use snowstack::family::{Contest, Headline};
use snowstack::game::ModeId;

use crate::phone::{Phone, noon, phones, swap};

fn news(phone: &Phone) -> Vec<String> {
    let words = phone.ledger.headlines(phone.now).into_iter().filter_map(|headline| match headline {
        Headline::Moved { result, from } => Some(format!("{} moved from {}", result.score, phone.name_of(from))),
        Headline::Struck(result) => Some(format!("{} struck", result.score)),
        Headline::Restored(result) => Some(format!("{} restored", result.score)),
        Headline::Best { .. } => None,
    });
    words.collect()
}

#[test]
fn a_move_of_any_age_travels_with_its_news_and_anyone_can_undo_it() {
    for age in [1, 400] {
        let [mut anna, mut tom] = phones(["Anna", "Tom"]);
        let game = anna.daily(50);
        swap(0, [&mut anna, &mut tom]);
        let later = anna.on(age).daily(90);
        anna.ledger.move_result(game, tom.id(), anna.now);
        let moved = anna.boast(later);
        tom.on(age).open(&moved);
        assert_eq!((tom.board(), news(&tom)), ("Anna:90 Tom:50".into(), vec!["50 moved from Anna".into()]));

        tom.ledger.move_result(game, anna.id(), tom.now);
        assert!(news(&tom).is_empty());
        tom.open(&moved);
        tom.send(&mut anna);
        assert_eq!([anna.board(), tom.board()], ["Anna:50,90 Tom:"; 2]);
        assert_eq!(news(&anna), ["50 moved from Tom"]);
    }
}

#[test]
fn a_strike_of_any_age_travels_with_its_news_and_anyone_can_undo_it() {
    for age in [1, 400] {
        let [mut anna, mut tom] = phones(["Anna", "Tom"]);
        let game = anna.daily(50);
        swap(0, [&mut anna, &mut tom]);
        let later = anna.on(age).daily(90);
        anna.ledger.set_struck(game, true, anna.now);
        let struck = anna.boast(later);
        tom.on(age).open(&struck);
        assert_eq!((tom.board(), news(&tom)), ("Anna:90 Tom:".into(), vec!["50 struck".into()]));
        assert_eq!(tom.ledger.struck_of(tom.ledger.person(anna.id()).unwrap())[0].game, game);

        tom.ledger.set_struck(game, false, tom.now);
        assert!(news(&tom).is_empty());
        tom.open(&struck);
        tom.send(&mut anna);
        assert_eq!([anna.board(), tom.board()], ["Anna:50,90 Tom:"; 2]);
        assert_eq!(news(&anna), ["50 restored"]);
    }
}

#[test]
fn of_two_moves_made_apart_the_later_wins() {
    let [mut anna, mut tom, mut mum] = phones(["Anna", "Tom", "Mum"]);
    let game = anna.marathon(50);
    swap(0, [&mut anna, &mut tom, &mut mum]);
    tom.ledger.move_result(game, tom.id(), noon(1));
    mum.ledger.move_result(game, mum.id(), noon(2));
    swap(3, [&mut anna, &mut mum, &mut tom]);
    assert_eq!([anna.board(), tom.board(), mum.board()], ["Anna: Mum:50 Tom:"; 3]);
}

#[test]
fn a_correction_changes_a_final_cup_and_brings_up_the_next_best_daily() {
    let [mut anna, mut tom] = phones(["Anna", "Tom"]);
    let [_, second, best] = [10, 70, 90].map(|score| anna.daily(score));
    tom.daily(50);
    swap(7, [&mut anna, &mut tom]);
    for (game, verdict) in [(best, "Anna won"), (second, "Tom won")] {
        anna.ledger.set_struck(game, true, anna.now);
        anna.send(&mut tom);
        assert_eq!([anna.verdict(0), tom.verdict(0)], [verdict; 2]);
    }
}

#[test]
fn an_old_correction_carries_the_next_best_daily_in_a_message_with_no_room_for_its_week() {
    let [mut anna, mut tom] = phones(["Anna", "Tom"]);
    let [_, best] = [70, 90].map(|score| anna.daily(score));
    tom.daily(50);
    swap(7, [&mut anna, &mut tom]);
    let games: Vec<_> = (7..400).map(|day| anna.on(day).daily(1000 + day as u64)).collect();
    anna.ledger.set_struck(best, true, anna.now);
    tom.on(399).open(&anna.boast(games[games.len() - 1]));
    assert_eq!([tom.verdict(0), tom.verdict(1)], ["Anna won", "no cup"]);
}

#[test]
fn tries_travel_and_a_moved_result_is_still_one_try() {
    let [mut anna, mut tom, mut mum] = phones(["Anna", "Tom", "Mum"]);
    let [_, _, best] = [1, 2, 3].map(|score| anna.marathon(score));
    let ids = [anna.id(), tom.id()];
    let tries = |phone: &Phone| {
        let marathon = Contest { mode: ModeId::Marathon, day: None };
        ids.map(|id| phone.ledger.tries_of(phone.ledger.person(id).unwrap(), marathon))
    };
    anna.send(&mut tom);
    tom.send(&mut mum);
    mum.send(&mut anna);
    assert_eq!([tries(&anna), tries(&mum)], [[3, 0]; 2]);
    anna.ledger.move_result(best, tom.id(), noon(0));
    swap(0, [&mut anna, &mut mum]);
    assert_eq!([tries(&anna), tries(&mum)], [[2, 1]; 2]);
}
