//! The Classify tab: train a model, type a review, and see what the model has learned.

use embed::sentiment::{Detail, Report, TrainingHistory};
use runtime::{Choice, Kind, State};
use ui::export::{self, Cell};
use ui::job::{Controls, Job};
use ui::numbers;
use ui::page::guided;
use ui::store::{use_artefacts, with_names};
use ui::widgets::{Fold, Format, Plot, SaveClassifier, Stat, Table, Transport, Veil};
use yew::prelude::*;

use super::answers::Answers;
use super::classifiers::Classifiers;
use super::diagram::Diagram;
use super::saved::Saved;
use super::{Settings, embedding, figures};
use crate::{ClassifierSettings, REVIEWS, TrainTask, terms_kept};

#[derive(Properties, PartialEq)]
pub struct ClassifyProps {
    pub settings: Settings,
    pub classifiers: Classifiers,
    pub run: Job<TrainTask>,
}

#[component]
pub fn Classify(ClassifyProps { settings, classifiers, run }: &ClassifyProps) -> Html {
    let (model, veil) = (classifiers.chosen, &classifiers.veil);
    let is_training = run.shown_task().is_some_and(|task| Some(task.0.model) == model)
        && (matches!(run.state(), State::Running | State::Paused) || classifiers.is_stale);
    // A lesson's step has no caption to say that the figures are those of other settings.
    let is_shown = |report: &&Report| {
        guided::current().is_none() || model.is_none() || settings.recipe.made(report)
    };
    let report = classifiers.shown_report().filter(is_shown);
    let snapshot = run.snapshot().filter(|_| is_training);
    let live = snapshot.as_deref().and_then(Option::as_ref);
    let (history, strongest) = match report.map(|report| &report.detail) {
        Some(Detail::Embedding { learning, .. }) => (live.or(Some(learning)), None),
        Some(Detail::Linear { strongest, .. }) => (None, Some(strongest)),
        None => (live, None),
    };
    // A file from the first release has no record of its training.
    let history = history.filter(|history| !history.curve.is_empty());
    let classes = report.map_or(["one class".into(), "the other".into()], |it| it.classes.clone());
    let id =
        model.map_or(Some(settings.classifier.clone()), |it| classifiers.ids[it as usize].clone());
    let vectors = classifiers.vectors.clone().filter(|_| live.is_none() && model.is_some());
    let (controls, shared) = (run.controls(), settings.clone());
    let play = controls.play.reform(move |()| {
        if !shared.classifier.is_empty() {
            shared.set(|s| s.classifier.clear());
        }
    });
    let controls = Controls { play, ..controls };
    html! {
        <>
            <div class="toolbar">
                <div class="row">
                    <Transport {controls} />
                    <SaveClassifier title={model.map_or("Classifier", |model| model.label())}
                        id={id.clone().filter(|_| !is_training)} />
                    {super::notebook::button(&settings.recipe)}
                </div>
                {figures_of(report.filter(|_| !is_training), history)}
            </div>
            {caption(&settings.recipe, classifiers, is_training)}
            <div class="columns">
                <Answers settings={settings.clone()} classifiers={classifiers.clone()} />
                if let Some(history) = history {
                    {embedding::curves(history)}
                } else if let Some(strongest) = strongest {
                    <Plot name="weights" figure={figures::weights(strongest, &classes, veil)} aspect=1.35 />
                } else if classifiers.have_loaded() && model.is_some() {
                    <p class="empty" data-name="untrained">{"What the model learns will be drawn here."}</p>
                }
            </div>
            <Diagram {id} text={settings.review.clone()} />
            if let Some(history) = history {
                {embedding::details(history, &classes, veil, vectors)}
            } else if let Some(strongest) = strongest {
                <Fold name="all-weights" label="The strongest weights, as tables" lazy=true>
                    <div class="columns">{for [0, 1].map(|y| weights(&strongest[y], &classes[y], veil))}</div>
                </Fold>
            }
        </>
    }
}

