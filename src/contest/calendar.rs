//! The Daily's dates. A day is the number YYYYMMDD, which is also that day's seed.

const MINUTES_A_DAY: i32 = 24 * 60;

/// The day on which a minute falls, counted from the start of 1970 on the same clock.
pub fn day_at(minute: i32) -> u32 {
    // Years here start in March, which puts the leap day last. 400 of them have 146,097 days.
    let days = minute.div_euclid(MINUTES_A_DAY) + 719_468;
    let of_era = days % 146_097;
    let years = (of_era - of_era / 1_460 + of_era / 36_524 - of_era / 146_096) / 365;
    let of_year = of_era - (365 * years + years / 4 - years / 100);
    let from_march = (5 * of_year + 2) / 153;
    let (month, day) = ((from_march + 2) % 12 + 1, of_year - (153 * from_march + 2) / 5 + 1);
    let year = days / 146_097 * 400 + years + i32::from(month <= 2);
    (year * 10_000 + month * 100 + day) as u32
}

/// True if it was `day` somewhere on Earth at that minute of UTC. Clocks run from 12 hours behind to 14 ahead.
pub fn is_current_somewhere(day: u32, minute: i32) -> bool {
    [-12, 0, 14].into_iter().any(|hours| day_at(minute.saturating_add(hours * 60)) == day)
}

/// Days since the start of 1970.
fn index_of(day: u32) -> i32 {
    let (month, of_month) = ((day / 100 % 100) as i32, (day % 100) as i32);
    let year = (day / 10_000) as i32 - i32::from(month <= 2);
    let of_year = (153 * ((month + 9) % 12) + 2) / 5 + of_month - 1;
    365 * year + year / 4 - year / 100 + year / 400 + of_year - 719_468
}

pub fn add_days(day: u32, count: i32) -> u32 {
    day_at((index_of(day) + count).saturating_mul(MINUTES_A_DAY))
}

/// A week runs from Monday to Sunday.
pub fn monday_of(day: u32) -> u32 {
    // 1970 began on a Thursday.
    add_days(day, -(index_of(day) + 3).rem_euclid(7))
}
