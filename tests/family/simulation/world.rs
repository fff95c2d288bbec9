//! A family that plays, shares and has mishaps, and what really happened.

use std::collections::BTreeMap;
use std::rc::Rc;

use snowstack::family::{Day, GameId, GameResult, ProfileId, Transfer, Week};
use snowstack::formats::link;
use snowstack::game::Engine;
use snowstack::sim::Rng;

use crate::phone::{Phone, at, date, noon};
use crate::support::{Plain, options};

const ZONES: [i32; 6] = [1, 1, -5, 0, 10, -8];
const LONGEST_DELAY: usize = 20;

#[derive(Clone, Copy, Debug)]
pub struct Habits {
    people: usize,
    /// Whole boards, second devices, renames, corrections, restores, absences and wrong clocks.
    is_eventful: bool,
}

impl Habits {
    pub fn troubled(people: usize) -> Self {
        Self { people, is_eventful: true }
    }

    pub fn boasting(people: usize) -> Self {
        Self { people, is_eventful: false }
    }
}

pub struct Device {
    pub phone: Phone,
    pub person: usize,
    /// How many days its clock is ahead, and the day on which it is put right.
    pub clock_error: (i32, i32),
    /// The latest week in which it has sent anything, by its own clock unless that was a year out.
    sent_in: Week,
    /// Nothing that it sends before this day arrives.
    pub unheard_until: i32,
    backup: Option<Transfer>,
}

#[derive(Clone, Copy)]
pub struct Game {
    pub id: GameId,
    pub device: u32,
    pub day: Day,
    pub score: u64,
    pub par: Option<u64>,
    /// That of whoever it was given to.
    pub par_if_moved: Option<u64>,
    /// Its device had told others that the week was over, and then had its clock turned back into it.
    pub is_after_its_week: bool,
    /// Who has it now. Nobody, if it is struck out.
    pub owner: Option<ProfileId>,
    pub was_corrected: bool,
}

pub struct World {
    pub day: i32,
    /// Each person's first phone has that person's number.
    pub devices: Vec<Device>,
    pub names: Vec<String>,
    pub person_of: BTreeMap<ProfileId, usize>,
    pub games: BTreeMap<Week, Vec<Game>>,
    pub sent: Vec<Rc<Transfer>>,
    /// By the day of arrival and the device.
    post: BTreeMap<(i32, usize), Vec<Rc<Transfer>>>,
    /// No two clocks are a year out while a link could pass between them. tests/family/clocks.rs has that case.
    no_year_errors_until: i32,
    habits: Habits,
    rng: Rng,
}

fn read(links: &[String]) -> Vec<Rc<Transfer>> {
    let data = links.iter().map(|link| link.split_once("#import=").unwrap().1);
    data.map(|data| Rc::new(link::read(data, &Plain).unwrap())).collect()
}

/// As when a chat's links are pasted together.
fn combined(links: &[Rc<Transfer>]) -> Transfer {
    let mut all = Transfer::clone(&links[0]);
    for link in &links[1..] {
        all.combine(Transfer::clone(link));
    }
    all
}

impl World {
    pub fn new(habits: Habits, seed: u32) -> Self {
        let mut world = Self {
            day: 0,
            devices: Vec::new(),
            names: (0..habits.people).map(|person| format!("Player {person}")).collect(),
            person_of: BTreeMap::new(),
            games: BTreeMap::new(),
            sent: Vec::new(),
            post: BTreeMap::new(),
            no_year_errors_until: 0,
            habits,
            rng: Rng::new(seed),
        };
        for person in 0..habits.people {
            world.add_device(Phone::of(&world.names[person], seed * 100 + person as u32), person);
        }
        if !habits.is_eventful {
            world.introduce_everyone();
        }
        world
    }

    /// Each boasts of a first Daily, and everyone hears it.
    fn introduce_everyone(&mut self) {
        for from in 0..self.devices.len() {
            let game = self.play_daily(from).unwrap();
            let links = self.devices[from].phone.boast(game);
            for device in &mut self.devices {
                device.phone.open(&links);
            }
        }
    }

