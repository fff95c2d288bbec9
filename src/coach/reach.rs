use crate::blocks::{Blocks, Grid, Kicks, Piece, ROWS, Spin, spin_after_turn, turn};
use crate::sim::Action;

/// A way to lock the current piece, or the one that hold brings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placement {
    pub piece: Piece,
    pub spin: Spin,
    /// The fewest actions that get there, ending in a hard drop.
    pub actions: Vec<Action>,
}

impl Placement {
    pub fn uses_hold(&self) -> bool {
        self.actions[0] == Action::Hold
    }

    pub fn is_at(&self, piece: Piece, spin: Spin) -> bool {
        self.spin == spin && self.piece.covers_same_cells(piece)
    }
}

#[derive(Clone, Copy)]
struct Visit {
    piece: Piece,
    spin: Spin,
    parent: usize,
    action: Action,
}

/// Every placement that actions can reach from here while no time passes.
pub fn placements(blocks: &Blocks) -> Vec<Placement> {
    placements_by(blocks, &[Action::RotateCw, Action::RotateCcw])
}

/// The same for a player who has only these turns.
pub fn placements_by(blocks: &Blocks, turns: &[Action]) -> Vec<Placement> {
    let mut found = Vec::new();
    let Some((piece, _)) = blocks.piece() else { return found };
    explore(&blocks.board.grid, piece, blocks.pending_spin(), None, turns, &mut found);
    // Holding an empty slot brings the first preview, which the player sees too.
    let mut after_hold = blocks.clone();
    after_hold.act(Action::Hold);
    if after_hold.hold_used != blocks.hold_used
        && let Some((piece, _)) = after_hold.piece()
    {
        explore(&blocks.board.grid, piece, Spin::None, Some(Action::Hold), turns, &mut found);
    }
    found
}

/// Breadth first, so that the first way found to each placement is a shortest one.
fn explore(grid: &Grid, start: Piece, spin: Spin, first: Option<Action>, turns: &[Action], found: &mut Vec<Placement>) {
    let already = found.len();
    let mut seen = [0u16; ROWS * 4 * 3];
    let mut visits = vec![Visit { piece: start, spin, parent: 0, action: Action::Hold }];
    let mut index = 0;
    while let Some(&Visit { piece, spin, .. }) = visits.get(index) {
        let landed = grid.landing(piece);
        let landed_spin = if landed == piece { spin } else { Spin::None };
        // A soft drop leads nowhere that its parent's hard drop did not.
        let is_new_column = index == 0 || !matches!(visits[index].action, Action::SoftDrop | Action::SonicDrop);
        if is_new_column && !found[already..].iter().any(|known| known.is_at(landed, landed_spin)) {
            let mut actions = vec![Action::HardDrop];
            let mut step = index;
            while step > 0 {
                actions.push(visits[step].action);
                step = visits[step].parent;
            }
            actions.extend(first);
            actions.reverse();
            found.push(Placement { piece: landed, spin: landed_spin, actions });
        }
        let slid = |to: Piece| (to != piece && grid.fits(to)).then_some((to, Spin::None));
        let turned = |action| {
            let (to, offset) = turn(grid, piece, action == Action::RotateCw, Kicks::Srs)?;
            turns.contains(&action).then(|| (to, spin_after_turn(grid, to, offset)))
        };
        for (action, result) in [
            (Action::RotateCw, turned(Action::RotateCw)),
            (Action::RotateCcw, turned(Action::RotateCcw)),
            (Action::Left, slid(piece.moved(-1, 0))),
            (Action::Right, slid(piece.moved(1, 0))),
            (Action::SonicDrop, slid(landed)),
            (Action::SoftDrop, slid(piece.moved(0, -1))),
        ] {
            let Some((piece, spin)) = result else { continue };
            let columns = &mut seen[(piece.bottom() as usize * 4 + usize::from(piece.turns)) * 3 + spin as usize];
            if *columns >> piece.left() & 1 == 0 {
                *columns |= 1 << piece.left();
                visits.push(Visit { piece, spin, parent: index, action });
            }
        }
        index += 1;
    }
}
