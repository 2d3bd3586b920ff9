//! Training a classifier of 28×28 images by minibatch gradient descent.
//!
//! An epoch visits the images once, in a new random order. Each step lowers one batch's mean
//! cross-entropy `−ln softmax(s)ᵧ`. With decay, step `t` of `T` has the learning rate `η (1 − t / T)`.

use linalg::{Matrix, Random};
use serde::{Deserialize, Serialize};

use super::{Distortion, Handwriting, Images, PIXELS, to_input};
use crate::{Activation, Loss, Method, Network, Optimiser, Output, Score, Trainer};

/// Everything but the images that decides a run's numbers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrainingSettings {
    /// The units of each hidden layer. With none, this is softmax regression.
    pub layers: Vec<usize>,
    pub activation: Activation,
    pub method: Method,
    /// The learning rate. `None` means the method's default.
    pub rate: Option<f32>,
    pub decay: bool,
    pub batch: usize,
    pub epochs: u32,
    pub seed: u32,
    /// Whether an image gets a new random distortion each time that it is used.
    pub distort: bool,
    /// Whether each batch gets one generated digit for each of its images.
    pub strokes: bool,
}

impl Default for TrainingSettings {
    /// 784-128-128-10, trained for two epochs.
    fn default() -> Self {
        Self {
            layers: vec![128, 128],
            activation: Activation::Relu,
            method: Method::Adam,
            rate: None,
            decay: true,
            batch: 64,
            epochs: 2,
            seed: 1,
            distort: false,
            strokes: false,
        }
    }
}

impl TrainingSettings {
    /// The settings of the ready-trained network: more epochs, and more varied examples.
    pub fn shipped() -> Self {
        Self { epochs: 30, batch: 128, distort: true, strokes: true, ..Self::default() }
    }

    /// The network that a run starts from. Its weights are random, and the seed decides them.
    pub fn untrained_network(&self, classes: usize) -> Network {
        let hidden: Vec<_> = self.layers.iter().map(|&units| (units, self.activation)).collect();
        let mut random = Random::stream(self.seed, 0);
        Network::random(PIXELS, &hidden, classes, Output::Softmax, &mut random)
    }

    pub fn rate(&self) -> f32 {
        self.rate.unwrap_or(match self.method {
            Method::Sgd => 0.3,
            Method::Momentum => 0.03,
            Method::Adam => 0.003,
        })
    }
}

pub struct Training {
    settings: TrainingSettings,
    images: Images,
    handwriting: Option<Handwriting>,
    trainer: Trainer,
    random: Random,
    order: Vec<usize>,
    step: usize,
    inputs: Matrix,
    targets: Matrix,
}

impl Training {
    /// There must be at least one image.
    pub fn new(settings: TrainingSettings, images: Images) -> Self {
        let classes = images.classes().max(if settings.strokes { 10 } else { 2 });
        let network = settings.untrained_network(classes);
        let optimiser = Optimiser::new(settings.method, settings.rate());
        Self {
            handwriting: settings.strokes.then(Handwriting::default),
            trainer: Trainer::new(network, Loss::CrossEntropy, optimiser),
            random: Random::stream(settings.seed, 1),
            order: (0..images.len()).collect(),
            step: 0,
            inputs: Matrix::default(),
            targets: Matrix::zeros(0, classes),
            settings,
            images,
        }
    }

    /// Learns from the next batch. Returns the batch's loss and accuracy before the update.
    pub fn step(&mut self) -> Score {
        self.fill_batch();
        if self.settings.decay {
            self.trainer.optimiser.rate = self.settings.rate() * (1.0 - self.share_done());
        }
        self.trainer.step(&self.inputs, &self.targets);
        self.step += 1;
        self.trainer.batch_score(&self.targets)
    }

    fn fill_batch(&mut self) {
        let first = self.step % self.steps_per_epoch() * self.settings.batch;
        if first == 0 {
            self.random.shuffle(&mut self.order);
        }
        let chosen = &self.order[first..self.order.len().min(first + self.settings.batch)];
        let rows = chosen.len() * if self.settings.strokes { 2 } else { 1 };
        self.inputs.reshape(rows, PIXELS);
        self.targets.reshape(rows, self.targets.columns());
        self.targets.values_mut().fill(0.0);

        let mut examples = self.inputs.each_row_mut().zip(self.targets.each_row_mut());
        for (&index, (input, target)) in chosen.iter().zip(&mut examples) {
            let image = &self.images.images()[index];
            if self.settings.distort {
                Distortion::random(&mut self.random).apply(image, input);
            } else {
                to_input(image, input);
            }
            target[usize::from(self.images.labels()[index])] = 1.0;
        }
        if let Some(handwriting) = &self.handwriting {
            for (input, target) in examples {
                let digit = self.random.below(10);
                input.copy_from_slice(&handwriting.input(digit, &mut self.random));
                target[digit] = 1.0;
            }
        }
    }

    pub fn network(&self) -> &Network {
        &self.trainer.network
    }

    /// How many examples the latest batch had. An epoch's last may be short.
    pub fn batch_size(&self) -> usize {
        self.inputs.rows()
    }

    fn steps_per_epoch(&self) -> usize {
        self.images.len().div_ceil(self.settings.batch)
    }

    pub fn steps_done(&self) -> usize {
        self.step
    }

    pub fn steps_in_all(&self) -> usize {
        self.steps_per_epoch() * self.settings.epochs as usize
    }

    pub fn share_done(&self) -> f32 {
        self.step as f32 / self.steps_in_all() as f32
    }

    pub fn is_done(&self) -> bool {
        self.step >= self.steps_in_all()
    }
}
