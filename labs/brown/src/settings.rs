//! The keys of the lab's link.

use runtime::link::{Keys, Settings};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

pub const MOST_CLASSES: usize = 500;
pub const MOST_WORDS: usize = 50_000;

#[derive(Clone, Copy, Debug, PartialEq, VariantArray, IntoStaticStr, EnumMessage)]
#[strum(serialize_all = "lowercase")]
pub enum Tab {
    #[strum(message = "The tree")]
    Tree,
    #[strum(message = "The merges")]
    Merges,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BrownSettings {
    pub tab: Tab,
    pub corpus: String,
    pub classes: usize,
    pub words: usize,
    pub query: String,
    /// How many bits of each path to keep. `None` keeps all.
    pub prefix: Option<usize>,
    /// The path of the branch that the picture is zoomed to.
    pub branch: String,
    /// How many merges the playback has made. `None` is where the tree begins.
    pub merge: Option<usize>,
    pub classroom: bool,
}

impl Default for BrownSettings {
    fn default() -> Self {
        Self {
            tab: Tab::Tree,
            corpus: "wikipedia".into(),
            classes: 100,
            words: 10_000,
            query: "france".into(),
            prefix: None,
            branch: String::new(),
            merge: None,
            classroom: true,
        }
    }
}

impl Settings for BrownSettings {
    fn keys(&mut self, keys: &mut Keys) {
        keys.choice("tab", &mut self.tab);
        keys.text("corpus", &mut self.corpus, 64);
        keys.number("classes", &mut self.classes, 2..=MOST_CLASSES);
        keys.number("words", &mut self.words, 2..=MOST_WORDS);
        keys.text("q", &mut self.query, 100);
        keys.optional("prefix", &mut self.prefix, 1..=MOST_CLASSES);
        let bits = |text: &str| {
            let is_path = text.len() < MOST_CLASSES && text.bytes().all(|bit| b"01".contains(&bit));
            is_path.then(|| text.to_owned()).ok_or(format!("fewer than {MOST_CLASSES} 0s and 1s"))
        };
        keys.custom("branch", &mut self.branch, bits, String::clone);
        keys.optional("merge", &mut self.merge, 0..=MOST_WORDS);
        keys.switch("classroom", &mut self.classroom);
    }
}
