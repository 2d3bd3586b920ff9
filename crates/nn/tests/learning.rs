//! Gradients against finite differences, and optimisers against their definitions.
//! `tests/browser.rs` at the root runs this file in wasm too.

use linalg::{Matrix, Random};
use nn::{Activation, Loss, Method, Network, Optimiser, Output, Pass, Trainer, backpropagate};
use strum::VariantArray;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

fn example(activation: Activation, output: Output) -> (Network, Matrix, Matrix) {
    let mut random = Random::new(7);
    let scores = if output == Output::Sigmoid { 1 } else { 3 };
    let mut network =
        Network::random(3, &[(5, activation), (4, activation)], scores, output, &mut random);
    for layer in &mut network.layers {
        layer.biases.fill_with(|| 0.3 * random.normal());
    }
    let inputs = Matrix::from_fn(6, 3, |_, _| random.normal());
    let targets = Matrix::from_fn(6, scores, |row, column| f32::from(row % 3 == column));
    (network, inputs, targets)
}

/// `loss_after(h)` is the loss with one number moved by `h`.
fn assert_slope(claimed: f32, loss_after: impl Fn(f32) -> f32, case: &str) {
    let measured = (loss_after(1e-3) - loss_after(-1e-3)) / 2e-3;
    assert!(
        (claimed - measured).abs() < 1e-3 + 0.01 * measured.abs(),
        "{case}: {claimed} vs {measured}"
    );
}

fn check_gradients(activation: Activation, output: Output, loss: Loss, dropout: f32) {
    let case = format!("{activation:?} {output:?} {loss:?} {dropout}");
    let (network, inputs, targets) = example(activation, output);
    let run = |network: &Network, inputs: &Matrix| {
        let (mut pass, mut same_masks) = (Pass::default(), Random::new(1));
        pass.forward_with_dropout(
            network,
            inputs,
            (dropout > 0.0).then_some((dropout, &mut same_masks)),
        );
        pass
    };
    let loss_of = |network: &Network, inputs: &Matrix| {
        run(network, inputs).score(network, loss, &targets).loss
    };
    let mut pass = run(&network, &inputs);
    pass.backward(&network, loss, &inputs, &targets);

    for (l, gradient) in pass.gradients.iter().enumerate() {
        for (i, &claimed) in gradient.weights.values().iter().chain(&gradient.biases).enumerate() {
            let moved = |h| {
                let mut network = network.clone();
                let layer = &mut network.layers[l];
                *layer.weights.values_mut().iter_mut().chain(&mut layer.biases).nth(i).unwrap() +=
                    h;
                loss_of(&network, &inputs)
            };
            assert_slope(claimed, moved, &case);
        }
    }
    let mut for_inputs = Matrix::default();
    pass.input_gradient(&network, &mut for_inputs);
    for (i, &claimed) in for_inputs.values().iter().enumerate() {
        let moved = |h| {
            let mut inputs = inputs.clone();
            inputs.values_mut()[i] += h;
            loss_of(&network, &inputs)
        };
        assert_slope(claimed, moved, &case);
    }
}

#[test]
fn gradients_match_finite_differences() {
    for &activation in Activation::VARIANTS {
        for output in [Output::Sigmoid, Output::Softmax, Output::Linear] {
            check_gradients(activation, output, Loss::CrossEntropy, 0.0);
            check_gradients(activation, output, Loss::Squared, 0.0);
        }
        check_gradients(activation, Output::Softmax, Loss::CrossEntropy, 0.3);
    }
}

#[test]
fn plain_backpropagation_gives_the_fast_ones_gradients() {
    for &activation in Activation::VARIANTS {
        for output in [Output::Sigmoid, Output::Softmax, Output::Linear] {
            let (network, inputs, targets) = example(activation, output);
            let mut fast = Pass::default();
            fast.forward(&network, &inputs);
            fast.backward(&network, Loss::CrossEntropy, &inputs, &targets);

            let examples = inputs.each_row().zip(targets.each_row());
            let plain: Vec<_> =
                examples.map(|(x, y)| flattened(&backpropagate(&network, x, y))).collect();
            for (i, fast) in flattened(&fast.gradients).into_iter().enumerate() {
                let mean = plain.iter().map(|one| one[i]).sum::<f32>() / plain.len() as f32;
                assert!((fast - mean).abs() < 1e-5, "{activation:?} {output:?}: {fast} vs {mean}");
            }
        }
    }
}

fn flattened(gradients: &[nn::Gradient]) -> Vec<f32> {
    gradients.iter().flat_map(|layer| [layer.weights.values(), &layer.biases].concat()).collect()
}

