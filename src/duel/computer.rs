//! The computer opponent. All that it does follows from its game and from when its piece appeared, so a saved duel goes on
//! exactly as it would have.

use crate::blocks::{Blocks, Piece, Spin};
use crate::coach;
use crate::game::Engine;
use crate::sim::{Action, Events};

pub const STRONGEST: u8 = 8;

pub struct Computer {
    /// 1 to [`STRONGEST`].
    pub strength: u8,
    /// The game as this piece appeared, and the tick of that.
    start: Option<(Blocks, u32)>,
    /// Chosen from `start`, when it is first needed.
    target: Option<(Piece, Spin)>,
}

impl Computer {
    pub fn new(strength: u8, engine: &Engine) -> Self {
        let mut computer = Self { strength, start: None, target: None };
        computer.watch(engine, Events::SPAWN);
        computer
    }

    /// Must see each step of its game.
    pub fn watch(&mut self, engine: &Engine, events: Events) {
        if events.any(Events::SPAWN) && !events.any(Events::HOLD) {
            self.start = engine.blocks().map(|blocks| (blocks.clone(), engine.ticks));
            self.target = None;
        }
    }

    /// Ticks before a piece's first action, and between its others.
    fn pace(&self) -> [u32; 2] {
        let slowness = u32::from(STRONGEST - self.strength);
        [6 + 10 * slowness, 3 + 2 * slowness]
    }

    /// In how many ticks, at least one, it next acts.
    pub fn next_action_in(&self, engine: &Engine) -> u32 {
        let ([thought, gap], Some((_, appeared))) = (self.pace(), &self.start) else { return u32::MAX };
        let waited = engine.ticks - appeared;
        if waited < thought { thought - waited } else { gap - (waited - thought) % gap }
    }

    /// The next step toward its target, from wherever gravity has left the piece.
    pub fn action(&mut self, blocks: &Blocks) -> Option<Action> {
        let (start, _) = self.start.as_ref()?;
        if self.target.is_none() {
            self.target = coach::hint(start).map(|hint| (hint.placement.piece, hint.placement.spin));
        }
        let (piece, spin) = self.target?;
        let way =
            coach::placements(blocks).into_iter().find(|way| way.piece.kind == piece.kind && way.is_at(piece, spin));
        Some(way.or_else(|| Some(coach::hint(blocks)?.placement))?.actions[0])
    }
}
