use serde::Serialize;
use tsify::Tsify;

use super::{Grid, Kicks, Kind, Piece};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Spin {
    None,
    Mini,
    Full,
}

// Clockwise from 0, R, 2 and L. An anticlockwise turn tries the reverse of the turn that it undoes.
const OFFSETS: [[[i8; 2]; 5]; 4] = [
    [[0, 0], [-1, 0], [-1, 1], [0, -2], [-1, -2]],
    [[0, 0], [1, 0], [1, -1], [0, 2], [1, 2]],
    [[0, 0], [1, 0], [1, 1], [0, -2], [1, -2]],
    [[0, 0], [-1, 0], [-1, -1], [0, 2], [-1, 2]],
];
const OFFSETS_OF_I: [[[i8; 2]; 5]; 4] = [
    [[0, 0], [-2, 0], [1, 0], [-2, -1], [1, 2]],
    [[0, 0], [-1, 0], [2, 0], [-1, 2], [2, -1]],
    [[0, 0], [2, 0], [-1, 0], [2, 1], [-1, -2]],
    [[0, 0], [1, 0], [-2, 0], [1, -2], [-2, 1]],
];

/// The piece after a quarter turn and the index of the offset used, or nothing if it cannot turn.
pub fn turn(grid: &Grid, piece: Piece, clockwise: bool, kicks: Kicks) -> Option<(Piece, usize)> {
    let turned = Piece { turns: (piece.turns + if clockwise { 1 } else { 3 }) % 4, ..piece };
    if grid.fits(turned) {
        return Some((turned, 0));
    }
    match kicks {
        Kicks::None => None,
        Kicks::OffWalls => {
            let inside = |x: i8| (0..grid.width).contains(&x);
            let hits_more = turned.cells().into_iter().any(|[x, y]| y < 0 || (inside(x) && grid.is_filled([x, y])));
            let pushed = turned.moved(turned.left().min(grid.width - turned.width()).max(0) - turned.left(), 0);
            (!hits_more && grid.fits(pushed)).then_some((pushed, 1))
        }
        Kicks::Srs => {
            let table = if piece.kind == Kind::I { &OFFSETS_OF_I } else { &OFFSETS };
            let (from, sign) = if clockwise { (piece.turns, 1) } else { (turned.turns, -1) };
            (1..5).find_map(|index| {
                let [dx, dy] = table[usize::from(from)][index];
                let kicked = turned.moved(sign * dx, sign * dy);
                grid.fits(kicked).then_some((kicked, index))
            })
        }
    }
}

/// The spin that `piece` scores if it locks where a turn with offset number `offset` left it.
pub fn spin_after_turn(grid: &Grid, piece: Piece, offset: usize) -> Spin {
    if piece.kind != Kind::T {
        return Spin::None;
    }
    // Clockwise from the top left, so that corners `turns` and `turns + 1` are on the pointing side.
    const CORNERS: [[i8; 2]; 4] = [[0, 2], [2, 2], [2, 0], [0, 0]];
    let filled = |corner: u8| {
        let [dx, dy] = CORNERS[usize::from((piece.turns + corner) % 4)];
        u8::from(grid.is_filled([piece.x + dx, piece.y + dy]))
    };
    let (front, back) = (filled(0) + filled(1), filled(2) + filled(3));
    if front + back < 3 {
        Spin::None
    } else if front == 2 || offset == 4 {
        Spin::Full
    } else {
        Spin::Mini
    }
}
