//! The `activations` lab: a stack without bends, the bends themselves, and gradients in depth.

pub mod job;
#[cfg(feature = "view")]
pub mod view;

use linalg::Matrix;
use nn::depth::{Initialisation, Probe, Profile, Stack};
use nn::perceptron::Gate;
use nn::{Activation, Score};
use runtime::link::{Keys, Settings};
use runtime::{History, Task};
use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

/// Any more, and the stack's matrices would not be readable.
pub const MAX_LAYERS: usize = 4;
pub const MAX_UNITS: usize = 6;
pub const MAX_DEPTH: usize = 30;
/// The functions are drawn for `a` this far either side of 0.
pub const REACH: f32 = 6.0;
/// The square that a stack's maps cover, from its low edge to its high one.
pub const BOUNDS: [f32; 2] = [-0.5, 1.5];

#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Tab {
    #[strum(message = "Without a bend")]
    Collapse,
    #[strum(message = "The functions")]
    Functions,
    #[strum(message = "In depth")]
    Depth,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ActivationsSettings {
    pub tab: Tab,
    pub stack: StackTask,
    /// Epochs a second; `None` is flat out.
    pub speed: Option<f32>,
    pub function: Activation,
    /// Where the function is read.
    pub a: f32,
    pub probe: Probe,
}

impl Default for ActivationsSettings {
    fn default() -> Self {
        Self {
            tab: Tab::Collapse,
            stack: StackTask {
                gate: Gate::XOR,
                layers: vec![3, 2],
                activation: Activation::Linear,
                gain: 1.0,
                seed: 1,
                epochs: 300,
            },
            speed: Some(60.0),
            function: Activation::Sigmoid,
            a: 1.0,
            probe: Probe {
                depth: 8,
                width: 64,
                initialisation: Initialisation::Xavier,
                scale: 1.0,
                bias: 0.0,
                seed: 1,
            },
        }
    }
}

impl Settings for ActivationsSettings {
    fn keys(&mut self, keys: &mut Keys) {
        let Self { stack, probe, .. } = self;
        keys.choice("tab", &mut self.tab);
        keys.gate("gate", &mut stack.gate);
        keys.numbers("layers", &mut stack.layers, MAX_LAYERS, 1..=MAX_UNITS);
        keys.choice("activation", &mut stack.activation);
        keys.number("c", &mut stack.gain, 0.25..=2.0);
        keys.number("epochs", &mut stack.epochs, 1..=100_000);
        keys.speed(&mut self.speed);
        keys.choice("function", &mut self.function);
        keys.number("a", &mut self.a, -REACH..=REACH);
        keys.number("depth", &mut probe.depth, 2..=MAX_DEPTH);
        keys.number("width", &mut probe.width, 4..=128);
        keys.choice("init", &mut probe.initialisation);
        keys.number("scale", &mut probe.scale, 0.25..=4.0);
        keys.number("bias", &mut probe.bias, -2.0..=2.0);
        keys.number("seed", &mut stack.seed, 0..=u32::MAX);
        probe.seed = stack.seed;
    }
}

/// Trains a small stack on a gate's four points.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StackTask {
    pub gate: Gate,
    pub layers: Vec<usize>,
    pub activation: Activation,
    /// `c` in `φ(a) = c·a`. Other activations do without it.
    pub gain: f32,
    pub seed: u32,
    pub epochs: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StackSnapshot {
    pub task: StackTask,
    pub epoch: u32,
    pub stack: Stack,
    pub score: Score,
    pub losses: History<f32>,
    /// The probability of class 1 over [`BOUNDS`], with row 0 at the top: layer by layer, and then
    /// multiplied out.
    pub maps: [Matrix; 2],
    /// The largest difference between the two maps.
    pub gap: f32,
}

impl Task for StackTask {
    const NAME: &'static str = "stack";
    type Snapshot = StackSnapshot;
    type Command = ();
    type Query = ();
    type Answer = ();
}

/// Measures the gradients in a deep network.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ProbeTask(pub Probe);

impl Task for ProbeTask {
    const NAME: &'static str = "probe";
    /// One for each activation that is compared.
    type Snapshot = Vec<Profile>;
    type Command = ();
    type Query = ();
    type Answer = ();
}
