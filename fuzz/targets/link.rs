//! Any input is refused, or gives facts that a ledger can take, show as cups, and send on.
#![no_main]

use std::rc::Rc;

use libfuzzer_sys::fuzz_target;
use snowstack::bytes::envelope::seal;
use snowstack::family::{Ledger, Now, Spelling};
use snowstack::formats::{link, outgoing};

/// Christmas 2026, when the fixtures were played.
const NOW: Now = Now { millis: 1_798_200_000_000, zone_minutes: 0 };
/// A first envelope of version 1, with one nameless player.
const ONE_PLAYER: [u8; 11] = [1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0];

struct AsTyped;

impl Spelling for AsTyped {
    fn key(&self, name: &str) -> String {
        name.into()
    }

    fn clean_name(&self, text: &str) -> String {
        text.into()
    }

    fn clean_note(&self, text: &str) -> String {
        text.into()
    }
}

fn take(text: &str) {
    let Ok(transfer) = link::read(text, &AsTyped) else { return };
    let mut ledger = Ledger::new(Rc::new(AsTyped), Rc::new(|| 7));
    ledger.take(&transfer, NOW);
    ledger.cups(NOW);
    for sent in outgoing::board_links(&ledger, NOW, "") {
        link::read(&sent["#import=".len()..], &AsTyped).expect("a phone's own link is sound");
    }
}

fuzz_target!(|bytes: &[u8]| {
    take(&String::from_utf8_lossy(bytes));

    // Sealing gets the input past the checksum.
    take(&seal(1, bytes));
    take(&seal(2, bytes));
    take(&format!("{}.end.xtra.{}.end", seal(1, &ONE_PLAYER), seal(1, bytes)));
});
