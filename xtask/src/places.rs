//! Where things are kept.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

/// The repository.
pub fn root() -> PathBuf {
    // Cargo sets this when it runs us, too; that value stays right if the clone has moved.
    let manifest = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&manifest).parent().map(Path::to_owned).unwrap_or_default()
}

/// Where Cargo builds.
pub fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// What `bake` makes.
pub fn data() -> PathBuf {
    root().join("static/data")
}

pub fn dist() -> PathBuf {
    root().join("dist")
}

/// A folder in the user's cache, which outlives a clone. `CHALKNET_CACHE` moves the cache.
pub fn cache(folder: &str) -> Result<PathBuf> {
    let usual = || {
        let named = env::var_os("XDG_CACHE_HOME").or_else(|| env::var_os("LOCALAPPDATA"));
        let base = named.map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cache")));
        base.map(|base| base.join("chalknet"))
    };
    let cache = env::var_os("CHALKNET_CACHE").map(PathBuf::from).or_else(usual);
    let path =
        cache.context("There is no home folder. Set CHALKNET_CACHE to a folder.")?.join(folder);
    fs::create_dir_all(&path).with_context(|| format!("Cannot make {}", path.display()))?;
    Ok(std::path::absolute(path)?)
}

/// Makes `path` an empty folder.
pub fn clear(path: &Path) -> Result<()> {
    if path.exists() {
        fs::remove_dir_all(path).with_context(|| format!("Cannot remove {}", path.display()))?;
    }
    Ok(fs::create_dir_all(path)?)
}

/// Copies a file, or a folder with all that is in it.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    for file in files(from) {
        let copy = if file == from { to.to_owned() } else { to.join(file.strip_prefix(from)?) };
        fs::create_dir_all(copy.parent().unwrap_or(to))?;
        fs::copy(&file, copy).with_context(|| format!("Cannot copy {}", file.display()))?;
    }
    Ok(())
}

/// The files at or under `path`, in a fixed order.
pub fn files(path: &Path) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    entries
        .flatten()
        .filter(|entry| entry.file_type().is_file())
        .map(|entry| entry.into_path())
        .collect()
}
