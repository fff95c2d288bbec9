//! When a cup is final. Week 0 is days 0 to 6.

use snowstack::family::{Facts, Name, Table};
use snowstack::game::ModeId;

use crate::games::{after_drops, save};
use crate::phone::{Phone, date, noon, phones, swap};

/// Both have played on day 0 and know it. Anna is ahead.
fn rivals() -> [Phone; 2] {
    let [mut anna, mut tom] = phones(["Anna", "Tom"]);
    anna.daily(20);
    tom.daily(10);
    swap(0, [&mut anna, &mut tom]);
    [anna, tom]
}

#[test]
fn a_week_is_open_and_then_waits_by_name_until_every_record_is_whole() {
    let [mut anna, mut tom] = rivals();
    tom.on(6).daily(50);
    tom.send(anna.on(6));
    assert_eq!([anna.verdict(0), anna.on(7).verdict(0)], ["open", "waiting for Tom"]);
    tom.on(7).send(&mut anna);
    assert_eq!([anna.verdict(0), tom.verdict(0)], ["Tom won", "waiting for Anna"]);
}

#[test]
fn only_those_known_to_play_dailies_are_waited_for_even_in_a_week_that_they_sat_out() {
    let ([mut anna, _], mut mum) = (rivals(), Phone::of("Mum", 9));
    mum.marathon(5);
    mum.send(&mut anna);
    anna.on(7).daily(5);
    assert_eq!(anna.on(14).verdict(1), "waiting for Tom");
}

#[test]
fn a_record_can_come_through_a_third_phone() {
    let ([mut anna, mut tom], mut mum) = (rivals(), Phone::of("Mum", 9));
    tom.on(7).send(mum.on(7));
    mum.send(anna.on(7));
    assert_eq!(anna.verdict(0), "Anna won");
}

#[test]
fn after_four_weeks_of_silence_a_week_is_settled_without_someone_and_corrects_itself() {
    let [mut anna, mut tom] = rivals();
    tom.on(3).daily(50);
    assert_eq!([anna.on(27).verdict(0), anna.on(28).verdict(0)], ["waiting for Tom", "Anna won without Tom"]);
    tom.on(200).send(anna.on(200));
    assert_eq!(anna.verdict(0), "Tom won");
}

#[test]
fn a_game_that_comes_without_a_record_is_news_of_its_player() {
    let [mut anna, mut tom] = rivals();
    anna.on(20).hear(tom.on(20).play(ModeId::Marathon, 5));
    assert_eq!([anna.on(47).verdict(0), anna.on(48).verdict(0)], ["waiting for Tom", "Anna won without Tom"]);
}

#[test]
fn someone_known_only_by_a_daily_that_they_were_given_is_waited_for() {
    let [mut anna] = phones(["Anna"]);
    anna.hear(Name { profile: 7, is_own: false, stamp: 1, text: "Tom".into(), face: None });
    let [_, given] = [20, 10].map(|score| anna.daily(score));
    anna.ledger.move_result(given, 7, noon(0));
    assert_eq!(anna.on(7).verdict(0), "waiting for Tom");
}

#[test]
fn an_imported_best_never_wins_its_week() {
    let [mut anna, mut tom] = phones(["Anna", "Tom"]);
    anna.hear(tom.play(ModeId::Daily, 50));
    anna.hear(Facts { names: tom.ledger.facts().names.clone(), ..Facts::default() });
    assert_eq!([anna.on(7).verdict(0), anna.on(60).verdict(0)], ["waiting for Tom", "scraps"]);
}

#[test]
fn an_unfinished_daily_holds_its_week_open_and_an_untouched_one_is_dropped() {
    for (drops, verdict, saves) in [(3, "waiting for Tom", 1), (0, "Anna won", 0)] {
        let [mut anna, mut tom] = rivals();
        let (game, played) = (tom.ledger.new_game_id(noon(6)), after_drops("daily", date(6), drops));
        save(&mut tom, game, &played);
        swap(7, [&mut anna, &mut tom]);
        assert_eq!((anna.verdict(0).as_str(), tom.ledger.saved_games().len()), (verdict, saves));
        if saves > 0 {
            assert!(tom.ledger.finish_game(game, &played, noon(8)).is_some());
            swap(8, [&mut anna, &mut tom]);
            assert_eq!(anna.verdict(0), "Tom won");
        }
    }
}

