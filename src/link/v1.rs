//! A link's first envelope, in version 1. Frozen: the first release refuses a whole link for anything else here.

use super::{Link, Profile, Score, SharedGame, read_text};
use crate::bytes::{Fault, Reader, Writer, envelope};
use crate::game::{FIRST_RELEASE_MODES, MODES};

pub const VERSION: u8 = 1;
/// A mode shares a number with the count of lines.
const MODE_SLOTS: u64 = 16;
/// Days are stored as their distance from this, which saves a byte.
const FIRST_DAY: u32 = 20_260_000;

/// The number of the score's mode, if this envelope can hold it.
pub fn mode_slot(score: &Score) -> Option<usize> {
    MODES[..FIRST_RELEASE_MODES].iter().position(|mode| mode.id.name() == score.mode)
}

/// True if the first release can play a replay of this version and payload.
pub fn holds_replay(version: u8, payload: &[u8]) -> bool {
    version == 1 && payload.first().is_none_or(|&mode| usize::from(mode) < FIRST_RELEASE_MODES)
}

pub fn write(link: &Link) -> Result<Vec<u8>, Fault> {
    let mut out = Writer::default();
    for count in [link.part[0], link.part[1], link.profiles.len() as u32] {
        out.varint(count.into());
    }
    for profile in &link.profiles {
        out.fixed(profile.id.into(), 4);
        out.varint(profile.renames);
        out.block(profile.name.as_bytes());

        let (mut scores, mut count) = (Writer::default(), 0);
        for score in link.scores.iter().filter(|score| score.profile == profile.id) {
            let Some(slot) = mode_slot(score) else { continue };
            count += 1;
            scores.fixed(score.id, 5);
            for value in [u64::from(score.lines) * MODE_SLOTS + slot as u64, score.score, score.ticks.into()] {
                scores.varint(value);
            }
            if MODES[slot].seeded_by_date {
                scores.varint(score.day.wrapping_sub(FIRST_DAY).into());
            }
        }
        out.varint(count);
        out.0.extend_from_slice(&scores.0);

        let (mut games, mut count) = (Writer::default(), 0);
        for game in link.games.iter().filter(|game| game.profile == profile.id) {
            let (version, payload) = envelope::unseal(game.replay.as_bytes())?;
            if holds_replay(version, &payload) {
                count += 1;
                games.fixed(game.id, 5);
                games.varint(version.into());
                games.block(&payload);
            }
        }
        out.varint(count);
        out.0.extend_from_slice(&games.0);
    }
    Ok(out.0)
}

pub fn read(payload: &[u8]) -> Result<Link, Fault> {
    let mut from = Reader(payload);
    let mut link = Link { part: [from.varint32()?, from.varint32()?], ..Link::default() };
    for _ in 0..from.varint32()? {
        let profile = from.fixed(4)? as u32;
        link.profiles.push(Profile { id: profile, renames: from.varint()?, name: read_text(&mut from)? });
        for _ in 0..from.varint32()? {
            link.scores.push(read_score(&mut from, profile)?);
        }
        for _ in 0..from.varint32()? {
            let (id, version) = (from.fixed(5)?, from.varint()?);
            link.games.push(shared_game(profile, id, version, from.block()?)?);
        }
    }
    if from.0.is_empty() { Ok(link) } else { Err(Fault::Damaged) }
}

pub fn shared_game(profile: u32, id: u64, version: u64, payload: &[u8]) -> Result<SharedGame, Fault> {
    match version {
        1..=9 => Ok(SharedGame { profile, id, replay: envelope::seal(version as u8, payload) }),
        _ => Err(Fault::Damaged),
    }
}

fn read_score(from: &mut Reader, profile: u32) -> Result<Score, Fault> {
    let (id, packed, score, ticks) = (from.fixed(5)?, from.varint()?, from.varint()?, from.varint32()?);
    let mode = MODES[..FIRST_RELEASE_MODES].get((packed % MODE_SLOTS) as usize).ok_or(Fault::Newer)?;
    let lines = (packed / MODE_SLOTS).try_into().map_err(|_| Fault::Damaged)?;
    let day = if mode.seeded_by_date { (from.varint()? as u32).wrapping_add(FIRST_DAY) } else { 0 };
    Ok(Score { profile, id, mode: mode.id.name().into(), score, lines, ticks, day })
}
