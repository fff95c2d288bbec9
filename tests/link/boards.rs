//! The whole board, as codes, as a file, and at a meeting.

use snowstack::bytes::Fault;
use snowstack::family::*;
use snowstack::formats::link;
use snowstack::formats::outgoing::{self, MAX_BOARD_LINK, Message};
use snowstack::game::ModeId;
use snowstack::ordered::{Map, Set};
use snowstack::sim::calendar::add_days;

use crate::phones::*;

/// What a new phone holds after each way of sending the whole board.
fn by_every_way(family: &Family) -> [Ledger; 3] {
    let file = outgoing::message(&family.ledger, &Message::default(), now(), ADDRESS, None);
    assert!(file.is_whole);
    let meeting = format!("#import={}", outgoing::full_board(&family.ledger, &Map::new(), now()));
    [receiver(&family.board()), receiver(&[file.link]), receiver(&[meeting])]
}

fn duel(one: ProfileId, foe: Foe) -> Duel {
    Duel { profile: one, foe, id: 1, minute: 2, is_won: true, head_start: 0 }.as_told()
}

#[test]
fn a_whole_board_carries_every_week_and_every_table() {
    let mut family = Family::new(6, 200, 1).with_bests();
    let [anna, tom, ..] = family.profiles[..] else { unreachable!() };
    let (moved, struck) = (family.play(1, ModeId::Snake), family.play(2, ModeId::Ultra));
    family.ledger.move_result(moved, anna, now());
    family.ledger.set_struck(struck, true, now());
    family.ledger.relate(family.profiles[4], family.profiles[5], false, now());
    family.ledger.add(Stars { profile: tom, level: 3, count: 2 });
    family.ledger.add(Beaten { profile: tom, strength: 4 });
    family.ledger.add(duel(anna, Foe::Person(tom)));
    family.ledger.add(Tally { profile: tom, foe: Foe::Guest, wins: [2, 1], head_start: 0 });
    let known = family.ledger.facts();
    for ledger in by_every_way(&family) {
        assert_eq!(ledger.cups(now()), family.ledger.cups(now()));
        assert_eq!(ledger.facts().records, family.ledger.records(now()));
        for table in ["names", "kinships", "moves", "strikes", "stars", "beaten", "duels", "tallies"] {
            assert_eq!(ledger.facts().table(table), known.table(table), "{table}");
        }
        for contest in Contest::open_on(TODAY) {
            let bests =
                |ledger: &Ledger| ledger.standings(contest, now()).iter().map(|row| row.best).collect::<Vec<_>>();
            assert_eq!(bests(&ledger), bests(&family.ledger));
        }
    }
}

#[test]
fn ten_years_of_twelve_people_become_numbered_codes_that_each_stand_alone() {
    let Family { mut ledger, profiles, mut rng } = Family::new(12, 0, 1);
    let days: Vec<Day> = (0..3653).map(|count| add_days(TODAY, count)).collect();
    for &profile in &profiles {
        let results = days.iter().map(|&day| daily(profile, day, &mut rng)).collect();
        ledger.add(Facts { results, ..Facts::default() });
    }
    let today = days[3652];
    let links = outgoing::board_links(&ledger, at(today, 1439), ADDRESS);
    let mut dailies = 0;
    for (part, link) in (1..).zip(&links) {
        let Transfer { origin, facts, .. } = open(link);
        assert!(link.len() <= MAX_BOARD_LINK);
        assert_eq!(origin, Origin::Link { part, parts: links.len() as u32 });
        assert!(facts.results.iter().all(|result| facts.names.contains(&result.game.profile)));
        dailies += facts.results.len();
    }
    assert!(dailies >= 12 * 3653 && dailies / links.len() > 120);
    assert!(open(&links[0]).facts.results.contains(&ledger.me().dailies[&today].game));
}

#[test]
fn a_phone_with_nothing_still_has_one_link() {
    let links = outgoing::board_links(&phone(1), now(), ADDRESS);
    assert_eq!(links.iter().map(|link| open(link)).collect::<Vec<_>>(), [Transfer::of_link(Facts::default())]);
}

