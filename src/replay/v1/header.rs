//! A game's options as the first bytes of its record.

use crate::blocks::{Board, Kind, ROWS};
use crate::bytes::Fault;
use crate::game::{MODES, Options};

const PRACTICE: u8 = 128;

pub fn write(options: &Options) -> Vec<u8> {
    let mut bytes = vec![options.mode.number(), options.level as u8 | if options.practice { PRACTICE } else { 0 }];
    bytes.extend_from_slice(&options.seed.to_le_bytes());
    if options.practice {
        let board = &options.board;
        bytes.push(options.held.map_or(0, |kind| kind as u8 + 1));
        bytes.push(board.grid.stack_height() as u8);
        for y in 0..board.grid.stack_height() as i8 {
            for x in 0..board.grid.width {
                bytes.push(board.colour([x, y]).map_or(0, |colour| colour + 1));
            }
        }
        bytes.extend_from_slice(&(options.queue.len() as u16).to_le_bytes());
        for kind in &options.queue {
            bytes.push(kind.letter() as u8);
        }
    }
    bytes
}

/// The options, and the length of the header.
pub fn read(bytes: &[u8]) -> Result<(Options, usize), Fault> {
    let Some((&[mode, level, a, b, c, d], mut rest)) = bytes.split_first_chunk() else {
        return Err(Fault::Damaged);
    };
    let mode = MODES.get(usize::from(mode)).ok_or(Fault::Newer)?;
    let mut options = Options::new(mode, u32::from_le_bytes([a, b, c, d]));
    options.set_level(u32::from(level & !PRACTICE)).map_err(|_| Fault::Damaged)?;
    if level & PRACTICE != 0 {
        read_practice(&mut rest, &mut options).ok_or(Fault::Damaged)?;
    }
    Ok((options, bytes.len() - rest.len()))
}

fn read_practice(bytes: &mut &[u8], options: &mut Options) -> Option<()> {
    let rules = options.mode.blocks()?;
    let mut byte = || bytes.split_off_first().copied();
    if let Some(held) = byte()?.checked_sub(1) {
        let kind = Kind::ALL.get(usize::from(held)).filter(|kind| rules.hold && rules.kinds.contains(kind));
        options.held = Some(*kind?);
    }
    for y in 0..byte().filter(|&rows| usize::from(rows) <= ROWS)? as i8 {
        for x in 0..rules.width {
            if let Some(colour) = byte().filter(|&cell| cell <= Board::NEUTRAL + 1)?.checked_sub(1) {
                options.board.fill([x, y], colour);
            }
        }
    }
    let queued = usize::from(u16::from_le_bytes([byte()?, byte()?]));
    options.set_queue(bytes.split_off(..queued)?).ok()
}
