//! One row for each set of vectors, and one column for each test.

use std::rc::Rc;

use runtime::Kind;
use runtime::link::escape;
use ui::course::use_challenge;
use ui::export::Cell;
use ui::numbers;
use ui::page::route;
use ui::store::use_artefacts;
use ui::widgets::SaveCsv;
use yew::prelude::*;

use super::results::Set;
use super::reviews::{Accuracies, Review, use_accuracies};
use super::{Results, Settings, limiting_set};
use crate::{Outcome, REVIEWS};

const COVERAGE: &str = " “On 90%” means that the set has words for 90% of the test.";

#[derive(Properties, PartialEq)]
pub(super) struct ScoreboardProps {
    pub settings: Settings,
    pub results: Rc<Results>,
}

#[component]
pub(super) fn Scoreboard(ScoreboardProps { settings, results }: &ScoreboardProps) -> Html {
    let (accuracies, has_trained) = (use_accuracies(), use_state_eq(|| false));
    let classified =
        results.sets.iter().filter(|set| accuracies.contains_key(&set.artefact.id)).count();
    // Kept accuracies alone do not count, since a lesson's own button may have made them.
    use_challenge("real-task", *has_trained && classified >= 2);
    let onfinish = Callback::from(move |()| has_trained.set(true));
    let reviews = use_artefacts(Kind::Data).into_iter().find(|data| data.id == REVIEWS);
    // Once one classifier is trained, the reviews are on this device.
    let download = reviews.filter(|_| accuracies.is_empty()).map(|reviews| reviews.size);
    let review =
        |set: &Set| html!(<Review set={set.artefact.clone()} {download} onfinish={&onfinish} />);
    let rows = {
        let results = results.clone();
        move |()| as_rows(&results, &accuracies)
    };
    html! {
        <section class="card evaluate-board" data-name="scores">
            <div class="card-head">
                <h2>{"Scores"}<span class="hint">{COVERAGE}</span></h2>
                <SaveCsv title="Scores" {rows} />
            </div>
            <div class="scroll">
                <table class="data">
                    <thead><tr>
                        <th scope="col">{"Vectors"}</th>
                        for (_, name) in &results.tests { <th scope="col">{name}</th> }
                        <th scope="col" data-testid="classified" data-value={classified.to_string()}>
                            {"Review accuracy"}
                        </th>
                    </tr></thead>
                    <tbody>{for results.sets.iter().map(|set| row(settings, results, set, review(set)))}</tbody>
                </table>
            </div>
            {score_all(settings, results)}
            if let Some(text) = limiting_set(settings, results) {
                <p class="hint" data-testid="limiting-set">{text}</p>
            }
        </section>
    }
}

fn row(settings: &Settings, results: &Results, set: &Set, review: Html) -> Html {
    let Set { artefact, scores, .. } = set;
    let href = route::href("words", &format!("vectors={}", escape(&artefact.id)));
    let size =
        scores.as_ref().map(|it| format!("{} × {}", numbers::whole(it.words), it.dimensions));
    html! {
        <tr key={artefact.id.clone()} data-testid="set" data-id={artefact.id.clone()}>
            <th scope="row">
                <a {href} title={artefact.provenance.clone()}>{&artefact.name}</a>
                <span class="hint wide-only">{size}</span>
            </th>
            for (test, name) in &results.tests {
                <td data-heading={name.clone()}>{score(settings, results, set, test)}</td>
            }
            <td data-heading="Review accuracy">{review}</td>
        </tr>
    }
}

/// The size of the sets that are not downloaded, if there are any.
pub(super) fn still_to_download(results: &Results) -> Option<String> {
    let waiting = results.sets.iter().filter(|set| !set.is_wanted);
    waiting.map(|set| f64::from(set.artefact.size)).reduce(|a, b| a + b).map(numbers::bytes)
}

fn score_all(settings: &Settings, results: &Results) -> Html {
    let Some(size) = still_to_download(results) else { return Html::default() };
    let waiting = results.sets.iter().filter(|set| !set.is_wanted);
    let ids = [results.downloaded(), waiting.map(|set| set.artefact.id.clone()).collect()].concat();
    let onclick = settings.setter(move |s, _| s.scored = ids.clone());
    html!(<button class="small" data-testid="score-all" {onclick}>{format!("Score all the sets ({size})")}</button>)
}

fn score(settings: &Settings, results: &Results, set: &Set, test: &str) -> Html {
    let (id, key, downloaded) = (set.artefact.id.clone(), test.to_owned(), results.downloaded());
    let onclick = settings.setter(move |s, _| {
        if s.test != key {
            (s.pair, s.section) = (None, None);
        }
        (s.vectors, s.test, s.scored) = (id.clone(), key.clone(), downloaded.clone());
    });
    let (id, key) = (set.artefact.id.clone(), test.to_owned());
    let outcome = match results.outcome(&id, test) {
        Some(outcome) => outcome,
        None if set.is_wanted => return html!(<span class="hint">{"…"}</span>),
        None => {
            return html! {
                <button class="evaluate-score waiting" data-testid="score" data-vectors={id} data-test={key} {onclick}>
                    {"Score"}<small>{numbers::bytes(set.artefact.size.into())}</small>
                </button>
            };
        }
    };
    let (value, coverage) = outcome.score();
    let text = value.map_or("–".into(), |value| match outcome {
        Outcome::Pairs(..) => format!("ρ {}", numbers::fixed(value, 3)),
        Outcome::Analogies(_) => percent(value.into()),
    });
    let column =
        results.sets.iter().filter_map(|set| results.outcome(&set.artefact.id, test)?.score().0);
    let is_best = value == Some(column.fold(f32::MIN, f32::max));
    let is_open =
        results.chosen(settings).is_some_and(|(open, (key, _))| open.id == id && key == test);
    html! {
        <button class={classes!("evaluate-score", is_best.then_some("best"))} aria-pressed={is_open.to_string()}
            style={format!("--share:{}", value.unwrap_or(0.0).max(0.0))} {onclick}
            data-testid="score" data-vectors={id} data-test={key}
            data-value={value.map(|value| value.to_string())} data-coverage={coverage.to_string()}>
            {score_text(text, coverage)}
        </button>
    }
}

/// Always to one decimal, so that a column lines up.
pub(super) fn percent(share: f64) -> String {
    format!("{}%", numbers::fixed(100.0 * share, 1))
}

pub(super) fn score_text(score: String, coverage: f32) -> Html {
    html!(<><strong>{score}</strong><small>{format!("on {}%", numbers::fixed(100.0 * coverage, 0))}</small></>)
}

fn as_rows(results: &Results, accuracies: &Accuracies) -> Vec<Vec<Cell>> {
    let names = results.tests.iter().map(|(_, name)| name.as_str()).chain(["Review accuracy"]);
    let headings = names.flat_map(|name| [name.into(), format!("{name}: coverage").into()]);
    let row = |Set { artefact: set, .. }: &Set| {
        let scores = results
            .tests
            .iter()
            .map(|(test, _)| results.outcome(&set.id, test).map(Outcome::score));
        let review = accuracies.get(&set.id).map(|it| (Some(it.accuracy as f32), it.coverage));
        let values = (scores.chain([review]))
            .flat_map(|score| score.map_or([None; 2], |(value, coverage)| [value, Some(coverage)]));
        let values = values.map(|value| value.unwrap_or(f32::NAN).into());
        [set.name.as_str().into()].into_iter().chain(values).collect()
    };
    let headings = ["Vectors".into()].into_iter().chain(headings).collect();
    [headings].into_iter().chain(results.sets.iter().map(row)).collect()
}
