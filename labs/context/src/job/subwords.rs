//! Cuts two texts into tokens, and shows the tries that cut one word. It needs no model.

use runtime::{Inputs, JobError, Task};
use serde::{Deserialize, Serialize};
use transformer::minilm::{MOST_TOKENS, VOCABULARY_ID};
use transformer::wordpiece::{LONGEST_WORD, candidates, words};
use transformer::{Tokens, WordPiece};

use super::encoder::load_wordpiece;
use super::quick::QuickTask;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SubwordsTask {
    pub text: String,
    pub other: String,
    /// A token of the word to explain. Without one, it is the word with the most pieces.
    pub token: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Subwords {
    pub text: Tokens,
    pub other: Tokens,
    /// The most pieces that one word of `text` has.
    pub most_pieces: usize,
    pub explained: Option<CutWord>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CutWord {
    /// Its place among the words of the text.
    pub index: usize,
    pub word: String,
    /// There are none if the word is too long to try.
    pub cuts: Vec<Cut>,
}

/// The search for one piece.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cut {
    /// The tries that are not in the vocabulary, longest first.
    pub missed: Vec<String>,
    pub found: Option<String>,
}

impl Task for SubwordsTask {
    const NAME: &'static str = "context-subwords";
    const WORKER: &'static str = super::WORKER;
    type Snapshot = Subwords;
    type Command = ();
    type Query = ();
    type Answer = ();

    fn inputs(&self) -> Vec<String> {
        vec![VOCABULARY_ID.into()]
    }
}

impl QuickTask for SubwordsTask {
    type Data = WordPiece;

    fn load(inputs: &mut Inputs) -> Result<WordPiece, JobError> {
        load_wordpiece(inputs)
    }

    fn run(&self, wordpiece: &WordPiece) -> Subwords {
        let [text, other] = [&self.text, &self.other].map(|t| wordpiece.tokenise(t, MOST_TOKENS));
        let owners: Vec<usize> = text.list.iter().filter_map(|token| token.word).collect();
        let most_cut = owners.chunk_by(usize::eq).rev().max_by_key(|pieces| pieces.len());
        let picked = self.token.and_then(|token| text.list.get(token)?.word);
        let explained = picked.or(most_cut.map(|pieces| pieces[0])).map(|index| {
            let word = words(&self.text).swap_remove(index);
            CutWord { index, cuts: cuts(&word, wordpiece), word }
        });
        Subwords { most_pieces: most_cut.map_or(0, <[usize]>::len), text, other, explained }
    }
}

/// The loop of [`WordPiece::pieces`], with a note of each try.
fn cuts(word: &str, wordpiece: &WordPiece) -> Vec<Cut> {
    let mut cuts = Vec::new();
    let mut start = 0;
    while start < word.len() && word.chars().count() <= LONGEST_WORD {
        let mut cut = Cut { missed: Vec::new(), found: None };
        let mut next = word.len();
        for (piece, end) in candidates(word, start) {
            if wordpiece.vocabulary().id(&piece).is_some() {
                (cut.found, next) = (Some(piece), end);
                break;
            }
            cut.missed.push(piece);
        }
        cuts.push(cut);
        start = next;
    }
    cuts
}
