//! What is wrong with a run, from its losses and from the slopes of its units.

use serde::{Deserialize, Serialize};

use super::Fit;
use crate::{Activation, Network, Pass};

/// A run that does this well needs no help with learning its training points.
const GOOD_QUALITY: f32 = 0.95;
/// A unit is flat where its slope is below this share of its steepest.
const FLAT: f32 = 0.05;
/// Slow starts are common, so a plateau is reported only after this many epochs.
const PLATEAU_EPOCHS: u32 = 100;

/// Mean losses after an epoch.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Losses {
    pub training: f32,
    pub test: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Diagnosis {
    /// The loss is over twice what it was before any training.
    Diverging { from: f32, to: f32 },
    /// So many of the ReLUs give 0 for every training point.
    Dead { units: usize, of: usize },
    /// At least half of the sigmoid and tanh units are flat at 90% of the training points.
    Saturated { units: usize, of: usize },
    /// The loss has fallen by under 2% since this epoch, which is in the first half of the run.
    Plateau { since: u32 },
    /// The test loss is a quarter and 0.05 above its lowest, and half as much again as the training loss.
    Overfitting { lowest: f32, at: u32, now: f32 },
}

/// For each hidden unit, at how many points it passes almost no gradient.
#[derive(Clone, Debug)]
pub struct Flatness {
    layers: Vec<(Activation, Vec<u32>)>,
    points: u32,
}

impl Flatness {
    pub fn new(network: &Network) -> Self {
        let hidden = &network.layers[..network.layers.len() - 1];
        let layers = hidden.iter().map(|layer| (layer.activation, vec![0; layer.units()]));
        Self { layers: layers.collect(), points: 0 }
    }

    pub fn count(&mut self, pass: &Pass) {
        self.points += pass.predictions.rows() as u32;
        for ((activation, counts), outputs) in self.layers.iter_mut().zip(&pass.outputs) {
            let steepest = if *activation == Activation::Sigmoid { 0.25 } else { 1.0 };
            for row in outputs.each_row() {
                for (count, &z) in counts.iter_mut().zip(row) {
                    *count += u32::from(activation.slope(z) < FLAT * steepest);
                }
            }
        }
    }

    /// Of the units with these activations, how many are flat at this share of the points.
    fn count_flat(&self, activations: &[Activation], share: f32) -> (usize, usize) {
        let layers = self.layers.iter().filter(|(activation, _)| activations.contains(activation));
        let counts = layers.flat_map(|(_, counts)| counts);
        let flat = counts.clone().filter(|&&count| count as f32 >= share * self.points as f32);
        (flat.count(), counts.count())
    }
}

/// The most serious comes first. `curve` runs from epoch 0 to now. `fit` is on the training points.
pub fn diagnose(curve: &[(u32, Losses)], fit: Fit, flatness: &Flatness) -> Vec<Diagnosis> {
    curve.first().map_or(Vec::new(), |&start| diagnose_since(start, curve, fit, flatness))
}

/// As [`diagnose`], for a run whose weights or points were changed by hand. `change` is the epoch of
/// the last change, with the losses just after it. Training is not blamed for what the change did.
pub fn diagnose_since(
    change: (u32, Losses),
    curve: &[(u32, Losses)],
    fit: Fit,
    flatness: &Flatness,
) -> Vec<Diagnosis> {
    let untrained = curve.first().map_or(0.0, |(_, losses)| losses.training);
    let later = curve.iter().copied().filter(|&(at, _)| at > change.0);
    let curve: Vec<_> = [change].into_iter().chain(later).collect();
    let [(first, start), .., (epoch, now)] = curve[..] else { return Vec::new() };
    let is_poor = fit.quality < GOOD_QUALITY;
    let mut found = Vec::new();

    let diverges = is_poor && now.training > 2.0 * start.training.max(untrained);
    if diverges {
        found.push(Diagnosis::Diverging { from: start.training, to: now.training });
    }
    let (units, of) = flatness.count_flat(&[Activation::Relu], 1.0);
    // A few dead units do no harm to a network that learns well.
    if units > 0 && units * if is_poor { 5 } else { 2 } >= of {
        found.push(Diagnosis::Dead { units, of });
    }
    let (units, of) = flatness.count_flat(&[Activation::Sigmoid, Activation::Tanh], 0.9);
    if is_poor && units > 0 && 2 * units >= of {
        found.push(Diagnosis::Saturated { units, of });
    }

    // The first epoch whose loss was within 2% of the best.
    let best = curve.iter().fold(f32::INFINITY, |best, (_, losses)| best.min(losses.training));
    let since = curve.iter().find(|(_, losses)| 0.98 * losses.training <= best);
    if let Some(&(since, _)) = since.filter(|_| is_poor && !diverges)
        && epoch - first >= PLATEAU_EPOCHS
        && since - first <= (epoch - first) / 2
    {
        found.push(Diagnosis::Plateau { since });
    }

    let tests = curve.iter().filter_map(|&(at, losses)| Some((losses.test?, at)));
    if let Some(((lowest, at), test)) = tests.min_by(|a, b| a.0.total_cmp(&b.0)).zip(now.test)
        && test > 1.25 * lowest + 0.05
        && test > 1.5 * now.training
    {
        found.push(Diagnosis::Overfitting { lowest, at, now: test });
    }
    found
}
