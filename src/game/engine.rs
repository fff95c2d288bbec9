use super::history::History;
use super::{Mode, Options, Rules};
use crate::blocks::{Blocks, Board, DUEL_LEVEL_TICKS, Levelling};
use crate::sim::{Action, Challenge, Events, Measure, Outcome};
use crate::snake::Snake;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum World {
    Blocks(Box<Blocks>),
    Snake(Snake),
}

/// A game of any mode, with its clock and its undo history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Engine {
    pub mode: &'static Mode,
    pub seed: u32,
    pub practice: bool,
    pub world: World,
    /// Ticks played. Undo does not turn the clock back.
    pub ticks: u32,
    pub challenge: Option<Challenge>,
    /// Hints taken in a challenge. Undo gives none back.
    pub hints: u32,
    history: History,
}

impl Engine {
    pub fn new(options: &Options) -> Self {
        let &Options { mode, seed, level, mut board, held, practice, challenge, .. } = options;
        let world = match mode.rules {
            Rules::Blocks(rules) => {
                if board.grid.stack_height() == 0 {
                    board = Board::of_snow(rules.width, rules.snow_rows, seed);
                }
                let mut blocks = Blocks::new(rules, seed, level, board, options.queue.clone(), challenge);
                blocks.held = held;
                blocks.snow.head_start = options.head_start;
                World::Blocks(Box::new(blocks))
            }
            Rules::Snake(rules) => {
                let apples = challenge.map_or(0, |challenge| challenge.goal.count);
                World::Snake(Snake::new(rules, seed, options.walls.clone(), apples))
            }
        };
        let mut engine =
            Self { mode, seed, practice, world, ticks: 0, challenge, hints: 0, history: History::default() };
        engine.remember_piece_start();
        engine
    }

    pub fn blocks(&self) -> Option<&Blocks> {
        match &self.world {
            World::Blocks(blocks) => Some(blocks),
            World::Snake(_) => None,
        }
    }

    pub fn outcome(&self) -> Outcome {
        match &self.world {
            World::Blocks(blocks) => blocks.outcome,
            World::Snake(snake) => snake.outcome,
        }
    }

    pub fn is_over(&self) -> bool {
        self.outcome() != Outcome::Playing
    }

    /// The tick at which the game runs out of time.
    pub fn last_tick(&self) -> u32 {
        self.challenge.map(|challenge| challenge.most_ticks).filter(|&ticks| ticks > 0).unwrap_or(self.mode.last_tick())
    }

    /// How much of its goal the game has done, and how much is needed.
    pub fn progress(&self) -> Option<[u32; 2]> {
        match &self.world {
            World::Blocks(blocks) => blocks.progress.map(|progress| [progress.done, progress.needed]),
            World::Snake(snake) => (snake.goal > 0).then(|| [snake.apples(), snake.goal]),
        }
    }

    /// In a level of the journey: none until it is won.
    pub fn stars(&self) -> Option<u8> {
        let rule = self.challenge?.stars?;
        let used = match rule.measure {
            Measure::Pieces => self.blocks().map_or(0, |blocks| blocks.pieces),
            Measure::Ticks => self.ticks,
            Measure::Hints => self.hints,
        };
        Some(if self.outcome() == Outcome::Won { rule.stars_for(used) } else { 0 })
    }

    /// In a mode with undo: true if the piece in play has been held or lowered, or is no longer in the column and the
    /// shape in which it appeared. Falling by itself does not count.
    pub fn is_piece_handled(&self) -> bool {
        let (Some(now), Some(start)) = (self.blocks(), self.history.latest()) else { return false };
        let (Some((piece, _)), Some((as_dealt, _))) = (now.piece(), start.piece()) else { return false };
        let only_fallen = as_dealt.moved(0, piece.bottom() - as_dealt.bottom());
        // Lowering a piece scores, and its own fall does not.
        now.hold_used || now.score != start.score || !piece.covers_same_cells(only_fallen)
    }

    /// Returns no events if, and only if, nothing changed.
    pub fn act(&mut self, action: Action) -> Events {
        let events = match &mut self.world {
            World::Blocks(_) if action == Action::Undo => self.undo(),
            World::Blocks(blocks) => blocks.act(action),
            World::Snake(snake) => snake.act(action),
        };
        self.remember_piece_start();
        events
    }

    /// Lets `ticks` pass, or as many as the game lasts. Quiet stretches cost nothing.
    pub fn tick(&mut self, mut ticks: u32) -> Events {
        let mut events = Events::NONE;
        while ticks > 0 && !self.is_over() {
            let step = ticks.min(self.next_change());
            ticks -= step;
            self.ticks += step;
            events |= match &mut self.world {
                World::Blocks(blocks) => blocks.pass(step),
                World::Snake(snake) => snake.pass(step),
            };
            if let World::Blocks(blocks) = &mut self.world
                && blocks.rules.levelling == Levelling::ByTime
                && blocks.outcome == Outcome::Playing
                && self.ticks.is_multiple_of(DUEL_LEVEL_TICKS)
            {
                blocks.level += 1;
                events |= Events::LEVEL_UP;
            }
            if self.ticks == self.last_tick() {
                events |= self.end();
            }
            self.remember_piece_start();
        }
        events
    }

    /// In how many ticks a game in play next changes by itself.
    pub fn next_change(&self) -> u32 {
        let change = match &self.world {
            World::Blocks(blocks) if blocks.rules.levelling == Levelling::ByTime => blocks
                .next_change()
                .min(blocks.snow.next_change())
                .min(DUEL_LEVEL_TICKS - self.ticks % DUEL_LEVEL_TICKS),
            World::Blocks(blocks) => blocks.next_change(),
            World::Snake(snake) => snake.next_change(),
        };
        change.min(self.last_tick() - self.ticks)
    }

    /// Nothing happens outside a duel in play.
    pub fn receive_snow(&mut self, rows: u32) -> Events {
        let Some(blocks) = self.duel_in_play().filter(|_| rows > 0) else { return Events::NONE };
        Events::SNOW.when(blocks.snow.receive(rows, blocks.rules.width))
    }

    /// Ends a duel from outside: won, or lost without topping out.
    pub fn decide(&mut self, won: bool) -> Events {
        self.duel_in_play()
            .map_or(Events::NONE, |blocks| blocks.end(if won { Outcome::Won } else { Outcome::OutOfTime }))
    }

    fn duel_in_play(&mut self) -> Option<&mut Blocks> {
        match &mut self.world {
            World::Blocks(blocks) if blocks.rules.duel && blocks.outcome == Outcome::Playing => Some(blocks),
            _ => None,
        }
    }

    /// Ends a game that has reached a limit.
    pub fn end(&mut self) -> Events {
        match &mut self.world {
            World::Blocks(blocks) if blocks.outcome == Outcome::Playing => blocks.end(Outcome::OutOfTime),
            World::Snake(snake) if snake.outcome == Outcome::Playing => snake.end(Outcome::OutOfTime),
            _ => Events::NONE,
        }
    }

    fn remember_piece_start(&mut self) {
        if let World::Blocks(blocks) = &self.world
            && blocks.rules.undo
        {
            self.history.note(blocks);
        }
    }

    fn undo(&mut self) -> Events {
        let in_time = self.ticks < self.last_tick();
        let World::Blocks(blocks) = &mut self.world else { return Events::NONE };
        let previous = blocks.pieces.checked_sub(1).filter(|_| in_time && blocks.rules.undo);
        let Some(start) = previous.and_then(|position| self.history.rewind(position as usize)) else {
            return Events::NONE;
        };
        **blocks = start;
        Events::UNDO | Events::SPAWN
    }
}
