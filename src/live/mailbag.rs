//! A phone's copy of all of its family's letters.
//!
//! What it writes is whatever its ledger knows and the standing pages do not say. So a page that is lost or overwritten
//! is made up for, and nothing needs to remember what has been sent.

use serde::Serialize;
use tsify::Tsify;

use super::sheet::{MOST_PARTS, ROOM, Sheet, slot_of};
use crate::family::{Day, Facts, GameResult, Ledger, Now, Person, ProfileId, Spelling, Transfer};
use crate::formats::link;
use crate::formats::outgoing::{Page, Untold, read_page};
use crate::ordered::{Map, Sort};

/// A page's name goes on with its device and its number, so that no two phones write the same one.
const PAGE: &str = "page.";
/// The letter that says that the family has moved to a new secret.
const CLOSED: &str = "closed";
/// Covers this week and the last.
const RECENT_MINUTES: i32 = 14 * 24 * 60;

/// What is remembered of a letter whose sheets are all here.
pub(super) struct Letter {
    data: String,
    /// Its latest. That of a replay's letter is the result that the replay should prove.
    pub result: Option<GameResult>,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Listing {
    pub slot: String,
    pub edition: u32,
    pub mark: u32,
    pub is_replay: bool,
    /// It is one of this device's pages.
    pub is_own: bool,
    /// A new phone reads these first.
    pub is_recent: bool,
}

#[derive(Default)]
pub struct Mailbag {
    /// By slot.
    sheets: Map<String, Sheet>,
    /// By name.
    pub(super) letters: Map<String, Letter>,
    /// All that the pages say.
    pub(super) told: Facts,
    /// The day on which each profile last wrote to this board from a phone of its own.
    heard_on: Map<ProfileId, Day>,
    /// What has arrived since the ledger last took it.
    unread: Facts,
}

impl Mailbag {
    pub fn sheet(&self, slot: &str) -> Option<&Sheet> {
        self.sheets.get(&slot.into())
    }

    /// False if it is no later than the one that is here.
    pub fn receive(&mut self, sheet: Sheet, spelling: &dyn Spelling, now: Now) -> bool {
        if self.sheet(&sheet.slot()).is_some_and(|known| *known >= sheet) {
            return false;
        }
        let name = sheet.name.clone();
        self.sheets.insert(sheet.slot(), sheet);
        self.reopen(name, spelling, now);
        true
    }

    /// Reads a letter whose sheets have changed. Until they are all of one edition, the earlier letter stands.
    fn reopen(&mut self, name: String, spelling: &dyn Spelling, now: Now) {
        let Some(data) = self.join_sheets(&name) else { return };
        let Some(facts) = read_page(&data, spelling, now) else { return };
        let result = facts.results.iter().max_by_key(|result| result.game.id).copied();
        let earlier = self.letters.remove(&name).and_then(|letter| read_page(&letter.data, spelling, now));
        let is_page = name.starts_with(PAGE);
        for record in facts.records.iter().filter(|record| name.starts_with(&pages_of(record.device))) {
            let day = self.heard_on.get_or_default(record.profile);
            *day = record.heard_on.max(*day);
        }
        self.letters.insert(name, Letter { data, result });
        if !is_page {
            return;
        }
        if earlier.is_some_and(|earlier| !earlier.beyond(&facts).is_empty()) {
            self.retell(spelling, now);
        }
        self.unread.merge(facts.clone());
        self.told.merge(facts);
    }

    fn join_sheets(&self, name: &str) -> Option<String> {
        let first = self.sheet(&slot_of(name, 0))?;
        let part = |part| self.sheet(&slot_of(name, part)).filter(|sheet| sheet.edition == first.edition);
        (0..first.parts).map(|number| part(number).map(|sheet| sheet.text.as_str())).collect()
    }

    /// For when a page has come to say less than it did.
    fn retell(&mut self, spelling: &dyn Spelling, now: Now) {
        self.told = Facts::default();
        for (_, letter) in self.letters.iter().filter(|(name, _)| name.starts_with(PAGE)) {
            self.told.merge(read_page(&letter.data, spelling, now).unwrap_or_default());
        }
    }

    /// False if that changed nothing.
    pub fn deliver(&mut self, ledger: &mut Ledger, now: Now) -> bool {
        ledger.take_from_board(std::mem::take(&mut self.unread), now)
    }

