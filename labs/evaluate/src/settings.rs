//! The lab's URL keys.

use runtime::link::{Keys, Settings};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::STANDARD;

pub const MOST_LISTS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, VariantArray, IntoStaticStr, EnumMessage)]
#[strum(serialize_all = "lowercase")]
pub enum Side {
    #[strum(message = "Cosine too high")]
    High,
    #[strum(message = "Cosine too low")]
    Low,
}

#[derive(Clone, Debug, PartialEq)]
pub struct EvaluateSettings {
    /// Whether to score only on the words that every set has.
    pub shared: bool,
    pub classroom: bool,
    /// The ids of sets to leave out.
    pub without: Vec<String>,
    /// The ids of shipped sets to download and score. The first set and the open one always are.
    pub scored: Vec<String>,
    /// The ids of the student's own lists.
    pub lists: Vec<String>,
    /// The set and the test to look into. With no set, it is the first.
    pub vectors: String,
    pub test: String,
    /// Which disagreements are listed.
    pub side: Side,
    /// The pair that is open, by its place in the test.
    pub pair: Option<usize>,
    /// The section of the analogies that is open.
    pub section: Option<usize>,
}

impl Default for EvaluateSettings {
    fn default() -> Self {
        Self {
            shared: false,
            classroom: true,
            without: Vec::new(),
            scored: Vec::new(),
            lists: Vec::new(),
            vectors: String::new(),
            test: STANDARD[0].0.into(),
            side: Side::High,
            pair: None,
            section: None,
        }
    }
}

impl Settings for EvaluateSettings {
    fn keys(&mut self, keys: &mut Keys) {
        keys.switch("shared", &mut self.shared);
        keys.switch("classroom", &mut self.classroom);
        ids(keys, "without", &mut self.without, 1000);
        ids(keys, "scored", &mut self.scored, 1000);
        ids(keys, "lists", &mut self.lists, MOST_LISTS);
        keys.text("vectors", &mut self.vectors, 100);
        keys.text("test", &mut self.test, 100);
        keys.choice("side", &mut self.side);
        keys.optional("pair", &mut self.pair, 0..=100_000_000);
        keys.optional("section", &mut self.section, 0..=100_000_000);
    }
}

fn ids(keys: &mut Keys, key: &'static str, ids: &mut Vec<String>, most: usize) {
    let parse = |text: &str| {
        let ids: Vec<String> = text.split_terminator(',').map(String::from).collect();
        (ids.len() <= most).then_some(ids).ok_or(format!("at most {most} ids between commas"))
    };
    keys.custom(key, ids, parse, |ids| ids.join(","));
}
