/// One thing a player does, taking no time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Left,
    Right,
    RotateCw,
    RotateCcw,
    SoftDrop,
    SonicDrop,
    HardDrop,
    Hold,
    Up,
    Down,
    Undo,
}

impl Action {
    pub const ALL: [Action; 11] = [
        Self::Left,
        Self::Right,
        Self::RotateCw,
        Self::RotateCcw,
        Self::SoftDrop,
        Self::SonicDrop,
        Self::HardDrop,
        Self::Hold,
        Self::Up,
        Self::Down,
        Self::Undo,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::RotateCw => "rotate_cw",
            Self::RotateCcw => "rotate_ccw",
            Self::SoftDrop => "soft_drop",
            Self::SonicDrop => "sonic_drop",
            Self::HardDrop => "hard_drop",
            Self::Hold => "hold",
            Self::Up => "up",
            Self::Down => "down",
            Self::Undo => "undo",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|action| action.name() == name)
    }
}
