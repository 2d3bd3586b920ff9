//! Fine-tuning on a student's drawings, with a full test every few steps.

use nn::digits::{Exam, Images, Tuning, to_image};
use runtime::{Flow, Inputs, Job, JobError, Made, Progress};

use super::material::{self, Unfit};
use crate::{Outcome, TunePoint, TuneSnapshot, TuneTask};

const STEPS: u32 = 100;
const STEPS_A_TEST: u32 = 10;

pub struct TuneJob {
    rehearses: bool,
    tuning: Tuning,
    test: Images,
    step: u32,
    /// The test in progress, if one is due.
    exam: Option<Exam>,
    shown: TuneSnapshot,
    made: Vec<Made>,
}

impl TuneJob {
    fn record(&mut self, accuracy: f64) {
        let (network, examples) = (self.tuning.network(), self.tuning.examples());
        let on_examples = Exam::of(network, examples).accuracy();
        self.shown.points.push(TunePoint {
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
            self.made.push(material::artefact(network, &how, provenance));
            self.shown.outcome = Some(Outcome { network: network.clone(), accuracy });
        }
    }
}

impl Job for TuneJob {
    type Task = TuneTask;

    fn new(task: TuneTask, mut inputs: Inputs) -> Result<Self, JobError> {
        let (network, classes) = material::network(&mut inputs)?;
        let test = material::test_images(&mut inputs, &task.data)?;
        let old = task.rehearse.then(|| material::training_images(&mut inputs, &task.data));
        let old = old.transpose()?.map(|(training, _)| training);
        let mut new = Images::default();
        for example in &task.examples {
            new.push(&to_image(&example.sketch.render(task.preparation)), example.label);
        }
        if new.is_empty() {
            return Err(JobError(
                "There is nothing to learn yet. Draw a digit and label it.".into(),
            ));
        }
        let needed = new.classes().max(old.as_ref().map_or(0, Images::classes));
        if needed > classes {
            return Err(Unfit::Label { classes, label: needed - 1 }.into());
        }
        Ok(Self {
            rehearses: task.rehearse,
            tuning: Tuning::new(network, new, old, task.seed),
            test,
            step: 0,
            exam: Some(Exam::default()),
            shown: TuneSnapshot::default(),
            made: Vec::new(),
        })
    }

    fn advance(&mut self) -> Result<Flow, JobError> {
        if let Some(exam) = &mut self.exam {
            if exam.advance(self.tuning.network(), &self.test) {
                let accuracy = exam.accuracy();
                self.exam = None;
                self.record(accuracy);
            }
        } else {
            self.tuning.step();
            self.step += 1;
            self.exam = self.step.is_multiple_of(STEPS_A_TEST).then(Exam::default);
        }
        Ok(Flow::done_if(self.shown.outcome.is_some()))
    }

    fn snapshot(&mut self) -> TuneSnapshot {
        self.shown.clone()
    }

    fn progress(&self) -> Progress {
        Progress::counting("Step", self.step as usize, STEPS as usize)
    }

    fn answer(&mut self, (): ()) {}

    fn take_made(&mut self) -> Vec<Made> {
        std::mem::take(&mut self.made)
    }
}
