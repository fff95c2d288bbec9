//! For making and grading puzzles. The page has none of this.

use std::collections::HashMap;

use super::bound::Needs;
use super::cover::may_be_covered;
use super::position::{After, Position, Puzzle};
use super::reach::{Reach, shapes_of};
use super::{Answer, Solver};
use crate::blocks::{Piece, ROWS};
use crate::coach::{Placement, placements_by};
use crate::game::Engine;
use crate::sim::{Action, Aim, Outcome};

/// Every placement of one solution, or the reason that there is none to give.
pub fn solution(engine: &Engine, turns: [Action; 2]) -> Result<Vec<Placement>, Answer> {
    let (mut engine, mut placements) = (engine.clone(), Vec::new());
    while engine.outcome() != Outcome::Won {
        let mut solver = Solver::new(&engine, turns);
        let answer = solver.finish();
        let placement = solver.placement().ok_or(answer)?.clone();
        placement.actions.iter().for_each(|&action| _ = engine.act(action));
        placements.push(placement);
    }
    Ok(placements)
}

/// The fewest further pieces that win, proven.
pub fn fewest_pieces(engine: &Engine, turns: [Action; 2]) -> Result<u32, Answer> {
    let (blocks, mut limited) = (engine.blocks().ok_or(Answer::Unknown)?, engine.clone());
    for pieces in 1..=Puzzle::of(engine, turns).ok_or(Answer::Unknown)?.pieces {
        limited.challenge.iter_mut().for_each(|challenge| challenge.most_pieces = blocks.pieces + pieces);
        match Solver::new(&limited, turns).finish() {
            Answer::Solvable => return Ok(pieces),
            Answer::Unsolvable => {}
            answer => return Err(answer),
        }
    }
    Err(Answer::Unsolvable)
}

/// How many sequences of placements win. Nothing if that takes more than `most_positions` to tell.
/// Two ways to put the same piece on the same cells count once.
pub fn count_solutions(engine: &Engine, turns: [Action; 2], most_positions: usize) -> Option<u64> {
    Some(tally(engine, turns, most_positions)?.solutions)
}

/// The chance of winning by choosing evenly among each turn's placements, with and without hold. Exact, with the
/// limit of [`count_solutions`].
pub fn random_win_chance(engine: &Engine, turns: [Action; 2], most_positions: usize) -> Option<f64> {
    Some(tally(engine, turns, most_positions)?.chance)
}

#[derive(Clone, Copy, Default)]
struct Tally {
    solutions: u64,
    chance: f64,
}

struct Census {
    puzzle: Puzzle,
    most_positions: usize,
    known: HashMap<([u16; ROWS], [u32; 6]), Tally>,
}

fn tally(engine: &Engine, turns: [Action; 2], most_positions: usize) -> Option<Tally> {
    let (puzzle, blocks) = (Puzzle::of(engine, turns)?, engine.blocks()?);
    let (mut choices, mut places) = (Vec::new(), Vec::<Piece>::new());
    let mut placements = placements_by(blocks, &turns);
    // A spin is never worse than the same cells without one.
    placements.sort_by_key(|placement| std::cmp::Reverse(placement.spin as u8));
    for placement in placements {
        if !places.iter().any(|place| place.covers_same_cells(placement.piece)) {
            places.push(placement.piece);
            let mut after = blocks.clone();
            placement.actions.iter().for_each(|&action| _ = after.act(action));
            let has_won = after.outcome == Outcome::Won;
            choices.push(if has_won { Some(After::Won) } else { puzzle.position(&after).map(After::Playing) });
        }
    }
    let pieces = puzzle.pieces.saturating_sub(1);
    Census { puzzle, most_positions, known: HashMap::new() }.sum(choices, pieces)
}

impl Census {
    /// A choice that is `None` loses.
    fn sum(&mut self, choices: Vec<Option<After>>, pieces: u32) -> Option<Tally> {
        let (mut sum, count) = (Tally::default(), choices.len() as f64);
        for choice in choices.into_iter().flatten() {
            let tally = match choice {
                After::Won => Tally { solutions: 1, chance: 1.0 },
                After::Playing(position) => self.visit(&position, pieces)?,
            };
            sum.solutions = sum.solutions.saturating_add(tally.solutions);
            sum.chance += tally.chance / count;
        }
        Some(sum)
    }

    fn visit(&mut self, position: &Position, pieces: u32) -> Option<Tally> {
        let puzzle = &self.puzzle;
        let fewest = if puzzle.aim == Aim::Empty { 1 } else { pieces };
        let hopes: Vec<_> =
            (fewest..=pieces).filter_map(|pieces| Some((Needs::of(puzzle, position, pieces)?, pieces))).collect();
        if hopes.is_empty() {
            return Some(Tally::default());
        }
        let &Position { grid, marked, wanted, current, held, dealt } = position;
        let key =
            (grid.rows, [marked, wanted, current as u32, held.map_or(8, |kind| kind as u32), dealt as u32, pieces]);
        if let Some(&tally) = self.known.get(&key) {
            return Some(tally);
        }
        if self.known.len() >= self.most_positions {
            return None;
        }
        if !hopes.iter().any(|&(needs, pieces)| may_be_covered(puzzle, position, needs, pieces, &mut 0)) {
            self.known.insert(key, Tally::default());
            return Some(Tally::default());
        }
        let swapped = puzzle.after_hold(position).filter(|swapped| swapped.current != current);
        let mut choices = Vec::new();
        for from in [Some(*position), swapped].iter().flatten() {
            let mut reach = Reach::new(&grid, from.current, puzzle.turns);
            for (turns, bottom) in (0..shapes_of(from.current)).flat_map(|turns| (0..ROWS).map(move |y| (turns, y))) {
                let columns = reach.resting(turns, bottom);
                for left in (0..grid.width).filter(|left| columns >> left & 1 == 1) {
                    let piece = Piece::at(from.current, turns, left, bottom as i8);
                    if reach.gets_to(piece) {
                        choices.push(puzzle.after_lock(from, piece, &mut reach, |_| true));
                    }
                }
            }
        }
        let tally = self.sum(choices, pieces - 1)?;
        self.known.insert(key, tally);
        Some(tally)
    }
}
