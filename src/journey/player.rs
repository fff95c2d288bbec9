//! Models of people who play by touch. Their figures are chosen by judgement, not measured on people.

use super::{Level, Moves};
use crate::blocks::{Blocks, Grid, Kind};
use crate::coach::Placement;
use crate::replay::Recording;
use crate::sim::{Action, Aim, Events, Outcome, Rng, TICKS_PER_SECOND};

#[derive(Clone, Copy, Debug)]
pub struct Player {
    /// Ticks before the first action on a piece.
    pub thinking: u32,
    /// Ticks between actions.
    pub gap: u32,
    /// The most by which a placement is misjudged, where a covered gap costs about 300.
    pub misjudging: usize,
    pub holds: bool,
    /// Of a thousand pieces, how many land a column off. Turns of the snake come a step late in proportion.
    pub slips: usize,
    /// Steps that the snake runs on before the player heads for a new apple.
    pub noticing: u32,
}

pub const GOOD: Player = Player { thinking: 50, gap: 12, misjudging: 30, holds: true, slips: 5, noticing: 2 };
pub const ORDINARY: Player = Player { thinking: 90, gap: 16, misjudging: 150, holds: true, slips: 20, noticing: 4 };
pub const WEAK: Player = Player { thinking: 130, gap: 22, misjudging: 220, holds: false, slips: 35, noticing: 7 };

/// A game that has gone on this long counts as given up.
const PATIENCE: u32 = 6 * 60 * TICKS_PER_SECOND;

impl Player {
    /// One try at a dig, a run or a garden.
    pub fn play(&self, level: &Level, attempt: u32) -> Recording {
        let (mut game, mut rng) = (Recording::new(&level.options), Rng::new(attempt));
        while !game.engine().is_over() && game.engine().ticks < PATIENCE {
            if game.engine().blocks().is_some() {
                self.play_piece(&mut game, &mut rng);
            } else {
                self.chase_apple(&mut game, &mut rng);
            }
        }
        game
    }

    fn play_piece(&self, game: &mut Recording, rng: &mut Rng) {
        // People hurry as the pieces fall faster.
        let level = game.engine().blocks().map_or(1, |blocks| blocks.level);
        game.tick(self.thinking * 12 / (11 + level) + rng.below(self.thinking as usize / 2) as u32);
        let Some(blocks) = game.engine().blocks() else { return };
        let mut choices = Moves::NoSoftDrop.placements(blocks);
        choices.retain(|choice| self.holds || !choice.uses_hold());
        let judged = choices
            .into_iter()
            .map(|choice| (worth(blocks, &choice) + rng.below(self.misjudging) as i32, choice.actions));
        let Some((_, mut actions)) = judged.max_by_key(|&(worth, _)| worth) else { return };
        if rng.below(1000) < self.slips {
            actions.insert(actions.len() - 1, [Action::Left, Action::Right][rng.below(2)]);
        }
        self.perform(game, &actions);
    }

    /// Touch has no sonic drop, so the piece is lowered a row at a time. Stops if the piece locks by itself.
    pub fn perform(&self, game: &mut Recording, actions: &[Action]) {
        let locked = |game: &Recording| game.engine().blocks().map(|blocks| blocks.pieces);
        let before = locked(game);
        for &action in actions {
            let is_sonic = action == Action::SonicDrop;
            while locked(game) == before && game.act(if is_sonic { Action::SoftDrop } else { action }) != Events::NONE {
                game.tick(self.gap);
                if !is_sonic {
                    break;
                }
            }
        }
    }
}

/// Judges one placement, with no look at the previews.
fn worth(blocks: &Blocks, placement: &Placement) -> i32 {
    let mut next = blocks.clone();
    placement.actions.iter().for_each(|&action| _ = next.act(action));
    let (grid, cleared) = (&next.board.grid, (next.lines - blocks.lines) as i32);
    let aim = blocks.progress.map(|progress| progress.aim);
    let before = &blocks.board.grid;
    let wants_fours = matches!(aim, Some(Aim::Fours | Aim::Score));
    let keeps_well = wants_fours && before.stack_height() < 13 && covers(before).is_empty();
    let for_goal = match aim {
        Some(Aim::Fours | Aim::Score) if cleared == 4 => 2_000,
        _ if keeps_well => {
            let in_well = placement.piece.left() + placement.piece.width() == grid.width;
            let saves_bar = next.held == Some(Kind::I);
            200 * i32::from(saves_bar) - if in_well && cleared == 0 { 500 } else { 150 * cleared }
        }
        Some(Aim::Combo) => [0, 500, 300, 150, 0][cleared as usize],
        _ => {
            let covers = covers(grid);
            30 * cleared - 150 * covers.len() as i32 - 25 * covers.iter().take(2).sum::<i32>()
        }
    };
    match next.outcome {
        Outcome::Won => 100_000,
        Outcome::Playing => {
            for_goal + tidiness(grid, keeps_well)
                - 40 * i32::from(placement.piece.bottom())
                - 20 * i32::from(placement.piece.height())
        }
        _ => -100_000,
    }
}

fn heights(grid: &Grid) -> Vec<i32> {
    let top = grid.stack_height();
    (0..grid.width)
        .map(|x| grid.rows[..top].iter().rposition(|row| row >> x & 1 == 1).map_or(0, |y| y as i32 + 1))
        .collect()
}

/// Counts covered gaps, deep slots, and the edges between filled and empty cells. A well at the right wall may be left out.
fn tidiness(grid: &Grid, keeps_well: bool) -> i32 {
    let width = grid.width - i8::from(keeps_well);
    let filled = |x: i8, y: i8| x >= width || grid.is_filled([x, y]);
    let mut cost = 0;
    for (x, &height) in (0..width).zip(&heights(grid)) {
        let mut depth = 0;
        for y in (0..grid.stack_height() as i8 + 1).rev() {
            cost += 90 * i32::from(filled(x, y) != filled(x, y - 1));
            if !filled(x, y) {
                let sides = i32::from(filled(x - 1, y)) + i32::from(filled(x + 1, y));
                let is_covered = i32::from(y) < height;
                depth += i32::from(sides == 2 && !is_covered);
                cost += 30 * sides + if is_covered { 80 } else { 30 * depth * i32::from(sides == 2) };
            }
        }
    }
    -cost
}

/// For each row with a covered gap, highest first: how deep its gaps lie.
fn covers(grid: &Grid) -> Vec<i32> {
    let heights = heights(grid);
    let cover = |y: usize| -> i32 {
        let gaps = heights.iter().enumerate().filter(|&(x, _)| grid.rows[y] >> x & 1 == 0);
        gaps.map(|(_, height)| (height - y as i32).max(0)).sum()
    };
    (0..grid.stack_height()).rev().map(cover).filter(|&cells| cells > 0).collect()
}
