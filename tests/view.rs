mod support;

use snowstack::coach::Guide;
use snowstack::game::MODES;
use snowstack::replay::Recording;
use snowstack::view::{Painter, Rgb, Scene, Style, Tile};
use support::*;

#[derive(Default)]
struct Recorder(Vec<[f32; 4]>);

impl Painter for Recorder {
    fn fill(&mut self, area: [f32; 4], _: f32, _: Rgb) {
        self.0.push(area);
    }
}

fn scene(game: &Recording) -> Scene {
    Scene::of(game.engine(), true, None)
}

/// The cells in which anything is painted, after checking that nothing crosses into a neighbour.
fn painted_cells(now: &Scene, shown: Option<&Scene>, cell: u32, marks: bool) -> usize {
    let mut recorder = Recorder::default();
    now.paint(shown, &mut recorder, cell, &Style { grid: true, marks, ..Style::default() });
    let cell_of = |x: f32, y: f32| (x as u32 / cell, y as u32 / cell);
    let mut cells = std::collections::BTreeSet::new();
    for [x, y, width, height] in recorder.0 {
        assert_eq!(cell_of(x, y), cell_of(x + width - 1.0, y + height - 1.0));
        cells.insert(cell_of(x, y));
    }
    cells.len()
}

#[test]
fn only_changed_cells_are_painted() {
    let mut game = practice("marathon", &[], "O");
    let before = scene(&game);
    assert_eq!(painted_cells(&before, None, 105, false), 200);
    assert_eq!(painted_cells(&before, Some(&before), 105, false), 0);
    play(&mut game, "left");
    assert_eq!(painted_cells(&scene(&game), Some(&before), 105, false), 8);
}

#[test]
fn every_tile_stays_inside_its_cell_at_any_size() {
    for mode in MODES {
        let mut game = game(mode.id, 3);
        play(&mut game, "hard_drop*5 up 10");
        let guide = game.engine().blocks().and_then(|blocks| Guide::new(blocks, &[], None));
        let guide = guide.map(|guide| Guide { waypoint: Some(guide.hint.placement.piece), ..guide });
        for cell in 6..130 {
            let [width, height] = mode.size();
            assert_eq!(
                painted_cells(&Scene::of(game.engine(), true, guide.as_ref()), None, cell, cell % 2 == 0),
                width as usize * height as usize
            );
        }
    }
}

#[test]
fn cleared_rows_stay_open_until_the_next_piece() {
    let mut game = practice("marathon", &["T.........", "XXX....XXX"], "I");
    let settled = Some(Tile::Block { colour: 2, snow: true });
    play(&mut game, "hard_drop");
    assert_eq!([scene(&game).tile([0, 0]), scene(&game).tile([0, 1])], [Some(Tile::Empty), settled]);
    play(&mut game, "15");
    assert_eq!(scene(&game).tile([0, 0]), settled);
}

#[test]
fn longbar_is_blue_while_falling_and_grey_once_settled() {
    let mut game = practice("longbar", &[], "OO");
    play(&mut game, "hard_drop");
    assert_eq!(scene(&game).tile([7, 19]), Some(Tile::Block { colour: 3, snow: false }));
    assert_eq!(scene(&game).tile([7, 0]), Some(Tile::Block { colour: 8, snow: false }));
}

#[test]
fn the_snake_is_joined_along_its_length_and_not_across() {
    let mut game = game("snake", 1);
    play(&mut game, "up left 20");
    let tiles = [[3, 13], [4, 13], [4, 12], [3, 12]].map(|cell| scene(&game).tile(cell).unwrap());
    let body = |joined| Tile::Body { joined };
    assert_eq!(tiles, [Tile::Head { joined: 0b0001, facing: [-1, 0] }, body(0b1010), body(0b0110), body(0b0001)]);
}
