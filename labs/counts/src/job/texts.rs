//! Whatever is to be counted, in one shape: a corpus, and how its lines make up documents.

use std::ops::Range;

use formats::baskets::{Baskets, NamedBaskets};
use formats::collection::{Collection, Work};
use formats::documents::Documents;
use runtime::{Artefact, Flow, Inputs, JobError};
use text::{Corpus, CorpusBuilder, Tokeniser, Vocabulary};

use crate::{Input, Source, TEXTBOOK_PLAYS, TEXTBOOK_TERMS};

/// Bytes of text cut into words in one step.
const STEP_BYTES: usize = 60_000;

#[derive(Debug, thiserror::Error)]
#[error("Line {0} needs a basket and an item, with a comma between them, as in “Ana, pasta”.")]
struct NotAPair(usize);

pub struct Document {
    pub title: String,
    pub topic: String,
    /// Its lines in the corpus.
    pub lines: Range<usize>,
}

#[derive(Default)]
pub struct Texts {
    pub corpus: Corpus,
    /// Each line as it was written. A bare corpus has none, and no documents.
    pub passages: Vec<String>,
    pub documents: Vec<Document>,
    /// Whether the terms are items of a list, which may be several words long.
    pub has_items: bool,
    /// The rules that cut the texts.
    pub tokeniser: Tokeniser,
    /// The items, folded. “Tofu” and “tofu” are one item, spelled as it first was.
    folded_items: Vocabulary,
    spellings: Vec<String>,
    unread: std::vec::IntoIter<Work>,
    /// The passages left of the last document.
    passages_left: std::vec::IntoIter<String>,
    builder: Option<CorpusBuilder>,
}

impl Texts {
    pub fn open(
        Source { input, emoji, .. }: &Source,
        inputs: &mut Inputs,
    ) -> Result<Self, JobError> {
        let prose = |title, text: &str| Work {
            title,
            passages: text.lines().map(str::to_owned).collect(),
            ..Work::default()
        };
        let works: Vec<Work> = match input {
            Input::Corpus(id) => {
                let corpus: Corpus = inputs.next_packed()?;
                let tokeniser = match Artefact::is_own(id) {
                    true => Tokeniser::suited_to_all(corpus.vocabulary.words()),
                    false => Tokeniser::SHIPPED,
                };
                return Ok(Self { corpus, tokeniser, ..Self::default() });
            }
            Input::Table(_) => return Ok(Self::textbook()),
            Input::Collection(_) => inputs.next_packed::<Collection>()?.0,
            Input::TypedText(text) => {
                (1..).zip(text.lines()).map(|(n, line)| prose(opening(n, line), line)).collect()
            }
            Input::Documents(_) => {
                let documents = inputs.next_packed::<Documents>()?.0.into_iter();
                documents.map(|document| prose(document.name, &document.text)).collect()
            }
            Input::TypedPairs(text) => pairs(text)?,
            Input::Baskets(_) => {
                let named: NamedBaskets = inputs.next_packed()?;
                let Baskets { items, baskets } = &named.baskets;
                let names = |ids: &[u32]| {
                    ids.iter().filter_map(|&id| items.get(id as usize).cloned()).collect()
                };
                baskets
                    .iter()
                    .enumerate()
                    .map(|(i, ids)| basket(named.name(i), names(ids)))
                    .collect()
            }
        };
        let passages = works.iter().flat_map(|work| &work.passages);
        let tokeniser = match input {
            Input::Collection(_) => Tokeniser::SHIPPED,
            _ => Tokeniser { emoji: *emoji, ..Tokeniser::suited_to_all(passages) },
        };
        Ok(Self {
            tokeniser,
            unread: works.into_iter(),
            builder: Some(CorpusBuilder::default()),
            ..Self::default()
        })
    }

    fn textbook() -> Self {
        let mut texts = Self::default();
        texts.corpus.vocabulary = TEXTBOOK_TERMS.into_iter().collect();
        let play =
            |title: &str| Document { title: title.into(), topic: String::new(), lines: 0..0 };
        texts.documents = TEXTBOOK_PLAYS.map(play).into();
        texts
    }

    /// Cuts a little more into words.
    pub fn proceed(&mut self) -> Flow {
        let Some(builder) = &mut self.builder else { return Flow::Done };
        let mut bytes = 0;
        while bytes < STEP_BYTES {
            if let Some(passage) = self.passages_left.next() {
                builder.push_tokens(self.tokeniser.words(&passage));
                bytes += 1 + passage.len();
                self.passages.push(passage);
            } else if let Some(Work { title, topic, mut passages, items }) = self.unread.next() {
                let first = self.passages.len();
                if !items.is_empty() {
                    builder.push_tokens(items.iter().map(|item| {
                        let id = self.folded_items.insert(&text::fold(item)) as usize;
                        self.spellings.resize_with(self.folded_items.len(), || item.clone());
                        self.spellings[id].clone()
                    }));
                    self.passages.push(std::mem::take(&mut passages).join(" "));
                    (self.has_items, bytes) = (true, bytes + 10 * items.len());
                }
                self.documents.push(Document {
                    title,
                    topic,
                    lines: first..self.passages.len() + passages.len(),
                });
                self.passages_left = passages.into_iter();
            } else {
                self.corpus = self.builder.take().unwrap_or_default().finish();
                return Flow::Done;
            }
        }
        Flow::Continue
    }

    /// The item that reads like this, as the matrix spells it.
    pub fn item(&self, typed: &str) -> Option<&str> {
        let id = self.folded_items.id(&text::fold(typed.trim()))?;
        Some(&self.spellings[id as usize])
    }
}

/// A typed document's title: its number and its first few words.
fn opening(number: usize, line: &str) -> String {
    let words: Vec<&str> = line.split_whitespace().take(3).collect();
    format!("{number}. {}", words.join(" ").chars().take(30).collect::<String>())
}

fn basket(title: String, items: Vec<String>) -> Work {
    Work { title, topic: String::new(), passages: vec![items.join(", ")], items }
}

fn pairs(text: &str) -> Result<Vec<Work>, NotAPair> {
    let (mut folded_names, mut baskets) = (Vocabulary::default(), Vec::new());
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        let mut cells = line.split([',', ';', '\t']).map(str::trim);
        let name = cells.next().unwrap_or_default();
        let items: Vec<_> = cells.filter(|item| !item.is_empty()).map(str::to_owned).collect();
        if name.is_empty() || items.is_empty() {
            return Err(NotAPair(number));
        }
        let id = folded_names.insert(&text::fold(name)) as usize;
        baskets.resize_with(folded_names.len(), || (name.to_owned(), Vec::new()));
        baskets[id].1.extend(items);
    }
    Ok(baskets.into_iter().map(|(name, items)| basket(name, items)).collect())
}
