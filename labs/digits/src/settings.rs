//! The lab's link.

use std::ops::RangeInclusive;

use nn::digits::{PIXELS, Preparation, Sketch, TrainingSettings};
use runtime::link::{Keys, Settings};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::drawing::{read_examples, read_sketch, write_examples, write_sketch};
use super::{Data, Example, MAX_CLASSES, SHIPPED, TrainTask};

pub const MAX_LAYERS: usize = 4;
pub const UNITS: RangeInclusive<usize> = 1..=512;
pub const EPOCHS: RangeInclusive<u32> = 1..=200;
pub const BATCH: RangeInclusive<usize> = 1..=512;
const ID_LENGTH: usize = 40;

#[derive(Clone, Copy, Debug, Default, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Tab {
    #[default]
    #[strum(message = "Training")]
    Training,
    #[strum(message = "Mistakes")]
    Mistakes,
    #[strum(message = "Inside")]
    Inside,
    #[strum(message = "Evidence")]
    Evidence,
    #[strum(message = "Preparation")]
    Preparation,
    #[strum(message = "Teach it")]
    Teach,
    #[strum(message = "Your files")]
    Files,
}

/// What the labels stand for. An IDX file does not say.
#[derive(Clone, Copy, Debug, Default, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Names {
    #[default]
    #[strum(message = "Numbers")]
    Numbers,
    #[strum(message = "Fashion-MNIST")]
    Fashion,
    #[strum(message = "EMNIST Letters")]
    Letters,
    #[strum(message = "EMNIST Balanced or ByMerge")]
    Balanced,
    #[strum(message = "EMNIST ByClass")]
    ByClass,
}

impl Names {
    pub fn of(self, class: usize) -> String {
        const CLOTHES: &str = "Top Trousers Pullover Dress Coat Sandal Shirt Trainer Bag Boot";
        let letter = |letters: &'static str| letters.get(class..=class);
        let name = match self {
            Self::Numbers => None,
            Self::Fashion => CLOTHES.split(' ').nth(class),
            Self::Letters => letter("?ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
            Self::Balanced => letter("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabdefghnqrt"),
            Self::ByClass => {
                letter("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz")
            }
        };
        name.map_or_else(|| class.to_string(), str::to_owned)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct DigitsSettings {
    pub tab: Tab,
    /// The id of the network that reads the pad, or [`crate::untrained::KEY`].
    pub model: String,
    /// The id of a network that *Train* made, or nothing. It takes the place of `model`.
    pub trained: String,
    /// The id of a network that *Fine-tune* made, or nothing. It takes the place of both.
    pub tuned: String,
    /// The input that the diagram of the pixels points at, from 1.
    pub pixel: usize,
    pub drawing: Sketch,
    pub preparation: Preparation,
    pub task: TrainTask,
    pub names: Names,
    /// The class that evidence is shown for. Without one, it is the network's guess.
    pub about: Option<usize>,
    pub taught: Vec<Example>,
    pub rehearse: bool,
}

impl Default for DigitsSettings {
    fn default() -> Self {
        Self {
            tab: Tab::default(),
            model: SHIPPED.into(),
            trained: String::new(),
            tuned: String::new(),
            pixel: 1,
            drawing: Sketch::default(),
            preparation: Preparation::FULL,
            task: TrainTask {
                data: Data::default(),
                images: None,
                recipe: TrainingSettings::default(),
            },
            names: Names::default(),
            about: None,
            taught: Vec::new(),
            rehearse: false,
        }
    }
}

impl Settings for DigitsSettings {
    fn keys(&mut self, keys: &mut Keys) {
        keys.choice("tab", &mut self.tab);
        keys.text("model", &mut self.model, ID_LENGTH);
        keys.text("trained", &mut self.trained, ID_LENGTH);
        keys.text("tuned", &mut self.tuned, ID_LENGTH);
        keys.number("pixel", &mut self.pixel, 1..=PIXELS);

        let TrainTask { data, images, recipe } = &mut self.task;
        keys.numbers("layers", &mut recipe.layers, MAX_LAYERS, UNITS);
        keys.choice("activation", &mut recipe.activation);
        keys.choice("optimiser", &mut recipe.method);
        keys.optional("rate", &mut recipe.rate, 0.00001..=1000.0);
        keys.switch("decay", &mut recipe.decay);
        keys.number("batch", &mut recipe.batch, BATCH);
        keys.number("epochs", &mut recipe.epochs, EPOCHS);
        keys.number("seed", &mut recipe.seed, 0..=u32::MAX);
        keys.switch("distort", &mut recipe.distort);
        keys.switch("strokes", &mut recipe.strokes);
        keys.optional("images", images, 10..=1_000_000);
        keys.text("data", &mut data.training, ID_LENGTH);
        keys.text("test", &mut data.test, ID_LENGTH);
        keys.choice("names", &mut self.names);

        keys.switch("fit", &mut self.preparation.fit);
        keys.switch("pen", &mut self.preparation.pen);
        keys.switch("centre", &mut self.preparation.centre);
        keys.optional("about", &mut self.about, 0..=MAX_CLASSES - 1);
        keys.switch("rehearse", &mut self.rehearse);
        keys.custom("drawing", &mut self.drawing, read_sketch, write_sketch);
        keys.custom("taught", &mut self.taught, read_examples, |taught| write_examples(taught));
    }
}
