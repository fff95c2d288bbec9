//! The fall of the stack after a clear. It is only a picture: the rules have already moved the rows.

use crate::blocks::Blocks;

/// In milliseconds. Where the rules pause after a clear, the rows hang, fall and bounce within that pause.
const HANG: f64 = 60.0;
const FALL: f64 = 130.0;
const BOUNCE: f64 = 60.0;
/// Where the next piece is already in play, they must not keep its player waiting.
const QUICK_FALL: f64 = 90.0;
/// In hundredths of a cell.
const BOUNCE_HEIGHT: f64 = 14.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settling {
    /// The count of pieces at the clear. The next lock ends the fall.
    pieces: u32,
    since: f64,
}

impl Settling {
    pub fn begin(blocks: &Blocks, now: f64) -> Self {
        Self { pieces: blocks.pieces, since: now }
    }

    /// How high a row still is, in hundredths of a cell for each row cleared beneath it. Nothing once it rests.
    pub fn lift(self, blocks: &Blocks, now: f64) -> Option<i32> {
        let rows = blocks.last.filter(|_| blocks.pieces == self.pieces)?.cleared_rows.count_ones();
        let (hang, fall) = if blocks.rules.clear_pause > 0 { (HANG, FALL) } else { (0.0, QUICK_FALL) };
        let fallen = (now - self.since - hang).max(0.0) / fall;
        let bounced = (fallen - 1.0) * fall / BOUNCE;
        let lift = if fallen < 1.0 {
            100.0 * (1.0 - fallen * fallen)
        } else {
            4.0 * BOUNCE_HEIGHT * bounced * (1.0 - bounced) / f64::from(rows)
        };
        (bounced < 1.0 && rows > 0).then_some(lift as i32)
    }
}
