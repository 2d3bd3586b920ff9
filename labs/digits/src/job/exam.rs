//! Testing a network, and keeping the marked images for the page to ask about.

use linalg::Random;
use nn::Network;
use nn::digits::{Exam, Handwriting, Images, Preparation, to_image};
use runtime::{Flow, Inputs, Job, JobError, Progress};

use super::material;
use crate::{ExamAnswer, ExamQuery, ExamTask, Marks, SAMPLE};

pub struct ExamJob {
    network: Network,
    test: Images,
    exam: Exam,
}

impl ExamJob {
    fn images(&self, cell: Option<[u8; 2]>, skip: usize, take: usize) -> ExamAnswer {
        let mut found: Vec<_> = self.exam.verdicts.iter().zip(self.test.images()).collect();
        found.retain(|(verdict, _)| match cell {
            Some(cell) => cell == [verdict.label, verdict.guess],
            None => verdict.label != verdict.guess,
        });
        found.sort_by(|(a, _), (b, _)| b.confidence.total_cmp(&a.confidence));
        let (mut images, mut verdicts) = (Images::default(), Vec::new());
        for (verdict, image) in found.into_iter().skip(skip).take(take) {
            images.push(image, verdict.label);
            verdicts.push(*verdict);
        }
        ExamAnswer::Images(images, verdicts)
    }

    /// Always the same drawings, from a stream that no training run draws from.
    fn accuracy_on_drawings(&self, preparation: Preparation) -> f64 {
        let (handwriting, mut random) = (Handwriting::default(), Random::stream(0, 9));
        let mut drawings = Images::default();
        for digit in (0..10).cycle().take(SAMPLE) {
            let sketch = handwriting.on_pad(digit.into(), &mut random);
            drawings.push(&to_image(&sketch.render(preparation)), digit);
        }
        Exam::of(&self.network, &drawings).accuracy()
    }
}

impl Job for ExamJob {
    type Task = ExamTask;

    fn new(task: ExamTask, mut inputs: Inputs) -> Result<Self, JobError> {
        let (network, _) = material::network(&mut inputs)?;
        let test = material::test_images(&mut inputs, &task.data)?;
        Ok(Self { network, test, exam: Exam::default() })
    }

    fn advance(&mut self) -> Result<Flow, JobError> {
        Ok(Flow::done_if(self.exam.advance(&self.network, &self.test)))
    }

    fn snapshot(&mut self) -> Option<Marks> {
        (self.exam.verdicts.len() == self.test.len())
            .then(|| Marks { accuracy: self.exam.accuracy(), confusion: self.exam.confusion() })
    }

    fn progress(&self) -> Progress {
        match self.exam.verdicts.len() as f32 / self.test.len() as f32 {
            1.0 => Progress::default(),
            share => Progress::new("Testing", share),
        }
    }

    fn answer(&mut self, query: ExamQuery) -> ExamAnswer {
        match query {
            ExamQuery::Images { cell, skip, take } => self.images(cell, skip, take),
            ExamQuery::Drawings(ways) => ExamAnswer::Drawings(
                ways.into_iter().map(|way| self.accuracy_on_drawings(way)).collect(),
            ),
        }
    }
}
