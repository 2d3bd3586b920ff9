//! Finished stages: a gzipped file for each product, then a receipt that lists them.

use std::fs;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use runtime::message::{decode, encode};
use runtime::{Artefact, CATALOGUE};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::stage::Product;

pub struct Cache {
    folder: PathBuf,
}

#[derive(Serialize, Deserialize)]
struct Receipt {
    key: String,
    /// Each with the SHA-256 of its file.
    products: Vec<(Artefact, String)>,
}

impl Cache {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// Whether the stage has run under this key, and its files are whole.
    pub fn is_fresh(&self, stage: &str, key: &str) -> bool {
        let whole = |(artefact, hash): &(Artefact, String)| {
            fs::read(file(&self.folder, &artefact.id)).is_ok_and(|bytes| sha256(&bytes) == *hash)
        };
        self.receipt(stage)
            .is_some_and(|receipt| receipt.key == key && receipt.products.iter().all(whole))
    }

    pub fn store(&self, stage: &str, key: &str, products: Vec<Product>) -> Result<()> {
        let mut receipt = Receipt { key: key.into(), products: Vec::new() };
        for Product { id, kind, name, provenance, bytes } in products {
            // Plain file servers do not compress what they send.
            let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
            encoder.write_all(&bytes)?;
            let zipped = encoder.finish()?;
            replace(&file(&self.folder, &id), &zipped)?;
            let artefact = Artefact { id, kind, name, provenance, size: zipped.len() as u32 };
            receipt.products.push((artefact, sha256(&zipped)));
        }
        replace(&self.folder.join(format!("{stage}.receipt")), &encode(&receipt))
    }

    pub fn read(&self, id: &str) -> Result<Vec<u8>> {
        let zipped =
            fs::File::open(file(&self.folder, id)).with_context(|| format!("{id} is not baked"))?;
        let mut bytes = Vec::new();
        GzDecoder::new(zipped).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Copies these stages' products into the site, and lists them in its catalogue. With `only`,
    /// whatever else was there goes.
    pub fn publish(&self, stages: &[&str], site: &Path, only: bool) -> Result<()> {
        fs::create_dir_all(site)?;
        let mut catalogue: Vec<Artefact> = Vec::new();
        if only {
            // `cargo xtask serve` looks after its own marker.
            let mut old =
                fs::read_dir(site)?.flatten().filter(|entry| entry.file_name() != "baking");
            old.try_for_each(|entry| fs::remove_file(entry.path()))?;
        } else if let Ok(listed) = fs::read(file(site, CATALOGUE)) {
            catalogue = decode(&listed).unwrap_or_default();
        }
        for (artefact, _) in
            stages.iter().filter_map(|stage| self.receipt(stage)).flat_map(|r| r.products)
        {
            replace(&file(site, &artefact.id), &fs::read(file(&self.folder, &artefact.id))?)?;
            catalogue.retain(|listed| listed.id != artefact.id);
            catalogue.push(artefact);
        }
        replace(&file(site, CATALOGUE), &encode(&catalogue))
    }

    fn receipt(&self, stage: &str) -> Option<Receipt> {
        decode(&fs::read(self.folder.join(format!("{stage}.receipt"))).ok()?).ok()
    }
}

fn file(folder: &Path, id: &str) -> PathBuf {
    folder.join(format!("{id}.bin"))
}

/// Writes a file whole or not at all.
fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let partial = path.with_extension(format!("{}.partial", std::process::id()));
    fs::write(&partial, bytes).with_context(|| format!("Cannot write {}", partial.display()))?;
    Ok(fs::rename(partial, path)?)
}

fn sha256(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

#[cfg(test)]
mod tests {
    use runtime::Kind;

    use super::*;

    #[test]
    fn a_stage_is_stale_under_another_key_or_with_a_damaged_file() {
        let folder =
            std::env::temp_dir().join(format!("chalknet-cache-test-{}", std::process::id()));
        fs::create_dir_all(&folder).unwrap();
        let cache = Cache::new(folder.clone());
        assert!(!cache.is_fresh("stage", "key"));
        cache
            .store("stage", "key", vec![Product::new("loaf", Kind::Data, "", "", vec![7; 99])])
            .unwrap();
        assert!(cache.is_fresh("stage", "key") && !cache.is_fresh("stage", "other"));
        assert_eq!(cache.read("loaf").unwrap(), [7; 99]);
        fs::write(folder.join("loaf.bin"), "crumbs").unwrap();
        assert!(!cache.is_fresh("stage", "key"));
        fs::remove_dir_all(folder).unwrap();
    }
}
