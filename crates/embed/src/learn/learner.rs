//! One way to run any of the three models, a little at a time.

use linalg::{Flow, Matrix};
use text::{Corpus, WordId};

use super::glove;
use super::glove_run::GloveRun;
use super::word2vec::Word2Vec;
use super::{LearnError, Model, TrainingSettings};
use crate::WordVectors;

/// Trains to the end.
pub fn learn(corpus: &Corpus, settings: &TrainingSettings) -> Result<WordVectors, LearnError> {
    let (words, mut loss) = (settings.vocabulary_size(corpus)?, MeanLoss::default());
    if settings.model == Model::Glove {
        let glove = glove::train(corpus, words, settings, &mut loss);
        loss.check(settings)?;
        return embedding(corpus, words, settings, |word| glove.vector(word));
    }
    let mut model = Word2Vec::new(corpus, words, settings);
    while model.step(corpus, &mut loss) == Flow::Continue {
        loss.check(settings)?;
    }
    embedding(corpus, words, settings, |word| model.vector(word).to_vec())
}

fn embedding(
    corpus: &Corpus,
    words: usize,
    settings: &TrainingSettings,
    vector: impl Fn(WordId) -> Vec<f32>,
) -> Result<WordVectors, LearnError> {
    let mut matrix = Matrix::zeros(words, settings.dimensions);
    for (row, word) in matrix.each_row_mut().zip(0..) {
        row.copy_from_slice(&vector(word));
    }
    if !matrix.is_finite() {
        return Err(diverged(settings));
    }
    Ok(WordVectors::new(corpus.vocabulary.words()[..words].iter().collect(), matrix))
}

fn diverged(settings: &TrainingSettings) -> LearnError {
    LearnError::Diverged { rate: settings.starting_rate() }
}

/// A run in progress. Every call must be given the corpus that it was built from.
pub struct Learner {
    method: Method,
    words: usize,
    settings: TrainingSettings,
    loss: MeanLoss,
}

enum Method {
    Word2Vec(Box<Word2Vec>),
    Glove(Box<GloveRun>),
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

    fn check(&self, settings: &TrainingSettings) -> Result<(), LearnError> {
        if self.sum.is_finite() { Ok(()) } else { Err(diverged(settings)) }
    }
}

impl Learner {
    pub fn new(corpus: &Corpus, settings: &TrainingSettings) -> Result<Self, LearnError> {
        let words = settings.vocabulary_size(corpus)?;
        let method = match settings.model {
            Model::Glove => Method::Glove(Box::new(GloveRun::new(corpus, words, settings))),
            _ => Method::Word2Vec(Box::new(Word2Vec::new(corpus, words, settings))),
        };
        Ok(Self { method, words, settings: settings.clone(), loss: MeanLoss::default() })
    }

    /// Does about a millisecond's work.
    pub fn step(&mut self, corpus: &Corpus) -> Result<Flow, LearnError> {
        let flow = match &mut self.method {
            Method::Word2Vec(model) => model.step(corpus, &mut self.loss),
            Method::Glove(run) => run.step(&mut self.loss),
        };
        self.loss.check(&self.settings)?;
        Ok(flow)
    }

    /// The share of the training that is done.
    pub fn progress(&self) -> f32 {
        match &self.method {
            Method::Word2Vec(model) => model.progress(),
            Method::Glove(run) => run.progress(),
        }
    }

    /// How far GloVe is with the counting that comes before its training.
    pub fn counting(&self) -> Option<f32> {
        match &self.method {
            Method::Word2Vec(_) => None,
            Method::Glove(run) => run.counting(),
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
            Method::Glove(run) => run.glove.vector(word),
        }
    }

    /// A copy of the embedding as it is now.
    pub fn vectors(&self, corpus: &Corpus) -> Result<WordVectors, LearnError> {
        embedding(corpus, self.words, &self.settings, |word| self.vector(word))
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
    fn every_model_puts_words_of_one_topic_together_whether_in_steps_or_at_once() {
        let corpus = topics();
        for &model in Model::VARIANTS {
            let settings = TrainingSettings {
                model,
                dimensions: 10,
                epochs: 10,
                ..TrainingSettings::default()
            };
            let vectors = learn(&corpus, &settings).unwrap();
            let topic = |word| &vectors.vocabulary().word(word)[..1];
            for word in 0..24 {
                let nearest = vectors.nearest(vectors.vector(word), 6, |_| true);
                assert!(nearest.iter().all(|&(other, _)| topic(other) == topic(word)), "{model:?}");
            }
            let mut learner = Learner::new(&corpus, &settings).unwrap();
            while learner.step(&corpus).unwrap() == Flow::Continue {}
            assert_eq!(learner.vectors(&corpus).unwrap(), vectors);
        }
    }

    #[test]
    fn a_corpus_that_teaches_nothing_is_refused_before_training() {
        let refusal = |lines: &[&str]| {
            Learner::new(&Corpus::from_lines(lines), &TrainingSettings::default()).err()
        };
        assert_eq!(refusal(&["?!"]), Some(LearnError::Empty));
        assert_eq!(refusal(&["a b a"]), Some(LearnError::NoWords { min_count: 5, most: 2 }));
        let one_a_line = ["a", "b", "c", "d", "e"].repeat(99);
        assert_eq!(
            refusal(&one_a_line),
            Some(LearnError::TooSmall { min_count: 5, words: 5, pairs: 0 })
        );
    }

    #[test]
    fn subsampling_that_leaves_almost_nothing_is_refused_before_training() {
        for &model in Model::VARIANTS {
            let start = |sample| {
                let settings = TrainingSettings { model, sample, ..TrainingSettings::default() };
                let corpus = topics();
                settings
                    .check_subsampling(&corpus, settings.vocabulary_size(&corpus).unwrap())
                    .err()
            };
            assert_eq!(
                start(Some(1e-10)),
                Some(crate::learn::SkipsTooMuch { pairs: 8400, left: 0 })
            );
            assert_eq!([start(Some(1e-3)), start(Some(0.0)), start(None)], [None, None, None]);
        }
    }

    #[test]
    fn divergence_is_an_error() {
        for &model in Model::VARIANTS {
            let settings =
                TrainingSettings { model, rate: Some(1000.0), ..TrainingSettings::default() };
            assert_eq!(learn(&topics(), &settings), Err(LearnError::Diverged { rate: 1000.0 }));
        }
    }
}
