//! Seeded years of four unequal players, who score about 30,000, 8,000, 6,000 and 1,500.

use snowstack::family::par::{Form, History, mark_of};
use snowstack::family::points::{Forms, points_of};
use snowstack::sim::Rng;

const USUAL: [f64; 4] = [30_000.0, 8000.0, 6000.0, 1500.0];
const WEEKS: usize = 52;
const YEARS: u32 = 40;

type Rule = fn(&History) -> Option<u64>;
/// What the strongest player means to score on a day of the year, given their par. They play every day.
type Plan = fn(usize, f64) -> f64;

/// Within a half of the usual, and mostly within a fifth.
fn luck(rng: &mut Rng) -> f64 {
    0.5 + (0..3).map(|_| rng.below(1000) as f64).sum::<f64>() / 3000.0
}

/// Each player's share of the cups, in percent. Without a plan, everyone plays four days in five.
fn shares(rule: Rule, plan: Option<Plan>) -> [usize; 4] {
    let mut cups = [0; 4];
    for year in 0..YEARS {
        let (mut rng, mut histories) = (Rng::new(year + 1), <[History; 4]>::default());
        for week in 0..WEEKS {
            let mut forms = [Forms::default(); 4];
            for (player, own) in forms.iter_mut().enumerate() {
                let plan = plan.filter(|_| player == 0);
                for (weekday, form) in own.iter_mut().enumerate() {
                    if plan.is_none() && rng.below(5) == 0 {
                        continue;
                    }
                    let (par, able) = (rule(&histories[player]), USUAL[player] * luck(&mut rng));
                    let score =
                        plan.map_or(able, |plan| plan(week * 7 + weekday, par.unwrap_or(0) as f64).min(able)) as u64;
                    histories[player].add(score);
                    *form = Some(Form { mark: mark_of(score, par), merit: score as i64 });
                }
            }
            cups[(0..4).max_by_key(|&player| points_of(&forms[player], &forms).total).unwrap()] += 1;
        }
    }
    cups.map(|won| 100 * won / (WEEKS * YEARS as usize))
}

const THROWN: f64 = 300.0;
const ALL_OUT: f64 = f64::MAX;
const PLANS: [(&str, Plan); 8] = [
    ("throws nothing", |_, _| ALL_OUT),
    ("throws four days of each week", |day, _| if day % 7 < 4 { THROWN + day as f64 } else { ALL_OUT }),
    ("throws six days of each week", |day, par| if day % 7 < 6 { THROWN.max(par * 1.1) } else { ALL_OUT }),
    ("throws every other week", |day, _| if day / 7 % 2 == 0 { THROWN } else { ALL_OUT }),
    ("throws a week in four, then climbs", |day, par| if day % 28 < 7 { THROWN } else { par * 1.5 }),
    ("throws a month in four, then climbs", |day, par| if day % 112 < 28 { THROWN } else { par * 1.2 }),
    (
        "plays a true fortnight, throws four days of each week",
        |day, _| if day >= 14 && day % 7 < 4 { THROWN } else { ALL_OUT },
    ),
    ("starts low and climbs", |day, par| if day < 7 { THROWN } else { par * 1.25 }),
];

#[test]
fn everybody_wins_cups() {
    let (by_score, by_par) = (shares(|_| None, None), shares(History::par, None));
    println!("By score {by_score:?}, by par {by_par:?}");
    assert!(by_score[0] > 80 && by_score[3] == 0, "{by_score:?}");
    assert!(by_par.iter().all(|share| (18..=32).contains(share)), "{by_par:?}");
}

#[test]
fn throwing_games_wins_at_most_half_of_the_cups_and_would_win_more_without_the_floor() {
    let won =
        PLANS.map(|(name, plan)| (name, shares(History::median, Some(plan))[0], shares(History::par, Some(plan))[0]));
    println!("Without the floor, and with it: {won:?}");
    assert!(won.iter().all(|&(_, _, share)| share <= 50), "{won:?}");
    assert!(won.iter().any(|&(_, share, _)| share > 60), "{won:?}");
}