fn figures_of(report: Option<&Report>, history: Option<&TrainingHistory>) -> Html {
    let (coverage, nonzero) = match report.map(|report| &report.detail) {
        Some(Detail::Embedding { coverage, .. }) => (Some(f64::from(*coverage)), None),
        Some(Detail::Linear { nonzero, .. }) => (None, Some(*nonzero)),
        None => (None, None),
    };
    let tested = report.map(|report| &report.tested).filter(|tested| tested.texts() > 0);
    let shape = history.map(|history| history.shape);
    let parameters = shape.map(|it| it.parameters()).or(report.map(|it| it.detail.parameters()));
    let count = |name: &'static str, label: &'static str, count: Option<usize>| {
        html! {
            <Stat {name} {label} format={Format::WHOLE} value={count.map(|count| count as f64)} />
        }
    };
    html! {
        <div class="stats">
            <Stat name="test-accuracy" label="Test accuracy" format={Format::PERCENT}
                value={tested.map(|tested| tested.accuracy())} />
            {count("parameters", "Parameters", parameters)}
            if let Some(shape) = shape {
                {count("trainable", "Trainable", Some(shape.trainable()))}
                <Stat name="coverage" label="Words covered" format={Format::PERCENT} value={coverage} />
            } else {
                {count("nonzero", "Non-zero weights", nonzero)}
            }
        </div>
    }
}

/// Says which classifier is shown, and whether it is the one that the settings describe.
pub fn caption(wanted: &ClassifierSettings, classifiers: &Classifiers, is_training: bool) -> Html {
    if classifiers.chosen.is_none() {
        let text = classifiers.saved.as_ref().map(Saved::caption);
        return html!(<p class="hint" data-testid="method">{text}</p>);
    }
    let (model, report) = (wanted.model.label(), classifiers.shown_report());
    let is_outdated = report.is_some_and(|report| !wanted.made(report));
    let text = match report {
        _ if is_training => "Training. The test and the new answers come at the end.".to_owned(),
        Some(report) => {
            format!(
                "{model} from {} texts: {}.",
                numbers::whole(report.texts),
                method(wanted, report)
            )
        }
        None => format!("{model} is not trained on these texts yet."),
    };
    html! {
        <p class="hint" data-testid="method" data-outdated={is_outdated.to_string()}>
            if is_outdated && !is_training {
                <strong class="outdated" data-name="outdated">{"Not yet trained with your settings."}</strong>
                {" Shown now: "}
            }
            {with_names(&text)}
            if wanted.data == REVIEWS { <DownloadSize /> }
        </p>
    }
}

fn method(wanted: &ClassifierSettings, report: &Report) -> String {
    let usual = ClassifierSettings::default().with_model(wanted.model);
    match [wanted, &usual].into_iter().find(|settings| settings.made(report)) {
        // The caption gives the true number of texts, which may be below the size that was asked for.
        Some(settings) => ClassifierSettings { size: None, ..settings.clone() }
            .describe(terms_kept(&report.detail), numbers::whole),
        None => report.method.clone(),
    }
}

#[component]
pub fn DownloadSize() -> Html {
    let reviews = use_artefacts(Kind::Data).into_iter().find(|data| data.id == REVIEWS);
    let size = reviews.map(|reviews| numbers::bytes(reviews.size.into()));
    html!(if let Some(size) = size {
        { format!(" The first run downloads {size} of reviews.") }
    })
}

fn weights(terms: &[(String, f32)], class: &str, veil: &Veil) -> Html {
    let body = terms.iter().map(|(term, weight)| [veil.over(term).into(), Cell::Number(*weight)]);
    let rows = export::table(["Term", "Weight"], body);
    html!(<div class="card" translate="no"><Table title={format!("Towards {class}")} {rows} most=25 /></div>)
}
