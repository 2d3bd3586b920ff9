//! The lab's jobs, and the scoring that two of them share.

mod compare;
mod excerpt;
mod learn;
mod ppmi;
mod slow;
mod watched;

use embed::WordVectors;
use embed::evaluation::{AnalogyTest, Benchmarks, similarity};
use embed::explore::Obscenities;
pub use ppmi::PpmiJob;
use runtime::{Entry, Flow, Inputs, JobError};

use crate::{OptionalData, Score, Scores};

pub const JOBS: &[Entry] = &[
    Entry::of::<PpmiJob>(),
    Entry::of::<learn::LearnJob>(),
    Entry::of::<slow::SlowJob>(),
    Entry::of::<compare::CompareJob>(),
];

/// What is missing comes back empty.
fn read_optional_data(
    extras: OptionalData,
    inputs: &mut Inputs,
) -> Result<(Benchmarks, Obscenities), JobError> {
    let benchmarks = if extras.benchmarks { inputs.next_packed()? } else { Benchmarks::default() };
    let listed: Vec<String> = if extras.obscenities { inputs.next_packed()? } else { Vec::new() };
    Ok((benchmarks, Obscenities::new(listed)))
}

/// The three benchmarks. Similarity is instant, and the analogies go a batch at a time.
struct Scoring {
    scores: Scores,
    analogies: Option<AnalogyTest>,
}

impl Scoring {
    fn new(vectors: &WordVectors, benchmarks: &Benchmarks, analogies: bool) -> Self {
        let [wordsim, simlex] = [&benchmarks.wordsim, &benchmarks.simlex].map(|pairs| {
            let found = similarity(vectors, pairs);
            Score { value: found.spearman, coverage: found.coverage }
        });
        let analogies = analogies.then(|| AnalogyTest::new(vectors, &benchmarks.analogies));
        Self { scores: [wordsim, simlex, Score::default()], analogies }
    }

    fn step(&mut self) -> Flow {
        if let Some(test) = self.analogies.take_if(|test| test.step() == Flow::Done) {
            let tally = test.total();
            self.scores[2] = Score { value: tally.accuracy(), coverage: tally.coverage() };
        }
        Flow::done_if(self.analogies.is_none())
    }

    fn progress(&self) -> f32 {
        self.analogies.as_ref().map_or(1.0, AnalogyTest::progress)
    }
}
