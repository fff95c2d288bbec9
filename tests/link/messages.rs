//! One link for a chat.

use snowstack::family::*;
use snowstack::formats::outgoing::{self, MAX_CHAT_LINK, Message};
use snowstack::game::ModeId;
use snowstack::replay::Recording;
use snowstack::sim::Rng;
use snowstack::sim::calendar::add_days;

use crate::phones::*;
use crate::support::{coach_places, game, human_wait};

/// Two minutes of play at a person's pace.
fn daily_replay() -> String {
    let (mut game, mut rng): (Recording, _) = (game("daily", TODAY), Rng::new(1));
    while !game.engine().is_over() {
        coach_places(&mut game, || human_wait(&mut rng));
    }
    assert_eq!(game.engine().ticks, 7200);
    game.replay()
}

fn boast(game: GameId, replay: &str) -> Message {
    Message { result: Some(game), games: vec![(game, replay.into())], ..Message::default() }
}

fn is_whole(facts: &Facts, profile: ProfileId, weeks_ago: u32) -> bool {
    let week = Week(Week::of(TODAY).0 - weeks_ago);
    facts.records.iter().any(|record| record.profile == profile && record.whole.contains(week))
}

#[test]
fn a_fortnight_of_ten_people_fits_in_one_message() {
    assert_eq!((ADDRESS.len(), NAMES.concat().len()), (50, 12 * 12));
    for seed in 0..40 {
        let family = Family::new(10, 14, seed);
        let composed = family.message(&Message::default());
        assert!(composed.is_whole && composed.link.len() <= MAX_CHAT_LINK, "{seed}");
        let (sent, known) = (open(&composed.link).facts, family.ledger.facts());
        assert_eq!((&sent.results, &sent.names), (&known.results, &known.names));
        assert_eq!(sent.records, family.ledger.records(now()));
    }
}

#[test]
fn a_long_history_does_not_crowd_out_the_fortnight_of_ten() {
    for seed in 0..10 {
        let family = Family::new(10, 100, seed).with_bests();
        let composed = family.message(&Message::default());
        assert!(!composed.is_whole && composed.link.len() <= MAX_CHAT_LINK);
        let facts = open(&composed.link).facts;
        assert_eq!(facts.results.iter().filter(|result| result.day > add_days(TODAY, -14)).count(), 10 * 14, "{seed}");
        assert!(family.profiles.iter().all(|&profile| is_whole(&facts, profile, 1)));
    }
}

#[test]
fn a_boast_carries_its_game_and_makes_up_for_a_month_of_lost_links() {
    let replay = daily_replay();
    for people in [2, 6, 12, 40] {
        let family = Family::new(people, 100, 1).with_bests();
        let game = family.ledger.me().dailies[&TODAY].game;
        let composed = family.message(&boast(game, &replay));
        let transfer = open(&composed.link);
        assert!(composed.link.len() <= MAX_CHAT_LINK);
        assert_eq!((composed.game, transfer.replays), (Some(game), vec![(game, replay.clone())]));
        assert!((1..=5).all(|weeks_ago| is_whole(&transfer.facts, game.profile, weeks_ago)), "{people}");
    }
}

#[test]
fn a_game_goes_whenever_it_fits_alone_and_its_result_in_any_case() {
    let mut family = Family::new(6, 14, 1);
    let game = family.play(0, ModeId::Snake);
    let message = boast(game, &recorded("snake"));
    let within = |limit| outgoing::message(&family.ledger, &message, now(), ADDRESS, Some(limit));
    let facts = family.ledger.facts();
    let (names, results) = (
        facts.names.filtered(|name| name.profile == game.profile),
        facts.results.filtered(|result| result.game == game),
    );
    let alone =
        Transfer { replays: message.games.clone(), ..Transfer::of_link(Facts { names, results, ..Facts::default() }) };
    let least = format!("{ADDRESS}#import={}", snowstack::formats::link::write(&alone).unwrap()).len();
    assert_eq!(open(&within(least).link), alone);
    let without = within(least - 1);
    assert!(without.game.is_none() && open(&without.link).facts.results.contains(&game));
}

#[test]
fn a_gift_takes_the_first_sound_game_that_fits_beside_its_words() {
    let mut family = Family::new(40, 14, 1);
    let games = [ModeId::Daily, ModeId::Ultra, ModeId::Snake].map(|mode| family.play(0, mode));
    let short = open(&fixture("gift-link-v1-grown.txt")).replays.remove(0).1;
    let games: Vec<_> = games.into_iter().zip([daily_replay(), "1damaged".into(), short]).collect();
    for (letters, chosen) in [(10, Some(0)), (620, Some(2)), (1000, None)] {
        let gift = Some(gift(family.profiles[0], &"ж".repeat(letters)));
        let composed = family.message(&Message { games: games.clone(), gift: gift.clone(), ..Message::default() });
        assert_eq!(composed.game, chosen.map(|index: usize| games[index].0));
        assert_eq!(composed.link.len() <= MAX_CHAT_LINK, chosen.is_some());
        let transfer = open(&composed.link);
        assert!(transfer.gift == gift && transfer.facts.names.contains(&family.profiles[0]));
    }
}

#[test]
fn six_players_with_every_mode_and_every_star_fit_one_message_with_a_gift_and_two_codes() {
    let mut family = Family::new(6, 1, 1).with_bests();
    for &profile in &family.profiles {
        (1..=60).for_each(|level| family.ledger.add(Stars { profile, level, count: 3 }));
    }
    let composed = family.message(&Message { gift: Some(gift(family.profiles[0], "")), ..Message::default() });
    let codes = family.board();
    assert!(composed.is_whole && codes.len() <= 2);
    for ledger in [receiver(&[composed.link]), receiver(&codes)] {
        assert_eq!((ledger.facts().stars.len(), ledger.facts().results.len()), (360, 66));
    }
}

#[test]
fn old_corrections_travel_in_a_crowded_message() {
    let mut family = Family::new(20, 400, 1);
    let oldest = |player: usize| family.ledger.person(family.profiles[player]).unwrap().results[0].game;
    let (moved, struck) = (oldest(3), oldest(4));
    family.ledger.move_result(moved, family.profiles[5], now());
    family.ledger.set_struck(struck, true, now());
    let ledger = receiver(&[family.message(&Message::default()).link]);
    assert_eq!(ledger.owner_of(moved).unwrap().name, NAMES[5]);
    assert!(ledger.facts().results.contains(&moved) && ledger.is_struck(struck));
}

#[test]
fn the_bests_of_the_contest_in_question_come_before_other_bests() {
    let mut family = Family::new(20, 0, 1).with_bests();
    let result = Some(family.play(0, ModeId::SnakeWrap));
    let composed = family.message(&Message { result, ..Message::default() });
    let standings = |ledger: &Ledger| ledger.standings(Contest { mode: ModeId::SnakeWrap, day: None }, now()).len();
    assert_eq!((composed.is_whole, standings(&receiver(&[composed.link]))), (false, 20));
}
