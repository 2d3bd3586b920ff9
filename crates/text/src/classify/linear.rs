//! The linear model: `p(positive | x) = σ(w·x + b)`, so that `w·x + b` is the log-odds.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Explanation, Features, Weighting, words_and_places};
use crate::Vocabulary;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Linear {
    pub weights: Vec<f32>,
    pub bias: f32,
}

impl Linear {
    /// `w·x + b`
    pub fn log_odds(&self, x: &[(u32, f32)]) -> f32 {
        self.bias + x.iter().map(|&(j, x_j)| self.weights[j as usize] * x_j).sum::<f32>()
    }

    /// How many weights are not exactly 0.
    pub fn nonzero(&self) -> usize {
        self.weights.iter().filter(|&&weight| weight != 0.0).count()
    }
}

/// A linear model with its terms spelled out, so that it reads text without the training data.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LinearClassifier {
    pub terms: Vocabulary,
    pub model: Linear,
    pub longest: usize,
    pub weighting: Weighting,
    pub idf: Vec<f32>,
}

impl LinearClassifier {
    pub fn new(features: Features, vocabulary: &Vocabulary, model: Linear) -> Self {
        let Features { terms, idf, weighting, longest, .. } = features;
        let terms = terms.iter().map(|term| term.spelled(vocabulary)).collect();
        Self { terms, model, longest, weighting, idf }
    }

    /// Each known term in `words`: its feature `j`, and the words that it covers. Sorted by `j`.
    fn find_terms(&self, words: &[String]) -> Vec<(u32, Range<usize>)> {
        let mut found = Vec::new();
        for length in 1..=self.longest {
            for (start, run) in words.windows(length).enumerate() {
                found.extend(self.terms.id(&run.join(" ")).map(|j| (j, start..start + length)));
            }
        }
        found.sort_by_key(|&(j, _)| j);
        found
    }

    /// The text's `x`, as `(feature, value)`.
    pub fn vector(&self, text: &str) -> Vec<(u32, f32)> {
        let found = self.find_terms(&words_and_places(text, &self.terms).0);
        self.weighting.vector(found.into_iter().map(|(j, _)| j).collect(), &self.idf)
    }

    /// Each term's `wⱼ xⱼ` is shared equally among its occurrences, and among the words of each.
    pub fn explain(&self, text: &str) -> Explanation {
        let (words, places) = words_and_places(text, &self.terms);
        let found = self.find_terms(&words);
        let x = self.weighting.vector(found.iter().map(|&(j, _)| j).collect(), &self.idf);

        let mut contributions = vec![None; words.len()];
        for (&(j, x_j), occurrences) in x.iter().zip(found.chunk_by(|a, b| a.0 == b.0)) {
            let sharers = occurrences.len() * occurrences[0].1.len();
            for word in occurrences.iter().flat_map(|(_, run)| run.clone()) {
                *contributions[word].get_or_insert(0.0) +=
                    self.model.weights[j as usize] * x_j / sharers as f32;
            }
        }
        Explanation::new(text, places.into_iter().zip(contributions), self.model.log_odds(&x))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::classify::{ClassCounts, Piece, Term};

    #[test]
    fn a_phrase_shares_its_weight_among_its_words() {
        let vocabulary: Vocabulary = ["not", "good"].into_iter().collect();
        let chosen = [&[1][..], &[0, 1]].map(|words| (Term::new(words), ClassCounts([1, 1])));
        let features = Features::new(&chosen, ClassCounts([2, 2]), Weighting::Count);
        let model = Linear { weights: vec![1.0, -3.0], bias: 0.25 };
        let classifier = LinearClassifier::new(features, &vocabulary, model);

        let explanation = classifier.explain("Not good, zzz. Good?");
        assert_eq!((explanation.log_odds, explanation.baseline), (-0.75, 0.25));
        assert_eq!(explanation.contributions().collect::<Vec<_>>(), [-1.5, -0.5, 1.0]);
        assert!(explanation.pieces.contains(&Piece::Unknown("zzz".into())));
        assert!(!classifier.explain("zzz 猫 …").knows_a_word());
    }
}
