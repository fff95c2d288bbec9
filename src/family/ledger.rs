use std::cell::OnceCell;
use std::rc::Rc;

use super::people::People;
use super::{Device, Facts, GameId, ProfileId};
use crate::ordered::Set;

/// What names need of Unicode, whose tables the browser has and the wasm would have to carry.
pub trait Spelling {
    /// The same for every spelling of one name.
    fn key(&self, name: &str) -> String;
    /// A name from elsewhere, made fit to store and show. Empty if nothing in it shows.
    fn clean_name(&self, text: &str) -> String;
    /// The same for a gift's note.
    fn clean_note(&self, text: &str) -> String;
}

/// The tables that change in play, and that say nothing of who is who.
const UNRELATED_TO_PEOPLE: [&str; 10] =
    ["games", "cleared", "podiums", "ended", "settings", "gifts", "draft", "membership", "news", "device"];

/// Everything that this phone knows. The files beside this one each add the methods of one subject.
#[derive(Clone)]
pub struct Ledger {
    pub(super) facts: Facts,
    pub(super) spelling: Rc<dyn Spelling>,
    pub(super) random: Rc<dyn Fn() -> u32>,
    /// Stands in on a phone that has no player yet, and is stored once there is something to keep.
    pub(super) newcomer: ProfileId,
    /// Stands in for this device's id in the same way.
    pub(super) fresh_device: u32,
    /// The latest id given to a game in this visit.
    pub(super) latest_id: u64,
    /// Results that an unfinished copy of their game has passed.
    pub(super) outrun: Set<GameId>,
    people: OnceCell<Rc<People>>,
    unsaved: Facts,
    revision: u32,
    board_revision: u32,
    rows_revision: u32,
}

impl Ledger {
    pub fn new(spelling: Rc<dyn Spelling>, random: Rc<dyn Fn() -> u32>) -> Self {
        Self {
            facts: Facts::default(),
            newcomer: random(),
            fresh_device: random(),
            spelling,
            random,
            latest_id: 0,
            outrun: Set::new(),
            people: OnceCell::new(),
            unsaved: Facts::default(),
            revision: 0,
            board_revision: 0,
            rows_revision: 0,
        }
    }

    pub fn facts(&self) -> &Facts {
        &self.facts
    }

    pub fn spelling(&self) -> &dyn Spelling {
        &*self.spelling
    }

    /// Rises with every change.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Rises with every change to people and their results, and so not with each save of a game.
    pub fn board_revision(&self) -> u32 {
        self.board_revision
    }

    /// Rises with every row that is cleared for the snowman.
    pub fn rows_revision(&self) -> u32 {
        self.rows_revision
    }

    /// Takes in what this phone's own stores hold.
    pub fn load(&mut self, facts: Facts) {
        self.merge(facts);
    }

    /// Takes in facts that are then to be stored.
    pub fn add(&mut self, facts: impl Into<Facts>) {
        let changed = self.merge(facts.into());
        self.unsaved.merge(changed);
    }

    /// The rows that have been added, changed or dropped since the last call, so that their pages can be written.
    pub fn take_unsaved(&mut self) -> Facts {
        std::mem::take(&mut self.unsaved)
    }

    pub fn device(&self) -> Device {
        self.facts.device.get(&()).cloned().unwrap_or_default()
    }

    pub(super) fn grouped(&self) -> &People {
        self.people.get_or_init(|| Rc::new(People::of(self)))
    }

    fn merge(&mut self, facts: Facts) -> Facts {
        let mut changed = self.facts.merge(facts);
        let dropped = self.drop_ended_games();
        // A stale save that is dropped as it arrives has changed nothing.
        changed.games.retain(|saved| !dropped.contains(&saved.game));
        if changed.is_empty() && dropped.is_empty() {
            return changed;
        }
        self.revision += 1;
        self.rows_revision += u32::from(!changed.cleared.is_empty());

        // A save that is left beside a result has gone further than it.
        let saved_games = self.facts.games.iter().map(|saved| saved.game);
        let outrun = saved_games.filter(|game| self.facts.results.contains(game)).collect();
        let people_have_changed = outrun != self.outrun
            || changed.tables().iter().any(|table| !UNRELATED_TO_PEOPLE.contains(table))
            || changed
                .games
                .iter()
                .chain(dropped.iter())
                .any(|saved| !self.facts.players.contains(&saved.game.profile));
        if people_have_changed {
            self.people.take();
            self.board_revision += 1;
        }
        self.outrun = outrun;
        self.unsaved.games.merge(dropped);
        changed
    }
}
