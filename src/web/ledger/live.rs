//! The live board as the page sees it. `family::Ledger` and `live::Mailbag` explain each call.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Ledger;
use super::crossing::{game_at, key_of, list, optional, replays_by_game};
use super::transfer::Transfer;
use crate::family::{Membership, Secret};
use crate::formats::outgoing;
use crate::live::{self, Listing, Sheet};
use crate::web::calendar::now;

#[wasm_bindgen]
impl Ledger {
    pub fn membership(&self) -> Result<Option<Ts<Membership>>, JsError> {
        optional(self.0.membership().cloned())
    }

    #[wasm_bindgen(js_name = foundFamily)]
    pub fn found_family(&mut self) {
        self.0.found_family(now());
    }

    #[wasm_bindgen(js_name = joinFamily)]
    pub fn join_family(&mut self, secret: Vec<u8>) {
        self.0.join_family(Secret(secret), now());
    }

    #[wasm_bindgen(js_name = turnLiveOff)]
    pub fn turn_live_off(&mut self) {
        self.0.turn_live_off(now());
    }

    #[wasm_bindgen(js_name = replaceSecret)]
    pub fn replace_secret(&mut self) {
        self.0.replace_secret(now());
    }

    #[wasm_bindgen(js_name = noteReplaced)]
    pub fn note_replaced(&mut self, secret: Vec<u8>) {
        self.0.note_replaced(Secret(secret), now());
    }

    #[wasm_bindgen(js_name = invitationLink)]
    pub fn invitation_link(&self, address: &str) -> Option<String> {
        outgoing::invitation(&self.0, address)
    }

    #[wasm_bindgen(js_name = boardRevision)]
    pub fn board_revision(&self) -> u32 {
        self.0.board_revision()
    }

    #[wasm_bindgen(js_name = rowsRevision)]
    pub fn rows_revision(&self) -> u32 {
        self.0.rows_revision()
    }

    /// For the replays that the board has brought, once they are proven.
    #[wasm_bindgen(js_name = takeProofs)]
    pub fn take_proofs(&mut self, transfer: &Transfer) {
        self.0.take_from_board(transfer.0.facts.clone(), now());
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Receipt {
    sheet: Listing,
    sum: u32,
    is_new: bool,
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Mailbag(live::Mailbag);

#[wasm_bindgen]
impl Mailbag {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Mailbag {
        Self::default()
    }

    #[wasm_bindgen(js_name = closingNotice)]
    pub fn closing_notice() -> String {
        live::Mailbag::closing_notice().write(0)
    }

    pub fn receive(&mut self, message: &str, ledger: &Ledger) -> Result<Ts<Receipt>, JsValue> {
        let (sheet, sum) = Sheet::read(message)?;
        let is_new = self.0.receive(sheet.clone(), ledger.0.spelling(), now());
        Ok(Receipt { sheet: self.0.listing(&sheet, &ledger.0, now()), sum, is_new }.into_ts().map_err(JsError::from)?)
    }

    pub fn message(&self, slot: &str, sum: u32) -> Result<String, JsError> {
        Ok(self.0.sheet(slot).ok_or_else(|| JsError::new("there is no such slot"))?.write(sum))
    }

    pub fn contents(&self, ledger: &Ledger) -> Result<Vec<Ts<Listing>>, JsError> {
        list(self.0.contents(&ledger.0, now()))
    }

    #[wasm_bindgen(js_name = isClosed)]
    pub fn is_closed(&self) -> bool {
        self.0.is_closed()
    }

    pub fn deliver(&mut self, ledger: &mut Ledger) -> bool {
        self.0.deliver(&mut ledger.0, now())
    }

    #[wasm_bindgen(js_name = lastHeardFrom)]
    pub fn last_heard_from(&self, profile: u32, ledger: &Ledger) -> Result<Option<u32>, JsError> {
        Ok(self.0.last_heard_from(ledger.someone(profile)?, now()))
    }

    pub fn profiles(&self) -> Vec<u32> {
        self.0.profiles()
    }

    #[wasm_bindgen(js_name = hasUntold)]
    pub fn has_untold(&self, ledger: &Ledger) -> bool {
        self.0.has_untold(&ledger.0, now())
    }

    #[wasm_bindgen(js_name = writePages)]
    pub fn write_pages(&mut self, ledger: &mut Ledger, most: usize) -> Vec<String> {
        let now = ledger.about_to_send();
        self.0.write_pages(&ledger.0, most, now)
    }

    #[wasm_bindgen(js_name = replaysToSend)]
    pub fn replays_to_send(&self, ledger: &Ledger) -> Vec<String> {
        self.0.replays_to_send(&ledger.0, now()).into_iter().map(key_of).collect()
    }

    #[wasm_bindgen(js_name = writeReplays)]
    pub fn write_replays(&mut self, keys: Vec<String>, replays: Vec<String>, ledger: &Ledger) -> Vec<String> {
        let replays: Vec<_> = replays_by_game(&keys, replays).collect();
        self.0.write_replays(&replays, &ledger.0, now())
    }

    #[wasm_bindgen(js_name = replaysToProve)]
    pub fn replays_to_prove(&self, ledger: &Ledger) -> Vec<String> {
        self.0.replays_to_prove(&ledger.0).into_iter().map(key_of).collect()
    }

    #[wasm_bindgen(js_name = replayOf)]
    pub fn replay_of(&self, key: &str, ledger: &Ledger) -> Result<Option<Transfer>, JsError> {
        Ok(self.0.replay_of(game_at(key)?, &ledger.0).map(Transfer))
    }
}
