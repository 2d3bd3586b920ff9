//! An artefact is an immutable buffer with an id: a corpus, a set of vectors, a trained network.

use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

/// The id of the site's list of shipped artefacts, an encoded `Vec<Artefact>`.
pub const CATALOGUE: &str = "catalogue";

/// Students' work is stored under these names, so none may change.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumMessage,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    /// In `formats::vectors`.
    Vectors,
    /// A packed `nn::Network`.
    Network,
    /// A packed `text::Corpus`.
    Corpus,
    /// Anything that is only ever asked for by id.
    Data,
}

/// What is known of an artefact without opening it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Artefact {
    pub id: String,
    pub kind: Kind,
    /// Short enough for a menu.
    pub name: String,
    /// A sentence or two on what it was made from, and how.
    pub provenance: String,
    /// In bytes, as stored.
    pub size: u32,
}

impl Artefact {
    /// Describes something a student made. The id comes from the bytes, so repeating a run makes
    /// the same artefact, under the same link.
    pub fn of(bytes: &[u8], kind: Kind, name: String, provenance: String) -> Self {
        let id = Fingerprint::default().then(bytes).id();
        Self { id, kind, name, provenance, size: bytes.len() as u32 }
    }

    /// Whether an id is of the kind that [`Self::of`] gives, and not a shipped one.
    pub fn is_own(id: &str) -> bool {
        id.starts_with("my-")
    }
}

/// FNV-1a, which can take its bytes a piece at a time.
#[derive(Clone, Copy, Debug)]
pub struct Fingerprint(u64);

impl Default for Fingerprint {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Fingerprint {
    pub fn then(self, bytes: &[u8]) -> Self {
        Self(
            bytes.iter().fold(self.0, |hash, &byte| {
                (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
            }),
        )
    }

    pub fn id(self) -> String {
        format!("my-{:012x}", self.0 >> 16)
    }
}
