//! `cargo web --serve` serves the site to a browser on this machine, so that it can be tried.

use anyhow::{Result, anyhow};
use std::{fs, path::Path};
use tiny_http::{Header, Response, Server};

/// Serves the files in `folder` that have these names, until the program is stopped.
pub fn run(folder: &Path, file_names: &[&str], port: u16) -> Result<()> {
    let server = Server::http(("127.0.0.1", port))
        .map_err(|error| anyhow!("port {port}: {error}; give another, as in --serve 8001"))?;
    println!("Serving at http://{}/ until Ctrl+C.", server.server_addr());

    for request in server.incoming_requests() {
        let name = file_name_in(request.url());
        let response = match contents(folder, file_names, name) {
            Some(bytes) => Response::from_data(bytes),
            None => Response::from_data(Vec::new()).with_status_code(404),
        };
        let header = Header::from_bytes("Content-Type", content_type(name))
            .map_err(|()| anyhow!("a bad header"))?;

        // A browser may hang up at any time, and that is no error of ours.
        _ = request.respond(response.with_header(header));
    }
    Ok(())
}

/// Takes a URL such as `/page.js?v=2`, and returns `page.js`. The bare `/` means `index.html`.
fn file_name_in(url: &str) -> &str {
    let path = url.split('?').next().unwrap_or_default();
    match path.strip_prefix('/') {
        Some("") | None => "index.html",
        Some(name) => name,
    }
}

/// Each file is read from the disk whenever it is asked for, so that a later build is served too.
fn contents(folder: &Path, file_names: &[&str], name: &str) -> Option<Vec<u8>> {
    if name == "offline.js" {
        // The real service worker would make the browser keep the old build.
        return Some(Vec::new());
    }
    if !file_names.contains(&name) {
        return None;
    }
    fs::read(folder.join(name)).ok()
}

fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html",
        Some("js") => "text/javascript",
        _ => "application/octet-stream",
    }
}
