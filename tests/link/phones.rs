//! Phones and families to send links from.

use std::cell::RefCell;
use std::rc::Rc;

use snowstack::bytes::Fault;
use snowstack::family::*;
use snowstack::formats::link;
use snowstack::formats::outgoing::{self, Composed, MAX_CHAT_LINK, Message};
use snowstack::game::{MODES, ModeId, Ranking};
use snowstack::sim::Rng;
use snowstack::sim::calendar::{add_days, number_of_day};

use crate::support::Plain;

/// Fifty characters.
pub const ADDRESS: &str = "https://the-snowstack-family.example.org/our-game/";
/// A Sunday, so that this week and the last are 14 days. They cross a new year, which costs the most room.
pub const TODAY: Day = 20_270_103;
pub const NAMES: [&str; 12] = [
    "Бабушка",
    "Александра",
    "Миша",
    "王小明",
    "李奶奶",
    "Grandpa Joe",
    "Christopher",
    "Małgorzata",
    "Aunt Francesca",
    "Дядя Серёжа",
    "Anna-Lena",
    "Tommy B",
];

pub fn at(day: Day, minute: u32) -> Now {
    Now { millis: (number_of_day(day) as u64 * 1440 + u64::from(minute)) * 60_000, zone_minutes: 0 }
}

pub fn now() -> Now {
    at(TODAY, 1439)
}

pub fn between(rng: &mut Rng, least: u32, most: u32) -> u32 {
    least + rng.below((most - least + 1) as _) as u32
}

pub fn word(rng: &mut Rng) -> u32 {
    between(rng, 0, 0xffff) << 16 | between(rng, 0, 0xffff)
}

pub fn phone(seed: u32) -> Ledger {
    let rng = RefCell::new(Rng::new(seed));
    Ledger::new(Rc::new(Plain), Rc::new(move || word(&mut rng.borrow_mut())))
}

/// At any time of the day. One game in ten ends early.
pub fn daily(profile: ProfileId, day: Day, rng: &mut Rng) -> GameResult {
    let game = GameId::after(profile, 0, at(day, between(rng, 0, 1439)), word(rng));
    let ticks = if rng.below(10) == 0 { between(rng, 2000, 7199) } else { 7200 };
    let (score, lines) = (between(rng, 1500, 40_000).into(), between(rng, 8, 70));
    GameResult { game, mode: ModeId::Daily, score, lines, ticks, day, is_proven: false, par: None }
}

/// Played within the last 60 days.
pub fn result(profile: ProfileId, mode: ModeId, rng: &mut Rng) -> GameResult {
    let day = add_days(TODAY, -(between(rng, 0, 60) as i32));
    GameResult {
        mode,
        day: 0,
        lines: between(rng, 40, 150),
        ticks: between(rng, 3000, 60_000),
        ..daily(profile, day, rng)
    }
}

pub struct Family {
    pub ledger: Ledger,
    /// The first plays on this phone, and each of the others on their own.
    pub profiles: Vec<ProfileId>,
    pub rng: Rng,
}

impl Family {
    /// Everyone has played a Daily on each of the last `days`, and this phone has heard of them all.
    pub fn new(people: usize, days: i32, seed: u32) -> Self {
        let (mut ledger, mut rng) = (phone(seed), Rng::new(!seed));
        let mut profiles = vec![ledger.add_player(NAMES[0], at(20_261_001, 0))];
        ledger.keep_device_id(now());
        let mut facts = Facts::default();
        for index in 1..people {
            let (profile, text) = (word(&mut rng), NAMES[index % NAMES.len()].into());
            profiles.push(profile);
            facts.names.add(Name {
                profile,
                is_own: true,
                stamp: at(20_261_001, index as u32).millis,
                text,
                face: None,
            });
            let whole = Weeks::between(Week(0), Week::of(TODAY));
            facts.records.add(Record::new(profile, word(&mut rng), TODAY, whole));
        }
        for &profile in &profiles {
            let mut bests: Vec<u64> = (0..7).map(|_| daily(profile, TODAY, &mut rng).score).collect();
            for ago in (0..days).rev() {
                let played = daily(profile, add_days(TODAY, -ago), &mut rng);
                facts.results.add(GameResult { par: par::par_after(bests.clone()), ..played });
                bests = [&bests[1..], &[played.score]].concat();
            }
        }
        ledger.add(facts);
        Self { ledger, profiles, rng }
    }

    /// Gives everyone a result in each mode but the Daily.
    pub fn with_bests(mut self) -> Self {
        for &profile in &self.profiles {
            for mode in MODES.iter().filter(|mode| mode.ranking != Ranking::Unranked && !mode.seeded_by_date) {
                self.ledger.add(result(profile, mode.id, &mut self.rng));
            }
        }
        self
    }

    pub fn play(&mut self, player: usize, mode: ModeId) -> GameId {
        let result = result(self.profiles[player], mode, &mut self.rng);
        self.ledger.add(result);
        result.game
    }

    pub fn board(&self) -> Vec<String> {
        outgoing::board_links(&self.ledger, now(), ADDRESS)
    }

    pub fn message(&self, message: &Message) -> Composed {
        outgoing::message(&self.ledger, message, now(), ADDRESS, Some(MAX_CHAT_LINK))
    }
}

pub fn read(data: &str) -> Result<Transfer, Fault> {
    link::read(data, &Plain)
}

pub fn open(link: &str) -> Transfer {
    read(link.split_once("#import=").unwrap().1).unwrap()
}

/// A new phone that has taken these links.
pub fn receiver(links: &[String]) -> Ledger {
    let mut all = Transfer::of_link(Facts::default());
    links.iter().for_each(|link| all.combine(open(link)));
    let mut ledger = phone(u32::MAX);
    ledger.take(&all, now());
    ledger
}

pub fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("tests/fixtures/{name}")).unwrap()
}

pub fn recorded(mode: &str) -> String {
    let replays: serde_json::Value = serde_json::from_str(&fixture("replays-v1.json")).unwrap();
    replays[mode]["replay"].as_str().unwrap().into()
}

pub fn gift(giver: ProfileId, note: &str) -> Gift {
    Gift {
        id: 77, giver, wrapping: 2, name: "Ania".into(), from: "Миша".into(), note: note.into(), recipient: None
    }
}
