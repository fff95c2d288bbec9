//! Links of version 2 as they were first written, which every later release must read.

use snowstack::family::*;
use snowstack::formats::link;
use snowstack::game::ModeId;

use crate::phones::*;

const ANNA: ProfileId = 7;
const MISHA: ProfileId = 4_000_000_000;
const TABLET: ProfileId = 90_210;

fn scored(
    profile: ProfileId,
    minute: u32,
    mode: ModeId,
    (score, lines, ticks): (u64, u32, u32),
    day: Day,
) -> GameResult {
    let game = GameId { profile, id: (3_672_000 + u64::from(minute)) << 14 | 1234 };
    GameResult { game, mode, score, lines, ticks, day, is_proven: false, par: None }
}

fn name(profile: ProfileId, text: &str) -> Name {
    Name {
        profile,
        is_own: profile != TABLET,
        stamp: 1_798_000_000_123,
        text: text.into(),
        face: (profile == MISHA).then_some(PickedFace { count: 2, face: Face { figure: 11, colour: 3 } }),
    }
}

pub fn board() -> Transfer {
    let results = [
        scored(ANNA, 600, ModeId::Daily, (12_345, 31, 7200), 20_261_225),
        scored(MISHA, 90, ModeId::Daily, (800, 4, 2511), 20_261_225),
        GameResult { par: Some(12_345), ..scored(ANNA, 2100, ModeId::Daily, (39_000, 66, 7200), 20_261_226) },
        scored(TABLET, 700, ModeId::Marathon, (1_250_000, 150, 61_000), 0),
        scored(MISHA, 30, ModeId::Dig, (0, 10, 3333), 0),
    ];
    let whole = vec![[Week(0), Week(2960)], [Week(2971), Week(2973)]].into();
    let records =
        [Record::new(ANNA, 0xdead_beef, 20_261_226, whole), Record::new(MISHA, 5, 20_261_130, Weeks::default())];
    let duel = |foe| Duel { profile: ANNA, foe, id: 1 << 36, minute: 29_969_000, is_won: true, head_start: -2 };
    let facts = Facts {
        names: [name(ANNA, "Anna"), name(MISHA, "Миша"), name(TABLET, "小明")].into_iter().collect(),
        kinships: Kinship::new(ANNA, TABLET, true, 1_798_000_000_456).into(),
        results: results.into_iter().collect(),
        moves: Move { game: results[1].game, stamp: 1_798_200_000_000, owner: ANNA, par: Some(9000) }.into(),
        strikes: Strike { game: results[4].game, stamp: 1_798_200_000_001, is_struck: true }.into(),
        records: records.into_iter().collect(),
        tries: Tries { profile: ANNA, contest: 20_261_226, count: 3 }.into(),
        stars: [(1, 3), (60, 1)].map(|(level, count)| Stars { profile: MISHA, level, count }).into_iter().collect(),
        beaten: Beaten { profile: MISHA, strength: 5 }.into(),
        duels: [Foe::Person(MISHA), Foe::Recording(MISHA), Foe::Computer(3), Foe::Guest]
            .map(duel)
            .into_iter()
            .collect(),
        tallies: Tally { profile: ANNA, foe: Foe::Person(MISHA), wins: [23, 0], head_start: -3 }.into(),
        cleared: Cleared { profile: ANNA, week: Week(2973), device: 0xdead_beef, rows: 140 }.into(),
        ..Facts::default()
    };
    Transfer { origin: Origin::Link { part: 2, parts: 3 }, ..Transfer::of_link(facts) }
}

fn game() -> Transfer {
    let replay = open(&fixture("game-link-v1.txt")).replays.remove(0).1;
    let result = scored(ANNA, 700, ModeId::Marathon, (21_642, 32, 5560), 0);
    let facts = Facts { names: name(ANNA, "Anna").into(), results: result.into(), ..Facts::default() };
    Transfer { replays: vec![(result.game, replay)], ..Transfer::of_link(facts) }
}

pub fn present() -> Transfer {
    Transfer { gift: Some(Gift { recipient: Some(MISHA), ..gift(ANNA, "С Рождеством!\n🎄") }), ..game() }
}

fn invitation() -> Transfer {
    let invitation = Invitation { secret: Secret((1..=32).collect()), from: "Миша".into() };
    Transfer { invitation: Some(invitation), ..Transfer::of_link(Facts::default()) }
}

#[test]
fn each_is_read_whole_and_written_again_unchanged() {
    for (kind, transfer) in [("board", board()), ("game", game()), ("gift", present()), ("invitation", invitation())] {
        let text = fixture(&format!("{kind}-link-v2.txt"));
        assert_eq!(open(&text), transfer);
        assert!(text.trim().ends_with(&format!("#import={}", link::write(&transfer).unwrap())));
    }
}
