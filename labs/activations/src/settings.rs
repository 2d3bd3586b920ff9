//! The lab's settings, and their URL keys.

use nn::Activation;
use nn::depth::{Initialisation, Probe};
use nn::perceptron::Gate;
use runtime::link::{Keys, Settings};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::StackTask;

/// Any more, and the stack's matrices would not be readable.
pub const MAX_LAYERS: usize = 4;
pub const MAX_UNITS: usize = 6;
pub const MAX_DEPTH: usize = 30;
/// The functions are drawn for `a` this far either side of 0.
pub const REACH: f32 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Tab {
    #[strum(message = "Linear layers")]
    Collapse,
    #[strum(message = "The functions")]
    Functions,
    #[strum(message = "Deep networks")]
    Depth,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ActivationsSettings {
    pub tab: Tab,
    pub stack: StackTask,
    /// Epochs a second; `None` is as fast as possible.
    pub speed: Option<f32>,
    pub function: Activation,
    /// Where the function is read.
    pub a: f32,
    /// Whether the tangent and the flat parts are drawn.
    pub tangent: bool,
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
            tangent: true,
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
        keys.switch("tangent", &mut self.tangent);
        keys.number("depth", &mut probe.depth, 2..=MAX_DEPTH);
        keys.number("width", &mut probe.width, 4..=128);
        keys.choice("init", &mut probe.initialisation);
        keys.number("scale", &mut probe.scale, 0.25..=4.0);
        keys.number("bias", &mut probe.bias, -2.0..=2.0);
        keys.number("seed", &mut stack.seed, 0..=u32::MAX);
        probe.seed = stack.seed;
    }
}
