//! A `.chalknet` file: a student's work, to take to another browser.
//!
//! `CHALKWORK`, a version byte, the length of the contents as four little-endian bytes, the
//! [`Contents`] in postcard's encoding, then each artefact's bytes in turn. Answers to exercises, if
//! there are any, follow the `Contents` within that length, where a reader may pass over them.

use js_sys::{Array, Uint8Array};
use runtime::message::{decode, encode};
use runtime::{Artefact, Choice, Fingerprint, Kind};
use serde::{Deserialize, Serialize};
use wasm_bindgen::UnwrapThrowExt;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

use super::answers::{self, Sheet};
use super::own::{self, Kept};
use crate::course::progress::{self, Attempt, Attempts};

const MAGIC: &[u8] = b"CHALKWORK";
const VERSION: u8 = 1;
const PREAMBLE: usize = MAGIC.len() + 5;
const LARGEST_CONTENTS: u32 = 16 << 20;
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

fn header(contents: &Contents, sheets: &[Sheet]) -> Vec<u8> {
    let encoded = if sheets.is_empty() { encode(contents) } else { encode(&(contents, sheets)) };
    [MAGIC, &[VERSION], &(encoded.len() as u32).to_le_bytes(), &encoded].concat()
}

fn contents_length(preamble: &[u8]) -> Result<u32, BundleError> {
    match *preamble.strip_prefix(MAGIC).ok_or(BundleError::Foreign)? {
        [VERSION, a, b, c, d] => {
            Some(u32::from_le_bytes([a, b, c, d])).filter(|&length| length <= LARGEST_CONTENTS)
        }
        [version, ..] if version > VERSION => return Err(BundleError::Newer),
        _ => None,
    }
    .ok_or(BundleError::Damaged)
}

pub fn write(kept: &[Kept], attempts: Vec<(String, Attempt)>, sheets: &[Sheet]) -> Blob {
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
    let mut parts = Array::of1(&Uint8Array::from(header(&contents, sheets).as_slice()));
    parts.extend(kept.iter().map(|kept| &kept.blob));
    Blob::new_with_blob_sequence(&parts).expect_throw("a blob")
}

/// Adds what the file has and the shelf lacks, or nothing if any of it is damaged. Returns how many
/// artefacts, attempts and answers were new.
pub async fn import(file: &Blob) -> Result<[usize; 3], BundleError> {
    let length = contents_length(&read(file, 0.0, PREAMBLE as f64).await?.to_vec())?;
    let mut at = PREAMBLE as f64 + f64::from(length);
    let contents = read(file, PREAMBLE as f64, at).await?.to_vec();
    let (Contents { artefacts, attempts }, sheets): (_, Vec<Sheet>) = decode(&contents)
        .or_else(|_| decode(&contents).map(|contents| (contents, Vec::new())))
        .map_err(|_| BundleError::Damaged)?;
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
    let further = further.map(|(key, attempt)| progress::record(&key, attempt)).count();
    Ok([arrivals.len(), further, sheets.iter().map(answers::merge).sum()])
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
        let bytes =
            header(&Contents { artefacts: vec![], attempts: vec![("x/y".into(), attempt)] }, &[]);
        assert_eq!(bytes, b"CHALKWORK\x01\x0d\0\0\0\0\x01\x03x/y\x01\x02\x01\x03a=b");
        assert_eq!(contents_length(&bytes[..PREAMBLE]), Ok(13));
    }

    #[test]
    fn answers_follow_the_contents() {
        let bytes = header(&Contents::default(), &[("7".into(), "a=1".into())]);
        assert_eq!(bytes, b"CHALKWORK\x01\x09\0\0\0\0\0\x01\x017\x03a=1");
        assert_eq!(decode(&bytes[PREAMBLE..]), Ok(Contents::default()));
    }

    #[test]
    fn a_wrong_start_is_named() {
        assert_eq!(contents_length(b"x,y,label\n0,0,"), Err(BundleError::Foreign));
        assert_eq!(contents_length(b"CHALKWORK\x02\0\0\0\0"), Err(BundleError::Newer));
        assert_eq!(contents_length(b"CHALKWORK\x01\xff\xff\xff\xff"), Err(BundleError::Damaged));
        assert_eq!(contents_length(b"CHALKWORK\x01"), Err(BundleError::Damaged));
    }
}
