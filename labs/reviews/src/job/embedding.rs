//! Training the embedding classifier, with a block of the training texts held out to watch it by.

use embed::WordVectors;
use embed::sentiment::{
    Bags, Checkpoint, EmbeddingClassifier, EmbeddingTrainer, Learning, Rows, Shape, WordMap,
};
use linalg::{Matrix, Random};
use nn::Activation;
use runtime::JobError;
use text::Vocabulary;
use text::classify::{Example, Selection, Tally, hold_out};

use super::linear::tally;
use super::steps::Desk;
use super::training::{Materials, NO_WORDS};
use crate::Recipe;

const BATCH: usize = 64;
/// A run has about this many checkpoints; a long one has more.
const CHECKPOINTS: usize = 48;
const MOST_STEPS_BETWEEN_CHECKPOINTS: usize = 100;
/// A checkpoint scores no more than this many texts of each part.
const SCORED: usize = 2000;
/// A run that nobody watches ends after this many checkpoints without a new best.
const PATIENCE: usize = 8;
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

/// Hears of each checkpoint, and says what the page should be shown.
pub type Watcher<S> = fn(&Learning) -> S;

pub async fn train<S>(
    recipe: &Recipe,
    materials: &Materials,
    examples: &[&Example],
    watcher: Option<Watcher<S>>,
    desk: &Desk<S>,
) -> Result<(EmbeddingClassifier, Learning), JobError> {
    let given = materials.vectors.as_ref().filter(|_| recipe.given_vectors().is_some());
    let all_words = &materials.collection.vocabulary;
    let [fitting, validation] = hold_out(examples);
    let (vocabulary, mut map) = choose_words(recipe, all_words, &fitting, given, desk).await?;
    let shape = Shape {
        words: vocabulary.len(),
        dimensions: given.map_or(recipe.dimensions, WordVectors::dimensions),
        frozen: given.is_some() && recipe.frozen,
        ..recipe.shape()
    };
    if shape.words.saturating_mul(shape.dimensions) > LARGEST_TABLE {
        return Err(EmbeddingError::TooLarge(shape.words, shape.dimensions).into());
    }

    let rows = Rows::new(all_words, &vocabulary);
    let mut parts = [Bags::new(shape.words), Bags::new(shape.words)];
    for (bags, examples) in parts.iter_mut().zip([&fitting, &validation]) {
        let push = |example: &&Example| bags.push(rows.of(&example.words), example.positive);
        desk.each("Looking up the words", examples, push).await;
    }
    let trainer = start(recipe, shape, &vocabulary, given, &mut parts);
    let epochs = recipe.epochs(fitting.len().div_ceil(BATCH));
    let mut learning = Learning { shape, epochs, curve: Vec::new(), kept: 0, map: Vec::new() };

    let mut run = Run { recipe, trainer, parts, kept: None };
    let mut order: Vec<u32> = (0..fitting.len() as u32).collect();
    let mut random = Random::stream(recipe.seed, 2);
    let batches = order.len().div_ceil(BATCH);
    let steps = batches * epochs as usize;
    let interval = (steps / CHECKPOINTS).clamp(1, MOST_STEPS_BETWEEN_CHECKPOINTS);
    for step in 0..=steps {
        if step % interval == 0 || step == steps {
            run.checkpoint(step as f32 / batches as f32, &mut learning)?;
            if let Some(watcher) = watcher {
                if step == 0 || !shape.frozen {
                    map.place(&run.trainer.table);
                    learning.map.clone_from(&map.words);
                }
                desk.notes().snapshot = watcher(&learning);
            } else if learning.curve.len() > learning.kept + PATIENCE {
                break;
            }
        }
        if step < steps {
            let (epoch, batch) = (step / batches, step % batches);
            if batch == 0 {
                random.shuffle(&mut order);
            }
            let label = format!("Epoch {} of {epochs}", epoch + 1);
            desk.pause(&label, step as f32 / steps as f32).await;
            let end = order.len().min((batch + 1) * BATCH);
            run.trainer.step(&run.parts[0], &order[batch * BATCH..end]);
        }
    }

    let (table, network) = run.kept.unwrap_or((run.trainer.table, run.trainer.above.network));
    if watcher.is_some() {
        map.place(&table);
        learning.map = map.words;
    }
    Ok((EmbeddingClassifier { vocabulary, table, network }, learning))
}

/// The commonest words of the fitted texts, among those that any given vectors have.
async fn choose_words<S>(
    recipe: &Recipe,
    all_words: &Vocabulary,
    fitting: &[&Example],
    given: Option<&WordVectors>,
    desk: &Desk<S>,
) -> Result<(Vocabulary, WordMap), JobError> {
    let tallies = tally(fitting, 1, desk).await;
    let ranked = tallies.ranked(Selection::Frequency);
    if ranked.is_empty() {
        return Err(JobError(NO_WORDS.into()));
    }
    let (words, counts): (Vec<String>, Vec<Tally>) = (ranked.into_iter())
        .map(|(term, tally)| (term.spelled(all_words), tally))
        .filter(|(word, _)| given.is_none_or(|vectors| vectors.vocabulary().id(word).is_some()))
        .take(recipe.words)
        .unzip();
    if words.is_empty() {
        return Err(EmbeddingError::NothingShared.into());
    }
    let vocabulary = Vocabulary::from(words);
    let map = WordMap::new(&vocabulary, &counts, tallies.texts());
    Ok((vocabulary, map))
}

fn start(
    recipe: &Recipe,
    shape: Shape,
    vocabulary: &Vocabulary,
    given: Option<&WordVectors>,
    parts: &mut [Bags; 2],
) -> EmbeddingTrainer {
    let mut random = Random::stream(recipe.seed, 1);
    let activation = if recipe.relu { Activation::Relu } else { Activation::Linear };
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
    EmbeddingTrainer::new(table, network, recipe.rate, shape.frozen)
}

struct Run<'a> {
    recipe: &'a Recipe,
    trainer: EmbeddingTrainer,
    /// The texts to fit, and those to validate on.
    parts: [Bags; 2],
    /// The weights with the lowest validation loss so far, under early stopping.
    kept: Option<(Matrix, nn::Network)>,
}

impl Run<'_> {
    fn checkpoint(&mut self, epoch: f32, learning: &mut Learning) -> Result<(), EmbeddingError> {
        let [training, validation] = [0, 1].map(|i| self.trainer.score(&self.parts[i], SCORED));
        if !(training.loss + validation.loss).is_finite() {
            return Err(EmbeddingError::Diverged(self.recipe.rate));
        }
        // The random start is never kept, even if a few validation texts happen to favour it.
        let is_best =
            learning.kept == 0 || validation.loss < learning.curve[learning.kept].validation.loss;
        if is_best || !self.recipe.stopping {
            learning.kept = learning.curve.len();
        }
        if is_best && self.recipe.stopping {
            self.kept = Some((self.trainer.table.clone(), self.trainer.above.network.clone()));
        }
        learning.curve.push(Checkpoint { epoch, training, validation });
        Ok(())
    }
}
