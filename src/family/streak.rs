use crate::sim::calendar::{add_days, monday_of};

/// The days played in the run that reaches today. One missed day in each week is forgiven, and today
/// is not missed until it is over.
pub fn streak(played: &[u32], today: u32) -> u32 {
    let (mut count, mut day, mut forgiven_week) = (u32::from(played.contains(&today)), today, 0);
    loop {
        day = add_days(day, -1);
        if played.contains(&day) {
            count += 1;
        } else if forgiven_week == monday_of(day) {
            return count;
        } else {
            forgiven_week = monday_of(day);
        }
    }
}
