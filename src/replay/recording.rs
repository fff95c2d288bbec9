use super::coder::Encoder;
use super::v1::{self, Model};
use super::{Entry, Playback};
use crate::bytes::{Fault, envelope};
use crate::game::{Engine, Options};
use crate::sim::{Action, Events};

/// A game ends by itself after this many actions (14 a second for 24 hours), which keeps
/// every replay within [`super::MAX_TEXT`] and bounds the work of reading one.
pub const MAX_ACTIONS: u32 = 1_200_000;

/// An engine that records what is done to it. The record is kept compressed as it grows,
/// so saving it costs a copy.
pub struct Recording {
    engine: Engine,
    encoder: Encoder,
    model: Model,
    actions: u32,
    last_action_at: u32,
}

impl Recording {
    pub fn new(options: &Options) -> Self {
        let encoder = Encoder::after(v1::header::write(options));
        Self { engine: Engine::new(options), encoder, model: Model::NEW, actions: 0, last_action_at: 0 }
    }

    pub fn from_replay(text: &str) -> Result<Self, Fault> {
        let (mut playback, mut game) = Playback::open(text)?;
        while !playback.is_finished() {
            playback.step(&mut game, u32::MAX)?;
        }
        Ok(game)
    }

    pub fn engine(&self) -> &Engine {
        &self.engine
    }

    /// Rises with every tick and action, so that of two saves of one game the later can be told.
    pub fn progress(&self) -> u32 {
        self.engine.ticks + self.actions
    }

    /// An action that changes nothing is not recorded.
    pub fn act(&mut self, action: Action) -> Events {
        if self.actions == MAX_ACTIONS {
            return Events::NONE;
        }
        let mut events = self.engine.act(action);
        if events != Events::NONE {
            let entry = self.entry(Some(action));
            self.model.code(&mut self.encoder, entry);
            self.last_action_at = self.engine.ticks;
            self.actions += 1;
            if self.actions == MAX_ACTIONS {
                events |= self.engine.end();
            }
        }
        events
    }

    pub fn tick(&mut self, ticks: u32) -> Events {
        self.engine.tick(ticks)
    }

    pub fn replay(&self) -> String {
        let mut encoder = self.encoder.clone();
        self.model.clone().code(&mut encoder, self.entry(None));
        envelope::seal(v1::VERSION, &encoder.finish())
    }

    fn entry(&self, action: Option<Action>) -> Entry {
        Entry { wait: self.engine.ticks - self.last_action_at, action }
    }
}
