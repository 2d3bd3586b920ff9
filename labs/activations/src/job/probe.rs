//! Measures the gradient in a deep network. A step is one activation.

use nn::Activation;
use nn::depth::{Probe, Profile};
use runtime::{Flow, Inputs, Job, JobError, Progress};

use crate::ProbeTask;

const COMPARED: [Activation; 4] =
    [Activation::Sigmoid, Activation::Tanh, Activation::Relu, Activation::Elu];

pub struct ProbeJob {
    probe: Probe,
    measured: Vec<Profile>,
    /// The last whole comparison, which stays on screen while a slider moves.
    shown: Vec<Profile>,
}

impl Job for ProbeJob {
    type Task = ProbeTask;

    fn new(ProbeTask(probe): ProbeTask, _: Inputs) -> Result<Self, JobError> {
        Ok(Self { probe, measured: Vec::new(), shown: Vec::new() })
    }

    fn advance(&mut self) -> Result<Flow, JobError> {
        if let Some(&activation) = COMPARED.get(self.measured.len()) {
            self.measured.push(self.probe.measure(activation));
        }
        let done = self.measured.len() == COMPARED.len();
        if done {
            self.shown.clone_from(&self.measured);
        }
        Ok(Flow::done_if(done))
    }

    fn retune(&mut self, ProbeTask(probe): ProbeTask) -> Option<Flow> {
        // Finishing first means that a slider that never rests still sees results.
        while self.advance() == Ok(Flow::Continue) {}
        self.probe = probe;
        self.measured.clear();
        Some(Flow::Continue)
    }

    fn snapshot(&mut self) -> Vec<Profile> {
        self.shown.clone()
    }

    fn progress(&self) -> Progress {
        Progress::default()
    }

    fn answer(&mut self, (): ()) {}
}

#[cfg(test)]
mod tests {
    use nn::depth::Initialisation;

    use super::*;
    use crate::MAX_DEPTH;

    #[test]
    fn the_most_extreme_settings_give_finite_readings() {
        for (scale, bias) in [(0.25, -2.0), (0.25, 2.0), (4.0, -2.0), (4.0, 2.0)] {
            let initialisation = Initialisation::He;
            let probe =
                Probe { depth: MAX_DEPTH, width: 128, initialisation, scale, bias, seed: 1 };
            for profile in runtime::finish::<ProbeJob>(ProbeTask(probe), vec![]).unwrap().snapshot()
            {
                assert!(profile.ratio().is_finite(), "{profile:?}");
                assert!(profile.layers.iter().all(|l| (l.gradient + l.signal).is_finite()));
            }
        }
    }
}
