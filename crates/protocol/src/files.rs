//! Reading a student's files in a worker, and writing files for other tools.
//!
//! A lab asks for a file with one widget, and gets the artefact that was made from it:
//!
//! ```text
//! <FileDrop kind={FileKind::Plane} onload={Callback<Artefact>} />
//! ```

use serde::{Deserialize, Serialize};

/// What a lab wants from a file. Each variant names the packed type of the artefact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FileKind {
    /// `formats::points::Points` with exactly two features.
    Plane,
    /// `formats::points::Points` with any number of features.
    Points,
    /// `nn::digits`'s labelled images, from IDX files.
    Images,
    /// `nn::Network`, from safetensors.
    Network,
    /// `formats::labelled::LabelledTexts`
    LabelledTexts,
    /// `formats::baskets::Baskets`
    Baskets,
    /// `formats::documents::Documents`
    Documents,
    /// `text::Corpus`
    Corpus,
    /// Word vectors, in `formats::vectors`.
    Vectors,
    /// `formats::word_list::WordList`
    WordList,
}
