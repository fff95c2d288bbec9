//! One live duel. Each phone plays its own game at once, and a copy of the other's from the moves that arrive.
//! Attacks and the winner are worked out from those two games, so neither is taken on trust.

use std::cmp::Ordering;

use super::Terms;
use crate::bytes::Fault;
use crate::duel::{Deed, Move, Opponent, Verdict, thrown};
use crate::game::{Engine, Mode, Options};
use crate::play::Session;
use crate::replay::Recording;
use crate::sim::{Events, TICKS_PER_SECOND};

/// A game runs at most this many ticks past what it has heard of the other. That bounds how long snow can be put off.
pub const LEAD: u32 = 3 * TICKS_PER_SECOND;

/// Whoever tops out at the earlier tick loses. Nothing until the other game is known to have got further.
fn judge(near: &Engine, far: &Engine) -> Option<Verdict> {
    match near.ticks.cmp(&far.ticks) {
        Ordering::Greater => far.is_over().then_some(Verdict::Won),
        Ordering::Less => near.is_over().then_some(Verdict::Lost),
        Ordering::Equal => (near.is_over() && far.is_over()).then_some(Verdict::Draw),
    }
}

#[derive(Default)]
pub struct Round {
    /// The far side's moves that have not been played.
    pub heard: Vec<Move>,
    /// This phone's finding, then the other's, both from the near side's point of view.
    pub verdicts: [Option<Verdict>; 2],
    /// Once both phones have found the same.
    pub agreed: Option<Verdict>,
    /// The tick that the far side has been told of, and the rows that had been thrown at it by then.
    told: (u32, u32),
    /// Earlier values of `told`, for as long as the far side has not taken their rows.
    owed: Vec<(u32, u32)>,
    /// The rows that the far side has taken.
    taken: u32,
}

/// Paused at its start.
pub fn session_for([near, far]: [Terms; 2]) -> Session {
    let game = |head_start| {
        let mut options = Options::new(Mode::for_duels(), near.seed ^ far.seed);
        options.head_start = head_start;
        Recording::new(&options)
    };
    let mut session = Session::new(game(near.head_start));
    session.opponent = Some(Opponent::on_phone(&session.game, game(far.head_start)));
    session.pause(0.0);
    session
}

impl Round {
    /// Plays what has been heard, and returns the verdict if that has just decided the duel.
    pub fn follow(&mut self, session: &mut Session) -> Result<Option<Verdict>, Fault> {
        let (heard, mut found) = (std::mem::take(&mut self.heard), None);
        if self.verdicts[0].is_none() {
            for far_move in heard {
                self.play(far_move, session)?;
            }
            let (phone, far) = session.opponent.as_mut().and_then(Opponent::phone).ok_or(Fault::Damaged)?;
            phone.horizon = far.engine().ticks + LEAD;
            found = judge(session.game.engine(), far.engine());
            self.verdicts[0] = found;
            if found.is_some() {
                far.decide(true);
                session.win();
            }
        }
        // The other phone tells its verdict after the moves from which it follows.
        if self.verdicts[1].is_some() && self.verdicts[1] != self.verdicts[0] {
            return Err(Fault::Damaged);
        }
        self.agreed = self.verdicts[1];
        if let Some((phone, _)) = session.opponent.as_mut().and_then(Opponent::phone) {
            phone.verdict = self.agreed;
        }
        Ok(found)
    }

    /// The near side's moves since it last told them.
    pub fn tell(&mut self, session: &mut Session) -> Vec<Move> {
        let Some((phone, _)) = session.opponent.as_mut().and_then(Opponent::phone) else { return Vec::new() };
        let (mut moves, tick) = (std::mem::take(&mut phone.unsent), session.game.engine().ticks);
        if tick > moves.last().map_or(self.told.0, |last| last.tick) {
            moves.push(Move { tick, deed: Deed::Wait });
        }
        let before = std::mem::replace(&mut self.told, (tick, thrown(&session.game)));
        if self.told.1 > before.1 {
            self.owed.push(self.told);
        }
        moves
    }

    /// A move that no honest phone could have made is damage.
    fn play(&mut self, Move { tick, deed }: Move, session: &mut Session) -> Result<(), Fault> {
        let last_allowed = self.owed.first().unwrap_or(&self.told).0 + LEAD;
        let mut is_done = false;
        while !is_done {
            let opponent = session.opponent.as_mut().ok_or(Fault::Damaged)?;
            let (phone, far) = opponent.phone().ok_or(Fault::Damaged)?;
            let (now, before) = (far.engine().ticks, thrown(far));
            if far.engine().is_over() || tick < now || tick > last_allowed {
                return Err(Fault::Damaged);
            }
            // One change at a time, so that each lock's attack crosses by itself.
            let step = (tick - now).min(far.engine().next_change());
            let events = if step > 0 { far.tick(step) } else { self.perform(deed, far)? };
            is_done = step == 0 || (deed == Deed::Wait && now + step == tick);

            let rows = thrown(far) - before;
            let lands = rows > 0 && !session.game.engine().is_over();
            if lands {
                phone.unsent.push(Move { tick: session.game.engine().ticks, deed: Deed::Snow(rows) });
            }
            opponent.events |= events;
            if lands {
                session.receive_snow(rows);
            }
        }
        Ok(())
    }

    fn perform(&mut self, deed: Deed, far: &mut Recording) -> Result<Events, Fault> {
        match deed {
            Deed::Snow(rows) if self.taken + rows <= self.told.1 => {
                self.taken += rows;
                while self.owed.first().is_some_and(|&(_, rows)| rows <= self.taken) {
                    self.owed.remove(0);
                }
                Ok(far.receive_snow(rows))
            }
            Deed::Act(action) => Some(far.act(action)).filter(|&events| events != Events::NONE).ok_or(Fault::Damaged),
            _ => Err(Fault::Damaged),
        }
    }
}
