//! A ledger with a clock.

use std::cell::RefCell;
use std::rc::Rc;

use snowstack::family::{Cup, CupState, Day, Facts, GameId, GameResult, Ledger, Now, ProfileId, Transfer};
use snowstack::formats::outgoing::{self, MAX_CHAT_LINK, Message};
use snowstack::formats::{backup, link};
use snowstack::game::ModeId;
use snowstack::ordered::Map;
use snowstack::sim::Rng;
use snowstack::sim::calendar::{add_days, number_of_day};

use crate::support::Plain;

pub const ADDRESS: &str = "https://family.example/snowstack/";
/// Tests count their days from this Monday.
const DAY_ZERO: Day = 20_270_104;

pub fn date(day: i32) -> Day {
    add_days(DAY_ZERO, day)
}

pub fn at(day: i32, hour: i32, zone_hours: i32) -> Now {
    let hours = number_of_day(date(day)) * 24 + hour - zone_hours;
    Now { millis: hours as u64 * 3_600_000, zone_minutes: zone_hours * 60 }
}

pub fn noon(day: i32) -> Now {
    at(day, 12, 0)
}

pub fn empty_ledger(seed: u32) -> Ledger {
    let rng = RefCell::new(Rng::new(seed));
    let half = move || rng.borrow_mut().below(1 << 16) as u32;
    Ledger::new(Rc::new(Plain), Rc::new(move || half() << 16 | half()))
}

pub fn claim(game: GameId, mode: ModeId, score: u64) -> GameResult {
    GameResult { game, mode, score, lines: (score / 400) as u32, ticks: 7200, day: 0, is_proven: false, par: None }
}

#[derive(Clone)]
pub struct Phone {
    pub ledger: Ledger,
    pub now: Now,
}

/// A phone for each name, on day 0.
pub fn phones<const N: usize>(names: [&str; N]) -> [Phone; N] {
    std::array::from_fn(|index| Phone::of(names[index], index as u32 + 1))
}

/// Sets every clock to that day, and gives every phone every other's whole board.
pub fn swap<const N: usize>(day: i32, mut phones: [&mut Phone; N]) {
    let boards = phones.each_mut().map(|phone| phone.on(day).board_links());
    for phone in phones {
        for links in &boards {
            phone.open(links);
        }
    }
}

impl Phone {
    pub fn unused(seed: u32) -> Self {
        Self { ledger: empty_ledger(seed), now: noon(0) }
    }

    pub fn of(name: &str, seed: u32) -> Self {
        let mut phone = Self::unused(seed);
        phone.ledger.add_player(name, phone.now);
        phone
    }

    pub fn on(&mut self, day: i32) -> &mut Self {
        self.now = noon(day);
        self
    }

    pub fn id(&self) -> ProfileId {
        self.ledger.me().id
    }

    pub fn play(&mut self, mode: ModeId, score: u64) -> GameResult {
        let game = self.ledger.new_game_id(self.now);
        let day = if mode == ModeId::Daily { self.now.today() } else { 0 };
        let par = self.ledger.me().par_on(day);
        let result = GameResult { day, par, is_proven: true, ..claim(game, mode, score) };
        self.ledger.add(result);
        result
    }

    pub fn marathon(&mut self, score: u64) -> GameId {
        self.play(ModeId::Marathon, score).game
    }

    pub fn daily(&mut self, score: u64) -> GameId {
        self.play(ModeId::Daily, score).game
    }

    pub fn rename(&mut self, profile: ProfileId, name: &str) {
        self.ledger.rename(profile, name, self.now);
    }

    pub fn board_links(&mut self) -> Vec<String> {
        self.ledger.keep_device_id(self.now);
        outgoing::board_links(&self.ledger, self.now, ADDRESS)
    }

    /// As from the result screen.
    pub fn boast(&mut self, game: GameId) -> Vec<String> {
        self.ledger.keep_device_id(self.now);
        let message = Message { result: Some(game), ..Message::default() };
        let link = outgoing::message(&self.ledger, &message, self.now, ADDRESS, Some(MAX_CHAT_LINK)).link;
        assert!(link.len() <= 2000);
        vec![link]
    }

    pub fn open(&mut self, links: &[String]) {
        for link in links {
            let (_, data) = link.split_once("#import=").unwrap();
            self.ledger.take(&link::read(data, &Plain).unwrap(), self.now);
        }
    }

    pub fn send(&mut self, to: &mut Self) {
        to.open(&self.board_links());
    }

    /// For facts that only an earlier version would write.
    pub fn hear(&mut self, facts: impl Into<Facts>) {
        self.ledger.take(&Transfer::of_link(facts.into()), self.now);
    }

    pub fn backup(&mut self) -> Transfer {
        self.ledger.keep_device_id(self.now);
        let text = backup::write(&self.ledger, &Map::new(), self.now).text;
        let object = &text[text.find('{').unwrap()..=text.rfind('}').unwrap()];
        backup::read(object, &Plain).unwrap()
    }

    pub fn restore(&mut self, backup: &Transfer) {
        self.ledger.take(backup, self.now);
    }

    pub fn name_of(&self, profile: ProfileId) -> &str {
        &self.ledger.person(profile).unwrap().name
    }

    /// Each person with their scores, as in "Anna:1,2 Tom:".
    pub fn board(&self) -> String {
        let rows = self.ledger.listed().map(|person| {
            let scores = person.results.iter().map(|result| result.score.to_string());
            format!("{}:{}", person.name, sorted(scores, ","))
        });
        sorted(rows, " ")
    }

    pub fn cup(&self, week: i32) -> Option<Cup> {
        self.ledger.cups(self.now).into_iter().find(|cup| cup.monday == date(week * 7))
    }

    /// What the phone says of a week, counted from day 0.
    pub fn verdict(&self, week: i32) -> String {
        let Some(cup) = self.cup(week) else { return "no cup".into() };
        let missing = sorted(cup.missing.iter().map(|&profile| self.name_of(profile).to_string()), ", ");
        let leader = self.name_of(cup.table[0].person);
        match cup.state {
            CupState::Open => "open".into(),
            CupState::Waiting => format!("waiting for {missing}"),
            CupState::Final if cup.missing.is_empty() => format!("{leader} won"),
            CupState::Final => format!("{leader} won without {missing}"),
            CupState::Scraps => "scraps".into(),
        }
    }
}

fn sorted(words: impl Iterator<Item = String>, separator: &str) -> String {
    let mut words: Vec<String> = words.collect();
    words.sort();
    words.join(separator)
}
