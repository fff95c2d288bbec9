//! Links and the cup. JavaScript gets them as lists of rows, and `www/types.d.ts` names the columns.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::bytes::envelope;
use crate::contest::cup::{self, Week};
use crate::link::{Gift, Link, Member, Move, Profile, Score, Section, SharedGame, Stars, Tries};

#[wasm_bindgen]
extern "C" {
    type Row;

    #[wasm_bindgen(method, indexing_getter)]
    fn number(this: &Row, column: u32) -> f64;
    #[wasm_bindgen(method, indexing_getter)]
    fn bytes(this: &Row, column: u32) -> Vec<u8>;
    #[wasm_bindgen(method, indexing_getter)]
    fn text(this: &Row, column: u32) -> String;
}

impl Row {
    fn small(&self, column: u32) -> u32 {
        self.number(column) as u32
    }

    fn large(&self, column: u32) -> u64 {
        self.number(column) as u64
    }
}

/// The row of one list, as numbers and then a last value.
fn add_row(rows: &Array, list: &str, numbers: &[u64], last: JsValue) -> Array {
    let row = Array::of1(&list.into());
    for &number in numbers {
        row.push(&(number as f64).into());
    }
    row.push(&last);
    rows.push(&row);
    row
}

fn bytes(bytes: &[u8]) -> JsValue {
    Uint8Array::from(bytes).into()
}

/// What follows `#import=`.
#[wasm_bindgen(js_name = encodeLink)]
pub fn encode_link(#[wasm_bindgen(unchecked_param_type = "LinkRow[]")] rows: &Array) -> Result<String, JsValue> {
    let mut link = Link::default();
    for index in 0..rows.length() {
        let row: Row = rows.get(index).unchecked_into();
        let (profile, second) = (row.small(1), row.large(2));
        match row.text(0).as_str() {
            "part" => link.part = [profile, second as u32],
            "profile" => link.profiles.push(Profile { id: profile, renames: second, name: row.bytes(3) }),
            "score" => {
                let (score, lines, ticks, day) = (row.large(3), row.small(4), row.small(5), row.small(6));
                link.scores.push(Score { profile, id: second, mode: row.bytes(7), score, lines, ticks, day });
            }
            "game" => link.games.push(SharedGame { profile, id: second, replay: row.text(3) }),
            "member" => link.members.push(Member { profile, person: second as u32 }),
            "move" => link.moves.push(Move { profile, id: second, revision: row.large(3), owner: row.small(4) }),
            "tries" => link.tries.push(Tries { profile, contest: second as u32, count: row.small(3) }),
            "stars" => link.stars.push(Stars { profile, level: second as u32, count: row.small(3) }),
            "gift" => {
                let words = [4, 5, 6].map(|column| row.bytes(column));
                link.gift = Some(Gift {
                    giver: profile,
                    id: second as u32,
                    wrapping: row.small(3),
                    words,
                    recipient: row.small(7),
                });
            }
            _ => {
                let (tag, revision) = (row.small(3), row.large(4));
                link.sections.push(Section { tag, profile, key: second, revision, body: row.bytes(5) });
            }
        }
    }
    Ok(link.write()?)
}

/// `text` may run on into other words.
#[wasm_bindgen(js_name = decodeLink, unchecked_return_type = "LinkRow[]")]
pub fn decode_link(text: &str) -> Result<Array, JsValue> {
    let (link, rows) = (Link::read(text.as_bytes())?, Array::new());
    add_row(&rows, "part", &[link.part[0].into()], link.part[1].into());
    for Profile { id, renames, name } in &link.profiles {
        add_row(&rows, "profile", &[(*id).into(), *renames], bytes(name));
    }
    for &Score { profile, id, ref mode, score, lines, ticks, day } in &link.scores {
        add_row(&rows, "score", &[profile.into(), id, score, lines.into(), ticks.into(), day.into()], bytes(mode));
    }
    for SharedGame { profile, id, replay } in &link.games {
        add_row(&rows, "game", &[(*profile).into(), *id], replay.into());
    }
    for &Member { profile, person } in &link.members {
        add_row(&rows, "member", &[profile.into()], person.into());
    }
    for &Move { profile, id, revision, owner } in &link.moves {
        add_row(&rows, "move", &[profile.into(), id, revision], owner.into());
    }
    for &Tries { profile, contest, count } in &link.tries {
        add_row(&rows, "tries", &[profile.into(), contest.into()], count.into());
    }
    for &Stars { profile, level, count } in &link.stars {
        add_row(&rows, "stars", &[profile.into(), level.into()], count.into());
    }
    if let Some(Gift { giver, id, wrapping, words, recipient }) = &link.gift {
        let row = add_row(&rows, "gift", &[(*giver).into(), (*id).into()], (*wrapping).into());
        words.iter().for_each(|words| _ = row.push(&bytes(words)));
        row.push(&(*recipient).into());
    }
    for &Section { tag, profile, key, revision, ref body } in &link.sections {
        add_row(&rows, "section", &[profile.into(), key, tag.into(), revision], bytes(body));
    }
    Ok(rows)
}

/// CRC-32 of the text as UTF-8.
#[wasm_bindgen]
pub fn checksum(text: &str) -> u32 {
    envelope::checksum(text.as_bytes())
}

/// `scores` has seven for each person, Monday first, and a negative one for a day not played.
#[wasm_bindgen(js_name = cupStandings, unchecked_return_type = "CupRow[]")]
pub fn cup_standings(scores: &[f64]) -> Array {
    let as_week = |week: &[f64]| std::array::from_fn(|day| (week[day] >= 0.0).then_some(week[day] as u64));
    let everyone: Vec<Week> = scores.chunks_exact(7).map(as_week).collect();
    let rows = Array::new();
    for own in &everyone {
        let cup::Standing { total, days, counted } = cup::standing(own, &everyone);
        let days: Array = days.into_iter().map(JsValue::from).collect();
        add_row(&rows, "cup", &[total.points.into(), total.scores, counted.into()], days.into());
    }
    rows
}
