//! The lab's URL keys.

use embed::learn::{Model, Objective, TrainingSettings};
use runtime::link::{self, Keys, Settings};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::SlowTask;

pub const MOST_DIMENSIONS: usize = 300;
pub const MOST_EPOCHS: u32 = 1000;
pub const MOST_MIN_COUNT: u32 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, VariantArray, IntoStaticStr, EnumMessage)]
#[strum(serialize_all = "lowercase")]
pub enum Tab {
    #[strum(message = "Train on real text")]
    Scale,
    #[strum(message = "Step by step")]
    Slowly,
    #[strum(message = "The cost of a step")]
    Cost,
    #[strum(message = "Window 1 or 10")]
    Windows,
    #[strum(message = "Count or predict")]
    Counting,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Word2VecSettings {
    pub tab: Tab,
    pub corpus: String,
    pub recipe: TrainingSettings,
    /// The words on the map, a group a line. Without any, some are chosen.
    pub watch: String,
    pub classroom: bool,
    pub slow: SlowTask,
    /// Steps a second of the slow run; `None` is as fast as possible.
    pub speed: Option<f32>,
    /// The vocabulary size for which the cost of a step is shown.
    pub vocabulary: usize,
    /// The word and the coordinate, from 1, that the comparisons look at.
    pub query: String,
    pub coordinate: usize,
}

impl Default for Word2VecSettings {
    fn default() -> Self {
        let recipe = TrainingSettings::default();
        let slow = SlowTask {
            sentences: "the king drinks red wine\nthe queen drinks red wine\n\
                        a cat chases small mice\na dog chases small mice"
                .into(),
            model: Model::SkipGram,
            objective: Objective::Sampling,
            combine: recipe.combine,
            window: 1,
            negatives: 2,
            rate: 0.2,
            epochs: 40,
            seed: recipe.seed,
        };
        Self {
            tab: Tab::Scale,
            corpus: "wikipedia".into(),
            recipe,
            watch: String::new(),
            classroom: true,
            slow,
            speed: Some(3.0),
            vocabulary: 50_000,
            query: "doctor".into(),
            coordinate: 8,
        }
    }
}

impl Settings for Word2VecSettings {
    fn keys(&mut self, keys: &mut Keys) {
        let Self { recipe, slow, .. } = self;
        keys.choice("tab", &mut self.tab);
        keys.text("corpus", &mut self.corpus, 64);
        keys.choice("model", &mut recipe.model);
        keys.number("dimensions", &mut recipe.dimensions, 2..=MOST_DIMENSIONS);
        keys.number("window", &mut recipe.window, 1..=20);
        keys.number("negatives", &mut recipe.negatives, 1..=20);
        keys.optional("sample", &mut recipe.sample, 0.0..=1.0);
        keys.number("min-count", &mut recipe.min_count, 1..=MOST_MIN_COUNT);
        keys.number("epochs", &mut recipe.epochs, 1..=MOST_EPOCHS);
        keys.optional("rate", &mut recipe.rate, 0.0001..=10.0);
        keys.choice("combine", &mut recipe.combine);
        keys.choice("table", &mut recipe.table);
        keys.number("seed", &mut recipe.seed, 0..=u32::MAX);
        keys.text("watch", &mut self.watch, 500);
        keys.switch("classroom", &mut self.classroom);

        keys.text("sentences", &mut slow.sentences, 1000);
        let predictor = |text: &str| {
            let model = link::choice(text).ok().filter(|&model| model != Model::Glove);
            model.ok_or("skipgram or cbow".to_owned())
        };
        keys.custom("slow-model", &mut slow.model, predictor, |&model| <&str>::from(model).into());
        keys.choice("objective", &mut slow.objective);
        keys.number("slow-window", &mut slow.window, 1..=4);
        keys.number("slow-negatives", &mut slow.negatives, 1..=5);
        keys.number("slow-rate", &mut slow.rate, 0.001..=10.0);
        keys.number("slow-epochs", &mut slow.epochs, 1..=MOST_EPOCHS);
        (slow.seed, slow.combine) = (recipe.seed, recipe.combine);
        let speed = |text: &str| match text {
            "max" => Ok(None),
            _ => link::number(text, &(0.1..=10_000.0)).map(Some).map_err(|rule| rule + ", or max"),
        };
        let show = |speed: &Option<f32>| speed.map_or("max".to_owned(), |speed| speed.to_string());
        keys.custom("speed", &mut self.speed, speed, show);

        keys.number("vocabulary", &mut self.vocabulary, 10..=1_000_000);
        keys.text("q", &mut self.query, 100);
        keys.number("coordinate", &mut self.coordinate, 1..=MOST_DIMENSIONS);
    }
}
