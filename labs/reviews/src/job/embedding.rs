//! Training the embedding classifier, with some of the training texts held out for validation.

use embed::WordVectors;
use embed::sentiment::{
    Bags, Checkpoint, EmbeddingClassifier, EmbeddingTrainer, Shape, TableRows, TrainingHistory,
    WordMap,
};
use linalg::{Matrix, Random};
use nn::Activation;
use runtime::{JobError, Progress};
use text::Vocabulary;
use text::classify::{ClassCounts, Example, Selection, hold_out};

use super::linear::count_terms;
use super::procedure::Reporter;
use super::training::{NO_WORDS, TrainingData};
use crate::ClassifierSettings;

const BATCH: usize = 64;
/// A run has about this many checkpoints; a long one has more.
const CHECKPOINTS: usize = 48;
const MOST_STEPS_BETWEEN_CHECKPOINTS: usize = 100;
/// A checkpoint scores no more than this many texts of each part.
const SCORED: usize = 2000;
/// A run that is not shown ends after this many checkpoints without a new best.
const CHECKPOINTS_WITHOUT_GAIN: usize = 8;
/// With its gradient, Adam's two moments and a kept copy, a table this large takes 200 MB.
const LARGEST_TABLE: usize = 10_000_000;

#[derive(Debug, thiserror::Error)]
enum EmbeddingError {
    #[error(
        "These vectors have none of the training texts’ words, so there is nothing to look up."
    )]
    NothingShared,
    #[error(
        "A table of {0} words by {1} dimensions is over the limit of {LARGEST_TABLE} numbers. \
         Lower the vocabulary."
    )]
    TooLarge(usize, usize),
    #[error(
        "Training diverged: the loss grew too large to hold. Lower the learning rate from {0}."
    )]
    Diverged(f32),
}

/// Makes the page's snapshot at each checkpoint. Without one, the run is not shown.
pub type ToSnapshot<S> = fn(&TrainingHistory) -> S;

pub async fn train<S>(
    settings: &ClassifierSettings,
    data: &TrainingData,
    examples: &[&Example],
    to_snapshot: Option<ToSnapshot<S>>,
    reporter: &Reporter<S>,
) -> Result<(EmbeddingClassifier, TrainingHistory), JobError> {
    let given = data.vectors.as_ref().filter(|_| settings.given_vectors().is_some());
    let all_words = &data.collection.vocabulary;
    let [fitting, validation] = hold_out(examples);
    let (vocabulary, mut map) =
        choose_words(settings, all_words, &fitting, given, reporter).await?;
    let shape = Shape {
        words: vocabulary.len(),
        dimensions: given.map_or(settings.dimensions, WordVectors::dimensions),
        frozen: given.is_some() && settings.frozen,
        ..settings.shape()
    };
    if shape.words.saturating_mul(shape.dimensions) > LARGEST_TABLE {
        return Err(EmbeddingError::TooLarge(shape.words, shape.dimensions).into());
    }

    let rows = TableRows::new(all_words, &vocabulary);
    let mut parts = [Bags::new(shape.words), Bags::new(shape.words)];
    for (bags, examples) in parts.iter_mut().zip([&fitting, &validation]) {
        let push = |example: &&Example| bags.push(rows.of(&example.words), example.positive);
        reporter.each("Looking up the words", examples, push).await;
    }
    let trainer = start(settings, shape, &vocabulary, given, &mut parts);
    let epochs = settings.epochs(fitting.len().div_ceil(BATCH));
    let mut learning =
        TrainingHistory { shape, epochs, curve: Vec::new(), kept: 0, map: Vec::new() };

    let mut run = Run { settings, trainer, parts, kept: None };
    let mut order: Vec<u32> = (0..fitting.len() as u32).collect();
    let mut random = Random::stream(settings.seed, 2);
    let batches = order.len().div_ceil(BATCH);
    let steps = batches * epochs as usize;
    let interval = (steps / CHECKPOINTS).clamp(1, MOST_STEPS_BETWEEN_CHECKPOINTS);
    for step in 0..=steps {
        if step % interval == 0 || step == steps {
            run.checkpoint(step as f32 / batches as f32, &mut learning)?;
            if let Some(to_snapshot) = to_snapshot {
                if step == 0 || !shape.frozen {
                    map.place(&run.trainer.table);
                    learning.map.clone_from(&map.words);
                }
                reporter.edit_snapshot(|snapshot| *snapshot = to_snapshot(&learning));
            } else if learning.curve.len() > learning.kept + CHECKPOINTS_WITHOUT_GAIN {
                break;
            }
        }
        if step < steps {
            let (epoch, batch) = (step / batches, step % batches);
            if batch == 0 {
                random.shuffle(&mut order);
            }
            let progress = Progress::new("Epoch", step as f32 / steps as f32);
            reporter.pause(progress, Some([epoch + 1, epochs as usize])).await;
            let end = order.len().min((batch + 1) * BATCH);
            run.trainer.step(&run.parts[0], &order[batch * BATCH..end]);
        }
    }

    let (table, network) = run.kept.unwrap_or((run.trainer.table, run.trainer.above.network));
    if to_snapshot.is_some() {
        map.place(&table);
        learning.map = map.words;
    }
    Ok((EmbeddingClassifier { vocabulary, table, network }, learning))
}

