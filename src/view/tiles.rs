//! The art: every tile is a few rounded rectangles, cut off at the edges of its own cell.

use super::paint::{NIGHT, WHITE, is_light, mix};
use super::scene::DOT;
use super::{Painter, Rgb, Style, Tile};
use crate::blocks::{Board, Kind};
use crate::game::Look;

/// Left, top, width, height and corner radius, in hundredths of a cell.
type Part = [i16; 5];

/// All that decides a cell's pixels, apart from the style.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picture {
    pub tile: Tile,
    /// A mask of sides, and [`DOT`].
    pub hint: u8,
    pub look: Look,
    /// In device pixels.
    pub size: u32,
}

struct Brush<'a> {
    painter: &'a mut dyn Painter,
    size: u32,
}

impl Brush<'_> {
    fn pixels(&self, hundredths: i16) -> i32 {
        (i32::from(hundredths) * self.size as i32 + 50).div_euclid(100)
    }

    /// Edges go to whole pixels.
    fn area(&self, [left, top, width, height, _]: Part) -> [i32; 4] {
        let (x, y) = (self.pixels(left), self.pixels(top));
        [x, y, (self.pixels(left + width) - x).max(1), (self.pixels(top + height) - y).max(1)]
    }

    fn fill(&mut self, part: Part, colour: Rgb) {
        self.painter.fill(self.area(part), self.pixels(part[4]), colour);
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

    fn block(&mut self, colour: u8, snow: bool, look: Look, style: &Style) {
        let hue = style.pieces[usize::from(colour)];
        let [shade, face, gleam] = if look == Look::Circles {
            [[3, 3, 94, 94, 47], [7, 4, 84, 84, 42], [24, 19, 22, 22, 11]]
        } else {
            [[3, 3, 94, 94, 20], [3, 3, 94, 83, 20], [15, 13, 34, 10, 5]]
        };
        self.fill(shade, mix(hue, NIGHT, 28));
        self.fill(face, hue);
        if snow && style.winter && look != Look::Circles {
            self.fill_all(&[[2, 1, 96, 22, 11], [14, 8, 26, 25, 13], [56, 8, 22, 21, 11]], mix(hue, WHITE, 94));
        } else if !style.marks {
            self.fill(gleam, mix(hue, WHITE, 45));
        }
        if style.marks {
            self.fill_all(MARKS[usize::from(colour)], if is_light(hue) { NIGHT } else { WHITE });
        }
    }

    fn present(&mut self, style: &Style) {
        let (red, ribbon) = (style.pieces[Kind::Z as usize], 0xff_e9a8);
        self.fill([8, 40, 84, 57, 10], mix(red, NIGHT, 12));
        self.fill([3, 24, 94, 26, 8], red);
        self.fill_all(&[[41, 20, 18, 77, 0], [19, 3, 32, 23, 11], [49, 3, 32, 23, 11]], ribbon);
        self.fill_all(&[[28, 10, 15, 9, 4], [57, 10, 15, 9, 4]], mix(red, NIGHT, 12));
    }

    fn ghost(&mut self, colour: u8, look: Look, style: &Style) {
        let hue = if style.marks { style.ink } else { style.pieces[usize::from(colour)] };
        let (outer, inner) = if look == Look::Circles { (45, 38) } else { (19, 13) };
        self.fill([5, 5, 90, 90, outer], hue);
        self.fill([12, 12, 76, 76, inner], mix(style.field, hue, if style.marks { 0 } else { 12 }));
    }

    /// `www/play/scenery/snake.css` draws the gliding ends to the same width.
    fn body(&mut self, joined: u8, swollen: bool, style: &Style) {
        const LINKS: [Part; 4] = [[50, 12, 50, 76, 0], [0, 12, 50, 76, 0], [12, 0, 76, 50, 0], [12, 50, 76, 50, 0]];
        let green = style.pieces[Kind::S as usize];
        let is_bend = joined & 3 != 0 && joined & 12 != 0;
        let [mut x, mut y] = [50, 50];
        if is_bend {
            // A quarter of a ring, around the corner that both neighbours touch.
            let [around_x, around_y] = [joined & 1, joined >> 3].map(|is_far| 100 * i16::from(is_far));
            self.fill([around_x - 88, around_y - 88, 176, 176, 88], green);
            self.painter.clear(self.area([around_x - 12, around_y - 12, 24, 24, 0]));
            [x, y] = [around_x, around_y].map(|around| 35 + around * 3 / 10);
        } else {
            self.fill([12, 12, 76, 76, 38], green);
            self.fill_sides(joined, &LINKS, green);
        }
        if swollen {
            self.fill([0, 0, 100, 100, 50], green);
            self.fill([26, 26, 48, 48, 24], mix(green, style.pieces[Kind::Z as usize], 55));
        } else {
            self.fill([x - 13, y - 13, 26, 26, 13], mix(green, WHITE, 38));
        }
    }

    fn head(&mut self, joined: u8, [dx, dy]: [i8; 2], style: &Style) {
        self.body(joined, false, style);
        let green = style.pieces[Kind::S as usize];
        self.fill([1, 1, 98, 98, 44], green);
        for side in [-1, 1] {
            let spot = |ahead: i8, radius: i8| {
                let (x, y) = (50 + dx * ahead + dy * side * 21, 50 - dy * ahead + dx * side * 21);
                [x - radius, y - radius, 2 * radius, 2 * radius, radius].map(i16::from)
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

impl Picture {
    /// Draws it with its top left at the painter's origin.
    pub fn draw(self, painter: &mut dyn Painter, style: &Style) {
        const EDGES: [Part; 4] = [[90, 0, 10, 100, 0], [0, 0, 10, 100, 0], [0, 0, 100, 10, 0], [0, 90, 100, 10, 0]];
        let mut brush = Brush { painter, size: self.size };
        match self.tile {
            Tile::Empty => {}
            Tile::Block { colour: Board::PRESENT, .. } => brush.present(style),
            Tile::Block { colour, snow } => brush.block(colour, snow, self.look, style),
            Tile::Ghost { colour } => brush.ghost(colour, self.look, style),
            Tile::Body { joined, swollen } => brush.body(joined, swollen, style),
            Tile::Head { joined, facing } => brush.head(joined, facing, style),
            Tile::Apple => brush.apple(style),
        }
        brush.fill_sides(self.hint, &EDGES, style.ink);
        if self.hint & DOT != 0 {
            brush.fill([34, 34, 32, 32, 16], style.ink);
        }
    }
}
