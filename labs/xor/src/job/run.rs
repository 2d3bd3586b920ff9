//! One run: its examples, its network, and when it ends. Watching it and sweeping seeds share this,
//! so a seed ends the same way in both.

use linalg::{Random, vector};
use nn::plane::{Examples, Fit, Learner, Losses};
use nn::{Network, Optimiser, Output, Trainer};
use runtime::{Inputs, JobError};

use super::{PlaneError, scene};
use crate::{Edit, PlaneTask, Scene, Source, Stop, Training, limits};

/// [`Stop::Test`] waits so many epochs for a new lowest test loss.
const EPOCHS_WITHOUT_PROGRESS: u32 = 50;

/// All that changes as a run goes on.
#[derive(Clone)]
pub struct Checkpoint {
    pub epoch: u32,
    network: Network,
    optimiser: Optimiser,
    random: Random,
    lowest_test: (f32, u32),
    stopped: bool,
}

pub struct Run {
    pub task: PlaneTask,
    pub scene: Scene,
    pub training: Examples,
    pub test: Examples,
    pub learner: Learner,
    pub epoch: u32,
    /// Whether the stop condition has been met.
    pub stopped: bool,
    /// The lowest test loss so far, and its epoch.
    lowest_test: (f32, u32),
    /// The scene before anything was done by hand.
    source: Scene,
    saved: Option<Network>,
}

impl Run {
    pub fn new(task: PlaneTask, mut inputs: Inputs) -> Result<Self, JobError> {
        let (plan, features) = (&task.data, &task.model.features);
        let source = match plan.source {
            Source::Toy(data) => scene::toy(data, plan, features),
            Source::Own(_) => scene::own(inputs.next_packed()?, plan, features)?,
        };
        let saved = task.model.network.as_ref().map(|_| inputs.next_packed()).transpose()?;
        saved.iter().try_for_each(|network| check(network, &source))?;
        let mut run = Self {
            learner: learner(&task, &source, saved.as_ref()),
            scene: source.clone(),
            training: Examples::default(),
            test: Examples::default(),
            epoch: 0,
            stopped: false,
            lowest_test: (f32::INFINITY, 0),
            task,
            source,
            saved,
        };
        run.update_points();
        run.restart(run.task.seed);
        Ok(run)
    }

    /// Starts again on the same points.
    pub fn restart(&mut self, seed: u32) {
        self.task.seed = seed;
        self.learner = learner(&self.task, &self.source, self.saved.as_ref());
        (self.epoch, self.stopped, self.lowest_test) = (0, false, (f32::INFINITY, 0));
        self.make_edits();
    }

    /// Call it when the points that were added or erased have changed.
    pub fn update_points(&mut self) {
        self.scene = scene::by_hand(self.source.clone(), &self.task.data);
        self.training = self.scene.encoder.examples(&self.scene.training);
        self.test = self.scene.encoder.examples(&self.scene.test);
    }

    pub fn network(&self) -> &Network {
        &self.learner.trainer.network
    }

    /// With the edits that were made before training.
    pub fn first_network(&self) -> Network {
        let mut network = learner(&self.task, &self.source, self.saved.as_ref()).trainer.network;
        for edit in self.task.edits.iter().filter(|edit| edit.epoch == 0) {
            set(&mut network, edit);
        }
        network
    }

    pub fn is_over(&self) -> bool {
        self.stopped || self.epoch >= self.task.training.epochs
    }

    pub fn next_epoch(&mut self) -> Result<(), PlaneError> {
        if self.scene.training.is_empty() {
            return Err(PlaneError::NoPoints);
        }
        // These may have been changed since the last epoch.
        let Training { rate, batch, regularisation, .. } = self.task.training;
        self.learner.trainer.optimiser.rate = rate;
        self.learner.trainer.regularisation = regularisation;

        self.learner.epoch(&self.training, batch);
        self.epoch += 1;
        self.make_edits();
        self.stopped = self.meets_stop_condition();
        if self.network().is_finite() { Ok(()) } else { Err(self.diverged()) }
    }

    pub fn diverged(&self) -> PlaneError {
        PlaneError::Diverged { epoch: self.epoch, rate: self.task.training.rate }
    }

