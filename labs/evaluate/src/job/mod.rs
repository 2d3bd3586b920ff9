//! Scores sets of vectors, one after another, on every test.

mod outcomes;

use std::collections::VecDeque;

use embed::WordVectors;
use embed::evaluation::{AnalogySection, AnalogyTest, Benchmarks, SharedWords};
use embed::explore::Obscenities;
use formats::word_list::WordList;
use runtime::{Entry, Flow, Inputs, Job, JobError, Progress};

use crate::{Outcome, STANDARD, ScoreTask, Scores};

pub const JOBS: &[Entry] = &[Entry::of::<ScoreJob>()];

pub struct ScoreJob {
    tests: Vec<(String, WordList)>,
    obscenities: Obscenities,
    shared: Option<SharedWords>,
    /// The sets still to score, packed.
    waiting: VecDeque<(String, Vec<u8>)>,
    current: Option<CurrentSet>,
    finished: Vec<Scores>,
}

/// One set, part of the way through the tests.
struct CurrentSet {
    scores: Scores,
    for_pairs: WordVectors,
    /// `None` where `for_pairs` serves for the analogies too.
    for_analogies: Option<WordVectors>,
    analogies: Option<AnalogyTest>,
}

impl Job for ScoreJob {
    type Task = ScoreTask;

    fn new(task: ScoreTask, mut inputs: Inputs) -> Result<Self, JobError> {
        let list: Vec<String> = if task.has_list { inputs.next_packed()? } else { Vec::new() };
        let mut tests = Vec::new();
        if task.has_benchmarks {
            let Benchmarks { wordsim, simlex, analogies } = inputs.next_packed()?;
            let lists = [
                WordList::Similarity(wordsim),
                WordList::Similarity(simlex),
                WordList::Analogies(analogies),
            ];
            tests.extend(STANDARD.map(|(key, _)| key.to_owned()).into_iter().zip(lists));
        }
        for id in task.lists {
            tests.push((id, inputs.next_packed()?));
        }
        let waiting = task.sets.into_iter().map(|id| Ok((id, inputs.next_bytes()?)));
        let waiting: VecDeque<_> = waiting.collect::<Result<_, JobError>>()?;
        let mut shared = task.shared_with.is_some().then(SharedWords::default);
        if let Some(shared) = &mut shared {
            for (_, bytes) in &waiting {
                shared.meet(formats::vectors::unpack(bytes)?.vocabulary());
            }
            for _ in task.shared_with.iter().flatten() {
                shared.meet(inputs.next_vectors()?.vocabulary());
            }
        }
        let obscenities = Obscenities::new(list);
        Ok(Self { tests, obscenities, shared, waiting, current: None, finished: Vec::new() })
    }

    fn advance(&mut self) -> Result<Flow, JobError> {
        let Some(current) = &mut self.current else {
            let Some((id, bytes)) = self.waiting.pop_front() else { return Ok(Flow::Done) };
            let vectors = formats::vectors::unpack(&bytes)?;
            self.current = Some(CurrentSet::new(id, vectors, &self.tests, self.shared.as_ref()));
            return Ok(Flow::Continue);
        };
        let Some((key, list)) = self.tests.get(current.scores.tests.len()) else {
            self.finished.extend(self.current.take().map(|current| current.scores));
            return Ok(Flow::Continue);
        };
        let outcome = match list {
            WordList::Similarity(pairs) => {
                Some(outcomes::pairs(&current.for_pairs, pairs, &self.obscenities))
            }
            WordList::Analogies(sections) => current.answer_some(sections, &self.obscenities),
        };
        current.scores.tests.extend(outcome.map(|outcome| (key.clone(), outcome)));
        Ok(Flow::Continue)
    }

    fn snapshot(&mut self) -> Vec<Scores> {
        self.finished.clone()
    }

    fn progress(&self) -> Progress {
        let all = self.finished.len() + self.current.iter().len() + self.waiting.len();
        let analogies = self.current.as_ref().and_then(|current| current.analogies.as_ref());
        let done = self.finished.len() as f32 + analogies.map_or(0.0, AnalogyTest::progress);
        Progress::new("Scoring", done / all.max(1) as f32)
    }

    fn answer(&mut self, (): ()) {}
}

impl CurrentSet {
    fn new(
        id: String,
        vectors: WordVectors,
        tests: &[(String, WordList)],
        shared: Option<&SharedWords>,
    ) -> Self {
        let (words, dimensions) = (vectors.vocabulary().len(), vectors.dimensions());
        let own_coverage =
            tests.iter().map(|(_, list)| outcomes::coverage(&vectors, list)).collect();
        Self {
            scores: Scores { vectors: id, words, dimensions, tests: Vec::new(), own_coverage },
            for_analogies: shared.map(|shared| shared.for_analogies(&vectors)),
            for_pairs: shared.map(|shared| shared.for_pairs(&vectors)).unwrap_or(vectors),
            analogies: None,
        }
    }

    /// Gives the outcome once the last question is answered.
    fn answer_some(
        &mut self,
        sections: &[AnalogySection],
        obscenities: &Obscenities,
    ) -> Option<Outcome> {
        let vectors = self.for_analogies.as_ref().unwrap_or(&self.for_pairs);
        self.analogies.get_or_insert_with(|| AnalogyTest::new(vectors, sections));
        let finished = self.analogies.take_if(|test| test.step() == Flow::Done)?;
        Some(outcomes::analogies(&finished, vectors, sections, obscenities))
    }
}

#[cfg(test)]
mod tests {
    use embed::evaluation::RatedPair;
    use formats::packed::pack;
    use linalg::Matrix;

    use super::*;

    #[test]
    fn shared_words_leave_out_the_pairs_that_another_set_lacks() {
        let set = |words: &[&str]| {
            let rows = Matrix::from_fn(words.len(), 2, |row, column| (row * column + 1) as f32);
            formats::vectors::pack(&WordVectors::new(words.iter().collect(), rows))
        };
        let pair = |other: &str, rating| RatedPair { words: ["a".into(), other.into()], rating };
        let list = WordList::Similarity(vec![
            pair("b", 3.0),
            pair("c", 2.0),
            pair("d", 9.0),
            pair("e", 0.0),
        ]);
        let score = |shared_with| {
            let (sets, lists) = (vec!["large".into()], vec!["own".into()]);
            let task =
                ScoreTask { sets, shared_with, has_benchmarks: false, lists, has_list: false };
            let inputs = vec![pack(&list), set(&["a", "b", "c", "d"]), set(&["C", "b", "a"])];
            let scores = runtime::finish::<ScoreJob>(task, inputs).unwrap().finished.remove(0);
            assert_eq!(scores.own_coverage, [0.75]);
            scores.tests[0].1.score()
        };
        assert_eq!(score(None), (Some(-0.5), 0.75));
        assert_eq!(score(Some(vec!["small".into()])), (Some(1.0), 0.5));
    }
}
