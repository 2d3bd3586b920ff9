//! A few sentences, two dimensions, and every number of every step.

mod controls;
mod diagram;
mod figures;
mod formulas;
mod tables;

use controls::controls;
use embed::learn::Model;
use linalg::vector::squared_distance;
use runtime::State;
use text::WordId;
use ui::course::use_challenge;
use ui::job::{Launch, use_job, use_pace};
use ui::widgets::{Format, Plot, Stat, Transport};
use yew::prelude::*;

use super::TabProps;
use crate::SlowSnapshot;

#[component]
pub fn StepByStep(TabProps { settings }: &TabProps) -> Html {
    let job = use_job(settings.slow.clone(), Launch::Prepared);
    use_pace(&job, settings.speed);
    let now = job.snapshot();
    let trained = now.as_ref().filter(|_| job.state() == State::Done && !job.is_stale());
    use_challenge("prince", trained.is_some_and(|now| prince_is_royal(now)));
    html! {
        <div class="bench">
            <div class="stage">
                <div class="toolbar">
                    <Transport controls={job.controls()} step="One step" />
                    {stats(now.as_deref())}
                </div>
                if let Some(now) = &now {
                    {window(now)}
                    {diagram::diagram(now)}
                    <div class="columns">
                        <Plot name="vectors" figure={figures::vectors(now)} aspect=1.0 tallest=23.0 />
                        {formulas::working(now)}
                    </div>
                    <div class="columns">
                        {tables::matrices(now)}
                        <div class="stack">
                            {tables::candidates(now)}
                            <Plot name="losses" figure={figures::losses(now)} aspect=2.2 />
                        </div>
                    </div>
                }
            </div>
            {controls(settings)}
        </div>
    }
}

fn stats(now: Option<&SlowSnapshot>) -> Html {
    let steps = now.map(|now| f64::from(now.steps));
    let this_step = now.map(|now| f64::from(now.working.loss));
    let last_epoch =
        now.and_then(|now| now.losses.entries().last().map(|&(_, loss)| f64::from(loss)));
    html! {
        <div class="stats">
            <Stat name="steps" label="Steps taken" format={Format::WHOLE} value={steps} />
            <Stat name="step-loss" label="This step’s loss" format={Format::DECIMALS} value={this_step} />
            <Stat name="loss" label="Last epoch’s loss" format={Format::DECIMALS} value={last_epoch} />
        </div>
    }
}

/// The sentence with the window on it, and the examples that the window gives.
fn window(now: &SlowSnapshot) -> Html {
    let word = |at: usize| now.vocabulary.word(now.sentence[at]);
    let is_context = |at: &usize| (1..=now.task.window).contains(&at.abs_diff(now.centre));
    let context = || (0..now.sentence.len()).filter(is_context);
    let pairs: Vec<(String, bool)> = match now.task.model {
        Model::Cbow => vec![(
            format!(
                "{} → {}",
                context().map(word).collect::<Vec<_>>().join(" + "),
                word(now.centre)
            ),
            true,
        )],
        _ => context()
            .map(|at| (format!("{} → {}", word(now.centre), word(at)), at == now.predicted))
            .collect(),
    };
    let role = |at: usize| {
        classes!((at == now.centre).then_some("centre"), is_context(&at).then_some("context"))
    };
    html! {
        <div class="card toolbar" data-name="sentence">
            <p class="passage large" translate="no">
                for at in 0..now.sentence.len() { <span class={role(at)}>{word(at)}</span> }
            </p>
            <p class="passage">
                <span class="hint">{"Pairs"}</span>
                for (pair, current) in pairs {
                    <span class="pair" data-testid="pair" translate="no" aria-current={current.then_some("step")}>
                        {pair}
                    </span>
                }
                if let Some(sampled) = &now.example.sampled {
                    <span class="hint">{"Negatives"}</span>
                    for &word in sampled {
                        <span class="sampled" data-testid="negative" translate="no">{now.vocabulary.word(word)}</span>
                    }
                }
            </p>
        </div>
    }
}

/// The word's place in the input vector `x`: 1 or 0 in skip-gram, and a share in CBOW.
fn input_share(now: &SlowSnapshot, word: WordId) -> f32 {
    now.working.share * now.example.inputs.iter().filter(|&&input| input == word).count() as f32
}

/// What the lesson calls the input table and the output table.
fn table_names(model: Model) -> [&'static str; 2] {
    if model == Model::Cbow { ["ctx", "wrd"] } else { ["wrd", "ctx"] }
}

/// The word whose input vector is nearest to this word's.
fn nearest(now: &SlowSnapshot, word: WordId) -> Option<&str> {
    let row = |word: WordId| now.tables.input.row(word as usize);
    let others = (0..now.vocabulary.len() as WordId).filter(|&other| other != word);
    let distances = others.map(|other| (other, squared_distance(row(word), row(other))));
    distances.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(other, _)| now.vocabulary.word(other))
}

fn prince_is_royal(now: &SlowSnapshot) -> bool {
    let has = |line: &str, wanted: &str| {
        line.split(|c: char| !c.is_alphabetic()).any(|word| word.eq_ignore_ascii_case(wanted))
    };
    let mut lines = now.task.sentences.lines();
    let meets = lines.any(|line| has(line, "prince") && (has(line, "king") || has(line, "queen")));
    !meets
        && matches!(
            now.vocabulary.id("prince").and_then(|id| nearest(now, id)),
            Some("king" | "queen")
        )
}
