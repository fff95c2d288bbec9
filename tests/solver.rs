//! The solver, against an outside figure and against trying everything in the real engine.

mod support;

use snowstack::blocks::{Blocks, Spin};
use snowstack::coach::Reason;
use snowstack::coach::{Placement, placements_by};
use snowstack::play::{Hints, Session};
use snowstack::replay::Recording;
use snowstack::sim::{Action, Aim, Challenge, Outcome, Rng};
use snowstack::solver::*;
use support::*;

fn answer(game: &Recording, turns: [Action; 2]) -> Answer {
    Solver::new(game.engine(), turns).finish()
}

#[test]
fn of_the_840_orders_of_four_pieces_514_empty_the_outside_board() {
    let board = ["XXXXX....X", "XXXXXX...X", "XXXXXXX..X", "XXXXXX...X"];
    let orders = (0..7usize.pow(4)).map(|n| [1, 7, 49, 343].map(|place| b"IOTJLSZ"[n / place % 7] as char));
    let answers: Vec<_> = orders
        .filter(|order| (1..4).all(|index| !order[..index].contains(&order[index])))
        .map(|order| answer(&puzzle(&board, &String::from_iter(order), Aim::Empty, 1), BOTH_TURNS))
        .collect();
    let count = |wanted| answers.iter().filter(|&&answer| answer == wanted).count();
    assert_eq!([count(Answer::Solvable), count(Answer::Unsolvable)], [514, 326]);
}

fn can_win(blocks: &Blocks, turns: [Action; 2]) -> bool {
    blocks.outcome == Outcome::Won
        || placements_by(blocks, &turns).iter().any(|placement| {
            let mut after = blocks.clone();
            placement.actions.iter().for_each(|&action| _ = after.act(action));
            can_win(&after, turns)
        })
}

/// Gaps gather in a few columns, so that many can be won. Some have floating rows, full rows, or reach the top.
fn small_puzzle(rng: &mut Rng, aim: Aim) -> Recording {
    let pieces = 2 + usize::from(rng.below(8) == 0);
    let (height, left) = (1 + rng.below(4), rng.below(7));
    let mut rows = vec![[b'X'; 10]; height];
    let gaps = if aim == Aim::Empty { 4 + 4 * rng.below(pieces) } else { 3 + rng.below(4 * pieces) };
    let (mut x, mut y) = (left, 0);
    for _ in 0..200 {
        if rows.as_flattened().iter().filter(|&&cell| cell == b'.').count() < gaps {
            rows[y][x] = b'.';
            (x, y) = ((x + rng.below(3)).clamp(1, 10) - 1, (y + rng.below(3)).clamp(1, height) - 1);
        }
    }
    match rng.below(12) {
        0 => rows.insert(rng.below(height), [b'.'; 10]),
        1 | 2 if aim != Aim::Empty => rows.insert(0, [0; 10].map(|_| b"X.."[rng.below(3)])),
        3 if aim != Aim::Empty => rows.extend(vec![*b".XXXXXXXXX"; 11 + rng.below(7)]),
        _ => {}
    }
    for _ in 0..1 + rng.below(2) {
        let row = &mut rows[rng.below(height)];
        row[row.iter().position(|&cell| cell != b'.').unwrap_or(0)] = b'*';
    }
    let kinds: &[u8] = if aim == Aim::Spins { b"TTTTIOJLSZ" } else { b"IIOTJLSZ" };
    let queue: String = (0..pieces).map(|_| kinds[rng.below(kinds.len())] as char).collect();
    let count = if matches!(aim, Aim::Lines | Aim::Combo) { 1 + rng.below(3) as u32 } else { 1 };
    let challenge = Challenge { most_pieces: [0, 0, 0, 2][rng.below(4)], ..aiming(aim, count) };
    let rows: Vec<_> = rows.iter().map(|row| std::str::from_utf8(row).unwrap()).collect();
    Recording::new(&challenge_options("puzzle", &rows, &queue, challenge))
}

