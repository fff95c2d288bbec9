//! Who is who.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Ledger;
use super::crossing::{list, start_of};
use crate::family::{Face, Person};
use crate::web::calendar::now;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ShownPerson {
    /// The profile that new games here are played under.
    id: u32,
    /// Lowest first, so the first is the same on every phone.
    profiles: Vec<u32>,
    /// What this phone calls them. Empty until they have a name.
    name: String,
    own_name: String,
    face: Face,
    /// They have not picked it.
    is_face_given: bool,
    is_local: bool,
    is_hidden: bool,
    /// False for a placeholder.
    is_in_use: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ShownProfile {
    id: u32,
    name: String,
    is_local: bool,
    games: usize,
    /// In milliseconds since 1970.
    last_played_at: Option<f64>,
}

#[derive(Serialize, Tsify)]
pub struct Namesakes([u32; 2]);

#[wasm_bindgen]
impl Ledger {
    pub fn everyone(&self) -> Result<Vec<Ts<ShownPerson>>, JsError> {
        list(self.0.everyone().iter().map(|person| self.shown(person)))
    }

    pub fn me(&self) -> Result<Ts<ShownPerson>, JsError> {
        Ok(self.shown(self.0.me()).into_ts()?)
    }

    #[wasm_bindgen(js_name = profilesOf)]
    pub fn profiles_of(&self, profile: u32) -> Result<Vec<Ts<ShownProfile>>, JsError> {
        let (person, facts) = (self.someone(profile)?, self.0.facts());
        list(person.profiles.iter().map(|&id| {
            let games =
                person.results.iter().map(|result| result.game).filter(|&game| self.0.owning_profile(game) == id);
            ShownProfile {
                id,
                name: facts.names.get(&id).map(|name| name.text.clone()).unwrap_or_default(),
                is_local: facts.players.contains(&id),
                games: games.clone().count(),
                last_played_at: games.max_by_key(|game| game.id).map(start_of),
            }
        }))
    }

    #[wasm_bindgen(js_name = winningsOf)]
    pub fn winnings_of(&self, profile: u32) -> Result<usize, JsError> {
        Ok(self.0.winnings_of(self.someone(profile)?))
    }

    pub fn named(&self, name: &str) -> Vec<u32> {
        self.0.named(name).iter().map(|person| person.id).collect()
    }

    pub fn namesakes(&self) -> Result<Vec<Ts<Namesakes>>, JsError> {
        list(self.0.namesakes().iter().map(|pair| Namesakes(pair.map(|person| person.id))))
    }

    #[wasm_bindgen(js_name = storeMe)]
    pub fn store_me(&mut self) {
        self.0.stored_me(now());
    }

    #[wasm_bindgen(js_name = addPerson)]
    pub fn add_person(&mut self, name: &str) -> u32 {
        self.0.add_person(name, now())
    }

    #[wasm_bindgen(js_name = addPlayer)]
    pub fn add_player(&mut self, name: &str) {
        self.0.add_player(name, now());
    }

    #[wasm_bindgen(js_name = switchTo)]
    pub fn switch_to(&mut self, profile: u32) {
        self.0.switch_to(profile, now());
    }

    pub fn rename(&mut self, profile: u32, name: &str) {
        self.0.rename(profile, name, now());
    }

    #[wasm_bindgen(js_name = pickFace)]
    pub fn pick_face(&mut self, profile: u32, figure: u8, colour: u8) {
        self.0.pick_face(profile, Face { figure, colour }, now());
    }

    pub fn relate(&mut self, one: u32, other: u32, is_same: bool) {
        self.0.relate(one, other, is_same, now());
    }

    pub fn separate(&mut self, profile: u32) {
        self.0.separate(profile, now());
    }

    #[wasm_bindgen(js_name = setHidden)]
    pub fn set_hidden(&mut self, profile: u32, is_hidden: bool) {
        self.0.set_hidden(profile, is_hidden, now());
    }
}

impl Ledger {
    fn shown(&self, person: &Person) -> ShownPerson {
        ShownPerson {
            id: person.id,
            profiles: person.profiles.clone(),
            name: person.name.clone(),
            own_name: person.own_name.clone(),
            face: person.face,
            is_face_given: self.0.picked_face(person).is_none(),
            is_local: person.is_local,
            is_hidden: person.is_hidden,
            is_in_use: self.0.is_in_use(person),
        }
    }
}
