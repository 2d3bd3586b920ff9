//! One image on its way through a network.

use std::rc::Rc;

use linalg::{Matrix, top_k, vector};
use nn::Pass;
use nn::digits::{Image, Input, PIXELS, SIDE, to_input};
use ui::plots::{Ink, Shade};
use ui::widgets::Pixels;
use yew::prelude::*;

use super::networks::Model;

/// The page has room for this many classes.
pub const CLASSES_SHOWN: usize = 10;

/// Everything but the input is empty until there is a network.
#[derive(Clone, PartialEq)]
pub struct ForwardPass {
    pub input: Rc<Input>,
    /// The outputs of each hidden layer.
    pub hidden: Rc<[Vec<f32>]>,
    pub scores: Vec<f32>,
    pub probabilities: Vec<f32>,
}

impl ForwardPass {
    pub fn of(input: Input, model: Option<&Model>) -> Self {
        let mut pass = Pass::default();
        if let Some(model) = model {
            pass.forward(&model.network, &Matrix::new(1, PIXELS, input.into()));
        }
        let scores = pass.outputs.pop().unwrap_or_default().into_values();
        let hidden = pass.outputs.into_iter().map(Matrix::into_values).collect();
        Self {
            input: Rc::new(input),
            hidden,
            scores,
            probabilities: pass.predictions.into_values(),
        }
    }

    pub fn guess(&self) -> Option<usize> {
        (!self.probabilities.is_empty()).then(|| vector::argmax(&self.probabilities))
    }

    /// The most probable classes that the page has room for, in the order of their labels.
    pub fn likeliest(&self) -> Vec<usize> {
        let best = top_k(self.probabilities.iter().copied().enumerate(), CLASSES_SHOWN);
        let mut classes: Vec<_> = best.into_iter().map(|(class, _)| class).collect();
        classes.sort_unstable();
        classes
    }
}

/// The largest absolute value. It is never 0, so that it can be divided by.
pub fn largest(values: &[f32]) -> f32 {
    values.iter().fold(1e-6, |most, value| value.abs().max(most))
}

pub fn input_of(image: &Image) -> Rc<Input> {
    let mut input = [0.0; PIXELS];
    to_input(image, &mut input);
    Rc::new(input)
}

pub fn square(values: &[f32]) -> Matrix {
    Matrix::new(SIDE, SIDE, values.into())
}

pub fn picture(input: &Input, label: impl Into<AttrValue>) -> Html {
    html!(<Pixels values={square(input)} shade={Shade::Amount(0.0, 1.0, Ink::Text)} label={label.into()} />)
}