#[test]
fn it_agrees_with_trying_everything_in_the_engine() {
    assert_agreement(&[Aim::Empty, Aim::Lines, Aim::Presents], 30);
}

fn assert_agreement(aims: &[Aim], cases: u32) {
    for &aim in aims {
        let mut solvable = 0;
        for seed in 0..cases {
            let mut rng = Rng::new(seed * 16 + aim as u32);
            let mut game = small_puzzle(&mut rng, aim);
            for _ in 0..rng.below(2) * rng.below(7) {
                let moves = ["left*2", "right*2", "rotate_cw", "rotate_ccw", "sonic_drop", "hold"];
                play(&mut game, moves[rng.below(moves.len())]);
            }
            let turns = [CLOCKWISE, BOTH_TURNS][rng.below(2)];
            let expected = can_win(blocks(&game), turns);
            let found = solution(game.engine(), turns).map(drop);
            assert_eq!(found, if expected { Ok(()) } else { Err(Answer::Unsolvable) }, "{aim:?}, seed {seed}");
            assert_eq!(count_solutions(game.engine(), turns, 100_000).unwrap() > 0, expected, "{aim:?}, seed {seed}");
            solvable += u32::from(expected);
        }
        println!("{aim:?}: {solvable} of {cases} can be won");
        assert!(solvable > 0 && solvable < cases, "{aim:?}");
    }
}

/// Plays the queue without hold, at random but filling low rows and gaps under overhangs first.
fn play_on(game: &mut Recording, rng: &mut Rng) {
    while !game.engine().is_over() {
        let choices = placements_by(blocks(game), &CLOCKWISE).into_iter().filter(|choice| !choice.uses_hold());
        let cost = |choice: &Placement| {
            let heights: usize = choice.piece.cells().iter().map(|cell| cell[1] as usize).sum();
            heights + rng.below(4) + if choice.spin == Spin::None { 3 } else { 0 }
        };
        choices.min_by_key(cost).unwrap().actions.iter().for_each(|&action| _ = game.act(action));
    }
}

/// Too deep to try everything: the goal is set to what some play achieved, so any pruning that loses it is unsound.
#[test]
fn what_has_been_achieved_is_never_called_unsolvable() {
    let mut checked = 0;
    for seed in 0..1_200 {
        let mut rng = Rng::new(seed);
        let row = |_| String::from_iter((0..10).map(|x| if x < 5 || rng.below(2) == 0 { '*' } else { '.' }));
        let rows: Vec<String> = (0..3 + seed % 3).map(row).collect();
        let rows: Vec<&str> = rows.iter().map(String::as_str).collect();
        let queue = String::from_iter((0..4 + seed % 2).map(|_| b"IOTTJLSZ"[rng.below(8)] as char));
        let aim = [Aim::Lines, Aim::Presents, Aim::Spins][rng.below(3)];
        let mut trial = puzzle(&rows, &queue, aim, if aim == Aim::Presents { 1 } else { 9 });
        play_on(&mut trial, &mut rng);
        let [done, needed] = trial.engine().progress().unwrap();
        if done > 0 && (aim != Aim::Presents || done == needed) {
            let game = puzzle(&rows, &queue, aim, if aim == Aim::Presents { 1 } else { done });
            assert!(solution(game.engine(), CLOCKWISE).is_ok(), "seed {seed}");
            checked += 1;
        }
    }
    assert!(checked > 300, "{checked}");
}

#[test]
fn a_piece_may_join_gaps_that_a_cleared_row_kept_apart() {
    let rows = ["....XXXX..", "....XXXXXX", "XXXXXXXX.."];
    assert_eq!(solution(puzzle(&rows, "IIO", Aim::Empty, 1).engine(), CLOCKWISE).unwrap().len(), 3);
}

