//! One way to run any of the three models, a little at a time.

use linalg::Matrix;
use text::{Corpus, WordId};

use super::glove::Glove;
use super::word2vec::Word2Vec;
use super::{LearnError, Model, Recipe};
use crate::WordVectors;

/// Trains to the end.
pub fn learn(corpus: &Corpus, recipe: &Recipe) -> Result<WordVectors, LearnError> {
    let mut learner = Learner::new(corpus, recipe)?;
    while learner.advance(corpus)? {}
    learner.vectors(corpus)
}

/// A run in progress. Every call must be given the corpus that it was built from.
pub struct Learner {
    method: Method,
    words: usize,
    recipe: Recipe,
    loss: MeanLoss,
}

enum Method {
    Word2Vec(Box<Word2Vec>),
    Glove(Box<Glove>),
}

#[derive(Default)]
pub struct MeanLoss {
    sum: f64,
    count: u64,
}

impl MeanLoss {
    pub fn add(&mut self, loss: f32) {
        self.sum += f64::from(loss);
        self.count += 1;
    }
}

impl Learner {
    pub fn new(corpus: &Corpus, recipe: &Recipe) -> Result<Self, LearnError> {
        let words = recipe.vocabulary_size(corpus)?;
        let method = match recipe.model {
            Model::Glove => Method::Glove(Box::new(Glove::new(corpus, words, recipe))),
            _ => Method::Word2Vec(Box::new(Word2Vec::new(corpus, words, recipe))),
        };
        Ok(Self { method, words, recipe: recipe.clone(), loss: MeanLoss::default() })
    }

    /// Does about a millisecond's work, and says whether any is left.
    pub fn advance(&mut self, corpus: &Corpus) -> Result<bool, LearnError> {
        let more = match &mut self.method {
            Method::Word2Vec(model) => model.advance(corpus, &mut self.loss),
            Method::Glove(model) => model.advance(&mut self.loss),
        };
        if self.loss.sum.is_finite() { Ok(more) } else { Err(self.diverged()) }
    }

    /// The share of the training that is done.
    pub fn progress(&self) -> f32 {
        match &self.method {
            Method::Word2Vec(model) => model.progress(),
            Method::Glove(model) => model.progress(),
        }
    }

    /// How far GloVe is with the counting that comes before its training.
    pub fn counting(&self) -> Option<f32> {
        match &self.method {
            Method::Word2Vec(_) => None,
            Method::Glove(model) => model.counting(),
        }
    }

    /// The mean loss of an example since the last call.
    pub fn take_loss(&mut self) -> Option<f32> {
        let MeanLoss { sum, count } = std::mem::take(&mut self.loss);
        (count > 0).then(|| (sum / count as f64) as f32)
    }

    /// The words with a vector are the corpus's commonest this many.
    pub fn vocabulary_size(&self) -> usize {
        self.words
    }

    pub fn vector(&self, word: WordId) -> Vec<f32> {
        match &self.method {
            Method::Word2Vec(model) => model.vector(word).to_vec(),
            Method::Glove(model) => model.vector(word),
        }
    }

    /// A copy of the embedding as it is now.
    pub fn vectors(&self, corpus: &Corpus) -> Result<WordVectors, LearnError> {
        let mut matrix = Matrix::zeros(self.words, self.recipe.dimensions);
        for (row, word) in matrix.each_row_mut().zip(0..) {
            row.copy_from_slice(&self.vector(word));
        }
        let vocabulary = corpus.vocabulary.words()[..self.words].iter().collect();
        let finite = matrix.is_finite();
        finite.then(|| WordVectors::new(vocabulary, matrix)).ok_or_else(|| self.diverged())
    }

    fn diverged(&self) -> LearnError {
        LearnError::Diverged { rate: self.recipe.starting_rate() }
    }
}

#[cfg(test)]
mod tests {
    use linalg::Random;
    use strum::VariantArray;

    use super::*;

    /// Each line draws its words from one of four topics, `a0`…`a5` to `d0`…`d5`.
    fn topics() -> Corpus {
        let mut random = Random::new(1);
        Corpus::from_lines((0..1200).map(|line| {
            let topic = ['a', 'b', 'c', 'd'][line % 4];
            (0..8).map(|_| format!("{topic}{} ", random.below(6))).collect::<String>()
        }))
    }

    #[test]
    fn every_model_puts_words_of_one_topic_together_and_repeats_itself() {
        let corpus = topics();
        for &model in Model::VARIANTS {
            let recipe = Recipe { model, dimensions: 10, epochs: 10, ..Recipe::default() };
            let vectors = learn(&corpus, &recipe).unwrap();
            let topic = |word| &vectors.vocabulary().word(word)[..1];
            for word in 0..24 {
                let nearest = vectors.nearest(vectors.vector(word), 6, |_| true);
                assert!(nearest.iter().all(|&(other, _)| topic(other) == topic(word)), "{model:?}");
            }
            assert_eq!(learn(&corpus, &recipe).unwrap(), vectors);
        }
    }

    #[test]
    fn a_corpus_that_teaches_nothing_is_refused_before_training() {
        let refusal =
            |lines: &[&str]| Learner::new(&Corpus::from_lines(lines), &Recipe::default()).err();
        assert_eq!(refusal(&["?!"]), Some(LearnError::Empty));
        assert_eq!(refusal(&["a b a"]), Some(LearnError::NoWords { min_count: 5, most: 2 }));
        let one_a_line = ["a", "b", "c", "d", "e"].repeat(99);
        assert_eq!(
            refusal(&one_a_line),
            Some(LearnError::TooSmall { min_count: 5, words: 5, pairs: 0 })
        );
    }

    #[test]
    fn divergence_is_an_error() {
        for &model in Model::VARIANTS {
            let recipe = Recipe { model, rate: Some(1000.0), ..Recipe::default() };
            assert_eq!(learn(&topics(), &recipe), Err(LearnError::Diverged { rate: 1000.0 }));
        }
    }
}