    /// Nothing for someone whose scores have only been passed on by others.
    pub fn last_heard_from(&self, person: &Person, now: Now) -> Option<Day> {
        let days = person.profiles.iter().filter_map(|profile| self.heard_on.get(profile));
        days.max().map(|&day| day.min(now.today()))
    }

    /// Everyone whom the pages name.
    pub fn profiles(&self) -> Vec<ProfileId> {
        self.told.names.iter().map(|name| name.profile).collect()
    }

    pub fn has_untold(&self, ledger: &Ledger, now: Now) -> bool {
        !self.next_pages(ledger, None, 1, now).is_empty()
    }

    fn next_pages(&self, ledger: &Ledger, open: Option<Facts>, most: usize, now: Now) -> Vec<Page> {
        let shared = ledger.as_shared(&self.profiles(), now);
        let untold = Untold::of(&shared, &self.told, now);
        untold.pages(open, ROOM).filter(|page| page.data.len() <= ROOM * MOST_PARTS as usize).take(most).collect()
    }

    /// Writes up to `most` pages, and returns the slots that changed. Call [`Ledger::keep_device_id`] first.
    pub fn write_pages(&mut self, ledger: &Ledger, most: usize, now: Now) -> Vec<String> {
        let name_of = |number: u32| format!("{}{number}", pages_of(ledger.device_id()));
        let mut count = (0..).take_while(|&number| self.sheet(&slot_of(&name_of(number), 0)).is_some()).count() as u32;
        let open = count.checked_sub(1).and_then(|last| self.letters.get(&name_of(last)));
        let open = open.and_then(|letter| read_page(&letter.data, ledger.spelling(), now));
        let mut slots = Vec::new();
        for page in self.next_pages(ledger, open, most, now) {
            count += u32::from(!page.is_continued);
            slots.extend(self.post(&name_of(count - 1), &page.data, ledger.spelling(), now));
        }
        slots
    }

    /// Puts a new edition under a name, and returns its slots.
    pub(super) fn post(&mut self, name: &str, data: &str, spelling: &dyn Spelling, now: Now) -> Vec<String> {
        let editions = self.sheets.values().filter(|sheet| sheet.name == name).map(|sheet| sheet.edition);
        let edition = editions.max().unwrap_or(0).saturating_add(1);
        let mut slots = Vec::new();
        for sheet in Sheet::cut(name, edition, data).unwrap_or_default() {
            let slot = sheet.slot();
            if self.receive(sheet, spelling, now) {
                slots.push(slot);
            }
        }
        slots
    }

    pub(super) fn open(&self, name: &String, spelling: &dyn Spelling) -> Option<Transfer> {
        link::read(&self.letters.get(name)?.data, spelling).ok()
    }

    /// The sheet that tells the other phones to stop using this secret.
    pub fn closing_notice() -> Sheet {
        Sheet { name: CLOSED.into(), edition: 1, part: 0, parts: 1, text: String::new() }
    }

    pub fn is_closed(&self) -> bool {
        self.sheet(&slot_of(CLOSED, 0)).is_some()
    }

    pub(super) fn is_replay(name: &str) -> bool {
        !name.starts_with(PAGE) && name != CLOSED
    }

    pub fn listing(&self, sheet: &Sheet, ledger: &Ledger, now: Now) -> Listing {
        let is_replay = Self::is_replay(&sheet.name);
        let latest = self.letters.get(&sheet.name).and_then(|letter| letter.result);
        let is_recent = latest.is_none_or(|result| result.game.started_at() > now.minute() - RECENT_MINUTES);
        Listing {
            slot: sheet.slot(),
            edition: sheet.edition,
            mark: sheet.mark(),
            is_replay,
            is_own: sheet.name.starts_with(&pages_of(ledger.device_id())),
            is_recent: is_recent && !is_replay,
        }
    }

    /// Every sheet, in the order in which to send them.
    pub fn contents(&self, ledger: &Ledger, now: Now) -> Vec<Listing> {
        let mut all: Vec<Listing> = self.sheets.values().map(|sheet| self.listing(sheet, ledger, now)).collect();
        all.order_by_key(|listing| (!listing.is_recent, listing.is_replay));
        all
    }
}

/// What the names of a device's pages start with.
fn pages_of(device: u32) -> String {
    format!("{PAGE}{device}.")
}
