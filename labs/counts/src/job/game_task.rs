//! The guessing game: a hidden word, its sentences, and a model's guesses.

use runtime::Task;
use serde::{Deserialize, Serialize};
use text::counts::Excerpt;

use crate::Filter;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameTask {
    /// The id of the vectors that guess. While it is empty, the student plays alone.
    pub vectors: String,
    pub filter: Filter,
    /// The summaries hold the later rounds and the model's choices. Round 1 alone needs no download.
    pub reads_summaries: bool,
}

/// A clue, and what the model makes of it together with those before it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub clue: Excerpt,
    /// Its best few words, with their cosines.
    pub guesses: Vec<(String, f32)>,
    /// Where the right answer stands among its guesses, from 1.
    pub place: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameRound {
    pub number: u32,
    pub word: String,
    pub turns: Vec<Turn>,
    pub has_model: bool,
    /// How many words the model chooses from.
    pub candidates: usize,
    /// The student's guess, whether it is right, and its cosine with the hidden word.
    pub guess: String,
    pub is_right: bool,
    pub warmth: Option<f32>,
}

impl Task for GameTask {
    const NAME: &'static str = "guessing-game";
    const SNAPSHOT_MS: u32 = 100;
    type Snapshot = ();
    type Command = ();
    /// The round, from 1, and the student's guess.
    type Query = (u32, String);
    type Answer = GameRound;

    fn inputs(&self) -> Vec<String> {
        let vectors = Some(self.vectors.clone()).filter(|id| !id.is_empty());
        let summaries = self.reads_summaries.then(|| "summaries".into());
        vectors.into_iter().chain(summaries).chain(self.filter.input()).collect()
    }
}
