//! What goes into a link. Call [`Ledger::keep_device_id`] first.
//!
//! A link states a week of a record as whole only if it carries that week's Dailies, with their corrections.

mod board;
mod meeting;
mod parcel;
mod untold;

use self::board::Board;
pub use self::meeting::{full_board, read_full_board};
use self::parcel::{Packer, Parcel};
pub use self::untold::{Page, Untold, read_page};
use super::link;
use crate::family::{Contest, Facts, GameId, Gift, Ledger, Now, Origin, ProfileId, Secret, Transfer};
use crate::replay::Playback;

/// What a QR code of version 25 holds, at low error correction.
pub const MAX_BOARD_LINK: usize = 1273;
/// Discord's limit, the lowest of the common chat apps.
pub const MAX_CHAT_LINK: usize = 2000;
/// Where the search for the number of parcels in a link begins.
const USUAL_PARCELS: usize = 32;

#[derive(Clone, Debug, Default)]
pub struct Message {
    /// Goes in whatever else must be left out.
    pub result: Option<GameId>,
    /// With their replays. The first of them that fits goes in.
    pub games: Vec<(GameId, String)>,
    pub gift: Option<Gift>,
    /// Those who are known to be on the live board that the gift invites to.
    pub on_board: Vec<ProfileId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Composed {
    pub link: String,
    pub game: Option<GameId>,
    /// False if some of the board had to be left out.
    pub is_whole: bool,
}

/// The whole board, as links that each stand alone. The most important comes first.
pub fn board_links(ledger: &Ledger, now: Now, address: &str) -> Vec<String> {
    let packer = Packer::new(ledger, now);
    let parcels = Board::of(&packer, None).in_order_for_many_links();
    let write = |parcels: &[Parcel], part: usize, parts: usize| {
        let origin = Origin::Link { part: part as u32, parts: parts as u32 };
        link_to(address, &Transfer { origin, ..packer.pack(parcels, &[]) })
    };
    let mut parts: Vec<&[Parcel]> = Vec::new();
    let mut rest = &parcels[..];
    while parts.is_empty() || !rest.is_empty() {
        // The real part numbers take no more room than these.
        let fits = |count| write(&rest[..count], parcels.len(), parcels.len()).len() <= MAX_BOARD_LINK;
        let count = most_that_fit(rest.len(), parts.last().map_or(USUAL_PARCELS, |part| part.len()), fits);
        let (part, later) = rest.split_at(count.max(1).min(rest.len()));
        parts.push(part);
        rest = later;
    }
    parts.iter().enumerate().map(|(index, part)| write(part, index + 1, parts.len())).collect()
}

/// One link, with as much of the board as fits beside the message. Only the message's own words can pass `limit`.
pub fn message(ledger: &Ledger, message: &Message, now: Now, address: &str, limit: Option<usize>) -> Composed {
    let senders: Vec<_> = message.gift.iter().map(|gift| gift.giver).chain([ledger.me().id]).collect();
    // Of all messages, only a gift holds the family's secret.
    let invitation = message.gift.as_ref().and_then(|gift| ledger.invitation_with(gift));
    let shared = invitation.as_ref().map(|to| ledger.as_sent_with(&to.secret, &message.on_board, now));
    let packer = Packer::new(shared.as_ref().unwrap_or(ledger), now);
    let write = |game: Option<&(GameId, String)>, parcels: &[Parcel]| {
        let subjects: Vec<Parcel> =
            message.result.into_iter().chain(game.map(|game| game.0)).map(Parcel::Result).collect();
        let transfer = packer.pack(subjects.iter().chain(parcels), &senders);
        let replays = game.into_iter().cloned().collect();
        link_to(address, &Transfer { replays, gift: message.gift.clone(), invitation: invitation.clone(), ..transfer })
    };
    let fits = |game, parcels: &[Parcel]| limit.is_none_or(|limit| write(game, parcels).len() <= limit);
    let is_withheld = |game| invitation.is_some() && packer.ledger.owner_of(game).is_some_and(|owner| owner.is_hidden);
    let game = message.games.iter().find(|game| !is_withheld(game.0) && is_sound(&game.1) && fits(Some(game), &[]));

    let subject = message.result.or(game.or(message.games.first()).map(|game| game.0));
    let board = Board::of(&packer, subject.and_then(|game| ledger.facts().results.get(&game)).map(Contest::of));
    let fortnight = [&board.own.fortnight[..], &board.corrections, &board.others.fortnight].concat();
    let parcels = board.in_order_for_one_link(fits(game, &fortnight));
    let count = most_that_fit(parcels.len(), USUAL_PARCELS, |count| fits(game, &parcels[..count]));
    Composed { link: write(game, &parcels[..count]), game: game.map(|game| game.0), is_whole: count == parcels.len() }
}

/// The board that goes beside an invitation into the installed app.
pub fn carried_board(ledger: &Ledger, secret: &Secret, now: Now, address: &str) -> String {
    message(&ledger.as_sent_with(secret, &[], now), &Message::default(), now, address, None).link
}

/// Nothing while the live board is off. The scores follow by themselves, so it is short enough for a plain QR code.
pub fn invitation(ledger: &Ledger, address: &str) -> Option<String> {
    let transfer = Transfer { invitation: Some(ledger.invitation()?), ..Transfer::of_link(Facts::default()) };
    Some(link_to(address, &transfer))
}

/// One damaged replay would have the whole link refused.
fn is_sound(replay: &str) -> bool {
    replay.trim_ascii() == replay && Playback::open(replay).is_ok()
}

/// For a transfer whose replays have passed [`is_sound`].
fn data_of(transfer: &Transfer) -> String {
    link::write(transfer).expect("only a replay that is not sound fails")
}

fn link_to(address: &str, transfer: &Transfer) -> String {
    format!("{address}#import={}", data_of(transfer))
}

/// The highest count up to `most` that fits, or 0. It is found in a few tries if it is near `guess`.
fn most_that_fit(most: usize, guess: usize, fits: impl Fn(usize) -> bool) -> usize {
    let (mut fitting, mut too_many) = (0, most + 1);
    let (mut count, mut stride) = (guess, 1);
    while too_many - fitting > 1 {
        if count <= fitting || count >= too_many {
            count = fitting.midpoint(too_many);
        }
        if fits(count) {
            fitting = count;
            count += stride;
        } else {
            too_many = count;
            count = count.saturating_sub(stride);
        }
        stride = most.min(stride * 2);
    }
    fitting
}