#[test]
fn it_prefers_the_fewest_pieces_and_counts_solutions() {
    let game = puzzle(&["XXXXXX...."], "OIOO", Aim::Lines, 1);
    assert_eq!(solution(game.engine(), CLOCKWISE).unwrap().len(), 1);
    assert_eq!(fewest_pieces(game.engine(), CLOCKWISE), Ok(1));
    // Either square can go first, of nine places each.
    let squares = puzzle(&["XXXXXX....", "XXXXXX...."], "OO", Aim::Empty, 1);
    assert_eq!(count_solutions(squares.engine(), CLOCKWISE, 100), Some(2));
    assert!((random_win_chance(squares.engine(), CLOCKWISE, 100).unwrap() - 2.0 / 81.0).abs() < 1e-12);
}

#[test]
fn past_its_limits_it_cannot_tell() {
    let long = puzzle(&[], &"SZ".repeat(5_000), Aim::Lines, 3_000);
    let hard = puzzle(&[], "SZSZOSZSZO", Aim::Empty, 1);
    let mut hurried = Solver::new(hard.engine(), CLOCKWISE);
    hurried.limit = 100;
    assert_eq!((hurried.finish(), hurried.placement()), (Answer::Unknown, None));
    for game in [long, puzzle(&[], "I", Aim::Score, 10), game("calm", 1), game("snake", 1)] {
        assert_eq!(answer(&game, CLOCKWISE), Answer::Unknown);
    }
}

#[test]
fn a_solution_is_shown_for_one_piece_and_counted_once() {
    let mut session = Session::new(puzzle(&["XXXXXX....", "XXXXXX...."], "OOO", Aim::Empty, 1));
    session.ask_for_hints(Hints::Always);
    assert_eq!(session.report(0.0).advice, None);
    let mut solver = Solver::new(session.game.engine(), CLOCKWISE);
    assert!(!session.show_solution(&solver, true));
    solver.finish();
    assert!(session.show_solution(&solver, true) && session.show_solution(&solver, true));
    assert_eq!((session.report(0.0).advice.unwrap().reason, session.game.engine().hints), (Reason::Solution, 1));
    session.act(Action::HardDrop);
    assert!(!session.show_solution(&solver, true));
    assert_eq!((session.report(0.0).advice, session.game.engine().hints), (None, 1));
}

/// The player can line a piece up with an outline or with dots. Every other move must be in the advice.
#[test]
fn the_advice_tells_every_step_of_a_winding_way() {
    let mut winding = 0;
    for seed in 0..1_500 {
        let mut session = Session::new(small_puzzle(&mut Rng::new(seed), [Aim::Spins, Aim::Lines][seed as usize % 2]));
        let mut solver = Solver::new(session.game.engine(), CLOCKWISE);
        solver.finish();
        if !session.show_solution(&solver, false) {
            continue;
        }
        let (mut is_lowered, mut told) = (false, 0);
        while let Some(advice) = session.report(0.0).advice {
            let action = session.guide().unwrap().hint.placement.actions[0];
            let is_low = corner(&session.game)[1] as usize <= blocks(&session.game).board.grid.stack_height();
            match action {
                Action::Hold => assert!(advice.hold_first),
                Action::SoftDrop | Action::SonicDrop => assert!(advice.lower_first && advice.next_move.is_some()),
                Action::HardDrop => assert_eq!(advice.next_move, None),
                _ if is_lowered && is_low => {
                    assert_eq!((advice.lower_first, advice.next_move), (false, Some(action)));
                    told += 1;
                }
                _ => {}
            }
            is_lowered |= advice.lower_first && matches!(action, Action::SoftDrop | Action::SonicDrop);
            session.act(action);
        }
        assert_eq!((state(&session.game).pieces, answer(&session.game, CLOCKWISE)), (1, Answer::Solvable));
        winding += u32::from(told > 1);
    }
    assert!(winding > 10, "{winding}");
}

/// Run by `cargo xtask test --all`.
mod long_sweeps {
    use super::*;

    #[test]
    #[ignore = "long"]
    fn it_agrees_with_trying_everything_for_every_aim() {
        let cases = std::env::var("SOLVER_CASES").map_or(120, |count| count.parse().unwrap());
        assert_agreement(
            &[Aim::Empty, Aim::Lines, Aim::Spins, Aim::Presents, Aim::Snow, Aim::Fours, Aim::Combo],
            cases,
        );
    }
}
