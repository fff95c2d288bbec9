//! A link's second envelope: a list of sections. A released tag's body is frozen, and anything new takes a new tag.

use super::{Gift, Link, Member, Move, Score, Section, Tries, read_text, stars, v1};
use crate::bytes::{Fault, Reader, Writer, envelope};
use crate::replay;

pub const VERSION: u8 = 1;
/// Keys are game ids, or smaller.
const KEYS: u64 = 1 << 40;

// A section with an even tag travels on with its profile. One with an odd tag is for the phone that receives it.
/// A game that the first envelope cannot hold. The key is its id, and the revision its replay's version.
const GAME: u32 = 1;
/// A score that the first envelope cannot hold. The key is its id.
const SCORE: u32 = 2;
/// The key is the person.
const MEMBER: u32 = 3;
/// The key is the result's id, and the body its owner.
const MOVE: u32 = 4;
/// The profile is the giver's, the key the gift's id, and the revision its wrapping.
const GIFT: u32 = 5;
/// All of one profile's tries. The revision is their sum.
const TRIES: u32 = 6;
/// All of one profile's stars. The revision is their sum, so a version that only passes them on keeps the most.
const STARS: u32 = 8;

fn add(out: &mut Writer, tag: u32, profile: u32, key: u64, revision: u64, body: &[u8]) {
    out.varint(tag.into());
    out.fixed(profile.into(), 4);
    out.varint(key);
    out.varint(revision);
    out.block(body);
}

pub fn write(link: &Link) -> Result<Vec<u8>, Fault> {
    let mut out = Writer::default();
    for score in link.scores.iter().filter(|score| v1::mode_slot(score).is_none()) {
        let mut body = Writer::default();
        body.block(score.mode.as_bytes());
        for value in [score.score, score.lines.into(), score.ticks.into(), score.day.into()] {
            body.varint(value);
        }
        add(&mut out, SCORE, score.profile, score.id, 0, &body.0);
    }
    for game in &link.games {
        let (version, payload) = envelope::unseal(game.replay.as_bytes())?;
        if !v1::holds_replay(version, &payload) {
            add(&mut out, GAME, game.profile, game.id, version.into(), &payload);
        }
    }
    for member in &link.members {
        add(&mut out, MEMBER, member.profile, member.person.into(), 0, &[]);
    }
    for moved in &link.moves {
        add(&mut out, MOVE, moved.profile, moved.id, moved.revision, &moved.owner.to_le_bytes());
    }
    if let Some(gift) = &link.gift {
        let mut body = Writer::default();
        for text in [&gift.name, &gift.from, &gift.note] {
            body.block(text.as_bytes());
        }
        if gift.recipient != 0 {
            body.fixed(gift.recipient.into(), 4);
        }
        add(&mut out, GIFT, gift.giver, gift.id.into(), gift.wrapping.into(), &body.0);
    }
    for own in link.tries.chunk_by(|a, b| a.profile == b.profile) {
        let mut body = Writer::default();
        own.iter().flat_map(|tries| [tries.contest, tries.count]).for_each(|number| body.varint(number.into()));
        add(&mut out, TRIES, own[0].profile, 0, own.iter().map(|tries| u64::from(tries.count)).sum(), &body.0);
    }
    for own in link.stars.chunk_by(|a, b| a.profile == b.profile) {
        let sum = own.iter().map(|stars| u64::from(stars.count)).sum();
        add(&mut out, STARS, own[0].profile, 0, sum, &stars::pack(own));
    }
    for section in &link.sections {
        add(&mut out, section.tag, section.profile, section.key, section.revision, &section.body);
    }
    Ok(out.0)
}

pub fn read(payload: &[u8], link: &mut Link) -> Result<(), Fault> {
    let mut from = Reader(payload);
    while !from.0.is_empty() {
        let (tag, profile, key, revision) = (from.varint32()?, from.fixed(4)? as u32, from.varint()?, from.varint()?);
        let section = Section { tag, profile, key, revision, body: from.block()?.to_vec() };
        if key >= KEYS || understand(&section, link).is_err() {
            link.sections.push(section);
        }
    }
    Ok(())
}

/// Adds what the section says to the link, or fails if this version cannot tell.
fn understand(&Section { tag, profile, key, revision, ref body }: &Section, link: &mut Link) -> Result<(), Fault> {
    let mut from = Reader(body);
    match tag {
        SCORE => {
            let (mode, score) = (read_text(&mut from)?, from.varint()?);
            let (lines, ticks, day) = (from.varint32()?, from.varint32()?, from.varint32()?);
            link.scores.push(Score { profile, id: key, mode, score, lines, ticks, day });
        }
        GAME if replay::is_known(revision, body) => link.games.push(v1::shared_game(profile, key, revision, body)?),
        MEMBER => link.members.push(Member { profile, person: key as u32 }),
        MOVE => link.moves.push(Move { profile, id: key, revision, owner: from.fixed(4)? as u32 }),
        GIFT => {
            let (name, sender, note) = (read_text(&mut from)?, read_text(&mut from)?, read_text(&mut from)?);
            let recipient = from.fixed(4).unwrap_or(0) as u32;
            link.gift = Some(Gift {
                giver: profile,
                id: key as u32,
                wrapping: revision as u32,
                name,
                from: sender,
                note,
                recipient,
            });
        }
        TRIES => {
            while !from.0.is_empty() {
                link.tries.push(Tries { profile, contest: from.varint32()?, count: from.varint32()? });
            }
        }
        STARS => stars::unpack(profile, body, &mut link.stars),
        _ => return Err(Fault::Newer),
    }
    Ok(())
}
