//! The lab's URL keys.

use embed::explore::Metric;
use runtime::link::{Keys, Settings};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::{MapSettings, presets};

pub const PRETRAINED: &str = "pretrained";
/// What the lab opens on where the site was built without [`PRETRAINED`].
pub const FALLBACK: &str = "skipgram";
pub const MOST_NEIGHBOURS: usize = 200;
pub const MOST_MAPPED: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, VariantArray, IntoStaticStr, EnumMessage)]
#[strum(serialize_all = "lowercase")]
pub enum Tab {
    #[strum(message = "Neighbours")]
    Near,
    #[strum(message = "Whole map")]
    Map,
    #[strum(message = "Analogies")]
    Analogies,
    #[strum(message = "Your own axes")]
    Axes,
    #[strum(message = "Odd one out")]
    Odd,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WordsSettings {
    pub vectors: String,
    /// A second set to show beside the first, or nothing.
    pub versus: String,
    pub tab: Tab,
    pub metric: Metric,
    /// Whether obscenities are left out of results.
    pub classroom: bool,
    pub query: String,
    pub k: usize,
    /// Whether a sum's own words may be its answer.
    pub inputs: bool,
    /// Whether to search by the rules of the analogy test in `evaluate`.
    pub as_test: bool,
    pub map: MapSettings,
    /// Whether the map runs as fast as it can, rather than slowly enough to watch.
    pub hurry: bool,
    /// The words that are selected on the map.
    pub picked: Vec<String>,
    pub pairs: String,
    pub axes: [String; 2],
    /// The words to place on those axes.
    pub plotted: String,
    /// Whether to list the words at the ends of the axes, which may be offensive.
    pub extremes: bool,
    pub odd: String,
}

impl Default for WordsSettings {
    fn default() -> Self {
        let (_, axes, plotted) = presets::AXES[0];
        Self {
            vectors: PRETRAINED.into(),
            versus: String::new(),
            tab: Tab::Near,
            metric: Metric::Cosine,
            classroom: true,
            query: String::new(),
            k: 15,
            inputs: false,
            as_test: false,
            map: MapSettings::default(),
            hurry: false,
            picked: Vec::new(),
            pairs: presets::RELATIONS_THAT_WORK[0].1.into(),
            axes: axes.map(String::from),
            plotted: plotted.into(),
            extremes: false,
            odd: presets::ODD_ONES[0].1.into(),
        }
    }
}

impl Settings for WordsSettings {
    fn keys(&mut self, keys: &mut Keys) {
        keys.text("vectors", &mut self.vectors, 100);
        keys.text("versus", &mut self.versus, 100);
        keys.choice("tab", &mut self.tab);
        keys.choice("metric", &mut self.metric);
        keys.switch("classroom", &mut self.classroom);
        keys.text("q", &mut self.query, 300);
        keys.number("k", &mut self.k, 1..=MOST_NEIGHBOURS);
        keys.switch("inputs", &mut self.inputs);
        keys.switch("as-test", &mut self.as_test);
        keys.choice("projection", &mut self.map.projection);
        keys.number("count", &mut self.map.count, 1..=MOST_MAPPED);
        keys.number("perplexity", &mut self.map.perplexity, 2.0..=100.0);
        keys.number("neighbours", &mut self.map.neighbours, 2..=100);
        keys.number("epochs", &mut self.map.iterations, 10..=5000);
        keys.number("seed", &mut self.map.seed, 0..=u32::MAX);
        keys.switch("hurry", &mut self.hurry);
        word_list(keys, "only", &mut self.map.only);
        word_list(keys, "picked", &mut self.picked);
        keys.text("pairs", &mut self.pairs, 2000);
        keys.text("x", &mut self.axes[0], 300);
        keys.text("y", &mut self.axes[1], 300);
        keys.text("words", &mut self.plotted, 5000);
        keys.switch("extremes", &mut self.extremes);
        keys.text("odd", &mut self.odd, 1000);
    }
}

/// One a line, since a word may hold a comma or a space.
fn word_list(keys: &mut Keys, key: &'static str, words: &mut Vec<String>) {
    let parse = |text: &str| {
        let words: Vec<String> = text.split_terminator('\n').map(String::from).collect();
        (words.len() <= MOST_MAPPED).then_some(words).ok_or(format!("at most {MOST_MAPPED} words"))
    };
    keys.custom(key, words, parse, |words| words.join("\n"));
}
