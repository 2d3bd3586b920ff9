//! The lab's URL keys.

use runtime::link::{Keys, Settings, VALUE_LIMIT};
use strum::{EnumMessage, IntoStaticStr, VariantArray};
use transformer::minilm::{HEADS, LAYERS, MOST_TOKENS};

pub const MOST_SENTENCES: usize = 8;
pub const MOST_DOCUMENTS: usize = 1000;
pub const MOST_DIMENSIONS: usize = 100;
/// The `source` that stands for the documents in the box.
pub const TYPED: &str = "typed";

const SENTENCES: &str = "She sat on the bank of the river.
The boat drifted towards the muddy bank.
He paid the cheque into the bank.
The bank raised its interest rates.";

pub const EXAMPLE_DOCUMENTS: &str = "The car has a new engine.
A mechanic repaired the engine of the automobile.
My car needs a mechanic.
The doctor gave the patient some medicine.
A nurse took the patient to hospital.
Our hospital needs another doctor.
This soup is made with meat.
This soup is made from beans and carrots.
The train goes from Paris to Rome.
The train goes from Rome to Paris.";

#[derive(Clone, Copy, Debug, PartialEq, VariantArray, IntoStaticStr, EnumMessage)]
#[strum(serialize_all = "lowercase")]
pub enum Tab {
    #[strum(message = "Subwords")]
    Subwords,
    #[strum(message = "One word")]
    Senses,
    #[strum(message = "Map of a word")]
    Map,
    #[strum(message = "Attention")]
    Attention,
    #[strum(message = "Search")]
    Search,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ContextSettings {
    pub tab: Tab,
    pub text: String,
    /// The text that `text` is compared with.
    pub other: String,
    /// 0 is the vectors before the first layer.
    pub layer: usize,
    /// From 1.
    pub head: usize,
    /// The place of the picked token in `text`. `[CLS]` is at 0.
    pub token: Option<usize>,
    pub word: String,
    /// One on each line.
    pub sentences: String,
    /// The id of the vectors that give `word` a single vector.
    pub vectors: String,
    /// The id of the texts in which the map looks for `word`.
    pub corpus: String,
    /// The picked dot of the map.
    pub dot: Option<usize>,
    /// [`TYPED`], or the id of the documents to search.
    pub source: String,
    /// One on each line.
    pub documents: String,
    pub query: String,
    /// How many dimensions LSI keeps.
    pub dimensions: usize,
    pub classroom: bool,
}

impl Default for ContextSettings {
    fn default() -> Self {
        Self {
            tab: Tab::Subwords,
            text: "Tezgüino is unbelievably strong".into(),
            other: "This drink is very strong".into(),
            layer: LAYERS,
            head: 1,
            token: None,
            word: "bank".into(),
            sentences: SENTENCES.into(),
            vectors: "skipgram".into(),
            corpus: "summaries".into(),
            dot: None,
            source: TYPED.into(),
            documents: EXAMPLE_DOCUMENTS.into(),
            query: "automobile".into(),
            dimensions: 4,
            classroom: true,
        }
    }
}

impl Settings for ContextSettings {
    fn keys(&mut self, keys: &mut Keys) {
        keys.choice("tab", &mut self.tab);
        keys.text("text", &mut self.text, VALUE_LIMIT);
        keys.text("other", &mut self.other, VALUE_LIMIT);
        keys.number("layer", &mut self.layer, 0..=LAYERS);
        keys.number("head", &mut self.head, 1..=HEADS);
        keys.optional("token", &mut self.token, 0..=MOST_TOKENS - 1);
        keys.text("word", &mut self.word, 100);
        keys.custom("sentences", &mut self.sentences, at_most(MOST_SENTENCES), String::clone);
        keys.text("vectors", &mut self.vectors, 64);
        keys.text("corpus", &mut self.corpus, 64);
        keys.optional("dot", &mut self.dot, 0..=crate::job::map::MOST_USES - 1);
        keys.text("source", &mut self.source, 64);
        keys.custom("documents", &mut self.documents, at_most(MOST_DOCUMENTS), String::clone);
        keys.text("q", &mut self.query, VALUE_LIMIT);
        keys.number("k", &mut self.dimensions, 1..=MOST_DIMENSIONS);
        keys.switch("classroom", &mut self.classroom);
    }
}

/// The lines of a box that have text on them.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

fn at_most(most: usize) -> impl Fn(&str) -> Result<String, String> {
    move |text| {
        let fits = lines(text).count() <= most;
        fits.then(|| text.to_owned()).ok_or(format!("at most {most} lines"))
    }
}