/// The commonest words of the fitted texts, among those that any given vectors have.
async fn choose_words<S>(
    settings: &ClassifierSettings,
    all_words: &Vocabulary,
    fitting: &[&Example],
    given: Option<&WordVectors>,
    reporter: &Reporter<S>,
) -> Result<(Vocabulary, WordMap), JobError> {
    let counts = count_terms(fitting, 1, reporter).await;
    let ranked = counts.ranked(Selection::Frequency);
    if ranked.is_empty() {
        return Err(JobError(NO_WORDS.into()));
    }
    let (words, word_counts): (Vec<String>, Vec<ClassCounts>) = (ranked.into_iter())
        .map(|(term, counts)| (term.spelled(all_words), counts))
        .filter(|(word, _)| given.is_none_or(|vectors| vectors.vocabulary().id(word).is_some()))
        .take(settings.words)
        .unzip();
    if words.is_empty() {
        return Err(EmbeddingError::NothingShared.into());
    }
    let vocabulary = Vocabulary::from(words);
    let map = WordMap::new(&vocabulary, &word_counts, counts.texts());
    Ok((vocabulary, map))
}

fn start(
    settings: &ClassifierSettings,
    shape: Shape,
    vocabulary: &Vocabulary,
    given: Option<&WordVectors>,
    parts: &mut [Bags; 2],
) -> EmbeddingTrainer {
    let mut random = Random::stream(settings.seed, 1);
    let activation = if settings.relu { Activation::Relu } else { Activation::Linear };
    let network = EmbeddingClassifier::random_network(shape, activation, &mut random);
    let table = match given {
        None => EmbeddingClassifier::random_table(shape.words, shape.dimensions, &mut random),
        Some(vectors) => {
            let ids = vocabulary.words().iter().filter_map(|word| vectors.vocabulary().id(word));
            let mut table = Matrix::from_rows(ids.map(|id| vectors.vector(id)));
            parts[0].standardise(&mut table);
            table
        }
    };
    if shape.frozen {
        parts.iter_mut().for_each(|bags| bags.freeze(&table));
    }
    EmbeddingTrainer::new(table, network, settings.rate, shape.frozen)
}

struct Run<'a> {
    settings: &'a ClassifierSettings,
    trainer: EmbeddingTrainer,
    /// The texts to fit, and those to validate on.
    parts: [Bags; 2],
    /// The weights with the lowest validation loss so far, under early stopping.
    kept: Option<(Matrix, nn::Network)>,
}

impl Run<'_> {
    fn checkpoint(
        &mut self,
        epoch: f32,
        learning: &mut TrainingHistory,
    ) -> Result<(), EmbeddingError> {
        let [training, validation] = [0, 1].map(|i| self.trainer.score(&self.parts[i], SCORED));
        if !(training.loss + validation.loss).is_finite() {
            return Err(EmbeddingError::Diverged(self.settings.rate));
        }
        // The random start is never kept, even if a few validation texts happen to favour it.
        let is_best =
            learning.kept == 0 || validation.loss < learning.curve[learning.kept].validation.loss;
        if is_best || !self.settings.stopping {
            learning.kept = learning.curve.len();
        }
        if is_best && self.settings.stopping {
            self.kept = Some((self.trainer.table.clone(), self.trainer.above.network.clone()));
        }
        learning.curve.push(Checkpoint { epoch, training, validation });
        Ok(())
    }
}
