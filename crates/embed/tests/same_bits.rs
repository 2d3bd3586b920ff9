//! Golden runs. They pin no truth, only that native and wasm builds agree to the last bit, so that a
//! link shows every student the same numbers.

use embed::explore::{Method, project};
use embed::learn::{Model, TrainingSettings, learn};
use linalg::{Matrix, Random};
use text::Corpus;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

fn checksum(values: &[f32]) -> u32 {
    values.iter().fold(0, |sum, value| sum.wrapping_mul(31).wrapping_add(value.to_bits()))
}

/// Trains on 12,000 random words, with subsampling, and gives the checksum of the vectors.
fn trained(model: Model) -> u32 {
    let mut random = Random::new(5);
    let mut word = || format!("w{} ", random.below(12) * random.below(12));
    let corpus = Corpus::from_lines((0..1000).map(|_| (0..12).map(|_| word()).collect::<String>()));
    let settings = TrainingSettings {
        model,
        dimensions: 23,
        epochs: 3,
        sample: Some(0.01),
        seed: 7,
        ..TrainingSettings::default()
    };
    checksum(learn(&corpus, &settings).unwrap().matrix().values())
}

fn mapped(method: Method) -> u32 {
    let mut random = Random::new(5);
    let points = Matrix::from_fn(150, 19, |row, _| (row % 3) as f32 + random.normal());
    checksum(project(&points, method, 120, 7).as_flattened())
}

#[test]
fn skip_gram_gives_the_same_bits_on_every_target() {
    assert_eq!(trained(Model::SkipGram), 644_885_130);
}

#[test]
fn cbow_gives_the_same_bits_on_every_target() {
    assert_eq!(trained(Model::Cbow), 118_495_849);
}

#[test]
fn glove_gives_the_same_bits_on_every_target() {
    assert_eq!(trained(Model::Glove), 164_840_157);
}

#[test]
fn t_sne_gives_the_same_bits_on_every_target() {
    assert_eq!(mapped(Method::Tsne { perplexity: 12.0 }), 3_348_388_573);
}

#[test]
fn umap_gives_the_same_bits_on_every_target() {
    assert_eq!(mapped(Method::Umap { neighbours: 10 }), 1_447_768_390);
}
