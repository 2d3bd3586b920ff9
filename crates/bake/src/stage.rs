//! What a stage is, what it may use and what it makes.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use formats::packed::{self, Packed};
use runtime::Kind;

use crate::cache::Cache;

pub struct Stage {
    pub name: &'static str,
    /// The packages that it reads. Without one of them it is skipped.
    pub needs: &'static [&'static str],
    /// The packages that it reads if they are there.
    pub wants: &'static [&'static str],
    /// The stages whose products it reads. They come earlier in the list of stages.
    pub after: &'static [&'static str],
    /// The files and folders, under `crates/`, whose code decides what it makes.
    pub sources: &'static [&'static str],
    pub make: fn(&StageInputs) -> Result<Vec<Product>>,
}

/// A shipped artefact.
pub struct Product {
    pub id: String,
    pub kind: Kind,
    pub name: String,
    pub provenance: String,
    pub bytes: Vec<u8>,
}

impl Product {
    pub fn new(id: &str, kind: Kind, name: &str, provenance: &str, bytes: Vec<u8>) -> Self {
        Self { id: id.into(), kind, name: name.into(), provenance: provenance.into(), bytes }
    }
}

pub struct StageInputs {
    pub packages: BTreeMap<String, PathBuf>,
    pub cache: Cache,
}

impl StageInputs {
    pub fn has(&self, package: &str) -> bool {
        self.packages.contains_key(package)
    }

    pub fn package(&self, name: &str) -> Result<&Path> {
        self.packages
            .get(name)
            .map(PathBuf::as_path)
            .with_context(|| format!("{name} was not fetched"))
    }

    /// What an earlier stage made.
    pub fn bytes(&self, id: &str) -> Result<Vec<u8>> {
        self.cache.read(id)
    }

    pub fn packed<T: Packed>(&self, id: &str) -> Result<T> {
        Ok(packed::unpack(&self.bytes(id)?)?)
    }
}
