use snowstack::sim::calendar::{add_days, day_at, is_current_somewhere, monday_of};

const DAY: i32 = 24 * 60;
/// 2026-12-25, 00:00 UTC.
const CHRISTMAS: i32 = 20_812 * DAY;

#[test]
fn days_follow_one_another_through_two_centuries() {
    let (mut year, mut month, mut day) = (1970, 1, 1);
    for index in 0..200 * 365 {
        assert_eq!([day_at(index * DAY), day_at(index * DAY + DAY - 1)], [year * 10_000 + month * 100 + day; 2]);
        assert_eq!(add_days(19_700_101, index), day_at(index * DAY));
        assert_eq!(monday_of(day_at(index * DAY)), day_at(((index + 3) / 7 * 7 - 3) * DAY));
        let february = if year % 4 == 0 && year != 2100 { 29 } else { 28 };
        day += 1;
        if day > [31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month as usize - 1] {
            (year, month, day) = (year + month / 12, month % 12 + 1, 1);
        }
    }
}

#[test]
fn christmas_2026_is_in_the_week_of_the_21st() {
    assert_eq!([20_261_221, 20_261_225, 20_261_227].map(monday_of), [20_261_221; 3]);
}

#[test]
fn a_day_is_current_somewhere_for_fifty_hours() {
    let current: Vec<i32> =
        (-3 * DAY..3 * DAY).filter(|minute| is_current_somewhere(20_261_225, CHRISTMAS + minute)).collect();
    assert_eq!(current, (-14 * 60..36 * 60).collect::<Vec<_>>());
    assert!(!is_current_somewhere(7, CHRISTMAS));
}

#[test]
fn a_number_that_is_no_date_counts_as_a_nearby_one() {
    for (number, date) in [
        (20_260_230, 20_260_302),
        (20_260_100, 20_251_231),
        (20_260_015, 20_251_215),
        (20_261_301, 20_270_101),
        (20_269_999, 20_260_607),
        (99_991_231, 60_530_123),
        (u32::MAX, 60_530_123),
    ] {
        assert_eq!(add_days(number, 0), date, "{number}");
    }
}

#[test]
fn a_seed_that_is_no_date_is_never_among_the_days_of_its_week() {
    for seed in [0, 7, 99, 20_260_230, 20_261_301, 99_999_999, u32::MAX] {
        assert!((0..7).all(|weekday| add_days(monday_of(seed), weekday) != seed), "{seed}");
    }
}
