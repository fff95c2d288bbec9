use snowstack::family::points::{Scores, Total, points_of};
use snowstack::family::streak;

/// A dash is a day without a Daily.
fn week(scores: &str) -> Scores {
    let scores: Vec<_> = scores.split(' ').map(|score| score.parse().ok()).collect();
    scores.try_into().unwrap()
}

#[test]
fn a_day_earns_one_point_and_one_for_each_person_beaten() {
    let everyone = ["30 10 0 - - - -", "20 10 - 5 - - -", "10 - - - - - -"].map(week);
    let days = everyone.map(|own| points_of(&own, &everyone).days);
    assert_eq!(days.map(|days| days[..4].to_vec()), [[3, 1, 1, 0], [2, 1, 0, 1], [1, 0, 0, 0]]);
}

#[test]
fn the_five_best_days_count_by_points_and_then_by_score() {
    let everyone = ["1 50 40 30 20 10 2", "0 - - - - - 1"].map(week);
    let own = points_of(&everyone[0], &everyone);
    assert_eq!((own.total, own.counted), (Total { points: 7, scores: 1 + 2 + 50 + 40 + 30 }, 0b100_1111));
}

#[test]
fn a_tie_on_points_goes_to_the_higher_scores() {
    let everyone = ["100 1 - - - - -", "2 3 - - - - -"].map(week);
    let [first, second] = everyone.map(|own| points_of(&own, &everyone).total);
    assert!(first.points == second.points && first > second);
}

#[test]
fn a_streak_forgives_one_day_a_week_and_waits_for_today() {
    // The 21st and the 28th of December 2026 are Mondays.
    let on = |today: u32, days: &[u32]| {
        streak(&days.iter().map(|day| 20_261_200 + day).collect::<Vec<_>>(), 20_261_200 + today)
    };
    assert_eq!([on(25, &[]), on(25, &[25]), on(25, &[23, 24])], [0, 1, 2]);
    assert_eq!([on(25, &[21, 22, 24, 25]), on(25, &[21, 23, 25]), on(25, &[21, 22])], [4, 2, 0]);
    assert_eq!(on(30, &[24, 25, 27, 28, 30]), 5);
    assert_eq!(streak(&[20_261_230, 20_261_231, 20_270_101], 20_270_101), 3);
}
