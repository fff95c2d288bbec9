//! Depth first, in rounds that each allow one more piece, so that short solutions are found first.

use serde::Serialize;
use tsify::Tsify;

use super::bound::Needs;
use super::cover::may_be_covered;
use super::position::{After, Position, Puzzle};
use super::reach::{Reach, shapes_of};
use crate::blocks::{Blocks, Kind, Piece};
use crate::coach::{Placement, placements_by};
use crate::game::Engine;
use crate::sim::{Action, Aim, Measure, Outcome};

pub const CLOCKWISE: [Action; 2] = [Action::RotateCw; 2];
pub const BOTH_TURNS: [Action; 2] = [Action::RotateCw, Action::RotateCcw];

// Work is counted, not timed, so that every device gives the same answer. A unit is about one placement tried.
const SLICE: u32 = 6_000;
/// After this much, a round that would only shorten the solution is given up.
const SHORT_ROUND: u32 = 8_000;
const USUAL_LIMIT: u32 = 10_000_000;
/// For `hint`, on a puzzle of up to [`EXACT_PIECES`].
const PATIENT_LIMIT: u32 = 100_000_000;
const EXACT_PIECES: u32 = 7;
/// No longer solution is looked for.
const MOST_PIECES: u32 = 40;
const SEEN_BITS: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Answer {
    Thinking,
    Solvable,
    Unsolvable,
    /// Past the limit of work, or not a puzzle that the solver takes.
    Unknown,
}

#[derive(Clone, Copy)]
struct Node {
    position: Position,
    needs: Needs,
    /// How many more pieces this round allows.
    pieces: u32,
    /// Index of the placement that the line began with.
    first: usize,
}

pub struct Solver {
    /// The work after which it answers [`Answer::Unknown`].
    pub limit: u32,
    /// The ways in which it turns a piece.
    pub turns: [Action; 2],
    answer: Answer,
    search: Option<Search>,
}

struct Search {
    puzzle: Puzzle,
    start: Blocks,
    /// Found by the coach and played by the engine, since the first piece may have moved or been held.
    firsts: Vec<Placement>,
    /// Stars go by pieces, so no round may be given up.
    wants_shortest: bool,
    winner: Option<usize>,
    round: u32,
    round_ends: u32,
    work: u32,
    /// The most promising is last.
    stack: Vec<Node>,
    /// Fingerprints of positions that have been searched. A newer one may push an older one out.
    seen: Vec<u64>,
}

impl Solver {
    /// Copies the position. `turns` are the ways in which the player can turn a piece.
    pub fn new(engine: &Engine, turns: [Action; 2]) -> Self {
        let mut solver = Self { limit: USUAL_LIMIT, turns, answer: Answer::Unknown, search: None };
        if let (Some(puzzle), Some(blocks)) = (Puzzle::of(engine, turns), engine.blocks()) {
            solver.answer = match blocks.outcome {
                Outcome::Playing => Answer::Thinking,
                Outcome::Won => Answer::Solvable,
                _ => Answer::Unsolvable,
            };
            let star_rule = engine.challenge.and_then(|challenge| challenge.stars);
            solver.search = Some(Search {
                puzzle,
                start: blocks.clone(),
                firsts: placements_by(blocks, &turns),
                wants_shortest: star_rule.is_some_and(|rule| rule.measure == Measure::Pieces),
                winner: None,
                round: 0,
                round_ends: 0,
                work: 0,
                stack: Vec::new(),
                seen: vec![0; 1 << SEEN_BITS],
            });
        }
        solver
    }

    /// A few milliseconds of work.
    pub fn step(&mut self) -> Answer {
        if let Some(search) = &mut self.search {
            let until = search.work + SLICE;
            while self.answer == Answer::Thinking && search.work < until {
                self.answer = if search.work < self.limit { search.advance() } else { Answer::Unknown };
            }
        }
        self.answer
    }

    pub fn finish(&mut self) -> Answer {
        while self.step() == Answer::Thinking {}
        self.answer
    }

    /// The next placement of the solution, once there is one.
    pub fn placement(&self) -> Option<&Placement> {
        let search = self.search.as_ref()?;
        search.firsts.get(search.winner?)
    }

    /// True if no lock or undo has changed the game since the solver copied it.
    pub fn is_about(&self, blocks: &Blocks) -> bool {
        self.search
            .as_ref()
            .is_some_and(|Search { start, .. }| start.pieces == blocks.pieces && start.board.grid == blocks.board.grid)
    }
}

/// The next placement of a solution, with either turn.
pub fn hint(engine: &Engine) -> Option<Placement> {
    let mut solver = Solver::new(engine, BOTH_TURNS);
    if solver.search.as_ref()?.puzzle.pieces <= EXACT_PIECES {
        solver.limit = PATIENT_LIMIT;
    }
    solver.finish();
    solver.placement().cloned()
}

