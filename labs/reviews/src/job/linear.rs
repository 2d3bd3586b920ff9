//! Training the two linear models, and following logistic regression as its penalty weakens.

use linalg::{Random, SparseMatrix, top_k, vector};
use runtime::{Flow, Inputs, JobError, Progress};
use text::classify::{
    Example, Features, Linear, LogisticRegression, NaiveBayes, Penalty, TermCounts, Weighting,
    hold_out,
};

use super::Procedure;
use super::data::open_texts;
use super::procedure::Reporter;
use super::training::{NO_WORDS, chosen};
use crate::{ClassifierSettings, Path, PathStop, PathTask};

const MOST_EPOCHS: u32 = 100;

/// Counts the terms of up to `longest` words.
pub async fn count_terms<S>(
    examples: &[&Example],
    longest: usize,
    reporter: &Reporter<S>,
) -> TermCounts {
    let mut counts = TermCounts::default();
    for label in ["Counting words", "Counting pairs", "Counting triples"].into_iter().take(longest)
    {
        reporter.each(label, examples, |example| counts.count(example)).await;
        counts.end_pass();
    }
    counts
}

fn select(
    counts: &TermCounts,
    settings: &ClassifierSettings,
    weighting: Weighting,
) -> Result<Features, JobError> {
    let mut ranked = counts.ranked(settings.selection);
    ranked.truncate(settings.features());
    if ranked.is_empty() {
        return Err(JobError(NO_WORDS.into()));
    }
    Ok(Features::new(&ranked, counts.texts(), weighting))
}

pub async fn bayes<S>(
    settings: &ClassifierSettings,
    examples: &[&Example],
    reporter: &Reporter<S>,
) -> Result<(Features, Linear), JobError> {
    let features = select(
        &count_terms(examples, settings.ngrams, reporter).await,
        settings,
        Weighting::Count,
    )?;
    let mut bayes = NaiveBayes::new(features.terms.len(), settings.smoothing);
    reporter
        .each("Counting by class", examples, |example| {
            bayes.count(&features.vector(&example.words), example.positive);
        })
        .await;
    Ok((features, bayes.linear()))
}

pub async fn logistic<S>(
    settings: &ClassifierSettings,
    examples: &[&Example],
    reporter: &Reporter<S>,
) -> Result<(Features, Linear), JobError> {
    let features = select(
        &count_terms(examples, settings.ngrams, reporter).await,
        settings,
        settings.weighting,
    )?;
    let mut fit = prepare(settings, &features, examples, reporter).await;
    fit_until_done(&mut fit, settings.epochs.unwrap_or(MOST_EPOCHS), reporter).await;
    Ok((features, fit.model))
}

async fn vectors<S>(
    features: &Features,
    examples: &[&Example],
    reporter: &Reporter<S>,
) -> SparseMatrix {
    let mut rows = SparseMatrix::with_columns(features.terms.len());
    let push = |example: &&Example| rows.push_row(features.vector(&example.words));
    reporter.each("Turning texts into vectors", examples, push).await;
    rows
}

async fn prepare<S>(
    settings: &ClassifierSettings,
    features: &Features,
    examples: &[&Example],
    reporter: &Reporter<S>,
) -> LogisticRegression {
    let texts = vectors(features, examples, reporter).await;
    let labels = examples.iter().map(|example| example.positive).collect();
    let random = Random::stream(settings.seed, 1);
    LogisticRegression::new(&texts, labels, (settings.penalty, settings.strength()), random)
}

async fn fit_until_done<S>(fit: &mut LogisticRegression, most_epochs: u32, reporter: &Reporter<S>) {
    for epoch in 1..=most_epochs {
        reporter.pause(Progress::new(format!("Epoch {epoch}"), None), None).await;
        if fit.epoch() == Flow::Done {
            break;
        }
    }
}

/// Two values for each power of ten, from where the weights are about 0 to where they overfit.
fn strengths(settings: &ClassifierSettings) -> &'static [f32] {
    const ALL: [f32; 17] = [
        10.0, 3.0, 1.0, 0.3, 0.1, 0.03, 0.01, 3e-3, 1e-3, 3e-4, 1e-4, 3e-5, 1e-5, 3e-6, 1e-6, 3e-7,
        1e-7,
    ];
    match (settings.weighting, settings.penalty) {
        (Weighting::Count, Penalty::L1) => &ALL[2..13],
        (Weighting::Count, Penalty::L2) => &ALL[..12],
        (_, Penalty::L1) => &ALL[5..15],
        (_, Penalty::L2) => &ALL[5..],
    }
}

impl Procedure for PathTask {
    async fn run(self, mut inputs: Inputs, reporter: Reporter<Path>) -> Result<(), JobError> {
        let Self(settings) = &self;
        let collection = open_texts(settings, &mut inputs, &reporter).await?;
        let [fitting, validation] = hold_out(&chosen(&collection, settings));
        let counts = count_terms(&fitting, settings.ngrams, &reporter).await;
        let features = select(&counts, settings, settings.weighting)?;
        let held_out = vectors(&features, &validation, &reporter).await;
        let mut fit = prepare(settings, &features, &fitting, &reporter).await;

        let followed = followed(&counts, settings);
        let spell = |&j: &usize| features.terms[j].spelled(&collection.vocabulary);
        let terms = followed.iter().map(spell).collect();
        let empty = Path { features: features.terms.len(), terms, stops: Vec::new() };
        reporter.edit_snapshot(|path| *path = empty);

        // Each fit starts from the weights of the one before, which are nearly right.
        let strengths = strengths(settings);
        for (done, &strength) in strengths.iter().enumerate() {
            reporter.begin_part("Penalty", done, strengths.len());
            fit.strength = strength;
            fit_until_done(&mut fit, MOST_EPOCHS, &reporter).await;
            let said = held_out.each_row().map(|x| fit.model.log_odds(x) >= 0.0);
            let right = said.zip(&validation).filter(|(said, example)| *said == example.positive);
            let stop = PathStop {
                strength,
                training: fit.accuracy(),
                validation: right.count() as f32 / validation.len() as f32,
                nonzero: fit.model.nonzero(),
                length: vector::length(&fit.model.weights),
                weights: followed.iter().map(|&j| fit.model.weights[j]).collect(),
            };
            reporter.edit_snapshot(|path| path.stops.push(stop));
        }
        Ok(())
    }
}

/// Some features of each class, from the most informative to the 100th, so that their weights leave 0
/// at different strengths.
fn followed(counts: &TermCounts, settings: &ClassifierSettings) -> Vec<usize> {
    let ranked = counts.ranked(settings.selection).into_iter().take(settings.features());
    let (features, all): (Vec<_>, _) = (ranked.map(|(_, term)| term).collect(), counts.texts());
    let of_class = |sign: f32| {
        let own = features.iter().enumerate().filter(|(_, term)| term.leaning(all) * sign > 0.0);
        let best = top_k(own.map(|(j, term)| (j, term.information(all) as f32)), 100);
        [0, 1, 3, 9, 29, 99].into_iter().filter_map(move |rank| Some(best.get(rank)?.0))
    };
    of_class(-1.0).chain(of_class(1.0)).collect()
}
