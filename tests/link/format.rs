//! Version 2: round trips, and texts that are not as they were sent.

use proptest::collection::vec;
use proptest::prelude::*;
use snowstack::bytes::{Fault, envelope};
use snowstack::family::*;
use snowstack::formats::link;
use snowstack::game::{MODES, ModeId, Ranking};
use snowstack::sim::calendar::add_days;

use crate::fixtures::{board, present};
use crate::phones::*;
use crate::support::seeded;

/// Of any width up to `bits`, the largest included.
fn number(bits: u32) -> impl Strategy<Value = u64> {
    let largest = (1 << bits) - 1;
    prop_oneof![1 => Just(largest), 7 => (0..=largest, 0..=bits).prop_map(|(value, shift)| value >> shift)]
}

fn count() -> impl Strategy<Value = u32> {
    number(32).prop_map(|value| value as u32)
}

fn game() -> impl Strategy<Value = GameId> {
    (count(), number(40)).prop_map(|(profile, id)| GameId { profile, id })
}

fn foe() -> impl Strategy<Value = Foe> {
    let computer = any::<u8>().prop_map(Foe::Computer);
    prop_oneof![count().prop_map(Foe::Person), count().prop_map(Foe::Recording), computer, Just(Foe::Guest)]
}

fn any_result() -> impl Strategy<Value = GameResult> {
    let ranked: Vec<ModeId> =
        MODES.iter().filter(|mode| mode.ranking != Ranking::Unranked).map(|mode| mode.id).collect();
    let mode = prop_oneof![Just(ModeId::Daily), prop::sample::select(ranked)];
    let (ticks, day) = (prop_oneof![count(), Just(7200)], prop_oneof![count(), 20_261_201..20_261_240u32]);
    (game(), mode, number(52), count(), ticks, day).prop_map(|(game, mode, score, lines, ticks, day)| {
        let day = if mode == ModeId::Daily { day } else { 0 };
        GameResult { game, mode, score, lines, ticks, day, is_proven: false, par: None }
    })
}

fn any_row() -> impl Strategy<Value = Facts> {
    let (stamp, flag) = (|| number(52), any::<bool>);
    let week = || number(16).prop_map(|week| Week(week as u32));
    let weeks = vec([week(), week()], 0..4).prop_map(Weeks::from);
    prop_oneof![
        6 => any_result().prop_map(Facts::from),
        1 => (count(), flag(), stamp(), "\\PC{0,24}")
            .prop_map(|(profile, is_own, stamp, text)| Name { profile, is_own, stamp, text: text.trim().into(), face: None }.into()),
        1 => (count(), 1..=u32::MAX, flag(), stamp())
            .prop_map(|(one, other, is_same, stamp)| Kinship::new(one, one ^ other, is_same, stamp).into()),
        1 => (game(), stamp(), count()).prop_map(|(game, stamp, owner)| Move { game, stamp, owner, par: None }.into()),
        1 => (game(), stamp(), flag()).prop_map(|(game, stamp, is_struck)| Strike { game, stamp, is_struck }.into()),
        1 => (count(), count(), 0..350_000, weeks).prop_map(|(profile, device, days, whole)| {
            let heard_on = add_days(20_200_101, days);
            Record::new(profile, device, heard_on, whole.within(Week(0), Week::of(heard_on))).into()
        }),
        1 => (count(), count(), 0..=99_999u32).prop_map(|(profile, contest, count)| Tries { profile, contest, count }.into()),
        1 => (count(), 1..=400u32, 1..=3u8).prop_map(|(profile, level, count)| Stars { profile, level, count }.into()),
        1 => (count(), 1..=snowstack::duel::STRONGEST).prop_map(|(profile, strength)| Beaten { profile, strength }.into()),
        1 => (count(), foe(), number(52), count(), flag(), any::<i8>()).prop_map(
            |(profile, foe, id, minute, is_won, head_start)| Duel { profile, foe, id, minute, is_won, head_start }.as_told().into()
        ),
        1 => (count(), foe(), [count(), count()], any::<i8>())
            .prop_map(|(profile, foe, wins, head_start)| Tally { profile, foe, wins, head_start }.as_told().into()),
    ]
}

fn sent(facts: impl Into<Facts>) -> Result<Facts, Fault> {
    Ok(read(&link::write(&Transfer::of_link(facts.into()))?)?.facts)
}

fn everything() -> Transfer {
    let mut transfer = board();
    transfer.combine(present());
    transfer
}

