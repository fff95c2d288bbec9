use super::Mode;
use crate::blocks::{Board, Kind};

pub const MAX_START_LEVEL: u32 = 15;
pub const MAX_QUEUE: usize = 10_000;
/// A real stack can stand this far above the field, so a starting board may too.
const ROWS_ABOVE_FIELD: usize = 4;

/// Everything that decides a game apart from what the player does.
/// The `set_` methods check their input, and their errors are sentences for the caller.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    pub mode: &'static Mode,
    pub seed: u32,
    pub level: u32,
    pub board: Board,
    pub queue: Vec<Kind>,
    /// Lets a position from another game start with its held piece.
    pub held: Option<Kind>,
    /// Set by a board or a queue, even an empty one. Practice never ranks.
    pub practice: bool,
}

impl Options {
    pub fn new(mode: &'static Mode, seed: u32) -> Self {
        let board = Board::empty(mode.size()[0]);
        Self { mode, seed, level: 1, board, queue: Vec::new(), held: None, practice: false }
    }

    pub fn set_level(&mut self, level: u32) -> Result<(), &'static str> {
        if !(1..=MAX_START_LEVEL).contains(&level) {
            return Err("level must be a whole number from 1 to 15");
        }
        if level > 1 && !self.mode.has_start_level {
            return Err("level can be chosen in marathon only");
        }
        self.level = level;
        Ok(())
    }

    /// `rows` come top first: `.` is empty and any letter is filled. A kind's letter takes its colour.
    pub fn set_board(&mut self, rows: &[String]) -> Result<(), &'static str> {
        let rules = self.mode.blocks().ok_or("board is not an option of snake")?;
        if rows.len() > rules.height as usize + ROWS_ABOVE_FIELD {
            return Err("board has more rows than the field can hold");
        }
        let mut board = Board::empty(rules.width);
        for (y, row) in rows.iter().rev().enumerate() {
            if row.bytes().any(|cell| cell != b'.' && !cell.is_ascii_alphabetic()) {
                return Err("board rows may hold only '.' and the letters A to Z");
            }
            if row.len() != rules.width as usize {
                return Err("board rows must each be exactly the width of the field");
            }
            for (x, letter) in row.bytes().enumerate().filter(|&(_, cell)| cell != b'.') {
                let colour = Kind::from_letter(letter.into()).map_or(Board::NEUTRAL, |kind| kind as u8);
                board.fill([x as i8, y as i8], colour);
            }
        }
        self.board = board;
        self.practice = true;
        Ok(())
    }

    pub fn set_queue(&mut self, letters: &[u8]) -> Result<(), &'static str> {
        let rules = self.mode.blocks().ok_or("queue is not an option of snake")?;
        if letters.len() > MAX_QUEUE {
            return Err("queue is longer than 10,000 pieces");
        }
        self.queue.clear();
        for &letter in letters {
            let kind = Kind::from_letter(letter.into()).filter(|kind| rules.kinds.contains(kind));
            self.queue.push(kind.ok_or("queue holds a letter that is not a piece of this mode")?);
        }
        self.practice = true;
        Ok(())
    }
}
