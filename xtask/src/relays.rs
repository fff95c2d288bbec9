//! The live board's relays: those that a host names, and the one that runs on loopback.

use std::io::{BufRead, BufReader};
use std::net::Ipv4Addr;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, bail, ensure};

use crate::shell::{cargo, run};

const NONE: &str = "none";
const LOCAL_PROGRAM: &str = "target/debug/local-relay";

/// The values of `--relay`, fit to be written into the page and its policy as they are.
pub fn checked(values: &[String]) -> Result<Vec<String>> {
    if values.iter().any(|value| value == NONE) {
        ensure!(values.len() == 1, "--relay none builds a site with no live board, so it takes no other --relay");
        return Ok(values.to_vec());
    }
    let mut relays = Vec::new();
    for value in values {
        check_address(value).with_context(|| format!("cannot use {value:?} as a relay"))?;
        let relay = value.trim_end_matches('/').to_owned();
        if !relays.contains(&relay) {
            relays.push(relay);
        }
    }
    Ok(relays)
}

/// Stricter than a URL: a content security policy can name no user, query or IPv6 address.
fn check_address(address: &str) -> Result<()> {
    let Some((scheme @ ("ws" | "wss"), rest)) = address.split_once("://") else {
        bail!("its address must start with wss://, as in wss://relay.example.org");
    };
    if let Some(stray) = rest.chars().find(|&letter| !letter.is_ascii_alphanumeric() && !"-._~:/".contains(letter)) {
        bail!("the site's content security policy cannot name an address that holds {stray:?}");
    }
    let authority = rest.split_once('/').map_or(rest, |(authority, _path)| authority);
    let (host, port) = authority.split_once(':').unwrap_or((authority, "443"));
    let is_label = |label: &str| !label.is_empty() && !label.contains(['_', '~']);
    ensure!(host.split('.').all(is_label), "{host:?} is not the name of a host");
    ensure!(port.parse::<u16>().is_ok_and(|port| port > 0), "its port must be a number from 1 to 65535");
    let is_loopback = host == "localhost" || host.parse::<Ipv4Addr>().is_ok_and(|address| address.is_loopback());
    ensure!(scheme == "wss" || is_loopback, "plain ws:// is only for localhost and 127.0.0.1; use wss://");
    Ok(())
}

pub fn compile_local() -> Result<()> {
    run(cargo().args(["build", "--package", "local-relay", "--target-dir", "target"]))
}

/// A running relay. It ends when this is dropped or this program ends, since either closes its input.
pub struct Local {
    pub address: String,
    _process: Child,
}

/// With no port, or one that is taken, the relay chooses a free one.
pub fn start_local(port: Option<u16>) -> Result<Local> {
    let mut process = Command::new(LOCAL_PROGRAM)
        .args(port.map(|port| port.to_string()))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .with_context(|| format!("could not start {LOCAL_PROGRAM}"))?;
    let printed = BufReader::new(process.stdout.take().expect("its output is piped"));
    let address = printed.lines().next().context("the relay ended before it had an address")??;
    Ok(Local { address, _process: process })
}

#[cfg(test)]
mod tests {
    fn checked(values: &[&str]) -> Result<Vec<String>, String> {
        let values: Vec<_> = values.iter().map(|&value| value.to_owned()).collect();
        super::checked(&values).map_err(|error| format!("{error:#}"))
    }

    #[test]
    fn good_relays_are_kept_in_order_and_once() {
        let relays = ["wss://b.example", "wss://a.example:7777/family_1", "ws://127.0.0.1:8081", "ws://localhost"];
        assert_eq!(checked(&[&relays[..], &["wss://b.example/"]].concat()).unwrap(), relays);
        assert_eq!(checked(&["none"]).unwrap(), ["none"]);
    }

    #[test]
    fn a_refusal_names_its_cause() {
        for (value, cause) in [
            ("", "start with wss://"),
            ("a.example", "start with wss://"),
            ("https://a.example", "start with wss://"),
            ("wss://", "not the name of a host"),
            ("wss://a..example", "not the name of a host"),
            ("wss://a.example:70000", "port"),
            ("wss://a.example:", "port"),
            ("ws://a.example", "plain ws://"),
            ("ws://127.0.0.1.example", "plain ws://"),
            ("wss://*.example", "'*'"),
            ("wss://a.example;script-src", "';'"),
            ("wss://a.example wss://b.example", "' '"),
            ("wss://a.example/\"><b>", "'\"'"),
            ("wss://a.example/$&", "'$'"),
            ("wss://me@a.example", "'@'"),
        ] {
            let message = checked(&[value]).unwrap_err();
            assert!(message.contains(cause), "{value}: {message}");
        }
        assert!(checked(&["wss://a.example", "none"]).unwrap_err().contains("no other --relay"));
    }
}
