//! Facts merge in any order, any number of times.

use std::cell::RefCell;

use proptest::prelude::*;
use snowstack::family::*;
use snowstack::game::ModeId;
use snowstack::sim::Rng;

use crate::phone::{Phone, empty_ledger, noon};
use crate::support::seeded;

/// Every field has few values, so that rows clash and tie.
struct Clashing(RefCell<Rng>);

impl Clashing {
    fn below(&self, bound: usize) -> u32 {
        self.0.borrow_mut().below(bound) as u32
    }

    fn number<T: From<u8>>(&self) -> T {
        T::from(self.below(2) as u8)
    }

    fn flag(&self) -> bool {
        self.below(2) == 1
    }

    fn text(&self) -> String {
        ["", "Anna", "Tom"][self.below(3) as usize].into()
    }

    fn game(&self) -> GameId {
        GameId { profile: self.number(), id: self.number() }
    }

    fn latest<T>(&self, value: T) -> Option<Latest<T>> {
        self.flag().then(|| Latest { stamp: self.number(), value })
    }

    fn rows<R: Row>(&self, row: impl Fn() -> R) -> Table<R> {
        (0..1 + self.below(4)).map(|_| row()).collect()
    }

    fn kinship(&self) -> Kinship {
        let one = self.below(5);
        Kinship::new(one, (one + 1 + self.below(4)) % 5, self.flag(), self.below(4).into())
    }

    fn shared(&self) -> Facts {
        let (number, stamp) = (|| self.number::<u32>(), || self.number::<u64>());
        let foe = || [Foe::Person(2), Foe::Recording(2)][self.below(2) as usize];
        let weeks = || Weeks::between(Week(self.below(6)), Week(self.below(6)));
        let mode = || [ModeId::Marathon, ModeId::Sprint][self.below(2) as usize];
        Facts {
            names: self.rows(|| Name {
                profile: number(),
                is_own: self.flag(),
                stamp: stamp(),
                text: self.text(),
                face: self.flag().then(|| PickedFace { count: number(), face: Face::numbered(number()) }),
            }),
            kinships: self.rows(|| self.kinship()),
            results: self.rows(|| GameResult {
                game: self.game(),
                mode: mode(),
                score: self.number(),
                lines: 39 + number(),
                ticks: number(),
                day: number(),
                is_proven: self.flag(),
                par: self.flag().then(|| self.number()),
            }),
            moves: self.rows(|| Move {
                game: self.game(),
                stamp: stamp(),
                owner: number(),
                par: self.flag().then(|| self.number()),
            }),
            strikes: self.rows(|| Strike { game: self.game(), stamp: stamp(), is_struck: self.flag() }),
            records: self.rows(|| Record {
                profile: number(),
                device: 1,
                heard_on: 20_270_101 + number(),
                whole: weeks(),
                retractions: self.below(2),
            }),
            tries: self.rows(|| Tries { profile: number(), contest: 0, count: number() }),
            stars: self.rows(|| Stars { profile: number(), level: 1, count: 1 + self.below(3) as u8 }),
            cleared: self.rows(|| Cleared { profile: number(), week: Week(1), device: 1, rows: number() }),
            beaten: self.rows(|| Beaten { profile: number(), strength: self.number() }),
            duels: self.rows(|| Duel {
                profile: 0,
                foe: foe(),
                id: 1,
                minute: number(),
                is_won: self.flag(),
                head_start: number() as i8,
            }),
            tallies: self.rows(|| Tally {
                profile: 0,
                foe: foe(),
                wins: [number(), number()],
                head_start: number() as i8,
            }),
            ..Facts::default()
        }
    }

