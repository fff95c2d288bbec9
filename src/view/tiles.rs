//! The art: every tile is a few rounded rectangles, kept inside its own cell.

use super::paint::{NIGHT, WHITE, mix};
use super::scene::DOT;
use super::{Painter, Rgb, Style, Tile};
use crate::blocks::Kind;
use crate::game::Look;

/// Left, top, width, height and corner radius, in hundredths of a cell.
type Part = [u8; 5];

/// Paints within one cell.
pub struct Brush<'a> {
    pub painter: &'a mut dyn Painter,
    pub origin: [u32; 2],
    pub size: u32,
}

impl Brush<'_> {
    /// Edges go to whole pixels.
    fn fill(&mut self, [left, top, width, height, radius]: Part, colour: Rgb) {
        let pixels = |hundredths: u8| (u32::from(hundredths) * self.size + 50) / 100;
        let (x, y) = (pixels(left), pixels(top));
        let (width, height) = ((pixels(left + width) - x).max(1), (pixels(top + height) - y).max(1));
        let area = [(self.origin[0] + x) as f32, (self.origin[1] + y) as f32, width as f32, height as f32];
        self.painter.fill(area, pixels(radius) as f32, colour);
    }

    fn fill_all(&mut self, parts: &[Part], colour: Rgb) {
        for &part in parts {
            self.fill(part, colour);
        }
    }

    /// For each bit of `sides`, the part in that place.
    fn fill_sides(&mut self, sides: u8, parts: &[Part; 4], colour: Rgb) {
        for (bit, &part) in parts.iter().enumerate() {
            if sides >> bit & 1 == 1 {
                self.fill(part, colour);
            }
        }
    }

    pub fn block(&mut self, colour: u8, snow: bool, look: Look, style: &Style) {
        let hue = style.pieces[usize::from(colour)];
        let [shade, face, gleam] = if look == Look::Circles {
            [[3, 3, 94, 94, 47], [7, 4, 84, 84, 42], [24, 19, 22, 22, 11]]
        } else {
            [[3, 3, 94, 94, 20], [3, 3, 94, 83, 20], [15, 13, 34, 10, 5]]
        };
        self.fill(shade, mix(hue, NIGHT, 28));
        self.fill(face, hue);
        if snow && look != Look::Circles {
            self.fill_all(&[[2, 1, 96, 22, 11], [14, 8, 26, 25, 13], [56, 8, 22, 21, 11]], mix(hue, WHITE, 94));
        } else if !style.marks {
            self.fill(gleam, mix(hue, WHITE, 45));
        }
        if style.marks {
            let is_light = (hue >> 16) * 3 + (hue >> 8 & 255) * 6 + (hue & 255) > 1400;
            self.fill_all(MARKS[usize::from(colour)], if is_light { NIGHT } else { WHITE });
        }
    }

    fn ghost(&mut self, colour: u8, look: Look, style: &Style) {
        let hue = if style.marks { style.ink } else { style.pieces[usize::from(colour)] };
        let (outer, inner) = if look == Look::Circles { (45, 38) } else { (19, 13) };
        self.fill([5, 5, 90, 90, outer], mix(style.field, mix(hue, style.ink, 15), 78));
        self.fill([12, 12, 76, 76, inner], mix(style.field, hue, if style.marks { 0 } else { 12 }));
    }

    fn snake(&mut self, joined: u8, facing: Option<[i8; 2]>, style: &Style) {
        const LINKS: [Part; 4] = [[50, 10, 50, 80, 0], [0, 10, 50, 80, 0], [10, 0, 80, 50, 0], [10, 50, 80, 50, 0]];
        let green = style.pieces[Kind::S as usize];
        self.fill([10, 10, 80, 80, 40], green);
        self.fill_sides(joined, &LINKS, green);
        let Some([dx, dy]) = facing else {
            return self.fill([36, 36, 28, 28, 14], mix(green, WHITE, 35));
        };
        self.fill([1, 1, 98, 98, 44], green);
        for side in [-1, 1] {
            let spot = |ahead: i8, radius: i8| {
                let (x, y) = (50 + dx * ahead + dy * side * 21, 50 - dy * ahead + dx * side * 21);
                [x - radius, y - radius, 2 * radius, 2 * radius, radius].map(|value| value as u8)
            };
            self.fill(spot(12, 17), WHITE);
            self.fill(spot(18, 9), NIGHT);
        }
    }

    fn apple(&mut self, style: &Style) {
        let red = style.pieces[Kind::Z as usize];
        self.fill([45, 4, 9, 24, 4], 0xa8_7850);
        self.fill_all(&[[7, 20, 58, 76, 32], [35, 20, 58, 76, 32]], red);
        self.fill([55, 3, 28, 15, 8], style.pieces[Kind::S as usize]);
        self.fill([20, 35, 13, 22, 7], mix(red, WHITE, 55));
    }
}

/// A bar, a square, a cross, an upright, two dots, a dot, two bars; F and neutral go plain.
const MARKS: [&[Part]; 9] = [
    &[[26, 47, 48, 12, 4]],
    &[[34, 37, 32, 32, 3]],
    &[[30, 48, 40, 10, 3], [45, 34, 10, 40, 3]],
    &[[44, 34, 12, 42, 4]],
    &[[24, 44, 18, 18, 9], [58, 44, 18, 18, 9]],
    &[[39, 42, 22, 22, 11]],
    &[[28, 38, 44, 10, 3], [28, 58, 44, 10, 3]],
    &[],
    &[],
];

pub fn paint_tile(
    painter: &mut dyn Painter,
    origin: [u32; 2],
    size: u32,
    (tile, outline): (Tile, u8),
    look: Look,
    style: &Style,
) {
    const EDGES: [Part; 4] = [[90, 0, 10, 100, 0], [0, 0, 10, 100, 0], [0, 0, 100, 10, 0], [0, 90, 100, 10, 0]];
    let mut brush = Brush { painter, origin, size };
    brush.fill([0, 0, 100, 100, 0], style.field);
    match tile {
        Tile::Empty if style.grid => {
            brush.fill([3, 3, 94, 94, if look == Look::Circles { 47 } else { 20 }], mix(style.field, style.ink, 4))
        }
        Tile::Empty => {}
        Tile::Block { colour, snow } => brush.block(colour, snow, look, style),
        Tile::Ghost { colour } => brush.ghost(colour, look, style),
        Tile::Body { joined } => brush.snake(joined, None, style),
        Tile::Head { joined, facing } => brush.snake(joined, Some(facing), style),
        Tile::Apple => brush.apple(style),
    }
    brush.fill_sides(outline, &EDGES, style.ink);
    if outline & DOT != 0 {
        brush.fill([34, 34, 32, 32, 16], style.ink);
    }
}
