mod support;

use proptest::prelude::*;
use snowstack::game::MODES;
use snowstack::view::{Layout, Sight, Tray};
use support::*;

#[test]
fn a_phone_with_a_notch_gives_the_field_84_percent_of_its_width() {
    let layout = Layout::fit([10, 20], [390.0, 844.0 - 47.0 - 34.0], 0.0, 3.0, Sight::USUAL);
    assert!(!layout.wide && f64::from(layout.cell * 10) / 3.0 >= 0.84 * 390.0);
    assert!(Layout::fit([10, 20], [844.0, 390.0], 0.0, 3.0, Sight::USUAL).wide);
}

#[test]
fn doubled_text_leaves_the_field_most_of_the_smallest_phone() {
    let layout = Layout::fit([10, 20], [320.0, 568.0], 0.0, 2.0, Sight { text: 2.0, large: false });
    assert!(!layout.wide && f64::from(layout.cell * 20) / 2.0 >= 0.68 * 568.0);
}

#[test]
fn the_large_look_has_one_bigger_preview() {
    let game = game("marathon", 1);
    let blocks = game.engine().blocks().unwrap();
    for room in [[320.0, 568.0], [390.0, 844.0], [844.0, 390.0]] {
        let [usual, large] =
            [false, true].map(|large| Layout::fit([10, 20], room, 0.0, 3.0, Sight { text: 1.0, large }));
        assert!(large.tray_cell * 10 >= usual.tray_cell * 14);
        assert_eq!(Tray::next(blocks).size(large), Tray::hold(blocks).size(large));
        assert_ne!(Tray::next(blocks).size(usual), Tray::hold(blocks).size(usual));
    }
}

#[test]
fn the_large_look_costs_the_field_nothing_once_its_text_has_given_way() {
    for room in [[320.0, 380.0], [390.0, 630.0], [400.0, 320.0]] {
        let [usual, large] =
            [Sight::USUAL, Sight { text: 0.8, large: true }].map(|sight| Layout::fit([10, 20], room, 0.0, 2.0, sight));
        assert_eq!((large.wide, large.cell), (usual.wide, usual.cell));
    }
}

#[test]
fn an_opponent_takes_only_spare_width_on_the_smallest_phone() {
    let fit = |beside| Layout::fit([10, 20], [320.0, 568.0], beside, 1.0, Sight::USUAL);
    assert_eq!(fit(68.0), fit(0.0));
    assert_eq!((fit(108.0).cell, fit(108.0).tray_cell), (20, fit(0.0).tray_cell));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_field_always_fits(mode in 0..9usize, width in 280.0..2600.0, height in 280.0..2600.0, ratio in 0.5..4.0, text in 0.8..2.0, large: bool) {
        let [columns, rows] = MODES[mode].size();
        let cell = f64::from(Layout::fit([columns, rows], [width, height], 0.0, ratio, Sight { text, large }).cell) / ratio;
        prop_assert!(cell * f64::from(columns) <= width && cell * f64::from(rows) <= height);
    }
}
