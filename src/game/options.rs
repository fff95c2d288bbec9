use super::{Mode, Rules};
use crate::blocks::{Board, Kind, MAX_HEAD_START};
use crate::sim::{Aim, Cell, Challenge, MAX_TICKS};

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
    /// In a Snake garden.
    pub walls: Vec<Cell>,
    pub challenge: Option<Challenge>,
    /// In a duel: rows added to each clear.
    pub head_start: u8,
    /// Set by a challenge, a board or a queue, even an empty one. Practice never ranks.
    pub practice: bool,
}

impl Options {
    pub fn new(mode: &'static Mode, seed: u32) -> Self {
        let board = Board::empty(mode.size()[0]);
        Self {
            mode,
            seed,
            level: 1,
            board,
            queue: Vec::new(),
            held: None,
            walls: Vec::new(),
            challenge: None,
            head_start: 0,
            practice: false,
        }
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

    /// `rows` come top first: `.` is empty, any letter is filled and `*` holds a present. A kind's letter takes its colour.
    pub fn set_board(&mut self, rows: &[String]) -> Result<(), &'static str> {
        let rules = self.mode.blocks().ok_or("board is not an option of snake")?;
        if rows.len() > rules.height as usize + ROWS_ABOVE_FIELD {
            return Err("board has more rows than the field can hold");
        }
        let mut board = Board::empty(rules.width);
        for (y, row) in rows.iter().rev().enumerate() {
            if row.bytes().any(|cell| cell != b'.' && cell != b'*' && !cell.is_ascii_alphabetic()) {
                return Err("board rows may hold only '.', '*' and the letters A to Z");
            }
            if row.len() != rules.width as usize {
                return Err("board rows must each be exactly the width of the field");
            }
            for (x, letter) in row.bytes().enumerate().filter(|&(_, cell)| cell != b'.') {
                let plain = if letter == b'*' { Board::PRESENT } else { Board::NEUTRAL };
                let colour = Kind::from_letter(letter.into()).map_or(plain, |kind| kind as u8);
                board.fill([x as i8, y as i8], colour);
            }
        }
        self.board = board;
        self.practice = true;
        Ok(())
    }

    /// Checks it against the board and the walls, which must be set first.
    pub fn set_challenge(&mut self, challenge: Challenge) -> Result<(), &'static str> {
        let Challenge { goal, most_ticks, .. } = challenge;
        let is_snake = self.mode.blocks().is_none();
        if goal.count == 0 || (goal.count > 1 && !goal.aim.is_counted()) {
            return Err("a goal's count must be a whole number, 1 or more");
        }
        if is_snake != (goal.aim == Aim::Apples) || most_ticks > MAX_TICKS {
            return Err("that goal does not suit this mode");
        }
        if goal.aim == Aim::Presents && self.board.count_presents() == 0 {
            return Err("a goal of presents needs a '*' on the board");
        }
        self.challenge = Some(challenge);
        self.practice = true;
        Ok(())
    }

    pub fn set_head_start(&mut self, rows: u32) -> Result<(), &'static str> {
        if rows > MAX_HEAD_START.into() {
            return Err("a head start is 0 to 3 rows");
        }
        self.head_start = rows as u8;
        Ok(())
    }

    pub fn add_wall(&mut self, [x, y]: Cell) -> Result<(), &'static str> {
        let Rules::Snake(rules) = self.mode.rules else { return Err("only snake has walls") };
        if !(0..rules.width).contains(&x) || !(0..rules.height).contains(&y) || rules.start().contains(&[x, y]) {
            return Err("a wall must be on the field, and off the snake");
        }
        self.walls.push([x, y]);
        Ok(())
    }

    /// For what no single option shows.
    pub fn check(&self) -> Result<(), &'static str> {
        match self.mode.is_puzzle() {
            true if self.challenge.is_none() => Err("a puzzle needs a goal, such as { lines: 2 }"),
            true if self.queue.is_empty() => Err("a puzzle needs a queue of at least one piece"),
            _ => Ok(()),
        }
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
