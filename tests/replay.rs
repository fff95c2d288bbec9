//! Records: round trips, size, refusals, and the fixtures that every later version must still play.

mod support;

use std::fs;

use proptest::prelude::*;
use serde_json::{Value, json};
use snowstack::bytes::{Fault, envelope};
use snowstack::duel;
use snowstack::game::{MODES, Snapshot};
use snowstack::replay::{MAX_TEXT, Playback, Recording};
use snowstack::sim::{Action, Aim, Rng};
use support::*;

fn steps() -> impl Strategy<Value = Vec<(u32, Action)>> {
    let wait = prop_oneof![4 => 0..3u32, 4 => 0..40u32, 1 => 0..400u32];
    prop::collection::vec((wait, prop::sample::select(&Action::ALL[..])), 0..300)
}

fn assert_cells_conserved(game: &Recording) {
    let now = state(game);
    if let Some(body) = now.snake {
        assert_eq!(body.iter().collect::<std::collections::BTreeSet<_>>().len(), body.len());
        return assert!(now.apple.is_none_or(|apple| !body.contains(&apple)));
    }
    let accounted = now.board.concat().matches('X').count() as u32 + now.lines * now.width as u32;
    let sizes =
        if now.mode.name() == "longbar" { 4 * now.pieces..=5 * now.pieces } else { 4 * now.pieces..=4 * now.pieces };
    let accounted = accounted - if now.mode.name() == "dig" { 90 } else { 0 };
    assert!(sizes.contains(&accounted), "{accounted} cells from {} pieces", now.pieces);
    assert!(blocks(game).piece().is_none_or(|(piece, _)| blocks(game).board.grid.fits(piece)));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn random_play_in_every_mode_conserves_cells_and_replays(seed: u32, steps in steps()) {
        for mode in MODES {
            let mut game = if mode.is_puzzle() { puzzle(&[], "TIOLJSZTI", Aim::Lines, 2) } else { game(mode.id.name(), seed) };
            for &(wait, action) in &steps {
                game.tick(wait);
                game.act(action);
                assert_cells_conserved(&game);
            }
            let mut copy = Recording::from_replay(&game.replay()).unwrap();
            prop_assert_eq!(copy.engine(), game.engine());
            for game in [&mut game, &mut copy] {
                play(game, "7 left up hard_drop 90");
            }
            prop_assert_eq!(copy.replay(), game.replay());
        }
    }

    #[test]
    fn many_ticks_at_once_equal_single_ticks(seed: u32, level in 1..16u32, steps in steps()) {
        for mode in MODES {
            let mut options = options(mode.id.name(), seed);
            options.level = if mode.has_start_level { level } else { 1 };
            let (mut jumping, mut stepping) = (Recording::new(&options), Recording::new(&options));
            for &(wait, action) in &steps {
                jumping.tick(wait);
                (0..wait).for_each(|_| _ = stepping.tick(1));
                prop_assert_eq!(jumping.act(action), stepping.act(action));
            }
            prop_assert_eq!(jumping.engine(), stepping.engine());
        }
    }

    #[test]
    fn any_payload_with_a_sound_checksum_is_read_without_panic(mode in 0..9u8, practice: bool, tail: Vec<u8>) {
        let payload = [vec![mode, 1 + 128 * u8::from(practice), 0, 0, 0, 0], tail].concat();
        match Recording::from_replay(&envelope::seal(1, &payload)) {
            Ok(game) => prop_assert_eq!(state(&Recording::from_replay(&game.replay()).unwrap()), state(&game)),
            Err(fault) => prop_assert_eq!(fault, Fault::Damaged),
        }
    }

    #[test]
    fn the_envelope_round_trips(payload in prop::collection::vec(any::<u8>(), 0..400)) {
        let text = envelope::seal(3, &payload);
        prop_assert_eq!(envelope::unseal(text.as_bytes()), Ok((3, payload)));
    }
}

#[test]
fn a_practice_game_keeps_its_board_and_queue() {
    let mut game = practice("marathon", &["TTT....zzX"], "IOS");
    play(&mut game, "hold 20 left");
    assert_eq!(Recording::from_replay(&game.replay()).unwrap().engine(), game.engine());
}

#[test]
fn a_replay_at_human_pace_takes_under_1_4_characters_an_action() {
    let (mut game, mut rng) = (game("marathon", 1), Rng::new(2));
    let mut waits = 0;
    while state(&game).pieces < 100 {
        coach_places(&mut game, || {
            waits += 1;
            human_wait(&mut rng)
        });
    }
    let each = game.replay().len() as f64 / f64::from(waits);
    println!("{each:.2} characters an action over {waits} actions");
    assert!(each <= 1.4, "{each}");
}

