//! WordPiece cuts text into the tokens of a fixed vocabulary.
//!
//! First the text is cut into words. Then each word is cut into pieces: take the longest start of
//! the word that is in the vocabulary, and do the same with the rest. A piece that continues a word
//! is written with `##`.
//!
//! ```
//! let tokens = ["[UNK]", "[CLS]", "[SEP]", "play", "##ing", "!"].into_iter().collect();
//! let wordpiece = transformer::WordPiece::new(tokens).unwrap();
//! let texts: Vec<_> = wordpiece.tokenise("Playing!", 9).list.into_iter().map(|t| t.text).collect();
//! assert_eq!(texts, ["[CLS]", "play", "##ing", "!", "[SEP]"]);
//! ```

use serde::{Deserialize, Serialize};
use text::{Vocabulary, WordId};
use unicode_categories::UnicodeCategories;
use unicode_normalization::UnicodeNormalization;

/// Stands before every text.
pub const START: &str = "[CLS]";
/// Stands after every text.
pub const END: &str = "[SEP]";
/// Stands for a word that cannot be built from pieces.
pub const UNKNOWN: &str = "[UNK]";
/// Each of these is one token when it is typed in a text.
const SPECIAL: [&str; 5] = [START, END, UNKNOWN, "[MASK]", "[PAD]"];
/// A word with more letters is unknown.
pub const LONGEST_WORD: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Token {
    pub id: WordId,
    pub text: String,
    /// Which of the text's [`words`] it is a piece of. [`START`] and [`END`] have none.
    pub word: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tokens {
    pub list: Vec<Token>,
    /// How many tokens did not fit.
    pub cut: usize,
}

impl Tokens {
    pub fn ids(&self) -> Vec<WordId> {
        self.list.iter().map(|token| token.id).collect()
    }

    /// Whether there is nothing between [`START`] and [`END`].
    pub fn is_blank(&self) -> bool {
        self.list.len() <= 2
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("The vocabulary lacks the token {0}.")]
pub struct MissingToken(pub &'static str);

pub struct WordPiece {
    vocabulary: Vocabulary,
    start: WordId,
    end: WordId,
    unknown: WordId,
}

impl WordPiece {
    pub fn new(vocabulary: Vocabulary) -> Result<Self, MissingToken> {
        let id = |token| vocabulary.id(token).ok_or(MissingToken(token));
        Ok(Self { start: id(START)?, end: id(END)?, unknown: id(UNKNOWN)?, vocabulary })
    }

    pub fn vocabulary(&self) -> &Vocabulary {
        &self.vocabulary
    }

    /// At most `limit` tokens, counting [`START`] and [`END`].
    pub fn tokenise(&self, text: &str, limit: usize) -> Tokens {
        let token = |id, word| Token { id, text: self.vocabulary.word(id).to_owned(), word };
        let mut list = vec![token(self.start, None)];
        for (index, word) in words(text).iter().enumerate() {
            let pieces = self.pieces(word).unwrap_or(vec![self.unknown]);
            list.extend(pieces.into_iter().map(|id| token(id, Some(index))));
        }
        let cut = (list.len() + 1).saturating_sub(limit.max(2));
        list.truncate(list.len() - cut);
        list.push(token(self.end, None));
        Tokens { list, cut }
    }

    /// Cuts one word, longest piece first. `None` if some part of it is in no piece.
    pub fn pieces(&self, word: &str) -> Option<Vec<WordId>> {
        if word.chars().count() > LONGEST_WORD {
            return None;
        }
        let mut pieces = Vec::new();
        let mut start = 0;
        while start < word.len() {
            let (id, end) = candidates(word, start)
                .find_map(|(piece, end)| Some((self.vocabulary.id(&piece)?, end)))?;
            pieces.push(id);
            start = end;
        }
        Some(pieces)
    }
}

/// The pieces of `word` that could begin at `start`, longest first, each with where it ends.
pub fn candidates(word: &str, start: usize) -> impl Iterator<Item = (String, usize)> {
    let mark = if start == 0 { "" } else { "##" };
    let ends = (start + 1..=word.len()).rev().filter(|&end| word.is_char_boundary(end));
    ends.map(move |end| ([mark, &word[start..end]].concat(), end))
}

/// The words of a text, in lower case and without accents. Each punctuation mark and each Chinese
/// character is a word of its own.
pub fn words(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut rest = text;
    while let Some(letter) = rest.chars().next() {
        if let Some(special) = SPECIAL.iter().find(|special| rest.starts_with(**special)) {
            spaced.extend([" ", special, " "]);
            rest = &rest[special.len()..];
            continue;
        }
        for plain in simplify(letter) {
            if is_punctuation(plain) || is_chinese(plain) {
                spaced.extend([' ', plain, ' ']);
            } else {
                spaced.push(plain);
            }
        }
        rest = &rest[letter.len_utf8()..];
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

/// `É` becomes `e`, and an invisible character becomes nothing.
fn simplify(letter: char) -> impl Iterator<Item = char> {
    let invisible = match letter {
        ' '..='~' | '\t' | '\n' | '\r' => false,
        _ => letter == char::REPLACEMENT_CHARACTER || letter.is_other(),
    };
    // NFD writes `É` as two characters: `E` and its accent.
    let parts = (!invisible).then_some(letter).into_iter().nfd();
    parts.filter(|part| part.is_ascii() || !part.is_mark_nonspacing()).flat_map(char::to_lowercase)
}

fn is_punctuation(letter: char) -> bool {
    if letter.is_ascii() { letter.is_ascii_punctuation() } else { letter.is_punctuation() }
}

fn is_chinese(letter: char) -> bool {
    matches!(u32::from(letter),
        0x3400..=0x4DBF | 0x4E00..=0x9FFF | 0xF900..=0xFAFF | 0x2_0000..=0x2_A6DF
        | 0x2_A700..=0x2_B81F | 0x2_B920..=0x2_CEAF | 0x2_F800..=0x2_FA1F)
}
