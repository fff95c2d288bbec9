//! Any input is refused, or gives facts that a ledger can take, show as cups, and send on.
#![no_main]

mod kit;

use kit::{AsTyped, NOW, blank};
use libfuzzer_sys::fuzz_target;
use snowstack::bytes::envelope::seal;
use snowstack::formats::{link, outgoing};

/// A first envelope of version 1, with one nameless player.
const ONE_PLAYER: [u8; 11] = [1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0];

fn take(text: &str) {
    let Ok(transfer) = link::read(text, &AsTyped) else { return };
    let mut ledger = blank();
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