#[test]
fn two_phones_agree_on_the_week_within_a_gap_of_15_days() {
    let [mut anna, mut tom] = rivals();
    let mut latest = Vec::new();
    for day in 6..=21 {
        latest = vec![anna.on(day).daily(10), tom.on(day).daily(20)];
    }
    assert_eq!([anna.verdict(1), tom.verdict(1)], ["waiting for Tom", "waiting for Anna"]);
    let links = [anna.boast(latest[0]), tom.boast(latest[1])];
    anna.open(&links[1]);
    tom.open(&links[0]);
    for week in 0..3 {
        assert_eq!([anna.verdict(week), tom.verdict(week)], ["Tom won"; 2]);
    }
}

#[test]
fn a_second_device_that_takes_a_board_has_the_same_winners_and_then_waits_for_the_first() {
    let ([mut anna, mut tom], mut tablet) = (rivals(), Phone::unused(9));
    for day in 1..70 {
        let (hers, his) = if day / 7 % 2 == 0 { (20, 10) } else { (10, 20) };
        anna.on(day).daily(hers);
        tom.on(day).daily(his);
    }
    swap(70, [&mut anna, &mut tom]);
    anna.send(tablet.on(70));
    tablet.ledger.switch_to(anna.id(), noon(70));
    for week in 0..10 {
        assert_eq!(tablet.verdict(week), ["Anna won", "Tom won"][week as usize % 2]);
    }

    anna.on(71).daily(90);
    tom.on(71).daily(50);
    tablet.on(71).daily(10);
    swap(77, [&mut tom, &mut tablet]);
    assert_eq!([tablet.verdict(10), tom.verdict(10)], ["waiting for Anna"; 2]);
    swap(77, [&mut anna, &mut tom, &mut tablet]);
    assert_eq!([tablet.verdict(10), tom.verdict(10)], ["Anna won"; 2]);
}

#[test]
fn a_restored_backup_vouches_only_for_the_weeks_that_it_has_with_records_or_without() {
    for has_records in [true, false] {
        let ([mut anna], mut tablet) = (phones(["Anna"]), Phone::unused(9));
        anna.daily(10);
        anna.on(7).daily(10);
        let mut backup = anna.backup();
        if !has_records {
            backup.facts.records = Table::default();
        }
        tablet.on(14).restore(&backup);
        assert_eq!([tablet.verdict(0), tablet.verdict(1)], ["Anna won", "waiting for Anna"]);
    }
}

#[test]
fn a_phone_that_was_replaced_is_not_missed_for_ever() {
    let ([mut old], mut new) = (phones(["Anna"]), Phone::unused(9));
    old.daily(10);
    new.restore(&old.backup());
    new.on(35).daily(10);
    assert_eq!([new.on(42).verdict(0), new.verdict(5)], ["Anna won without Anna", "Anna won"]);
}

#[test]
fn a_long_silence_in_which_nobody_played_is_believed_once_another_phone_is_heard() {
    let ([mut anna, _], mut mum) = (rivals(), Phone::of("Mum", 9));
    assert_eq!([anna.on(180).verdict(0), anna.on(200).verdict(0)], ["Anna won without Tom", "waiting for Tom"]);
    mum.on(200).send(&mut anna);
    assert_eq!(anna.verdict(0), "Anna won without Tom");
}

#[test]
fn full_messages_reach_every_old_week_in_time() {
    let [mut anna, mut tom] = phones(["Anna", "Tom"]);
    let games: Vec<_> = (0..364).map(|day| anna.on(day).daily(10_000 + day as u64)).collect();
    let final_weeks = |phone: &Phone| (0..52).filter(|&week| phone.verdict(week) == "Anna won").count();
    tom.on(364).open(&anna.on(364).boast(games[0]));
    assert!(final_weeks(&tom) < 45);
    for day in 365..372 {
        tom.on(day).open(&anna.on(day).boast(games[0]));
    }
    assert_eq!(final_weeks(&tom), 52);
}
