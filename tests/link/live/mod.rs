//! The live board, with its letters passed between phones by hand.

mod families;
mod letters;
mod news;

use snowstack::family::*;
use snowstack::live::{Mailbag, Sheet};
use snowstack::sim::Rng;

use crate::phones::*;
use crate::support::Plain;

struct Phone {
    ledger: Ledger,
    bag: Mailbag,
}

impl Phone {
    fn of(ledger: Ledger) -> Self {
        Self { ledger, bag: Mailbag::default() }
    }

    fn named(name: &str, seed: u32) -> Self {
        let mut ledger = phone(seed);
        ledger.add_player(name, at(20_261_001, 0));
        Self::of(ledger)
    }

    fn messages(&self, slots: &[String]) -> Vec<String> {
        slots.iter().map(|slot| self.bag.sheet(slot).unwrap().write(u32::MAX)).collect()
    }

    fn write(&mut self, now: Now) -> Vec<String> {
        self.ledger.keep_device_id(now);
        let slots = self.bag.write_pages(&self.ledger, usize::MAX, now);
        assert!(!self.bag.has_untold(&self.ledger, now));
        self.messages(&slots)
    }

    fn read(&mut self, messages: &[String], now: Now) {
        for message in messages {
            self.bag.receive(Sheet::read(message).unwrap().0, &Plain, now);
        }
        self.bag.deliver(&mut self.ledger, now);
    }

    fn play(&mut self, day: Day, score: u64) -> GameId {
        let played = daily(self.ledger.me().id, day, &mut Rng::new(day + score as u32));
        self.ledger.add(GameResult { score, is_proven: true, ..played });
        played.game
    }

    fn claims(&self) -> Vec<GameResult> {
        self.ledger.facts().results.iter().map(GameResult::as_claim).collect()
    }

    fn write_replay(&mut self, game: GameId, replay: &str) -> Vec<String> {
        let slots = self.bag.write_replays(&[(game, replay.into())], &self.ledger, now());
        self.messages(&slots)
    }
}
