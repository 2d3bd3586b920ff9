//! Searches the same documents by keywords, by LSI and by sentence vectors. A step reads one.

use std::collections::BTreeMap;

use embed::latent::{LatentBuilder, Method, Side, Space, Step};
use formats::documents::Document;
use linalg::{top_k, vector};
use runtime::{Artefact, Count, Flow, Inputs, Job, JobError, Progress, Task};
use serde::{Deserialize, Serialize};
use text::counts::{Query, Weighting, column_lengths, term_document};
use text::{Corpus, Vocabulary};

use super::documents;
use super::encoder::{Encoder, has_unknown};
use crate::MOST_DOCUMENTS;

/// How many documents of a shipped collection are searched. All of them would take many minutes.
pub const SAMPLE: usize = 200;
const HITS: usize = 4;
const SHOWN_CHARACTERS: usize = 140;
const WEIGHTING: Weighting = Weighting::Tfidf;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SearchTask {
    pub source: Source,
    pub query: String,
    pub dimensions: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    /// A document on each line.
    Typed(String),
    /// An id.
    Stored(String),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Search {
    pub documents: usize,
    /// How many of the documents, and the query, are longer than the model can read.
    pub cut: usize,
    /// `None` if the query is empty or there are no documents.
    pub rankings: Option<Rankings>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rankings {
    pub keywords: Vec<Hit>,
    pub lsi: Vec<Hit>,
    pub vectors: Vec<Hit>,
    /// The query's words that are in no document.
    pub unknown: Vec<String>,
    /// Those that are in every document, so that their IDF is 0.
    pub everywhere: Vec<String>,
    /// Whether the model reads a word of the query as `[UNK]`.
    pub has_unknown_token: bool,
    /// How many dimensions LSI has. A few documents cannot give many.
    pub dimensions: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hit {
    /// From 0.
    pub document: usize,
    pub name: String,
    /// Shortened, if it is long.
    pub text: String,
    pub cosine: f32,
}

/// What the model makes of one document.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Encoded {
    pub tokens: Vec<String>,
    pub is_cut: bool,
    pub vector: Vec<f32>,
}

impl Task for SearchTask {
    const NAME: &'static str = "context-search";
    const WORKER: &'static str = super::WORKER;
    const SNAPSHOT_MS: u32 = 200;
    /// `None` while the documents are being read.
    type Snapshot = Option<Search>;
    type Command = ();
    /// Asks for the documents' vectors.
    type Query = ();
    type Answer = Vec<(Document, Encoded)>;

    fn inputs(&self) -> Vec<String> {
        match &self.source {
            Source::Typed(_) => Encoder::inputs(),
            Source::Stored(id) => [Encoder::inputs(), vec![id.clone()]].concat(),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("This search takes at most {MOST_DOCUMENTS} documents, and there are {0}.")]
struct TooManyDocuments(usize);

pub struct SearchJob {
    task: SearchTask,
    encoder: Encoder,
    documents: Vec<Document>,
    /// By their text, so that typing in one document does not encode the others again.
    encoded: BTreeMap<String, Encoded>,
    /// How many of the documents are encoded.
    done: usize,
    vocabulary: Vocabulary,
    /// The TF-IDF weights, and their SVD.
    counted: LatentBuilder,
    /// The latest whole result.
    latest: Option<Search>,
}

impl Job for SearchJob {
    type Task = SearchTask;

    fn new(task: SearchTask, mut inputs: Inputs) -> Result<Self, JobError> {
        let encoder = Encoder::load(&mut inputs)?;
        let documents = match &task.source {
            Source::Typed(text) => typed(text),
            Source::Stored(id) if Artefact::is_own(id) => documents::load(id, &mut inputs)?,
            Source::Stored(id) => documents::sample(&documents::load(id, &mut inputs)?, SAMPLE),
        };
        if documents.len() > MOST_DOCUMENTS {
            return Err(TooManyDocuments(documents.len()).into());
        }
        let (vocabulary, counted) = count(&documents, task.dimensions);
        Ok(Self {
            task,
            encoder,
            documents,
            encoded: BTreeMap::new(),
            done: 0,
            vocabulary,
            counted,
            latest: None,
        })
    }

    fn retune(&mut self, task: SearchTask) -> Option<Flow> {
        let old = std::mem::replace(&mut self.task, task);
        if let Source::Typed(text) = &self.task.source {
            (self.documents, self.done) = (typed(text), 0);
            self.encoded.retain(|known, _| self.documents.iter().any(|d| d.text == *known));
        }
        if (&old.source, old.dimensions) != (&self.task.source, self.task.dimensions) {
            (self.vocabulary, self.counted) = count(&self.documents, self.task.dimensions);
        }
        self.skip_encoded();
        Some(Flow::done_if(self.is_done()))
    }

    fn advance(&mut self) -> Result<Flow, JobError> {
        match self.documents.get(self.done) {
            Some(document) => {
                self.encoded.insert(document.text.clone(), encode(&self.encoder, &document.text));
                self.skip_encoded();
            }
            None => _ = self.counted.proceed(),
        }
        Ok(Flow::done_if(self.is_done()))
    }

    fn snapshot(&mut self) -> Option<Search> {
        if self.is_done() {
            let query = self.encoder.tokenise(&self.task.query);
            let cut = self.documents.iter().filter(|d| self.encoded[&d.text].is_cut).count();
            let can_search = !query.is_blank() && !self.documents.is_empty();
            self.latest = Some(Search {
                documents: self.documents.len(),
                cut: cut + usize::from(query.cut > 0),
                rankings: can_search.then(|| self.rank()),
            });
        }
        // Typing changes one document. The old result stays for that moment, or the page would jump.
        let unread = self.documents.iter().filter(|d| !self.encoded.contains_key(&d.text));
        if unread.count() > 1 {
            self.latest = None;
        }
        self.latest.clone()
    }

    fn progress(&self) -> Progress {
        Progress::counting("Document", self.count())
    }

    fn count(&self) -> Count {
        Some([self.done, self.documents.len()])
    }

    fn answer(&mut self, (): ()) -> Vec<(Document, Encoded)> {
        let done = self.documents[..self.done].iter();
        done.map(|document| (document.clone(), self.encoded[&document.text].clone())).collect()
    }
}

impl SearchJob {
    fn skip_encoded(&mut self) {
        let waiting = self.documents[self.done..].iter();
        self.done += waiting.take_while(|d| self.encoded.contains_key(&d.text)).count();
    }

    fn is_done(&self) -> bool {
        self.done == self.documents.len() && self.counted.step() == Step::Use
    }

    fn rank(&self) -> Rankings {
        let latent = self.counted.latent();
        let words: Vec<String> = self.vocabulary.cut(&self.task.query).collect();
        let row_of = |word: &str| self.vocabulary.id(word).map(|id| id as usize);
        let query = Query::new(&words, row_of, &latent.margins, WEIGHTING);
        let keywords = query.scores(&latent.weights, &column_lengths(&latent.weights));

        let dimensions = latent.svd.values.len().min(self.task.dimensions);
        let space = Space::new(latent, dimensions, false);
        let folded = space.fold_in(latent, &query);
        let lsi = space.vectors(Side::Columns).each_row().map(|row| vector::cosine(&folded, row));

        let asked = encode(&self.encoder, &self.task.query).vector;
        let vectors = self.documents.iter().map(|document| &self.encoded[&document.text].vector);

        let unknown = query.0.iter().filter(|term| term.row.is_none());
        let everywhere = query.0.iter().filter(|term| term.row.is_some() && term.weight == 0.0);
        Rankings {
            keywords: self.best(keywords.into_iter()),
            lsi: self.best(lsi),
            vectors: self.best(vectors.map(|other| vector::cosine(&asked, other))),
            unknown: unknown.map(|term| term.term.clone()).collect(),
            everywhere: everywhere.map(|term| term.term.clone()).collect(),
            has_unknown_token: has_unknown(&self.encoder.tokenise(&self.task.query)),
            dimensions,
        }
    }

    /// A document whose cosine would be shown as 0, or is less, has not been found.
    fn best(&self, cosines: impl Iterator<Item = f32>) -> Vec<Hit> {
        let hit = |(document, cosine): (usize, f32)| {
            let Document { name, text } = &self.documents[document];
            let text = match text.char_indices().nth(SHOWN_CHARACTERS) {
                Some((end, _)) => format!("{}…", &text[..end]),
                None => text.clone(),
            };
            Hit { document, name: name.clone(), text, cosine }
        };
        let found = cosines.enumerate().filter(|&(_, cosine)| cosine >= 0.0005);
        top_k(found, HITS).into_iter().map(hit).collect()
    }
}

fn typed(text: &str) -> Vec<Document> {
    crate::lines(text).map(|line| Document { name: String::new(), text: line.into() }).collect()
}

fn encode(encoder: &Encoder, text: &str) -> Encoded {
    let tokens = encoder.tokenise(text);
    Encoded {
        vector: encoder.model.sentence_vector(&tokens.ids()),
        is_cut: tokens.cut > 0,
        tokens: tokens.list.into_iter().map(|token| token.text).collect(),
    }
}

fn count(documents: &[Document], rank: usize) -> (Vocabulary, LatentBuilder) {
    let corpus = Corpus::from_lines(documents.iter().map(|document| &document.text));
    let counts = term_document(corpus.lines().map(<[u32]>::to_vec), corpus.vocabulary.len());
    let method =
        Method { weighting: WEIGHTING, smoothing: 1.0, collection: None, centred: false, rank };
    (corpus.vocabulary, LatentBuilder::from_counts(counts, method))
}
