//! Labelled texts as word ids, split into a part to learn from and a part to test on.
//!
//! Texts that lie together in a file tend to be alike: reviews of one film, say. So whatever is
//! held out is a block from the end of each class. A random choice would test a model on films that
//! it has already read about.

use std::collections::BTreeMap;

use linalg::Random;
use serde::{Deserialize, Serialize};

use super::Term;
use crate::{CorpusBuilder, Tokeniser, Vocabulary, WordId};

/// With fewer, a class cannot spare one text for testing and another for validation.
pub const FEWEST_PER_CLASS: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Example {
    pub words: Vec<WordId>,
    pub positive: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Collection {
    /// The negative class, then the positive one.
    pub classes: [String; 2],
    /// The training texts' words, commonest first, then those that only test texts have.
    pub vocabulary: Vocabulary,
    pub training: Vec<Example>,
    pub test: Vec<Example>,
    /// The test texts as they were written, so that a mistake can be read.
    pub test_texts: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum LabelError {
    #[error("There are no labelled texts to learn from.")]
    Empty,
    #[error(
        "Every text has the label “{0}”. With only one class there is nothing to tell apart: add \
         texts of a second class."
    )]
    OneClass(String),
    #[error(
        "The texts have {count} different labels ({some}), and these classifiers tell two classes \
         apart. Keep two labels or merge them into two, and check that the label column is the \
         right one."
    )]
    ManyClasses { count: usize, some: String },
    #[error(
        "Too few texts have the label “{label}”: {count}. Each class needs at least \
         {FEWEST_PER_CLASS}, because some are held out for validation and testing."
    )]
    TooFew { label: String, count: usize },
    #[error("The training texts have no words in them, only punctuation or symbols.")]
    NoWords,
    #[error("The texts have more than {} different words, which is the limit.", Term::MOST_WORDS)]
    TooManyWords,
}

/// Two classes, and how their texts are shared between training and testing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Split {
    pub classes: [String; 2],
    pub training: [usize; 2],
    pub test: [usize; 2],
}

/// Finds the two classes, and sets a fifth of each aside for testing. The label that comes later in
/// the alphabet is the positive one: neg and pos, 0 and 1, no and yes, ham and spam.
pub fn two_classes<'a>(labels: impl IntoIterator<Item = &'a str>) -> Result<Split, LabelError> {
    let mut counts = BTreeMap::<&str, usize>::new();
    labels.into_iter().for_each(|label| *counts.entry(label).or_default() += 1);
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_cached_key(|(label, _)| label.to_lowercase());
    let short = |label: &str| label.chars().take(30).collect::<String>();
    let both = match counts[..] {
        [] => return Err(LabelError::Empty),
        [(only, _)] => return Err(LabelError::OneClass(short(only))),
        [negative, positive] => [negative, positive],
        _ => {
            let mut some: Vec<_> =
                counts.iter().take(4).map(|(label, _)| format!("“{}”", short(label))).collect();
            some.extend((counts.len() > 4).then(|| "…".to_owned()));
            return Err(LabelError::ManyClasses { count: counts.len(), some: some.join(", ") });
        }
    };
    if let Some(&(label, count)) = both.iter().find(|(_, count)| *count < FEWEST_PER_CLASS) {
        return Err(LabelError::TooFew { label: short(label), count });
    }
    Ok(Split {
        classes: both.map(|(label, _)| label.to_owned()),
        training: both.map(|(_, count)| count - count / 5),
        test: both.map(|(_, count)| count / 5),
    })
}

/// Builds a [`Collection`] a text at a time.
pub struct CollectionBuilder {
    split: Split,
    seen: [usize; 2],
    training: (CorpusBuilder, Vec<bool>),
    test: Vec<(String, bool)>,
    tokeniser: Tokeniser,
}

impl CollectionBuilder {
    pub fn new(split: Split) -> Self {
        Self::with_rules(split, Tokeniser::default())
    }

    pub fn with_rules(split: Split, tokeniser: Tokeniser) -> Self {
        Self { split, seen: [0; 2], training: Default::default(), test: Vec::new(), tokeniser }
    }

    /// For the texts that ship with the site.
    pub fn shipped(split: Split) -> Self {
        Self::with_rules(split, Tokeniser::SHIPPED)
    }

