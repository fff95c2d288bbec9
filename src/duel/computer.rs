//! The computer opponent. All that it does follows from its game and from when its piece appeared, so a saved duel goes on
//! exactly as it would have.

use super::characters::{CHARACTERS, Character};
use crate::blocks::{Blocks, Piece, Spin};
use crate::coach;
use crate::game::Engine;
use crate::sim::{Action, Events, Rng};

pub const STRONGEST: u8 = 8;
/// A stack higher than this makes a character panic.
const PANIC_HEIGHT: usize = 11;
/// It stops thinking once its piece has fallen this far...
const MOST_ROWS_IN_THOUGHT: u32 = 4;
/// ...though gravity never hurries it to fewer ticks than these, which the lock delay always allows.
const HURRIED_THOUGHT: u32 = 20;

pub struct Computer {
    /// 1 to [`STRONGEST`].
    pub strength: u8,
    /// The game as this piece appeared, with the time for thought let pass.
    start: Option<Blocks>,
    first_action_at: u32,
    /// Decides this piece's mistake.
    luck: u32,
    /// Chosen from `start`, when it is first needed.
    target: Option<(Piece, Spin)>,
}

impl Computer {
    pub fn new(strength: u8, engine: &Engine) -> Self {
        let mut computer = Self { strength, start: None, first_action_at: 0, luck: 0, target: None };
        computer.watch(engine, Events::SPAWN);
        computer
    }

    fn character(&self) -> &'static Character {
        &CHARACTERS[usize::from(self.strength - 1) % CHARACTERS.len()]
    }

    /// Must see each step of its game.
    pub fn watch(&mut self, engine: &Engine, events: Events) {
        if events.any(Events::SPAWN)
            && !events.any(Events::HOLD)
            && let Some(blocks) = engine.blocks()
            && blocks.piece().is_some()
        {
            let (per_tick, per_row) = blocks.rules.gravity.rate(blocks.level);
            let patience = (MOST_ROWS_IN_THOUGHT * per_row / per_tick.max(1)).max(HURRIED_THOUGHT);
            let thought = patience.min(self.character().thought.into());
            // It chooses among the placements that will still be in reach when it begins to move.
            self.start.insert(blocks.clone()).pass(thought);
            self.first_action_at = engine.ticks + thought;
            self.luck = engine.seed ^ blocks.pieces << 16 ^ u32::from(self.strength) << 28;
            self.target = None;
        }
    }

    /// In how many ticks, at least one, it next acts.
    pub fn next_action_in(&self, engine: &Engine) -> u32 {
        let (first, gap) = (self.first_action_at, u32::from(self.character().gap));
        if engine.ticks < first { first - engine.ticks } else { gap - (engine.ticks - first) % gap }
    }

    /// The next step toward its target, from wherever gravity has left the piece.
    pub fn action(&mut self, blocks: &Blocks) -> Option<Action> {
        let (falling, _) = blocks.piece()?;
        if self.target.is_none() {
            self.target = self.choose(self.start.as_ref()?, true);
        }
        let mut target = self.target?;
        if target.0.kind != falling.kind && !blocks.hold_used {
            return Some(Action::Hold);
        }
        let ways = placements(blocks, false);
        for _ in 0..2 {
            for way in &ways {
                if way.is_at(target.0, target.1) {
                    return Some(way.actions[0]);
                }
            }
            // Gravity has taken the target out of reach. The new one is not kept, since a saved duel would not know it.
            target = self.choose(blocks, false)?;
        }
        None
    }

    /// Only a `first_choice` may hold or go wrong.
    fn choose(&self, blocks: &Blocks, first_choice: bool) -> Option<(Piece, Spin)> {
        let (character, mut grid) = (self.character(), blocks.board.grid);
        let mut style = character.style;
        if character.timing > 0 {
            let [waiting, ready] = blocks.snow.incoming();
            let waiting = waiting.min(8);
            style.safe_height -= waiting as i8;
            // Any clear keeps ready snow down, and one kept back can cancel the next attack.
            style.haste = i16::from(character.timing) * (waiting as i16 + if ready > 0 { 2 } else { -1 });
        }
        let mut choices = placements(blocks, first_choice && character.skilled);
        if !character.skilled {
            choices.retain(|choice| {
                !choice.actions.iter().any(|step| matches!(step, Action::SoftDrop | Action::SonicDrop))
            });
        }
        let best = coach::choose_in_style(blocks, &style, &choices)?.0.placement;

        let roll = Rng::new(self.luck).below(200);
        let panic = if grid.stack_height() > PANIC_HEIGHT { character.panic } else { 0 };
        let mut slip = best.piece;
        if roll / 2 < usize::from(character.unturned) {
            slip.turns = 0;
        } else if roll / 2 < usize::from(character.unturned + character.column_off + panic) {
            slip.x += (roll % 2) as i8 * 2 - 1;
        }
        if first_choice && slip != best.piece {
            for choice in &choices {
                if (Piece { y: slip.y, ..choice.piece }) == slip {
                    // A slip that cleared rows would be luck, not a mistake.
                    if grid.lock(choice.piece) == 0 {
                        return Some((choice.piece, choice.spin));
                    }
                    break;
                }
            }
        }
        Some((best.piece, best.spin))
    }
}

fn placements(blocks: &Blocks, may_hold: bool) -> Vec<coach::Placement> {
    let mut blocks = blocks.clone();
    blocks.hold_used |= !may_hold;
    coach::placements(&blocks)
}
