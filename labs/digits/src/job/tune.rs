//! Fine-tuning on a student's drawings, with a full test every few steps.

use nn::digits::{Evaluation, FineTuning, Images, to_image};
use runtime::{Count, Flow, Inputs, Job, JobError, Made, Progress};

use super::load::{self, DataError};
use crate::{TrainedNetwork, TunePoint, TuneSnapshot, TuneTask};

const STEPS: u32 = 100;
const STEPS_PER_TEST: u32 = 10;

pub struct TuneJob {
    rehearses: bool,
    tuning: FineTuning,
    test: Images,
    step: u32,
    /// The test in progress, if one is due.
    evaluation: Option<Evaluation>,
    snapshot: TuneSnapshot,
    made: Vec<Made>,
}

impl TuneJob {
    fn record(&mut self, accuracy: f64) {
        let (network, examples) = (self.tuning.network(), self.tuning.examples());
        let on_examples = Evaluation::of(network, examples).accuracy();
        self.snapshot.points.push(TunePoint {
            step: self.step,
            examples: on_examples,
            test: accuracy,
        });
        if self.step == STEPS {
            let rehearsal = if self.rehearses { "with" } else { "without" };
            let count = examples.len();
            let provenance =
                format!("Fine-tuned on {count} of your drawings, {rehearsal} rehearsal.");
            let how = format!("fine-tuned, {:.1}% right", 100.0 * accuracy);
            self.made.push(load::artefact(network, &how, provenance));
            self.snapshot.outcome = Some(TrainedNetwork { network: network.clone(), accuracy });
        }
    }
}

impl Job for TuneJob {
    type Task = TuneTask;

    fn new(task: TuneTask, mut inputs: Inputs) -> Result<Self, JobError> {
        let (network, classes) = load::network(&task.model, &mut inputs)?;
        let test = load::test_images(&mut inputs, &task.data)?;
        let old = task.rehearse.then(|| load::training_images(&mut inputs, &task.data));
        let old = old.transpose()?.map(|(training, _)| training);
        let mut new = Images::default();
        for example in &task.examples {
            new.push(&to_image(&example.sketch.render(task.preparation)), example.label);
        }
        if new.is_empty() {
            return Err(DataError::NoDrawings.into());
        }
        let needed = new.classes().max(old.as_ref().map_or(0, Images::classes));
        if needed > classes {
            return Err(DataError::Label { classes, label: needed - 1 }.into());
        }
        Ok(Self {
            rehearses: task.rehearse,
            tuning: FineTuning::new(network, new, old, task.seed),
            test,
            step: 0,
            evaluation: Some(Evaluation::default()),
            snapshot: TuneSnapshot::default(),
            made: Vec::new(),
        })
    }

    fn advance(&mut self) -> Result<Flow, JobError> {
        if let Some(evaluation) = &mut self.evaluation {
            if evaluation.test_batch(self.tuning.network(), &self.test) == Flow::Done {
                let accuracy = evaluation.accuracy();
                self.evaluation = None;
                self.record(accuracy);
            }
        } else {
            self.tuning.step();
            self.step += 1;
            self.evaluation = self.step.is_multiple_of(STEPS_PER_TEST).then(Evaluation::default);
        }
        Ok(Flow::done_if(self.snapshot.outcome.is_some()))
    }

    fn snapshot(&mut self) -> TuneSnapshot {
        self.snapshot.clone()
    }

    fn progress(&self) -> Progress {
        Progress::counting("Step", self.count())
    }

    fn count(&self) -> Count {
        Some([self.step as usize, STEPS as usize])
    }

    fn answer(&mut self, (): ()) {}

    fn take_made(&mut self) -> Vec<Made> {
        std::mem::take(&mut self.made)
    }
}