    /// Scoring costs about a third of an epoch, so it is done only for a condition that needs it.
    fn meets_stop_condition(&mut self) -> bool {
        let Training { stop, goal, .. } = self.task.training;
        match stop {
            Stop::Never => false,
            Stop::Solved => self.learner.fit(&self.training).is_some_and(|fit| fit.quality == 1.0),
            Stop::Loss => self.learner.fit(&self.training).is_some_and(|fit| fit.loss <= goal),
            Stop::Test => self.learner.fit(&self.test).is_some_and(|fit| {
                if fit.loss < self.lowest_test.0 {
                    self.lowest_test = (fit.loss, self.epoch);
                }
                self.epoch - self.lowest_test.1 >= EPOCHS_WITHOUT_PROGRESS
            }),
        }
    }

    /// On the training points, then on the test points.
    pub fn fits(&mut self) -> [Option<Fit>; 2] {
        [self.learner.fit(&self.training), self.learner.fit(&self.test)]
    }

    fn make_edits(&mut self) {
        for edit in self.task.edits.iter().filter(|edit| edit.epoch == self.epoch) {
            set(&mut self.learner.trainer.network, edit);
        }
    }

    pub fn checkpoint(&self) -> Checkpoint {
        let Trainer { network, optimiser, random, .. } = &self.learner.trainer;
        Checkpoint {
            epoch: self.epoch,
            network: network.clone(),
            optimiser: optimiser.clone(),
            random: random.clone(),
            lowest_test: self.lowest_test,
            stopped: self.stopped,
        }
    }

    pub fn return_to(&mut self, checkpoint: Checkpoint) {
        let trainer = &mut self.learner.trainer;
        Checkpoint {
            epoch: self.epoch,
            network: trainer.network,
            optimiser: trainer.optimiser,
            random: trainer.random,
            lowest_test: self.lowest_test,
            stopped: self.stopped,
        } = checkpoint;
    }
}

pub fn losses([training, test]: [Option<Fit>; 2]) -> Option<Losses> {
    Some(Losses { training: training?.loss, test: test.map(|fit| fit.loss) })
}

/// Whether the network has the parameter that an edit names.
pub fn has(network: &Network, edit: &Edit) -> bool {
    let layer = network.layers.get(edit.layer);
    layer.is_some_and(|layer| edit.unit < layer.units() && edit.from < Some(layer.inputs()))
}

pub fn set(network: &mut Network, edit: &Edit) {
    if has(network, edit) {
        let layer = &mut network.layers[edit.layer];
        match edit.from {
            Some(from) => layer.weights[(from, edit.unit)] = edit.value,
            None => layer.biases[edit.unit] = edit.value,
        }
    }
}

fn learner(task: &PlaneTask, scene: &Scene, saved: Option<&Network>) -> Learner {
    let PlaneTask { model, training, seed, .. } = task;
    let network = saved.cloned().unwrap_or_else(|| {
        let ((scores, output), random) = (scene.encoder.goal.head(), &mut Random::stream(*seed, 1));
        let mut network =
            Network::random(model.features.len(), &model.hidden(), scores, output, random);
        for layer in &mut network.layers {
            vector::scale(layer.weights.values_mut(), model.scale);
        }
        network
    });
    let mut trainer =
        Trainer::new(network, training.loss, Optimiser::new(training.method, training.rate));
    trainer.random = Random::stream(*seed, 2);
    Learner::new(trainer)
}

/// Whether a saved network can go on learning from this scene.
fn check(network: &Network, scene: &Scene) -> Result<(), PlaneError> {
    let describe = |inputs: usize, (scores, output): (usize, Output)| match output {
        Output::Sigmoid => format!("takes {inputs} inputs and tells 2 classes apart"),
        Output::Softmax => format!("takes {inputs} inputs and has scores for {scores} classes"),
        Output::Linear => format!("takes {inputs} inputs and predicts a number"),
    };
    let widths = network.widths();
    let [inputs, ref hidden @ .., scores] = widths[..] else { return Err(PlaneError::Oversized) };
    let found = (inputs, (scores, network.output));
    let wanted = (scene.encoder.features.len(), scene.encoder.goal.head());
    if found != wanted {
        let [found, wanted] = [found, wanted].map(|(inputs, head)| describe(inputs, head));
        return Err(PlaneError::Mismatch { found, wanted });
    }
    if hidden.len() > limits::LAYERS || hidden.iter().any(|&units| units > limits::UNITS) {
        return Err(PlaneError::Oversized);
    }
    Ok(())
}
