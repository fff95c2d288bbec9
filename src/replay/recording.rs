use super::coder::Encoder;
use super::{Deed, Entries, Playback, v1, v2};
use crate::bytes::{Fault, envelope};
use crate::game::{Engine, Options};
use crate::sim::{Action, Events, MAX_TICKS};

/// A game ends by itself after this many actions (14 a second for 24 hours), which keeps
/// every replay within [`super::MAX_TEXT`] and bounds the work of reading one.
pub const MAX_ACTIONS: u32 = 1_200_000;

/// An engine that records what is done to it. The record is kept compressed as it grows,
/// so saving it costs a copy.
pub struct Recording {
    engine: Engine,
    encoder: Encoder,
    entries: Entries,
    actions: u32,
    last_action_at: u32,
    last_deed: Option<Deed>,
    inputs: u32,
    /// The way that this piece last slid, and whether it has been lowered.
    under_way: (Option<Action>, bool),
    /// What the engine is being given. It outlasts a call only if the engine panicked.
    applying: Option<Input>,
}

#[derive(Clone, Copy)]
enum Input {
    Deed(Deed),
    TimeUntil(u32),
}

impl Recording {
    pub fn new(options: &Options) -> Self {
        let (version, header) = if v2::is_needed(options) {
            (v2::VERSION, v2::write_header(options))
        } else {
            (v1::VERSION, v1::header::write(options))
        };
        Self {
            engine: Engine::new(options),
            encoder: Encoder::after(header),
            entries: Entries::of_version(version),
            actions: 0,
            last_action_at: 0,
            last_deed: None,
            inputs: 0,
            under_way: (None, false),
            applying: None,
        }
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

    /// The actions, less those that go on with a slide or a soft drop. The record cannot tell a tap from an
    /// auto-repeat or a drag, so a piece's slide one way is one input, and so is its lowering.
    pub fn inputs(&self) -> u32 {
        self.inputs
    }

    /// An action that changes nothing is not recorded.
    pub fn act(&mut self, action: Action) -> Events {
        if self.actions == MAX_ACTIONS {
            return Events::NONE;
        }
        let mut events = self.apply(Input::Deed(Deed::Act(action)), |engine| engine.act(action));
        if events != Events::NONE {
            self.count_input(action);
            events |= self.record(Deed::Act(action));
        }
        self.follow_piece(events)
    }

    /// A player's Undo: back to the start of this piece if they have handled it, and otherwise of the one before.
    ///
    /// The rules' undo only knows the piece that locked last, so a handled piece is dropped first. Both take no time
    /// and the drop leaves no trace, so its events are not told.
    pub fn step_back(&mut self) -> Events {
        if self.engine.is_piece_handled() && self.actions + 2 <= MAX_ACTIONS {
            self.act(Action::HardDrop);
        }
        self.act(Action::Undo)
    }

    /// True if nothing has happened since an undo, and no time has passed.
    pub fn ends_with_undo(&self) -> bool {
        self.last_deed == Some(Deed::Act(Action::Undo)) && self.last_action_at == self.engine.ticks
    }

    /// Counts a hint against a challenge in play. Other games keep no count.
    pub fn take_hint(&mut self) -> Events {
        if self.engine.challenge.is_none() || self.engine.is_over() {
            return Events::NONE;
        }
        self.engine.hints += 1;
        Events::HINT | self.record(Deed::Hint)
    }

    pub fn receive_snow(&mut self, rows: u32) -> Events {
        let rows = rows.min(v2::MOST_SNOW);
        let events = self.apply(Input::Deed(Deed::Snow(rows)), |engine| engine.receive_snow(rows));
        if events == Events::NONE { events } else { events | self.record(Deed::Snow(rows)) }
    }

    /// See [`Engine::decide`].
    pub fn decide(&mut self, won: bool) -> Events {
        let events = self.apply(Input::Deed(Deed::Verdict(won)), |engine| engine.decide(won));
        if events == Events::NONE { events } else { events | self.record(Deed::Verdict(won)) }
    }

    pub fn tick(&mut self, ticks: u32) -> Events {
        let until = self.engine.ticks.saturating_add(ticks).min(MAX_TICKS);
        let events = self.apply(Input::TimeUntil(until), |engine| engine.tick(ticks));
        self.follow_piece(events)
    }

    /// After a panic in the engine it ends with the input that caused it, so that playing it back meets the same panic.
    pub fn replay(&self) -> String {
        let (mut encoder, mut entries) = (self.encoder.clone(), self.entries.clone());
        let waited = self.engine.ticks - self.last_action_at;
        let last_wait = match self.applying {
            None => waited,
            Some(Input::TimeUntil(tick)) => tick - self.last_action_at,
            Some(Input::Deed(deed)) => {
                entries.code(&mut encoder, waited, deed);
                0
            }
        };
        entries.code(&mut encoder, last_wait, Deed::End);
        envelope::seal(entries.version, &encoder.finish())
    }

    fn apply(&mut self, input: Input, change: impl FnOnce(&mut Engine) -> Events) -> Events {
        self.applying = Some(input);
        // Where a panic aborts, the optimiser sees no reader of the note and could leave it unwritten.
        std::hint::black_box(&*self);
        let events = change(&mut self.engine);
        self.applying = None;
        events
    }

    fn count_input(&mut self, action: Action) {
        let (slide, lowered) = &mut self.under_way;
        let goes_on = match action {
            Action::Left | Action::Right => slide.replace(action) == Some(action),
            Action::SoftDrop | Action::SonicDrop => std::mem::replace(lowered, true),
            _ => false,
        };
        self.inputs += u32::from(!goes_on);
    }

    fn follow_piece(&mut self, events: Events) -> Events {
        if events.any(Events::SPAWN) {
            self.under_way = (None, false);
        }
        events
    }

    fn record(&mut self, deed: Deed) -> Events {
        self.entries.code(&mut self.encoder, self.engine.ticks - self.last_action_at, deed);
        self.last_action_at = self.engine.ticks;
        self.last_deed = Some(deed);
        self.actions += 1;
        if self.actions == MAX_ACTIONS { self.engine.end() } else { Events::NONE }
    }
}
