use super::Tuning;
use crate::sim::Action;

/// Auto-repeat for keys, gamepads and overlay buttons, counted in ticks so that it is the same
/// on every system.
#[derive(Clone, Debug, Default)]
pub struct Buttons {
    /// Left, right.
    held: [bool; 2],
    /// The side pressed last, and the ticks until it repeats.
    shift: Option<(usize, u32)>,
    ticks_to_drop: Option<u32>,
}

const SIDES: [Action; 2] = [Action::Left, Action::Right];

impl Buttons {
    /// The caller performs the first action itself.
    pub fn press(&mut self, action: Action, tuning: &Tuning) {
        if let Some(side) = SIDES.iter().position(|&side| side == action) {
            self.held[side] = true;
            self.shift = Some((side, tuning.repeat_delay.max(1)));
        } else if action == Action::SoftDrop {
            self.ticks_to_drop = Some(tuning.soft_drop_every.max(1));
        }
    }

    pub fn release(&mut self, action: Action, tuning: &Tuning) {
        if let Some(side) = SIDES.iter().position(|&side| side == action) {
            self.held[side] = false;
            if self.shift.is_some_and(|(active, _)| active == side) {
                self.shift = self.held[1 - side].then_some((1 - side, tuning.repeat_delay.max(1)));
            }
        } else if action == Action::SoftDrop {
            self.ticks_to_drop = None;
        }
    }

    /// A soft drop ends with its piece, so that the next one is not rushed.
    pub fn piece_locked(&mut self) {
        self.ticks_to_drop = None;
    }

    /// In how many ticks something repeats, if anything is held.
    pub fn next_repeat(&self) -> u32 {
        self.shift.map_or(u32::MAX, |(_, ticks)| ticks).min(self.ticks_to_drop.unwrap_or(u32::MAX))
    }

    /// The repeats that fall due in this tick.
    pub fn tick(&mut self, tuning: &Tuning) -> [Option<Action>; 2] {
        let is_due = |ticks: &mut u32, period: u32| {
            *ticks -= 1;
            let due = *ticks == 0;
            if due {
                *ticks = period.max(1);
            }
            due
        };
        [
            self.shift.as_mut().and_then(|(side, ticks)| is_due(ticks, tuning.repeat_every).then_some(SIDES[*side])),
            self.ticks_to_drop
                .as_mut()
                .and_then(|ticks| is_due(ticks, tuning.soft_drop_every).then_some(Action::SoftDrop)),
        ]
    }
}
