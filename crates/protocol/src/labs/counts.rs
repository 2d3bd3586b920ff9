use embed::latent::{Side, Step};
pub use lab_counts::*;
pub use lab_word2vec::{PpmiSnapshot, PpmiTask};
use linalg::Matrix;
use runtime::frozen;
pub use runtime::{Frame, Viewport};
use serde::{Deserialize, Serialize};
use text::counts::{Facts, Weighting};

frozen!(settings CountsSettings(lab_counts::CountsSettings) {
    tab: CountsTab, matrix: MatrixKind, table: Textbook, corpus: String, text: String,
    pairs: String, text_file: String, pairs_file: String, window: usize, min_count: Option<u32>,
    weighting: Option<Weighting>, smoothing: Option<f32>, rank: Option<usize>, centred: bool,
    scaled: bool, find: Find, side: Side, of: String, query: String, clusters: usize,
    guesser: String, round: u32, clues: usize, guess: String,
});

impl CountsSettings {
    frozen!(methods lab_counts::CountsSettings:
        uses_own_text() -> bool, is_heavy() -> bool, task() -> CountsTask
    );

    pub fn choose(&mut self, matrix: MatrixKind) {
        let mut today = lab_counts::CountsSettings::from(self.clone());
        today.choose(matrix);
        *self = today.into();
    }
}

frozen!(message Source(lab_counts::Source) {
    matrix: MatrixKind, input: Input, window: usize, min_count: u32,
} + { emoji: false });

frozen!(message CountsTask(lab_counts::CountsTask) {
    source: Source, weighting: Weighting, smoothing: f32, centred: bool, rank: usize, scaled: bool,
} + { filter: Filter::NoList });
frozen!(task CountsTask(lab_counts::CountsTask), CountsSnapshot, Question => Answer);

frozen!(message CountsSnapshot(lab_counts::CountsSnapshot) {
    step: Step, overview: Option<Overview>,
});

frozen!(message Overview(lab_counts::Overview) {
    matrix: MatrixKind, weighting: Weighting, centred: bool, window: usize, rows: usize,
    columns: usize, stored: usize, empty: usize, stride: usize, values: Vec<f32>, unseen: f64,
    k: usize,
} + { scaled: false });

impl Overview {
    frozen!(methods lab_counts::Overview:
        rank() -> usize, error(k: usize) -> f64, kept(k: usize) -> f64
    );
}

frozen!(message Blocks(lab_counts::Blocks) { frame: Frame, weights: Matrix, reconstruction: Matrix }
    + { counts: Matrix::default(), factors: Default::default() });

frozen!(message Rankings(lab_counts::Rankings) {
    target: String, unknown: Vec<String>, direct: Vec<Hit>, latent: Vec<Hit>,
} + { matrix: MatrixKind::Textbook });

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "lab_counts::Answer", into = "lab_counts::Answer")]
pub enum Answer {
    None(String),
    Block(Blocks),
    Cell(CellDetail),
    Entries(Vec<(String, String, f32, f32)>, bool),
    Components(Vec<Component>),
    Pca([Vec<f32>; 2]),
    Neighbours(Rankings),
    Map(Map),
    Search(Rankings),
    Occurrences(String, Vec<(String, Facts)>),
}

macro_rules! convert_answers {
    ($($variant:ident($($part:ident),*)),*) => {
        impl From<lab_counts::Answer> for Answer {
            fn from(today: lab_counts::Answer) -> Self {
                match today {
                    lab_counts::Answer::None(NoAnswer::NotYet) => Self::None(String::new()),
                    lab_counts::Answer::None(why) => Self::None(why.to_string()),
                    lab_counts::Answer::Unknown(_, name, _) => {
                        Self::None(format!("Nothing in this matrix is called “{name}”."))
                    }
                    $(lab_counts::Answer::$variant($($part),*) => Self::$variant($($part.into()),*)),*
                }
            }
        }

        impl From<Answer> for lab_counts::Answer {
            fn from(frozen: Answer) -> Self {
                match frozen {
                    // Today's reasons are typed, so a sentence has no place. Only a job sends answers.
                    Answer::None(_) => Self::None(NoAnswer::NotYet),
                    $(Answer::$variant($($part),*) => Self::$variant($($part.into()),*)),*
                }
            }
        }
    };
}

convert_answers! {
    Block(it), Cell(it), Entries(entries, has_more), Components(it), Pca(it), Neighbours(it),
    Map(it), Search(it), Occurrences(term, facts)
}

frozen!(message GameTask(lab_counts::GameTask) { vectors: String }
    + { filter: Filter::NoList, reads_summaries: true });
frozen!(task GameTask(lab_counts::GameTask), (), (u32, String) => GameRound);

frozen!(message GameRound(lab_counts::GameRound) {
    number: u32, word: String, turns: Vec<Turn>, candidates: usize, guess: String, is_right: bool,
    warmth: Option<f32>,
} + { has_model: true });
