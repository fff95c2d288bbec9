mod support;

use proptest::prelude::*;
use snowstack::blocks::Spin;
use snowstack::coach::{Reason, Review, hint, placements};
use snowstack::replay::Recording;
use snowstack::sim::Action;
use support::*;

fn rough_board() -> impl Strategy<Value = Vec<String>> {
    prop::collection::vec("[X.]{4}\\.[XX.]{5}".prop_map(String::from), 0..19)
}

fn review(game: &Recording) -> Review {
    let mut review = Review::new(&game.replay()).unwrap();
    while review.step().unwrap() < 1.0 {}
    review
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_placement_and_the_hint_land_where_they_say(board in rough_board(), queue in "[IOTJLSZ]{2}", opening in "(left |rotate_cw |hold |sonic_drop |40 ){0,3}") {
        let start = || {
            let mut game = practice("calm", &board.iter().map(String::as_str).collect::<Vec<_>>(), &queue);
            play(&mut game, &opening);
            game
        };
        let game = start();
        for placement in placements(blocks(&game)).into_iter().chain(hint(blocks(&game)).map(|hint| hint.placement)) {
            let mut played = start();
            placement.actions.iter().for_each(|&action| _ = played.act(action));
            let lock = blocks(&played).last.unwrap();
            prop_assert_eq!((lock.piece.cells(), lock.spin), (placement.piece.cells(), placement.spin));
            prop_assert_eq!(blocks(&played).pieces, blocks(&game).pieces + 1);
        }
    }

    #[test]
    fn no_actions_reach_a_placement_that_the_coach_misses(board in rough_board(), queue in "[IOTJLSZ]{2}", paths in prop::collection::vec(prop::collection::vec(0..6usize, 0..25), 20), hold: bool) {
        let start = || practice("calm", &board.iter().map(String::as_str).collect::<Vec<_>>(), &queue);
        let known = placements(blocks(&start()));
        for path in paths {
            let mut game = start();
            play(&mut game, if hold { "hold" } else { "" });
            path.into_iter().for_each(|index| _ = game.act(Action::ALL[index]));
            game.act(Action::HardDrop);
            let lock = blocks(&game).last.unwrap();
            prop_assert!(known.iter().any(|placement| placement.is_at(lock.piece, lock.spin)));
        }
    }
}

#[test]
fn it_takes_a_t_spin_a_four_through_hold_and_a_tuck() {
    let hint_for = |board: &[&str], queue| hint(blocks(&practice("calm", board, queue))).unwrap();
    let spin = hint_for(&["XXXX......", "XXX...XXXX", "XXXX.XXXXX"], "TOOOOO");
    assert_eq!((spin.placement.spin, spin.reason), (Spin::Full, Reason::Spin));

    let four = hint_for(&["XXXXXXXXX."; 16], "SISZSZ");
    assert_eq!((four.placement.uses_hold(), four.reason), (true, Reason::Four));

    let tuck = hint_for(&["XX........", "X.........", "X........."], "OOOOOO");
    assert_eq!((tuck.placement.piece.left(), tuck.placement.piece.bottom(), tuck.reason), (1, 0, Reason::OpensHole));
}

#[test]
fn it_does_not_see_past_the_previews() {
    let hint_for = |queue| hint(blocks(&practice("calm", &["XXXX..XXX."; 3], queue)));
    assert_eq!(hint_for("SZLJTOIIII"), hint_for("SZLJTOSSSS"));
}

#[test]
fn it_gives_no_hint_without_modern_rules_or_a_piece() {
    assert_eq!(hint(blocks(&game("classic", 1))), None);
    let mut clearing = practice("marathon", &["XXX....XXX"], "I");
    play(&mut clearing, "hard_drop");
    assert_eq!(hint(blocks(&clearing)), None);
}

#[test]
fn it_plays_on_mostly_by_fours_and_its_reasons_are_true() {
    let holes = |game: &Recording| {
        let rows = state(game).board;
        (0..10)
            .map(|x| {
                rows.iter()
                    .map(|row| row.as_bytes()[x])
                    .skip_while(|&cell| cell == b'.')
                    .filter(|&cell| cell == b'.')
                    .count()
            })
            .sum::<usize>()
    };
    let mut game = game("sprint", 2000);
    let mut reasons = Vec::new();
    while !game.engine().is_over() {
        let (reason, before) = (hint(blocks(&game)).unwrap().reason, holes(&game));
        coach_places(&mut game, || 0);
        match reason {
            Reason::NoHole => assert_eq!(holes(&game), before),
            Reason::OpensHole => assert!(holes(&game) < before),
            Reason::Four => assert_eq!(state(&game).last.unwrap().lines, 4),
            _ => {}
        }
        reasons.push(reason);
    }
    assert!(state(&game).won && state(&game).lines_by_fours >= 24);
    assert!([Reason::NoHole, Reason::Well, Reason::Flat].iter().all(|reason| reasons.contains(reason)));
}

/// Twelve good pieces, then one laid upside down at the wall.
fn game_with_blunder(mode: &str) -> Recording {
    let mut game = game(mode, 11);
    (0..12).for_each(|_| coach_places(&mut game, || 0));
    play(&mut game, "15 rotate_cw rotate_cw right*9 hard_drop");
    game
}

#[test]
fn the_review_finds_a_planted_blunder_and_reopens_its_position() {
    let mut game = game_with_blunder("marathon");
    let blunder = blocks(&game).last.unwrap().piece;
    (0..12).for_each(|_| coach_places(&mut game, || 0));
    let review = review(&game);
    let [moment] = review.worst() else { panic!("only the blunder differs from the coach") };
    assert_eq!((moment.position.pieces, moment.played), (12, blunder));

    let retry = Recording::new(&moment.options(99));
    assert_eq!((state(&retry).mode.name(), state(&retry).practice), ("calm", true));
    assert_eq!(hint(blocks(&retry)).as_ref(), Some(&moment.better));
    assert_eq!(Recording::from_replay(&retry.replay()).unwrap().engine(), retry.engine());
}

#[test]
fn the_review_forgets_what_was_undone_and_lists_the_costliest_three() {
    let mut game = game_with_blunder("calm");
    assert_eq!(review(&game).worst().len(), 1);
    play(&mut game, "undo");
    assert_eq!(review(&game).worst().len(), 0);
    play(&mut game, "hard_drop*8");
    let costs: Vec<i32> = review(&game).worst().iter().map(|moment| moment.cost).collect();
    assert!(costs.len() == 3 && costs.is_sorted_by(|a, b| a >= b));
}
