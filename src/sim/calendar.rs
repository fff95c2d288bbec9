//! The Daily's dates. A day is the number YYYYMMDD, which is also that day's seed.

use time::{Date, Duration, Month, UtcDateTime};

const MINUTES_A_DAY: i32 = 24 * 60;
const EPOCH: UtcDateTime = UtcDateTime::UNIX_EPOCH;

/// The day on which a minute falls, counted from the start of 1970 on the same clock.
pub fn day_at(minute: i32) -> u32 {
    let (year, month, day) = (EPOCH + Duration::minutes(minute.into())).to_calendar_date();
    (year * 10_000 + month as i32 * 100 + i32::from(day)) as u32
}

/// True if it was `day` somewhere on Earth at that minute of UTC. Clocks run from 12 hours behind to 14 ahead.
pub fn is_current_somewhere(day: u32, minute: i32) -> bool {
    [0, -12, 14].into_iter().any(|hours| day_at(minute.saturating_add(hours * 60)) == day)
}

/// A seed need not be a date, so every number is given one: 30 February is early in March, and months past the twelfth
/// go round within a year that starts in March.
fn date_of(day: u32) -> Date {
    let (year, month_number, of_month) = ((day / 10_000) as i32, (day / 100 % 100) as u8, i64::from(day % 100));
    let month = Month::December.nth_next(month_number);
    let year_of_march = if month_number <= 2 { year - 1 } else { year };
    let year = if matches!(month, Month::January | Month::February) { year_of_march + 1 } else { year_of_march };
    let first = Date::from_calendar_date(year, month, 1).unwrap_or(Date::MAX);
    first.saturating_add(Duration::days(of_month - 1))
}

/// The days since 1970 began.
pub fn number_of_day(day: u32) -> i32 {
    date_of(day).to_julian_day() - EPOCH.to_julian_day()
}

/// Goes no further than [`day_at`] does, which is into the year 6053.
pub fn day_of_number(number: i32) -> u32 {
    day_at(number.saturating_mul(MINUTES_A_DAY))
}

pub fn add_days(day: u32, count: i32) -> u32 {
    day_of_number(number_of_day(day).saturating_add(count))
}

/// A week runs from Monday to Sunday.
pub fn monday_of(day: u32) -> u32 {
    add_days(day, -i32::from(date_of(day).weekday().number_days_from_monday()))
}
