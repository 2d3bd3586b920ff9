//! Training on a whole corpus, with a live map, neighbours and curves.

mod cards;
mod controls;
mod figures;
mod notebook;

use controls::controls;
use runtime::State;
use ui::course::use_challenge;
use ui::job::{Job, Launch, use_job};
use ui::numbers;
use ui::widgets::{Format, Plot, Stat, Transport};
use yew::prelude::*;

use super::{Settings, TabProps, use_optional_data};
use crate::{LearnSnapshot, LearnTask, OptionalData, Scores, Watch};

#[component]
pub fn OnCorpus(TabProps { settings }: &TabProps) -> Html {
    let extras = use_optional_data();
    html!(if let Some(extras) = extras { <Training settings={settings.clone()} {extras} /> })
}

#[derive(Properties, PartialEq)]
struct TrainingProps {
    settings: Settings,
    extras: OptionalData,
}

#[component]
fn Training(&TrainingProps { ref settings, extras }: &TrainingProps) -> Html {
    let watch = Some(Watch { words: settings.watch.clone(), classroom: settings.classroom });
    let task = LearnTask {
        corpus: settings.corpus.clone(),
        recipe: settings.recipe.clone(),
        extras,
        watch,
    };
    let job = use_job(task, Launch::Prepared);
    // The pictures describe the run that made them, which for a moment may not be the chosen one.
    let run = job.snapshot().zip(job.shown_task());
    let scores = run.as_ref().filter(|_| !job.is_stale()).and_then(|(now, _)| now.scores);
    let is_small = settings.corpus == "wikipedia" && settings.recipe.dimensions <= 20;
    let wordsim = scores.and_then(|[wordsim, ..]| wordsim.value);
    use_challenge("twenty-dimensions", is_small && wordsim.is_some_and(|score| score >= 0.45));
    let speed = use_speed(&job);
    html! {
        <div class="bench">
            <div class="stage">
                <div class="toolbar">
                    <Transport controls={job.controls()} />
                    {stats(job.snapshot().as_deref(), scores, speed)}
                </div>
                if let Some((now, task)) = &run {
                    {cards::outcome(job.made().last().zip(scores))}
                    {cards::cautions(now, &task.recipe)}
                    {pictures(now, task.recipe.epochs)}
                    {cards::excerpt(now, task.recipe.model)}
                    <div class="row">{notebook::button(settings)}</div>
                } else if job.state() == State::Failed {
                    <p class="empty">{"Nothing was trained. The message above says why."}</p>
                } else {
                    <p class="empty">{"Reading the corpus…"}</p>
                }
            </div>
            {controls(settings, run.map_or(0, |(now, _)| now.tokens))}
        </div>
    }
}

fn stats(now: Option<&LearnSnapshot>, scores: Option<Scores>, speed: Option<Speed>) -> Html {
    let loss = now.and_then(|now| now.checkpoints.iter().rev().find_map(|at| at.loss));
    let [wordsim, simlex, analogy] = [0, 1, 2].map(|test| Some(f64::from(scores?[test].value?)));
    html! {
        <div class="stats">
            <Stat name="loss" label="Loss" value={loss.map(f64::from)} />
            <Stat name="words-per-second" label="Words a second" format={Format::WHOLE}
                value={speed.map(|speed| speed.words_per_second)} />
            <Stat name="time-left" label="Time left" format={Format::SECONDS}
                value={speed.map(|speed| speed.seconds_left)} />
            <Stat name="wordsim" label="WordSim-353" format={Format::DECIMALS} value={wordsim} />
            <Stat name="simlex" label="SimLex-999" format={Format::DECIMALS} value={simlex} />
            <Stat name="analogy" label="Analogies" format={Format::PERCENT} value={analogy} />
        </div>
    }
}

fn pictures(now: &LearnSnapshot, epochs: u32) -> Html {
    let shown = numbers::fixed(100.0 * now.map.variance_shown, 0);
    html! {
        <div class="columns">
            <Plot name="map" figure={figures::map(&now.map)} aspect=1.15>
                <p class="hint">{format!("This view shows {shown}% of how these vectors differ from each other.")}</p>
            </Plot>
            <div class="stack">
                {cards::neighbours(now)}
                <div class="columns curves">
                    <Plot name="losses" figure={figures::losses(now, epochs)} aspect=1.3 tallest=13.0 />
                    <Plot name="similarity" figure={figures::similarity(now, epochs)} aspect=1.3 tallest=13.0 />
                </div>
            </div>
        </div>
    }
}

#[derive(Clone, Copy)]
struct Speed {
    words_per_second: f64,
    seconds_left: f64,
}

#[hook]
fn use_speed(job: &Job<LearnTask>) -> Option<Speed> {
    // Reading the corpus, GloVe's counting and the scoring all take time that is not training.
    let span = use_mut_ref(|| (0.0, None));
    let (started, whole_run) = &mut *span.borrow_mut();
    let (now, task) = job.snapshot().zip(job.shown_task())?;
    let progress = f64::from(now.progress);
    if progress == 0.0 {
        (*started, *whole_run) = (job.seconds(), None);
    } else if progress < 1.0 || whole_run.is_none() {
        *whole_run = Some((job.seconds() - *started) / progress);
    }
    let words = now.tokens as f64 * f64::from(task.recipe.epochs);
    whole_run.map(|seconds| Speed {
        words_per_second: (words / seconds / 1000.0).round() * 1000.0,
        seconds_left: (seconds * (1.0 - progress)).ceil(),
    })
}
