//! What the fuzzers of the ledger's formats share. Each uses a different few.
#![allow(dead_code)]

use std::rc::Rc;

use snowstack::family::{Ledger, Now, Spelling};
use snowstack::formats::storage::{self, Health};

/// Christmas 2026, when the fixtures were played.
pub const NOW: Now = Now { millis: 1_798_200_000_000, zone_minutes: 0 };

pub struct AsTyped;

impl Spelling for AsTyped {
    fn key(&self, name: &str) -> String {
        name.into()
    }

    fn clean_name(&self, text: &str) -> String {
        text.into()
    }

    fn clean_note(&self, text: &str) -> String {
        text.into()
    }
}

pub fn blank() -> Ledger {
    Ledger::new(Rc::new(AsTyped), Rc::new(|| 7))
}

pub fn assert_survives_a_restart(ledger: &Ledger) {
    let mut restarted = blank();
    for key in storage::pages_of(ledger.facts()) {
        let text = storage::write(ledger, &key);
        assert_eq!(storage::load(&mut restarted, &key, &text), Health::Sound);
        assert!(!storage::is_ahead_of(ledger, &key, &text));
    }
    assert_eq!(storage::pages_of(restarted.facts()), storage::pages_of(ledger.facts()));
    assert_eq!(restarted.facts().rows(), ledger.facts().rows());
}
