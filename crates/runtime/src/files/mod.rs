//! Reading a student's files in a worker, and writing files for other tools.
//!
//! A lab asks for a file with one widget, and gets the artefact that was made from it:
//!
//! ```text
//! <FileDrop kind={FileKind::Plane} onload={Callback<Artefact>} />
//! ```

mod job;
mod limits;
mod summary;

use formats::input::{Answers, ReadLog};
pub use formats::input::{Entry, EntryLimits};
use formats::word2vec::Format;
pub use job::{FileJob, run};
pub use limits::{Excess, Limits};
use linalg::Matrix;
use serde::{Deserialize, Serialize};

pub use crate::Sink;
use crate::{Artefact, Task};

/// What a lab wants from a file. Each variant names the packed type of the artefact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FileKind {
    /// `formats::points::Points` with exactly two features.
    Plane,
    /// `formats::points::Points` with any number of features.
    Points,
    /// `nn::digits::Images`, from IDX files, NumPy arrays or a table.
    Images,
    /// `nn::Network`, from safetensors.
    Network,
    /// `formats::labelled::LabelledTexts`
    LabelledTexts,
    /// `formats::baskets::NamedBaskets`
    Baskets,
    /// `formats::documents::Documents`
    Documents,
    /// `text::Corpus`
    Corpus,
    /// Word vectors, in `formats::vectors`.
    Vectors,
    /// `formats::word_list::WordList`
    WordList,
    /// `Vec<String>`: words to select on the map.
    Selection,
    /// `embed::sentiment::Classifier`, from safetensors.
    Classifier,
}

/// One pass over some files. The files come with the request, as they are.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FileTask {
    Read {
        kind: FileKind,
        names: Vec<String>,
        answers: Answers,
    },
    /// Turns an artefact of word vectors into a file for another tool.
    WriteVectors(Format),
    /// Turns an artefact of a text classifier into safetensors.
    WriteClassifier {
        file_name: String,
    },
    /// Turns a packed network into safetensors. `inputs` says in words what it expects.
    WriteNetwork {
        file_name: String,
        inputs: String,
    },
    /// Opens archives, and gives each file inside as it is.
    Unpack {
        names: Vec<String>,
        limits: EntryLimits,
    },
}

impl Task for FileTask {
    const NAME: &'static str = "files";
    /// A worker of its own, so that the readers are downloaded only when a file is chosen.
    const WORKER: &'static str = "files";
    const HEAVY: bool = true;
    const ENDS_WHEN_DONE: bool = true;
    type Snapshot = Outcome;
    type Command = ();
    type Query = ();
    type Answer = ();
}

/// The snapshot in the last report. The bytes that it made come with the message.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub error: Option<String>,
    /// Whether the error is only that a second file is needed.
    pub awaits_partner: bool,
    /// The questions come with an error too, as another answer may mend it.
    pub reading: ReadLog,
    pub read: Option<(Artefact, Summary)>,
    /// The Python that loads what was written.
    pub snippet: Option<String>,
    /// What was unpacked.
    pub entries: Vec<Entry>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub rows: usize,
    /// The features or dimensions, without the label.
    pub columns: usize,
    /// How many rows each class has. It is empty if there are no labels, or they are amounts.
    pub classes: Vec<(String, usize)>,
    /// How many values a network gives.
    pub outputs: usize,
    /// The furthest that a point's value is from 0.
    pub largest: f32,
    /// "4 points, 2 features, 2 classes", as the artefact's provenance stores it.
    pub counts: String,
    /// Headings, then the first few rows.
    pub preview: Vec<Vec<String>>,
    /// The first few images, side by side.
    pub picture: Option<Matrix>,
}
