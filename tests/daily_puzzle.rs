//! Three years of daily puzzles: frozen, solvable, and harder through the week.

use snowstack::game::{Engine, Setup};
use snowstack::sim::Aim;
use snowstack::sim::calendar::add_days;
use snowstack::solver::*;

const A_MONDAY: u32 = 20261221;
const DAYS: i32 = 157 * 7;

fn puzzle(index: i32) -> Engine {
    Engine::new(&daily_puzzle(add_days(A_MONDAY, index)))
}

fn written(index: i32) -> String {
    let engine = puzzle(index);
    let Setup { aim, needed, queue, board, .. } = Setup::of(&engine).unwrap();
    format!("{} {} {needed} {queue}\n{}\n", engine.seed, aim.name(), board.join("\n"))
}

#[test]
fn they_never_change() {
    let all: String = (0..DAYS).map(written).collect();
    let checksum =
        all.bytes().fold(0xcbf2_9ce4_8422_2325, |sum, byte| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    let found = format!("{}FNV-1a of {DAYS} days: {checksum:016x}\n", (0..14).map(written).collect::<String>());
    assert!(found == include_str!("fixtures/daily-puzzles.txt"), "the puzzles are now:\n{found}");
}

fn assert_won_with_clockwise_turns_and_no_shortcut(days: i32) {
    for index in 0..days {
        let engine = puzzle(index);
        let pieces = engine.blocks().unwrap().pieces_left().unwrap();
        assert!(solution(&engine, CLOCKWISE).is_ok(), "{}", written(index));
        // Hold brings Sunday's T one piece sooner.
        let spared = u32::from(engine.challenge.unwrap().goal.aim == Aim::Spins);
        assert!(fewest_pieces(&engine, BOTH_TURNS).unwrap() >= pieces - spared, "{}", written(index));
    }
}

#[test]
fn those_of_ten_weeks_can_be_won() {
    assert_won_with_clockwise_turns_and_no_shortcut(70);
}

/// Run by `cargo xtask test --all`.
mod long_sweeps {
    use super::*;

    #[test]
    #[ignore = "long"]
    fn those_of_three_years_can_be_won() {
        assert_won_with_clockwise_turns_and_no_shortcut(DAYS);
    }

    #[test]
    #[ignore = "long"]
    fn random_play_wins_less_often_each_day_from_monday_to_saturday() {
        // Counting every solution of six or seven pieces is slow.
        let weeks = [157, 157, 157, 51, 7, 3, 7];
        let medians = [0, 1, 2, 3, 4, 5, 6].map(|weekday| {
            let chance = |week| random_win_chance(&puzzle(7 * week + weekday), CLOCKWISE, 5_000_000).unwrap();
            let mut chances: Vec<f64> = (0..weeks[weekday as usize]).map(chance).collect();
            chances.sort_by(f64::total_cmp);
            chances[chances.len() / 2]
        });
        println!("From Monday, one game in {:?}", medians.map(|chance| chance.recip().round()));
        assert!(medians[..6].is_sorted_by(|earlier, later| earlier > later), "{medians:?}");
    }
}
