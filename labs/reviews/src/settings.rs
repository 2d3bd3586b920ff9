//! The lab's link.

use embed::sentiment::MISTAKES;
use runtime::link::{Keys, Settings};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::classifier::LONGEST_ID;
use crate::{ClassifierSettings, Model};

/// The id of the vectors that the shipped embedding classifier learned.
pub const SHIPPED_VECTORS: &str = "reviews-vectors";

/// In characters. The longest film review has about 13,700.
pub const LONGEST_REVIEW: usize = 20_000;
const LONGEST_EXAMPLES: usize = 1000;
const LONGEST_SENTENCE: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Tab {
    #[strum(message = "Classify")]
    Classify,
    #[strum(message = "Naive Bayes by hand")]
    Hand,
    #[strum(message = "Penalties")]
    Penalties,
    #[strum(message = "Learning curves")]
    Curves,
    #[strum(message = "Mistakes")]
    Mistakes,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewsSettings {
    pub tab: Tab,
    /// How the next classifier is trained.
    pub recipe: ClassifierSettings,
    /// The id of a saved classifier to show in place of the chosen model's, or nothing.
    pub classifier: String,
    /// What the classifiers are asked about.
    pub review: String,
    /// Which of the chosen model's mistakes is open, from 1.
    pub mistake: usize,
    /// The worked example's negative sentences, then its positive ones; one a line.
    pub examples: [String; 2],
    /// What the worked example classifies.
    pub sentence: String,
    /// Whether obscenities are covered.
    pub classroom: bool,
}

impl Default for ReviewsSettings {
    fn default() -> Self {
        Self {
            tab: Tab::Classify,
            recipe: ClassifierSettings::default(),
            classifier: String::new(),
            review: "Slow and a bit silly, but the acting is wonderful. I loved it.".into(),
            mistake: 1,
            examples: [
                "a dull film\ndull plot, awful acting\nnot a funny film".into(),
                "a great film\ngreat acting, funny plot".into(),
            ],
            sentence: "great plot, great acting, dull film".into(),
            classroom: true,
        }
    }
}

impl ReviewsSettings {
    /// It also puts a saved classifier away.
    pub fn choose_model(&mut self, model: Model) {
        (self.recipe.model, self.classifier) = (model, String::new());
    }
}

impl Settings for ReviewsSettings {
    fn keys(&mut self, keys: &mut Keys) {
        keys.choice("tab", &mut self.tab);
        self.recipe.keys(keys);
        keys.text("classifier", &mut self.classifier, LONGEST_ID);
        keys.text("review", &mut self.review, LONGEST_REVIEW);
        keys.number("mistake", &mut self.mistake, 1..=MISTAKES);
        keys.text("negative", &mut self.examples[0], LONGEST_EXAMPLES);
        keys.text("positive", &mut self.examples[1], LONGEST_EXAMPLES);
        keys.text("sentence", &mut self.sentence, LONGEST_SENTENCE);
        keys.switch("classroom", &mut self.classroom);
    }
}
