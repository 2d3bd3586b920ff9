//! Golden runs of the classifiers of digits, restaurants and texts. They pin no truth, only that
//! native and wasm builds agree to the last bit, so that a link shows every student the same numbers.
//! `tests/browser.rs` at the root runs this file in wasm too.

use embed::sentiment::{Bags, EmbeddingClassifier, EmbeddingTrainer, Shape};
use linalg::{Flow, Random, SparseMatrix};
use nn::digits::{Handwriting, Images, Training, TrainingSettings, to_image};
use nn::restaurants::{Dataset, Encoding, FeatureLearner};
use nn::{Activation, Network};
use text::classify::{
    Example, Features, LogisticRegression, NaiveBayes, Penalty, Selection, TermCounts, Weighting,
};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

const WORDS: usize = 60;

fn checksum<'a>(values: impl IntoIterator<Item = &'a f32>) -> u32 {
    values.into_iter().fold(0, |sum, value| sum.wrapping_mul(31).wrapping_add(value.to_bits()))
}

fn weights(network: &Network) -> impl Iterator<Item = &f32> {
    network.layers.iter().flat_map(|layer| layer.weights.values())
}

/// Positive texts use words 20 to 59, and negative texts words 0 to 39.
fn texts() -> Vec<Example> {
    let mut random = Random::new(3);
    let text = |i: usize| Example {
        words: (0..15).map(|_| (random.below(40) + 20 * (i % 2)) as u32).collect(),
        positive: i % 2 == 1,
    };
    (0..120).map(text).collect()
}

/// The 150 most informative words and pairs.
fn features(texts: &[Example], weighting: Weighting) -> Features {
    let mut counts = TermCounts::default();
    for _ in 0..2 {
        texts.iter().for_each(|text| counts.count(text));
        counts.end_pass();
    }
    Features::new(&counts.ranked(Selection::Information)[..150], counts.texts(), weighting)
}

#[test]
fn naive_bayes_gives_the_same_bits_on_every_target() {
    let texts = texts();
    let (features, mut bayes) = (features(&texts, Weighting::Count), NaiveBayes::new(150, 0.5));
    texts.iter().for_each(|text| bayes.count(&features.vector(&text.words), text.positive));
    assert_eq!(checksum(&bayes.linear().weights), 2_535_999_818);
}

#[test]
fn logistic_regression_gives_the_same_bits_on_every_target() {
    let texts = texts();
    let (features, mut rows) =
        (features(&texts, Weighting::TfidfLog), SparseMatrix::with_columns(150));
    texts.iter().for_each(|text| rows.push_row(features.vector(&text.words)));
    let sums = [Penalty::L1, Penalty::L2].map(|penalty| {
        let labels = texts.iter().map(|text| text.positive).collect();
        let mut fit = LogisticRegression::new(&rows, labels, (penalty, 0.001), Random::new(1));
        while fit.epoch() == Flow::Continue {}
        assert_eq!(fit.accuracy(), 1.0);
        checksum(&fit.model.weights)
    });
    assert_eq!(sums, [470_288_191, 4_204_786_706]);
}

#[test]
fn the_embedding_classifier_gives_the_same_bits_on_every_target() {
    let (mut bags, mut random) = (Bags::new(WORDS), Random::new(1));
    texts().iter().for_each(|text| bags.push(text.words.iter().copied(), text.positive));
    let shape = Shape { words: WORDS, dimensions: 9, hidden: 7, frozen: false };
    let network = EmbeddingClassifier::random_network(shape, Activation::Relu, &mut random);
    let table = EmbeddingClassifier::random_table(WORDS, 9, &mut random);
    let mut trainer = EmbeddingTrainer::new(table, network, 0.01, false);
    (0..50).for_each(|_| trainer.step(&bags, &Vec::from_iter(0..120)));
    assert_eq!(trainer.score(&bags, 120).accuracy, 1.0);
    assert_eq!(
        checksum(trainer.table.values().iter().chain(weights(&trainer.above.network))),
        1_801_150_538
    );
}

#[test]
fn the_digit_network_gives_the_same_bits_on_every_target() {
    let (handwriting, mut random) = (Handwriting::default(), Random::new(5));
    let mut images = Images::default();
    for digit in (0..10).cycle().take(100) {
        images.push(&to_image(&handwriting.input(digit.into(), &mut random)), digit);
    }
    let settings = TrainingSettings { layers: vec![20], epochs: 5, ..TrainingSettings::shipped() };
    let mut training = Training::new(settings, images);
    while !training.is_done() {
        training.step();
    }
    assert_eq!(checksum(weights(training.network())), 2_402_820_971);
}

#[test]
fn the_restaurant_network_gives_the_same_bits_on_every_target() {
    let data = Dataset::generate(100, 1);
    let ([inputs, _], [popularity, _]) = (data.inputs(Encoding::OneHot), data.popularity());
    let mut learner = FeatureLearner::new(inputs, &popularity, 3, 0.05, 1);
    (0..10).for_each(|round| learner.round(round as f32 / 10.0));
    assert_eq!(checksum(weights(learner.network())), 434_291_507);
}
