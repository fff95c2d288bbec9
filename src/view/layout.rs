/// The room that the HUD takes, in CSS pixels. `www/styles/game-view.css` keeps within it.
const TOP_BAR: f64 = 66.0;
const SIDE_PANEL: f64 = 112.0;
const MARGIN: f64 = 6.0;

/// What the player needs in order to see well.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sight {
    /// The size of the HUD's text, as a multiple of the usual.
    pub text: f64,
    /// The large look, with one big preview.
    pub large: bool,
}

impl Sight {
    pub const USUAL: Self = Self { text: 1.0, large: false };
}

/// How a field fits a screen. Sizes are whole device pixels, so every edge is sharp at any ratio.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    /// Score, next and hold sit beside the field rather than above it.
    pub wide: bool,
    pub cell: u32,
    /// A cell of the held piece and of the first preview.
    pub tray_cell: u32,
}

impl Layout {
    /// The largest field that `room`, in CSS pixels, can hold together with the HUD.
    pub fn fit([columns, rows]: [i8; 2], [width, height]: [f64; 2], ratio: f64, sight: Sight) -> Self {
        let cell_within = |width: f64, height: f64| {
            let cell = ((width - 2.0 * MARGIN) / f64::from(columns)).min((height - 2.0 * MARGIN) / f64::from(rows));
            ((cell * ratio) as u32).max(4)
        };
        let (tall_cell, wide_cell) =
            (cell_within(width, height - TOP_BAR * sight.text), cell_within(width - 2.0 * SIDE_PANEL, height));
        let wide = wide_cell >= tall_cell;
        let tray_cell = if wide { (height / 26.0).min(19.0) } else { (width / 39.0).min(11.0) };
        Self { wide, cell: tall_cell.max(wide_cell), tray_cell: ((tray_cell * ratio) as u32).max(4) }
    }
}
