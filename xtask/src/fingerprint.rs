//! SHA-256, to check downloads and to tell when work is still fresh.

use std::fs::File;
use std::io;
use std::path::Path;

use anyhow::Result;
use sha2::{Digest, Sha256};

use crate::places;

pub fn of_file(path: &Path) -> Result<String> {
    let mut hasher = Sha256::new();
    io::copy(&mut File::open(path)?, &mut hasher)?;
    Ok(format!("{:x}", hasher.finalize()))
}

/// Of the names and contents of all the files at or under `paths`, which are relative to `base`.
pub fn of_tree(base: &Path, paths: &[&str]) -> Result<String> {
    let mut hasher = Sha256::new();
    for file in paths.iter().flat_map(|path| places::files(&base.join(path))) {
        hasher.update(file.strip_prefix(base)?.to_string_lossy().as_bytes());
        hasher.update(of_file(&file)?);
    }
    Ok(format!("{:x}", hasher.finalize()))
}
