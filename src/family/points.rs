//! The points of one week's cup.

use crate::ordered::Sort;

const DAYS_COUNTED: usize = 5;

/// A person's best Daily on each day from Monday to Sunday.
pub type Scores = [Option<u64>; 7];

/// The greater total is ahead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Total {
    pub points: u32,
    /// The sum of the scores on the days that count, which breaks a tie.
    pub scores: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Points {
    pub total: Total,
    /// The points that each day earned, whether or not it counts.
    pub days: [u32; 7],
    /// Bit n is set if day n counts.
    pub counted: u8,
}

/// A day earns 1 point, and 1 more for each person beaten on it.
pub fn points_of(own: &Scores, everyone: &[Scores]) -> Points {
    let mut points = Points::default();
    for (day, score) in own.iter().enumerate().filter(|(_, score)| score.is_some()) {
        let beaten = everyone.iter().filter(|other| other[day].is_some() && other[day] < *score);
        points.days[day] = 1 + beaten.count() as u32;
    }
    let mut played: Vec<usize> = (0..7).filter(|&day| own[day].is_some()).collect();
    played.order_by_key(|&day| (points.days[day], own[day]));
    for &best in played.iter().rev().take(DAYS_COUNTED) {
        points.counted |= 1 << best;
        points.total.points += points.days[best];
        points.total.scores += own[best].unwrap_or(0);
    }
    points
}
