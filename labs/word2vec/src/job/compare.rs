//! Scores two sets of vectors, and looks at a word and a coordinate in both.

use embed::WordVectors;
use embed::explore::Obscenities;
use linalg::{top_k, vector};
use runtime::{Flow, Inputs, Job, JobError, Progress};
use text::WordId;

use super::{Scoring, read_optional_data};
use crate::{COMMON_WORDS, CompareQuery, CompareResult, CompareTask, Comparison, SetScores};

const LISTED: usize = 10;

pub struct CompareJob {
    sets: [WordVectors; 2],
    scorings: [Scoring; 2],
    obscenities: Obscenities,
    coherence: [f32; 2],
}

impl CompareJob {
    /// The common words with the highest and the lowest values of a coordinate.
    fn ends(&self, side: usize, coordinate: usize) -> [Vec<&str>; 2] {
        let set = &self.sets[side];
        let values = || set.matrix().each_row().take(COMMON_WORDS).map(|row| row[coordinate]);
        [1.0, -1.0].map(|sign| {
            let best = top_k((0..).zip(values().map(|value| sign * value)), LISTED);
            best.into_iter().map(|(word, _)| set.vocabulary().word(word)).collect()
        })
    }

    /// The mean cosine between two words of one end. It is measured in both sets, since
    /// each set would rate its own words too well.
    fn coherence(&self, ends: &[Vec<&str>; 2]) -> f32 {
        let mut cosines = Vec::new();
        for (set, words) in self.sets.iter().flat_map(|set| ends.iter().map(move |end| (set, end)))
        {
            let units: Vec<_> = words
                .iter()
                .filter_map(|word| Some(set.unit(set.vocabulary().id(word)?)))
                .collect();
            for (place, unit) in units.iter().enumerate() {
                cosines.extend(units[..place].iter().map(|other| vector::dot(unit, other)));
            }
        }
        cosines.iter().sum::<f32>() / cosines.len().max(1) as f32
    }

    fn look_up(&self, side: usize, query: &CompareQuery) -> CompareResult {
        let set = &self.sets[side];
        let shows = |word: &str| !(query.classroom && self.obscenities.contains(word));
        let nearest = |word: WordId| {
            let common = set.cosines(set.vector(word)).take(COMMON_WORDS);
            // More than are listed, since some may be hidden.
            top_k(common.filter(|&(other, _)| other != word), 10 * LISTED)
        };
        let found = set.vocabulary().find(&query.word).map(nearest).unwrap_or_default();
        let spelled = found
            .into_iter()
            .map(|(word, cosine)| (set.vocabulary().word(word).to_owned(), cosine));
        let ends = self.ends(side, query.coordinate.min(set.dimensions() - 1));
        CompareResult {
            neighbours: spelled.filter(|(word, _)| shows(word)).take(LISTED).collect(),
            coherence: self.coherence(&ends),
            ends: ends
                .map(|end| end.into_iter().filter(|word| shows(word)).map(String::from).collect()),
        }
    }
}

impl Job for CompareJob {
    type Task = CompareTask;

    fn new(task: CompareTask, mut inputs: Inputs) -> Result<Self, JobError> {
        let sets = [inputs.next_vectors()?, inputs.next_vectors()?];
        let (benchmarks, obscenities) = read_optional_data(task.extras, &mut inputs)?;
        let scorings = sets.each_ref().map(|set| Scoring::new(set, &benchmarks, task.analogies));
        let mut job = Self { sets, scorings, obscenities, coherence: [0.0; 2] };
        job.coherence = [0, 1].map(|side| {
            let count = job.sets[side].dimensions();
            (0..count).map(|at| job.coherence(&job.ends(side, at))).sum::<f32>() / count as f32
        });
        Ok(job)
    }

    fn advance(&mut self) -> Result<Flow, JobError> {
        Ok(Flow::done_if(self.scorings.iter_mut().all(|scoring| scoring.step() == Flow::Done)))
    }

    fn snapshot(&mut self) -> [SetScores; 2] {
        [0, 1].map(|side| SetScores {
            dimensions: self.sets[side].dimensions(),
            scores: self.scorings[side].scores,
            coherence: self.coherence[side],
        })
    }

    fn progress(&self) -> Progress {
        Progress::new(
            "Scoring both",
            self.scorings.iter().map(Scoring::progress).sum::<f32>() / 2.0,
        )
    }

    fn answer(&mut self, query: CompareQuery) -> Comparison {
        Comparison { readings: [0, 1].map(|side| self.look_up(side, &query)), probe: query }
    }
}
