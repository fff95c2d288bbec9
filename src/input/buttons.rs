use super::Tuning;
use crate::sim::Action;

/// Auto-repeat for keys, gamepads and overlay buttons, counted in ticks so that it is the same
/// on every system. A count that stays at 0 is an instant repeat.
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
            self.ticks_to_drop = Some(tuning.soft_drop_every);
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

    /// In how many ticks something repeats. A move that `is_open` refuses is not worth waking for.
    pub fn next_repeat(&self, is_open: impl Fn(Action) -> bool) -> u32 {
        let wait = |repeat: Option<(Action, u32)>| match repeat {
            Some((action, ticks @ 1..)) if is_open(action) => ticks,
            _ => u32::MAX,
        };
        wait(self.shift.map(|(side, ticks)| (SIDES[side], ticks)))
            .min(wait(self.ticks_to_drop.map(|ticks| (Action::SoftDrop, ticks))))
    }

    /// The move that an instant repeat makes now. A slide goes before a drop, so that it passes over gaps.
    pub fn instant(&self, is_open: impl Fn(Action) -> bool) -> Option<Action> {
        match (self.shift, self.ticks_to_drop) {
            (Some((side, 0)), _) if is_open(SIDES[side]) => Some(SIDES[side]),
            (_, Some(0)) if is_open(Action::SonicDrop) => Some(Action::SonicDrop),
            _ => None,
        }
    }

    /// The repeats that fall due in this tick.
    pub fn tick(&mut self, tuning: &Tuning) -> [Option<Action>; 2] {
        let is_due = |ticks: &mut u32, period: u32| {
            let due = *ticks == 1;
            *ticks = if due { period } else { ticks.saturating_sub(1) };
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
