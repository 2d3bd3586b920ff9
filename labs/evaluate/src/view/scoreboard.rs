//! One row for each set of vectors, and one column for each test.

use std::rc::Rc;

use runtime::link::escape;
use runtime::{Artefact, State};
use ui::course::use_challenge;
use ui::export::Cell;
use ui::job::{Job, Launch, use_pool};
use ui::numbers;
use ui::page::route;
use ui::widgets::{Icon, SaveCsv};
use yew::prelude::*;

use super::{Results, Settings};
use crate::{Extrinsic, ExtrinsicTask, Outcome, Scores};

#[derive(Properties, PartialEq)]
pub(super) struct ScoreboardProps {
    pub settings: Settings,
    pub results: Rc<Results>,
}

#[component]
pub(super) fn Scoreboard(ScoreboardProps { settings, results }: &ScoreboardProps) -> Html {
    let tasks = results.sets.iter().map(|(set, _)| ExtrinsicTask::new(&set.id)).collect();
    let reviews = use_pool(tasks, Launch::OnPlay).jobs;
    let classified: Vec<Option<Extrinsic>> = reviews.iter().map(extrinsic).collect();
    use_challenge("real-task", classified.iter().flatten().count() >= 2);
    let rows = {
        let results = results.clone();
        move |()| as_rows(&results, &classified)
    };
    html! {
        <section class="card evaluate-board">
            <div class="card-head">
                <h2>{"Scores"}<span class="hint">{" with the share of each test that the set has words for. Click one to look into it."}</span></h2>
                <SaveCsv title="Scores" {rows} />
            </div>
            <div class="scroll">
                <table class="data">
                    <thead><tr>
                        <th scope="col">{"Vectors"}</th>
                        for (_, name) in &results.tests { <th scope="col">{name}</th> }
                        <th scope="col">{"Review accuracy"}</th>
                    </tr></thead>
                    <tbody>
                        for ((set, scores), job) in results.sets.iter().zip(&reviews) {
                            <tr data-testid="set" data-id={set.id.clone()}>
                                {heading(set, scores.as_ref())}
                                for (test, name) in &results.tests { <td data-heading={name.clone()}>{score(settings, results, set, test)}</td> }
                                <td data-heading="Review accuracy">{review(set, job)}</td>
                            </tr>
                        }
                    </tbody>
                </table>
            </div>
        </section>
    }
}

fn extrinsic(job: &Job<ExtrinsicTask>) -> Option<Extrinsic> {
    job.snapshot().filter(|_| !job.is_stale()).and_then(|result| *result)
}

fn heading(set: &Artefact, scores: Option<&Scores>) -> Html {
    html! {
        <th scope="row">
            <a href={route::href("words", &format!("vectors={}", escape(&set.id)))} title={set.provenance.clone()}>{&set.name}</a>
            if let Some(scores) = scores {
                <span class="hint wide-only">{format!("{} × {}", numbers::whole(scores.words), scores.dimensions)}</span>
            }
        </th>
    }
}

fn score(settings: &Settings, results: &Results, set: &Artefact, test: &str) -> Html {
    let Some(outcome) = results.outcome(&set.id, test) else {
        return html!(<span class="hint">{"…"}</span>);
    };
    let (value, coverage) = outcome.score();
    let text = value.map_or("–".into(), |value| match outcome {
        Outcome::Pairs(..) => format!("ρ {}", numbers::fixed(value, 3)),
        Outcome::Analogies(_) => percent(value.into()),
    });
    let rivals =
        results.sets.iter().filter_map(|(set, _)| results.outcome(&set.id, test)?.score().0);
    let is_best = value == Some(rivals.fold(f32::MIN, f32::max));
    let is_open =
        results.chosen(settings).is_some_and(|(open, (key, _))| open == set && key == test);
    let (id, key) = (set.id.clone(), test.to_owned());
    let onclick = settings.setter(move |s, _| {
        if s.test != key {
            (s.pair, s.section) = (None, None);
        }
        (s.vectors, s.test) = (id.clone(), key.clone());
    });
    html! {
        <button class={classes!("evaluate-score", is_best.then_some("best"))} aria-pressed={is_open.to_string()} {onclick}
            style={format!("--share:{}", value.unwrap_or(0.0).max(0.0))} data-testid="score" data-vectors={set.id.clone()}
            data-test={test.to_owned()} data-value={value.map(|value| value.to_string())} data-coverage={coverage.to_string()}>
            {reading(text, coverage)}
        </button>
    }
}

/// Always to one decimal, so that a column lines up.
fn percent(share: f64) -> String {
    format!("{}%", numbers::fixed(100.0 * share, 1))
}

fn reading(text: String, coverage: f32) -> Html {
    html!(<><strong>{text}</strong><small>{format!("on {}%", numbers::fixed(100.0 * coverage, 0))}</small></>)
}

fn review(set: &Artefact, job: &Job<ExtrinsicTask>) -> Html {
    let (controls, id) = (job.controls(), set.id.clone());
    match (extrinsic(job), job.state()) {
        (Some(Extrinsic { accuracy, coverage }), _) => html! {
            <span class="evaluate-score" style={format!("--share:{accuracy}")} data-testid="extrinsic" data-vectors={id}
                data-value={accuracy.to_string()} data-coverage={coverage.to_string()}>{reading(percent(accuracy), coverage)}</span>
        },
        (None, State::Loading | State::Running) => html! {
            <button class="small quiet" aria-label={format!("Stop training on {}", set.name)} onclick={controls.reset.reform(|_| ())}>
                <progress aria-hidden="true" max="1" value={job.progress().share.unwrap_or(0.0).to_string()} />{Icon::Close}
            </button>
        },
        (None, _) => html! {
            <button class="small quiet" data-testid="classify" data-vectors={id} aria-label={format!("Train the review classifier on {}", set.name)}
                onclick={controls.play.reform(|_| ())}>{Icon::Play}{"Train"}</button>
        },
    }
}

fn as_rows(results: &Results, classified: &[Option<Extrinsic>]) -> Vec<Vec<Cell>> {
    let names = results.tests.iter().map(|(_, name)| name.as_str()).chain(["Review accuracy"]);
    let headings = names.flat_map(|name| [name.into(), format!("{name}: coverage").into()]);
    let row = |((set, _), review): (&(Artefact, _), &Option<Extrinsic>)| {
        let scores = results
            .tests
            .iter()
            .map(|(test, _)| results.outcome(&set.id, test).map(Outcome::score));
        let scores =
            scores.chain([review.map(|review| (Some(review.accuracy as f32), review.coverage))]);
        let values = scores
            .flat_map(|score| score.map_or([None; 2], |(value, coverage)| [value, Some(coverage)]));
        [set.name.as_str().into()]
            .into_iter()
            .chain(values.map(|value| value.unwrap_or(f32::NAN).into()))
            .collect()
    };
    let headings = ["Vectors".into()].into_iter().chain(headings).collect();
    [headings].into_iter().chain(results.sets.iter().zip(classified).map(row)).collect()
}
