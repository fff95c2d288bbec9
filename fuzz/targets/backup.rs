//! Any input is refused, or gives facts that a ledger can take, store, and back up again.
#![no_main]

mod kit;

use kit::{AsTyped, NOW};
use libfuzzer_sys::fuzz_target;
use snowstack::formats::backup;
use snowstack::ordered::Map;

fn take(text: &str) {
    let Ok(transfer) = backup::read(text, &AsTyped) else { return };
    let mut ledger = kit::blank();
    ledger.take(&transfer, NOW);
    ledger.cups(NOW);
    kit::assert_survives_a_restart(&ledger);
    let written = backup::write(&ledger, &Map::new(), NOW);
    let again = backup::read(&written.text, &AsTyped).expect("a phone's own backup is sound");
    assert_eq!(again.facts.results, ledger.facts().results);
    assert_eq!(again.facts.names, ledger.facts().names);
}

fuzz_target!(|bytes: &[u8]| {
    take(&String::from_utf8_lossy(bytes));

    // Sealing gets the input past the checksum.
    if let Ok(file) = serde_json::from_slice::<serde_json::Value>(bytes) {
        for version in [1, 2] {
            take(&backup::seal(version, &file["data"]));
        }
    }
});
