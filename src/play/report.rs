//! What the page needs in order to answer a step of the game.

use serde::Serialize;
use tsify::Tsify;

use super::{Phase, Session};
use crate::coach::Reason;
use crate::game::{Engine, LockSnapshot, ModeId, World};
use crate::sim::{Action, Cell, Events, GameEvent, Outcome, as_number};
use crate::snake::Heading;

/// The stack is in danger above this share of the field's height.
const DANGER_PERCENT: usize = 72;

/// A [`Phase`] without its count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum PhaseName {
    Paused,
    Counting,
    Playing,
    Over,
}

/// The rows of a duel.
#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Snow {
    /// Earned in all.
    pub sent: u32,
    /// Those of them that cancelled nothing, and so crossed.
    pub thrown: u32,
    /// Waiting here.
    pub incoming: u32,
    /// Those of them that the next lock can raise.
    pub ready: u32,
    /// Raised by the latest lock.
    pub risen: u32,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct OpponentReport {
    pub figures: Figures,
    pub events: Vec<GameEvent>,
    /// Only the computer has one.
    pub strength: Option<u8>,
}

/// What a HUD shows.
#[derive(Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Figures {
    pub mode: ModeId,
    #[serde(serialize_with = "as_number")]
    pub score: u64,
    pub level: u32,
    pub lines: u32,
    pub pieces: u32,
    pub apples: u32,
    pub ticks: u32,
    pub stack_height: u32,
    /// Toward the goal, if there is one.
    pub done: u32,
    pub needed: u32,
    pub pieces_left: Option<u32>,
    pub hints: u32,
    /// In a duel, and in any game that has earned some.
    pub snow: Option<Snow>,
    pub holding: bool,
    pub danger: bool,
    /// Topped out, or crashed.
    pub lost: bool,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Advice {
    pub reason: Reason,
    pub hold_first: bool,
    pub lower_first: bool,
    /// A slide or turn that the way to the target needs.
    pub next_move: Option<Action>,
}

/// What the page needs to glide a snake.
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SnakeEnds {
    pub head: Cell,
    pub tail: Cell,
    /// The way of the latest step, or of the crash.
    pub heading: Heading,
    pub ticks_to_step: u32,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub phase: PhaseName,
    /// The number that a countdown has reached.
    pub count: Option<u8>,
    /// The clock stands until the player's next move.
    pub awaits_player: bool,
    /// All that has happened since the last report.
    pub events: Vec<GameEvent>,
    pub figures: Figures,
    /// The latest lock, if it is among the events.
    pub lock: Option<LockSnapshot>,
    pub snake: Option<SnakeEnds>,
    pub opponent: Option<OpponentReport>,
    pub advice: Option<Advice>,
    pub wake_at: Option<f64>,
    /// Set by a renderer whose picture is still moving.
    pub wants_frame: bool,
}

impl Figures {
    pub fn of(engine: &Engine) -> Self {
        let (mode, ticks, lost) = (engine.mode.id, engine.ticks, engine.outcome() == Outcome::Lost);
        let [done, needed] = engine.progress().unwrap_or_default();
        let shared = Self { mode, ticks, lost, done, needed, hints: engine.hints, ..Self::default() };
        match &engine.world {
            World::Blocks(blocks) => Self {
                score: blocks.score,
                level: blocks.level,
                lines: blocks.lines,
                pieces: blocks.pieces,
                pieces_left: blocks.pieces_left(),
                stack_height: blocks.board.grid.stack_height() as u32,
                snow: Some(Snow {
                    sent: blocks.snow.sent,
                    thrown: blocks.snow.thrown,
                    incoming: blocks.snow.incoming()[0],
                    ready: blocks.snow.incoming()[1],
                    risen: blocks.last.map_or(0, |lock| lock.risen.into()),
                })
                .filter(|snow| blocks.rules.duel || snow.sent > 0),
                holding: blocks.held.is_some(),
                danger: !engine.is_over()
                    && blocks.board.grid.stack_height() * 100 > blocks.rules.height as usize * DANGER_PERCENT,
                ..shared
            },
            World::Snake(snake) => Self { score: snake.score, level: snake.level(), apples: snake.apples(), ..shared },
        }
    }
}

impl Session {
    /// Each event is reported once.
    pub fn report(&mut self, now: f64) -> Report {
        let events = self.settle(now);
        let opponent = self.opponent.as_mut().map(|opponent| OpponentReport {
            figures: Figures::of(opponent.engine()),
            events: std::mem::take(&mut opponent.events).list(),
            strength: opponent.strength(),
        });
        let engine = self.game.engine();
        let (phase, count) = match self.phase() {
            Phase::Paused => (PhaseName::Paused, None),
            Phase::Counting(count) => (PhaseName::Counting, Some(count)),
            Phase::Playing => (PhaseName::Playing, None),
            Phase::Over => (PhaseName::Over, None),
        };
        Report {
            phase,
            opponent,
            count,
            awaits_player: phase == PhaseName::Playing && self.awaits_player,
            events: events.list(),
            figures: Figures::of(engine),
            lock: engine.blocks().filter(|_| events.any(Events::LOCK)).and_then(LockSnapshot::of),
            snake: match &engine.world {
                World::Snake(snake) => Some(SnakeEnds {
                    head: snake.body[0],
                    tail: snake.body[snake.body.len() - 1],
                    heading: snake.heading,
                    ticks_to_step: snake.next_change(),
                }),
                World::Blocks(_) => None,
            },
            advice: self.guide().map(|guide| Advice {
                reason: guide.hint.reason,
                hold_first: guide.hint.placement.uses_hold(),
                lower_first: guide.waypoint.is_some(),
                next_move: guide.next_move,
            }),
            wake_at: self.wake_at(),
            wants_frame: false,
        }
    }
}
