//! What was in `protocol::files`. The page's crate needs it too.

use formats::input::{Answers, ReadLog};
use formats::word2vec::Format;
use linalg::Matrix;
use serde::{Deserialize, Serialize};

use super::Module;
use crate::{Artefact, Task, files as today, frozen};

#[deprecated = "use `FileTask::NAME`"]
pub const NAME: &str = today::FileTask::NAME;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FileKind {
    Plane,
    Points,
    Images,
    Network,
    LabelledTexts,
    Baskets,
    Documents,
    Corpus,
    Vectors,
    WordList,
    Selection,
}

#[deprecated = "use `FileTask`"]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Errand {
    Read { kind: FileKind, names: Vec<String>, answers: Answers },
    WriteVectors(Format),
    WriteClassifier { file_name: String },
}

impl Errand {
    pub fn module(&self) -> Module {
        use FileKind::{Images, Network, Plane, Points};
        match self {
            Self::Read { kind: Plane | Points | Images | Network, .. } => Module::Networks,
            _ => Module::Language,
        }
    }
}

frozen!(message Outcome(today::Outcome) {
    error: Option<String>, awaits_partner: bool, reading: ReadLog,
    read: Option<(Artefact, Summary)>, snippet: Option<String>,
} + { ..Default::default() });
frozen!(default Outcome(today::Outcome));

frozen!(message Summary(today::Summary) {
    rows: usize, columns: usize, counts: String, preview: Vec<Vec<String>>, picture: Option<Matrix>,
} + { ..Default::default() });
frozen!(default Summary(today::Summary));
