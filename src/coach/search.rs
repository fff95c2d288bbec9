//! A beam search. The piece in play tries every reachable placement; the previews after it are
//! only dropped straight down, which is far quicker and enough to judge the first.

use super::evaluation::{Evaluation, Style, TOPPED_OUT, column_heights};
use super::{Placement, Reason, placements};
use crate::blocks::{Blocks, Deal, Grid, Kicks, Kind, Piece, Rules, Spin};

const BEAM_WIDTH: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub placement: Placement,
    pub reason: Reason,
}

/// A line of play, judged by where it ends.
#[derive(Clone, Copy)]
pub struct Line {
    /// Index of the placement it began with.
    pub first: usize,
    pub evaluation: Evaluation,
    pub value: i32,
    /// Rows cleared by its latest piece.
    pub cleared: u32,
    grid: Grid,
    held: Option<Kind>,
    previews_used: usize,
    rewards: i32,
}

impl Line {
    fn then(mut self, blocks: &Blocks, style: &Style, piece: Piece, spin: Spin) -> Self {
        let rules = blocks.rules;
        let cleared_rows = self.grid.lock(piece);
        self.cleared = cleared_rows.count_ones();
        self.rewards += style.clear_reward(self.cleared, spin);
        let near_top = self.grid.rows[rules.height as usize] != 0;
        let blocks_next = |next: &Deal| rules.spawn(&self.grid, next.kind, 0, None).is_none();
        if rules.locks_out(piece, cleared_rows)
            || (near_top && blocks.previews().get(self.previews_used).is_some_and(blocks_next))
        {
            self.rewards += TOPPED_OUT;
        }
        self.evaluation = Evaluation::in_style(&self.grid, style);
        self.value = self.rewards + self.evaluation.total();
        self
    }
}

/// Keeps the best lines, best first. Of two ways to the same position, it keeps the better.
fn offer(beam: &mut Vec<Line>, line: Line) {
    if beam.get(BEAM_WIDTH - 1).is_some_and(|worst| worst.value >= line.value) {
        return;
    }
    let place = beam.iter().take_while(|kept| kept.value >= line.value).count();
    if !beam[..place].iter().any(|kept| kept.held == line.held && kept.grid == line.grid) {
        beam.insert(place, line);
        beam.truncate(BEAM_WIDTH);
    }
}

/// The most promising of `choices`, judged without looking ahead.
fn openings(blocks: &Blocks, style: &Style, choices: &[Placement]) -> Vec<Line> {
    let mut beam = Vec::new();
    for (first, choice) in choices.iter().enumerate() {
        let holds = choice.uses_hold();
        let start = Line {
            first,
            evaluation: Evaluation::default(),
            value: 0,
            cleared: 0,
            grid: blocks.board.grid,
            held: if holds { blocks.piece().map(|(piece, _)| piece.kind) } else { blocks.held },
            previews_used: usize::from(holds && blocks.held.is_none()),
            rewards: 0,
        };
        let mut line = start.then(blocks, style, choice.piece, choice.spin);
        let haste = i32::from(style.haste) * line.cleared as i32;
        line.rewards += haste;
        line.value += haste;
        offer(&mut beam, line);
    }
    beam
}

fn drop_everywhere(blocks: &Blocks, style: &Style, line: Line, kind: Kind, beam: &mut Vec<Line>) {
    let heights = column_heights(&line.grid);
    let distinct_turns = match kind {
        Kind::O => 1,
        Kind::I | Kind::S | Kind::Z => 2,
        _ => 4,
    };
    for turns in 0..distinct_turns {
        let shape = Piece::at(kind, turns, 0, 0);
        for left in 0..=line.grid.width - shape.width() {
            let highest = heights[left as usize..(left + shape.width()) as usize].iter().fold(0, |a, &b| a.max(b));
            if highest <= blocks.rules.height {
                let piece = line.grid.landing(shape.moved(left, highest));
                offer(beam, line.then(blocks, style, piece, Spin::None));
            }
        }
    }
}

fn look_ahead(blocks: &Blocks, style: &Style, mut beam: Vec<Line>) -> Option<Line> {
    let previews = blocks.previews();
    for _ in 0..style.pieces_ahead {
        let mut next = Vec::new();
        for &line in &beam {
            let Some(&Deal { kind, .. }) = previews.get(line.previews_used) else { continue };
            let line = Line { previews_used: line.previews_used + 1, ..line };
            drop_everywhere(blocks, style, line, kind, &mut next);
            let (swapped, previews_used) = match (line.held, previews.get(line.previews_used)) {
                (Some(held), _) => (held, line.previews_used),
                (None, Some(after)) => (after.kind, line.previews_used + 1),
                (None, None) => continue,
            };
            if swapped != kind {
                drop_everywhere(blocks, style, Line { held: Some(kind), previews_used, ..line }, swapped, &mut next);
            }
        }
        if next.is_empty() {
            break;
        }
        beam = next;
    }
    beam.first().copied()
}

/// The best of `choices`, and the value of the line that it begins.
pub fn choose(blocks: &Blocks, choices: &[Placement]) -> Option<(Hint, i32)> {
    choose_in_style(blocks, &Style::COACH, choices)
}

pub fn choose_in_style(blocks: &Blocks, style: &Style, choices: &[Placement]) -> Option<(Hint, i32)> {
    let openings = openings(blocks, style, choices);
    let best = look_ahead(blocks, style, openings.clone())?;
    let opening = openings.iter().find(|line| line.first == best.first)?;
    let placement = choices[best.first].clone();
    let reason = Reason::of(&blocks.board.grid, &placement, opening, &openings);
    Some((Hint { placement, reason }, best.value))
}

/// True for the rules that the coach's search and weights were made for.
pub fn knows(rules: &Rules) -> bool {
    rules.kicks == Kicks::Srs && rules.spins
}

/// Nothing if there is no piece, or the coach does not know the rules.
pub fn hint(blocks: &Blocks) -> Option<Hint> {
    if !knows(blocks.rules) {
        return None;
    }
    choose(blocks, &placements(blocks)).map(|(hint, _)| hint)
}
