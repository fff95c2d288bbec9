//! A static file server for trying the site, with a relay of its own.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

use crate::{build, relays};

pub fn site(host: &str, port: u16) -> Result<()> {
    build::bindings()?;
    relays::compile_local()?;
    let server = Server::http((host, port))
        .map_err(|error| anyhow!("cannot listen on {host}:{port} ({error}); choose another with --port or --host"))?;
    let address = server.server_addr().to_ip().expect("the server listens on TCP");
    // The relay's address is part of the site's version, so a steady port spares the browser an update.
    let relay = relays::start_local(address.port().checked_add(1))?;
    // Not dist/, which may be published. Each port has a folder, since two servers have different relays.
    let folder = format!("target/served/{}", address.port());
    build::bundle(&folder, std::slice::from_ref(&relay.address), None)?;
    println!("Snowstack is at http://{address}/");
    println!("Its relay is at {}, for browsers on this machine", relay.address);
    answer_requests(&server, folder.as_ref());
    Ok(())
}

fn answer_requests(server: &Server, root: &Path) {
    for request in server.incoming_requests() {
        let found = file_for(root, request.url()).and_then(|file| Some((fs::read(&file).ok()?, media_type(&file))));
        let response = match found {
            Some((body, media_type)) => Response::from_data(body).with_header(header("Content-Type", media_type)),
            None => Response::from_string("Not found").with_status_code(404),
        };
        // A browser that hangs up early is no reason to stop serving.
        let _ = request.respond(response.with_header(header("Cache-Control", "no-cache")));
    }
}

fn header(name: &str, value: &str) -> Header {
    Header::from_bytes(name, value).expect("headers are ASCII constants")
}

/// Nothing for an address that would leave `root`.
fn file_for(root: &Path, url: &str) -> Option<PathBuf> {
    let path = url.split('?').next()?.strip_prefix('/')?;
    let path = if path.is_empty() { "index.html" } else { path };
    let is_plain = |part: &str| !part.is_empty() && !part.starts_with('.') && !part.contains(['\\', ':']);
    path.split('/').all(is_plain).then(|| root.join(path))
}

fn media_type(file: &Path) -> &'static str {
    match file.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("json") => "application/json",
        Some("webmanifest") => "application/manifest+json",
        Some("wasm") => "application/wasm",
        Some("woff2") => "font/woff2",
        Some("svg") => "image/svg+xml",
        Some("jpg") => "image/jpeg",
        Some("png") => "image/png",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_stay_inside_the_folder() {
        let root = Path::new("dist");
        assert_eq!(file_for(root, "/?from=home"), Some(root.join("index.html")));
        assert_eq!(file_for(root, "/icons/icon.svg"), Some(root.join("icons/icon.svg")));
        for outside in ["/../Cargo.toml", "//etc/hosts", "/icons/../../x", "/..\\x", "/c:/x"] {
            assert_eq!(file_for(root, outside), None, "{outside}");
        }
    }
}
