//! The forward pass against plain loops in `f64`. `tests/browser.rs` runs this file in wasm too.
//! The real model is compared with ONNX Runtime in `labs/context/e2e.test.mjs`.

use linalg::{ByteMatrix, Matrix, Random};
use transformer::forward::{LayerNorm, Linear, gelu};
use transformer::{Layer, Model};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

const WIDTH: usize = 24;
const HEADS: usize = 3;
const TOKENS: [u32; 7] = [3, 0, 19, 3, 7, 11, 1];

fn numbers(rows: usize, columns: usize, size: f32, random: &mut Random) -> Matrix {
    Matrix::from_fn(rows, columns, |_, _| size * random.normal())
}

fn random_linear(inputs: usize, outputs: usize, random: &mut Random) -> Linear {
    let weights = ByteMatrix::new(&numbers(outputs, inputs, 0.3, random));
    Linear { weights, biases: numbers(1, outputs, 0.3, random).into_values() }
}

fn random_norm(random: &mut Random) -> LayerNorm {
    let gains = (0..WIDTH).map(|_| random.between(0.5, 1.5)).collect();
    LayerNorm { gains, biases: numbers(1, WIDTH, 0.3, random).into_values() }
}

fn random_model() -> Model {
    let random = &mut Random::new(1);
    let mut layer = || Layer {
        head_count: HEADS,
        query: random_linear(WIDTH, WIDTH, random),
        key: random_linear(WIDTH, WIDTH, random),
        value: random_linear(WIDTH, WIDTH, random),
        mix: random_linear(WIDTH, WIDTH, random),
        attention_norm: random_norm(random),
        hidden: random_linear(WIDTH, 50, random),
        output: random_linear(50, WIDTH, random),
        output_norm: random_norm(random),
    };
    Model {
        layers: vec![layer(), layer()],
        token_vectors: ByteMatrix::new(&numbers(20, WIDTH, 1.0, random)),
        position_vectors: numbers(10, WIDTH, 1.0, random),
        norm: random_norm(random),
    }
}

fn exact_gelu(x: f64) -> f64 {
    x * 0.5 * (1.0 + libm::erf(x / 2_f64.sqrt()))
}

fn linear(linear: &Linear, x: &[f64]) -> Vec<f64> {
    let output = |i| linear.weights.row(i).iter().zip(x).map(|(&w, x)| f64::from(w) * x).sum();
    let biased = |(i, &bias)| -> f64 { [output(i), f64::from(bias)].iter().sum() };
    linear.biases.iter().enumerate().map(biased).collect()
}

fn norm_of_sum(norm: &LayerNorm, a: &[f64], b: &[f64]) -> Vec<f64> {
    let x: Vec<f64> = a.iter().zip(b).map(|(a, b)| a + b).collect();
    let mean = x.iter().sum::<f64>() / WIDTH as f64;
    let deviation = (x.iter().map(|x| (x - mean).powi(2)).sum::<f64>() / WIDTH as f64).sqrt();
    let value = |i: usize| (x[i] - mean) / deviation * f64::from(norm.gains[i]);
    (0..WIDTH).map(|i| value(i) + f64::from(norm.biases[i])).collect()
}

/// The new vector of one token.
fn naive_layer(layer: &Layer, all: &[Vec<f64>], own: &[f64]) -> Vec<f64> {
    let (query, width) = (linear(&layer.query, own), WIDTH / HEADS);
    let mut joined = vec![0.0; WIDTH];
    for columns in (0..HEADS).map(|head| head * width..(head + 1) * width) {
        let power = |other: &Vec<f64>| {
            let key = linear(&layer.key, other);
            let dot: f64 = columns.clone().map(|i| query[i] * key[i]).sum();
            (dot / (width as f64).sqrt()).exp()
        };
        let total: f64 = all.iter().map(power).sum();
        for other in all {
            let (weight, value) = (power(other) / total, linear(&layer.value, other));
            columns.clone().for_each(|i| joined[i] += weight * value[i]);
        }
    }
    let x = norm_of_sum(&layer.attention_norm, own, &linear(&layer.mix, &joined));
    let hidden: Vec<f64> = linear(&layer.hidden, &x).into_iter().map(exact_gelu).collect();
    norm_of_sum(&layer.output_norm, &x, &linear(&layer.output, &hidden))
}

#[test]
fn every_layer_equals_the_naive_loops() {
    let model = random_model();
    let wide = |values: &[f32]| values.iter().copied().map(f64::from).collect::<Vec<_>>();
    let embed = |(position, &id): (usize, &u32)| {
        let token = wide(&model.token_vectors.row(id as usize));
        norm_of_sum(&model.norm, &token, &wide(model.position_vectors.row(position)))
    };
    let mut expected: Vec<Vec<Vec<f64>>> = vec![TOKENS.iter().enumerate().map(embed).collect()];
    for (index, layer) in model.layers.iter().enumerate() {
        let before = &expected[index];
        expected.push(before.iter().map(|own| naive_layer(layer, before, own)).collect());
    }
    let found = model.forward(&TOKENS);
    assert_eq!(found.len(), 3);
    for (found, expected) in found.iter().zip(expected) {
        assert_eq!((found.rows(), found.columns()), (TOKENS.len(), WIDTH));
        for (&found, expected) in found.values().iter().zip(expected.concat()) {
            assert!((f64::from(found) - expected).abs() < 2e-3, "{found} is not {expected}");
        }
    }
}

#[test]
fn gelu_is_close_to_its_definition_everywhere() {
    for x in (-2000..=2000).map(|step| step as f32 / 100.0).chain([-1e6, 1e6]) {
        let error = (f64::from(gelu(x)) - exact_gelu(f64::from(x))).abs();
        assert!(error < 3e-5, "{error} at {x}");
    }
}

#[test]
fn a_missing_tensor_is_named() {
    let error = Model::from_tensors(|_| None, 1, 1, 1).unwrap_err();
    assert_eq!(error.0, "embeddings.position_embeddings.weight");
}

/// It pins no truth, only that native and wasm builds agree to the last bit.
#[test]
fn a_forward_pass_gives_the_same_bits_on_every_target() {
    let vector = random_model().sentence_vector(&TOKENS);
    let checksum =
        vector.iter().fold(0_u32, |sum, x| sum.wrapping_mul(31).wrapping_add(x.to_bits()));
    assert_eq!(checksum, 2_302_561_005);
}
