//! Links: round trips, what the first release sees of them, and the fixtures that every later version must read.

mod support;

use proptest::prelude::*;
use snowstack::bytes::{Fault, envelope};
use snowstack::link::{Gift, Link, Member, Move, Profile, Score, Section, SharedGame, Stars, Tries};
use support::*;

fn score(mode: &str, id: u64) -> Score {
    Score { profile: 7, id, mode: mode.into(), score: 1 << 40, lines: 41, ticks: 7200, day: 0 }
}

/// What the first release can read, and the same with a score, a game and a section of some later one.
fn old_and_new() -> (Link, Link) {
    let old = Link {
        part: [1, 1],
        profiles: vec![Profile { id: 7, renames: 1, name: "Миша".into() }],
        scores: vec![score("snake", 1), Score { day: 20_261_225, ..score("daily", 2) }],
        games: vec![SharedGame { profile: 7, id: 3, replay: game("ultra", 1).replay() }],
        ..Link::default()
    };
    let mut new = old.clone();
    new.scores.push(score("curling", 4));
    new.members.push(Member { profile: 7, person: u32::MAX });
    new.moves.push(Move { profile: 7, id: 1, revision: 2, owner: 9 });
    new.tries.extend([(7, 0), (7, 20_261_225), (8, 1)].map(|(profile, contest)| Tries {
        profile,
        contest,
        count: 300,
    }));
    new.stars.extend([(7, 1, 3), (7, 5, 1), (8, 400, 2)].map(|(profile, level, count)| Stars {
        profile,
        level,
        count,
    }));
    new.gift = Some(Gift {
        giver: 7,
        id: 1,
        wrapping: 2,
        name: "Ania".into(),
        from: String::new(),
        note: "🎄".into(),
        recipient: 8,
    });
    new.sections.push(Section { tag: 90, profile: 7, key: 5, revision: 6, body: vec![9; 400] });
    (old, new)
}

fn read(text: &str) -> Result<Link, Fault> {
    Link::read(text.as_bytes())
}

#[test]
fn the_fixtures_are_read_and_written_again_unchanged() {
    for name in ["board-link-v1.txt", "game-link-v1.txt", "board-link-v1-stars.txt"] {
        let text = std::fs::read_to_string(format!("tests/fixtures/{name}")).unwrap();
        let data = text.trim().split_once("#import=").unwrap().1;
        assert_eq!(read(data).unwrap().write().unwrap(), data);
    }
}

#[test]
fn what_is_new_follows_a_whole_link_of_the_first_release() {
    let (old, new) = old_and_new();
    let text = new.write().unwrap();
    assert!(text.starts_with(&old.write().unwrap()));
    assert!(text.split('.').all(|run| run.len() <= 200));
    assert_eq!(read(&format!("{text}andsomewords.end")), Ok(new));
    assert_eq!(read(&format!("{}.1moretime.end", old.write().unwrap())), Ok(old));
}

#[test]
fn a_game_of_a_newer_version_or_mode_is_kept_as_a_section_and_spoils_nothing() {
    for replay in [envelope::seal(9, &[1, 2, 3]), envelope::seal(1, &[200, 1, 0, 0, 0, 0, 0])] {
        let (old, _) = old_and_new();
        let mut sent = old.clone();
        sent.games.push(SharedGame { profile: 7, id: 8, replay });
        let text = sent.write().unwrap();
        let received = read(&text).unwrap();
        assert_eq!((&received.games, received.sections.len()), (&old.games, 1));
        assert_eq!(received.write().unwrap(), text);
    }
}

#[test]
fn a_fault_in_the_sections_is_named() {
    let (old, new) = old_and_new();
    let (text, start) = (new.write().unwrap(), old.write().unwrap().len() + ".xtra.".len());
    for at in start + 1..text.len() - ".end".len() {
        assert_eq!(read(&text[..at]), Err(Fault::CutOff), "{at}");
        let mut changed = text.clone();
        changed.replace_range(at..=at, if &text[at..=at] == "x" { "y" } else { "x" });
        assert_eq!(read(&changed), Err(Fault::Damaged), "{at}");
    }
    assert_eq!(read(&format!("2{}", &text[1..])), Err(Fault::Newer));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_sealed_bytes_are_refused_or_survive_being_sent_on(bytes in prop::collection::vec(0..6u8, 0..40)) {
        let sealed = envelope::seal(1, &bytes);
        for text in [format!("{sealed}.end"), format!("{}.xtra.{sealed}.end", old_and_new().0.write().unwrap())] {
            if let Ok(link) = read(&text) {
                prop_assert!(read(&link.write().unwrap()).is_ok());
            }
        }
    }
}