    pub fn live_a_day(&mut self) {
        self.day += 1;
        let hour = 7 + self.rng.below(16) as i32;
        for device in &mut self.devices {
            if device.clock_error.1 <= self.day {
                device.clock_error.0 = 0;
            }
            device.phone.now = at(self.day + device.clock_error.0, hour, ZONES[device.person % ZONES.len()]);
        }
        for index in 0..self.devices.len() {
            if self.chance(if index < self.habits.people { 750 } else { 300 }) {
                self.play(index);
            }
        }
        if self.habits.is_eventful {
            self.have_mishaps();
        }
        for (index, device) in self.devices.iter_mut().enumerate() {
            if let Some(links) = self.post.remove(&(self.day, index)) {
                device.phone.ledger.take(&combined(&links), device.phone.now);
            }
        }
    }

    /// With every clock right, and nothing lost.
    pub fn swap_whole_boards(&mut self) {
        let boards = self.devices.iter_mut().flat_map(|device| read(&device.phone.on(self.day + 2).board_links()));
        let all = combined(&boards.collect::<Vec<_>>());
        for device in &mut self.devices {
            device.phone.ledger.take(&all, noon(self.day + 2));
        }
    }

    fn chance(&mut self, in_a_thousand: usize) -> bool {
        self.rng.below(1000) < in_a_thousand
    }

    fn add_device(&mut self, phone: Phone, person: usize) {
        self.person_of.insert(phone.id(), person);
        self.devices.push(Device {
            phone,
            person,
            clock_error: (0, 0),
            sent_in: Week(0),
            unheard_until: 0,
            backup: None,
        });
    }

    /// Nothing if its result is struck out.
    fn play_daily(&mut self, index: usize) -> Option<GameId> {
        let Device { phone, sent_in, .. } = &mut self.devices[index];
        let (id, day, score) = (phone.ledger.new_game_id(phone.now), phone.now.today(), self.rng.below(30_000) as u64);
        let result = phone.ledger.result_of(id, &Engine::new(&options("daily", day)), phone.now).unwrap();
        phone.ledger.keep_result(GameResult { score, lines: score as u32 / 400, ticks: 7200, ..result }, phone.now);
        let owner = phone.ledger.stands(id).then_some(id.profile);
        assert!(owner.is_some() || day < date(self.day - 7), "a Daily on a clock that was not far behind was struck");
        let (device, is_after_its_week) = (phone.ledger.device_id(), Week::of(day) < *sent_in);
        let (par, par_if_moved) = (result.par, None);
        let game = Game {
            id,
            device,
            day,
            score,
            par,
            par_if_moved,
            is_after_its_week,
            owner,
            was_corrected: owner.is_none(),
        };
        self.games.entry(Week::of(day)).or_default().push(game);
        owner.map(|_| id)
    }

    fn play(&mut self, index: usize) {
        if self.chance(250) {
            self.play_daily(index);
        }
        let latest = self.play_daily(index);
        if let Some(game) = latest.filter(|_| self.chance(if index < self.habits.people { 400 } else { 700 })) {
            let links = self.devices[index].phone.boast(game);
            self.post_to_all(index, &links);
        }
    }

    /// Each link is lost for three phones in ten, and is late for one in five of the rest.
    fn post_to_all(&mut self, from: usize, links: &[String]) {
        self.note_sending(from);
        if self.day < self.devices[from].unheard_until {
            return;
        }
        for link in read(links) {
            for to in (0..self.devices.len()).filter(|&to| to != from) {
                let delay = if self.chance(200) { 1 + self.rng.below(LONGEST_DELAY) as i32 } else { 0 };
                if !self.chance(300) {
                    self.post.entry((self.day + delay, to)).or_default().push(link.clone());
                }
            }
            self.sent.push(link);
        }
    }

    fn note_sending(&mut self, index: usize) {
        let device = &mut self.devices[index];
        if device.clock_error.0 <= 1 {
            device.sent_in = device.sent_in.max(Week::of(device.phone.now.today()));
        }
    }

    fn have_mishaps(&mut self) {
        let index = self.rng.below(self.devices.len());
        match self.rng.below(100) {
            0..4 => {
                let links = self.devices[index].phone.board_links();
                self.post_to_all(index, &links);
            }
            4..12 => self.correct(index),
            12..15 => self.rename(index),
            15..19 => self.back_up_or_restore(index),
            19..27 => self.set_clock_wrong(index),
            _ => {}
        }
        match self.day {
            20 | 45 | 70 => self.add_second_device(self.devices.len() - self.habits.people),
            80 | 250 => self.devices[index].unheard_until = self.day + 45,
            _ => {}
        }
    }

