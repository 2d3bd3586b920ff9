//! Which trained classifier stands for each model, and what the three of them say.
//!
//! A run ends by putting its classifier in the store. The lab always reads from there, so it shows
//! the same thing after a reload as after a run.

use std::rc::Rc;

use embed::sentiment::Report;
use runtime::{Artefact, Kind};
use text::classify::Verdict;
use ui::job::{Launch, use_answer, use_job};
use ui::store::use_artefacts;
use ui::widgets::{Veil, use_veil};
use yew::prelude::*;

use super::mistakes;
use crate::{
    JuryTask, LONGEST_REVIEW, Model, REVIEWS, Recipe, ReviewsSettings, SHIPPED_VECTORS, Tab,
};

/// The classifier trained with just this recipe; or else the student's latest of its model and
/// data; or else the shipped one. `stored` is oldest first.
fn seat(recipe: &Recipe, stored: &[Artefact]) -> Option<String> {
    let (provenance, family) = (recipe.provenance(), recipe.family());
    if provenance == Recipe::default().with_model(recipe.model).provenance() {
        return Some(recipe.model.shipped());
    }
    let exact = stored.iter().rfind(|one| one.provenance == provenance);
    let found = exact.or_else(|| stored.iter().rfind(|one| one.provenance.starts_with(&family)));
    let shipped = || (recipe.data == REVIEWS).then(|| recipe.model.shipped());
    found.map(|artefact| artefact.id.clone()).or_else(shipped)
}

#[derive(Clone, PartialEq)]
pub struct Jury {
    reports: Option<Rc<[Option<Report>; 3]>>,
    answer: Option<Rc<(String, [Option<Verdict>; 3])>>,
    /// Whether the reports are still those of the classifiers seated before.
    pub is_stale: bool,
    /// The id of the vectors that the embedding classifier learned.
    pub vectors: Option<String>,
    /// For whatever is shown of the texts that they learned from.
    pub veil: Veil,
    /// The id of each model's classifier.
    pub seats: [Option<String>; 3],
}

impl Jury {
    pub fn is_seated(&self) -> bool {
        self.reports.is_some()
    }

    pub fn report(&self, model: Model) -> Option<&Report> {
        self.reports.as_ref()?[model as usize].as_ref()
    }

    /// The report of the classifier that was trained with just this recipe.
    pub fn report_of(&self, recipe: &Recipe) -> Option<&Report> {
        self.report(recipe.model).filter(|report| report.method == recipe.method())
    }

    pub fn verdict(&self, model: Model) -> Option<&Verdict> {
        self.answer.as_ref()?.1[model as usize].as_ref()
    }

    /// The text that the verdicts are on. It trails the typing by a moment.
    pub fn judged(&self) -> &str {
        self.answer.as_ref().map_or("", |answer| &answer.0)
    }
}

#[hook]
pub fn use_jury(settings: &ReviewsSettings) -> Jury {
    let classifiers = use_artefacts(Kind::Data);
    let tables = use_artefacts(Kind::Vectors);
    let seats = Model::ALL.map(|model| seat(&settings.recipe.with_model(model), &classifiers));
    let embedding = seats[Model::Embedding as usize].as_ref();
    let vectors = classifiers.iter().find(|one| Some(&one.id) == embedding).and_then(|seated| {
        let twin = tables.iter().rfind(|table| table.provenance == seated.provenance);
        if Artefact::is_own(&seated.id) {
            Some(twin?.id.clone())
        } else {
            Some(SHIPPED_VECTORS.into())
        }
    });
    let job = use_job(JuryTask(seats.clone()), Launch::AtOnce);
    let reports = job.snapshot();
    let report = reports.as_ref().and_then(|all| all[settings.recipe.model as usize].as_ref());
    let mistake = report.and_then(|report| mistakes::opened(settings, report));
    let text = mistake.filter(|_| settings.tab == Tab::Mistakes).map(|mistake| &mistake.text);
    let text = text.unwrap_or(&settings.review).chars().take(LONGEST_REVIEW).collect();
    let answer = use_answer(&job, Some(text));
    let veil = use_veil(settings.classroom);
    Jury { reports, answer, is_stale: job.is_stale(), vectors, veil, seats }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_closest_classifier_is_seated() {
        let recipe = |ngrams| Recipe { ngrams, ..Recipe::default() };
        let kept = |id: &str, recipe: Recipe| Artefact {
            id: id.into(),
            ..Artefact::of(&[], Kind::Data, String::new(), recipe.provenance())
        };
        let stored = [kept("pairs", recipe(2)), kept("latest", Recipe { seed: 9, ..recipe(1) })];
        let seated = [1, 2, 3].map(|ngrams| seat(&recipe(ngrams), &stored).unwrap());
        assert_eq!(seated, ["reviews-logistic", "pairs", "latest"]);
        assert_eq!(seat(&recipe(2).with_model(Model::Bayes), &stored).unwrap(), "reviews-bayes");
        assert_eq!(seat(&Recipe { data: "my-texts".into(), ..recipe(2) }, &stored), None);
    }
}
