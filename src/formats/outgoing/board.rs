//! The board as parcels, sorted into the kinds that a link may have to choose between.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::parcel::{Packer, Parcel};
use crate::family::{
    Contest, Day, Facts, Foe, GameId, Person, ProfileId, Stamp, Strike, WEEKS_COUNTED_ON, Week, Weeks,
};
use crate::ordered::{Map, Set, Sort};
use crate::sim::calendar::number_of_day;

/// How many weeks before the last one a phone keeps repeating, so that its next link makes up for a lost one.
const WEEKS_REPEATED: u32 = 4;
/// Steps of this share of a list spread evenly over it, whether they are taken daily or weekly.
const GOLDEN_STEP: f64 = 0.618_034;

/// The Dailies of some people, each person's together.
#[derive(Default)]
pub struct Dailies {
    /// This week and the last.
    pub fortnight: Vec<Parcel>,
    /// The latest first.
    pub older: Vec<(Week, Parcel)>,
}

pub struct Board {
    /// Of this phone's players, the one who is playing first.
    pub own: Dailies,
    pub others: Dailies,
    /// The latest first.
    pub corrections: Vec<Parcel>,
    pub bests: Vec<Parcel>,
    /// The snowman's rows, stars and computers beaten.
    pub progress: Vec<Parcel>,
    /// The counts of games that the bests and the fortnights do not show.
    pub tries: Vec<Parcel>,
    /// The latest first, then the tallies.
    pub duels: Vec<Parcel>,
    last_week: Week,
    today: Day,
}

impl Board {
    /// `subject` is the contest that a link is about.
    pub fn of(packer: &Packer, subject: Option<Contest>) -> Self {
        let me = packer.ledger.me();
        let mut people: Vec<&Person> = packer.ledger.listed().collect();
        // Where not everyone fits, those who have played lately matter more.
        people
            .order_by_key(|person| (person.id != me.id, !person.is_local, Reverse(person.dailies.keys().next_back())));
        let last_week = Week(Week::of(packer.now.today()).0.saturating_sub(1));
        let (mut own, mut others) = (Dailies::default(), Dailies::default());
        for person in &people {
            let dailies = if person.is_local { &mut own } else { &mut others };
            for &profile in &person.profiles {
                dailies.add(packer, profile, last_week);
            }
        }
        let bests = bests(packer, &people, subject);
        let tries = tries(packer, &people, own.fortnight.iter().chain(&others.fortnight).chain(&bests));
        // Earlier weeks set the snowman's goal.
        let (this_week, earlier) = (last_week.0 + 1, (last_week.0 + 1).saturating_sub(WEEKS_COUNTED_ON)..=last_week.0);
        Self {
            own,
            others,
            corrections: corrections(packer),
            bests,
            progress: [
                cleared(packer, this_week..=u32::MAX),
                stars_and_beaten(packer, &people),
                cleared(packer, earlier),
            ]
            .concat(),
            tries,
            duels: duels(packer),
            last_week,
            today: packer.now.today(),
        }
    }

    /// Keeps each person's older weeks together, so that a board of many links repeats few names.
    pub fn in_order_for_many_links(self) -> Vec<Parcel> {
        let older = self.own.older.into_iter().chain(self.others.older).map(|(_, parcel)| parcel).collect();
        let kinds = [
            self.own.fortnight,
            self.corrections,
            self.others.fortnight,
            self.bests,
            self.progress,
            self.tries,
            older,
            self.duels,
        ];
        kinds.into_iter().flatten().collect()
    }

    /// The live board carries every result, so it needs no count of them.
    pub fn in_order_for_pages(self) -> Vec<Parcel> {
        Self { tries: Vec::new(), ..self }.in_order_for_many_links()
    }

