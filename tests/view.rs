mod support;

use snowstack::coach::Guide;
use snowstack::game::MODES;
use snowstack::replay::Recording;
use snowstack::view::{Motion, Painter, Picture, Rgb, Scene, Settling, Style, Tile};
use support::*;

const CELL: i32 = 100;
const GLIDING: Motion = Motion { glides: true, lift: None };

#[derive(Default)]
struct Recorder {
    fills: Vec<[i32; 4]>,
    cleared: Vec<[i32; 4]>,
    stamps: Vec<(Tile, [i32; 2])>,
}

impl Painter for Recorder {
    fn fill(&mut self, area: [i32; 4], _: i32, _: Rgb) {
        self.fills.push(area);
    }

    fn clear(&mut self, area: [i32; 4]) {
        self.cleared.push(area);
    }

    fn stamp(&mut self, picture: Picture, origin: [i32; 2], _: &Style) {
        self.stamps.push((picture.tile, origin));
    }
}

fn scene(game: &Recording) -> Scene {
    Scene::of(game.engine(), true, None, Motion::default())
}

fn painted(now: &Scene, shown: Option<&Scene>) -> Recorder {
    let mut recorder = Recorder::default();
    now.paint(shown, &mut recorder, CELL as u32, &Style { grid: true, ..Style::default() });
    recorder
}

#[test]
fn only_changed_cells_are_painted() {
    let mut game = practice("marathon", &[], "O");
    let before = scene(&game);
    let whole = painted(&before, None);
    assert_eq!((whole.cleared, whole.fills.len(), whole.stamps.len()), (vec![[0, 0, 1000, 2000]], 9 + 19, 8));
    assert!(painted(&before, Some(&before)).cleared.is_empty());
    play(&mut game, "left");
    let change = painted(&scene(&game), Some(&before));
    assert_eq!((change.cleared.len(), change.stamps.len()), (8, 4));
    assert!(change.cleared.iter().all(|area| area[2..] == [CELL, CELL]));
}

#[test]
fn every_tile_draws_something_at_any_size() {
    for mode in MODES.iter().filter(|mode| !mode.is_puzzle()) {
        let mut game = game(mode.id.name(), 3);
        play(&mut game, "hard_drop*5 up 10");
        let guide = game.engine().blocks().and_then(|blocks| Guide::new(blocks, &[], None));
        let stamps = painted(&Scene::of(game.engine(), true, guide.as_ref(), Motion::default()), None).stamps;
        assert!(stamps.len() >= 5);
        for ((tile, _), size) in stamps.into_iter().cycle().zip(4..130) {
            let mut recorder = Recorder::default();
            Picture { tile, hint: 1, look: mode.look, size }.draw(&mut recorder, &Style::default());
            assert!(!recorder.fills.is_empty() && recorder.fills.iter().all(|area| area[2] > 0 && area[3] > 0));
        }
    }
}

#[test]
fn snow_lies_on_the_stack_only_in_winter() {
    let drawn = |snow, winter| {
        let mut recorder = Recorder::default();
        let picture = Picture { tile: Tile::Block { colour: 0, snow }, hint: 0, look: MODES[0].look, size: CELL as _ };
        picture.draw(&mut recorder, &Style { winter, ..Style::default() });
        recorder.fills
    };
    assert_ne!(drawn(true, true), drawn(false, true));
    assert_eq!(drawn(true, false), drawn(false, true));
}

/// The top edge of the one settled cell, at each of these times after a clear beneath it.
fn fall_of_a_cell(mode: &str, times: &[f64]) -> Vec<i32> {
    let mut game = practice(mode, &["T.........", "XXX....XXX"], "I");
    play(&mut game, "hard_drop");
    let blocks = game.engine().blocks().unwrap();
    let top_at = |&now| {
        let motion = Motion { lift: Settling::begin(blocks, 0.0).lift(blocks, now), ..GLIDING };
        let stamps = painted(&Scene::of(game.engine(), false, None, motion), None).stamps;
        stamps.iter().find(|(tile, _)| *tile == Tile::Block { colour: 2, snow: true }).unwrap().1[1]
    };
    times.iter().map(top_at).collect()
}

#[test]
fn rows_fall_and_rest_before_the_next_piece() {
    assert_eq!(
        fall_of_a_cell("marathon", &[0.0, 60.0, 125.0, 190.0, 220.0, 250.0]),
        [1800, 1800, 1825, 1900, 1886, 1900]
    );
}

#[test]
fn without_a_pause_rows_are_down_within_six_frames() {
    assert_eq!(fall_of_a_cell("sprint", &[0.0, 45.0, 90.0, 150.0]), [1800, 1825, 1900, 1900]);
}

#[test]
fn the_next_lock_ends_a_fall() {
    let mut game = practice("sprint", &["T.........", "XXX....XXX"], "IO");
    play(&mut game, "hard_drop");
    let settling = Settling::begin(game.engine().blocks().unwrap(), 0.0);
    assert_eq!(settling.lift(game.engine().blocks().unwrap(), 0.0), Some(100));
    play(&mut game, "hard_drop");
    assert_eq!(settling.lift(game.engine().blocks().unwrap(), 0.0), None);
}

#[test]
fn an_apple_is_a_lump_until_the_tail_has_passed_it() {
    let apple_ahead = |game: &Recording| game.engine().snapshot(false).apple == Some([5, 12]);
    let mut game = (0..).map(|seed| game("snake", seed)).find(apple_ahead).unwrap();
    let tiles = [(); 6].map(|()| {
        play(&mut game, "10");
        Scene::of(game.engine(), true, None, GLIDING).tile([5, 12]).unwrap()
    });
    let lump = |joined| Tile::Body { joined, swollen: true };
    assert_eq!(tiles, [Tile::Apple, lump(3), lump(3), lump(3), lump(1), Tile::Empty]);
}

#[test]
fn in_a_still_picture_cleared_rows_stay_open_until_the_next_piece() {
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
    let body = |joined| Tile::Body { joined, swollen: false };
    assert_eq!(tiles, [Tile::Head { joined: 0b0001, facing: [-1, 0] }, body(0b1010), body(0b0110), body(0b0001)]);
}
