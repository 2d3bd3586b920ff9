//! The plane's data, pictures and diagnoses, against naive computations.

use linalg::Random;
use nn::plane::{
    DataSet, Diagnosis, Encoder, Feature, Fit, Flatness, Goal, Grid, Learner, Losses, Point, Trace,
    View, diagnose, diagnose_since, spaces,
};
use nn::{Activation, Loss, Method, Network, Optimiser, Pass, Trainer};
use strum::VariantArray;

fn network(hidden: &[usize], activation: Activation, goal: Goal) -> Network {
    let hidden: Vec<_> = hidden.iter().map(|&units| (units, activation)).collect();
    let (scores, output) = goal.head();
    Network::random(2, &hidden, scores, output, &mut Random::new(3))
}

fn learner(network: Network) -> Learner {
    Learner::new(Trainer::new(network, Loss::CrossEntropy, Optimiser::new(Method::Sgd, 0.1)))
}

fn sample(data: DataSet, count: usize) -> (Vec<Point>, Encoder) {
    (data.sample(count, 3, 0.1, &mut Random::new(1)), Encoder::new(&Feature::PLAIN, data.goal(3)))
}

#[test]
fn every_data_set_keeps_within_its_bounds_and_balances_its_classes() {
    for &data in DataSet::VARIANTS.iter().filter(|data| data.is_sampled()) {
        let points = data.sample(600, 6, 0.5, &mut Random::new(1));
        let [[low, high], _] = data.bounds(0.5);
        assert!(points.iter().flat_map(|point| point.at).all(|x| (low..=high).contains(&x)));
        if let Goal::Class(classes) = data.goal(6) {
            let last = points.iter().filter(|point| point.target as usize == classes - 1);
            assert_eq!(last.count(), 600 / classes);
        }
    }
}

#[test]
fn standardising_copes_with_huge_and_constant_columns() {
    let points = [1.0, 2.0, 3.0].map(|step| Point { at: [1e30 * step, 7.0], target: 5.0 * step });
    let mut encoder = Encoder::new(&Feature::PLAIN, Goal::Number);
    encoder.standardise(&points);
    let examples = encoder.examples(&points);
    assert!((examples.inputs[(2, 0)] - 1.5_f32.sqrt()).abs() < 1e-5);
    assert_eq!(examples.inputs.column(1), [0.0; 3]);
    assert!((encoder.target.undo(examples.targets[(0, 0)]) - 5.0).abs() < 1e-5);
}

#[test]
fn scoring_in_bands_agrees_with_one_pass() {
    let (points, encoder) = sample(DataSet::Spirals, 777);
    let examples = encoder.examples(&points);
    let mut learner = learner(network(&[5], Activation::Tanh, encoder.goal));
    let whole = learner.trainer.evaluate(&examples.inputs, &examples.targets);
    let fit = learner.fit(&examples).unwrap();
    assert!((fit.loss - whole.loss).abs() < 1e-6 && fit.quality == whole.accuracy);
}

#[test]
fn predicting_the_mean_explains_no_variance() {
    let (points, encoder) = sample(DataSet::Hills, 300);
    let mut constant = network(&[], Activation::Linear, Goal::Number);
    constant.layers[0].weights.values_mut().fill(0.0);
    constant.layers[0].biases[0] = points.iter().map(|point| point.target).sum::<f32>() / 300.0;
    assert!(learner(constant).fit(&encoder.examples(&points)).unwrap().quality.abs() < 1e-5);
}

#[test]
fn a_grid_holds_the_outputs_at_the_centres_of_its_cells() {
    let encoder = Encoder::new(&Feature::PLAIN, Goal::Class(2));
    let network = network(&[3], Activation::Tanh, encoder.goal);
    let mut grid = Grid::new(20, [[0.0, 2.0], [-4.0, 0.0]], &encoder);
    let mut pass = Pass::default();
    let expected = pass.forward(&network, &encoder.inputs(&[[0.35, -3.5]]))[(0, 0)];
    assert!((grid.predictions(&network)[(17, 3)] - expected).abs() < 1e-5);
    let unit = grid.unit_maps(&network)[1][2].values()[(17, 3)];
    assert!((unit - pass.outputs[0][(0, 2)]).abs() < 0.005);
}