    /// This phone's repeated weeks give way to the others' fortnight only if that then fits whole.
    pub fn in_order_for_one_link(self, does_fortnight_fit: bool) -> Vec<Parcel> {
        let is_repeated = |(week, _): &(Week, Parcel)| week.0 + WEEKS_REPEATED >= self.last_week.0;
        let (repeated, own_older) = self.own.older.into_iter().partition(is_repeated);
        let (others_recent, others_older) = self.others.older.into_iter().partition(is_repeated);
        let mut recent = [latest_first(repeated), self.others.fortnight];
        if does_fortnight_fit {
            recent.reverse();
        }
        let first = [self.own.fortnight, self.corrections];
        let [own_older, others_older] = [own_older, others_older].map(|weeks| in_turn(weeks, self.today));
        let last =
            [self.bests, self.progress, self.tries, own_older, latest_first(others_recent), others_older, self.duels];
        first.into_iter().chain(recent).chain(last).flatten().collect()
    }
}

/// Starts at another week each day, so that full links reach every old gap in time.
fn in_turn(weeks: Vec<(Week, Parcel)>, today: Day) -> Vec<Parcel> {
    let mut parcels = latest_first(weeks);
    let share = (f64::from(number_of_day(today)) * GOLDEN_STEP).fract();
    let start = (share * parcels.len() as f64) as usize;
    parcels.rotate_left(start);
    parcels
}

fn latest_first<When: Ord + Copy>(mut parcels: Vec<(When, Parcel)>) -> Vec<Parcel> {
    parcels.order_by_key(|(when, _)| Reverse(*when));
    parcels.into_iter().map(|(_, parcel)| parcel).collect()
}

impl Dailies {
    /// Each week with Dailies is a parcel, which also vouches for the empty weeks on both sides of it.
    fn add(&mut self, packer: &Packer, profile: ProfileId, last_week: Week) {
        let mut played: Map<Week, Vec<GameId>> = Map::new();
        for daily in packer.ledger.dailies_to_vouch_for(profile) {
            played.get_or_default(Week::of(daily.day)).push(daily.game);
        }
        let (first, last) = (Week(0), Week(u32::MAX));
        let gap_start = |end: Week| played.range(..end).next_back().map_or(first, |(week, _)| Week(week.0 + 1));
        let gap_end = |start: Week| played.range(start..).next().map_or(last, |(week, _)| *week);

        // The weeks since their last Daily cost nothing to vouch for. Nor do those before their first, which only
        // this phone's players have the room to repeat.
        let mut weeks = Weeks::between(gap_start(last), last);
        if packer.ledger.person(profile).is_some_and(|person| person.is_local) {
            weeks = weeks.union(&Weeks::between(first, gap_end(first)));
        }
        self.fortnight.push(Parcel::Weeks { profile, weeks, dailies: Vec::new() });
        for (&week, dailies) in played.iter().rev() {
            let weeks = Weeks::between(gap_start(week), gap_end(Week(week.0 + 1)));
            let parcel = Parcel::Weeks { profile, weeks, dailies: dailies.clone() };
            if week >= last_week {
                self.fortnight.push(parcel);
            } else {
                self.older.push((week, parcel));
            }
        }
    }
}

fn corrections(packer: &Packer) -> Vec<Parcel> {
    let facts = packer.ledger.facts();
    let moves = facts.moves.iter().map(|moved| (moved.game, moved.stamp));
    let mut corrected: Map<GameId, Stamp> = Map::new();
    // No phone counts a result that has never stood, so its strike can wait for its week.
    let strikes = facts.strikes.iter().filter(|strike| strike.stamp != Strike::FROM_THE_START);
    for (game, stamp) in moves.chain(strikes.map(|strike| (strike.game, strike.stamp))) {
        let latest = corrected.get_or_default(game);
        *latest = stamp.max(*latest);
    }
    let mut parcels = Vec::new();
    for (&game, &stamp) in corrected.iter() {
        // A phone that holds the week whole has only the day's best, which this may have taken away.
        if let Some(next_best) = packer.ledger.daily_behind(game).filter(|_| packer.is_shown(game.profile)) {
            parcels.push((stamp, Parcel::Result(next_best.game)));
        }
        if !packer.is_hidden(packer.ledger.owning_profile(game)) {
            parcels.push((stamp, Parcel::Result(game)));
        } else if !packer.is_hidden(game.profile) {
            // Other phones must stop counting it for the one who played it.
            parcels.push((stamp, Parcel::Correction(game)));
        }
    }
    latest_first(parcels)
}