    /// Moves or strikes a Daily that the phone holds, mostly a recent one, or undoes a correction that it has heard.
    fn correct(&mut self, index: usize) {
        let age = if self.chance(700) { 7 } else { self.day as usize };
        let week = Week::of(date(self.day - self.rng.below(age) as i32));
        let to = self.devices[self.rng.below(self.habits.people)].phone.id();
        let (is_strike, prefers_undoing) = (self.chance(500), self.chance(300));
        let Phone { ledger, now } = &mut self.devices[index].phone;
        let is_up_to_date = |game: &&mut Game| {
            let has_heard = ledger.facts().moves.contains(&game.id) || ledger.facts().strikes.contains(&game.id);
            let is_undone = game.was_corrected && game.owner == Some(game.id.profile);
            ledger.facts().results.contains(&game.id) && has_heard == game.was_corrected && !is_undone
        };
        let mut held: Vec<&mut Game> = self.games.entry(week).or_default().iter_mut().filter(is_up_to_date).collect();
        if held.is_empty() || ledger.person(to).is_none() {
            return;
        }
        let undoable = held.iter().position(|game| game.was_corrected && prefers_undoing);
        let game = held.swap_remove(undoable.unwrap_or(self.rng.below(held.len())));
        match (game.was_corrected, game.owner) {
            (true, None) => ledger.set_struck(game.id, false, *now),
            (true, Some(_)) => ledger.move_result(game.id, game.id.profile, *now),
            (false, _) if is_strike => ledger.set_struck(game.id, true, *now),
            (false, _) => ledger.move_result(game.id, to, *now),
        }
        if !game.was_corrected && !is_strike {
            game.par_if_moved = ledger.facts().moves.get(&game.id).unwrap().par;
        }
        game.owner = match game.was_corrected {
            true => Some(game.id.profile),
            false if is_strike => None,
            false => Some(ledger.facts().moves.get(&game.id).unwrap().owner),
        };
        game.was_corrected = true;
    }

    fn rename(&mut self, index: usize) {
        if index < self.habits.people {
            self.names[index] = format!("Player {index}.{}", self.day);
            let phone = &mut self.devices[index].phone;
            phone.rename(phone.id(), &self.names[index]);
        }
    }

    /// A backup is restored, long after it was made, to each of its owner's devices.
    fn back_up_or_restore(&mut self, index: usize) {
        let person = self.devices[index].person;
        if let Some(backup) = self.devices[index].backup.take() {
            for device in self.devices.iter_mut().filter(|device| device.person == person) {
                device.phone.restore(&backup);
            }
        } else {
            self.note_sending(index);
            self.devices[index].backup = Some(self.devices[index].phone.backup());
        }
    }

    fn set_clock_wrong(&mut self, index: usize) {
        let (error, until) = ([1, -1, 365, -365][self.rng.below(4)], self.day + 2 + self.rng.below(7) as i32);
        if i32::abs(error) > 1 {
            if self.day < self.no_year_errors_until {
                return;
            }
            self.no_year_errors_until = until + LONGEST_DELAY as i32;
        }
        self.devices[index].clock_error = (error, until);
    }

    /// The first restores a backup, the second takes a board and picks its player, and the third makes a profile and joins it.
    fn add_second_device(&mut self, person: usize) {
        self.note_sending(person);
        let mut tablet = Phone { now: noon(self.day), ..Phone::unused(self.rng.below(1 << 16) as u32 + 10_000) };
        let first = &mut self.devices[person].phone;
        if person == 0 {
            tablet.restore(&first.backup());
        } else {
            tablet.ledger.take(&combined(&read(&first.board_links())), tablet.now);
        }
        if person == 1 {
            tablet.ledger.switch_to(first.id(), tablet.now);
        } else if person == 2 {
            let own = tablet.ledger.add_player("", tablet.now);
            tablet.ledger.relate(own, first.id(), true, tablet.now);
        }
        self.add_device(tablet, person);
    }
}
