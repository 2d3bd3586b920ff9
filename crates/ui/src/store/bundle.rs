//! A `.chalknet` file: a student's work, to take to another browser.
//!
//! `CHALKWORK`, a version byte, the length of the contents as four little-endian bytes, the contents
//! in postcard's encoding, then each artefact's bytes in turn. In version 1 the contents are
//! [`Contents`], then the answers to exercises if there are any. Version 2 has the answers always,
//! and then the values of [`state`]. A file with no such values is written as version 1.

use js_sys::{Array, Uint8Array};
use runtime::message::{decode, encode};
use runtime::{Artefact, Choice, Fingerprint, Kind};
use serde::{Deserialize, Serialize};
use wasm_bindgen::UnwrapThrowExt;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

use super::answers::{self, Sheet};
use super::own::{self, Kept};
use super::{saving, state};
use crate::course::progress::{self, Attempt, Attempts};

const MAGIC: &[u8] = b"CHALKWORK";
const LATEST_VERSION: u8 = 2;
const PREAMBLE: usize = MAGIC.len() + 5;
const LARGEST_CONTENTS: u32 = 128 << 20;
/// The key of the value that lists what has been exported. It is about this browser, so it stays here.
pub const EXPORTED: &str = "work/exported";
/// Checking this much holds up the page for a few milliseconds.
const PIECE: usize = 2 << 20;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Contents {
    artefacts: Vec<Listing>,
    attempts: Vec<(String, Attempt)>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Listing {
    id: String,
    kind: String,
    name: String,
    provenance: String,
    lab: String,
    query: String,
    made: f64,
    size: u32,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum BundleError {
    #[error("it is not a file that “My work” exported. Data and vectors are loaded in their labs")]
    Foreign,
    #[error("a newer Chalknet wrote it. Reload this page, or open the file where it was made")]
    Newer,
    #[error("it is damaged or cut short")]
    Damaged,
}

/// A key of [`state`], and its value's bytes.
type Value = (String, Vec<u8>);

/// How many things of each kind an import added.
#[derive(Clone, Debug, PartialEq)]
pub struct Imported {
    pub items: usize,
    pub attempts: usize,
    pub answers: usize,
    pub values: usize,
    /// The file's values that were left out, because this browser has others under the same keys.
    pub differing: Vec<Value>,
}

impl Imported {
    pub fn replace_differing(&self) {
        self.differing.iter().for_each(|(key, bytes)| state::put_bytes(key, bytes));
    }
}

fn header(contents: &Contents, sheets: &[Sheet], values: &[Value]) -> Vec<u8> {
    let (version, encoded) = match (sheets, values) {
        ([], []) => (1, encode(contents)),
        (_, []) => (1, encode(&(contents, sheets))),
        _ => (2, encode(&(contents, sheets, values))),
    };
    [MAGIC, &[version], &(encoded.len() as u32).to_le_bytes(), &encoded].concat()
}

/// The version, and the length of the contents.
fn read_preamble(preamble: &[u8]) -> Result<(u8, u32), BundleError> {
    match *preamble.strip_prefix(MAGIC).ok_or(BundleError::Foreign)? {
        [version, ..] if version > LATEST_VERSION => Err(BundleError::Newer),
        [version @ 1..=LATEST_VERSION, a, b, c, d]
            if u32::from_le_bytes([a, b, c, d]) <= LARGEST_CONTENTS =>
        {
            Ok((version, u32::from_le_bytes([a, b, c, d])))
        }
        _ => Err(BundleError::Damaged),
    }
}

fn read_contents(
    version: u8,
    bytes: &[u8],
) -> Result<(Contents, Vec<Sheet>, Vec<Value>), BundleError> {
    let read = match version {
        1 => decode(bytes)
            .or_else(|_| decode(bytes).map(|contents| (contents, Vec::new())))
            .map(|(contents, sheets)| (contents, sheets, Vec::new())),
        _ => decode(bytes),
    };
    read.map_err(|_| BundleError::Damaged)
}

pub fn write_everything() -> Blob {
    let keys = state::keys("").into_iter().filter(|key| key != EXPORTED);
    let values: Vec<Value> =
        keys.filter_map(|key| state::bytes(&key).map(|it| (key, it))).collect();
    write_with(&own::kept(), Attempts::load().0, &answers::sheets(), &values)
}

pub fn write(kept: &[Kept], attempts: Vec<(String, Attempt)>, sheets: &[Sheet]) -> Blob {
    write_with(kept, attempts, sheets, &[])
}

fn write_with(
    kept: &[Kept],
    attempts: Vec<(String, Attempt)>,
    sheets: &[Sheet],
    values: &[Value],
) -> Blob {
    let list = |Kept { artefact, lab, query, made, .. }: &Kept| {
        let Artefact { id, kind, name, provenance, size } = artefact.clone();
        Listing {
            id,
            kind: kind.key().into(),
            name,
            provenance,
            lab: lab.clone(),
            query: query.clone(),
            made: *made,
            size,
        }
    };
    let contents = Contents { artefacts: kept.iter().map(list).collect(), attempts };
    let mut parts = Array::of1(&Uint8Array::from(header(&contents, sheets, values).as_slice()));
    parts.extend(kept.iter().map(|kept| &kept.blob));
    Blob::new_with_blob_sequence(&parts).expect_throw("a blob")
}

/// Adds what the file has and this browser lacks, or nothing if any of it is damaged. It ends when
/// the browser has stored it all, or has refused to.
pub async fn import_all(file: &Blob) -> Result<Imported, BundleError> {
    let (version, length) = read_preamble(&read(file, 0.0, PREAMBLE as f64).await?.to_vec())?;
    let mut at = PREAMBLE as f64 + f64::from(length);
    let contents = read(file, PREAMBLE as f64, at).await?.to_vec();
    let (Contents { artefacts, attempts }, sheets, values) = read_contents(version, &contents)?;
    let mut arrivals = Vec::new();
    for Listing { id, kind, name, provenance, lab, query, made, size } in artefacts {
        let kind = Kind::from_key(&kind).ok_or(BundleError::Newer)?;
        let (blob, fingerprint) = copy(file, at, at + f64::from(size)).await?;
        if fingerprint.id() != id {
            return Err(BundleError::Damaged);
        }
        at += f64::from(size);
        arrivals.push(Kept {
            artefact: Artefact { id, kind, name, provenance, size },
            lab,
            query,
            made,
            blob,
        });
    }
    arrivals.retain(|kept| own::find(&kept.artefact.id).is_none());
    arrivals.iter().for_each(Kept::save);
    let here = Attempts::load();
    let rank = |attempt: &Attempt| (attempt.solution.is_some(), attempt.prediction.is_some());
    let further = attempts.into_iter().filter(|(key, attempt)| rank(attempt) > rank(&here.at(key)));
    let attempts = further.map(|(key, attempt)| progress::record(&key, attempt)).count();
    let answers = sheets.iter().map(answers::merge).sum();
    let (new, mut differing): (Vec<Value>, Vec<Value>) =
        values.into_iter().partition(|(key, _)| state::bytes(key).is_none());
    new.iter().for_each(|(key, bytes)| state::put_bytes(key, bytes));
    differing.retain(|(key, bytes)| state::bytes(key).as_ref() != Some(bytes));
    saving::finished().await;
    Ok(Imported { items: arrivals.len(), attempts, answers, values: new.len(), differing })
}

/// A slice of a file would break when the file is moved, so the bytes are copied.
async fn copy(file: &Blob, mut from: f64, to: f64) -> Result<(Blob, Fingerprint), BundleError> {
    if to > file.size() {
        return Err(BundleError::Damaged);
    }
    let (pieces, mut fingerprint) = (Array::new(), Fingerprint::default());
    while from < to {
        let piece = read(file, from, to.min(from + PIECE as f64)).await?;
        fingerprint = fingerprint.then(&piece.to_vec());
        pieces.push(&Blob::new_with_u8_array_sequence(&Array::of1(&piece)).expect_throw("a blob"));
        from += PIECE as f64;
    }
    Ok((Blob::new_with_blob_sequence(&pieces).expect_throw("a blob"), fingerprint))
}

async fn read(file: &Blob, from: f64, to: f64) -> Result<Uint8Array, BundleError> {
    let slice = file.slice_with_f64_and_f64(from, to).map_err(|_| BundleError::Damaged)?;
    Ok(Uint8Array::new(
        &JsFuture::from(slice.array_buffer()).await.map_err(|_| BundleError::Damaged)?,
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_keeps_its_bytes() {
        let attempt = Attempt { prediction: Some(2), solution: Some("a=b".into()) };
        let bytes = header(
            &Contents { artefacts: vec![], attempts: vec![("x/y".into(), attempt)] },
            &[],
            &[],
        );
        assert_eq!(bytes, b"CHALKWORK\x01\x0d\0\0\0\0\x01\x03x/y\x01\x02\x01\x03a=b");
        assert_eq!(read_preamble(&bytes[..PREAMBLE]), Ok((1, 13)));
    }

    #[test]
    fn answers_follow_the_contents() {
        let bytes = header(&Contents::default(), &[("7".into(), "a=1".into())], &[]);
        assert_eq!(bytes, b"CHALKWORK\x01\x09\0\0\0\0\0\x01\x017\x03a=1");
        assert_eq!(decode(&bytes[PREAMBLE..]), Ok(Contents::default()));
    }

    #[test]
    fn each_version_reads_back_what_it_holds() {
        let (sheet, value) = (("7".to_owned(), "a=1".to_owned()), ("k".to_owned(), vec![9]));
        let cases = [
            (&b"CHALKWORK\x01\x02\0\0\0\0\0"[..], vec![], vec![]),
            (b"CHALKWORK\x01\x09\0\0\0\0\0\x01\x017\x03a=1", vec![sheet], vec![]),
            (b"CHALKWORK\x02\x08\0\0\0\0\0\0\x01\x01k\x01\x09", vec![], vec![value]),
        ];
        for (bytes, sheets, values) in cases {
            assert_eq!(header(&Contents::default(), &sheets, &values), bytes);
            let (version, _) = read_preamble(&bytes[..PREAMBLE]).unwrap();
            let read = read_contents(version, &bytes[PREAMBLE..]);
            assert_eq!(read, Ok((Contents::default(), sheets, values)));
        }
    }

    #[test]
    fn a_wrong_start_is_named() {
        assert_eq!(read_preamble(b"x,y,label\n0,0,"), Err(BundleError::Foreign));
        assert_eq!(read_preamble(b"CHALKWORK\x03\0\0\0\0"), Err(BundleError::Newer));
        assert_eq!(read_preamble(b"CHALKWORK\x01\xff\xff\xff\xff"), Err(BundleError::Damaged));
        assert_eq!(read_preamble(b"CHALKWORK\x01"), Err(BundleError::Damaged));
    }
}
