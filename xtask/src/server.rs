//! A plain file server on loopback.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Request, Response};

use crate::places;

pub struct Server {
    address: String,
    /// The newest first. An older one still serves the tabs that were opened on it.
    sites: Arc<Mutex<Vec<PathBuf>>>,
}

impl Server {
    /// It answers on threads of its own, until the program ends.
    pub fn listen(port: Option<u16>) -> Result<Self> {
        let listen = |port: u16| tiny_http::Server::http(("127.0.0.1", port));
        let server = match port {
            Some(port) => {
                listen(port).map_err(|error| anyhow!("Cannot listen on port {port}: {error}"))?
            }
            None => listen(8080)
                .or_else(|_| listen(0))
                .map_err(|error| anyhow!("Cannot listen: {error}"))?,
        };
        let this =
            Self { address: format!("http://{}/", server.server_addr()), sites: Arc::default() };
        let sites = this.sites.clone();
        std::thread::spawn(move || {
            for request in server.incoming_requests() {
                let sites = sites.lock().expect("no thread panics with the lock").clone();
                // A browser that has gone away is no fault of ours.
                std::thread::spawn(move || respond(request, &sites).ok());
            }
        });
        Ok(this)
    }

    pub fn address(&self) -> &str {
        &self.address
    }

    pub fn add_site(&self, folder: PathBuf) {
        self.sites.lock().expect("no thread panics with the lock").insert(0, folder);
    }
}

fn respond(request: Request, sites: &[PathBuf]) -> std::io::Result<()> {
    let places = match request.url().split_once("/static/data") {
        // The data is served from where it is being baked.
        Some((_, name)) => Vec::from_iter(resolve(&places::data(), name)),
        None => sites.iter().filter_map(|site| resolve(site, request.url())).collect(),
    };
    let Some(path) = places.into_iter().find(|path| path.is_file()) else {
        return request.respond(Response::from_string("Not found").with_status_code(404));
    };
    let media_type =
        Header::from_bytes("Content-Type", media_type(&path)).expect("an ASCII header");
    // Unchunked, a response states its length, which the page's progress bars use.
    let response = Response::from_file(File::open(path)?).with_chunked_threshold(usize::MAX);
    request.respond(response.with_header(media_type))
}

/// The site's names are all plain, so any other is refused rather than decoded.
fn resolve(site: &Path, url: &str) -> Option<PathBuf> {
    let path = url.split('?').next()?.strip_prefix('/')?;
    let plain = |name: &str| {
        name.starts_with(|letter: char| letter.is_ascii_alphanumeric())
            && name.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_.".contains(letter))
    };
    if path.is_empty() {
        Some(site.join("index.html"))
    } else {
        path.split('/').all(plain).then(|| site.join(path))
    }
}

fn media_type(path: &Path) -> &'static str {
    match path.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("json") => "application/json",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("txt") => "text/plain; charset=utf-8",
        Some("woff2") => "font/woff2",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_paths_inside_the_site_resolve() {
        let site = Path::new("site");
        assert_eq!(resolve(site, "/?a=b"), Some(site.join("index.html")));
        assert_eq!(resolve(site, "/app-1/static/boot.js"), Some(site.join("app-1/static/boot.js")));
        for outside in ["/../Cargo.toml", "/a/../../b", "//etc", "/%2e%2e/b", "/C:\\b", "a"] {
            assert_eq!(resolve(site, outside), None, "{outside}");
        }
    }
}
