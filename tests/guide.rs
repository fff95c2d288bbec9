//! Hints as a beginner meets them: on untidy boards, with only a clockwise tap to turn by.

mod support;

use std::collections::BTreeSet;

use snowstack::coach::{Guide, Reason, Review, Verdict};
use snowstack::replay::Recording;
use snowstack::sim::{Action, Rng};
use support::*;

fn untidy(seed: u32) -> Recording {
    let (mut game, mut rng) = (game("calm", seed), Rng::new(seed));
    for _ in 0..4 + rng.below(8) {
        let side = ["left", "right"][rng.below(2)];
        play(&mut game, &format!("rotate_cw*{} {side}*{} hard_drop 15", rng.below(4), rng.below(6)));
    }
    game
}

fn holes(game: &Recording) -> BTreeSet<[i8; 2]> {
    let grid = &blocks(game).board.grid;
    let cells = (0..10).flat_map(|x| (0..20).map(move |y| [x, y]));
    cells.filter(|&[x, y]| !grid.is_filled([x, y]) && (y..24).any(|above| grid.is_filled([x, above]))).collect()
}

#[test]
fn doing_what_the_guide_says_reaches_its_target_and_its_words_are_true() {
    let (mut winding, mut about_holes) = (0, 0);
    for mut game in (0..600).map(untidy).filter(|game| !game.engine().is_over()) {
        let first = Guide::new(blocks(&game), &[Action::RotateCw], None).unwrap();
        let (before, pieces, mut guide) = (holes(&game), state(&game).pieces, first.clone());
        winding += u32::from(first.waypoint.is_some());
        let mut waypoint = first.waypoint;
        let mut finishing_moves = BTreeSet::new();
        while state(&game).pieces == pieces {
            guide = Guide::new(blocks(&game), &[Action::RotateCw], Some(&guide)).unwrap();
            let action = guide.hint.placement.actions[0];
            assert_ne!(action, Action::RotateCcw);
            if guide.waypoint.is_none() && first.waypoint.is_some() && action != Action::HardDrop {
                assert_eq!(guide.next_move, Some(action));
                finishing_moves.insert(action.name());
            }
            game.act(action);
            waypoint = waypoint.filter(|&stop| blocks(&game).piece().is_none_or(|(piece, _)| piece != stop));
        }
        let lock = blocks(&game).last.unwrap();
        assert!(first.hint.placement.is_at(lock.piece, lock.spin) && waypoint.is_none() && finishing_moves.len() <= 1);

        if matches!(first.hint.reason, Reason::NoHole | Reason::OpensHole) {
            about_holes += 1;
            let lowered = |&[x, y]: &[i8; 2]| [x, y - (lock.cleared_rows & ((1 << y) - 1)).count_ones() as i8];
            assert!(holes(&game).is_subset(&before.iter().map(lowered).collect()));
            assert!(first.hint.reason == Reason::NoHole || holes(&game).len() < before.len());
        }
    }
    assert!(winding > 40 && about_holes > 100, "{winding} winding, {about_holes} about holes");
}

#[test]
fn a_second_try_is_judged_against_the_first_and_the_coach() {
    let mut game = game("marathon", 11);
    (0..12).for_each(|_| coach_places(&mut game, || 0));
    let blunder = "rotate_cw rotate_cw right*9 hard_drop";
    play(&mut game, &format!("15 {blunder}"));
    let mut review = Review::new(&game.replay()).unwrap();
    while review.step().unwrap() < 1.0 {}
    let moment = &review.worst()[0];
    let verdict = |script: &str| {
        let mut retry = Recording::new(&moment.options(1));
        play(&mut retry, script);
        moment.verdict(blocks(&retry).last.unwrap())
    };
    let coachs = moment.better.placement.actions.iter().map(|action| action.name()).collect::<Vec<_>>().join(" ");
    assert_eq!([verdict(blunder), verdict(&coachs)], [Verdict::Same, Verdict::AsGoodAsTheCoach]);
    let others: Vec<_> =
        (0..40).map(|way| verdict(&format!("rotate_cw*{} left*9 right*{} hard_drop", way / 10, way % 10))).collect();
    assert!(others.contains(&Verdict::Better) && others.contains(&Verdict::NoBetter));
}
