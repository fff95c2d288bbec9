//! The record of a game whose engine has panicked.

use std::panic::{AssertUnwindSafe, catch_unwind};

use snowstack::blocks::{self, DUEL, Kind};
use snowstack::duel::{self, Opponent};
use snowstack::game::{Mode, Options, Rules};
use snowstack::replay::{Playback, Recording};
use snowstack::sim::Action;

use crate::support::*;

static NO_KINDS: blocks::Rules = blocks::Rules { kinds: &[], ..DUEL };

/// A duel whose dealer panics at the second lock, when its queue runs out and it has no kind to draw.
fn faulty_duel() -> Recording {
    let mode = Box::leak(Box::new(Mode { rules: Rules::Blocks(&NO_KINDS), ..*Mode::for_duels() }));
    Recording::new(&Options { queue: vec![Kind::O; 7], practice: true, ..Options::new(mode, 1) })
}

fn panics(deed: impl FnOnce()) -> bool {
    catch_unwind(AssertUnwindSafe(deed)).is_err()
}

#[test]
fn a_replay_ends_with_the_input_at_which_the_engine_panicked() {
    for fatal in ["hard_drop", "hold", "30"] {
        let mut game = faulty_duel();
        play(&mut game, "hard_drop 5 sonic_drop");
        assert!(panics(|| play(&mut game, fatal)));

        let mut sound = practice("duel", &[], "OOOOOOO");
        play(&mut sound, &format!("hard_drop 5 sonic_drop {fatal}"));
        assert_eq!(game.replay(), sound.replay());

        let (mut playback, mut again) = (Playback::open(&game.replay()).unwrap().0, faulty_duel());
        assert!(panics(|| while !playback.is_finished() && playback.step(&mut again, u32::MAX).is_ok() {}));
    }
}

#[test]
fn a_saved_duel_holds_the_fatal_input_beside_the_computers_game() {
    let (mut near, mut far) = (faulty_duel(), Opponent::computer(8, &game("duel", 1)));
    far.act(&mut near, Action::HardDrop);
    far.tick(&mut near, 100);
    assert!(panics(|| _ = far.act(&mut near, Action::HardDrop)));

    let (reopened, computer) = duel::open(&duel::save(&near, Some(&far))).unwrap();
    assert_eq!((state(&reopened).pieces, computer.unwrap().engine()), (2, far.engine()));
}
