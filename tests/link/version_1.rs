//! Links that earlier releases wrote.

use snowstack::bytes::{Fault, Writer, envelope};
use snowstack::family::*;
use snowstack::game::ModeId;
use snowstack::replay::Recording;

use crate::phones::*;

/// A tag, a profile, a key, a revision and a body.
type Section<'a> = (u64, ProfileId, u64, u64, &'a [u8]);

/// Each player is an id, a count of renames and a name.
fn link_of(players: &[(ProfileId, u64, &str)], sections: &[Section]) -> String {
    let mut first = Writer(vec![1, 1, players.len() as u8]);
    for &(profile, renames, name) in players {
        first.fixed(profile.into(), 4);
        first.varint(renames);
        first.block(name.as_bytes());
        first.0.extend([0, 0]);
    }
    let mut second = Writer::default();
    for &(tag, profile, key, revision, body) in sections {
        second.varint(tag);
        second.fixed(profile.into(), 4);
        second.varint(key);
        second.varint(revision);
        second.block(body);
    }
    format!("{}.end.xtra.{}.end", envelope::seal(1, &first.0), envelope::seal(1, &second.0))
}

#[test]
fn the_board_fixture_has_its_thirteen_results() {
    let ledger = receiver(&[fixture("board-link-v1.txt")]);
    let scores: Vec<serde_json::Value> = serde_json::from_str(&fixture("scores.json")).unwrap();
    for result in ledger.facts().results.iter() {
        let is_it = |row: &serde_json::Value| {
            row["player"] == ledger.owner_of(result.game).unwrap().name
                && row["mode"] == result.mode.name()
                && [&row["score"], &row["lines"], &row["ticks"]]
                    == [result.score, result.lines.into(), result.ticks.into()].each_ref()
        };
        assert!(scores.iter().any(is_it), "{result:?}");
    }
    assert_eq!((ledger.facts().results.len(), ledger.listed().count()), (13, 4));
    assert!(ledger.facts().names.iter().all(|name| !name.is_own && name.stamp == 1));
    assert!(ledger.facts().records.is_empty());
}

#[test]
fn the_game_fixture_proves_its_score() {
    let mut transfer = open(&fixture("game-link-v1.txt"));
    let (game, replay) = transfer.replays[0].clone();
    assert_eq!(transfer.prove(game, Recording::from_replay(&replay).unwrap().engine()), Proof::Proven);
    let result = transfer.facts.results.get(&game).unwrap();
    assert_eq!((result.mode, result.score, result.lines, result.ticks), (ModeId::Marathon, 21_642, 32, 5560));
    assert_eq!(transfer.facts.names.get(&game.profile).unwrap().text, "Anna");
}

#[test]
fn the_fixtures_with_stars_and_duels_have_them() {
    let stars = open(&fixture("board-link-v1-stars.txt")).facts.stars;
    let rows: Vec<_> = stars.iter().map(|stars| (stars.profile, stars.level, stars.count)).collect();
    assert_eq!(rows, [(1, 1, 3), (1, 2, 1), (1, 7, 2), (1, 60, 3), (1, 99, 1), (2, 1, 2)]);
    assert_eq!(open(&fixture("board-link-v1-duels.txt")).facts.beaten, Beaten { profile: 4, strength: 5 }.into());
}

#[test]
fn the_gift_fixture_has_its_words_its_game_and_two_people_of_one_name() {
    let (other, giver) = (0x4beb_f1be, 0xcf48_adff);
    let Transfer { facts, replays, gift, .. } = open(&fixture("gift-link-v1-grown.txt"));
    let gift = gift.unwrap();
    assert_eq!((gift.giver, gift.wrapping, gift.recipient), (giver, 1, None));
    assert_eq!([gift.name, gift.from, gift.note], ["Миша", "Alex", "С Рождеством!\n🎄"]);
    assert_eq!((facts.results.len(), replays.len()), (3, 1));
    assert_eq!(facts.kinships, Kinship::new(other, giver, false, 1).into());
    assert_eq!(facts.tries, Tries { profile: giver, contest: 0, count: 3 }.into());
    // The move was made in the minute in which the game began.
    let game = GameId { profile: other, id: 0x0e_02b1_4a0e };
    assert_eq!(facts.moves, Move { game, stamp: game.started_at() as u64 * 60_000, owner: giver, par: None }.into());
}

#[test]
fn a_cut_is_named_wherever_it_can_be_seen() {
    let text = fixture("gift-link-v1-grown.txt");
    let data = text.trim().split_once("#import=").unwrap().1;
    let first_ends = data.find(".end").unwrap();
    for length in (0..first_ends).chain(first_ends + ".end.x".len()..data.len() - ".end".len()) {
        assert_eq!(read(&data[..length]), Err(Fault::CutOff), "{length}");
    }
}

#[test]
fn the_senders_grouping_becomes_kinships() {
    let players = [(1, 1, "Anna"), (2, 1, "ANNA"), (3, 1, "Tom"), (4, 1, "Tom"), (5, 1, "Dad"), (6, 0, ""), (7, 0, "")];
    let members = [(3, 3), (4, 4), (5, 4)].map(|(profile, person)| (3, profile, person, 0, &[][..]));
    let said =
        [(1, 2, true), (3, 4, false), (4, 5, true)].map(|(one, other, is_same)| Kinship::new(one, other, is_same, 1));
    assert_eq!(read(&link_of(&players, &members)).unwrap().facts.kinships, said.into_iter().collect());
}

#[test]
fn a_rename_is_stamped_with_its_minute() {
    let names = read(&link_of(&[(1, 3_672_000, "Anna"), (2, (1 << 52) - 1, "Tom")], &[])).unwrap().facts.names;
    assert_eq!(names.iter().map(|name| name.stamp).collect::<Vec<_>>(), [at(20_261_225, 0).millis, MAX_STAMP]);
}

#[test]
fn unknown_sections_modes_and_replays_are_skipped() {
    let sections: [Section; 5] = [
        (90, 1, 5, 6, &[9; 400]),
        (2, 1, 5, 0, b"\x07curling\x01\x02\x03\x00"),
        (1, 1, 6, 9, &[1, 2, 3]),
        (4, 1, 7, 9, &[1]),
        (2, 1, 8, 0, b"\x03dig\x01\x02\x03\x00"),
    ];
    let Transfer { facts, replays, .. } = read(&link_of(&[(1, 0, "")], &sections)).unwrap();
    let game = GameId { profile: 1, id: 8 };
    let dig = GameResult { game, mode: ModeId::Dig, score: 1, lines: 2, ticks: 3, day: 0, is_proven: false, par: None };
    assert_eq!((facts, replays), (dig.into(), Vec::new()));
}

#[test]
fn a_link_claims_at_most_400_levels_and_only_for_its_own_players() {
    let sections = [1, 2].map(|profile| (8, profile, 0, 0, &[255; 5000][..]));
    let stars = read(&link_of(&[(1, 1, "Anna")], &sections)).unwrap().facts.stars;
    assert_eq!(stars, (1..=400).map(|level| Stars { profile: 1, level, count: 3 }).collect());
}
