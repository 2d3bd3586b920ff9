//! The tokeniser and the model together: text in, vectors out.

use std::ops::Range;

use linalg::Matrix;
use runtime::{Inputs, JobError};
use transformer::minilm::{MODEL_ID, MOST_TOKENS, VOCABULARY_ID};
use transformer::wordpiece::{UNKNOWN, words};
use transformer::{Model, Tokens, WordPiece};

pub struct Encoder {
    wordpiece: WordPiece,
    pub model: Model,
}

pub fn load_wordpiece(inputs: &mut Inputs) -> Result<WordPiece, JobError> {
    Ok(WordPiece::new(inputs.next_packed::<Vec<String>>()?.into())?)
}

impl Encoder {
    /// The ids of what [`Self::load`] reads.
    pub fn inputs() -> Vec<String> {
        vec![VOCABULARY_ID.into(), MODEL_ID.into()]
    }

    pub fn load(inputs: &mut Inputs) -> Result<Self, JobError> {
        Ok(Self { wordpiece: load_wordpiece(inputs)?, model: inputs.next_packed()? })
    }

    pub fn tokenise(&self, text: &str) -> Tokens {
        self.wordpiece.tokenise(text, MOST_TOKENS)
    }

    /// The vector of the first `word` in `text`, with one row for each layer. A word in several
    /// pieces gets their mean. `None` if the word is not in the part of the text that fits.
    pub fn word_vectors(&self, text: &str, word: &str) -> Option<Matrix> {
        let place = find(&words(text), &words(word))?;
        let tokens = self.tokenise(text);
        let is_piece = |row: &usize| tokens.list[*row].word.is_some_and(|at| place.contains(&at));
        let pieces: Vec<usize> = (0..tokens.list.len()).filter(is_piece).collect();
        let mean = |layer: &Matrix| {
            Matrix::from_rows(pieces.iter().map(|&piece| layer.row(piece))).mean_row()
        };
        (!pieces.is_empty())
            .then(|| Matrix::from_rows(self.model.forward(&tokens.ids()).iter().map(mean)))
    }
}

pub fn has_unknown(tokens: &Tokens) -> bool {
    tokens.list.iter().any(|token| token.text == UNKNOWN)
}

/// Where `wanted` first occurs. It is a list, because WordPiece sees three words in "didn't".
pub fn find(words: &[String], wanted: &[String]) -> Option<Range<usize>> {
    let start = words.windows(wanted.len().max(1)).position(|window| window == wanted)?;
    Some(start..start + wanted.len())
}
