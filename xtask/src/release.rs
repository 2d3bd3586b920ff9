//! Lays a built site out for a host.
//!
//! ```text
//! index.html, service-worker.js   the only files whose content changes under the same name
//! app-<hash>/                     the code, named by the release, so that no cache can mix two releases
//! data/<hash>/<id>.bin            each data file, named by its own content, so that it outlasts releases
//! ```

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use base64::prelude::*;
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::{fingerprint, places};

/// In the order in which they need each other.
const WORKBOX: [&str; 4] = ["core", "routing", "strategies", "precaching"];
const DATA: &str = "static/data";

/// Moves the files from `built` to `dist`. `packages` is the `node_modules` folder that has Workbox.
///
/// Data that is missing or still being baked is not named by its content. The page then asks for it
/// in `app-<hash>/static/data/`, keeps none of it, and waits for it while `baking` is in that folder.
pub fn lay_out(built: &Path, dist: &Path, packages: &Path) -> Result<()> {
    let folder = format!("app-{}", &fingerprint::of_tree(built, &["."])?[..10]);
    let (page, worker) = (take(built, "index.html")?, take(built, "static/service-worker.js")?);
    places::clear(dist)?;
    let data = built.join(DATA);
    let may_be_baking = data.join("baking").exists() || !data.join("catalogue.bin").exists();
    let hashes = if may_be_baking { BTreeMap::new() } else { move_data(&data, dist)? };
    fs::rename(built, dist.join(&folder))?;

    let data: Vec<_> = hashes.iter().map(|(id, hash)| data_path(id, hash)).collect();
    let release = json!({ "folder": folder, "code": code(dist, &folder)?, "data": data });
    let worker = format!("self.release = {release};\n{}\n{worker}", workbox(packages)?);
    fs::write(dist.join("service-worker.js"), worker)?;

    let release = json!({ "hashes": hashes, "mayBeBaking": may_be_baking });
    let list = format!(r#"<script type="application/json" id="release">{release}</script></head>"#);
    let page = page.replace("\"static/", &format!("\"{folder}/static/")).replace("</head>", &list);
    Ok(fs::write(dist.join("index.html"), page)?)
}

fn take(built: &Path, path: &str) -> Result<String> {
    let text = fs::read_to_string(built.join(path))?;
    fs::remove_file(built.join(path))?;
    Ok(text)
}

fn data_path(id: &str, hash: &str) -> String {
    format!("data/{hash}/{id}.bin")
}

/// Gives each file's hash, by id. The catalogue belongs to the release, and stays.
fn move_data(data: &Path, dist: &Path) -> Result<BTreeMap<String, String>> {
    let mut hashes = BTreeMap::new();
    for file in places::files(data) {
        let id = file.file_name().and_then(|name| name.to_str()?.strip_suffix(".bin"));
        if let Some(id) = id.filter(|&id| id != "catalogue") {
            let hash = fingerprint::of_file(&file)?[..16].to_owned();
            let place = dist.join(data_path(id, &hash));
            fs::create_dir_all(place.parent().unwrap_or(dist))?;
            fs::rename(&file, place)?;
            hashes.insert(id.into(), hash);
        }
    }
    Ok(hashes)
}

/// The files for the service worker to keep. The browser checks each one against its hash.
fn code(dist: &Path, folder: &str) -> Result<Vec<serde_json::Value>> {
    let entry = |file: &Path| {
        let url = file.strip_prefix(dist)?.to_string_lossy().replace('\\', "/");
        let hash = BASE64_STANDARD.encode(Sha256::digest(fs::read(file)?));
        Ok(json!({ "url": url, "integrity": format!("sha256-{hash}") }))
    };
    places::files(&dist.join(folder)).iter().map(|file| entry(file)).collect()
}

fn workbox(packages: &Path) -> Result<String> {
    let read = |path: String| {
        fs::read_to_string(packages.join(&path)).with_context(|| format!("Cannot read {path}"))
    };
    let mut text = format!("/* Workbox\n\n{}*/\n", read("workbox-core/LICENSE".into())?);
    for part in WORKBOX {
        let module = read(format!("workbox-{part}/build/workbox-{part}.prod.js"))?;
        text += module.split("//# sourceMappingURL").next().unwrap_or_default();
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The paths of a site that is laid out from these files, and its index.html.
    fn site(name: &str, files: &[(&str, &str)]) -> (Vec<String>, String) {
        let root = std::env::temp_dir().join(format!("chalknet-{name}-{}", std::process::id()));
        let write = |path: String, text: &str| {
            fs::create_dir_all(root.join(&path).parent().unwrap()).unwrap();
            fs::write(root.join(path), text).unwrap();
        };
        let usual = [
            ("index.html", "</head>"),
            ("static/service-worker.js", ""),
            ("static/data/catalogue.bin", ""),
            ("static/data/letters.bin", "abc"),
        ];
        usual.iter().chain(files).for_each(|(path, text)| write(format!("built/{path}"), text));
        write("npm/workbox-core/LICENSE".into(), "");
        for part in WORKBOX {
            write(format!("npm/workbox-{part}/build/workbox-{part}.prod.js"), "");
        }
        let dist = root.join("dist");
        lay_out(&root.join("built"), &dist, &root.join("npm")).unwrap();
        let path =
            |file: &Path| file.strip_prefix(&dist).unwrap().to_string_lossy().replace('\\', "/");
        let paths = places::files(&dist).iter().map(|file| path(file)).collect();
        let page = fs::read_to_string(dist.join("index.html")).unwrap();
        fs::remove_dir_all(root).unwrap();
        (paths, page)
    }

    #[test]
    fn an_edit_renames_the_code_but_not_the_data() {
        let [before, after] = ["one", "two"].map(|word| site(word, &[("lesson.md", word)]).0);
        assert!(before[0].starts_with("app-") && before[0] != after[0]);
        // The SHA-256 of "abc" is the first example in its standard.
        let data = "data/ba7816bf8f01cfea/letters.bin".to_owned();
        assert!(before.contains(&data) && after.contains(&data));
    }

    #[test]
    fn data_that_is_being_baked_stays_in_its_folder() {
        let (paths, page) = site("baking", &[("static/data/baking", "")]);
        assert!(paths.iter().any(|path| path.ends_with("/static/data/letters.bin")));
        assert!(page.contains(r#"{"hashes":{},"mayBeBaking":true}"#));
    }
}
