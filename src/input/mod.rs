//! Touches and held buttons in, actions out. Nothing here knows the state of the game.

mod buttons;
mod drag;
mod settings;
mod steering;
mod stroke;
mod touch;

pub use buttons::Buttons;
pub use settings::{ControlSettings, SwipeUp};
pub use touch::{Contact, Sample, Touch};

use crate::sim::Action;

/// How the controls answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tuning {
    /// Columns moved per cell width dragged.
    pub drag: f64,
    /// Above 1, a slower and shorter movement counts as a flick.
    pub flick: f64,
    /// What a tap does on the left and the right half of the screen.
    pub tap: [Action; 2],
    pub swipe_up: Option<Action>,
    /// In ticks.
    pub repeat_delay: u32,
    /// In ticks; 0 is instant.
    pub repeat_every: u32,
    /// In ticks; 0 is instant.
    pub soft_drop_every: u32,
}

impl Default for Tuning {
    fn default() -> Self {
        ControlSettings::default().into()
    }
}
