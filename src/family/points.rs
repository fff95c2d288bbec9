//! The points of one week's cup.

use super::par::{Form, LEVEL_MARK};
use crate::ordered::Sort;

const DAYS_COUNTED: usize = 5;

/// A person's best Daily on each day from Monday to Sunday.
pub type Forms = [Option<Form>; 7];

/// The greater total is ahead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Total {
    pub points: u32,
    /// By how much the marks of the days that count are over par, which breaks a tie.
    pub over_par: i64,
    /// The sum of the scores on those days, which breaks any that is left.
    pub scores: i64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Points {
    pub total: Total,
    /// The points that each day earned, whether or not it counts.
    pub days: [u32; 7],
    pub counted: [bool; 7],
}

/// A day earns 1 point, and 1 more for each person beaten on it.
pub fn points_of(own: &Forms, everyone: &[Forms]) -> Points {
    let mut points = Points::default();
    let mut played = Vec::new();
    for (day, form) in own.iter().enumerate().filter_map(|(day, form)| Some((day, (*form)?))) {
        let beaten = everyone.iter().filter(|other| other[day].is_some_and(|theirs| theirs < form));
        points.days[day] = 1 + beaten.count() as u32;
        played.push((day, form));
    }
    played.order_by_key(|&(day, form)| (points.days[day], form));
    for &(day, form) in played.iter().rev().take(DAYS_COUNTED) {
        points.counted[day] = true;
        points.total.points += points.days[day];
        points.total.over_par += i64::from(form.mark) - i64::from(LEVEL_MARK);
        points.total.scores += form.merit;
    }
    points
}
