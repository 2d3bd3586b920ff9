//! The lab's link. A setting that is left out takes the value that suits the matrix.

use embed::latent::Side;
use runtime::Choice;
use runtime::link::{self, Keys, Settings, VALUE_LIMIT};
use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};
use text::counts::Weighting;

use super::{CountsTask, Filter, Find, Input, Source, Textbook};

pub const MOST_RANK: usize = 300;
pub const MOST_WINDOW: usize = 10;
pub const MOST_CLUSTERS: usize = 8;
pub const MOST_COUNT: u32 = 1_000_000;
/// In place of a corpus's id: the student's own text.
pub const OWN_CORPUS: &str = "own";

const SAMPLE_TEXT: &str = "Car engines burn petrol.
Automobile engines burn petrol or diesel.
Lorry engines burn diesel.
Rose petals attract bees.
Tulip petals attract bees in spring.
Bees pollinate rose and tulip flowers.";

const SAMPLE_PAIRS: &str =
    "Ana, pasta\nAna, tomatoes\nAna, basil\nBen, pasta\nBen, tomatoes\nBen, parmesan
Chen, rice\nChen, tofu\nChen, ginger\nDev, rice\nDev, ginger\nDev, soy sauce
Eva, basil\nEva, parmesan\nEva, tomatoes\nFemi, tofu\nFemi, soy sauce\nFemi, tomatoes";

#[derive(
    Clone, Copy, Debug, PartialEq, Serialize, Deserialize, VariantArray, IntoStaticStr, EnumMessage,
)]
#[strum(serialize_all = "lowercase")]
pub enum MatrixKind {
    #[strum(message = "The textbook’s 4 × 4 table")]
    Textbook,
    #[strum(message = "Word × play, 37 plays")]
    Plays,
    #[strum(message = "Word × Wikipedia summary")]
    Summaries,
    #[strum(message = "Word × word")]
    Words,
    #[strum(message = "Word × neighbourhood")]
    Neighbourhoods,
    #[strum(message = "Farm product × country")]
    Farms,
    #[strum(message = "Your own text")]
    Own,
    #[strum(message = "Your own baskets")]
    Baskets,
}

impl MatrixKind {
    pub fn has_window(self) -> bool {
        matches!(self, Self::Words | Self::Neighbourhoods)
    }

