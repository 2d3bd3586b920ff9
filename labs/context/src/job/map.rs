//! Finds the sentences of a corpus that have a word, and maps the word's vectors. A step reads one.

use formats::documents::Document;
use linalg::{Matrix, Pca, top_k, vector};
use runtime::{Count, Flow, Inputs, Job, JobError, Progress, Task};
use serde::{Deserialize, Serialize};
use transformer::wordpiece::words;
use unicode_segmentation::UnicodeSegmentation;

use super::documents;
use super::encoder::{Encoder, find};
use super::senses::unit_vectors;

pub const MOST_USES: usize = 150;
/// How many words are kept on each side of the word.
pub const REACH: usize = 20;
const NEAREST: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MapTask {
    pub corpus: String,
    pub word: String,
    pub layer: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WordMap {
    /// How many sentences have the word. At most [`MOST_USES`] of them get a dot.
    pub found: usize,
    pub dots: Vec<UseDot>,
}

/// The word in one sentence.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Use {
    pub document: String,
    pub before: String,
    /// As it is written there, with any punctuation that touches it.
    pub word: String,
    pub after: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UseDot {
    pub usage: Use,
    pub at: [f32; 2],
    /// The dots whose whole vectors have the highest cosines to this one's.
    pub nearest: Vec<(usize, f32)>,
}

impl Use {
    pub fn sentence(&self) -> String {
        format!("{} {} {}", self.before, self.word, self.after)
    }
}

impl Task for MapTask {
    const NAME: &'static str = "context-map";
    const WORKER: &'static str = super::WORKER;
    const SNAPSHOT_MS: u32 = 400;
    type Snapshot = WordMap;
    type Command = ();
    type Query = ();
    type Answer = ();

    fn inputs(&self) -> Vec<String> {
        [Encoder::inputs(), vec![self.corpus.clone()]].concat()
    }
}

pub struct MapJob {
    task: MapTask,
    encoder: Encoder,
    documents: Vec<Document>,
    found: usize,
    uses: Vec<Use>,
    /// For each use that has been read, the word's vector at each layer.
    vectors: Vec<Matrix>,
}

impl MapJob {
    fn find_uses(&mut self) {
        let wanted = words(&self.task.word);
        let mut uses = Vec::new();
        for document in self.documents.iter().filter(|document| may_have(&document.text, &wanted)) {
            // A line break inside a speech or a paragraph does not end a sentence.
            let text = document.text.replace('\n', " ");
            let sentences = text.unicode_sentences();
            uses.extend(sentences.filter_map(|text| first_use(&document.name, text, &wanted)));
        }
        (self.found, self.uses) = (uses.len(), documents::sample(&uses, MOST_USES));
        self.vectors.clear();
    }

    fn flow(&self) -> Flow {
        Flow::done_if(self.vectors.len() == self.uses.len())
    }
}

/// A quick test that rules most texts out. Only cutting a text into words can say for sure.
fn may_have(text: &str, wanted: &[String]) -> bool {
    let has = |part: &String| !text.is_ascii() || text.to_ascii_lowercase().contains(part);
    wanted.first().is_some_and(has)
}

fn first_use(document: &str, sentence: &str, wanted: &[String]) -> Option<Use> {
    let parts: Vec<&str> = sentence.split_whitespace().collect();
    let has_word = |part: &&str| may_have(part, wanted) && find(&words(part), wanted).is_some();
    let at = parts.iter().position(has_word)?;
    Some(Use {
        document: document.into(),
        before: parts[at.saturating_sub(REACH)..at].join(" "),
        word: parts[at].into(),
        after: parts[at + 1..parts.len().min(at + 1 + REACH)].join(" "),
    })
}

impl Job for MapJob {
    type Task = MapTask;

    fn new(task: MapTask, mut inputs: Inputs) -> Result<Self, JobError> {
        let encoder = Encoder::load(&mut inputs)?;
        let documents = documents::load(&task.corpus, &mut inputs)?;
        let mut job = Self { task, encoder, documents, found: 0, uses: vec![], vectors: vec![] };
        job.find_uses();
        Ok(job)
    }

    fn retune(&mut self, task: MapTask) -> Option<Flow> {
        let old = std::mem::replace(&mut self.task, task);
        if old.word != self.task.word {
            self.find_uses();
        }
        Some(self.flow())
    }

    fn advance(&mut self) -> Result<Flow, JobError> {
        let next = self.vectors.len();
        if let Some(usage) = self.uses.get(next) {
            match self.encoder.word_vectors(&usage.sentence(), &self.task.word) {
                Some(vectors) => self.vectors.push(vectors),
                // The words before it have more tokens than the model can read.
                None => drop(self.uses.remove(next)),
            }
        }
        Ok(self.flow())
    }

    fn snapshot(&mut self) -> WordMap {
        if self.vectors.is_empty() {
            return WordMap { found: self.found, dots: Vec::new() };
        }
        let vectors = unit_vectors(&self.vectors, self.task.layer);
        let points = Pca::fit(&vectors, 2).project(&vectors);
        let dot = |index: usize| {
            let others = vectors.each_row().enumerate().filter(|&(other, _)| other != index);
            let cosines =
                others.map(|(other, row)| (other, vector::cosine(row, vectors.row(index))));
            // An axis may point either way. Keeping the first dot in one corner stops it flipping.
            let at = [0, 1].map(|axis| points[(index, axis)] * points[(0, axis)].signum());
            UseDot { usage: self.uses[index].clone(), at, nearest: top_k(cosines, NEAREST) }
        };
        WordMap { found: self.found, dots: (0..vectors.rows()).map(dot).collect() }
    }

    fn progress(&self) -> Progress {
        Progress::counting("Sentence", self.count())
    }

    fn count(&self) -> Count {
        Some([self.vectors.len(), self.uses.len()])
    }

    fn answer(&mut self, (): ()) {}
}
