use snowstack::replay::Recording;

use crate::support::*;

fn holes(seed: u32) -> Vec<usize> {
    let rows = state(&game("dig", seed)).board;
    assert!(rows.iter().all(|row| row.matches('.').count() == 1));
    rows.iter().map(|row| row.find('.').unwrap()).collect()
}

#[test]
fn ten_rows_each_have_one_hole_that_is_not_above_the_last() {
    let mut seen = [0; 10];
    for holes in (0..300).map(holes) {
        assert!(holes.len() == 10 && holes.windows(2).all(|pair| pair[0] != pair[1]));
        holes.iter().for_each(|&hole| seen[hole] += 1);
    }
    assert!(seen.iter().all(|count| (240..360).contains(count)), "{seen:?}");
}

#[test]
fn rows_of_the_players_own_do_not_count_and_a_clear_has_no_pause() {
    let mut game = practice("dig", &["XXXXXXXXX."], "IIOI");
    play(&mut game, "left*3 hard_drop right hard_drop right*4 hard_drop");
    assert_eq!((state(&game).lines, game.engine().progress(), kind(&game)), (1, Some([0, 1]), "I".into()));
}

#[test]
fn it_is_won_when_the_last_row_of_snow_goes_and_plays_back_in_version_1() {
    let mut game = game("dig", 4);
    while !game.engine().is_over() {
        assert!(game.engine().progress().unwrap()[0] < 10 && state(&game).level == 1);
        coach_places(&mut game, || 1);
    }
    assert_eq!((state(&game).won, state(&game).practice, game.engine().progress()), (true, false, Some([10, 10])));
    assert!(game.replay().starts_with('1'));
    assert_eq!(state(&Recording::from_replay(&game.replay()).unwrap()), state(&game));
}