    /// The first texts of each class are for training, and the rest for testing.
    pub fn push(&mut self, text: &str, positive: bool) {
        let class = usize::from(positive);
        self.seen[class] += 1;
        if self.seen[class] <= self.split.training[class] {
            self.training.0.push_tokens(self.tokeniser.words(text));
            self.training.1.push(positive);
        } else {
            self.test.push((text.to_owned(), positive));
        }
    }

    pub fn finish(self) -> Result<Collection, LabelError> {
        let corpus = self.training.0.finish();
        let training = (corpus.lines().zip(self.training.1))
            .map(|(words, positive)| Example { words: words.to_vec(), positive })
            .collect();
        let mut vocabulary = corpus.vocabulary;
        if vocabulary.is_empty() {
            return Err(LabelError::NoWords);
        }
        let (mut test, mut test_texts) = (Vec::new(), Vec::new());
        for (text, positive) in self.test {
            let words = self.tokeniser.words(&text);
            let words = words.map(|word| vocabulary.insert(&word)).collect();
            test.push(Example { words, positive });
            test_texts.push(text);
        }
        if vocabulary.len() > Term::MOST_WORDS {
            return Err(LabelError::TooManyWords);
        }
        Ok(Collection { classes: self.split.classes, vocabulary, training, test, test_texts })
    }
}

/// About `size` examples at random, in their order and with the classes in proportion. From the same
/// `random`, a larger sample contains a smaller one.
pub fn sample<'a>(examples: &'a [Example], size: usize, random: &mut Random) -> Vec<&'a Example> {
    let mut chosen = Vec::new();
    for positive in [false, true] {
        let mut class: Vec<usize> =
            (0..examples.len()).filter(|&i| examples[i].positive == positive).collect();
        random.shuffle(&mut class);
        let share = class.len() as f64 / examples.len() as f64;
        class.truncate(((share * size as f64).round() as usize).max(2));
        chosen.extend(class);
    }
    chosen.sort_unstable();
    chosen.into_iter().map(|i| &examples[i]).collect()
}

/// The examples to fit, and the last tenth of each class to validate on.
pub fn hold_out<'a>(examples: &[&'a Example]) -> [Vec<&'a Example>; 2] {
    let (mut fitting, mut validation) = (Vec::new(), Vec::new());
    for positive in [false, true] {
        let class: Vec<_> = examples.iter().filter(|one| one.positive == positive).collect();
        let (first, last) = class.split_at(class.len() - class.len().div_ceil(10));
        fitting.extend(first.iter().copied());
        validation.extend(last.iter().copied());
    }
    [fitting, validation]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(counts: &[(&'static str, usize)]) -> Result<Split, LabelError> {
        two_classes(counts.iter().flat_map(|&(label, count)| vec![label; count]))
    }

    #[test]
    fn labels_that_cannot_be_learned_from_are_named() {
        assert_eq!(labels(&[]), Err(LabelError::Empty));
        assert_eq!(labels(&[("pos", 9)]), Err(LabelError::OneClass("pos".into())));
        let many = labels(&[("a", 9), ("b", 9), ("c", 9)]).unwrap_err().to_string();
        assert!(many.contains("3 different labels (“a”, “b”, “c”)"), "{many}");
        let few = LabelError::TooFew { label: "no".into(), count: 4 };
        assert_eq!(labels(&[("yes", 9), ("no", 4)]), Err(few));
    }

    #[test]
    fn what_is_held_out_is_the_end_of_each_class() {
        let split = labels(&[("Spam", 25), ("ham", 25)]).unwrap();
        assert_eq!(split.classes, ["ham", "Spam"]);
        let mut builder = CollectionBuilder::new(split);
        (0..50).for_each(|i| builder.push(&format!("w{i}"), i % 2 == 1));
        let texts = builder.finish().unwrap();
        assert_eq!(texts.test_texts, (40..50).map(|i| format!("w{i}")).collect::<Vec<_>>());

        let all = sample(&texts.training, 1000, &mut Random::new(1));
        let [fitting, validation] = hold_out(&all);
        let word = |example: &&Example| texts.vocabulary.word(example.words[0]);
        assert_eq!(validation.iter().map(word).collect::<Vec<_>>(), ["w36", "w38", "w37", "w39"]);
        assert_eq!(fitting.len(), 36);

        let [few, more] = [10, 20].map(|size| sample(&texts.training, size, &mut Random::new(1)));
        assert_eq!(few.iter().filter(|example| example.positive).count(), 5);
        assert!(few.iter().all(|example| more.contains(example)));
    }
}
