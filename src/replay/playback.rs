use super::coder::Decoder;
use super::{Entry, MAX_TEXT, Recording, v1};
use crate::bytes::{Fault, envelope};
use crate::sim::Events;

/// Feeds a record to a game in small steps, so that callers can watch, seek or stop.
pub struct Playback {
    decoder: Decoder,
    model: v1::Model,
    /// What comes next; nothing once the record has ended.
    next: Option<Entry>,
}

const NO_ENTRY: Entry = Entry { wait: 0, action: None };

impl Playback {
    /// The record, and its game at the start. Space around the text is ignored.
    pub fn open(text: &str) -> Result<(Self, Recording), Fault> {
        if text.len() > MAX_TEXT {
            return Err(Fault::TooLarge);
        }
        let text = text.as_bytes().trim_ascii();
        match envelope::version(text)? {
            v1::VERSION => Self::open_v1(envelope::unseal(text)?.1),
            _ => Err(Fault::Newer),
        }
    }

    fn open_v1(bytes: Vec<u8>) -> Result<(Self, Recording), Fault> {
        let (options, header_length) = v1::header::read(&bytes)?;
        let mut playback = Self { decoder: Decoder::new(bytes, header_length), model: v1::Model::NEW, next: None };
        playback.next = Some(playback.model.code(&mut playback.decoder, NO_ENTRY));
        Ok((playback, Recording::new(&options)))
    }

    pub fn is_finished(&self) -> bool {
        self.next.is_none()
    }

    /// True if nothing more happens up to and including tick `until`.
    pub fn has_reached(&self, game: &Recording, until: u32) -> bool {
        self.next.is_none_or(|entry| entry.wait > 0 && game.engine().ticks >= until)
    }

    /// The share of the record played, 0 to 1.
    pub fn progress(&self) -> f64 {
        self.decoder.progress()
    }

    /// Plays one action, or time up to the next change but not past tick `until`.
    /// A record that no game could have made is damaged.
    pub fn step(&mut self, game: &mut Recording, until: u32) -> Result<Events, Fault> {
        let Some(entry) = &mut self.next else { return Ok(Events::NONE) };
        let engine = game.engine();
        if self.decoder.bytes_left() < 0 || (entry.wait > 0 && engine.is_over()) {
            return Err(Fault::Damaged);
        }
        if entry.wait > 0 {
            let ticks = entry.wait.min(engine.next_change()).min(until.saturating_sub(engine.ticks));
            entry.wait -= ticks;
            return Ok(game.tick(ticks));
        }
        let Some(action) = entry.action else {
            self.next = None;
            return if self.decoder.bytes_left() == 0 { Ok(Events::NONE) } else { Err(Fault::Damaged) };
        };
        self.next = Some(self.model.code(&mut self.decoder, NO_ENTRY));
        Some(game.act(action)).filter(|&events| events != Events::NONE).ok_or(Fault::Damaged)
    }
}
