//! The ledger as the text under each key of a store. `formats::storage` explains each call.

use wasm_bindgen::prelude::*;

use super::Ledger;
use crate::formats::storage::{self, Health, Kind};
use crate::web::calendar::now;

#[wasm_bindgen(js_name = kindOfKey, unchecked_return_type = "'current' | 'earlier' | 'other'")]
pub fn kind_of_key(key: &str) -> String {
    match storage::kind_of(key) {
        Kind::Current => "current",
        Kind::Earlier => "earlier",
        Kind::Other => "other",
    }
    .into()
}

#[wasm_bindgen]
impl Ledger {
    #[wasm_bindgen(js_name = loadPage, unchecked_return_type = "'sound' | 'damaged' | 'newer'")]
    pub fn load_page(&mut self, key: &str, text: &str) -> String {
        match storage::load(&mut self.0, key, text) {
            Health::Sound => "sound",
            Health::Damaged => "damaged",
            Health::Newer => "newer",
        }
        .into()
    }

    #[wasm_bindgen(js_name = writePage)]
    pub fn write_page(&self, key: &str) -> String {
        storage::write(&self.0, key)
    }

    #[wasm_bindgen(js_name = isAheadOf)]
    pub fn is_ahead_of(&self, key: &str, text: &str) -> bool {
        storage::is_ahead_of(&self.0, key, text)
    }

    /// The keys of the pages that have changed since the last call.
    #[wasm_bindgen(js_name = takeUnsaved)]
    pub fn take_unsaved(&mut self) -> Vec<String> {
        storage::pages_of(&self.0.take_unsaved())
    }

    /// The keys of the pages that have rows.
    #[wasm_bindgen(js_name = allPages)]
    pub fn all_pages(&self) -> Vec<String> {
        storage::pages_of(self.0.facts())
    }

    /// Takes two lists of one length, and returns the keys that are damaged.
    pub fn migrate(&mut self, keys: Vec<String>, texts: Vec<String>) -> Vec<String> {
        let pages: Vec<(String, String)> = keys.into_iter().zip(texts).collect();
        storage::migrate(&mut self.0, &pages, now())
    }
}
