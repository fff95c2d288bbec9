use super::coder::Decoder;
use super::{Deed, Entries, MAX_TEXT, Recording, v1, v2};
use crate::bytes::{Fault, envelope};
use crate::sim::Events;

/// Feeds a record to a game in small steps, so that callers can watch, seek or stop.
pub struct Playback {
    decoder: Decoder,
    entries: Entries,
    /// A wait and what follows it; nothing once the record has ended.
    next: Option<(u32, Deed)>,
}

impl Playback {
    /// The record, and its game at the start. Space around the text is ignored.
    pub fn open(text: &str) -> Result<(Self, Recording), Fault> {
        if text.len() > MAX_TEXT {
            return Err(Fault::TooLarge);
        }
        let text = text.as_bytes().trim_ascii();
        let version = envelope::version(text)?;
        if version != v1::VERSION && version != v2::VERSION {
            return Err(Fault::Newer);
        }
        let bytes = envelope::unseal(text)?.1;
        let (mut options, mut header_length) = v1::header::read(&bytes)?;
        if version == v2::VERSION {
            header_length += v2::read_header(&bytes[header_length..], &mut options)?;
        }
        if options.check().is_err() || v2::is_needed(&options) != (version == v2::VERSION) {
            return Err(Fault::Damaged);
        }
        let (decoder, entries) = (Decoder::new(bytes, header_length), Entries::of_version(version));
        let mut playback = Self { decoder, entries, next: None };
        playback.read_entry();
        Ok((playback, Recording::new(&options)))
    }

    fn read_entry(&mut self) {
        self.next = Some(self.entries.code(&mut self.decoder, 0, Deed::End));
    }

    /// Reads no further.
    pub fn abandon(&mut self) {
        self.next = None;
    }

    pub fn is_finished(&self) -> bool {
        self.next.is_none()
    }

    /// True if nothing more happens up to and including tick `until`.
    pub fn has_reached(&self, game: &Recording, until: u32) -> bool {
        self.next.is_none_or(|(wait, _)| wait > 0 && game.engine().ticks >= until)
    }

    /// In how many ticks the record next does something.
    pub fn next_entry_in(&self) -> u32 {
        self.next.map_or(u32::MAX, |(wait, _)| wait)
    }

    /// The share of the record played, 0 to 1.
    pub fn progress(&self) -> f64 {
        self.decoder.progress()
    }

    /// Plays one action, or time up to the next change but not past tick `until`.
    /// A record that no game could have made is damaged.
    pub fn step(&mut self, game: &mut Recording, until: u32) -> Result<Events, Fault> {
        let Some((wait, deed)) = &mut self.next else { return Ok(Events::NONE) };
        let engine = game.engine();
        if self.decoder.bytes_left() < 0 || (*wait > 0 && engine.is_over()) {
            return Err(Fault::Damaged);
        }
        if *wait > 0 {
            let ticks = engine.next_change().min(*wait).min(until.saturating_sub(engine.ticks));
            *wait -= ticks;
            return Ok(game.tick(ticks));
        }
        let events = match *deed {
            Deed::Act(action) => game.act(action),
            Deed::Hint => game.take_hint(),
            Deed::Snow(rows) => game.receive_snow(rows),
            Deed::Verdict(won) => game.decide(won),
            Deed::End if self.decoder.bytes_left() == 0 => {
                self.next = None;
                return Ok(Events::NONE);
            }
            Deed::End => return Err(Fault::Damaged),
            Deed::Unknown => return Err(Fault::Newer),
        };
        self.read_entry();
        if events == Events::NONE { Err(Fault::Damaged) } else { Ok(events) }
    }
}
