//! One phone's part in a meeting: it swaps boards, agrees on duels, pauses them together and watches the line.

use serde::Serialize;
use tsify::Tsify;

use super::agreement::Agreement;
use super::message::{Holds, MOST_MOVES};
use super::round::{self, Round};
use super::{MAX_MESSAGE, Message, Verdict};
use crate::bytes::Fault;
use crate::duel::Move;
use crate::play::{Phase, Session};
use crate::sim::TICKS_PER_SECOND;

// Times are in milliseconds.
/// Moves wait this long for company.
const MOVES_EVERY: f64 = 40.0;
const BEAT_EVERY: f64 = 250.0;
/// This much silence pauses a duel.
const DEAF_AFTER: f64 = 1000.0;
const LOST_AFTER: f64 = 15_000.0;
/// A phone that has said it is hidden may be asleep.
const LOST_AFTER_HIDING: f64 = 300_000.0;
/// A duel goes on only after this long without a hold, since the beats of a stall arrive in a heap.
const STEADY_FOR: f64 = 300.0;
const FIRST_COUNT_STEP: f64 = 800.0;
const COUNT_STEP: f64 = 450.0;

/// The messages that may arrive at once: a whole board, or the beats of a long sleep.
pub const BURST: u32 = 2000;
const MESSAGES_A_SECOND: f64 = 60.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Line {
    #[default]
    Open,
    /// Silent for too long.
    Lost,
    /// The other phone has broken the protocol.
    Refused,
}

/// Why a duel stands still.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Hold {
    Own,
    Other,
    Silence,
}

/// What the page shows.
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    pub line: Line,
    /// Who is playing on the other phone.
    pub profile: u32,
    pub is_ready: bool,
    pub is_other_ready: bool,
    /// The other side has changed its terms, which took this side's Ready back.
    pub is_outdated: bool,
    /// As the other side last chose them.
    pub head_start: u8,
    pub is_of_three: bool,
    pub hold: Option<Hold>,
    /// Of the latest duel, once both phones agree.
    pub verdict: Option<Verdict>,
}

/// Give it each message that arrives, and call [`Self::step`] after that and twenty times a second. Then send what
/// [`Self::next_message`] has. The line must keep the messages whole and in order. Pairs are near, then far.
#[derive(Default)]
pub struct Meeting {
    line: Line,
    outbox: Vec<Message>,
    /// The other phone's profile, and the bytes of its board still to come.
    hello: Option<(u32, usize)>,
    board: Option<Vec<u8>>,
    agreement: Agreement,
    round: Option<Round>,
    is_round_new: bool,
    holds: [Holds; 2],
    /// The session was left counting down or playing.
    is_running: bool,
    stepped_at: f64,
    last_beat: (f64, Holds),
    silence: f64,
    steadiness: f64,
    /// The messages that have lately arrived beyond the allowed rate.
    excess: f64,
}

impl Meeting {
    /// `board` is at most [`super::MAX_BOARD`] long.
    pub fn new(profile: u32, board: &[u8], now: f64) -> Self {
        let mut outbox = vec![Message::Hello { profile, board_length: board.len() as u32 }];
        board.chunks(MAX_MESSAGE - 1).for_each(|part| outbox.push(Message::Board(part.to_vec())));
        Self { outbox, board: Some(Vec::new()), stepped_at: now, ..Self::default() }
    }

    pub fn next_message(&mut self) -> Option<Vec<u8>> {
        (self.line == Line::Open && !self.outbox.is_empty()).then(|| self.outbox.remove(0).write())
    }

    pub fn receive(&mut self, bytes: &[u8]) {
        self.silence = 0.0;
        self.excess += 1.0;
        if self.line == Line::Open && (self.excess > f64::from(BURST) || self.take(bytes).is_err()) {
            self.line = Line::Refused;
        }
    }

    /// The other phone's board: once, when all of it has arrived.
    pub fn take_board(&mut self) -> Option<Vec<u8>> {
        if matches!(self.hello, Some((_, 0))) { self.board.take() } else { None }
    }

    /// This side's terms for the next duel. A change takes back the other side's Ready.
    pub fn choose(&mut self, head_start: u8, is_of_three: bool) {
        if !self.is_duelling() {
            self.agreement.choose(head_start, is_of_three, &mut self.outbox);
        }
    }

    /// Agrees to a duel on both sides' present terms. It begins when both have.
    pub fn get_ready(&mut self, seed: u32) {
        if !self.is_duelling() {
            self.agreement.get_ready(seed, &mut self.outbox);
        }
    }

    /// Does nothing once the other side is known to be ready too.
    pub fn take_back_ready(&mut self) {
        self.agreement.take_back(&mut self.outbox);
    }

    /// The session of a duel that has just begun. Each later [`Self::step`] needs it.
    pub fn take_duel(&mut self) -> Option<Session> {
        std::mem::take(&mut self.is_round_new).then(|| round::session_for(self.agreement.terms))
    }

    /// The player who paused is back.
    pub fn resume(&mut self) {
        self.holds[0].is_paused = false;
    }

