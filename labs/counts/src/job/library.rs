//! Whatever is to be counted, in one shape: a corpus, and how its lines make up documents.

use std::ops::Range;

use formats::baskets::Baskets;
use formats::collection::{Collection, Work};
use formats::documents::Documents;
use runtime::{Inputs, JobError};
use text::{Corpus, CorpusBuilder, Vocabulary};

use crate::{Input, TEXTBOOK_PLAYS, TEXTBOOK_TERMS};

/// Bytes of text cut into words in one step.
const STEP_BYTES: usize = 60_000;

#[derive(Debug, thiserror::Error)]
#[error("Line {0} is not a pair. Write a basket, a comma and an item, as in “Ana, pasta”.")]
struct NotAPair(usize);

pub struct Document {
    pub title: String,
    pub topic: String,
    /// Its lines in the corpus.
    pub lines: Range<usize>,
}

#[derive(Default)]
pub struct Library {
    pub corpus: Corpus,
    /// Each line as it was written. A bare corpus has none, and no documents.
    pub passages: Vec<String>,
    pub documents: Vec<Document>,
    /// Whether the terms are items of a list, which may be several words long.
    pub has_items: bool,
    unread: std::vec::IntoIter<Work>,
    /// The passages left of the last document.
    in_hand: std::vec::IntoIter<String>,
    builder: Option<CorpusBuilder>,
}

impl Library {
    pub fn open(input: &Input, inputs: &mut Inputs) -> Result<Self, JobError> {
        let prose = |title, text: &str| Work {
            title,
            passages: text.lines().map(str::to_owned).collect(),
            ..Work::default()
        };
        let works = match input {
            Input::Corpus(_) => {
                return Ok(Self { corpus: inputs.next_packed()?, ..Self::default() });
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
                let Baskets { items, baskets } = inputs.next_packed()?;
                let names = |ids: Vec<u32>| {
                    ids.iter().filter_map(|&id| items.get(id as usize).cloned()).collect()
                };
                (1..)
                    .zip(baskets)
                    .map(|(n, ids)| basket(format!("Basket {n}"), names(ids)))
                    .collect()
            }
        };
        Ok(Self {
            unread: works.into_iter(),
            builder: Some(CorpusBuilder::default()),
            ..Self::default()
        })
    }

    fn textbook() -> Self {
        let mut library = Self::default();
        library.corpus.vocabulary = TEXTBOOK_TERMS.into_iter().collect();
        let play =
            |title: &str| Document { title: title.into(), topic: String::new(), lines: 0..0 };
        library.documents = TEXTBOOK_PLAYS.map(play).into();
        library
    }

    /// Cuts a little more into words, and says whether everything has been.
    pub fn advance(&mut self) -> bool {
        let Some(builder) = &mut self.builder else { return true };
        let mut bytes = 0;
        while bytes < STEP_BYTES {
            if let Some(passage) = self.in_hand.next() {
                builder.push_line(&passage);
                bytes += 1 + passage.len();
                self.passages.push(passage);
            } else if let Some(Work { title, topic, mut passages, items }) = self.unread.next() {
                let first = self.passages.len();
                if !items.is_empty() {
                    builder.push_tokens(&items);
                    self.passages.push(std::mem::take(&mut passages).join(" "));
                    (self.has_items, bytes) = (true, bytes + 10 * items.len());
                }
                self.documents.push(Document {
                    title,
                    topic,
                    lines: first..self.passages.len() + passages.len(),
                });
                self.in_hand = passages.into_iter();
            } else {
                self.corpus = self.builder.take().unwrap_or_default().finish();
                return true;
            }
        }
        false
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
    let (mut names, mut baskets) = (Vocabulary::default(), Vec::<Vec<String>>::new());
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        let pair = line.split_once([',', ';', '\t']).map(|(name, item)| (name.trim(), item.trim()));
        let (name, item) = pair
            .filter(|(name, item)| !name.is_empty() && !item.is_empty())
            .ok_or(NotAPair(number))?;
        let id = names.insert(name) as usize;
        baskets.resize_with(names.len(), Vec::new);
        baskets[id].push(item.to_owned());
    }
    Ok(names
        .words()
        .iter()
        .cloned()
        .zip(baskets)
        .map(|(name, items)| basket(name, items))
        .collect())
}
