//! Training on a whole corpus, with a live map, neighbours and curves.

mod cards;
mod controls;
mod figures;

use controls::Controls;
use runtime::State;
use ui::course::use_challenge;
use ui::job::{Job, Launch, use_job};
use ui::widgets::{Format, Plot, Stat, Transport};
use yew::prelude::*;

use super::{TabProps, use_extras};
use crate::{LearnSnapshot, LearnTask, Watch};

#[component]
pub fn AtScale(TabProps { settings }: &TabProps) -> Html {
    let extras = use_extras();
    let watch = Some(Watch { words: settings.watch.clone(), classroom: settings.classroom });
    let task = LearnTask {
        corpus: settings.corpus.clone(),
        recipe: settings.recipe.clone(),
        extras,
        watch,
    };
    let job = use_job(task, Launch::Prepared);
    let now = job.snapshot();
    let scores = now.as_ref().filter(|_| !job.is_stale()).and_then(|now| now.scores);
    let [wordsim, simlex, analogy] = [0, 1, 2].map(|test| Some(f64::from(scores?[test].value?)));
    let is_small = settings.corpus == "wikipedia" && settings.recipe.dimensions <= 20;
    use_challenge("twenty-dimensions", is_small && wordsim.is_some_and(|score| score >= 0.45));
    let (speed, left) = use_tempo(&job, settings.recipe.epochs);
    let loss = now.as_ref().and_then(|now| now.checkpoints.iter().rev().find_map(|at| at.loss));
    html! {
        <div class="bench">
            <div class="stage">
                <div class="toolbar">
                    <Transport controls={job.controls()} />
                    <div class="stats">
                        <Stat name="loss" label="Loss" value={loss.map(f64::from)} />
                        <Stat name="words-per-second" label="Words a second" format={Format::WHOLE} value={speed} />
                        <Stat name="time-left" label="Time left" format={Format::SECONDS} value={left} />
                        <Stat name="wordsim" label="WordSim-353" format={Format::DECIMALS} value={wordsim} />
                        <Stat name="simlex" label="SimLex-999" format={Format::DECIMALS} value={simlex} />
                        <Stat name="analogy" label="Analogies" format={Format::PERCENT} value={analogy} />
                    </div>
                </div>
                if let Some(now) = &now {
                    if let Some((scores, made)) = scores.zip(job.made().last()) {
                        {cards::outcome(&made.id, scores)}
                    } else {
                        <p class="callout toolbar outcome">{"The model only learns which words occur together. The colours on the map and the people’s ratings are kept from it."}</p>
                    }
                    {cards::cautions(now)}
                    {pictures(now, settings.recipe.epochs)}
                    {cards::excerpt(now, settings.recipe.model)}
                } else if job.state() == State::Failed {
                    <p class="empty">{"Choose another corpus, or bring your own text. “Slowly” needs neither."}</p>
                } else {
                    <p class="empty">{"Reading the corpus…"}</p>
                }
            </div>
            <Controls settings={settings.clone()} tokens={now.map_or(0, |now| now.tokens)} />
        </div>
    }
}

fn pictures(now: &LearnSnapshot, epochs: u32) -> Html {
    html! {
        <div class="columns">
            <Plot name="map" figure={figures::map(&now.map)} aspect=1.15 />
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

/// Corpus words a second, and the seconds of training that are left.
#[hook]
fn use_tempo(job: &Job<LearnTask>, epochs: u32) -> (Option<f64>, Option<f64>) {
    // Reading the corpus, GloVe's counting and the scoring all take time that is not training.
    let span = use_mut_ref(|| (0.0, None));
    let (started, whole_run) = &mut *span.borrow_mut();
    let Some(now) = job.snapshot() else { return (None, None) };
    let progress = f64::from(now.progress);
    if progress == 0.0 {
        (*started, *whole_run) = (job.seconds(), None);
    } else if progress < 1.0 || whole_run.is_none() {
        *whole_run = Some((job.seconds() - *started) / progress);
    }
    let words = now.tokens as f64 * f64::from(epochs);
    let speed = whole_run.map(|seconds| (words / seconds / 1000.0).round() * 1000.0);
    (speed, whole_run.map(|seconds| (seconds * (1.0 - progress)).ceil()))
}