/// Each mode over all time, and today's Daily.
fn contests(packer: &Packer) -> Vec<Contest> {
    let mut contests = Vec::new();
    for contest in Contest::open_on(packer.now.today()) {
        contests.push(contest);
        if contest.day.is_some() {
            contests.push(Contest { day: None, ..contest });
        }
    }
    contests
}

/// Everyone's best in `subject`, then everyone's first best, everyone's second, and so on. Then this month's.
fn bests(packer: &Packer, people: &[&Person], subject: Option<Contest>) -> Vec<Parcel> {
    let contests = contests(packer);
    let mut ranked = Vec::new();
    for person in people {
        let best_in = |contest: &Contest| person.best(*contest, packer.now);
        ranked.extend(subject.as_ref().and_then(best_in).map(|best| (0, best.game)));
        ranked.extend((1..).zip(contests.iter().filter_map(best_in).map(|best| best.game)));
        let modes = contests.iter().filter(|contest| contest.day.is_none());
        let of_month = modes.filter_map(|contest| {
            person.best_this_month(contest.mode, packer.now).filter(|&best| Some(best) != best_in(contest))
        });
        ranked.extend(of_month.map(|best| (u32::MAX, best.game)));
    }
    ranked.order_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, game)| Parcel::Result(game)).collect()
}

fn cleared(packer: &Packer, weeks: RangeInclusive<u32>) -> Vec<Parcel> {
    let counts = packer.ledger.facts().cleared.iter();
    let recent = counts.filter(|cleared| weeks.contains(&cleared.week.0) && packer.is_shown(cleared.profile));
    latest_first(recent.map(|&cleared| (cleared.week, Parcel::of_rows(cleared))).collect())
}

fn stars_and_beaten(packer: &Packer, people: &[&Person]) -> Vec<Parcel> {
    let facts = packer.ledger.facts();
    let profiles = || people.iter().flat_map(|person| &person.profiles);
    let mut parcels = Vec::new();
    for &profile in profiles() {
        let stars = facts.stars.range((profile, 0)..=(profile, u32::MAX)).copied().collect();
        parcels.push(Facts { stars, ..Facts::default() });
    }
    parcels.retain(|rows| !rows.is_empty());
    parcels.extend(profiles().filter_map(|profile| facts.beaten.get(profile)).map(|&beaten| beaten.into()));
    parcels.into_iter().map(Parcel::of_rows).collect()
}

/// The counts that the results in `earlier` do not show by themselves.
fn tries<'a>(packer: &Packer, people: &[&Person], earlier: impl Iterator<Item = &'a Parcel>) -> Vec<Parcel> {
    let sent: Set<GameId> = earlier.flat_map(Parcel::results).copied().collect();
    let contests = contests(packer);
    let mut parcels = Vec::new();
    for &profile in people.iter().flat_map(|person| &person.profiles) {
        let played = packer.ledger.facts().results.of_profile(profile);
        let shown: Vec<_> = played.filter(|result| sent.contains(&result.game)).collect();
        let mut rows = Facts::default();
        for &contest in &contests {
            let tries = packer.ledger.tries_to_tell(profile, contest);
            if tries.count as usize > shown.iter().filter(|result| contest.includes(result)).count() {
                rows.tries.add(tries);
            }
        }
        if !rows.is_empty() {
            parcels.push(Parcel::of_rows(rows));
        }
    }
    parcels
}

fn duels(packer: &Packer) -> Vec<Parcel> {
    let travels = |profile: ProfileId, foe: Foe| {
        let sides = || foe.profile().into_iter().chain([profile]);
        sides().any(|side| packer.is_shown(side)) && !sides().any(|side| packer.is_hidden(side))
    };
    let facts = packer.ledger.facts();
    let duels = facts.duels.iter().filter(|duel| travels(duel.profile, duel.foe));
    let mut parcels = latest_first(duels.map(|&duel| (duel.minute, Parcel::of_rows(duel))).collect());
    let tallies = facts.tallies.iter().filter(|tally| travels(tally.profile, tally.foe));
    parcels.extend(tallies.map(|&tally| Parcel::of_rows(tally)));
    parcels
}
