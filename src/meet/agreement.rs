//! How two phones agree on a duel. Each tells its stance whenever that changes. A phone that sees both ready makes a
//! promise, and the duel starts on two promises about the same two stances. So a Ready that is taken back starts
//! nothing, even if the other's crosses it.

use super::{Message, Terms};
use crate::bytes::Fault;

/// Pairs are near, then far. Whatever must be told to the other phone is added to `outbox`.
#[derive(Default)]
pub struct Agreement {
    pub terms: [Terms; 2],
    pub is_ready: [bool; 2],
    /// The other side changed its terms after this one was ready, which took that Ready back.
    pub is_outdated: bool,
    /// How many stances each side has told.
    stances: [u32; 2],
}

impl Agreement {
    /// Only while this side is not ready.
    pub fn choose(&mut self, head_start: u8, is_of_three: bool, outbox: &mut Vec<Message>) {
        let terms = Terms { head_start, is_of_three, ..self.terms[0] };
        if !self.is_ready[0] && terms != self.terms[0] {
            self.terms[0] = terms;
            self.tell(false, outbox);
        }
    }

    pub fn get_ready(&mut self, seed: u32, outbox: &mut Vec<Message>) {
        if !self.is_ready[0] {
            self.terms[0].seed = seed;
            self.is_outdated = false;
            self.tell(true, outbox);
            self.promise_if_due(outbox);
        }
    }

    /// Too late once this side has promised.
    pub fn take_back(&mut self, outbox: &mut Vec<Message>) {
        if self.is_ready[0] && !self.has_promised() {
            self.tell(false, outbox);
        }
    }

    pub fn hear_stance(&mut self, terms: Terms, is_ready: bool, outbox: &mut Vec<Message>) {
        let is_changed = Terms { seed: terms.seed, ..self.terms[1] } != terms;
        self.terms[1] = terms;
        self.is_ready[1] = is_ready;
        self.stances[1] = self.stances[1].saturating_add(1);
        if is_changed && self.is_ready[0] {
            self.is_outdated = true;
            self.tell(false, outbox);
        }
        self.promise_if_due(outbox);
    }

    /// True if the duel starts. A promise about an earlier stance of this side's is void.
    pub fn hear_promise(&mut self, stances_heard: u32) -> Result<bool, Fault> {
        if stances_heard < self.stances[0] {
            return Ok(false);
        }
        if stances_heard > self.stances[0] || !self.has_promised() {
            return Err(Fault::Damaged);
        }
        self.is_ready = [false; 2];
        Ok(true)
    }

    fn has_promised(&self) -> bool {
        self.is_ready == [true; 2]
    }

    fn tell(&mut self, is_ready: bool, outbox: &mut Vec<Message>) {
        self.is_ready[0] = is_ready;
        self.stances[0] = self.stances[0].saturating_add(1);
        outbox.push(Message::Stance { terms: self.terms[0], is_ready });
    }

    fn promise_if_due(&self, outbox: &mut Vec<Message>) {
        if self.has_promised() {
            outbox.push(Message::Promise { stances_heard: self.stances[1] });
        }
    }
}
