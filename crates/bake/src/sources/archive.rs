//! Reads files out of an npm tarball or a Python wheel, in memory.

use std::fs;
use std::io::{Cursor, Read};
use std::path::Path;

use anyhow::{Context, Result};

/// The files whose paths are wanted, in the order of their paths.
pub fn files(package: &Path, wanted: impl Fn(&str) -> bool) -> Result<Vec<(String, Vec<u8>)>> {
    let bytes = fs::read(package)?;
    let mut found = Vec::new();
    let mut take = |path: String, file: &mut dyn Read| -> Result<()> {
        if wanted(&path) {
            let mut contents = Vec::new();
            file.read_to_end(&mut contents)?;
            found.push((path, contents));
        }
        Ok(())
    };
    if bytes.starts_with(b"PK") {
        let mut wheel = zip::ZipArchive::new(Cursor::new(bytes))?;
        for index in 0..wheel.len() {
            let mut file = wheel.by_index(index)?;
            take(file.name()?.into_owned(), &mut file)?;
        }
    } else {
        for file in tar::Archive::new(flate2::read::GzDecoder::new(bytes.as_slice())).entries()? {
            let mut file = file?;
            take(file.path()?.to_string_lossy().into_owned(), &mut file)?;
        }
    }
    found.sort();
    Ok(found)
}

/// The file whose path ends so.
pub fn file(package: &Path, ending: &str) -> Result<Vec<u8>> {
    let found = files(package, |path| path.ends_with(ending))?.pop();
    Ok(found.with_context(|| format!("{} has no {ending}", package.display()))?.1)
}

pub fn text(package: &Path, ending: &str) -> Result<String> {
    Ok(String::from_utf8(file(package, ending)?)?)
}
