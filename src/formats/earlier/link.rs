//! Reads a link of version 1: an envelope of players and results, then perhaps another of tagged sections.

use super::columns::stamp_of_revision;
use super::link_groups::kinships_of;
use crate::bytes::pasted::{ENDING, open_envelope};
use crate::bytes::{Fault, Reader, envelope};
use crate::family::{
    Beaten, Facts, GameId, GameResult, Gift, Move, Name, Origin, ProfileId, Spelling, Transfer, Tries,
};
use crate::formats::link::stars;
use crate::game::{MODES, Mode};
use crate::ordered::Map;
use crate::replay;

pub const VERSION: u8 = 1;
/// Announces the second envelope.
const SECTIONS_FOLLOW: &str = "xtra";
/// A mode shares a number with the count of lines.
const MODE_SLOTS: u64 = 16;
/// The modes that the first envelope can hold.
const FIRST_MODES: usize = 9;
/// Days are stored as their distance from this.
const FIRST_DAY: u32 = 20_260_000;

const GAME: u32 = 1;
const SCORE: u32 = 2;
const MEMBER: u32 = 3;
const MOVE: u32 = 4;
const GIFT: u32 = 5;
const TRIES: u32 = 6;
pub(super) const STARS: u32 = 8;
pub(super) const BEATEN: u32 = 10;

/// What has been read so far.
struct Link {
    transfer: Transfer,
    /// Each player's name, which may be empty.
    players: Map<ProfileId, String>,
    /// One of the profiles of the person that a profile belongs to.
    members: Map<ProfileId, ProfileId>,
}

struct Section<'a> {
    tag: u32,
    profile: ProfileId,
    key: u64,
    revision: u64,
    body: &'a [u8],
}

pub fn read(text: &[u8], spelling: &dyn Spelling) -> Result<Transfer, Fault> {
    let transfer = Transfer::of_link(Facts::default());
    let mut link = Link { transfer, players: Map::new(), members: Map::new() };
    let (payload, rest) = open_envelope(text)?;
    link.read_players(&mut Reader(&payload), spelling)?;
    if let Some(rest) = after_word(rest, &ENDING[1..]) {
        if let Some(sections) = after_word(rest, SECTIONS_FOLLOW) {
            link.read_sections(&mut Reader(&open_envelope(skip_stops(sections))?.0))?;
        } else if rest.len() > 1 && format!(".{SECTIONS_FOLLOW}").as_bytes().starts_with(rest) {
            return Err(Fault::CutOff);
        }
    }
    link.transfer.facts.kinships = kinships_of(&link.players, &link.members, spelling);
    Ok(link.transfer)
}

impl Link {
    fn read_players(&mut self, from: &mut Reader, spelling: &dyn Spelling) -> Result<(), Fault> {
        self.transfer.origin = Origin::Link { part: from.varint32()?, parts: from.varint32()? };
        for _ in 0..from.varint32()? {
            let (profile, renames) = (from.fixed(4)? as u32, from.varint()?);
            let text = spelling.clean_name(&read_text(from)?);
            self.players.insert(profile, text.clone());
            if !text.is_empty() {
                self.transfer.facts.names.add(Name {
                    profile,
                    is_own: false,
                    stamp: stamp_of_revision(renames),
                    text,
                    face: None,
                });
            }
            for _ in 0..from.varint32()? {
                self.read_result(from, profile)?;
            }
            for _ in 0..from.varint32()? {
                let (id, version) = (from.fixed(5)?, from.varint()?);
                self.add_replay(GameId { profile, id }, version, from.block()?);
            }
        }
        if from.0.is_empty() { Ok(()) } else { Err(Fault::Damaged) }
    }

    fn read_result(&mut self, from: &mut Reader, profile: ProfileId) -> Result<(), Fault> {
        let (id, packed, score, ticks) = (from.fixed(5)?, from.varint()?, from.varint()?, from.varint32()?);
        let Some(mode) = MODES[..FIRST_MODES].get((packed % MODE_SLOTS) as usize) else { return Ok(()) };
        let lines = (packed / MODE_SLOTS).try_into().map_err(|_| Fault::Damaged)?;
        let day = if mode.seeded_by_date { (from.varint()? as u32).wrapping_add(FIRST_DAY) } else { 0 };
        let game = GameId { profile, id };
        self.transfer.facts.results.add(GameResult {
            game,
            mode: mode.id,
            score,
            lines,
            ticks,
            day,
            is_proven: false,
            par: None,
        });
        Ok(())
    }

    fn add_replay(&mut self, game: GameId, version: u64, payload: &[u8]) {
        if replay::is_known(version, payload) {
            self.transfer.replays.push((game, envelope::seal(version as u8, payload)));
        }
    }

    fn read_sections(&mut self, from: &mut Reader) -> Result<(), Fault> {
        while !from.0.is_empty() {
            let (tag, profile) = (from.varint32()?, from.fixed(4)? as u32);
            let section = Section { tag, profile, key: from.varint()?, revision: from.varint()?, body: from.block()? };
            if section.key < GameId::IDS {
                // A body that makes no sense spoils nothing else.
                self.read_section(section).ok();
            }
        }
        Ok(())
    }

    fn read_section(&mut self, Section { tag, profile, key, revision, body }: Section) -> Result<(), Fault> {
        let (game, from) = (GameId { profile, id: key }, &mut Reader(body));
        let is_player = self.players.contains_key(&profile);
        let facts = &mut self.transfer.facts;
        match tag {
            GAME if is_player => self.add_replay(game, revision, body),
            SCORE if is_player => {
                let mode = Mode::from_id(&read_text(from)?).ok_or(Fault::Newer)?;
                let (score, lines, ticks, day) = (from.varint()?, from.varint32()?, from.varint32()?, from.varint32()?);
                let day = if mode.seeded_by_date { day } else { 0 };
                facts.results.add(GameResult {
                    game,
                    mode: mode.id,
                    score,
                    lines,
                    ticks,
                    day,
                    is_proven: false,
                    par: None,
                });
            }
            MEMBER => {
                self.members.insert(profile, key as u32);
            }
            MOVE => {
                facts.moves.add(Move {
                    game,
                    stamp: stamp_of_revision(revision),
                    owner: from.fixed(4)? as u32,
                    par: None,
                });
            }
            GIFT => {
                let (name, sender, note) = (read_text(from)?, read_text(from)?, read_text(from)?);
                let recipient = from.fixed(4).ok().map(|profile| profile as u32).filter(|&profile| profile != 0);
                let (id, wrapping) = (key as u32, revision as u32);
                self.transfer.gift = Some(Gift { id, giver: profile, wrapping, name, from: sender, note, recipient });
            }
            TRIES if is_player => {
                while !from.0.is_empty() {
                    facts.tries.add(Tries { profile, contest: from.varint32()?, count: from.varint32()? });
                }
            }
            STARS if is_player => {
                facts.stars.merge(stars::unpack(profile, body).collect());
            }
            BEATEN if is_player && revision > 0 => {
                facts.beaten.add(Beaten { profile, strength: revision.try_into().unwrap_or(u8::MAX) });
            }
            _ => {}
        }
        Ok(())
    }
}

fn read_text(from: &mut Reader) -> Result<String, Fault> {
    Ok(String::from_utf8_lossy(from.block()?).into_owned())
}

fn skip_stops(text: &[u8]) -> &[u8] {
    &text[text.iter().take_while(|&&byte| byte == b'.').count()..]
}

fn after_word<'a>(text: &'a [u8], word: &str) -> Option<&'a [u8]> {
    skip_stops(text).strip_prefix(word.as_bytes())
}
