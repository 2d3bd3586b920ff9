//! Every slope that `nn::gradient` gives, against a finite difference.

use linalg::{Matrix, Random};
use nn::gradient::{Chain, LossSurface, Weight};
use nn::perceptron::INPUTS;
use nn::plane::Examples;
use nn::{Activation, Network, Output, backpropagate};

const NUDGE: f32 = 0.01;

fn network(seed: u64) -> Network {
    Network::random(2, &[(2, Activation::Tanh)], 1, Output::Sigmoid, &mut Random::new(seed))
}

fn surface(seed: u64) -> LossSurface<2> {
    let targets = Matrix::new(4, 1, vec![0.0, 1.0, 1.0, 0.0]);
    LossSurface {
        network: network(seed),
        examples: Examples { inputs: Matrix::from_rows(INPUTS), targets },
        weights: [Weight { layer: 0, from: 1, to: 0 }, Weight { layer: 1, from: 1, to: 0 }],
    }
}

#[test]
fn a_surfaces_gradient_is_its_finite_difference() {
    let mut random = Random::new(1);
    for surface in (0..50).map(surface) {
        let [u, v] = [(); 2].map(|()| random.between(-4.0, 4.0));
        let measured = [
            surface.loss([u + NUDGE, v]) - surface.loss([u - NUDGE, v]),
            surface.loss([u, v + NUDGE]) - surface.loss([u, v - NUDGE]),
        ];
        for (claimed, change) in surface.gradient([u, v]).into_iter().zip(measured) {
            assert!((claimed - change / (2.0 * NUDGE)).abs() < 1e-4, "at {u}, {v}");
        }
    }
}

#[test]
fn every_small_step_lowers_the_loss() {
    let surface = surface(1);
    let path = surface.descend([1.0, 3.0], 0.1, 20);
    assert_eq!((path.len(), path[0]), (21, [1.0, 3.0]));
    assert!(path.windows(2).all(|step| surface.loss(step[1]) < surface.loss(step[0])));
}

#[test]
fn each_factor_of_a_chain_is_a_finite_difference_and_their_product_is_backpropagations() {
    for seed in 0..20 {
        let (x, y) = ([0.4, -0.9], (seed % 2) as f32);
        let [less, chain, more] = [-NUDGE, 0.0, NUDGE].map(|nudge| {
            let mut network = network(seed);
            network.layers[0].weights[(1, 0)] += nudge;
            Chain::new(&network, [1, 0], &x, y)
        });
        let change = |i: usize| more.values[i] - less.values[i];
        for (i, factor) in chain.factors.into_iter().enumerate() {
            assert!((factor * change(i) - change(i + 1)).abs() < 3e-6, "seed {seed}, factor {i}");
        }
        let expected = backpropagate(&network(seed), &x, &[y])[0].weights[(1, 0)];
        assert!((chain.derivative() - expected).abs() < 1e-6);
    }
}
