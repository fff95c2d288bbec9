mod support;

use proptest::prelude::*;
use snowstack::game::MODES;
use snowstack::view::{Layout, Sight};
use support::*;

#[test]
fn a_phone_with_a_notch_gives_the_field_84_percent_of_its_width() {
    let layout = Layout::fit([10, 20], [390.0, 844.0 - 47.0 - 34.0], 3.0, Sight::USUAL);
    assert!(!layout.wide && f64::from(layout.cell * 10) / 3.0 >= 0.84 * 390.0);
    assert!(Layout::fit([10, 20], [844.0, 390.0], 3.0, Sight::USUAL).wide);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_field_always_fits(mode in 0..9usize, width in 280.0..2600.0, height in 280.0..2600.0, ratio in 0.5..4.0) {
        let [columns, rows] = MODES[mode].size();
        let cell = f64::from(Layout::fit([columns, rows], [width, height], ratio, Sight::USUAL).cell) / ratio;
        prop_assert!(cell * f64::from(columns) <= width && cell * f64::from(rows) <= height);
    }
}
