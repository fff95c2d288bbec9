//! What leaves the phone. Replays come as two lists of one length: their keys, and their texts.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Ledger;
use super::crossing::{from_page, key_of, replay_map, replays_by_game};
use crate::family::{GameId, Gift, Now, Secret};
use crate::formats::backup;
use crate::formats::outgoing::{self, Composed, Message};
use crate::web::calendar::now;

/// A [`Message`] without its games.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MessageContents {
    /// Its key.
    result: Option<String>,
    gift: Option<Gift>,
    on_board: Vec<u32>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MessageLink {
    link: String,
    /// The key of the game that it carries.
    game: Option<String>,
    /// None of the board had to be left out.
    is_whole: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BackupFile {
    text: String,
    /// Every replay had room.
    is_complete: bool,
}

#[wasm_bindgen]
impl Ledger {
    #[wasm_bindgen(js_name = boardLinks)]
    pub fn board_links(&mut self, address: &str) -> Vec<String> {
        let now = self.about_to_send();
        outgoing::board_links(&self.0, now, address)
    }

    #[wasm_bindgen(js_name = messageLink)]
    pub fn message_link(
        &mut self,
        address: &str,
        is_limited: bool,
        keys: Vec<String>,
        replays: Vec<String>,
        contents: Ts<MessageContents>,
    ) -> Result<Ts<MessageLink>, JsError> {
        let MessageContents { result, gift, on_board } = from_page(&contents)?;
        let message = Message {
            result: result.as_deref().and_then(GameId::from_key),
            games: replays_by_game(&keys, replays).collect(),
            gift,
            on_board,
        };
        let (now, limit) = (self.about_to_send(), is_limited.then_some(outgoing::MAX_CHAT_LINK));
        let Composed { link, game, is_whole } = outgoing::message(&self.0, &message, now, address, limit);
        Ok(MessageLink { link, game: game.map(key_of), is_whole }.into_ts()?)
    }

    #[wasm_bindgen(js_name = carriedBoard)]
    pub fn carried_board(&mut self, address: &str, secret: Vec<u8>) -> String {
        let now = self.about_to_send();
        outgoing::carried_board(&self.0, &Secret(secret), now, address)
    }

    #[wasm_bindgen(js_name = fullBoard)]
    pub fn full_board(&mut self, keys: Vec<String>, replays: Vec<String>) -> String {
        let now = self.about_to_send();
        outgoing::full_board(&self.0, &replay_map(&keys, replays), now)
    }

    pub fn backup(&mut self, keys: Vec<String>, replays: Vec<String>) -> Result<Ts<BackupFile>, JsError> {
        let now = self.about_to_send();
        let backup::Written { text, is_complete } = backup::write(&self.0, &replay_map(&keys, replays), now);
        Ok(BackupFile { text, is_complete }.into_ts()?)
    }
}

impl Ledger {
    /// This phone's records are about to leave it, so its id must last.
    pub(super) fn about_to_send(&mut self) -> Now {
        let now = now();
        self.0.keep_device_id(now);
        now
    }
}