    fn all(&self) -> Facts {
        let (number, stamp) = (|| self.number::<u32>(), || self.number::<u64>());
        let gift = || Gift {
            id: 1,
            giver: 0,
            wrapping: 0,
            name: self.text(),
            from: self.text(),
            note: self.text(),
            recipient: Some(number()),
        };
        let draft = || Draft {
            board: Vec::new(),
            queue: self.text(),
            aim: DraftAim::Lines,
            count: number(),
            is_proven: self.flag(),
        };
        let look = || Look { language: self.text(), theme: self.text() };
        Facts {
            players: self.rows(|| Player { profile: number(), since: stamp(), is_adopted: self.flag() }),
            nicknames: self.rows(|| Nickname { profile: number(), stamp: stamp(), text: self.text() }),
            hidings: self.rows(|| Hiding { profile: number(), stamp: stamp(), is_hidden: self.flag() }),
            solved: self.rows(|| Solved { profile: number(), day: number() }),
            settings: self.rows(|| Settings {
                profile: number(),
                stamp: stamp(),
                values: serde_json::Map::from_iter([(self.text(), number().into())]),
            }),
            games: self.rows(|| SavedGame {
                game: self.game(),
                progress: number(),
                crashes: number(),
                replays: vec![self.text()],
                reach: None,
                is_begun: self.flag(),
                slot: self.text(),
                context: None,
                par: None,
                most_lines: number(),
            }),
            ended: self.rows(|| Ended { game: self.game(), progress: number() }),
            gifts: self.rows(|| OpenedGift { stamp: stamp(), gift: gift(), game: Some(self.game()), invitation: None }),
            draft: self.rows(|| Latest { stamp: stamp(), value: draft() }),
            membership: self.rows(|| Membership {
                stamp: stamp(),
                state: if self.flag() { LiveState::On } else { LiveState::Off },
                secret: Secret(vec![self.number()]),
                retired: Vec::new(),
                left_behind: vec![number()],
            }),
            podiums: self.rows(|| Podium(Week(number()))),
            news: self.rows(|| News { stamp: stamp(), events: vec![Event::Struck { game: self.game() }], game: None }),
            device: self.rows(|| Device {
                id: self.latest(number()),
                player: self.latest(number()),
                look: self.latest(look()),
                reminded_at: stamp(),
                taken_over: self.latest(number()),
                migrated_draft: self.latest(number()),
            }),
            ..self.shared()
        }
    }
}

fn clashing(seed: u32) -> Clashing {
    Clashing(Rng::new(seed).into())
}

fn merged(one: &Facts, other: &Facts) -> Facts {
    let mut both = one.clone();
    both.merge(other.clone());
    both
}

/// Every group at every step, with no bookkeeping.
fn naive_groups(kinships: &Table<Kinship>) -> [u32; 5] {
    let mut said: Vec<&Kinship> = kinships.iter().collect();
    said.sort_by_key(|kinship| (kinship.stamp, kinship.is_same, kinship.pair));
    let mut lowest = [0, 1, 2, 3, 4];
    for (index, kinship) in said.iter().enumerate().rev().filter(|(_, kinship)| kinship.is_same) {
        let [one, other] = kinship.pair.map(|profile| lowest[profile as usize]);
        let joined = lowest.map(|group| if group == one.max(other) { one.min(other) } else { group });
        let is_together = |groups: [u32; 5], [a, b]: [u32; 2]| groups[a as usize] == groups[b as usize];
        let mut apart = said[index..].iter().filter(|later| !later.is_same);
        if !apart.any(|later| is_together(joined, later.pair) && !is_together(lowest, later.pair)) {
            lowest = joined;
        }
    }
    lowest
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_table_merges_whatever_the_order_grouping_and_repeats(seed: u32) {
        let source = clashing(seed);
        let [a, b, c] = [(); 3].map(|()| source.all());
        prop_assert_eq!(a.tables().len(), 25);
        prop_assert_eq!(merged(&a, &b), merged(&b, &a));
        prop_assert_eq!(merged(&merged(&a, &b), &c), merged(&a, &merged(&b, &c)));
        prop_assert!(merged(&a, &b).merge(a).is_empty());
    }

    #[test]
    fn the_rows_reported_as_changed_are_all_that_a_store_needs(seed: u32) {
        let source = clashing(seed);
        let (stored, arriving) = (source.all(), source.all());
        let changed = stored.clone().merge(arriving.clone());
        prop_assert_eq!(merged(&stored, &changed), merged(&stored, &arriving));
    }

    #[test]
    fn links_leave_the_same_people_in_any_order(seed: u32) {
        let source = clashing(seed);
        let links = [(); 3].map(|()| source.shared());
        let people_after = |order: &[usize]| {
            let mut phone = Phone { ledger: empty_ledger(1), now: noon(0) };
            for &index in order {
                phone.hear(links[index].clone());
            }
            (phone.ledger.everyone().to_vec(), Facts { news: Table::default(), ..phone.ledger.facts().clone() })
        };
        prop_assert_eq!(people_after(&[0, 1, 2]), people_after(&[2, 0, 1, 0, 2]));
    }

    #[test]
    fn the_latest_word_on_who_is_who_counts_first(seed: u32) {
        let source = clashing(seed);
        let mut ledger = empty_ledger(1);
        for _ in 0..8 {
            ledger.add(source.kinship());
        }
        let lowest = [0, 1, 2, 3, 4].map(|id| ledger.person(id).map_or(id, |person| person.profiles[0]));
        prop_assert_eq!(lowest, naive_groups(&ledger.facts().kinships));
    }
}
