//! The keys of the lab's link.

use runtime::Choice;
use runtime::link::{self, Keys, Settings};
use strum::{EnumMessage, IntoStaticStr, VariantArray};
use text::counts::Weighting;
use text::pipeline::{Pipeline, Stage};

pub const MOST_CHARACTERS: usize = link::VALUE_LIMIT;
pub const MOST_DOCUMENTS: usize = 2000;

pub const TENET: &str = "She has just watched Joker.\nTenet was shown here last week.";
pub const TENET_QUERY: &str = "Who has watched Tenet?";

#[derive(Clone, Copy, Debug, PartialEq, VariantArray, IntoStaticStr, EnumMessage)]
#[strum(serialize_all = "lowercase")]
pub enum TextTab {
    #[strum(message = "Search")]
    Search,
    #[strum(message = "Tokens")]
    Tokens,
    #[strum(message = "Vectors")]
    Vectors,
    #[strum(message = "Distance and angle")]
    Arrows,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TextSettings {
    pub tab: TextTab,
    /// One a line.
    pub documents: String,
    /// The id of a kept file. The lab puts its documents in place of `documents`, if they fit.
    pub file: String,
    pub query: String,
    pub weighting: Weighting,
    pub pipeline: Pipeline,
    /// Whether an emoji is a word.
    pub emoji: bool,
    /// The document in focus, and the one that it is compared with.
    pub pair: [usize; 2],
    /// The terms on the two axes. An empty one is chosen by the lab.
    pub axes: [String; 2],
}

impl Default for TextSettings {
    fn default() -> Self {
        Self {
            tab: TextTab::Search,
            documents: TENET.into(),
            file: String::new(),
            query: TENET_QUERY.into(),
            weighting: Weighting::Count,
            pipeline: Pipeline::default(),
            emoji: false,
            pair: [0, 1],
            axes: Default::default(),
        }
    }
}

impl TextSettings {
    pub fn set_documents(&mut self, documents: String) {
        (self.documents, self.file) = (documents, String::new());
    }
}

impl Settings for TextSettings {
    fn keys(&mut self, keys: &mut Keys) {
        keys.choice("tab", &mut self.tab);
        let weighting = |text: &str| {
            let known =
                link::choice(text).ok().filter(|found| Weighting::FOR_SEARCH.contains(found));
            let keys: Vec<_> = Weighting::FOR_SEARCH.iter().map(|choice| choice.key()).collect();
            known.ok_or(format!("one of {}", keys.join(", ")))
        };
        keys.custom("weighting", &mut self.weighting, weighting, |chosen| chosen.key().to_owned());
        for (stage, switch) in Stage::VARIANTS.iter().zip(&mut self.pipeline.switches) {
            keys.switch(stage.key(), switch);
        }
        keys.switch("emoji", &mut self.emoji);
        keys.choice("language", &mut self.pipeline.language);
        keys.number("grams", &mut self.pipeline.grams, 1..=3);
        keys.number("a", &mut self.pair[0], 0..=MOST_DOCUMENTS - 1);
        keys.number("b", &mut self.pair[1], 0..=MOST_DOCUMENTS - 1);
        keys.text("x", &mut self.axes[0], 200);
        keys.text("y", &mut self.axes[1], 200);
        keys.text("query", &mut self.query, 1000);
        keys.text("file", &mut self.file, 100);
        let documents = |text: &str| match text.lines().count() {
            ..=MOST_DOCUMENTS => Ok(text.to_owned()),
            _ => Err(format!("at most {MOST_DOCUMENTS} lines")),
        };
        keys.custom("documents", &mut self.documents, documents, String::clone);
    }
}
