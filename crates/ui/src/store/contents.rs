//! What each kept item holds, and so which labs can use it. Its first bytes say.

use std::collections::BTreeMap;

use formats::baskets::Baskets;
use formats::documents::Documents;
use formats::labelled::LabelledTexts;
use formats::packed::{self, Packed};
use formats::points::Points;
use formats::word_list::WordList;
use js_sys::Uint8Array;
use runtime::files::FileKind;
use runtime::{Artefact, Kind};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

use super::own::{self, Kept};
use super::records;
use crate::watched::{Watched, use_watch};

const START_BYTES: i32 = 64;

thread_local! {
    /// By id. An item's bytes never change.
    static STARTS: Watched<BTreeMap<String, Vec<u8>>> = Watched::default();
}

/// The student's items that hold a `T`, oldest first.
#[hook]
pub fn use_own<T: Packed>() -> Vec<Artefact> {
    use_matching(|_, start| holds::<T>(start))
}

/// The student's items that a lab can use wherever it takes this kind of file, oldest first.
#[hook]
pub fn use_own_files(kind: FileKind) -> Vec<Artefact> {
    use_matching(move |artefact, start| suits(kind, artefact.kind, start))
}

/// Tells whether an item can be used in place of a kind of file.
#[hook]
pub fn use_suits(artefact: &Artefact) -> Box<dyn Fn(FileKind) -> bool> {
    use_starts();
    let start = STARTS.with(|starts| starts.get().get(&artefact.id).cloned()).unwrap_or_default();
    let kept_as = artefact.kind;
    Box::new(move |kind| suits(kind, kept_as, &start))
}

/// How many rows and features an item has, if it holds points.
#[hook]
pub fn use_points_size(artefact: &Artefact) -> Option<[usize; 2]> {
    use_starts();
    STARTS.with(|starts| points_size(starts.get().get(&artefact.id)?))
}

/// Points begin with their matrix, and a matrix with its numbers of rows and columns.
fn points_size(start: &[u8]) -> Option<[usize; 2]> {
    packed::peek(start).filter(|&(name, _)| name == Points::NAME).map(|(_, size)| size)
}

fn suits(kind: FileKind, kept_as: Kind, start: &[u8]) -> bool {
    match kind {
        FileKind::Vectors => kept_as == Kind::Vectors,
        FileKind::Network => kept_as == Kind::Network,
        FileKind::Corpus => kept_as == Kind::Corpus,
        FileKind::Classifier => holds::<embed::sentiment::Classifier>(start),
        FileKind::Points => holds::<Points>(start),
        FileKind::Plane => matches!(points_size(start), Some([_, 2])),
        FileKind::Images => holds::<nn::digits::Images>(start),
        FileKind::LabelledTexts => holds::<LabelledTexts>(start),
        FileKind::Baskets => holds::<Baskets>(start),
        FileKind::Documents => holds::<Documents>(start),
        FileKind::WordList => holds::<WordList>(start),
        FileKind::Selection => holds::<Vec<String>>(start),
    }
}

fn holds<T: Packed>(start: &[u8]) -> bool {
    packed::peek(start) == Some((T::NAME, ()))
}

#[hook]
fn use_matching<F: Fn(&Artefact, &[u8]) -> bool>(matches: F) -> Vec<Artefact> {
    use_starts();
    let artefacts = own::kept().into_iter().map(|kept| kept.artefact);
    STARTS.with(|starts| {
        let starts = starts.get();
        artefacts.filter(|it| starts.get(&it.id).is_some_and(|start| matches(it, start))).collect()
    })
}

#[hook]
fn use_starts() {
    use_watch(&STARTS);
    let changes = records::use_changes();
    use_effect_with(changes, |_| {
        for kept in own::kept() {
            if !STARTS.with(|starts| starts.get().contains_key(&kept.artefact.id)) {
                let id = kept.artefact.id.clone();
                STARTS.with(|starts| starts.change_quietly(|starts| starts.insert(id, Vec::new())));
                spawn_local(read_start(kept));
            }
        }
    });
}

async fn read_start(Kept { artefact, blob, .. }: Kept) {
    let Ok(slice) = blob.slice_with_i32_and_i32(0, START_BYTES) else { return };
    let Ok(bytes) = JsFuture::from(slice.array_buffer()).await else { return };
    let start = Uint8Array::new(&bytes).to_vec();
    STARTS.with(|starts| starts.change(|starts| starts.insert(artefact.id, start)));
}

#[cfg(test)]
mod tests {
    use formats::points::Labels;
    use linalg::Matrix;

    use super::*;

    #[test]
    fn only_points_with_two_features_suit_the_plane() {
        for (columns, is_plane) in [(1, false), (2, true), (3, false)] {
            let bytes = packed::pack(&Points {
                features: Matrix::new(200, columns, vec![0.5; 200 * columns]),
                columns: vec!["x".into(); columns],
                label_column: "label".into(),
                labels: Labels::Numbers(vec![0.0; 200]),
            });
            let suited = [FileKind::Plane, FileKind::Points, FileKind::Baskets]
                .map(|kind| suits(kind, Kind::Data, &bytes[..START_BYTES as usize]));
            assert_eq!(suited, [is_plane, true, false]);
        }
    }
}
