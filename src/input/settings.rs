use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Tuning;
use crate::sim::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum SwipeUp {
    Hold,
    HardDrop,
    None,
}

/// A [`Tuning`] as the player chooses it on the page.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ControlSettings {
    /// In percent, as is `flick`.
    pub drag: f64,
    pub flick: f64,
    pub tap_left: Action,
    pub tap_right: Action,
    pub swipe_up: SwipeUp,
    /// In ticks, as are the two below.
    pub repeat_delay: u32,
    pub repeat_every: u32,
    pub soft_drop_every: u32,
}

impl Default for ControlSettings {
    fn default() -> Self {
        Self {
            drag: 100.0,
            flick: 100.0,
            tap_left: Action::RotateCw,
            tap_right: Action::RotateCw,
            swipe_up: SwipeUp::Hold,
            repeat_delay: 10,
            repeat_every: 2,
            soft_drop_every: 2,
        }
    }
}

impl From<ControlSettings> for Tuning {
    fn from(settings: ControlSettings) -> Self {
        let factor = |percent: f64| percent.clamp(25.0, 400.0) / 100.0;
        Self {
            drag: factor(settings.drag),
            flick: factor(settings.flick),
            tap: [settings.tap_left, settings.tap_right],
            swipe_up: match settings.swipe_up {
                SwipeUp::Hold => Some(Action::Hold),
                SwipeUp::HardDrop => Some(Action::HardDrop),
                SwipeUp::None => None,
            },
            repeat_delay: settings.repeat_delay,
            repeat_every: settings.repeat_every,
            soft_drop_every: settings.soft_drop_every,
        }
    }
}
