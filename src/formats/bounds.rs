//! What a row from a link, a backup or a store must be before the ledger and the page can rely on it.

use serde_json::Value;

use super::link::mentioned_in;
use crate::bytes::Fault;
use crate::duel::STRONGEST;
use crate::family::{
    Context, Draft, Event, Facts, GameId, GameResult, Gift, Invitation, Name, Nickname, OpenedGift, Record, Row,
    SavedGame, Secret, Spelling, Stamp, Table, Transfer, Week, is_date,
};
use crate::game::{Mode, Options, Ranking};

/// Leaves room to count on from, within what JavaScript holds exactly.
pub const NUMBERS: u64 = 1 << 52;
/// This phone's own stamps can have counted on from the highest that it took in.
pub const OWN_STAMPS: Stamp = 1 << 53;
/// A higher count from elsewhere is left out, since nothing could lower it again.
pub const MOST_TRIES: u32 = 99_999;
/// A dozen people with a new device each year stay under it for life. Showing many more would freeze the page.
const MOST_PROFILES: usize = 1000;
const LONGEST_SLOT: usize = 200;
const MOST_SEATS: usize = 2;
const MOST_DRAFT_ROWS: usize = 20;
const MOST_DRAFT_PIECES: usize = 50;
const MOST_DRAFT_COUNT: u32 = 20;

pub fn is_game(game: GameId) -> bool {
    game.id < GameId::IDS
}

pub fn is_result(result: &GameResult) -> bool {
    is_game(result.game)
        && result.score < NUMBERS
        && result.par < Some(NUMBERS)
        && Mode::of(result.mode).ranking != Ranking::Unranked
}

pub fn is_save(saved: &SavedGame) -> bool {
    let has_sound_rival = match saved.context {
        Some(Context::Race(rival)) => is_game(rival),
        _ => true,
    };
    is_game(saved.game)
        && has_sound_rival
        && (1..=LONGEST_SLOT).contains(&saved.slot.len())
        && (1..=MOST_SEATS).contains(&saved.replays.len())
        && saved.reach.is_none_or(|reach| reach.score < NUMBERS)
        && saved.par < Some(NUMBERS)
}

pub fn is_draft(draft: &Draft) -> bool {
    let mut options = Options::new(Mode::for_practice(), 0);
    draft.board.len() <= MOST_DRAFT_ROWS
        && draft.queue.len() <= MOST_DRAFT_PIECES
        && (1..=MOST_DRAFT_COUNT).contains(&draft.count)
        && options.set_board(&draft.board).is_ok()
        && options.set_queue(draft.queue.as_bytes()).is_ok()
}

pub fn is_invitation(invitation: &Invitation) -> bool {
    invitation.secret.is_sound()
}

pub fn is_setting(value: &Value) -> bool {
    value.is_boolean() || value.is_string() || value.as_f64().is_some_and(|number| number.abs() < NUMBERS as f64)
}

fn is_event(event: &Event) -> bool {
    match *event {
        Event::Best { game, passed } => is_game(game) && passed.is_none_or(is_game),
        Event::Moved { game, .. } | Event::Struck { game } | Event::Restored { game } => is_game(game),
    }
}

/// True if every row stayed.
fn keep<R: Row>(table: &mut Table<R>, is_sound: impl Fn(&R) -> bool) -> bool {
    let before = table.len();
    table.retain(is_sound);
    table.len() == before
}

/// Cleans every name and note, and leaves out the rows that no version writes. True if there were none.
pub fn enforce(facts: &mut Facts, spelling: &dyn Spelling, stamps: Stamp) -> bool {
    clean_words(facts, spelling);
    clip_records(facts);
    let kept = [
        keep(&mut facts.names, |name| name.stamp < stamps && name.face.is_none_or(|picked| picked.face.is_sound())),
        keep(&mut facts.kinships, |said| said.stamp < stamps && said.pair[0] < said.pair[1]),
        keep(&mut facts.results, is_result),
        keep(&mut facts.moves, |moved| moved.stamp < stamps && is_game(moved.game) && moved.par < Some(NUMBERS)),
        keep(&mut facts.strikes, |strike| strike.stamp < stamps && is_game(strike.game)),
        keep(&mut facts.records, |record| is_date(record.heard_on)),
        keep(&mut facts.stars, |stars| (1..=3).contains(&stars.count)),
        keep(&mut facts.beaten, |beaten| beaten.strength <= STRONGEST),
        keep(&mut facts.duels, |duel| duel.id < NUMBERS && duel.as_told() == *duel),
        keep(&mut facts.tallies, |tally| tally.as_told() == *tally),
        keep(&mut facts.players, |player| player.since < stamps),
        keep(&mut facts.nicknames, |nickname| nickname.stamp < stamps),
        keep(&mut facts.hidings, |hiding| hiding.stamp < stamps),
        keep(&mut facts.settings, |settings| settings.stamp < stamps && settings.values.values().all(is_setting)),
        keep(&mut facts.games, is_save),
        keep(&mut facts.ended, |ended| is_game(ended.game)),
        keep(&mut facts.gifts, |opened| {
            opened.stamp < stamps && opened.game.is_none_or(is_game) && opened.invitation.iter().all(is_invitation)
        }),
        keep(&mut facts.membership, |membership| {
            membership.stamp < stamps && membership.retired.iter().chain([&membership.secret]).all(Secret::is_sound)
        }),
        keep(&mut facts.draft, |draft| draft.stamp < stamps && is_draft(&draft.value)),
        keep(&mut facts.news, |news| {
            news.stamp < stamps && news.game.is_none_or(is_game) && news.events.iter().all(is_event)
        }),
        keep(&mut facts.device, |device| {
            device.reminded_at < stamps
                && [&device.id, &device.player, &device.taken_over, &device.migrated_draft]
                    .into_iter()
                    .flatten()
                    .all(|latest| latest.stamp < stamps)
                && device.look.iter().all(|look| look.stamp < stamps)
        }),
    ];
    !kept.contains(&false)
}

pub fn clean_gift(gift: &Gift, spelling: &dyn Spelling) -> Gift {
    Gift {
        name: spelling.clean_name(&gift.name),
        from: spelling.clean_name(&gift.from),
        note: spelling.clean_note(&gift.note),
        ..*gift
    }
}

fn clean_words(facts: &mut Facts, spelling: &dyn Spelling) {
    facts.names = facts.names.iter().map(|name| Name { text: spelling.clean_name(&name.text), ..*name }).collect();
    facts.nicknames =
        facts.nicknames.iter().map(|name| Nickname { text: spelling.clean_name(&name.text), ..*name }).collect();
    facts.gifts = facts
        .gifts
        .iter()
        .map(|opened| OpenedGift { gift: clean_gift(&opened.gift, spelling), ..opened.clone() })
        .collect();
}

/// A device cannot vouch for a week that had not ended when it spoke.
fn clip_records(facts: &mut Facts) {
    let clipped =
        |record: &Record| Record { whole: record.whole.within(Week(0), Week::of(record.heard_on)), ..*record };
    facts.records = facts.records.iter().map(clipped).collect();
}

/// For a link, a backup, or several links as one.
pub fn check_size(transfer: &Transfer) -> Result<(), Fault> {
    let mut profiles = mentioned_in(transfer);
    profiles.extend(transfer.facts.players.iter().map(|player| player.profile));
    profiles.extend(transfer.facts.games.iter().map(|saved| saved.game.profile));
    if profiles.len() > MOST_PROFILES { Err(Fault::TooLarge) } else { Ok(()) }
}
