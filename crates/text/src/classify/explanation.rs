//! A classifier's answer for one text, with each word's contribution to it.

use std::ops::Range;

use linalg::math;
use serde::{Deserialize, Serialize};

use crate::{Tokeniser, Vocabulary};

/// A stretch of the text: a word, or what lies between two words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Piece {
    Known { word: String, contribution: f32 },
    Unknown(String),
    Between(String),
}

/// The log-odds are the baseline plus the contributions of the known words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explanation {
    pub log_odds: f32,
    pub baseline: f32,
    pub pieces: Vec<Piece>,
}

/// The text's words, cut as those of `known` were, each with where it is.
pub fn words_and_places(text: &str, known: &Vocabulary) -> (Vec<String>, Vec<Range<usize>>) {
    let tokeniser = Tokeniser::for_query(text, |word| known.id(word).is_some());
    let spans = tokeniser.word_spans(text).into_iter();
    spans.map(|span| (tokeniser.fold(&text[span.clone()]), span)).unzip()
}

impl Explanation {
    /// Takes a contribution, or `None`, for each of the places that [`words_and_places`] gave.
    pub fn new(
        text: &str,
        contributions: impl IntoIterator<Item = (Range<usize>, Option<f32>)>,
        log_odds: f32,
    ) -> Self {
        let (mut pieces, mut end, mut baseline) = (Vec::new(), 0, log_odds);
        for (place, contribution) in contributions {
            pieces.push(Piece::Between(text[end..place.start].to_owned()));
            end = place.end;
            baseline -= contribution.unwrap_or(0.0);
            let word = text[place].to_owned();
            pieces.push(match contribution {
                Some(contribution) => Piece::Known { word, contribution },
                None => Piece::Unknown(word),
            });
        }
        pieces.push(Piece::Between(text[end..].to_owned()));
        Self { log_odds, baseline, pieces }
    }

    /// Of the positive class.
    pub fn probability(&self) -> f32 {
        math::sigmoid(self.log_odds)
    }

    pub fn contributions(&self) -> impl Iterator<Item = f32> {
        self.pieces.iter().filter_map(|piece| match piece {
            Piece::Known { contribution, .. } => Some(*contribution),
            _ => None,
        })
    }

    pub fn knows_a_word(&self) -> bool {
        self.contributions().next().is_some()
    }
}
