//! From settings to a tested classifier, and the jobs that want one or many.

use embed::WordVectors;
use embed::sentiment::{
    Classifier, Detail, Report, TableRows, TestResult, TrainedModel, TrainingHistory,
};
use formats::packed::pack;
use linalg::Random;
use runtime::{Choice, Inputs, JobError, Kind, Made};
use text::classify::{Collection, Example, LinearClassifier, sample};

use super::data::open_texts;
use super::embedding::{self, ToSnapshot};
use super::procedure::Reporter;
use super::{Procedure, linear};
use crate::{
    ClassifierSettings, CurvePoint, CurveTask, Extrinsic, ExtrinsicTask, Model, REVIEWS, TrainTask,
    terms_kept,
};

pub const NO_WORDS: &str = "The texts chosen for training have no words in them. Use more of them.";

/// Where a learning curve is measured, as far as there are texts; and then with all of them.
const SIZES: [usize; 12] =
    [50, 100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000, 200_000];
/// A small sample can be lucky, so up to this size a curve's point is the mean of several.
const SMALL: usize = 2000;
const SMALL_SAMPLES: u32 = 3;

pub struct TrainingData {
    pub collection: Collection,
    pub vectors: Option<WordVectors>,
}

impl TrainingData {
    async fn open<S>(
        settings: &ClassifierSettings,
        mut inputs: Inputs,
        reporter: &Reporter<S>,
    ) -> Result<Self, JobError> {
        let collection = open_texts(settings, &mut inputs, reporter).await?;
        let vectors = settings.given_vectors().map(|_| inputs.next_vectors()).transpose()?;
        Ok(Self { collection, vectors })
    }
}

/// The training texts that the settings ask for.
pub fn chosen<'a>(collection: &'a Collection, settings: &ClassifierSettings) -> Vec<&'a Example> {
    let size = settings.size.unwrap_or(collection.training.len());
    sample(&collection.training, size, &mut Random::stream(settings.seed, 0))
}

/// The test texts are read only at the end, once the classifier is fixed.
async fn train<S>(
    settings: &ClassifierSettings,
    data: &TrainingData,
    to_snapshot: Option<ToSnapshot<S>>,
    reporter: &Reporter<S>,
) -> Result<Classifier, JobError> {
    let collection = &data.collection;
    let examples = chosen(collection, settings);
    let mut log_odds = Vec::new();
    let (reader, detail) = if settings.model == Model::Embedding {
        let (classifier, learning) =
            embedding::train(settings, data, &examples, to_snapshot, reporter).await?;
        let rows = TableRows::new(&collection.vocabulary, &classifier.vocabulary);
        let (mut known, mut all) = (0, 0);
        reporter
            .each("Testing", &collection.test, |Example { words, .. }| {
                log_odds.push(classifier.log_odds(rows.of(words)));
                (known, all) = (known + rows.of(words).count(), all + words.len());
            })
            .await;
        let coverage = known as f32 / all.max(1) as f32;
        (TrainedModel::Embedding(classifier), Detail::Embedding { learning, coverage })
    } else {
        let (features, model) = match settings.model {
            Model::Bayes => linear::bayes(settings, &examples, reporter).await?,
            _ => linear::logistic(settings, &examples, reporter).await?,
        };
        let test =
            |example: &Example| log_odds.push(model.log_odds(&features.vector(&example.words)));
        reporter.each("Testing", &collection.test, test).await;
        let classifier = LinearClassifier::new(features, &collection.vocabulary, model);
        let detail = Detail::linear(&classifier);
        (TrainedModel::Linear(classifier), detail)
    };
    let report = Report {
        method: settings.describe(terms_kept(&detail), |count| count.to_string()),
        classes: collection.classes.clone(),
        texts: examples.len(),
        tested: TestResult::new(collection, &log_odds),
        detail,
    };
    Ok(Classifier { reader, report })
}

impl Procedure for TrainTask {
    async fn run(
        self,
        inputs: Inputs,
        reporter: Reporter<Option<TrainingHistory>>,
    ) -> Result<(), JobError> {
        let Self(settings) = &self;
        let data = TrainingData::open(settings, inputs, &reporter).await?;
        let to_snapshot: ToSnapshot<_> = |learning| Some(learning.clone());
        let classifier = train(settings, &data, Some(to_snapshot), &reporter).await?;

        let Report { tested, detail, .. } = &classifier.report;
        let accuracy = format!("{:.1}%", 100.0 * tested.accuracy());
        let provenance = settings.provenance_with(terms_kept(detail));
        let made = |kind, name, bytes| Made { kind, name, provenance: provenance.clone(), bytes };
        // The store shows the name of a student's file in place of its id.
        let texts = if settings.data == REVIEWS { "film reviews" } else { &settings.data };
        let is_frozen = settings.frozen && settings.given_vectors().is_some();
        if let (TrainedModel::Embedding(learned), false) = (&classifier.reader, is_frozen) {
            let vectors = WordVectors::new(learned.vocabulary.clone(), learned.table.clone());
            let name = format!("Sentiment vectors from {texts} ({accuracy})");
            reporter.keep(made(Kind::Vectors, name, formats::vectors::pack(&vectors)));
        }
        let name = format!("{} on {texts} ({accuracy})", settings.model.label());
        reporter.keep(made(Kind::Data, name, pack(&classifier)));
        Ok(())
    }
}

impl Procedure for ExtrinsicTask {
    async fn run(
        self,
        inputs: Inputs,
        reporter: Reporter<Option<Extrinsic>>,
    ) -> Result<(), JobError> {
        let settings = self.recipe();
        let data = TrainingData::open(&settings, inputs, &reporter).await?;
        // With a snapshot it runs to the last epoch as it does in the lab, and gives the same figure.
        let Report { tested, detail, .. } =
            train(&settings, &data, Some(|_| None), &reporter).await?.report;
        if let Detail::Embedding { coverage, .. } = detail {
            let result = Extrinsic { accuracy: tested.accuracy(), coverage };
            reporter.edit_snapshot(|snapshot| *snapshot = Some(result));
        }
        Ok(())
    }
}

impl Procedure for CurveTask {
    async fn run(
        self,
        inputs: Inputs,
        reporter: Reporter<Vec<CurvePoint>>,
    ) -> Result<(), JobError> {
        let all_settings = self.lines.iter().map(|(_, settings)| settings);
        let Some(with_vectors) =
            all_settings.max_by_key(|settings| settings.given_vectors().is_some())
        else {
            return Ok(());
        };
        let data = TrainingData::open(with_vectors, inputs, &reporter).await?;
        let all = data.collection.training.len();
        let sizes: Vec<_> = SIZES.into_iter().filter(|&size| size < all).chain([all]).collect();
        for (done, &size) in sizes.iter().enumerate() {
            reporter.begin_part("Sample size", done, sizes.len());
            for (line, settings) in &self.lines {
                let mut accuracies = Vec::new();
                for draw in 0..if size <= SMALL && size < all { SMALL_SAMPLES } else { 1 } {
                    let seed = settings.seed.wrapping_add(draw);
                    let settings =
                        ClassifierSettings { size: Some(size), seed, ..settings.clone() };
                    let classifier = train(&settings, &data, None, &reporter).await?;
                    accuracies.push(classifier.report.tested.accuracy() as f32);
                }
                let point = CurvePoint { line: *line, size, accuracies };
                reporter.edit_snapshot(|points| points.push(point));
            }
        }
        Ok(())
    }
}
