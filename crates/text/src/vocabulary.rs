//! The words that a model knows, each with a number.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize, Serializer};

/// A word's place in its [`Vocabulary`], and so its row in a matrix.
pub type WordId = u32;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(from = "Vec<String>")]
pub struct Vocabulary {
    words: Vec<String>,
    ids: FxHashMap<String, WordId>,
}

impl Vocabulary {
    /// The word's id, which is new if the word is.
    pub fn insert(&mut self, word: &str) -> WordId {
        self.id(word).unwrap_or_else(|| {
            let id = self.words.len() as WordId;
            self.words.push(word.to_owned());
            self.ids.insert(word.to_owned(), id);
            id
        })
    }

    pub fn id(&self, word: &str) -> Option<WordId> {
        self.ids.get(word).copied()
    }

    pub fn word(&self, id: WordId) -> &str {
        &self.words[id as usize]
    }

    pub fn words(&self) -> &[String] {
        &self.words
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }
}

/// A repeated word keeps its first place, and takes no second one.
impl<S: AsRef<str>> FromIterator<S> for Vocabulary {
    fn from_iter<I: IntoIterator<Item = S>>(words: I) -> Self {
        let mut vocabulary = Self::default();
        for word in words {
            vocabulary.insert(word.as_ref());
        }
        vocabulary
    }
}

impl From<Vec<String>> for Vocabulary {
    fn from(words: Vec<String>) -> Self {
        words.into_iter().collect()
    }
}

impl Serialize for Vocabulary {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.words.serialize(serializer)
    }
}
