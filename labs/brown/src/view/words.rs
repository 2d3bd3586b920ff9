//! The clustered words, as a classroom should see them.

use std::rc::Rc;

use text::WordId;

use crate::WordList;

#[derive(Clone)]
pub struct Words {
    pub list: Rc<WordList>,
    pub classroom: bool,
}

/// Comparing ten thousand words at every redraw would be wasted.
impl PartialEq for Words {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.list, &other.list) && self.classroom == other.classroom
    }
}

impl Words {
    pub fn find(&self, typed: &str) -> Option<WordId> {
        self.list.vocabulary.find(typed)
    }

    pub fn shows(&self, word: WordId) -> bool {
        !(self.classroom && self.list.obscene[word as usize])
    }

    pub fn spell(&self, word: WordId) -> &str {
        if self.shows(word) { self.list.vocabulary.word(word) } else { "(hidden)" }
    }

    /// The first of these words, as many as fit in so many letters, and at least one.
    pub fn sample(&self, words: &[WordId], letters: usize) -> String {
        let mut listed = String::new();
        for word in words.iter().filter(|&&word| self.shows(word)).map(|&word| self.spell(word)) {
            if listed.is_empty() {
                listed = word.to_owned();
            } else if listed.chars().count() + word.chars().count() + 2 <= letters {
                listed = listed + ", " + word;
            } else {
                break;
            }
        }
        if listed.is_empty() { "(hidden)".into() } else { listed }
    }

    /// The commonest words that start most like what was typed.
    pub fn suggestions(&self, typed: &str) -> Vec<String> {
        let typed = text::fold(typed.trim());
        let shared =
            |word: &str| word.chars().zip(typed.chars()).take_while(|(a, b)| a == b).count();
        let shown = (0..self.list.counts.len() as WordId).filter(|&word| self.shows(word));
        let best = linalg::top_k(shown.map(|word| (word, shared(self.spell(word)) as f32)), 6);
        best.into_iter().map(|(word, _)| self.spell(word).to_owned()).collect()
    }
}
