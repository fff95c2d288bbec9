use snowstack::family::par::{Form, LEVEL_MARK};
use snowstack::family::points::{Forms, Total, points_of};
use snowstack::family::streak;

/// A dash is a day without a Daily, and `900@120` is a score with its mark.
fn week(days: &str) -> Forms {
    let form = |day: &str| {
        let (score, mark) =
            day.split_once('@').map_or((day, LEVEL_MARK), |(score, mark)| (score, mark.parse().unwrap()));
        Some(Form { mark, merit: score.parse().ok()? })
    };
    days.split(' ').map(form).collect::<Vec<_>>().try_into().unwrap()
}

#[test]
fn the_higher_mark_wins_a_day_and_then_the_higher_score() {
    let everyone = ["30000@99 30000@110 - - - - -", "900@101 900@110 - - - - -"].map(week);
    assert_eq!(everyone.map(|own| points_of(&own, &everyone).days[..2].to_vec()), [[1, 2], [2, 1]]);
}

#[test]
fn a_tie_on_points_goes_to_the_marks_before_the_scores() {
    let everyone = ["30000@90 30000@120 - - - - -", "900@101 900@110 - - - - -"].map(week);
    let totals = everyone.map(|own| points_of(&own, &everyone).total);
    assert_eq!(totals.map(|total| (total.points, total.over_par)), [(3, 10), (3, 11)]);
    assert!(totals[1] > totals[0]);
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
    assert_eq!(
        (own.total, own.counted),
        (Total { points: 7, over_par: 0, scores: 1 + 2 + 50 + 40 + 30 }, [true, true, true, true, false, false, true])
    );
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
