//! The merges of a run, from which any moment of it can be replayed.

use serde::{Deserialize, Serialize};
use text::WordId;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Merge {
    /// A class is named by its commonest word. The first is the commoner, and names the union.
    pub classes: [WordId; 2],
    /// The mutual information lost, in bits.
    pub loss: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct History {
    pub words: usize,
    pub classes: usize,
    pub merges: Vec<Merge>,
}

impl History {
    pub fn is_complete(&self) -> bool {
        self.merges.len() + 1 >= self.words
    }

    /// After this many merges every word is in, and the classes are the tree's leaves.
    pub fn merges_before_tree(&self) -> usize {
        self.words - self.classes
    }

    /// The class of each word that is in after so many merges.
    pub fn classes_after(&self, merges: usize) -> Vec<WordId> {
        let mut class_of: Vec<_> = (0..self.words.min(self.classes + merges) as WordId).collect();
        for Merge { classes: [kept, joined], .. } in &self.merges[..merges] {
            class_of[*joined as usize] = *kept;
        }
        // Each word points to a commoner one, whose class is settled by then.
        for word in 0..class_of.len() {
            class_of[word] = class_of[class_of[word] as usize];
        }
        class_of
    }

    /// The words of each class after so many merges. Both come commonest first.
    pub fn members_after(&self, merges: usize) -> Vec<Vec<WordId>> {
        let class_of = self.classes_after(merges);
        let mut members = vec![Vec::new(); class_of.len()];
        class_of.into_iter().zip(0..).for_each(|(class, word)| members[class as usize].push(word));
        members.retain(|words| !words.is_empty());
        members
    }
}
