//! Any input is refused, or gives a game that survives being recorded again.
#![no_main]

use libfuzzer_sys::fuzz_target;
use snowstack::bytes::envelope;
use snowstack::duel;
use snowstack::replay::{Playback, Recording};

fuzz_target!(|bytes: &[u8]| {
    let _ = duel::open(&String::from_utf8_lossy(bytes));

    // Sealing gets the input past the checksum. What plays before any fault is a real game.
    let _ = duel::open(&envelope::seal(3, bytes));
    for version in [1, 2] {
        let Ok((mut playback, mut game)) = Playback::open(&envelope::seal(version, bytes)) else { continue };
        while !playback.is_finished() && playback.step(&mut game, u32::MAX).is_ok() {}
        let copy = Recording::from_replay(&game.replay()).expect("a game's own replay is sound");
        assert_eq!(copy.engine().snapshot(false), game.engine().snapshot(false));
    }
});
