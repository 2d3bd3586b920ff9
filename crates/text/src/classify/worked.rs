//! Naive Bayes on a few sentences, small enough to follow by hand.

use super::{NaiveBayes, Weighting};
use crate::{Tokeniser, Vocabulary};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error(
    "There is no {0} sentence. Naive Bayes compares two classes, so it needs at least one sentence \
     of each."
)]
pub struct WorkedError(&'static str);

#[derive(Clone, Debug, PartialEq)]
pub struct WorkedExample {
    pub vocabulary: Vocabulary,
    pub bayes: NaiveBayes,
    /// The counts of the known words in the sentence to classify.
    pub x: Vec<(u32, f32)>,
    /// Its other words, which are left out.
    pub unknown: Vec<String>,
}

impl WorkedExample {
    /// `examples` are the negative sentences, then the positive ones, one a line.
    pub fn new(examples: [&str; 2], sentence: &str, smoothing: f32) -> Result<Self, WorkedError> {
        let tokeniser = Tokeniser::suited_to_all(examples);
        let words = |text: &str| tokeniser.words(text).collect::<Vec<_>>().into_iter();
        let vocabulary: Vocabulary = examples.into_iter().flat_map(words).collect();
        let counts = |text| {
            let known = words(text).filter_map(|word| vocabulary.id(&word));
            Weighting::Count.vector(known.collect(), &[])
        };
        let mut bayes = NaiveBayes::new(vocabulary.len(), smoothing);
        for (y, class) in ["negative", "positive"].into_iter().enumerate() {
            for x in examples[y].lines().map(counts).filter(|x| !x.is_empty()) {
                bayes.count(&x, y == 1);
            }
            if bayes.texts[y] == 0.0 {
                return Err(WorkedError(class));
            }
        }
        let unknown = words(sentence).filter(|word| vocabulary.id(word).is_none()).collect();
        Ok(Self { x: counts(sentence), vocabulary, bayes, unknown })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_case_matches_the_sums_done_on_paper() {
        let worked =
            WorkedExample::new(["dull dull film\n\nawful", "great film"], "Dull, odd film", 1.0);
        let WorkedExample { bayes, x, unknown, .. } = worked.unwrap();
        assert_eq!(unknown, ["odd"]);
        let odds = (1.0 / 3.0 * 1.0 / 6.0 * 2.0 / 6.0) / (2.0_f32 / 3.0 * 3.0 / 8.0 * 2.0 / 8.0);
        assert!((bayes.linear().log_odds(&x) - odds.ln()).abs() < 1e-6);
        assert_eq!(WorkedExample::new(["dull", " ?\n"], "", 1.0), Err(WorkedError("positive")));
    }
}
