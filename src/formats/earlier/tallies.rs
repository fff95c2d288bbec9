//! Version 1's `duels` table, which counted each pair's wins under `SIDE:SIDE`.

use serde_json::Value;

use super::columns::{number, stamp};
use crate::blocks::MAX_HEAD_START;
use crate::family::{Foe, ProfileId, Row, Stamp, Table, Tally};
use crate::ordered::{Map, Sort};

/// The latest note under each key.
#[derive(Default)]
pub struct DuelNotes(Map<String, (Stamp, Tally)>);

impl DuelNotes {
    pub fn take(&mut self, row: &Value) -> Option<()> {
        let key = row[0].as_str()?;
        let note = (stamp(&row[1])?, tally(key, &row[2])?);
        let latest = self.0.get_or_insert(key.into(), note);
        *latest = std::cmp::max_by_key(*latest, note, |(stamp, tally)| (*stamp, tally.wins, tally.head_start));
        Some(())
    }

    /// A pair has a note for each of the two who was the player, and those count different duels.
    pub fn tallies(self) -> Table<Tally> {
        let mut notes: Vec<(Stamp, Tally)> = self.0.into_values().collect();
        notes.order_by_key(|&(stamp, _)| stamp);
        let mut tallies = Table::<Tally>::default();
        for (_, later) in notes {
            let earlier = tallies.remove(&later.key()).map_or([0, 0], |tally| tally.wins);
            let wins = [0, 1].map(|side| earlier[side].saturating_add(later.wins[side]));
            tallies.add(Tally { wins, ..later });
        }
        tallies
    }
}

fn tally(key: &str, note: &Value) -> Option<Tally> {
    let (first, second) = key.split_once(':')?;
    let wins = [number(&note["wins"][0])?, number(&note["wins"][1])?];
    let head_start = next_head_start(note["edge"].as_i64()?, note["run"].as_i64()?);
    let tally = match profile(first) {
        Some(profile) => Tally { profile, foe: foe(second, profile)?, wins, head_start },
        None => {
            let profile = profile(second)?;
            Tally { profile, foe: foe(first, profile)?, wins: [wins[1], wins[0]], head_start: -head_start }
        }
    };
    Some(tally.as_told())
}

fn profile(side: &str) -> Option<ProfileId> {
    side.parse().ok().filter(|&profile| profile != 0)
}

fn foe(side: &str, player: ProfileId) -> Option<Foe> {
    match (side, side.strip_prefix('c')) {
        ("0", _) => Some(Foe::Guest),
        ("own", _) => Some(Foe::Recording(player)),
        (_, Some(strength)) => strength.parse().ok().map(Foe::Computer),
        _ => profile(side).map(Foe::Person),
    }
}

/// The last one, moved a row toward whoever had lost two or more running at it.
fn next_head_start(edge: i64, run: i64) -> i8 {
    let moved = if run.unsigned_abs() > 1 { edge.saturating_sub(run.signum()) } else { edge };
    let most = i64::from(MAX_HEAD_START);
    moved.clamp(-most, most) as i8
}
