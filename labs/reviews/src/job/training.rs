//! From a recipe to a tested classifier, and the jobs that want one or many.

use embed::WordVectors;
use embed::sentiment::{Classifier, Detail, Learning, Reader, Report, Rows, Tested};
use formats::packed::pack;
use linalg::Random;
use runtime::{Choice, Inputs, JobError, Kind, Made};
use text::classify::{Collection, Example, LinearClassifier, sample};

use super::embedding::{self, Watcher};
use super::steps::Desk;
use super::{Procedure, data, linear};
use crate::{CurvePoint, CurveTask, Extrinsic, ExtrinsicTask, Model, Recipe, TrainTask};

pub const NO_WORDS: &str = "The texts chosen for training have no words in them. Use more of them.";

/// Where a learning curve is measured, as far as there are texts; and then with all of them.
const SIZES: [usize; 12] =
    [50, 100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000, 200_000];
/// A small sample can be lucky, so up to this size a curve's point is the mean of several.
const SMALL: usize = 2000;
const SMALL_SAMPLES: u32 = 3;

pub struct Materials {
    pub collection: Collection,
    pub vectors: Option<WordVectors>,
}

impl Materials {
    async fn open<S>(
        recipe: &Recipe,
        mut inputs: Inputs,
        desk: &Desk<S>,
    ) -> Result<Self, JobError> {
        let collection = data::open(&recipe.data, &mut inputs, desk).await?;
        let vectors = recipe.given_vectors().map(|_| inputs.next_vectors()).transpose()?;
        Ok(Self { collection, vectors })
    }
}

/// The training texts that the recipe asks for.
pub fn chosen<'a>(collection: &'a Collection, recipe: &Recipe) -> Vec<&'a Example> {
    let size = recipe.size.unwrap_or(collection.training.len());
    sample(&collection.training, size, &mut Random::stream(recipe.seed, 0))
}

/// The test texts are read only at the end, once the classifier is fixed.
async fn train<S>(
    recipe: &Recipe,
    materials: &Materials,
    watcher: Option<Watcher<S>>,
    desk: &Desk<S>,
) -> Result<Classifier, JobError> {
    let collection = &materials.collection;
    let examples = chosen(collection, recipe);
    let mut log_odds = Vec::new();
    let (reader, detail) = if recipe.model == Model::Embedding {
        let (classifier, learning) =
            embedding::train(recipe, materials, &examples, watcher, desk).await?;
        let rows = Rows::new(&collection.vocabulary, &classifier.vocabulary);
        let (mut known, mut all) = (0, 0);
        desk.each("Testing", &collection.test, |Example { words, .. }| {
            log_odds.push(classifier.log_odds(rows.of(words)));
            (known, all) = (known + rows.of(words).count(), all + words.len());
        })
        .await;
        let coverage = known as f32 / all.max(1) as f32;
        (Reader::Embedding(classifier), Detail::Embedding { learning, coverage })
    } else {
        let (features, model) = match recipe.model {
            Model::Bayes => linear::bayes(recipe, &examples, desk).await?,
            _ => linear::logistic(recipe, &examples, desk).await?,
        };
        let test =
            |example: &Example| log_odds.push(model.log_odds(&features.vector(&example.words)));
        desk.each("Testing", &collection.test, test).await;
        let classifier = LinearClassifier::new(features, &collection.vocabulary, model);
        let detail = Detail::linear(&classifier);
        (Reader::Linear(classifier), detail)
    };
    let report = Report {
        method: recipe.method(),
        classes: collection.classes.clone(),
        texts: examples.len(),
        tested: Tested::new(collection, &log_odds),
        detail,
    };
    Ok(Classifier { reader, report })
}

impl Procedure for TrainTask {
    async fn run(self, inputs: Inputs, desk: Desk<Option<Learning>>) -> Result<(), JobError> {
        let Self(recipe) = &self;
        let materials = Materials::open(recipe, inputs, &desk).await?;
        let watcher: Watcher<_> = |learning| Some(learning.clone());
        let classifier = train(recipe, &materials, Some(watcher), &desk).await?;

        let Report { tested, .. } = &classifier.report;
        let accuracy = format!("{:.1}%", 100.0 * tested.accuracy());
        let made = |kind, name, bytes| Made { kind, name, provenance: recipe.provenance(), bytes };
        let is_frozen = recipe.frozen && recipe.given_vectors().is_some();
        if let (Reader::Embedding(learned), false) = (&classifier.reader, is_frozen) {
            let vectors = WordVectors::new(learned.vocabulary.clone(), learned.table.clone());
            let name = format!("Sentiment vectors ({accuracy})");
            desk.notes().made.push(made(Kind::Vectors, name, formats::vectors::pack(&vectors)));
        }
        let name = format!("{} ({accuracy})", recipe.model.label());
        desk.notes().made.push(made(Kind::Data, name, pack(&classifier)));
        desk.end("Trained and tested".into());
        Ok(())
    }
}

impl Procedure for ExtrinsicTask {
    async fn run(self, inputs: Inputs, desk: Desk<Option<Extrinsic>>) -> Result<(), JobError> {
        let recipe = self.recipe();
        let materials = Materials::open(&recipe, inputs, &desk).await?;
        // Watched, it runs to the last epoch as it does in the lab, and gives the same figure.
        let Report { tested, detail, .. } =
            train(&recipe, &materials, Some(|_| None), &desk).await?.report;
        if let Detail::Embedding { coverage, .. } = detail {
            desk.notes().snapshot = Some(Extrinsic { accuracy: tested.accuracy(), coverage });
        }
        desk.end(format!("Tested on {} reviews", tested.texts()));
        Ok(())
    }
}

impl Procedure for CurveTask {
    async fn run(self, inputs: Inputs, desk: Desk<Vec<CurvePoint>>) -> Result<(), JobError> {
        let recipes = self.lines.iter().map(|(_, recipe)| recipe);
        let Some(neediest) = recipes.max_by_key(|recipe| recipe.given_vectors().is_some()) else {
            return Ok(());
        };
        let materials = Materials::open(neediest, inputs, &desk).await?;
        let all = materials.collection.training.len();
        let sizes: Vec<_> = SIZES.into_iter().filter(|&size| size < all).chain([all]).collect();
        for (done, &size) in sizes.iter().enumerate() {
            desk.begin_part(format!("Training on {size} texts"), done, sizes.len());
            for (line, recipe) in &self.lines {
                let mut accuracies = Vec::new();
                for draw in 0..if size <= SMALL && size < all { SMALL_SAMPLES } else { 1 } {
                    let seed = recipe.seed.wrapping_add(draw);
                    let recipe = Recipe { size: Some(size), seed, ..recipe.clone() };
                    let classifier = train(&recipe, &materials, None, &desk).await?;
                    accuracies.push(classifier.report.tested.accuracy() as f32);
                }
                desk.notes().snapshot.push(CurvePoint { line: *line, size, accuracies });
            }
        }
        desk.end(format!("{} sizes", sizes.len()));
        Ok(())
    }
}
