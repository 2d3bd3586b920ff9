//! A network as a picture: what it computes at the centre of each cell of a grid.

use linalg::{Matrix, vector};
use serde::{Deserialize, Serialize};

use super::learner::BAND;
use super::{Bounds, Encoder};
use crate::Scaling;
use crate::{Activation, Network, Output, Pass};

/// What one input, hidden unit or prediction comes to across the plane.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UnitMap {
    /// The size of the value that a cell of 0 or 254 stands for.
    pub peak: f32,
    /// Row by row from the top. 127 stands for 0.
    #[serde(with = "serde_bytes")]
    pub cells: Vec<u8>,
}

impl UnitMap {
    /// Without a `peak`, the largest value sets the scale.
    fn new(values: &[f32], peak: Option<f32>) -> Self {
        let peak = peak.unwrap_or_else(|| values.iter().fold(1e-6, |most, z| z.abs().max(most)));
        Self { peak, cells: values.iter().map(|z| (127.5 + 127.0 * z / peak) as u8).collect() }
    }

    pub fn side(&self) -> usize {
        self.cells.len().isqrt()
    }

    pub fn values(&self) -> Matrix {
        let value = |&cell: &u8| self.peak * (f32::from(cell) / 127.0 - 1.0);
        Matrix::new(self.side(), self.side(), self.cells.iter().map(value).collect())
    }
}

pub struct Grid {
    side: usize,
    /// The inputs for every cell, row by row from the top.
    bands: Vec<Matrix>,
    target: Scaling,
    pass: Pass,
}

impl Grid {
    pub fn new(side: usize, [[left, right], [bottom, top]]: Bounds, encoder: &Encoder) -> Self {
        let share = |cell: usize| (cell as f32 + 0.5) / side as f32;
        let centre = |cell: usize| {
            [left + (right - left) * share(cell % side), top + (bottom - top) * share(cell / side)]
        };
        let centres: Vec<_> = (0..side * side).map(centre).collect();
        let bands = centres.chunks(BAND).map(|band| encoder.inputs(band)).collect();
        Self { side, bands, target: encoder.target, pass: Pass::default() }
    }

    /// For two classes, `p(class 1)`. For regression, the number. For more classes, the likeliest
    /// one, plus a fraction: its lead in probability over the next.
    pub fn predictions(&mut self, network: &Network) -> Matrix {
        let mut cells = Vec::with_capacity(self.side * self.side);
        for band in &self.bands {
            let predictions = self.pass.forward(network, band);
            match network.output {
                Output::Sigmoid => cells.extend(predictions.values()),
                Output::Linear => {
                    cells.extend(predictions.values().iter().map(|&y| self.target.undo(y)));
                }
                Output::Softmax => cells.extend(predictions.each_row().map(class_and_lead)),
            }
        }
        Matrix::new(self.side, self.side, cells)
    }

    /// A map for each input, then for each unit of each layer. The last layer's are of its
    /// predictions, with a sigmoid's ½ as 0.
    pub fn unit_maps(&mut self, network: &Network) -> Vec<Vec<UnitMap>> {
        let depth = network.layers.len();
        let mut layers: Vec<_> =
            network.widths().into_iter().map(|units| vec![Vec::new(); units]).collect();
        for band in &self.bands {
            self.pass.forward(network, band);
            let hidden = &self.pass.outputs[..depth - 1];
            let outputs = [band].into_iter().chain(hidden).chain([&self.pass.predictions]);
            for (units, outputs) in layers.iter_mut().zip(outputs) {
                for (unit, values) in units.iter_mut().enumerate() {
                    values.extend(outputs.each_row().map(|row| row[unit]));
                }
            }
        }
        if network.output == Output::Sigmoid {
            layers[depth][0].iter_mut().for_each(|p| *p = 2.0 * *p - 1.0);
        }
        let is_bounded = |l: usize| match l {
            0 => false,
            _ if l == depth => network.output != Output::Linear,
            _ => matches!(
                network.layers[l - 1].activation,
                Activation::Sigmoid | Activation::Tanh | Activation::Step
            ),
        };
        let maps = |(l, units): (usize, &Vec<Vec<f32>>)| {
            units.iter().map(|values| UnitMap::new(values, is_bounded(l).then_some(1.0))).collect()
        };
        layers.iter().enumerate().map(maps).collect()
    }
}

fn class_and_lead(probabilities: &[f32]) -> f32 {
    let best = vector::argmax(probabilities);
    let others = probabilities.iter().enumerate().filter(|&(class, _)| class != best);
    let next = others.fold(0.0, |most, (_, &p)| p.max(most));
    best as f32 + 0.999 * (probabilities[best] - next)
}
