//! The one merge. A link, a backup and a meeting all bring facts, and it takes them with no question asked.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Facts, GameId, GameResult, Invitation, Ledger, MAX_STAMP, Now, Person, ProfileId, Settings};
use crate::game::Engine;
use crate::ordered::Sort;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
pub struct Gift {
    pub id: u32,
    /// A profile.
    pub giver: u32,
    pub wrapping: u32,
    /// Whom it is for.
    pub name: String,
    pub from: String,
    pub note: String,
    /// The profile that has unwrapped it. In a link, it is carrying the gift into the installed app.
    #[tsify(optional)]
    pub recipient: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Which link of how many, for a board that was split.
    Link { part: u32, parts: u32 },
    /// With the profile that was playing.
    Backup { player: Option<ProfileId> },
}

/// What a link or a backup carries.
#[derive(Clone, Debug, PartialEq)]
pub struct Transfer {
    pub origin: Origin,
    pub facts: Facts,
    /// Whole games. Their results follow from replaying them: see [`Transfer::prove`].
    pub replays: Vec<(GameId, String)>,
    pub gift: Option<Gift>,
    pub invitation: Option<Invitation>,
}

/// What came of replaying a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Proof {
    Proven,
    /// It is unfinished, is practice, or is of a mode that does not rank.
    Unranked,
    /// A Daily that was not played on its day. A link's is left out.
    OffDay,
}

impl Transfer {
    pub fn of_link(facts: Facts) -> Self {
        Self { origin: Origin::Link { part: 1, parts: 1 }, facts, replays: Vec::new(), gift: None, invitation: None }
    }

    pub fn is_backup(&self) -> bool {
        matches!(self.origin, Origin::Backup { .. })
    }

    /// Several links as one.
    pub fn combine(&mut self, other: Self) {
        self.origin = Origin::Link { part: 1, parts: 1 };
        self.facts.merge(other.facts);
        for (game, replay) in other.replays {
            if !self.replays.iter().any(|(known, _)| *known == game) {
                self.replays.push((game, replay));
            }
        }
        self.gift = self.gift.take().or(other.gift);
        // In a chat, an invitation that replaces another comes after it.
        self.invitation = other.invitation.or(self.invitation.take());
    }

    /// Puts what a replay ends in in place of whatever was claimed for that game.
    pub fn prove(&mut self, game: GameId, end: &Engine) -> Proof {
        let Some(result) = GameResult::of(game, end).filter(|_| end.is_over()) else { return Proof::Unranked };
        let par = self.facts.results.remove(&game).and_then(|claim| claim.par).filter(|_| result.is_daily());
        if result.is_off_day() && !self.is_backup() {
            self.replays.retain(|(known, _)| *known != game);
            return Proof::OffDay;
        }
        self.facts.results.add(GameResult { par, ..result });
        Proof::Proven
    }

    /// One bad replay must not keep a backup's scores from being restored. Its result only loses the mark.
    pub fn disprove(&mut self, game: GameId) {
        self.replays.retain(|(known, _)| *known != game);
        if let Some(claim) = self.facts.results.remove(&game) {
            self.facts.results.add(claim.as_claim());
        }
    }
}

impl Ledger {
    /// Merges everything but the replays, and makes news of what a link changed.
    pub fn take(&mut self, transfer: &Transfer, now: Now) {
        self.take_carried(transfer, None, now);
    }

    /// The same, with the profile that has carried it from the browser into the installed app. A gift names its own.
    pub fn take_carried(&mut self, transfer: &Transfer, carrier: Option<ProfileId>, now: Now) {
        let mut facts = self.admissible(transfer.facts.clone(), now);
        let before = self.clone();
        match transfer.origin {
            Origin::Backup { player } => self.restore(facts, player, now),
            Origin::Link { part, .. } => {
                if let Some(carrier) = carrier.or_else(|| transfer.gift.as_ref()?.recipient) {
                    self.take_over_from_browser(carrier, &facts.records, now);
                }
                facts.results.retain(|result| !result.is_off_day());
                self.add(facts);
                self.make_news(&before, transfer, part > 1, now);
            }
        }
        self.leave_behind_newcomers(&before, transfer, now);
    }

    /// The same for what the live board brings, whose news adds to the last. False if nothing changed.
    pub fn take_from_board(&mut self, facts: Facts, now: Now) -> bool {
        let mut facts = self.admissible(facts, now).beyond(&self.facts);
        facts.results.retain(|result| !result.is_off_day());
        if facts.is_empty() {
            return false;
        }
        let before = self.clone();
        self.add(facts);
        self.add_to_news(&before, now);
        true
    }

    fn admissible(&self, mut facts: Facts, now: Now) -> Facts {
        facts.records = self.sift_records(&facts.records, now);
        // The ceiling rises with the clock, so the undoing of a fact at the ceiling is under it by the time it arrives.
        facts.lower_stamps(MAX_STAMP.saturating_add(now.millis));
        // Version 1 cannot say who typed a name.
        facts.names.retain(|name| name.is_own || !self.person(name.profile).is_some_and(|person| person.is_local));
        facts
    }

    /// The replays of a transfer that has been taken, less any whose ending is not the one that stands.
    pub fn replays_to_keep<'a>(&self, transfer: &'a Transfer) -> Vec<&'a (GameId, String)> {
        let stands = |game: &GameId| {
            let (own, known) = (transfer.facts.results.get(game), self.facts.results.get(game));
            own.zip(known).is_some_and(|(own, known)| own.is_proven && *known == GameResult { par: known.par, ..*own })
        };
        transfer.replays.iter().filter(|(game, _)| stands(game)).collect()
    }

    /// A backup fills in what this phone has no view of, and overrules none of its choices. Of two drafts, the later stands.
    fn restore(&mut self, mut facts: Facts, player: Option<ProfileId>, now: Now) {
        let is_nameless = self.me().name.is_empty();
        self.keep_player(now);
        facts.players.retain(|player| !self.facts.players.contains(&player.profile));
        facts.vouch_for_unrecorded_players(now);
        // A phone on which nobody has played has no view of the people that links have brought, unless it has hidden them.
        let is_unused = !self.listed().any(|person| person.is_local);
        let has_no_view_of =
            |profile| self.person(profile).is_none() || (is_unused && !self.facts.hidings.contains(&profile));
        facts.players.retain(|player| has_no_view_of(player.profile));
        facts.hidings.retain(|hiding| has_no_view_of(hiding.profile));
        let can_be_nicknamed = |person: &Person| !person.is_local && person.name == person.own_name;
        facts.nicknames.retain(|name| self.person(name.profile).is_none_or(can_be_nicknamed));
        facts.membership.retain(|_| self.membership().is_none());
        let mut settings: Vec<Settings> = std::mem::take(&mut facts.settings).iter().cloned().collect();
        self.add(facts);

        settings.order_by_key(|settings| std::cmp::Reverse(settings.stamp));
        for restored in settings {
            self.fill_in_settings(restored, now);
        }
        if let Some(owner) =
            player.and_then(|profile| self.person(profile)).filter(|owner| is_nameless && !owner.is_hidden)
        {
            self.switch_to(owner.id, now);
        }
    }

    pub(super) fn fill_in_settings(&mut self, mut restored: Settings, now: Now) {
        let Some(person) = self.person(restored.profile) else { return };
        if let Some(own) = self.settings_of(person) {
            restored.values.extend(own.values.clone());
            if restored.values == own.values {
                return;
            }
            restored.stamp = now.stamp_after([own.stamp]);
        }
        self.add(restored);
    }
}