#[test]
fn no_gradient_passes_a_step_function() {
    let (network, inputs, targets) = example(Activation::Step, Output::Sigmoid);
    let mut trainer =
        Trainer::new(network.clone(), Loss::CrossEntropy, Optimiser::new(Method::Sgd, 1.0));
    trainer.step(&inputs, &targets);
    assert_eq!(trainer.network.layers[..2], network.layers[..2]);
    assert_ne!(trainer.network.layers[2], network.layers[2]);
}

#[test]
fn the_courses_networks_have_the_stated_parameter_counts() {
    let random = &mut Random::new(1);
    let tanh = Activation::Tanh;
    assert_eq!(
        Network::random(2, &[(3, tanh), (2, tanh)], 1, Output::Sigmoid, random).parameters(),
        20
    );
    let mnist = Network::random(784, &[(128, Activation::Relu); 2], 10, Output::Softmax, random);
    let counts: Vec<usize> = mnist.layers.iter().map(nn::Layer::parameters).collect();
    assert_eq!(counts, [100_480, 16_512, 1_290]);
}

#[test]
fn adam_and_momentum_follow_their_definitions() {
    let (mut adam, mut momentum) =
        (Optimiser::new(Method::Adam, 0.1), Optimiser::new(Method::Momentum, 0.1));
    let (mut ours_adam, mut ours_momentum) = ([1.0], [1.0]);
    let (mut by_adam, mut m, mut v, mut by_momentum, mut velocity) = (1.0, 0.0, 0.0, 1.0, 0.0);
    for t in 1..=20 {
        let g = f64::from(t).sin();
        m = 0.9 * m + 0.1 * g;
        v = 0.999 * v + 0.001 * g * g;
        by_adam -=
            0.1 * (m / (1.0 - 0.9_f64.powi(t))) / ((v / (1.0 - 0.999_f64.powi(t))).sqrt() + 1e-8);
        velocity = 0.9 * velocity + g;
        by_momentum -= 0.1 * velocity;
        for (optimiser, theta) in [(&mut adam, &mut ours_adam), (&mut momentum, &mut ours_momentum)]
        {
            optimiser.begin_step();
            optimiser.update(0, theta, &[g as f32]);
        }
    }
    assert!((f64::from(ours_adam[0]) - by_adam).abs() < 1e-4);
    assert!((f64::from(ours_momentum[0]) - by_momentum).abs() < 1e-4);
}

#[test]
fn l1_makes_weights_exactly_zero_and_l2_only_small() {
    let trained = |l1, l2| {
        let (network, inputs, targets) = example(Activation::Tanh, Output::Sigmoid);
        let mut trainer =
            Trainer::new(network, Loss::CrossEntropy, Optimiser::new(Method::Sgd, 0.1));
        (trainer.regularisation.l1, trainer.regularisation.l2) = (l1, l2);
        (0..200).for_each(|_| trainer.step(&inputs, &targets));
        let weights = trainer.network.layers[0].weights.values().to_vec();
        (weights.iter().filter(|&&w| w == 0.0).count(), linalg::vector::length(&weights))
    };
    let (plain, l1, l2) = (trained(0.0, 0.0), trained(0.05, 0.0), trained(0.0, 0.1));
    assert_eq!((plain.0, l2.0), (0, 0));
    assert!(l1.0 > 5 && l2.1 < 0.7 * plain.1, "{plain:?} {l1:?} {l2:?}");
}

/// The golden run. It pins no truth, only that native and wasm builds agree to the last bit, so
/// that a link shows every student the same numbers.
#[test]
fn a_run_gives_the_same_bits_on_every_target() {
    let mut random = Random::new(11);
    let hidden = [(40, Activation::Relu), (33, Activation::Tanh), (9, Activation::Elu)];
    let network = Network::random(50, &hidden, 3, Output::Softmax, &mut random);
    let inputs = Matrix::from_fn(21, 50, |_, _| (random.normal() - 0.5).max(0.0));
    let targets = Matrix::from_fn(21, 3, |row, column| f32::from(row % 3 == column));
    let mut trainer = Trainer::new(network, Loss::CrossEntropy, Optimiser::new(Method::Adam, 0.01));
    let before = trainer.evaluate(&inputs, &targets).loss;
    (0..100).for_each(|_| trainer.step(&inputs, &targets));
    assert!(trainer.evaluate(&inputs, &targets).loss < 0.01 * before);

    let weights = trainer.network.layers.iter().flat_map(|layer| layer.weights.values());
    let checksum =
        weights.fold(0_u32, |sum, weight| sum.wrapping_mul(31).wrapping_add(weight.to_bits()));
    assert_eq!(checksum, 516_240_325);
}
