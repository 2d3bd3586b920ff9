//! The restaurants, and the linear models on them. Each pair is for the training set, then the
//! test set.

use linalg::{Matrix, vector};
use nn::Network;
use nn::restaurants::{Linear, Recipe, Town, correlation, hidden_outputs, r_squared};
use yew::AttrValue;

use crate::RestaurantTask;

/// A linear model on some features.
#[derive(PartialEq)]
pub struct Fitted {
    pub features: [Matrix; 2],
    pub model: Linear,
    /// `R²`
    pub fit: [f32; 2],
}

impl Fitted {
    fn new(features: [Matrix; 2], popularity: &[Vec<f32>; 2]) -> Self {
        let model = Linear::fit(&features[0], &popularity[0]);
        let fit = [0, 1].map(|set| r_squared(&model.predict(&features[set]), &popularity[set]));
        Self { features, model, fit }
    }
}

#[derive(PartialEq)]
pub struct Study {
    pub town: Town,
    pub popularity: [Vec<f32>; 2],
    /// Of the raw inputs.
    pub names: Vec<String>,
    /// Their names and scaling, for whoever saves the network.
    pub inputs: AttrValue,
    pub raw: Fitted,
}

impl Study {
    pub fn new(task: &RestaurantTask) -> Self {
        let (town, encoding) = (task.town(), task.encoding());
        let popularity = town.popularity();
        let raw = Fitted::new(town.inputs(encoding), &popularity);
        let names = encoding.names();
        let describe = |(name, scaling): (&String, Option<(f32, f32)>)| match scaling {
            Some((mean, deviation)) => format!("({name} - {mean}) / {deviation}"),
            None => format!("{name} (0 or 1)"),
        };
        let inputs: Vec<_> = names.iter().zip(town.scalings(encoding)).map(describe).collect();
        Self { town, popularity, inputs: inputs.join(", ").into(), names, raw }
    }

    pub fn by_hand(&self, recipe: &Recipe) -> Fitted {
        Fitted::new(recipe.scores(&self.town), &self.popularity)
    }

    /// What each hidden unit says of the test restaurants.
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
