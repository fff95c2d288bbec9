use super::scene::falling_colour;
use super::{Layout, Painter, Picture, Style, Tile};
use crate::blocks::{Blocks, Board, Deal, Piece};
use crate::game::Look;

/// The pieces on one of the two small canvases.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tray {
    slots: usize,
    deals: Vec<Deal>,
}

impl Tray {
    pub fn next(blocks: &Blocks) -> Self {
        Self { slots: blocks.rules.previews, deals: blocks.previews().to_vec() }
    }

    /// The held piece is grey while it cannot be swapped.
    pub fn hold(blocks: &Blocks) -> Self {
        let deal =
            |kind| Deal { colour: if blocks.hold_used { Board::NEUTRAL } else { kind as u8 }, ..Deal::plain(kind) };
        Self { slots: 1, deals: blocks.held.map(deal).into_iter().collect() }
    }

    fn slots_in(&self, layout: Layout) -> usize {
        if layout.one_preview { 1 } else { self.slots }
    }

    /// The canvas's width and height in device pixels.
    pub fn size(&self, layout: Layout) -> [u32; 2] {
        let slots = self.slots_in(layout);
        let ([x, y, width, height], _) = slot(slots - 1, layout);
        let end_margin = if slots > 1 { layout.tray_cell / 3 } else { 0 };
        if layout.wide { [x + width, y + height + end_margin] } else { [x + width + end_margin, y + height] }
    }
}

/// A slot's area and cell size. Later previews are smaller, so that the next piece stands out.
fn slot(index: usize, layout: Layout) -> ([u32; 4], u32) {
    let large = layout.tray_cell;
    let (width, height) = (large * 5, large * 18 / 5);
    let Some(earlier) = (index as u32).checked_sub(1) else { return ([0, 0, width, height], large) };
    if layout.wide {
        let small = large * 4 / 5;
        ([0, height + earlier * small * 3, width, small * 3], small)
    } else {
        let small = large * 11 / 20;
        ([width + earlier * (small * 9 / 2), 0, small * 9 / 2, height], small)
    }
}

pub fn paint_tray(tray: &Tray, painter: &mut dyn Painter, layout: Layout, look: Look, style: &Style) {
    let [tray_width, tray_height] = tray.size(layout);
    painter.clear([0, 0, tray_width as i32, tray_height as i32]);
    for (index, deal) in tray.deals.iter().take(tray.slots_in(layout)).enumerate() {
        let ([x, y, width, height], usual) = slot(index, layout);
        let piece = Piece::at(deal.kind, deal.turns, 0, 0);
        let (columns, rows) = (piece.width() as u32, piece.height() as u32);
        // An upright or five-long piece shrinks to keep a margin.
        let size = usual.min(width * 9 / 10 / columns).min(height * 9 / 10 / rows);
        let (left, top) = (x + (width - columns * size) / 2, y + (height - rows * size) / 2);
        for [column, row] in piece.cells() {
            let origin = [left + column as u32 * size, top + (rows - 1 - row as u32) * size];
            let tile = Tile::Block { colour: falling_colour(look, deal.colour), snow: false };
            painter.stamp(Picture { tile, hint: 0, look, size }, origin.map(|pixel| pixel as i32), style);
        }
    }
}
