//! The ledger as the page sees it. `family::Ledger` explains each call; www/family/ is the only caller.
//!
//! A person is named by any of their profiles, and a game by its key: see [`crossing`].

mod changes;
mod contest;
mod crossing;
mod games;
mod live;
mod pages;
mod people;
mod progress;
mod results;
mod sending;
mod transfer;

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::arguments::random_seed;
use crate::family::{self, Person};

#[wasm_bindgen(typescript_custom_section)]
const SPELLING: &str = "export interface Spelling {
    key(name: string): string;
    cleanName(text: string): string;
    cleanNote(text: string): string;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Spelling")]
    pub type Spelling;
    #[wasm_bindgen(method, js_name = key)]
    fn page_key(this: &Spelling, name: &str) -> String;
    #[wasm_bindgen(method, js_name = cleanName)]
    fn page_name(this: &Spelling, text: &str) -> String;
    #[wasm_bindgen(method, js_name = cleanNote)]
    fn page_note(this: &Spelling, text: &str) -> String;
}

impl family::Spelling for Spelling {
    fn key(&self, name: &str) -> String {
        self.page_key(name)
    }

    fn clean_name(&self, text: &str) -> String {
        self.page_name(text)
    }

    fn clean_note(&self, text: &str) -> String {
        self.page_note(text)
    }
}

#[wasm_bindgen]
pub struct Ledger(family::Ledger);

#[wasm_bindgen]
impl Ledger {
    #[wasm_bindgen(constructor)]
    pub fn new(spelling: Spelling) -> Ledger {
        Self(family::Ledger::new(Rc::new(spelling), Rc::new(|| random_seed().unwrap_throw())))
    }

    /// One on which to try changes.
    pub fn copy(&self) -> Ledger {
        Self(self.0.clone())
    }

    pub fn revision(&self) -> u32 {
        self.0.revision()
    }
}

impl Ledger {
    /// The player too, who may not be stored yet.
    fn someone(&self, profile: u32) -> Result<&Person, JsError> {
        let player = || Some(self.0.me()).filter(|player| player.has(profile));
        self.0.person(profile).or_else(player).ok_or_else(|| JsError::new("nobody has that profile"))
    }
}
