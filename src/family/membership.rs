//! Which family's live board this phone belongs to, if any.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::table::greater_stands;
use super::{Day, Gift, Ledger, Now, Person, Stamp};
use crate::sim::calendar::day_at;

/// Relays that were out of reach for this many replacements are not asked to delete the oldest secret's messages.
const RETIRED_KEPT: usize = 4;

/// All that makes a family: the key that signs its messages, from which the key that hides them follows.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
pub struct Secret(pub Vec<u8>);

impl Secret {
    const LENGTH: usize = 32;

    fn random(random: &dyn Fn() -> u32) -> Self {
        let mut bytes: Vec<u8> = (0..Self::LENGTH / 4).flat_map(|_| random().to_le_bytes()).collect();
        bytes[0] = bytes[0].clamp(1, u8::MAX - 1);
        Self(bytes)
    }

    /// Such a first byte keeps it above 0 and below the curve's order, as a signing key must be.
    pub fn is_sound(&self) -> bool {
        self.0.len() == Self::LENGTH && (1..u8::MAX).contains(&self.0[0])
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
pub struct Invitation {
    pub secret: Secret,
    /// The name of whoever sent it. It may be empty.
    pub from: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum LiveState {
    On,
    /// The secret is kept, so that turning the board on again returns to the same family.
    Off,
    /// Off, because somebody else has moved the family to a new secret.
    Replaced,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
pub struct Membership {
    #[tsify(type = "number")]
    pub stamp: Stamp,
    pub state: LiveState,
    pub secret: Secret,
    /// Those that have been replaced, the latest first. The relays are asked to delete their messages.
    pub retired: Vec<Secret>,
}
greater_stands!(Membership, (), |_membership| ());

impl Ledger {
    pub fn membership(&self) -> Option<&Membership> {
        self.facts.membership.get(&())
    }

    /// Nothing unless the board is on.
    pub fn invitation(&self) -> Option<Invitation> {
        let membership = self.membership().filter(|membership| membership.state == LiveState::On)?;
        Some(Invitation { secret: membership.secret.clone(), from: self.me().own_name.clone() })
    }

    /// A gift that is being carried into the installed app keeps the one that it came with, until that is taken up.
    pub fn invitation_with(&self, gift: &Gift) -> Option<Invitation> {
        let own = self.invitation().map(|own| Invitation { from: gift.from.clone(), ..own });
        own.or_else(|| self.facts.gifts.get(&gift.id).filter(|_| gift.recipient.is_some())?.invitation.clone())
    }

    /// Starts a family, and leaves any other as it is.
    pub fn found_family(&mut self, now: Now) {
        self.join_family(Secret::random(&*self.random), now);
    }

    /// Does nothing for a secret that is known to have been replaced.
    pub fn join_family(&mut self, secret: Secret, now: Now) {
        if !self.membership().is_some_and(|membership| membership.retired.contains(&secret)) {
            self.set_membership(LiveState::On, secret, None, now);
        }
    }

    pub fn turn_live_off(&mut self, now: Now) {
        if let Some(Invitation { secret, .. }) = self.invitation() {
            self.set_membership(LiveState::Off, secret, None, now);
        }
    }

    /// Moves the family to a new secret, for when an invitation has leaked.
    pub fn replace_secret(&mut self, now: Now) {
        if let Some(Invitation { secret, .. }) = self.invitation() {
            self.set_membership(LiveState::On, Secret::random(&*self.random), Some(secret), now);
        }
    }

    /// Another phone has replaced this secret.
    pub fn note_replaced(&mut self, secret: Secret, now: Now) {
        if self.invitation().is_some_and(|invitation| invitation.secret == secret) {
            self.set_membership(LiveState::Replaced, secret.clone(), Some(secret), now);
        }
    }

    fn set_membership(&mut self, state: LiveState, secret: Secret, retiring: Option<Secret>, now: Now) {
        let earlier = self.membership();
        let stamp = now.stamp_after(earlier.map(|membership| membership.stamp));
        let retired = retiring.into_iter().chain(earlier.iter().flat_map(|membership| membership.retired.clone()));
        let retired = retired.take(RETIRED_KEPT).collect();
        self.add(Membership { stamp, state, secret, retired });
    }

    /// The day of the latest word or game from any of a person's devices. Never a day that has not come.
    pub fn last_heard_from(&self, person: &Person, now: Now) -> Option<Day> {
        let records = person.profiles.iter().flat_map(|&profile| self.facts.records.of_profile(profile));
        let starts = person.profiles.iter().flat_map(|&profile| self.facts.results.of_profile(profile));
        let played = starts.map(|result| result.game.started_at()).filter(|&minute| minute <= now.minute()).max();
        let played_on = played.map(|minute| day_at(minute.saturating_add(now.zone_minutes)));
        records.map(|record| record.heard_on).chain(played_on).max().map(|day| day.min(now.today()))
    }
}
