//! What a phone writes and when, and that phones agree whatever happens to it on the way.

use proptest::prelude::*;
use snowstack::bytes::Fault;
use snowstack::family::*;
use snowstack::game::ModeId;
use snowstack::live::{LONGEST_MESSAGE, Mailbag, Sheet};
use snowstack::replay::Recording;
use snowstack::sim::Rng;
use snowstack::sim::calendar::add_days;

use super::Phone;
use crate::phones::*;
use crate::support;

#[test]
fn a_year_of_twelve_reaches_a_new_phone_whole_and_is_not_sent_back() {
    let mut first = Phone::of(Family::new(12, 365, 1).with_bests().ledger);
    let messages = first.write(now());
    assert!(messages.iter().all(|message| message.len() <= LONGEST_MESSAGE));
    assert!((15..40).contains(&messages.len()), "{}", messages.len());

    let mut new = Phone::of(phone(2));
    new.read(&messages[..1], now());
    assert_eq!(new.ledger.cups(now())[0].table, first.ledger.cups(now())[0].table);
    new.read(&messages, now());
    assert_eq!(new.claims(), first.claims());
    assert_eq!(new.ledger.cups(now()), first.ledger.cups(now()));
    assert_eq!(new.write(now()), [""; 0]);
}

#[test]
fn no_page_vouches_for_a_week_without_its_dailies() {
    let mut first = Phone::of(Family::new(12, 120, 3).ledger);
    for message in first.write(now()) {
        let mut new = Phone::of(phone(4));
        new.read(&[message], now());
        for result in first.claims() {
            let mut records = new.ledger.facts().records.of_profile(result.game.profile);
            let is_vouched_for = records.any(|record| record.whole.contains(Week::of(result.day)));
            assert!(!is_vouched_for || new.ledger.facts().results.contains(&result.game));
        }
    }
}

#[test]
fn a_game_costs_one_page_a_new_day_none_and_a_new_week_one() {
    let (mut anna, mut misha) = (Phone::named("Anna", 1), Phone::named("Misha", 2));
    let saturday = add_days(TODAY, -1);
    anna.write(at(saturday, 0));
    for score in 1..600 {
        anna.play(saturday, score);
        let messages = anna.write(at(saturday, 1439));
        assert_eq!(messages.len(), 1);
        misha.read(&messages, at(saturday, 1439));
    }
    assert_eq!(misha.claims(), anna.claims());
    assert_eq!(anna.write(now()), [""; 0]);

    let monday = at(add_days(TODAY, 1), 600);
    assert_eq!(misha.ledger.cups(monday)[0].state, CupState::Waiting);
    misha.read(&anna.write(monday), monday);
    assert_eq!(misha.ledger.cups(monday)[0].state, CupState::Final);
    let heard = misha.bag.last_heard_from(misha.ledger.named("Anna")[0], monday);
    assert_eq!(heard, Some(monday.today()));
}

#[test]
fn a_clock_that_was_a_year_ahead_does_not_stop_later_weeks_from_being_vouched_for() {
    let (mut anna, mut misha) = (Phone::named("Anna", 1), Phone::named("Misha", 2));
    let early = anna.write(at(add_days(TODAY, 365), 0));
    anna.bag = Mailbag::default();
    anna.read(&early, now());
    anna.play(TODAY, 500);
    let monday = at(add_days(TODAY, 1), 600);
    misha.read(&early, monday);
    misha.read(&anna.write(monday), monday);
    assert_eq!(misha.ledger.cups(monday)[0].state, CupState::Final);
}

#[test]
fn a_clock_that_goes_back_writes_nothing_for_the_records_that_are_now_ahead_of_it() {
    let mut phone = Phone::of(Family::new(12, 120, 1).ledger);
    let (messages, earlier) = (phone.write(now()), at(add_days(TODAY, -2), 0));
    phone.bag = Mailbag::default();
    phone.read(&messages, earlier);
    phone.write(earlier);
    assert_eq!(phone.write(earlier), [""; 0]);
}

#[test]
fn the_best_daily_of_all_is_written_once_and_again_only_when_its_day_is_replaced() {
    let mut anna = Phone::named("Anna", 1);
    let (replay, next_week) = (recorded("snake"), at(add_days(TODAY, 7), 1439));
    let best = anna.play(TODAY, 900);
    assert_eq!(anna.bag.replays_to_send(&anna.ledger, now()), [best]);
    anna.write_replay(best, &replay);
    assert_eq!(anna.bag.replays_to_send(&anna.ledger, next_week), []);
    let later = anna.play(next_week.today(), 800);
    anna.bag.write_replays(&[(later, replay)], &anna.ledger, next_week);
    assert_eq!(anna.bag.replays_to_send(&anna.ledger, next_week), [best]);
}

#[test]
fn what_another_tab_overwrites_is_written_again() {
    let mut tab = Phone::named("Anna", 1);
    let start = tab.write(now());
    let mut other = Phone::of(tab.ledger.clone());
    other.read(&start, now());
    tab.play(TODAY, 100);
    other.play(TODAY, 200);
    let mut all = [tab.write(now()), other.write(now())].concat();
    for phone in [&mut tab, &mut other] {
        phone.read(&all, now());
        all.extend(phone.write(now()));
    }
    let mut new = Phone::of(phone(2));
    new.read(&all[all.len() - 1..], now());
    assert_eq!(new.claims().len(), 2);
}

