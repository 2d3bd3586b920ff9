//! The `perceptron` lab. The gates are instant, so only a student's own points need a task.

pub mod job;
mod own;
#[cfg(feature = "view")]
pub mod view;

use nn::perceptron::{Gate, TwoLayers, Unit};
pub use own::*;
use runtime::link::{self, Keys, Settings};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

/// No weight or bias is further from 0 than this.
pub const MAX_WEIGHT: f32 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Tab {
    #[strum(message = "One unit")]
    Line,
    #[strum(message = "Two hidden units")]
    Hidden,
    #[strum(message = "Your own points")]
    Own,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PerceptronSettings {
    pub tab: Tab,
    /// What the single unit should compute.
    pub gate: Gate,
    pub unit: Unit,
    pub rate: f32,
    /// Rows a second; `None` is flat out.
    pub speed: Option<f32>,
    /// What the two layers should compute.
    pub goal: Gate,
    pub layers: TwoLayers,
    /// The id of the student's own points, or nothing.
    pub points: String,
    /// Which of their classes the unit should fire for.
    pub class: usize,
}

impl Default for PerceptronSettings {
    fn default() -> Self {
        Self {
            tab: Tab::Line,
            gate: Gate::AND,
            unit: Unit::new(0.4, 1.2, -0.3),
            rate: 0.2,
            speed: Some(3.0),
            goal: Gate::XOR,
            points: String::new(),
            class: 1,
            layers: TwoLayers {
                hidden: [Unit::new(1.0, 0.0, -0.7), Unit::new(0.0, 1.0, -0.3)],
                output: Unit::new(1.0, 1.0, -0.5),
            },
        }
    }
}

impl Settings for PerceptronSettings {
    fn keys(&mut self, keys: &mut Keys) {
        keys.choice("tab", &mut self.tab);
        keys.gate("gate", &mut self.gate);
        unit(keys, "weights", &mut self.unit);
        keys.number("rate", &mut self.rate, 0.05..=1.0);
        keys.speed(&mut self.speed);
        keys.gate("goal", &mut self.goal);
        unit(keys, "h1", &mut self.layers.hidden[0]);
        unit(keys, "h2", &mut self.layers.hidden[1]);
        unit(keys, "y", &mut self.layers.output);
        keys.text("points", &mut self.points, 100);
        keys.number("class", &mut self.class, 0..=formats::limits::CLASSES - 1);
    }
}

fn unit(keys: &mut Keys, key: &'static str, unit: &mut Unit) {
    let parse = |text: &str| {
        let numbers = text.split(',').map(|item| link::number(item, &(-MAX_WEIGHT..=MAX_WEIGHT)));
        let numbers: Option<Vec<f32>> = numbers.map(Result::ok).collect();
        let three = numbers.and_then(|numbers| <[f32; 3]>::try_from(numbers).ok());
        three.map(Unit::from).ok_or_else(|| {
            format!(
                "two weights and a bias between commas, each from -{MAX_WEIGHT} to {MAX_WEIGHT}"
            )
        })
    };
    keys.custom(key, unit, parse, |unit| unit.parameters().map(|p| p.to_string()).join(","));
}