#[test]
fn a_link_that_is_cut_never_opens_as_something_less() {
    let text = link::write(&everything()).unwrap();
    assert!(text.len() > 600 && text.split('.').all(|run| run.len() <= 200));
    let envelope_ends = text.len() - ".end".len();
    for length in 0..envelope_ends {
        assert_eq!(read(&text[..length]), Err(Fault::CutOff), "{length}");
        assert_eq!(read(&format!("{}{}", &text[..length], "~words".repeat(200))), Err(Fault::CutOff), "{length}");
    }
    for text in [&text[..envelope_ends], &format!("{text}andsomewords.end")] {
        assert_eq!(read(text), Ok(everything()));
    }
}

#[test]
fn a_changed_letter_is_damage_and_a_later_version_is_newer() {
    let text = link::write(&everything()).unwrap();
    for at in 1..text.len() - ".end".len() {
        let mut changed = text.clone();
        changed.replace_range(at..=at, if &text[at..=at] == "x" { "y" } else { "x" });
        assert_eq!(read(&changed), Err(Fault::Damaged), "{at}");
    }
    assert_eq!(read(&format!("3{}", &text[1..])), Err(Fault::Newer));
}

#[test]
fn proofs_and_private_tables_do_not_travel() {
    let claim = *board().facts.results.iter().next().unwrap();
    let mut facts = Facts::from(GameResult { is_proven: true, ..claim });
    facts.nicknames.add(Nickname { profile: 7, stamp: 1, text: "Dad".into() });
    assert_eq!(sent(facts), Ok(claim.into()));
}

#[test]
fn what_is_read_is_bounded_and_cleaned() {
    let claim = *board().facts.results.iter().next().unwrap();
    assert_eq!(sent(GameResult { score: 1 << 52, ..claim }), Err(Fault::Damaged));
    assert_eq!(sent(GameResult { game: GameId { profile: 1, id: GameId::IDS }, ..claim }), Err(Fault::Damaged));
    assert_eq!(sent(GameResult { mode: ModeId::Calm, ..claim }), Ok(Facts::default()));
    assert_eq!(sent(Kinship::new(1, 1, true, 1)), Ok(Facts::default()));
    assert_eq!(sent(Tries { profile: 1, contest: 0, count: 100_000 }), Ok(Facts::default()));
    let name = |stamp, text: &str| Name { profile: 1, is_own: true, stamp, text: text.into(), face: None };
    assert_eq!(sent(name(u64::MAX, " Anna ")), Ok(name((1 << 52) - 1, "Anna").into()));
    let untold = Tally { profile: 9, foe: Foe::Person(2), wins: [3, 1], head_start: 1 };
    assert_eq!(sent(untold), Ok(untold.as_told().into()));

    let crowd =
        |size| Facts { beaten: (0..size).map(|profile| Beaten { profile, strength: 1 }).collect(), ..Facts::default() };
    assert_eq!((sent(crowd(1000)), sent(crowd(1001))), (Ok(crowd(1000)), Err(Fault::TooLarge)));

    let dirty = Transfer { gift: Some(Gift { name: " Ania ".into(), ..gift(1, "Hi\0") }), ..board() };
    assert_eq!(read(&link::write(&dirty).unwrap()).unwrap().gift, Some(gift(1, "Hi")));
}

#[test]
fn a_replay_of_a_later_format_or_mode_spoils_nothing() {
    for replay in [envelope::seal(9, &[1, 2, 3]), envelope::seal(1, &[200, 1, 0, 0, 0, 0, 0])] {
        let transfer = Transfer { replays: vec![(GameId { profile: 7, id: 8 }, replay)], ..board() };
        assert_eq!(read(&link::write(&transfer).unwrap()), Ok(board()));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_facts_survive_a_link(rows in vec(any_row(), 0..40)) {
        let mut facts = Facts::default();
        for row in rows {
            facts.merge(row);
        }
        prop_assert_eq!(sent(facts.clone()), Ok(facts));
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn changed_bytes_under_a_right_checksum_are_refused_or_can_be_used(
        kind in 0..3usize,
        changes in vec(any::<(prop::sample::Index, u8)>(), 1..4),
    ) {
        let text = fixture(["board-link-v2.txt", "gift-link-v2.txt", "board-link-v1.txt"][kind]);
        let data = text.split_once("#import=").unwrap().1.replace('.', "");
        let (mut payload, _) = envelope::unseal_front(data.as_bytes()).unwrap();
        for (index, byte) in changes {
            *index.get_mut(&mut payload) = byte;
        }
        if let Ok(transfer) = read(&envelope::seal(data.as_bytes()[0] - b'0', &payload)) {
            let mut ledger = phone(1);
            ledger.take(&transfer, now());
            ledger.cups(now());
            prop_assert_eq!(read(&link::write(&transfer).unwrap()).map(|again| again.facts), Ok(transfer.facts));
        }
    }
}