    /// What one row is, or one column.
    pub fn noun(self, side: Side) -> &'static str {
        let nouns = match self {
            Self::Textbook | Self::Plays => ["word", "play"],
            Self::Summaries => ["word", "summary"],
            Self::Words => ["word", "context"],
            Self::Neighbourhoods => ["word", "neighbourhood"],
            Self::Farms => ["product", "country"],
            Self::Own => ["word", "document"],
            Self::Baskets => ["item", "basket"],
        };
        nouns[side as usize]
    }

    pub fn plural(self, side: Side) -> String {
        let noun = self.noun(side);
        noun.strip_suffix("ry").map_or(format!("{noun}s"), |stem| format!("{stem}ries"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, VariantArray, IntoStaticStr, EnumMessage)]
#[strum(serialize_all = "lowercase")]
pub enum CountsTab {
    #[strum(message = "The matrix")]
    Matrix,
    #[strum(message = "IDF as PMI")]
    Idf,
    #[strum(message = "SVD")]
    Svd,
    #[strum(message = "Components")]
    Components,
    #[strum(message = "Neighbours")]
    Neighbours,
    #[strum(message = "Map")]
    Map,
    #[strum(message = "Search")]
    Search,
    #[strum(message = "Guessing game")]
    Guess,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CountsSettings {
    pub tab: CountsTab,
    pub matrix: MatrixKind,
    pub table: Textbook,
    pub corpus: String,
    pub text: String,
    pub pairs: String,
    /// The ids of files, which stand in for `text` and `pairs` unless they are empty.
    pub text_file: String,
    pub pairs_file: String,
    pub window: usize,
    pub min_count: Option<u32>,
    pub weighting: Option<Weighting>,
    pub smoothing: Option<f32>,
    pub rank: Option<usize>,
    pub centred: bool,
    pub scaled: bool,
    pub find: Find,
    pub side: Side,
    /// The row or column whose neighbours, or IDF, are shown.
    pub of: String,
    pub query: String,
    pub clusters: usize,
    pub guesser: String,
    pub round: u32,
    /// How many clues are showing. Beyond the last, so is the answer.
    pub clues: usize,
    pub guess: String,
    /// Whether obscenities are hidden.
    pub classroom: bool,
    pub emoji: bool,
}

impl Default for CountsSettings {
    fn default() -> Self {
        Self {
            tab: CountsTab::Matrix,
            matrix: MatrixKind::Textbook,
            table: Textbook::default(),
            corpus: "wikipedia".into(),
            text: SAMPLE_TEXT.into(),
            pairs: SAMPLE_PAIRS.into(),
            text_file: String::new(),
            pairs_file: String::new(),
            window: 5,
            min_count: None,
            weighting: None,
            smoothing: None,
            rank: None,
            centred: false,
            scaled: false,
            find: Find::default(),
            side: Side::Rows,
            of: String::new(),
            query: String::new(),
            clusters: 0,
            guesser: "ppmi".into(),
            round: 1,
            clues: 1,
            guess: String::new(),
            classroom: true,
            emoji: false,
        }
    }
}

impl CountsSettings {
    pub fn uses_own_text(&self) -> bool {
        self.matrix == MatrixKind::Own || (self.matrix.has_window() && self.corpus == OWN_CORPUS)
    }

    /// Whether the student's text or baskets have replaced the examples.
    pub fn counts_own_data(&self) -> bool {
        match self.input() {
            Input::TypedText(text) => text != SAMPLE_TEXT,
            Input::TypedPairs(pairs) => pairs != SAMPLE_PAIRS,
            input => input.id().is_some_and(runtime::Artefact::is_own),
        }
    }

    fn input(&self) -> Input {
        match self.matrix {
            _ if self.uses_own_text() && self.text_file.is_empty() => {
                Input::TypedText(self.text.clone())
            }
            _ if self.uses_own_text() => Input::Documents(self.text_file.clone()),
            MatrixKind::Textbook => Input::Table(self.table.clone()),
            MatrixKind::Baskets if self.pairs_file.is_empty() => {
                Input::TypedPairs(self.pairs.clone())
            }
            MatrixKind::Baskets => Input::Baskets(self.pairs_file.clone()),
            MatrixKind::Words | MatrixKind::Neighbourhoods => Input::Corpus(self.corpus.clone()),
            shipped => Input::Collection(shipped.key().into()),
        }
    }

    pub fn task(&self) -> CountsTask {
        let (matrix, input) = (self.matrix, self.input());
        let (min_count, rank) = match (&input, matrix) {
            (Input::Table(_) | Input::TypedText(_) | Input::TypedPairs(_), _) => (1, 2),
            (Input::Documents(_) | Input::Baskets(_), _) => (1, 10),
            (Input::Corpus(_), _) => (5, 100),
            (_, MatrixKind::Summaries) => (2, 100),
            _ => (2, 10),
        };
        let (weighting, smoothing) = if matrix == MatrixKind::Words {
            (Weighting::Ppmi, 0.75)
        } else {
            (Weighting::Tfidf, 1.0)
        };
        let min_count = self.min_count.unwrap_or(min_count);
        let emoji = self.emoji && self.uses_own_text();
        CountsTask {
            source: Source { matrix, input, window: self.window, min_count, emoji },
            weighting: self.weighting.unwrap_or(weighting),
            smoothing: self.smoothing.unwrap_or(smoothing),
            centred: self.centred,
            rank: self.rank.unwrap_or(rank),
            scaled: self.scaled,
            filter: Filter::NoList,
        }
    }

    /// Whether it takes long enough that it should wait for the play button.
    pub fn is_heavy(&self) -> bool {
        matches!(self.input(), Input::Corpus(id) if id == "general" || runtime::Artefact::is_own(&id))
    }

    /// Turns to another matrix, and lets go of what only made sense for the last one.
    pub fn choose(&mut self, matrix: MatrixKind) {
        (self.matrix, self.min_count, self.weighting, self.smoothing) = (matrix, None, None, None);
        (self.rank, self.clusters) = (None, 0);
        (self.find, self.of, self.query) = Default::default();
    }
}

fn whole_numbers<const N: usize>(keys: &mut Keys, key: &'static str, values: &mut [u32; N]) {
    let parse = |text: &str| {
        let numbers: Result<Vec<u32>, _> =
            text.split(',').map(|n| link::number(n, &(0..=MOST_COUNT))).collect();
        let numbers = numbers.ok().and_then(|numbers| numbers.try_into().ok());
        numbers.ok_or(format!("{N} whole numbers from 0 to {MOST_COUNT}, between commas"))
    };
    keys.custom(key, values, parse, |values| values.map(|n| n.to_string()).join(","));
}

impl Settings for CountsSettings {
    fn keys(&mut self, keys: &mut Keys) {
        keys.choice("tab", &mut self.tab);
        keys.choice("matrix", &mut self.matrix);
        keys.text("corpus", &mut self.corpus, 100);
        keys.number("window", &mut self.window, 1..=MOST_WINDOW);
        keys.optional("min-count", &mut self.min_count, 1..=1000);
        let weighting = |text: &str| (!text.is_empty()).then(|| link::choice(text)).transpose();
        keys.custom("weighting", &mut self.weighting, weighting, |chosen| {
            chosen.map_or("", Choice::key).to_owned()
        });
        keys.optional("smoothing", &mut self.smoothing, 0.1..=1.0);
        keys.optional("rank", &mut self.rank, 1..=MOST_RANK);
        keys.switch("centred", &mut self.centred);
        keys.switch("scaled", &mut self.scaled);
        keys.text("rows", &mut self.find[0], 500);
        keys.text("columns", &mut self.find[1], 500);
        keys.choice("side", &mut self.side);
        keys.text("of", &mut self.of, 500);
        keys.text("query", &mut self.query, 1000);
        keys.number("clusters", &mut self.clusters, 0..=MOST_CLUSTERS);
        keys.text("guesser", &mut self.guesser, 100);
        keys.number("round", &mut self.round, 1..=1_000_000);
        keys.number("clues", &mut self.clues, 1..=7);
        keys.text("guess", &mut self.guess, 100);
        keys.switch("classroom", &mut self.classroom);
        whole_numbers(keys, "table", &mut self.table.counts);
        whole_numbers(keys, "df", &mut self.table.df);
        keys.number("n", &mut self.table.documents, 1..=MOST_COUNT);
        keys.switch("emoji", &mut self.emoji);
        keys.text("text-file", &mut self.text_file, 100);
        keys.text("pairs-file", &mut self.pairs_file, 100);
        keys.text("text", &mut self.text, VALUE_LIMIT);
        keys.text("pairs", &mut self.pairs, VALUE_LIMIT);
    }
}
