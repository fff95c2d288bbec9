//! Any pages, of either version, give facts that can be stored again. Each line is a key, a space and its text.
#![no_main]

mod kit;

use kit::NOW;
use libfuzzer_sys::fuzz_target;
use snowstack::formats::storage::{self, Kind};

fuzz_target!(|bytes: &[u8]| {
    let mut ledger = kit::blank();
    let mut earlier = Vec::new();
    for (key, text) in String::from_utf8_lossy(bytes).lines().filter_map(|line| line.split_once(' ')) {
        match storage::kind_of(key) {
            Kind::Current => _ = storage::load(&mut ledger, key, text),
            Kind::Earlier => earlier.push((key.to_string(), text.to_string())),
            Kind::Other => {}
        }
    }
    storage::migrate(&mut ledger, &earlier, NOW);
    ledger.cups(NOW);
    kit::assert_survives_a_restart(&ledger);
});
