//! Any input is refused, or gives facts that a ledger can take, show as cups, and send on.
#![no_main]

mod kit;

use kit::{AsTyped, NOW, blank};
use libfuzzer_sys::fuzz_target;
use snowstack::bytes::envelope::seal;
use snowstack::family::Week;
use snowstack::formats::{link, outgoing};
use snowstack::live::{Mailbag, Sheet};

/// A first envelope of version 1, with one nameless player.
const ONE_PLAYER: [u8; 11] = [1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0];

fn take(text: &str) {
    let Ok(transfer) = link::read(text, &AsTyped) else { return };
    let mut ledger = blank();
    ledger.take(&transfer, NOW);
    ledger.snowman(Week::of(NOW.today()));
    for person in ledger.listed() {
        ledger.shelf_of(person, NOW);
        person.par_on(NOW.today());
        person.results.iter().for_each(|result| drop(ledger.consequences(result, NOW)));
    }
    let mut bag = Mailbag::default();
    bag.write_pages(&ledger, usize::MAX, NOW);
    assert!(!bag.has_untold(&ledger, NOW), "a phone would write to the live board for ever");
    for sent in outgoing::board_links(&ledger, NOW, "") {
        link::read(&sent["#import=".len()..], &AsTyped).expect("a phone's own link is sound");
    }
}

fuzz_target!(|bytes: &[u8]| {
    take(&String::from_utf8_lossy(bytes));
    if let Ok((sheet, _)) = Sheet::read(&String::from_utf8_lossy(bytes)) {
        Mailbag::default().receive(sheet, &AsTyped, NOW);
    }

    // Sealing gets the input past the checksum.
    take(&seal(1, bytes));
    take(&seal(2, bytes));
    take(&format!("{}.end.xtra.{}.end", seal(1, &ONE_PLAYER), seal(1, bytes)));
});
