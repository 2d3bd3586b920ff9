//! Testing a network, and keeping each image's prediction for the page to ask about.

use linalg::Random;
use nn::Network;
use nn::digits::{Evaluation, Handwriting, Image, Images, Prediction, Preparation, to_image};
use runtime::{Flow, Inputs, Job, JobError, Progress};

use super::load;
use crate::{SAMPLE, TestAnswer, TestQuery, TestResults, TestTask};

pub struct TestJob {
    network: Network,
    test: Images,
    evaluation: Evaluation,
}

fn answer_with<'a>(chosen: impl Iterator<Item = (&'a Prediction, &'a Image)>) -> TestAnswer {
    let (mut images, mut predictions) = (Images::default(), Vec::new());
    for (prediction, image) in chosen {
        images.push(image, prediction.label);
        predictions.push(*prediction);
    }
    TestAnswer::Images(images, predictions)
}

impl TestJob {
    fn images(&self, cell: Option<[u8; 2]>, skip: usize, take: usize) -> TestAnswer {
        let mut found: Vec<_> =
            self.evaluation.predictions.iter().zip(self.test.images()).collect();
        found.retain(|(prediction, _)| match cell {
            Some(cell) => cell == [prediction.label, prediction.guess],
            None => prediction.label != prediction.guess,
        });
        found.sort_by(|(a, _), (b, _)| b.confidence.total_cmp(&a.confidence));
        answer_with(found.into_iter().skip(skip).take(take))
    }

    /// Always the same drawings, from random numbers that no training run uses.
    fn accuracy_on_drawings(&self, preparation: Preparation) -> f64 {
        let (handwriting, mut random) = (Handwriting::default(), Random::stream(0, 9));
        let mut drawings = Images::default();
        for digit in (0..10).cycle().take(SAMPLE) {
            let sketch = handwriting.on_pad(digit.into(), &mut random);
            drawings.push(&to_image(&sketch.render(preparation)), digit);
        }
        Evaluation::of(&self.network, &drawings).accuracy()
    }
}

impl Job for TestJob {
    type Task = TestTask;

    fn new(task: TestTask, mut inputs: Inputs) -> Result<Self, JobError> {
        let (network, _) = load::network(&task.model, &mut inputs)?;
        let test = load::test_images(&mut inputs, &task.data)?;
        Ok(Self { network, test, evaluation: Evaluation::default() })
    }

    fn advance(&mut self) -> Result<Flow, JobError> {
        Ok(self.evaluation.test_batch(&self.network, &self.test))
    }

    fn snapshot(&mut self) -> Option<TestResults> {
        (self.evaluation.predictions.len() == self.test.len()).then(|| TestResults {
            accuracy: self.evaluation.accuracy(),
            confusion: self.evaluation.confusion(),
        })
    }

    fn progress(&self) -> Progress {
        match self.evaluation.predictions.len() as f32 / self.test.len() as f32 {
            1.0 => Progress::default(),
            share => Progress::new("Testing", share),
        }
    }

    fn answer(&mut self, query: TestQuery) -> TestAnswer {
        match query {
            TestQuery::Images { cell, skip, take } => self.images(cell, skip, take),
            TestQuery::FirstImages(count) => {
                answer_with(self.evaluation.predictions.iter().zip(self.test.images()).take(count))
            }
            TestQuery::Drawings(ways) => TestAnswer::Drawings(
                ways.into_iter().map(|way| self.accuracy_on_drawings(way)).collect(),
            ),
        }
    }
}