impl Search {
    fn advance(&mut self) -> Answer {
        match self.stack.pop() {
            Some(node) if self.work < self.round_ends => self.expand(&node),
            _ if self.round < self.puzzle.pieces.min(MOST_PIECES) => self.begin_round(),
            _ if self.round < self.puzzle.pieces => return Answer::Unknown,
            _ => return Answer::Unsolvable,
        }
        if self.winner.is_some() { Answer::Solvable } else { Answer::Thinking }
    }

    fn begin_round(&mut self) {
        self.round += 1;
        // The last round covers the earlier ones, except that each way to empty a board has its own number of pieces.
        let is_last = self.round == self.puzzle.pieces.min(MOST_PIECES);
        let must_finish = is_last || self.wants_shortest || self.puzzle.aim == Aim::Empty;
        self.round_ends = if must_finish { u32::MAX } else { self.work + SHORT_ROUND };
        self.stack.clear();
        for first in 0..self.firsts.len() {
            let (mut blocks, actions) = (self.start.clone(), &self.firsts[first].actions);
            for &action in actions {
                blocks.act(action);
            }
            self.work += 4;
            if blocks.outcome == Outcome::Won {
                self.winner = Some(first);
                return;
            }
            if let Some(position) = self.puzzle.position(&blocks)
                && let Some(mut needs) = Needs::of(&self.puzzle, &position, self.round - 1)
            {
                // Of placements that look as good, the player is shown the one with the fewest moves.
                needs.distance += actions.len() as u32 / 2;
                self.push(0, &Node { position, needs, pieces: self.round - 1, first });
            }
        }
    }

    /// Keeps the nodes from `siblings` on in order.
    fn push(&mut self, siblings: usize, node: &Node) {
        let mut place = self.stack.len();
        while place > siblings && self.stack[place - 1].needs.distance <= node.needs.distance {
            place -= 1;
        }
        self.stack.insert(place, *node);
    }

    fn is_new(&mut self, &Node { ref position, pieces, .. }: &Node) -> bool {
        let mut print = u64::from(self.round);
        let mut mix = |value: u32| {
            print = (print ^ u64::from(value)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            print ^= print >> 29;
        };
        let held = position.held.map_or(8, |kind| kind as u32);
        mix(pieces << 24 | (position.dealt as u32) << 16 | held << 12 | (position.current as u32) << 8);
        mix(position.marked);
        mix(position.wanted);
        let mut y = position.grid.stack_height();
        while y > 0 {
            y -= 1;
            mix(position.grid.rows[y].into());
        }
        std::mem::replace(&mut self.seen[(print >> (64 - SEEN_BITS)) as usize], print) != print
    }

    fn expand(&mut self, node: &Node) {
        self.work += 1;
        if self.is_new(node) && may_be_covered(&self.puzzle, &node.position, node.needs, node.pieces, &mut self.work) {
            let siblings = self.stack.len();
            self.place(node, &node.position, siblings);
            if let Some(swapped) = self.puzzle.after_hold(&node.position) {
                self.place(node, &swapped, siblings);
            }
        }
    }

    /// Tries the current piece of `from` everywhere.
    fn place(&mut self, &Node { needs, pieces, first, .. }: &Node, from: &Position, siblings: usize) {
        let kind = from.current;
        let must_spin = self.puzzle.aim == Aim::Spins && from.wanted == pieces;
        if must_spin && kind != Kind::T {
            return;
        }
        self.work += 4;
        let mut reach = Reach::new(&from.grid, kind, self.puzzle.turns);
        for turns in 0..shapes_of(kind) {
            let shape = Piece::at(kind, turns, 0, 0);
            let mut bottom = 0;
            while bottom < reach.top {
                let (mut columns, mut wasted, mut row) = (reach.resting(turns, bottom), 0, 0);
                let mut may_help = pieces > 1 && !must_spin;
                while columns != 0 && row < shape.height() {
                    let (y, cells) = (bottom + row as usize, shape.row_mask(row).count_ones());
                    wasted += (!needs.useful >> y & 1) * cells;
                    may_help |= from.grid.rows[y].count_ones() + cells == from.grid.width as u32;
                    row += 1;
                }
                while columns != 0 && wasted <= needs.spare && may_help {
                    let piece = shape.moved(columns.trailing_zeros() as i8, bottom as i8);
                    columns &= columns - 1;
                    self.work += 1;
                    let mut needs = None;
                    let after = self.puzzle.after_lock(from, piece, &mut reach, |position| {
                        needs = Needs::of(&self.puzzle, position, pieces - 1);
                        needs.is_some()
                    });
                    match (after, needs) {
                        (Some(After::Won), _) => self.winner = Some(first),
                        (Some(After::Playing(position)), Some(needs)) => {
                            self.push(siblings, &Node { position, needs, pieces: pieces - 1, first });
                        }
                        _ => {}
                    }
                }
                bottom += 1;
            }
        }
    }
}
