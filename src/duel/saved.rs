//! Version 3 of the replay format: both sides of a duel, each a replay of its own. Frozen.

use super::opponent::Mind;
use super::{Computer, Opponent, STRONGEST};
use crate::bytes::{Fault, Reader, Writer, envelope};
use crate::replay::{MAX_TEXT, Playback, Recording};

const VERSION: u8 = 3;
/// In place of the computer's strength.
const RECORDED: u8 = 0;

/// A game with no opponent, or with one on another phone, is its own replay.
pub fn save(near: &Recording, far: Option<&Opponent>) -> String {
    let Some(far) = far else { return near.replay() };
    let mut bytes = Writer(vec![far.strength().unwrap_or(RECORDED)]);
    bytes.block(near.replay().as_bytes());
    match &far.mind {
        Mind::Computer(_) => bytes.block(far.game.replay().as_bytes()),
        Mind::Recorded(_, replay) => bytes.block(replay.as_bytes()),
        Mind::Phone(_) => return near.replay(),
    }
    envelope::seal(VERSION, &bytes.0)
}

/// Takes a replay of any version.
pub fn open(text: &str) -> Result<(Recording, Option<Opponent>), Fault> {
    let trimmed = text.as_bytes().trim_ascii();
    if text.len() > MAX_TEXT || envelope::version(trimmed)? != VERSION {
        return Ok((Recording::from_replay(text)?, None));
    }
    let bytes = envelope::unseal(trimmed)?.1;
    let mut reader = Reader(&bytes);
    let strength = reader.fixed(1)? as u8;
    let (near, far) = (String::from_utf8_lossy(reader.block()?), String::from_utf8_lossy(reader.block()?));
    let near = Recording::from_replay(&near)?;
    if !near.engine().mode.is_duel() || !reader.0.is_empty() {
        return Err(Fault::Damaged);
    }
    let far = match strength {
        RECORDED => Opponent::recorded(&far, &near)?,
        1..=STRONGEST => computer(strength, &far, &near)?,
        _ => return Err(Fault::Newer),
    };
    Ok((near, Some(far)))
}

fn computer(strength: u8, replay: &str, near: &Recording) -> Result<Opponent, Fault> {
    let (mut playback, mut game) = Playback::open(replay)?;
    let mut computer = Computer::new(strength, game.engine());
    while !playback.is_finished() {
        let events = playback.step(&mut game, u32::MAX)?;
        computer.watch(game.engine(), events);
    }
    let (ours, theirs) = (near.engine(), game.engine());
    if !theirs.mode.is_duel() || theirs.ticks != ours.ticks || theirs.is_over() != ours.is_over() {
        return Err(Fault::Damaged);
    }
    Ok(Opponent::joined(near, game, Mind::Computer(Box::new(computer))))
}
