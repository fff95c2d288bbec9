//! Which family's live board this phone belongs to, if any.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::table::greater_stands;
use super::{Facts, Gift, Hiding, Ledger, Now, OpenedGift, Person, ProfileId, Stamp, Table, Transfer};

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
    /// Profiles that came from another board. They go to this one only if it names them too.
    pub left_behind: Vec<u32>,
}
greater_stands!(Membership, (), |_membership| ());

impl Membership {
    fn retiring(mut self, secret: Secret) -> Self {
        self.retired.insert(0, secret);
        self.retired.truncate(RETIRED_KEPT);
        self
    }
}

impl Ledger {
    pub fn membership(&self) -> Option<&Membership> {
        self.facts.membership.get(&())
    }

    /// Nothing unless the board is on.
    pub fn invitation(&self) -> Option<Invitation> {
        let membership = self.membership().filter(|membership| membership.state == LiveState::On)?;
        Some(Invitation { secret: membership.secret.clone(), from: self.me().own_name.clone() })
    }

    /// A gift that is being carried into the installed app keeps the one that it came with, unless this phone is on
    /// another board.
    pub fn invitation_with(&self, gift: &Gift) -> Option<Invitation> {
        let opened = self.facts.gifts.get(&gift.id).filter(|_| gift.recipient.is_some());
        let came_with = opened.and_then(|opened| opened.invitation.clone());
        match (self.invitation(), came_with) {
            (Some(own), Some(given)) if own.secret == given.secret => Some(given),
            (own, given) => own.or(given),
        }
    }

    /// Starts a family with everyone on the board, and leaves any other as it is.
    pub fn found_family(&mut self, now: Now) {
        let fresh = self.next_membership(LiveState::On, Secret::random(&*self.random), now);
        self.add(Membership { left_behind: Vec::new(), ..fresh });
    }

    /// Does nothing for a secret that is known to have been replaced.
    pub fn join_family(&mut self, secret: Secret, now: Now) {
        let mut joined = self.next_membership(LiveState::On, secret, now);
        if self.membership().is_some_and(|earlier| earlier.secret != joined.secret) {
            let others = self.everyone().iter().filter(|person| !person.is_local);
            joined.left_behind = others.flat_map(|person| person.profiles.clone()).collect();
        }
        if !joined.retired.contains(&joined.secret) {
            self.add(joined);
        }
    }

    /// Keeps off this phone's board the people of another whom a transfer has brought since `before`.
    pub(super) fn leave_behind_newcomers(&mut self, before: &Self, transfer: &Transfer, now: Now) {
        let Some(own) = self.membership() else { return };
        let is_other = |secret: &Secret| own.secret != *secret && !own.retired.contains(secret);
        let backed_up = transfer.facts.membership.get(&());
        // Someone who turns the board on and then restores her backup has started afresh with her own family.
        let has_company = before.everyone().iter().any(|person| !person.is_local);
        let is_of_other_family = transfer.invitation.as_ref().is_some_and(|to| is_other(&to.secret))
            || backed_up.is_some_and(|earlier| has_company && is_other(&earlier.secret));
        let stays = |profile: &ProfileId| {
            is_of_other_family || backed_up.is_some_and(|earlier| earlier.left_behind.contains(profile))
        };
        let profiles = self.everyone().iter().flat_map(|person| &person.profiles).copied();
        let mut next = self.next_membership(own.state, own.secret.clone(), now);
        next.left_behind.extend(profiles.filter(|&profile| before.person(profile).is_none()).filter(stays));
        if next.left_behind != own.left_behind {
            self.add(next);
        }
    }

    pub fn turn_live_off(&mut self, now: Now) {
        if let Some(Invitation { secret, .. }) = self.invitation() {
            self.add(self.next_membership(LiveState::Off, secret, now));
        }
    }

    /// Moves the family to a new secret, for when an invitation has leaked.
    pub fn replace_secret(&mut self, now: Now) {
        if let Some(Invitation { secret, .. }) = self.invitation() {
            self.add(self.next_membership(LiveState::On, Secret::random(&*self.random), now).retiring(secret));
        }
    }

    /// Another phone has replaced this secret.
    pub fn note_replaced(&mut self, secret: Secret, now: Now) {
        if self.invitation().is_some_and(|invitation| invitation.secret == secret) {
            self.add(self.next_membership(LiveState::Replaced, secret.clone(), now).retiring(secret));
        }
    }

    fn next_membership(&self, state: LiveState, secret: Secret, now: Now) -> Membership {
        let earlier = self.membership().cloned();
        let stamp = now.stamp_after(earlier.as_ref().map(|earlier| earlier.stamp));
        let (retired, left_behind) = earlier.map(|earlier| (earlier.retired, earlier.left_behind)).unwrap_or_default();
        Membership { stamp, state, secret, retired, left_behind }
    }

    /// The ledger as it may go beside an invitation, since whoever joins will tell that board all that they get.
    pub fn as_sent_with(&self, secret: &Secret, on_board: &[ProfileId], now: Now) -> Self {
        let mut joined = self.clone();
        joined.join_family(secret.clone(), now);
        let invites = |opened: &&OpenedGift| opened.invitation.as_ref().is_some_and(|to| to.secret == *secret);
        let givers = self.facts.gifts.iter().filter(invites).map(|opened| opened.gift.giver);
        let on_board: Vec<ProfileId> = givers.chain(on_board.iter().copied()).collect();
        joined.as_shared(&on_board, now).into_owned()
    }

    /// The ledger as a board that names `on_board` may hear of it, with those who are left behind hidden.
    pub fn as_shared(&self, on_board: &[ProfileId], now: Now) -> Cow<'_, Self> {
        let left_behind = self.membership().map_or(&[][..], |membership| &membership.left_behind);
        let stays = |person: &&Person| {
            let stays = |profile| left_behind.contains(profile) && !on_board.contains(profile);
            !person.is_local && person.profiles.iter().all(stays)
        };
        let hidden = self.listed().filter(stays).flat_map(|person| &person.profiles);
        let stamp = now.stamp_after(self.facts.hidings.iter().map(|hiding| hiding.stamp));
        let hidings: Table<Hiding> = hidden.map(|&profile| Hiding { profile, stamp, is_hidden: true }).collect();
        let mut shared = Cow::Borrowed(self);
        if !hidings.is_empty() {
            shared.to_mut().load(Facts { hidings, ..Facts::default() });
        }
        shared
    }
}
