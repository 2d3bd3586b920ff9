//! The restaurants, and the linear models on them. Each pair is for the training set, then the
//! test set.

use linalg::{Matrix, vector};
use nn::Network;
use nn::restaurants::{Dataset, HandMadeFeatures, Linear, correlation, hidden_outputs, r_squared};
use yew::AttrValue;

use crate::RestaurantTask;

/// A linear model on some features.
#[derive(PartialEq)]
pub struct LinearFit {
    pub features: [Matrix; 2],
    pub model: Linear,
    /// `R²`
    pub fit: [f32; 2],
}

impl LinearFit {
    fn new(features: [Matrix; 2], popularity: &[Vec<f32>; 2]) -> Self {
        let model = Linear::fit(&features[0], &popularity[0]);
        let fit = [0, 1].map(|set| r_squared(&model.predict(&features[set]), &popularity[set]));
        Self { features, model, fit }
    }
}

#[derive(PartialEq)]
pub struct Restaurants {
    pub sets: Dataset,
    pub popularity: [Vec<f32>; 2],
    /// Of the raw inputs.
    pub names: Vec<String>,
    /// Their names and scaling, for whoever saves the network.
    pub inputs: AttrValue,
    pub raw: LinearFit,
}

impl Restaurants {
    pub fn new(task: &RestaurantTask) -> Self {
        let (sets, encoding) = (task.town(), task.encoding());
        let popularity = sets.popularity();
        let raw = LinearFit::new(sets.inputs(encoding), &popularity);
        let names = encoding.names();
        let describe = |(name, scaling): (&String, Option<(f32, f32)>)| match scaling {
            Some((mean, deviation)) => format!("({name} - {mean}) / {deviation}"),
            None => format!("{name} (0 or 1)"),
        };
        let inputs: Vec<_> = names.iter().zip(sets.scalings(encoding)).map(describe).collect();
        Self { sets, popularity, inputs: inputs.join(", ").into(), names, raw }
    }

    pub fn by_hand(&self, recipe: &HandMadeFeatures) -> LinearFit {
        LinearFit::new(recipe.scores(&self.sets), &self.popularity)
    }

    /// Each hidden unit's outputs for the test restaurants.
    pub fn units(&self, network: &Network) -> Vec<Vec<f32>> {
        let outputs = hidden_outputs(network, &self.raw.features[1]);
        (0..outputs.columns()).map(|unit| outputs.column(unit)).collect()
    }
}

/// The unit that follows a sub-score most closely, up or down, and their correlation.
pub fn best_unit(units: &[Vec<f32>], score: &[f32]) -> (usize, f32) {
    let sizes: Vec<f32> = units.iter().map(|unit| correlation(unit, score).abs()).collect();
    let best = vector::argmax(&sizes);
    (best, correlation(&units[best], score))
}
