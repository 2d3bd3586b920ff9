//! The student's labelled drawings. They are in the link, and the browser keeps a copy of them all.

use ui::store::{KeptState, use_kept};
use yew::prelude::*;

use super::Settings;
use crate::{Example, fits_in_link};

#[derive(Clone, PartialEq)]
pub struct Taught {
    /// The link's drawings, or the kept ones if the link has none.
    pub examples: Vec<Example>,
    kept: KeptState<Vec<Example>>,
    settings: Settings,
}

#[hook]
pub fn use_taught(settings: &Settings) -> Taught {
    let kept = use_kept("digits/drawings", Vec::<Example>::new);
    let examples =
        if settings.taught.is_empty() { newest_that_fit(&kept) } else { settings.taught.clone() };
    Taught { examples, kept, settings: settings.clone() }
}

fn newest_that_fit(mut examples: &[Example]) -> Vec<Example> {
    while !fits_in_link(examples) {
        examples = &examples[1..];
    }
    examples.to_vec()
}

impl Taught {
    /// Moves the pad's drawing to the list. If the list is full, the link refuses and says why.
    pub fn add(&self, example: Example) {
        let examples = [&self.examples[..], std::slice::from_ref(&example)].concat();
        if fits_in_link(&examples) {
            self.kept.update(|kept| kept.push(example));
        }
        self.settings.set(|s| (s.taught, s.drawing) = (examples, Default::default()));
    }

    pub fn remove(&self, index: usize) {
        let mut examples = self.examples.clone();
        let removed = examples.remove(index);
        self.kept.update(|kept| kept.retain(|example| *example != removed));
        self.settings.set(|s| s.taught = examples);
    }

    /// The kept drawings that this link leaves out.
    pub fn others(&self) -> Vec<Example> {
        self.kept.iter().filter(|example| !self.examples.contains(example)).cloned().collect()
    }

    pub fn add_others(&self) {
        self.settings.set(|s| s.taught = [self.others(), self.examples.clone()].concat());
    }
}