#[test]
fn a_trace_has_the_gradients_of_finite_differences() {
    let (points, encoder) = sample(DataSet::Moons, 1);
    let (example, network) =
        (encoder.examples(&points), network(&[3, 2], Activation::Tanh, encoder.goal));
    let trace = Trace::new(&network, Loss::CrossEntropy, 0.1, &example);
    for layer in 0..3 {
        let [less, more] = [-0.01, 0.01].map(|nudge| {
            let mut nudged = network.clone();
            nudged.layers[layer].weights[(1, 0)] += nudge;
            learner(nudged).fit(&example).unwrap().loss
        });
        assert!((trace.gradients[layer][(1, 0)] - (more - less) / 0.02).abs() < 1e-3);
    }
    assert!(trace.losses[1] < trace.losses[0]);
}

#[test]
fn the_line_in_the_last_hidden_space_gives_the_networks_scores() {
    let (points, encoder) = sample(DataSet::Moons, 50);
    let places: Vec<_> = points.iter().map(|point| point.at).collect();
    for (hidden, view) in [([4, 2], View::Units(2)), ([3, 7], View::AlongOutput)] {
        let (network, mut pass) =
            (network(&hidden, Activation::Tanh, encoder.goal), Pass::default());
        pass.forward(&network, &encoder.inputs(&places));
        let last = spaces(&network, &encoder, DataSet::Moons.bounds(0.0), &places).remove(2);
        let [u, v, b] = last.boundary.unwrap();
        assert_eq!(last.view, view);
        for ([x, y], score) in last.points.iter().zip(pass.sums[2].values()) {
            assert!((u * x + v * y + b - score).abs() < 1e-4);
        }
    }
}

#[test]
fn each_diagnosis_needs_its_own_evidence() {
    let (points, encoder) = sample(DataSet::Moons, 50);
    let judge = |mut network: Network, bias: f32, losses: [(f32, f32); 3]| {
        network.layers[0].biases[..2].fill(bias);
        let mut flatness = Flatness::new(&network);
        learner(network).fit_watching(&encoder.examples(&points), &mut |pass| flatness.count(pass));
        let epochs = [0, 100, 200].into_iter().zip(losses);
        let curve: Vec<_> = epochs
            .map(|(epoch, (training, test))| (epoch, Losses { training, test: Some(test) }))
            .collect();
        diagnose(&curve, Fit { loss: losses[2].0, quality: 0.8 }, &flatness)
    };
    let [tanh, relu] = [Activation::Tanh, Activation::Relu].map(|a| network(&[4], a, encoder.goal));
    let falling = [(0.7, 0.7), (0.5, 0.5), (0.3, 0.3)];
    assert_eq!(judge(tanh.clone(), 0.0, falling), []);
    assert_eq!(judge(relu, -50.0, falling), [Diagnosis::Dead { units: 2, of: 4 }]);
    assert_eq!(judge(tanh.clone(), 50.0, falling), [Diagnosis::Saturated { units: 2, of: 4 }]);
    assert_eq!(
        judge(tanh.clone(), 0.0, [(0.7, 0.7), (3.0, 3.0), (9.0, 0.7)]),
        [Diagnosis::Diverging { from: 0.7, to: 9.0 }]
    );
    assert_eq!(
        judge(tanh.clone(), 0.0, [(0.7, 0.7), (0.5, 0.5), (0.5, 0.5)]),
        [Diagnosis::Plateau { since: 100 }]
    );
    assert_eq!(
        judge(tanh, 0.0, [(0.7, 0.7), (0.4, 0.5), (0.1, 0.9)]),
        [Diagnosis::Overfitting { lowest: 0.5, at: 100, now: 0.9 }]
    );
}

#[test]
fn a_plateau_is_dated_to_where_it_began_and_an_edit_is_not_divergence() {
    let flatness = Flatness::new(&network(&[], Activation::Tanh, Goal::Class(2)));
    let at = |epoch: u32, training: f32| (epoch, Losses { training, test: None });
    let poor = Fit { loss: 0.5, quality: 0.5 };
    for last in [200, 1000] {
        let curve: Vec<_> =
            (0..=last).map(|epoch| at(epoch, if epoch < 37 { 0.7 } else { 0.5 })).collect();
        assert_eq!(diagnose(&curve, poor, &flatness), [Diagnosis::Plateau { since: 37 }]);
    }
    let edited = [at(0, 0.7), at(300, 0.01), at(301, 4.0), at(310, 3.0)];
    assert_eq!(diagnose_since(edited[2], &edited, poor, &flatness), []);
}