#[test]
fn a_hidden_player_a_placeholder_and_a_nickname_stay_behind() {
    let mut family = Family::new(3, 20, 1).with_bests();
    let [anna, tom, hidden] = family.profiles[..] else { unreachable!() };
    let (given, taken) = (family.play(2, ModeId::Snake), family.play(1, ModeId::Snake));
    let ledger = &mut family.ledger;
    ledger.move_result(given, anna, now());
    ledger.move_result(taken, hidden, now());
    ledger.relate(tom, hidden, false, now());
    ledger.add(Stars { profile: hidden, level: 1, count: 1 });
    ledger.add(Beaten { profile: hidden, strength: 1 });
    ledger.add(duel(anna, Foe::Person(hidden)));
    ledger.set_hidden(hidden, true, now());
    ledger.rename(tom, "Dad", now());
    let placeholder = ledger.add_person("", now());
    for ledger in by_every_way(&family) {
        let facts = ledger.facts();
        assert_eq!(facts.results.of_profile(hidden).map(|result| result.game).collect::<Vec<_>>(), [given]);
        assert_eq!((ledger.owning_profile(given), ledger.owning_profile(taken)), (anna, hidden));
        assert_eq!(ledger.listed().map(|person| &*person.name).collect::<Set<_>>(), [NAMES[0], NAMES[1]].into());
        assert_eq!(facts.records.iter().map(|record| record.profile).collect::<Set<_>>(), [anna, tom].into());
        assert!(facts.tries.iter().all(|tries| tries.profile != hidden) && ledger.person(placeholder).is_none());
        assert!(
            facts.kinships.is_empty() && facts.stars.is_empty() && facts.beaten.is_empty() && facts.duels.is_empty()
        );
    }
}

#[test]
fn tries_are_passed_on_and_a_moved_result_is_one_try() {
    let mut family = Family::new(2, 2, 1);
    let games = [0; 3].map(|player| family.play(player, ModeId::Marathon));
    family.ledger.add(daily(family.profiles[0], TODAY, &mut family.rng));
    family.ledger.move_result(games[2], family.profiles[1], now());
    let far = receiver(&outgoing::board_links(&receiver(&family.board()), now(), ADDRESS));
    let contests = [(ModeId::Marathon, None), (ModeId::Daily, Some(TODAY)), (ModeId::Daily, None)];
    let tries = |profile| contests.map(|(mode, day)| far.tries_of(far.person(profile).unwrap(), Contest { mode, day }));
    assert_eq!([tries(family.profiles[0]), tries(family.profiles[1])], [[2, 2, 3], [1, 1, 2]]);
}

#[test]
fn a_meeting_brings_every_result_and_the_sound_replays_that_are_new() {
    let mut family = Family::new(2, 3, 1);
    let games = [0; 4].map(|player| family.play(player, ModeId::Snake));
    let mut replays: Map<GameId, String> = games.map(|game| (game, recorded("snake"))).into();
    replays.insert(games[3], "1damaged".into());
    let data = outgoing::full_board(&family.ledger, &replays, now());

    let mut other = phone(2);
    other.add(GameResult { is_proven: true, ..*family.ledger.facts().results.get(&games[0]).unwrap() });
    let board = outgoing::read_full_board(&data, &other, &[games[0], games[1]].into()).unwrap();
    assert_eq!(board.facts.results, family.ledger.facts().results);
    assert_eq!(board.replays.iter().map(|(game, _)| *game).collect::<Set<_>>(), [games[1], games[2]].into());
}

#[test]
fn a_meeting_takes_no_gift_and_no_more_rows_than_a_phone_sends() {
    let meet = |data: &str| outgoing::read_full_board(data, &phone(2), &Set::new());
    assert_eq!(meet(&link::write(&crate::fixtures::present()).unwrap()).unwrap().gift, None);
    let family = Family::new(40, 2300, 1);
    let all = Transfer::of_link(family.ledger.facts().clone());
    assert_eq!(meet(&link::write(&all).unwrap()).err(), Some(Fault::TooLarge));
    let sent = meet(&outgoing::full_board(&family.ledger, &Map::new(), now())).unwrap();
    assert!(sent.facts.results.len() > 89_000);
}
