//! What an arrival changed: the news afterwards, and the preview beforehand.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Ledger;
use super::crossing::{ShownResult, list, optional};
use crate::family::{self, Headline, Person};
use crate::web::calendar::now;

const RESULTS_LISTED: usize = 9;

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ShownHeadline {
    Best { result: ShownResult, passed: Option<ShownResult> },
    Moved { result: ShownResult, from: u32 },
    Struck { result: ShownResult },
    Restored { result: ShownResult },
}

impl Ledger {
    fn shown_headline(&self, headline: Headline) -> ShownHeadline {
        let shown = |result| self.shown_result(result);
        match headline {
            Headline::Best { best, passed } => ShownHeadline::Best { result: shown(best), passed: passed.map(shown) },
            Headline::Moved { result, from } => ShownHeadline::Moved { result: shown(result), from },
            Headline::Struck(result) => ShownHeadline::Struck { result: shown(result) },
            Headline::Restored(result) => ShownHeadline::Restored { result: shown(result) },
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PersonChange {
    person: u32,
    is_new: bool,
    former_name: Option<String>,
    /// The first few of those that are new, have gone further or are now proven.
    results: Vec<ShownResult>,
    result_count: usize,
    stars: u32,
    /// The strongest computer that they have beaten, if that is news; otherwise 0.
    beaten: u8,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Changes {
    people: Vec<PersonChange>,
    headlines: Vec<ShownHeadline>,
    /// Each list has people of the earlier ledger who are now one.
    joined: Vec<Vec<u32>>,
    /// Each list has people who were one.
    separated: Vec<Vec<u32>>,
    has_duels: bool,
    /// A cup is no longer waiting for someone.
    settles_cups: bool,
    /// Settings, saved games, solved puzzles, gifts or the draft.
    has_belongings: bool,
    turns_live_on: bool,
}

#[wasm_bindgen]
impl Ledger {
    pub fn headlines(&self) -> Result<Vec<Ts<ShownHeadline>>, JsError> {
        list(self.0.headlines(now()).into_iter().map(|headline| self.shown_headline(headline)))
    }

    #[wasm_bindgen(js_name = gameToBeat)]
    pub fn game_to_beat(&self) -> Result<Option<Ts<ShownResult>>, JsError> {
        optional(self.0.game_to_beat(now()).map(ShownResult::from))
    }

    #[wasm_bindgen(js_name = changesSince)]
    pub fn changes_since(&self, before: &Ledger) -> Result<Ts<Changes>, JsError> {
        let (after, before, now) = (&self.0, &before.0, now());
        let (is, was) = (after.facts(), before.facts());
        let headlines = after.events_since(before, now).into_iter().filter_map(|event| after.headline(event, now));
        let changes = Changes {
            people: after.listed().filter_map(|person| change_of(person, after, before)).collect(),
            headlines: headlines.map(|headline| self.shown_headline(headline)).collect(),
            joined: regrouped(after, before),
            separated: regrouped(before, after),
            has_duels: is.duels != was.duels || is.tallies != was.tallies,
            settles_cups: is.records != was.records && settles_cups(after, before),
            has_belongings: is.settings != was.settings
                || is.games.iter().any(|saved| was.games.get(&saved.game) != Some(saved))
                || is.solved != was.solved
                || is.gifts != was.gifts
                || is.draft != was.draft,
            turns_live_on: before.invitation().is_none() && after.invitation().is_some(),
        };
        Ok(changes.into_ts()?)
    }
}

/// Those who hold a person's profiles in another ledger.
fn counterparts<'a>(person: &Person, other: &'a family::Ledger) -> Vec<&'a Person> {
    let shares_a_profile = |them: &&Person| them.profiles.iter().any(|&profile| person.has(profile));
    other.everyone().iter().filter(shares_a_profile).collect()
}

/// For each person of one ledger who is several people in another, those people.
fn regrouped(one: &family::Ledger, other: &family::Ledger) -> Vec<Vec<u32>> {
    let groups = one.listed().filter(|person| person.profiles.len() > 1).map(|person| counterparts(person, other));
    groups.filter(|group| group.len() > 1).map(|group| group.iter().map(|person| person.id).collect()).collect()
}

fn settles_cups(after: &family::Ledger, before: &family::Ledger) -> bool {
    let cups = after.cups(now());
    before.cups(now()).iter().any(|was| {
        let is = cups.iter().find(|cup| cup.monday == was.monday);
        is.is_some_and(|is| is.missing.len() < was.missing.len())
    })
}

fn change_of(person: &Person, after: &family::Ledger, before: &family::Ledger) -> Option<PersonChange> {
    let known: Vec<&Person> = person.profiles.iter().filter_map(|&profile| before.person(profile)).collect();
    let results = person.results.iter().filter(|result| before.facts().results.get(&result.game) != Some(result));
    let stars_in = |ledger: &family::Ledger| ledger.stars_of(person).into_values().map(u32::from).sum::<u32>();
    let strongest = after.strongest_beaten(person);
    let is_renamed = known.iter().all(|earlier| earlier.name != person.name);
    let change = PersonChange {
        person: person.id,
        is_new: known.is_empty(),
        former_name: known.first().filter(|_| is_renamed).map(|earlier| earlier.name.clone()),
        results: results.clone().take(RESULTS_LISTED).copied().map(ShownResult::from).collect(),
        result_count: results.count(),
        stars: stars_in(after).saturating_sub(stars_in(before)),
        beaten: if strongest > before.strongest_beaten(person) { strongest } else { 0 },
    };
    (is_renamed || change.result_count > 0 || change.stars > 0 || change.beaten > 0).then_some(change)
}
