//! A classifier's settings in words. Stored classifiers are found by these words, so they must not
//! change.

use embed::sentiment::{Detail, Report};
use runtime::Choice;
use text::classify::Selection;

use crate::{ClassifierSettings, Model, REVIEWS};

/// How many words or phrases a trained classifier really has. Few texts give fewer than the limit.
pub fn terms_kept(detail: &Detail) -> usize {
    match detail {
        Detail::Linear { features, .. } => *features,
        Detail::Embedding { learning, .. } => learning.shape.words,
    }
}

impl ClassifierSettings {
    /// How the provenance of every classifier of this model and these texts begins.
    pub fn family(&self) -> String {
        let labels = match &self.labels {
            [negative, positive] if negative.is_empty() || positive.is_empty() => String::new(),
            [negative, positive] => format!(" (“{positive}” against “{negative}”)"),
        };
        let data = match self.data.as_str() {
            REVIEWS => "the film reviews".to_owned(),
            id => format!("{id}{labels}"),
        };
        format!("{}, trained on {data}: ", self.model.label())
    }

    /// How the provenance of a classifier with exactly these settings begins.
    pub fn provenance(&self) -> String {
        format!("{}{}.", self.family(), self.method())
    }

    /// The whole provenance of a classifier that has this many terms.
    pub fn provenance_with(&self, terms: usize) -> String {
        let limit = if self.model == Model::Embedding { self.words } else { self.features() };
        if terms >= limit {
            return self.provenance();
        }
        format!(
            "{} The texts have fewer terms than that, so it has only {terms}.",
            self.provenance()
        )
    }

    /// For texts that have enough different terms to reach the limit.
    pub fn method(&self) -> String {
        self.describe(usize::MAX, |count| count.to_string())
    }

    /// Whether these settings made the report's classifier, if they name its model and texts.
    pub fn made(&self, report: &Report) -> bool {
        let exact = self.describe(terms_kept(&report.detail), |count| count.to_string());
        // The first release wrote the limit even where the texts had fewer terms.
        report.method == exact || report.method == self.method()
    }

    /// Names every setting that this model depends on, for texts with `terms` different terms.
    pub fn describe(&self, terms: usize, write: fn(usize) -> String) -> String {
        let mut parts = match self.model {
            Model::Bayes => {
                vec![self.describe_terms(terms, write), format!("α = {}", self.smoothing)]
            }
            Model::Logistic => vec![
                self.describe_terms(terms, write),
                self.weighting.label().replace("Counts", "counts"),
                format!("{} with λ = {}", self.penalty.label(), self.strength()),
            ],
            Model::Embedding => self.describe_network(terms, write),
        };
        parts.extend((self.emoji && self.data != REVIEWS).then(|| "emoji as words".into()));
        let epochs = self.epochs.filter(|_| self.model != Model::Bayes);
        parts.extend(epochs.map(|n| format!("{n} epoch{}", if n == 1 { "" } else { "s" })));
        parts.extend(self.size.map(|size| format!("a sample of {}", write(size))));
        if self.model != Model::Bayes || self.size.is_some() {
            parts.push(format!("seed {}", self.seed));
        }
        parts.join(", ")
    }

    fn describe_terms(&self, terms: usize, write: fn(usize) -> String) -> String {
        let kind = ["words", "words and pairs", "words, pairs and triples"][self.ngrams - 1];
        let best = match self.selection {
            Selection::Frequency => "commonest",
            Selection::Information => "most informative",
        };
        if terms < self.features() {
            format!("all {} {kind} ({best} first)", write(terms))
        } else {
            format!("the {} {best} {kind}", write(self.features()))
        }
    }

    fn describe_network(&self, words: usize, write: fn(usize) -> String) -> Vec<String> {
        let all = if words < self.words { "all " } else { "" };
        let table = match self.given_vectors() {
            None => format!("{} learned dimensions", self.dimensions),
            Some(id) if self.frozen => format!("“{id}” vectors frozen"),
            Some(id) => format!("“{id}” vectors fine-tuned"),
        };
        vec![
            format!("{all}{} words", write(words.min(self.words))),
            table,
            format!("{} {} units", self.hidden, if self.relu { "ReLU" } else { "linear" }),
            format!("rate {}", self.rate),
            format!("{}early stopping", if self.stopping { "" } else { "no " }),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn provenance_changes_with_a_models_own_settings_only() {
        let usual = ClassifierSettings::default();
        let changed = ClassifierSettings { strength: Some(0.5), ..usual.clone() };
        let same =
            |model| changed.with_model(model).provenance() == usual.with_model(model).provenance();
        assert_eq!(Model::ALL.map(same), [true, false, true]);
    }

    #[test]
    fn the_words_of_stored_classifiers_stay_the_same() {
        assert_eq!(
            Model::ALL.map(|model| ClassifierSettings::default().with_model(model).method()),
            [
                "the 10000 commonest words, α = 1",
                "the 10000 commonest words, TF-IDF with log counts, L2 with λ = 0.00003, seed 1",
                "10000 words, 16 learned dimensions, 16 ReLU units, rate 0.001, early stopping, seed 1",
            ]
        );
    }
}
