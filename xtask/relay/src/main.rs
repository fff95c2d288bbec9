//! `local-relay [PORT]` runs a Nostr relay on loopback, at that port if it is free and otherwise at any other.
//!
//! It prints its address, keeps events in memory, and ends when its input closes, so that it never outlives its parent.

use std::error::Error;
use std::{env, io};

use nostr_relay_builder::{LocalRelay, RelayBuilder};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn Error>> {
    let port = env::args().nth(1).map(|port| port.parse()).transpose()?;
    let relay = start(port).await?;
    println!("{}", relay.url().await);
    tokio::task::spawn_blocking(|| io::copy(&mut io::stdin(), &mut io::sink())).await??;
    Ok(())
}

async fn start(preferred_port: Option<u16>) -> Result<LocalRelay, Box<dyn Error>> {
    if let Some(port) = preferred_port {
        let relay = LocalRelay::new(RelayBuilder::default().port(port));
        if relay.run().await.is_ok() {
            return Ok(relay);
        }
    }
    let relay = LocalRelay::new(RelayBuilder::default());
    relay.run().await?;
    Ok(relay)
}
