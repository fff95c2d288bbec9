//! The true cup, from all the games really played, and exactly where a phone's final one may differ from it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use snowstack::family::{Cup, CupState, Day, Facts, ProfileId, Week};
use snowstack::sim::calendar::add_days;

use super::world::{Game, World};
use crate::phone::{Phone, date};

/// Each person's place, number and points, in that order.
type CupTable = Vec<(usize, usize, usize)>;

/// Why a phone that calls a week final may count a game wrongly. Every other game must count as it truly does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exemption {
    /// The week says that it was settled without the game's player.
    SettledWithout,
    /// The phone holds no Daily of that person's, or has heard only from their other devices.
    NeverHeardOf,
    /// Its device had been silent for four weeks before the week began, and its player was heard from on another.
    DeviceGivenUp,
    /// The phone has not heard the game's latest correction.
    CorrectionUnheard,
    /// A better game of the same player and day was corrected. Links carry only each day's best.
    BehindACorrection,
    /// See [`Game::is_after_its_week`].
    ClockTurnedBack,
}

/// A game's person, day, score and mark.
type Counted = (usize, Day, u64, u64);

fn counted_for(world: &World, game: &Game, owner: ProfileId) -> Counted {
    let par = if owner == game.id.profile { game.par } else { game.par_if_moved };
    let mark = par.filter(|&par| par > 0).map_or(100, |par| 100 * game.score / par);
    (world.person_of[&owner], game.day, game.score, mark)
}

/// The rules, as plainly as they can be written.
fn naive_table(games: &[Counted]) -> CupTable {
    let mut bests: BTreeMap<(usize, Day), (u64, u64)> = BTreeMap::new();
    for &(person, day, score, mark) in games {
        let best = bests.entry((person, day)).or_insert((mark, score));
        if score > best.1 {
            *best = (mark, score);
        }
    }
    let mut days: BTreeMap<usize, Vec<(usize, u64, u64)>> = BTreeMap::new();
    for (&(person, day), &best) in &bests {
        let beaten = bests.iter().filter(|&(&(_, its_day), &its_best)| its_day == day && its_best < best).count();
        days.entry(person).or_default().push((1 + beaten, best.0, best.1));
    }
    let mut totals = Vec::new();
    for (person, mut days) in days {
        days.sort_by_key(|&day| Reverse(day));
        days.truncate(5);
        let over_par: i64 = days.iter().map(|day| day.1 as i64 - 100).sum();
        totals.push((
            person,
            (days.iter().map(|day| day.0).sum::<usize>(), over_par, days.iter().map(|day| day.2).sum::<u64>()),
        ));
    }
    let place = |total| 1 + totals.iter().filter(|(_, other)| *other > total).count();
    let mut table: CupTable = totals.iter().map(|&(person, total)| (place(total), person, total.0)).collect();
    table.sort();
    table
}

pub fn true_table(world: &World, week: Week) -> CupTable {
    let counted = world.games[&week].iter().filter_map(|game| Some(counted_for(world, game, game.owner?)));
    naive_table(&counted.collect::<Vec<_>>())
}

pub fn table_shown(world: &World, cup: &Cup) -> CupTable {
    let rows = cup.table.iter().map(|row| (row.place, world.person_of[&row.person], row.points as usize));
    let mut table: CupTable = rows.collect();
    table.sort();
    table
}

fn owner_as_heard(facts: &Facts, game: &Game) -> Option<ProfileId> {
    let is_struck = facts.strikes.get(&game.id).is_some_and(|strike| strike.is_struck);
    (!is_struck).then(|| facts.moves.get(&game.id).map_or(game.id.profile, |moved| moved.owner))
}

