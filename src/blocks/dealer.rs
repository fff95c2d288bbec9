use std::rc::Rc;

use super::{Dealing, Kind, Piece, Rules};
use crate::sim::Rng;

/// A piece that is yet to appear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    pub kind: Kind,
    pub turns: u8,
    pub colour: u8,
    /// The leftmost column; centred if absent.
    pub left: Option<i8>,
}

impl Deal {
    pub fn plain(kind: Kind) -> Self {
        Self { kind, turns: 0, colour: kind as u8, left: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealer {
    rng: Rng,
    /// Dealt before the random pieces. Shared, because undo copies the dealer at every piece.
    queue: Rc<[Kind]>,
    /// How many pieces have joined `upcoming`.
    drawn: usize,
    bag: [Kind; 8],
    bag_left: usize,
    previous: Option<Kind>,
    upcoming: [Deal; 5],
}

impl Dealer {
    pub fn new(rules: &Rules, seed: u32, queue: Vec<Kind>) -> Self {
        let mut dealer = Self {
            rng: Rng::new(seed),
            queue: queue.into(),
            drawn: 0,
            bag: Kind::ALL,
            bag_left: 0,
            previous: None,
            upcoming: [Deal::plain(Kind::I); 5],
        };
        for _ in 0..dealer.upcoming.len() {
            dealer.deal(rules);
        }
        dealer
    }

    pub fn previews(&self, rules: &Rules) -> &[Deal] {
        let count = if rules.dealing == Dealing::Finite { self.queued().len() } else { rules.previews };
        &self.upcoming[..count.min(rules.previews)]
    }

    /// The pieces of the queue that are yet to be dealt.
    pub fn queued(&self) -> &[Kind] {
        self.queue.get(self.drawn - self.upcoming.len()..).unwrap_or_default()
    }

    pub fn deal(&mut self, rules: &Rules) -> Deal {
        let [dealt, second, third, fourth, fifth] = self.upcoming;
        let kind = self.draw_kind(rules);
        self.previous = Some(kind);
        let mut newest = Deal::plain(kind);
        if rules.dealing == Dealing::Scattered {
            newest.turns = self.rng.below(4) as u8;
            newest.colour = self.rng.below(7) as u8;
            let columns = rules.width - Piece::at(kind, newest.turns, 0, 0).width() + 1;
            newest.left = Some(self.rng.below(columns as usize) as i8);
        }
        self.upcoming = [second, third, fourth, fifth, newest];
        dealt
    }

    fn draw_kind(&mut self, rules: &Rules) -> Kind {
        self.drawn += 1;
        if let Some(&kind) = self.queue.get(self.drawn - 1) {
            return kind;
        }
        let kinds = rules.kinds;
        if rules.dealing == Dealing::Bag {
            if self.bag_left == 0 {
                self.bag_left = kinds.len();
                self.bag[..kinds.len()].copy_from_slice(kinds);
            }
            let picked = self.rng.below(self.bag_left);
            self.bag_left -= 1;
            self.bag.swap(picked, self.bag_left);
            return self.bag[self.bag_left];
        }
        let kind = kinds[self.rng.below(kinds.len())];
        if rules.dealing == Dealing::RedrawRepeat && self.previous == Some(kind) {
            return kinds[self.rng.below(kinds.len())];
        }
        kind
    }
}