    /// Starts and pauses the session, and runs its clock. A pause by the player is noticed here.
    pub fn step(&mut self, now: f64, is_hidden: bool, session: Option<&mut Session>) -> Status {
        let elapsed = now - std::mem::replace(&mut self.stepped_at, now);
        self.excess = (self.excess - elapsed * MESSAGES_A_SECOND / 1000.0).max(0.0);
        // After a sleep of this phone's own, what the other sent may be waiting unread.
        self.silence += elapsed.min(DEAF_AFTER);
        let patience = if self.holds[1].is_hidden { LOST_AFTER_HIDING } else { LOST_AFTER };
        if self.line == Line::Open && self.silence > patience {
            self.line = Line::Lost;
        }
        (self.holds[0].is_hidden, self.holds[0].is_deaf) = (is_hidden, self.silence >= DEAF_AFTER);
        self.steadiness = if self.hold().is_some() { 0.0 } else { self.steadiness + elapsed };

        if let Some(session) = session.filter(|_| self.is_duelling() && !self.is_round_new) {
            if self.line == Line::Open && self.play(now, session).is_err() {
                self.line = Line::Refused;
            }
            if self.line != Line::Open {
                session.stop();
            }
        }
        if now - self.last_beat.0 >= BEAT_EVERY || self.holds[0] != self.last_beat.1 {
            self.beat(now, &[]);
        }
        Status {
            line: self.line,
            profile: self.hello.map_or(0, |(profile, _)| profile),
            is_ready: self.agreement.is_ready[0],
            is_other_ready: self.agreement.is_ready[1],
            is_outdated: self.agreement.is_outdated,
            head_start: self.agreement.terms[1].head_start,
            is_of_three: self.agreement.terms[1].is_of_three,
            hold: self.hold(),
            verdict: self.round.as_ref().and_then(|round| round.agreed),
        }
    }

    fn is_duelling(&self) -> bool {
        self.round.as_ref().is_some_and(|round| round.agreed.is_none())
    }

    fn hold(&self) -> Option<Hold> {
        match self.holds {
            [own, _] if own.is_paused || own.is_hidden => Some(Hold::Own),
            [_, other] if other.is_paused || other.is_hidden => Some(Hold::Other),
            [own, other] => (own.is_deaf || other.is_deaf).then_some(Hold::Silence),
        }
    }

    fn take(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        let is_duelling = self.is_duelling();
        let live = self.round.as_mut().filter(|round| round.verdicts[1].is_none());
        match (Message::read(bytes)?, &mut self.hello, live) {
            (Message::Hello { profile, board_length }, None, _) => self.hello = Some((profile, board_length as usize)),
            (Message::Board(part), Some((_, left @ 1..)), _) if part.len() <= *left => {
                *left -= part.len();
                self.board.get_or_insert_default().extend_from_slice(&part);
            }
            (Message::Stance { terms, is_ready }, Some((_, 0)), _) if !is_duelling => {
                self.agreement.hear_stance(terms, is_ready, &mut self.outbox);
            }
            (Message::Promise { stances_heard }, Some((_, 0)), _) if !is_duelling => {
                if self.agreement.hear_promise(stances_heard)? {
                    self.round = Some(Round::default());
                    (self.is_round_new, self.is_running) = (true, false);
                }
            }
            (Message::Beat(holds, moves), Some((_, 0)), live) if live.is_some() || moves.is_empty() => {
                self.holds[1] = holds;
                if let Some(round) = live {
                    round.heard.extend_from_slice(&moves);
                }
            }
            (Message::Verdict(verdict), _, Some(round)) => round.verdicts[1] = Some(verdict.reversed()),
            _ => return Err(Fault::Damaged),
        }
        Ok(())
    }

    fn play(&mut self, now: f64, session: &mut Session) -> Result<(), Fault> {
        session.advance(now);
        let Some(round) = &mut self.round else { return Ok(()) };
        let verdict = round.follow(session)?;
        let own = &mut self.holds[0];
        own.is_paused |= own.is_hidden || (self.is_running && session.phase() == Phase::Paused);
        own.is_paused &= session.phase() != Phase::Over;

        if self.hold().is_some() {
            session.pause(now);
        } else if self.steadiness >= STEADY_FOR {
            session.start(now, count_step(session));
        }
        self.is_running = session.phase() != Phase::Paused;

        if let Some(round) = self.round.as_mut().filter(|_| verdict.is_some() || now - self.last_beat.0 >= MOVES_EVERY)
        {
            for moves in round.tell(session).chunks(MOST_MOVES) {
                self.beat(now, moves);
            }
        }
        // The winner speaks last, so that a cut never leaves a loss on the loser's phone alone.
        let won = self.round.as_ref().and_then(|round| round.agreed).filter(|&agreed| agreed == Verdict::Won);
        if let Some(verdict) = won.or(verdict.filter(|&found| found != Verdict::Won)) {
            self.outbox.push(Message::Verdict(verdict));
        }
        Ok(())
    }

    fn beat(&mut self, now: f64, moves: &[Move]) {
        self.outbox.push(Message::Beat(self.holds[0], moves.to_vec()));
        self.last_beat = (now, self.holds[0]);
    }
}

/// The side that paused later counts down more slowly, so that the two clocks start level.
fn count_step(session: &Session) -> f64 {
    let (near, far) = (session.game.engine().ticks, session.opponent.as_ref().map_or(0, |far| far.engine().ticks));
    let ahead = f64::from(near.saturating_sub(far)) * 1000.0 / f64::from(TICKS_PER_SECOND);
    if near == 0 { FIRST_COUNT_STEP } else { COUNT_STEP + ahead / 3.0 }
}
