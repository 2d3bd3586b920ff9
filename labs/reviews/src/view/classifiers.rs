//! Which trained classifier stands for each model, and what the three of them say about a text.
//!
//! A run ends by putting its classifier in the store. The lab always reads from there, so it shows
//! the same thing after a reload as after a run.

use std::rc::Rc;

use embed::sentiment::Report;
use runtime::{Artefact, Kind};
use text::classify::Explanation;
use ui::job::{Launch, use_answer, use_job};
use ui::store::use_artefacts;
use ui::widgets::{Veil, use_veil};
use yew::prelude::*;

use super::mistakes;
use super::saved::{Saved, use_saved};
use crate::{
    ClassifierSettings, ExplainTask, LONGEST_REVIEW, Model, REVIEWS, ReviewsSettings,
    SHIPPED_VECTORS, Tab,
};

/// The classifier that was trained with exactly these settings; or else the student's latest of its
/// model and texts; or else the shipped one. `stored` is oldest first.
fn closest(settings: &ClassifierSettings, stored: &[Artefact]) -> Option<String> {
    let (provenance, family) = (settings.provenance(), settings.family());
    if provenance == ClassifierSettings::default().with_model(settings.model).provenance() {
        return Some(settings.model.shipped());
    }
    let related = || stored.iter().filter(|one| one.provenance.starts_with(&family));
    // The space keeps "α = 1." from matching "α = 1.5."
    let with_a_remark = format!("{provenance} ");
    let is_exact = |one: &&Artefact| {
        one.provenance == provenance || one.provenance.starts_with(&with_a_remark)
    };
    let found = related().rfind(is_exact).or_else(|| related().next_back());
    let shipped = || (settings.data == REVIEWS).then(|| settings.model.shipped());
    found.map(|artefact| artefact.id.clone()).or_else(shipped)
}

#[derive(Clone, PartialEq)]
pub struct Classifiers {
    reports: Option<Rc<[Option<Report>; 3]>>,
    answer: Option<Rc<(String, [Option<Explanation>; 3])>>,
    /// Whether the reports are still those of the classifiers that were chosen before.
    pub is_stale: bool,
    /// The id of the vectors that the embedding classifier learned.
    pub vectors: Option<String>,
    /// Covers obscenities in whatever is shown of the training and test texts.
    pub veil: Veil,
    /// The id of each model's classifier.
    pub ids: [Option<String>; 3],
    /// The model whose classifier is shown in full. It is `None` if the link names a saved one.
    pub chosen: Option<Model>,
    pub saved: Option<Saved>,
}

impl Classifiers {
    pub fn have_loaded(&self) -> bool {
        self.reports.is_some()
    }

    pub fn report(&self, model: Model) -> Option<&Report> {
        self.reports.as_ref()?[model as usize].as_ref()
    }

    /// The report of the classifier that was trained with exactly these settings.
    pub fn report_of(&self, settings: &ClassifierSettings) -> Option<&Report> {
        self.report(settings.model).filter(|report| settings.made(report))
    }

    pub fn explanation(&self, model: Model) -> Option<&Explanation> {
        self.answer.as_ref()?.1[model as usize].as_ref()
    }

    /// Of the classifier that is shown in full.
    pub fn shown_report(&self) -> Option<&Report> {
        self.chosen.map_or(self.saved.as_ref().map(Saved::report), |model| self.report(model))
    }

    pub fn shown_explanation(&self) -> Option<&Explanation> {
        let saved = self.saved.as_ref().map(|saved| &saved.explanation);
        self.chosen.map_or(saved, |model| self.explanation(model))
    }

    /// The text that the explanations are of. It is a moment behind the typing.
    pub fn text(&self) -> &str {
        self.answer.as_ref().map_or("", |answer| &answer.0)
    }
}

#[hook]
pub fn use_classifiers(settings: &ReviewsSettings) -> Classifiers {
    let stored = use_artefacts(Kind::Data);
    let tables = use_artefacts(Kind::Vectors);
    let ids = Model::ALL.map(|model| closest(&settings.recipe.with_model(model), &stored));
    let embedding =
        stored.iter().find(|one| Some(&one.id) == ids[Model::Embedding as usize].as_ref());
    let vectors = embedding.and_then(|embedding| match Artefact::is_own(&embedding.id) {
        true => Some(tables.iter().rfind(|it| it.provenance == embedding.provenance)?.id.clone()),
        false => Some(SHIPPED_VECTORS.into()),
    });
    let job = use_job(ExplainTask(ids.clone()), Launch::AtOnce);
    let reports = job.snapshot();
    let saved = use_saved(&settings.classifier);
    let chosen = settings.classifier.is_empty().then_some(settings.recipe.model);
    let report = match chosen {
        Some(model) => reports.as_ref().and_then(|all| all[model as usize].as_ref()),
        None => saved.as_ref().map(|classifier| &classifier.report),
    };
    let mistake = report.and_then(|report| mistakes::opened(settings, report));
    let text = mistake.filter(|_| settings.tab == Tab::Mistakes).map(|mistake| &mistake.text);
    let text: String = text.unwrap_or(&settings.review).chars().take(LONGEST_REVIEW).collect();
    let saved = saved.map(|classifier| Saved::new(&settings.classifier, classifier, &text));
    let answer = use_answer(&job, Some(text));
    let veil = use_veil(settings.classroom);
    Classifiers { reports, answer, is_stale: job.is_stale(), vectors, veil, ids, chosen, saved }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_closest_classifier_is_chosen() {
        let with = |ngrams| ClassifierSettings { ngrams, ..ClassifierSettings::default() };
        let own = |seed| ClassifierSettings { data: "my-texts".into(), seed, ..with(1) };
        let kept = |id: &str, provenance| Artefact {
            id: id.into(),
            ..Artefact::of(&[], Kind::Data, String::new(), provenance)
        };
        let stored = [
            kept("pairs", with(2).provenance()),
            kept("latest", ClassifierSettings { seed: 9, ..with(1) }.provenance()),
            kept("few words", own(1).provenance_with(30)),
            kept("another seed", own(2).provenance_with(30)),
        ];
        let chosen = [with(1), with(2), with(3), own(1)].map(|it| closest(&it, &stored).unwrap());
        assert_eq!(chosen, ["reviews-logistic", "pairs", "latest", "few words"]);
        assert_eq!(closest(&with(2).with_model(Model::Bayes), &stored).unwrap(), "reviews-bayes");
        assert_eq!(closest(&own(1).with_model(Model::Bayes), &stored), None);
    }
}
