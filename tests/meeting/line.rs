//! Two meetings, joined by a line that keeps messages in order but may delay them.

use std::collections::VecDeque;

use snowstack::meet::{Meeting, Status, Terms};
use snowstack::play::Session;

/// Milliseconds.
pub const FRAME: f64 = 1000.0 / 60.0;

pub struct Phone {
    pub meeting: Meeting,
    pub session: Option<Session>,
    pub status: Status,
    pub is_hidden: bool,
    /// Runs no code, as a suspended page.
    pub is_asleep: bool,
    /// What is on its way here, and when it arrives.
    inbox: VecDeque<(f64, Vec<u8>)>,
}

impl Phone {
    pub fn new(profile: u32, board: &[u8]) -> Self {
        let mut meeting = Meeting::new(profile, board, 0.0);
        let status = meeting.step(0.0, false, None);
        Self { meeting, session: None, status, is_hidden: false, is_asleep: false, inbox: VecDeque::new() }
    }

    pub fn step(&mut self, now: f64) {
        self.status = self.meeting.step(now, self.is_hidden, self.session.as_mut());
        self.session = self.meeting.take_duel().or(self.session.take());
    }

    pub fn session(&mut self) -> &mut Session {
        self.session.as_mut().unwrap()
    }
}

pub struct Pair {
    pub phones: [Phone; 2],
    pub now: f64,
    /// For the messages that each phone sends.
    pub delays: [f64; 2],
    frames: u32,
}

impl Pair {
    pub fn with_boards(boards: [&[u8]; 2], delay: f64) -> Self {
        Self { phones: [Phone::new(7, boards[0]), Phone::new(8, boards[1])], now: 0.0, delays: [delay; 2], frames: 0 }
    }

    /// In a duel whose clocks run.
    pub fn duelling(delay: f64) -> Self {
        let mut pair = Self::with_boards([b"", b""], delay);
        pair.start([Terms::default(); 2]);
        pair.run(4000.0);
        pair
    }

    pub fn start(&mut self, terms: [Terms; 2]) {
        for (phone, terms) in self.phones.iter_mut().zip(terms) {
            phone.session = None;
            phone.meeting.choose(terms.head_start, terms.is_of_three);
        }
        let asked = [1, 0].map(|other| (terms[other].head_start, terms[other].is_of_three));
        while self.each(|phone| (phone.status.head_start, phone.status.is_of_three)) != asked {
            self.frame();
        }
        for (phone, terms) in self.phones.iter_mut().zip(terms) {
            phone.meeting.get_ready(terms.seed);
        }
        while self.phones.iter().any(|phone| phone.session.is_none()) {
            self.frame();
        }
    }

    /// As the page does, each phone steps after a message and at every third frame.
    pub fn frame(&mut self) {
        self.now += FRAME;
        self.frames += 1;
        for side in [0, 1] {
            let phone = &mut self.phones[side];
            if phone.is_asleep {
                continue;
            }
            while phone.inbox.front().is_some_and(|(at, _)| *at <= self.now) {
                phone.meeting.receive(&phone.inbox.pop_front().unwrap().1);
                phone.step(self.now);
            }
            if self.frames % 3 == side as u32 {
                phone.step(self.now);
            }
            while let Some(message) = self.phones[side].meeting.next_message() {
                self.phones[1 - side].inbox.push_back((self.now + self.delays[side], message));
            }
        }
    }

    pub fn run(&mut self, time: f64) {
        let end = self.now + time;
        while self.now < end {
            self.frame();
        }
    }

    pub fn each<T>(&mut self, read: impl Fn(&mut Phone) -> T) -> [T; 2] {
        self.phones.each_mut().map(read)
    }

    pub fn ticks(&mut self) -> [u32; 2] {
        self.each(|phone| phone.session().game.engine().ticks)
    }
}