/// For a game that the phone does not hold.
fn exemption_for_lacking(world: &World, facts: &Facts, cup: &Cup, game: &Game) -> Option<Exemption> {
    let is_theirs = |profile: ProfileId| world.person_of[&profile] == world.person_of[&game.id.profile];
    let hides_it = |other: &Game| {
        other.was_corrected && (other.id.profile, other.day) == (game.id.profile, game.day) && other.score >= game.score
    };
    let has_a_daily = || facts.results.iter().any(|result| is_theirs(result.game.profile));
    let has_another_device = || {
        facts.records.iter().any(|record| is_theirs(record.profile))
            || facts.players.iter().any(|own| is_theirs(own.profile))
    };
    let record = facts.records.get(&(game.id.profile, game.device));
    if cup.missing.iter().any(|&profile| is_theirs(profile)) {
        Some(Exemption::SettledWithout)
    } else if record.is_none() && (has_another_device() || !has_a_daily()) {
        Some(Exemption::NeverHeardOf)
    } else if record.is_some_and(|record| add_days(record.heard_on, 28) < cup.monday) {
        Some(Exemption::DeviceGivenUp)
    } else if game.is_after_its_week {
        Some(Exemption::ClockTurnedBack)
    } else if world.games[&Week::of(game.day)].iter().any(hides_it) {
        Some(Exemption::BehindACorrection)
    } else {
        None
    }
}

/// The truth but for the games that are exempt on this phone, and the first of the exemptions in their order.
fn table_allowed(world: &World, phone: &Phone, cup: &Cup) -> (CupTable, Option<Exemption>) {
    let facts = phone.ledger.facts();
    let (mut counted, mut exemptions) = (Vec::new(), Vec::new());
    for game in &world.games[&Week::of(cup.monday)] {
        if !facts.results.contains(&game.id)
            && let Some(exemption) = exemption_for_lacking(world, facts, cup, game)
        {
            exemptions.push(exemption);
            continue;
        }
        let owner = owner_as_heard(facts, game);
        if owner != game.owner {
            exemptions.push(Exemption::CorrectionUnheard);
        }
        counted.extend(owner.map(|owner| counted_for(world, game, owner)));
    }
    (naive_table(&counted), exemptions.into_iter().min())
}

/// A verdict is what one phone says of one past week on one day.
#[derive(Debug, Default)]
pub struct Figures {
    pub verdicts: usize,
    pub final_verdicts: usize,
    /// Final verdicts whose winner is not the true one, by exemption.
    pub wrong_winners: BTreeMap<Exemption, usize>,
    /// Counted once for each phone whose clock is right 14 days after the week. Not while a device is cut off for weeks,
    /// since the rules then require waiting.
    pub weeks_ended: usize,
    pub final_after_14_days: usize,
}

impl Figures {
    /// Panics unless every final table on every phone is the true one, exemptions aside.
    pub fn check(&mut self, world: &World, read: fn(&mut Cup)) {
        let mut truths: BTreeMap<Day, CupTable> = BTreeMap::new();
        let is_anyone_cut_off = world.devices.iter().any(|device| world.day < device.unheard_until);
        for device in &world.devices {
            for mut cup in device.phone.ledger.cups(device.phone.now) {
                read(&mut cup);
                let is_final = cup.state == CupState::Final;
                self.verdicts += usize::from(cup.state != CupState::Open);
                if cup.monday == date(world.day - 6 - 14) && device.clock_error.0 == 0 && !is_anyone_cut_off {
                    self.weeks_ended += 1;
                    self.final_after_14_days += usize::from(is_final);
                }
                if is_final {
                    let truth = truths.entry(cup.monday).or_insert_with(|| true_table(world, Week::of(cup.monday)));
                    self.check_final(world, &device.phone, &cup, truth);
                }
            }
        }
    }

    fn check_final(&mut self, world: &World, phone: &Phone, cup: &Cup, truth: &CupTable) {
        self.final_verdicts += 1;
        let shown = table_shown(world, cup);
        if shown == *truth {
            return;
        }
        let (allowed, exemption) = table_allowed(world, phone, cup);
        let (day, name) = (world.day, &phone.ledger.me().name);
        assert_eq!(shown, allowed, "a final table is not the true one: day {day}, {name}, {cup:?}");
        if truth.first().map(|row| row.1) != Some(shown[0].1) {
            *self.wrong_winners.entry(exemption.unwrap()).or_default() += 1;
        }
    }
}
