use std::collections::BTreeSet;

use crate::support::*;

#[test]
fn each_seven_pieces_are_one_of_each_and_match_the_previews() {
    let mut orders = BTreeSet::new();
    for seed in 0..20 {
        let mut game = game("calm", seed);
        let mut dealt = kind(&game) + &state(&game).next;
        while dealt.len() < 28 {
            let next = state(&game).next;
            assert_eq!(next.len(), 5);
            // After the first hold, holding no longer draws from the bag.
            let draws = if blocks(&game).held.is_none() { "hold" } else { "hard_drop 15" };
            play(&mut game, ["left*5", "", "right*5"][dealt.len() % 3]);
            play(&mut game, draws);
            if game.engine().is_over() {
                break;
            }
            assert_eq!(kind(&game), next[..1]);
            dealt += &state(&game).next[4..];
        }
        assert!(dealt.len() >= 21);
        let (bags, _unfinished) = dealt.as_bytes().as_chunks::<7>();
        for bag in bags {
            assert_eq!(bag.iter().collect::<BTreeSet<_>>().len(), 7, "{dealt}");
            orders.insert(*bag);
        }
    }
    assert!(orders.len() > 55);
}

#[test]
fn pieces_spawn_whole_in_their_columns() {
    for (letter, expected) in [
        ("I", [[3, 18], [4, 18], [5, 18], [6, 18]]),
        ("O", [[4, 18], [4, 19], [5, 18], [5, 19]]),
        ("T", [[3, 18], [4, 18], [4, 19], [5, 18]]),
        ("J", [[3, 18], [3, 19], [4, 18], [5, 18]]),
        ("L", [[3, 18], [4, 18], [5, 18], [5, 19]]),
        ("S", [[3, 18], [4, 18], [4, 19], [5, 19]]),
        ("Z", [[3, 19], [4, 18], [4, 19], [5, 18]]),
    ] {
        assert_eq!(cells(&practice("marathon", &[], letter)), expected, "{letter}");
    }
}

#[test]
fn hold_swaps_once_a_lock_and_the_piece_spawns_afresh() {
    let mut game = practice("marathon", &[], "TIO");
    play(&mut game, "left rotate_cw soft_drop hold hold");
    assert_eq!((kind(&game), state(&game).hold), ("I".into(), Some("T".into())));
    play(&mut game, "hard_drop hold");
    assert_eq!(state(&game).hold, Some("O".into()));
    assert_eq!(cells(&game), [[3, 18], [4, 18], [4, 19], [5, 18]]);
}

#[test]
fn a_turn_takes_the_first_offset_that_fits() {
    let mut game = practice("marathon", &[], "I");
    play(&mut game, "rotate_cw left*9 rotate_cw");
    assert_eq!(cells(&game), [[0, 17], [1, 17], [2, 17], [3, 17]]);

    let mut game = practice("marathon", &["X.XXXXXXXX"; 8], "I");
    play(&mut game, "rotate_cw left*4 sonic_drop rotate_cw rotate_ccw rotate_ccw");
    assert_eq!(cells(&game), [[1, 0], [1, 1], [1, 2], [1, 3]]);
}

#[test]
fn daily_deals_as_ultra_does_for_the_same_seed() {
    let next = |mode, seed| state(&game(mode, seed)).next;
    assert_eq!(next("daily", 20_261_225), next("ultra", 20_261_225));
    assert_ne!(next("daily", 20_261_225), next("daily", 20_261_226));
}
