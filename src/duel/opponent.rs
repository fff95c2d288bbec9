use super::{Computer, Deed, Move, Phone, Verdict};
use crate::blocks::Snowfall;
use crate::bytes::Fault;
use crate::game::{Engine, OpponentSnapshot, Options};
use crate::replay::{Playback, Recording};
use crate::sim::{Action, Events, Outcome};

pub(super) enum Mind {
    Computer(Box<Computer>),
    /// A finished game, and its replay. It takes no snow.
    Recorded(Box<Playback>, String),
    Phone(Phone),
}

/// The far side of a duel, unless a person plays it on this device. It runs the near game too, so that the two keep step.
pub struct Opponent {
    pub(super) game: Recording,
    pub(super) mind: Mind,
    /// The rows that each side has thrown and the line has carried: near, then far.
    carried: [u32; 2],
    /// What has happened on this side since they were last taken.
    pub events: Events,
}

fn snow(game: &Recording) -> Option<&Snowfall> {
    game.engine().blocks().map(|blocks| &blocks.snow)
}

/// The rows that a game has sent across, after cancelling.
pub fn thrown(game: &Recording) -> u32 {
    snow(game).map_or(0, |snow| snow.thrown)
}

fn sent(game: &Recording) -> u32 {
    snow(game).map_or(0, |snow| snow.sent)
}

impl Opponent {
    /// With the pieces of the near game's seed, and none of its other options.
    pub fn computer(strength: u8, near: &Recording) -> Self {
        let mut game = Recording::new(&Options::new(near.engine().mode, near.engine().seed));
        if near.engine().is_over() {
            game.decide(true);
        }
        let mind = Mind::Computer(Box::new(Computer::new(strength, game.engine())));
        Self::joined(near, game, mind)
    }

    /// Played as far as the near game has got.
    pub fn recorded(replay: &str, near: &Recording) -> Result<Self, Fault> {
        let (mut playback, mut game) = Playback::open(replay)?;
        if game.engine().mode.is_duel() || snow(&game).is_none() {
            return Err(Fault::Damaged);
        }
        if near.progress() > 0 {
            play_until(&mut playback, &mut game, near.engine().ticks)?;
        }
        Ok(Self::joined(near, game, Mind::Recorded(Box::new(playback), replay.into())))
    }

    /// `game` is the other phone's, at its start.
    pub fn on_phone(near: &Recording, game: Recording) -> Self {
        Self::joined(near, game, Mind::Phone(Phone::default()))
    }

    /// The line to the other phone, and this phone's copy of its game.
    pub fn phone(&mut self) -> Option<(&mut Phone, &mut Recording)> {
        match &mut self.mind {
            Mind::Phone(phone) => Some((phone, &mut self.game)),
            _ => None,
        }
    }

    /// Nothing until the duel is decided. Only one with another phone can be drawn.
    pub fn verdict(&self, near: &Recording) -> Option<Verdict> {
        match (&self.mind, near.engine().outcome()) {
            (Mind::Phone(phone), _) => phone.verdict,
            (_, Outcome::Playing) => None,
            (_, Outcome::Won) => Some(Verdict::Won),
            (_, Outcome::Lost | Outcome::OutOfTime) => Some(Verdict::Lost),
        }
    }

    pub(super) fn joined(near: &Recording, game: Recording, mind: Mind) -> Self {
        Self { carried: [thrown(near), thrown(&game)], game, mind, events: Events::NONE }
    }

    pub fn engine(&self) -> &Engine {
        self.game.engine()
    }

    /// Only the computer has one.
    pub fn strength(&self) -> Option<u8> {
        match &self.mind {
            Mind::Computer(computer) => Some(computer.strength),
            _ => None,
        }
    }

    pub fn snapshot(&self) -> OpponentSnapshot {
        let whole = self.engine().snapshot(false);
        OpponentSnapshot { board: whole.board, pieces: whole.pieces, sent: sent(&self.game) }
    }

    /// In how many ticks, at least one, this side next changes.
    pub fn next_change(&self) -> u32 {
        let next_deed = match &self.mind {
            Mind::Computer(computer) => computer.next_action_in(self.engine()),
            Mind::Recorded(playback, _) => playback.next_entry_in(),
            Mind::Phone(_) => return u32::MAX,
        };
        self.engine().next_change().min(next_deed).max(1)
    }

    /// An action on the near side. Returns that side's events.
    pub fn act(&mut self, near: &mut Recording, action: Action) -> Events {
        let events = near.act(action);
        if events == Events::NONE {
            return events;
        }
        if let Mind::Phone(phone) = &mut self.mind {
            phone.unsent.push(Move { tick: near.engine().ticks, deed: Deed::Act(action) });
            return events;
        }
        // A recording may have acted at its very first tick.
        self.follow(0, near.engine().ticks);
        events | self.carry(near)
    }

    /// Lets time pass on both sides. Returns the near side's events.
    pub fn tick(&mut self, near: &mut Recording, mut ticks: u32) -> Events {
        if let Mind::Phone(phone) = &self.mind {
            return near.tick(ticks.min(phone.horizon.saturating_sub(near.engine().ticks)));
        }
        let mut events = Events::NONE;
        while ticks > 0 && !near.engine().is_over() {
            let step = ticks.min(near.engine().next_change()).min(self.next_change());
            ticks -= step;
            events |= near.tick(step);
            self.follow(step, near.engine().ticks);
            events |= self.carry(near);
        }
        events
    }

    /// `step` is no longer than [`Self::next_change`], and ends at tick `now`.
    fn follow(&mut self, step: u32, now: u32) {
        match &mut self.mind {
            Mind::Computer(_) if step == 0 => {}
            Mind::Computer(computer) => {
                let is_due = computer.next_action_in(self.game.engine()) == step;
                let mut events = self.game.tick(step);
                computer.watch(self.game.engine(), events);
                let blocks = self.game.engine().blocks().filter(|_| is_due && !events.any(Events::SPAWN));
                if let Some(action) = blocks.and_then(|blocks| computer.action(blocks)) {
                    let acted = self.game.act(action);
                    computer.watch(self.game.engine(), acted);
                    events |= acted;
                }
                self.events |= events;
            }
            Mind::Recorded(playback, _) => match play_until(playback, &mut self.game, now) {
                Ok(events) => self.events |= events,
                // A record that turns out to be damaged ends there.
                Err(_) => playback.abandon(),
            },
            Mind::Phone(_) => {}
        }
    }

    /// Takes new attacks across, and ends the duel once one side has.
    fn carry(&mut self, near: &mut Recording) -> Events {
        let [from_near, from_far] = std::mem::replace(&mut self.carried, [thrown(near), thrown(&self.game)]);
        let events = near.receive_snow(self.carried[1] - from_far);
        self.events |= self.game.receive_snow(self.carried[0] - from_near);
        match &self.mind {
            Mind::Computer(_) if near.engine().is_over() => {
                self.events |= self.game.decide(near.engine().outcome() == Outcome::Lost);
                events
            }
            Mind::Computer(_) if self.engine().is_over() => events | near.decide(true),
            Mind::Recorded(playback, _) if playback.is_finished() => {
                let is_outlasted = self.engine().outcome() == Outcome::Lost;
                events | near.decide(is_outlasted || sent(near) > sent(&self.game))
            }
            _ => events,
        }
    }
}

fn play_until(playback: &mut Playback, game: &mut Recording, until: u32) -> Result<Events, Fault> {
    let mut events = Events::NONE;
    while !playback.has_reached(game, until) {
        events |= playback.step(game, until)?;
    }
    Ok(events)
}
