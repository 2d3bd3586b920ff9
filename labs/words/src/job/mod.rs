//! The `words` lab: one job that answers questions about a set of vectors, and one that maps it.

mod answerer;
mod lists;
mod map;
mod search;

use answerer::Answerer;
use embed::explore::{NeighbourIndex, Obscenities, Space};
use embed::{Lexicon, WordVectors};
use runtime::{Entry, Flow, Inputs, Job, JobError, Progress};

use crate::{Answer, ExploreTask, Found, Query, Question, Size};

pub const JOBS: &[Entry] = &[Entry::of::<ExploreJob>(), Entry::of::<map::MapJob>()];

#[derive(Debug, thiserror::Error)]
#[error("There are no words to show: these vectors have none of the chosen words.")]
struct NoWords;

pub struct ExploreJob {
    id: String,
    vectors: WordVectors,
    lexicon: Lexicon,
    index: NeighbourIndex,
    is_obscene: Vec<bool>,
}

/// The vectors, and for each word whether it is on the list, if there is one.
fn open(mut inputs: Inputs, has_list: bool) -> Result<(WordVectors, Vec<bool>), JobError> {
    let vectors = inputs.next_vectors()?;
    if vectors.matrix().values().is_empty() {
        return Err(NoWords.into());
    }
    let list: Vec<String> = if has_list { inputs.next_packed()? } else { Vec::new() };
    let is_obscene = Obscenities::new(list).mask(vectors.vocabulary());
    Ok((vectors, is_obscene))
}

impl Job for ExploreJob {
    type Task = ExploreTask;

    fn new(task: ExploreTask, inputs: Inputs) -> Result<Self, JobError> {
        let (vectors, is_obscene) = open(inputs, task.has_list)?;
        let (lexicon, index) =
            (Lexicon::new(vectors.vocabulary()), NeighbourIndex::new(vectors.matrix()));
        Ok(Self { id: task.vectors, vectors, lexicon, index, is_obscene })
    }

    fn advance(&mut self) -> Result<Flow, JobError> {
        Ok(Flow::Done)
    }

    fn snapshot(&mut self) -> Size {
        Size { words: self.vectors.vocabulary().len(), dimensions: self.vectors.dimensions() }
    }

    fn progress(&self) -> Progress {
        Progress::default()
    }

    fn answer(&mut self, query: Query) -> Answer {
        let space = Space { vectors: &self.vectors, metric: query.metric };
        let mut answerer =
            Answerer { job: self, space, classroom: query.classroom, omissions: Vec::new() };
        let found = match &query.question {
            Question::Complete(text) => Ok(Found::Completions(answerer.complete(text))),
            Question::Search { text, k, inputs } => answerer.search(text, *k, *inputs, false),
            Question::SearchAsTest { text, k } => answerer.search(text, *k, false, true),
            Question::Analogies { pairs, inputs } => answerer.analogies(pairs, *inputs),
            Question::Axes { axes, words } => answerer.axes(axes, words),
            Question::Odd(words) => answerer.odd_one_out(words),
        };
        Answer { vectors: self.id.clone(), found, omissions: answerer.omissions, query }
    }
}

#[cfg(test)]
mod tests;