#[test]
fn hidden_people_nicknames_and_private_tables_stay_behind() {
    let Family { mut ledger, profiles, .. } = Family::new(3, 3, 5);
    ledger.set_hidden(profiles[1], true, now());
    ledger.rename(profiles[2], "Nickname", now());
    ledger.found_family(now());
    ledger.keep_gift(gift(profiles[2], "Secret"), None, None, now());
    let mut new = Phone::of(phone(6));
    new.read(&Phone::of(ledger).write(now()), now());
    assert_eq!(new.ledger.facts().tables(), ["names", "results", "records", "news"]);
    let mut names: Vec<&str> = new.ledger.listed().map(|person| &person.name[..]).collect();
    names.sort();
    assert_eq!(names, [NAMES[0], NAMES[2]]);
}

#[test]
fn a_best_arrives_proven_and_a_worse_one_never_replaces_it() {
    let (mut anna, mut misha) = (Phone::named("Anna", 1), Phone::named("Misha", 2));
    let replay = recorded("marathon");
    let played = Recording::from_replay(&replay).unwrap();
    let game = anna.ledger.new_game_id(now());
    let best = anna.ledger.finish_game(game, &played, now()).unwrap();
    let worse = GameResult { game: anna.ledger.new_game_id(now()), score: best.score - 1, ..best };
    let mut tablet = Phone::of(anna.ledger.clone());
    assert_eq!(anna.bag.replays_to_send(&anna.ledger, now()), [game]);
    let letter = anna.write_replay(game, &replay);
    assert_eq!(anna.bag.replays_to_send(&anna.ledger, now()), []);

    misha.read(&letter, now());
    assert_eq!((misha.claims(), misha.bag.replays_to_prove(&misha.ledger)), (vec![], vec![]));
    misha.read(&anna.write(now()), now());
    assert_eq!(misha.bag.replays_to_prove(&misha.ledger), [game]);
    let mut transfer = misha.bag.replay_of(game, &misha.ledger).unwrap();
    assert_eq!(transfer.replays, [(game, replay.clone())]);
    transfer.prove(game, played.engine());
    misha.ledger.take_from_board(transfer.facts, now());
    assert_eq!(misha.ledger.game_to_beat(now()), Some(best));
    assert_eq!(misha.bag.replays_to_prove(&misha.ledger), []);

    tablet.read(&letter, now());
    tablet.ledger.add(worse);
    assert_eq!(tablet.write_replay(worse.game, &replay), [""; 0]);
    tablet.ledger.set_struck(game, true, now());
    assert_eq!(tablet.write_replay(worse.game, &replay).len(), letter.len());
}

#[test]
fn a_sheet_is_read_as_it_was_first_written_and_a_newer_one_is_refused() {
    let mut new = Phone::of(phone(1));
    new.read(&fixture("live-sheets-v1.txt").lines().map(String::from).collect::<Vec<_>>(), now());
    assert_eq!(new.claims(), crate::fixtures::board().facts.results.iter().copied().collect::<Vec<_>>());
    assert!(new.bag.is_closed());

    assert_eq!(Sheet::read("2 anything"), Err(Fault::Newer));
    for damaged in ["x", "1 0 page.1.0 1 0 1", "1 0 page.1.0 1 1 1 a", "1 0 page.1.0 1 0 99 a", "1 0 page.1.0 -1 0 1 a"]
    {
        assert_eq!(Sheet::read(damaged), Err(Fault::Damaged), "{damaged}");
    }
}

proptest! {
    #![proptest_config(support::seeded(24))]

    /// Each step is a phone, what it does, and which earlier message it then hears, late or for the second time.
    #[test]
    fn phones_agree_and_fall_silent_whatever_is_lost_repeated_or_reordered(
        steps in prop::collection::vec((0..3_usize, 0..6_u8, any::<prop::sample::Index>()), 1..60),
    ) {
        let mut phones = [("Anna", 1), ("Misha", 2), ("Babcia", 3)].map(|(name, seed)| Phone::named(name, seed));
        let mut relay: Vec<String> = phones.iter_mut().flat_map(|phone| phone.write(now())).collect();
        for (number, (who, deed, pick)) in steps.into_iter().enumerate() {
            let phone = &mut phones[who];
            let (me, known) = (phone.ledger.me().id, phone.claims());
            let game = (!known.is_empty()).then(|| pick.get(&known).game);
            match (deed, game) {
                (0, Some(game)) => phone.ledger.set_struck(game, !phone.ledger.is_struck(game), now()),
                (1, Some(game)) => phone.ledger.move_result(game, me, now()),
                (2, _) => phone.ledger.rename(me, &format!("Name {number}"), now()),
                (3, _) => phone.ledger.award_stars(1 + number as u32 % 5, 1 + number as u8 % 3, now()),
                (4, _) => phone.ledger.add(result(me, ModeId::Marathon, &mut Rng::new(number as u32))),
                _ => drop(phone.play(add_days(TODAY, -(number as i32 % 20)), number as u64)),
            }
            relay.extend(phone.write(now()));
            phone.read(std::slice::from_ref(pick.get(&relay)), now());
        }
        for phone in &mut phones {
            phone.read(&relay, now());
            prop_assert_eq!(phone.write(now()), [""; 0]);
        }
        let shared = |phone: &Phone| {
            let Facts { names, moves, strikes, stars, .. } = phone.ledger.facts().clone();
            (names, moves, strikes, stars, phone.claims(), phone.ledger.cups(now()))
        };
        prop_assert_eq!(shared(&phones[0]), shared(&phones[1]));
        prop_assert_eq!(shared(&phones[0]), shared(&phones[2]));
    }
}
