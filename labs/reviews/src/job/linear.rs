//! Training the two linear models, and following logistic regression as its penalty weakens.

use linalg::{Random, SparseMatrix, top_k, vector};
use runtime::{Inputs, JobError};
use text::classify::{
    Example, Features, Linear, LogisticRegression, NaiveBayes, Penalty, Tallies, Weighting,
    hold_out,
};

use super::steps::Desk;
use super::training::{NO_WORDS, chosen};
use super::{Procedure, data};
use crate::{Path, PathStop, PathTask, Recipe};

const MOST_PASSES: u32 = 100;

/// Counts the terms of up to `longest` words.
pub async fn tally<S>(examples: &[&Example], longest: usize, desk: &Desk<S>) -> Tallies {
    let mut tallies = Tallies::default();
    for label in ["Counting words", "Counting pairs", "Counting triples"].into_iter().take(longest)
    {
        desk.each(label, examples, |example| tallies.count(example)).await;
        tallies.end_pass();
    }
    tallies
}

fn select(tallies: &Tallies, recipe: &Recipe, weighting: Weighting) -> Result<Features, JobError> {
    let mut ranked = tallies.ranked(recipe.selection);
    ranked.truncate(recipe.features());
    if ranked.is_empty() {
        return Err(JobError(NO_WORDS.into()));
    }
    Ok(Features::new(&ranked, tallies.texts(), weighting))
}

pub async fn bayes<S>(
    recipe: &Recipe,
    examples: &[&Example],
    desk: &Desk<S>,
) -> Result<(Features, Linear), JobError> {
    let features = select(&tally(examples, recipe.ngrams, desk).await, recipe, Weighting::Count)?;
    let mut bayes = NaiveBayes::new(features.terms.len(), recipe.smoothing);
    desk.each("Counting by class", examples, |example| {
        bayes.count(&features.vector(&example.words), example.positive);
    })
    .await;
    Ok((features, bayes.linear()))
}

pub async fn logistic<S>(
    recipe: &Recipe,
    examples: &[&Example],
    desk: &Desk<S>,
) -> Result<(Features, Linear), JobError> {
    let features = select(&tally(examples, recipe.ngrams, desk).await, recipe, recipe.weighting)?;
    let mut fit = prepare(recipe, &features, examples, desk).await;
    settle(&mut fit, recipe.epochs.unwrap_or(MOST_PASSES), desk).await;
    Ok((features, fit.model))
}

async fn vectors<S>(features: &Features, examples: &[&Example], desk: &Desk<S>) -> SparseMatrix {
    let mut rows = SparseMatrix::with_columns(features.terms.len());
    let push = |example: &&Example| rows.push_row(features.vector(&example.words));
    desk.each("Turning texts into vectors", examples, push).await;
    rows
}

async fn prepare<S>(
    recipe: &Recipe,
    features: &Features,
    examples: &[&Example],
    desk: &Desk<S>,
) -> LogisticRegression {
    let texts = vectors(features, examples, desk).await;
    let labels = examples.iter().map(|example| example.positive).collect();
    let random = Random::stream(recipe.seed, 1);
    LogisticRegression::new(&texts, labels, (recipe.penalty, recipe.strength()), random)
}

async fn settle<S>(fit: &mut LogisticRegression, most_passes: u32, desk: &Desk<S>) {
    for pass in 1..=most_passes {
        desk.pause(&format!("Epoch {pass}: objective {:.4}", fit.objective()), None).await;
        if fit.pass() {
            break;
        }
    }
}

/// Two to a power of ten, from where the weights are about 0 to where they overfit.
fn strengths(recipe: &Recipe) -> &'static [f32] {
    const ALL: [f32; 17] = [
        10.0, 3.0, 1.0, 0.3, 0.1, 0.03, 0.01, 3e-3, 1e-3, 3e-4, 1e-4, 3e-5, 1e-5, 3e-6, 1e-6, 3e-7,
        1e-7,
    ];
    match (recipe.weighting, recipe.penalty) {
        (Weighting::Count, Penalty::L1) => &ALL[2..13],
        (Weighting::Count, Penalty::L2) => &ALL[..12],
        (_, Penalty::L1) => &ALL[5..15],
        (_, Penalty::L2) => &ALL[5..],
    }
}

impl Procedure for PathTask {
    async fn run(self, mut inputs: Inputs, desk: Desk<Path>) -> Result<(), JobError> {
        let Self(recipe) = &self;
        let collection = data::open(&recipe.data, &mut inputs, &desk).await?;
        let [fitting, validation] = hold_out(&chosen(&collection, recipe));
        let tallies = tally(&fitting, recipe.ngrams, &desk).await;
        let features = select(&tallies, recipe, recipe.weighting)?;
        let held_out = vectors(&features, &validation, &desk).await;
        let mut fit = prepare(recipe, &features, &fitting, &desk).await;

        let followed = followed(&tallies, recipe);
        let spell = |&j: &usize| features.terms[j].spelled(&collection.vocabulary);
        let terms = followed.iter().map(spell).collect();
        desk.notes().snapshot = Path { features: features.terms.len(), terms, stops: Vec::new() };

        // Each fit starts from the weights of the one before, which are nearly right.
        let strengths = strengths(recipe);
        for (done, &strength) in strengths.iter().enumerate() {
            desk.begin_part(format!("Fitting with λ = {strength}"), done, strengths.len());
            fit.strength = strength;
            settle(&mut fit, MOST_PASSES, &desk).await;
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
            desk.notes().snapshot.stops.push(stop);
        }
        desk.end(format!("{} penalties", strengths.len()));
        Ok(())
    }
}

/// Each class's features from the most telling down to the middling, so that their weights leave 0
/// at different strengths.
fn followed(tallies: &Tallies, recipe: &Recipe) -> Vec<usize> {
    let ranked = tallies.ranked(recipe.selection).into_iter().take(recipe.features());
    let (features, all): (Vec<_>, _) = (ranked.map(|(_, tally)| tally).collect(), tallies.texts());
    let of_class = |sign: f32| {
        let own = features.iter().enumerate().filter(|(_, tally)| tally.leaning(all) * sign > 0.0);
        let best = top_k(own.map(|(j, tally)| (j, tally.information(all) as f32)), 100);
        [0, 1, 3, 9, 29, 99].into_iter().filter_map(move |rank| Some(best.get(rank)?.0))
    };
    of_class(-1.0).chain(of_class(1.0)).collect()
}
