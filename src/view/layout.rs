// The room that the HUD takes, in CSS pixels at the usual size of text. `www/game/game-view.css` keeps within it.
const TOP_BAR: f64 = 66.0;
/// The three lines of figures that go beneath the trays in a crowded room.
const FIGURE_LINES: f64 = 56.0;
const SIDE_PANEL: f64 = 100.0;
/// A room narrower than this is crowded: the score does not fit between the trays.
const UNCROWDED: f64 = 320.0;

// These do not grow with the text.
const SIDE_GAP: f64 = 12.0;
const MARGIN: f64 = 6.0;

/// What the player needs in order to see well.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sight {
    /// The size of text, as a multiple of the usual, up to 2. The page lowers it where the field needs the room: to 1,
    /// or in the large look to 0.8, which makes the HUD its usual size.
    pub text: f64,
    /// The large look, with bigger figures and one big preview.
    pub large: bool,
}

impl Sight {
    pub const USUAL: Self = Self { text: 1.0, large: false };

    fn hud_scale(self) -> f64 {
        if self.large { (self.text * 1.25).min(2.0) } else { self.text }
    }

    /// The height of the HUD above a field, and a cell of its trays.
    fn top_bar(self, width: f64) -> (f64, f64) {
        let crowded = width < UNCROWDED * self.text;
        let tray_cell = match (self.large, crowded) {
            (true, true) => (width / 25.0).min(15.0),
            (true, false) => (width / 25.0).min(15.0 * self.text.min(1.0)),
            (false, true) => (width / 29.0).min(12.0),
            (false, false) => (width / 39.0).min(11.0),
        };
        let trays = if self.large { 56.0 } else { 46.0 };
        (if crowded { trays + FIGURE_LINES * self.hud_scale() } else { TOP_BAR * self.hud_scale() }, tray_cell)
    }

    fn side_tray_cell(self, height: f64) -> f64 {
        if self.large { (height / 17.0).min(25.0).min(20.0 * self.hud_scale()) } else { (height / 26.0).min(19.0) }
    }
}

/// How a field fits a screen. Sizes are whole device pixels, so every edge is sharp at any ratio.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    /// Score, next and hold sit beside the field rather than above it.
    pub wide: bool,
    pub cell: u32,
    /// A cell of the held piece and of the first preview.
    pub tray_cell: u32,
    pub one_preview: bool,
}

impl Layout {
    /// The largest field that `room`, in CSS pixels, can hold together with the HUD. `beside` is a width
    /// kept free next to the field, for an opponent's. A HUD above the field spans both.
    pub fn fit([columns, rows]: [i8; 2], [width, height]: [f64; 2], beside: f64, ratio: f64, sight: Sight) -> Self {
        let cell_within = |width: f64, height: f64| {
            let across = (width - beside - 2.0 * MARGIN) / f64::from(columns);
            let cell = across.min((height - 2.0 * MARGIN) / f64::from(rows));
            ((cell * ratio) as u32).max(4)
        };
        let (top_bar, top_tray_cell) = sight.top_bar(width);
        let side_panel = SIDE_PANEL * sight.hud_scale() + SIDE_GAP;
        let (tall_cell, wide_cell) =
            (cell_within(width, height - top_bar), cell_within(width - 2.0 * side_panel, height));
        let wide = wide_cell >= tall_cell;
        let tray_cell = if wide { sight.side_tray_cell(height) } else { top_tray_cell };
        Self {
            wide,
            cell: tall_cell.max(wide_cell),
            tray_cell: ((tray_cell * ratio) as u32).max(4),
            one_preview: sight.large,
        }
    }
}