#[test]
fn a_refusal_says_which_fault_it_is() {
    let mut game = game("marathon", 1);
    play(&mut game, &"7 left 9 rotate_cw 30 hard_drop ".repeat(8));
    let text = game.replay();
    let fault = |text: &str| Recording::from_replay(text).err();
    assert!(text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte)));
    assert_eq!(fault(&format!(" {text}\r\n")), None);
    for length in 0..text.len() {
        assert_eq!(fault(&text[..length]), Some(Fault::CutOff));
    }
    for index in 3..text.len() {
        let mut changed = text.clone();
        changed.replace_range(index..=index, if &text[index..=index] == "A" { "B" } else { "A" });
        assert_eq!(fault(&changed), Some(Fault::Damaged), "{index}");
    }
    assert_eq!(fault(&format!("{text}A")), Some(Fault::Damaged));
    assert_eq!(fault(&format!("9{}", &text[1..])), Some(Fault::Newer));
    assert_eq!(fault(&envelope::seal(1, &[99, 1, 0, 0, 0, 0, 0])), Some(Fault::Newer));
    assert_eq!(fault(&"1".repeat(MAX_TEXT + 1)), Some(Fault::TooLarge));
}

#[test]
fn playback_stops_at_the_tick_asked_for() {
    let mut live = game("marathon", 1);
    play(&mut live, "70 left 30 hard_drop");
    let midway = state(&live);
    play(&mut live, "1 right 200");
    let (mut playback, mut game) = Playback::open(&live.replay()).unwrap();
    while !playback.has_reached(&game, 100) {
        playback.step(&mut game, 100).unwrap();
    }
    assert_eq!(state(&game), midway);
}

/// JavaScript writes a whole score with no fraction, and Rust with one.
fn as_written(value: &Value) -> Value {
    value.as_f64().map_or(value.clone(), Value::from)
}

#[test]
fn a_recorded_level_of_each_kind_still_wins_three_stars() {
    let levels = fs::read_to_string("tests/fixtures/levels-v2.txt").unwrap();
    let ends: Vec<_> = levels.lines().map(|text| state(&Recording::from_replay(text).unwrap())).collect();
    let expected = ["puzzle", "dig", "marathon", "snake_wrap"].map(|mode| (mode, Some(3)));
    assert_eq!(ends.iter().map(|end| (end.mode.name(), end.stars)).collect::<Vec<_>>(), expected);
}

#[test]
fn the_recorded_game_of_each_mode_ends_as_it_always_did() {
    let mut fixtures = serde_json::Map::new();
    for name in ["v1", "grown", "patience"] {
        let text = fs::read_to_string(format!("tests/fixtures/replays-{name}.json")).unwrap();
        fixtures.append(&mut serde_json::from_str(&text).unwrap());
    }
    for mode in MODES {
        let (game, far) = duel::open(fixtures[mode.id.name()]["replay"].as_str().unwrap()).unwrap();
        let now = json!(Snapshot { opponent: far.map(|far| far.snapshot()), ..state(&game) });
        for (field, expected) in fixtures[mode.id.name()]["final"].as_object().unwrap() {
            assert_eq!(as_written(&now[field]), as_written(expected), "{} {field}", mode.id.name());
        }
    }
}

#[test]
fn a_changed_replay_of_a_later_version_is_refused_or_plays_on() {
    let grown: Value = serde_json::from_str(&fs::read_to_string("tests/fixtures/replays-grown.json").unwrap()).unwrap();
    let levels = fs::read_to_string("tests/fixtures/levels-v2.txt").unwrap();
    let side = duel::open(grown["duel"]["replay"].as_str().unwrap()).unwrap().0.replay();
    let recorded = ["puzzle", "duel"].map(|mode| grown[mode]["replay"].as_str().unwrap());
    let starts: Vec<_> = levels.lines().map(|text| Playback::open(text).unwrap().1.replay()).collect();
    let (mut rng, mut opened) = (Rng::new(25), 0);
    for text in levels.lines().chain(recorded).chain([side.as_str()]).chain(starts.iter().map(String::as_str)) {
        let (version, payload) = envelope::unseal(text.as_bytes()).unwrap();
        for _ in 0..1500 {
            let mut bytes = payload.clone();
            for _ in 0..=rng.below(3) {
                let place = rng.below(bytes.len());
                bytes[place] = rng.below(if rng.clone().below(2) == 0 { 14 } else { 256 }) as u8;
            }
            if let Ok((mut game, _)) = duel::open(&envelope::seal(version, &bytes)) {
                play(&mut game, "hold left hard_drop 40 undo up 200");
                assert_eq!(Recording::from_replay(&game.replay()).unwrap().engine(), game.engine());
                opened += 1;
            }
        }
    }
    assert!(opened > 500, "{opened}");
}
