//! Two ways of making vectors from one corpus. Each opens on baked vectors, and can be run live.

mod sides;

use embed::latent::PpmiSettings;
use embed::learn::{Model, Recipe};
use runtime::{Kind, State, Task};
use sides::Sides;
use ui::job::{Controls, Job, Launch, use_job};
use ui::page::Linked;
use ui::store::use_shipped;
use ui::widgets::{ArtefactSelect, Classroom, Slider, TextField, Transport};
use yew::prelude::*;

use super::TabProps;
use crate::{Extras, LearnTask, PpmiTask, Tab, Word2VecSettings};

const SUGGESTED: [&str; 6] = ["doctor", "hamlet", "paris", "texas", "piano", "running"];

/// One side's live run.
#[derive(Clone, PartialEq)]
struct Run {
    controls: Controls,
    /// The vectors' id and the seconds that they took.
    result: Option<(String, f64)>,
}

impl Run {
    fn of<T: Task>(job: &Job<T>) -> Self {
        let made = job.made().last().filter(|_| job.state() == State::Done && !job.is_stale());
        Self { controls: job.controls(), result: made.map(|made| (made.id.clone(), job.seconds())) }
    }
}

fn skip_gram(settings: &Word2VecSettings, window: usize) -> LearnTask {
    let recipe = Recipe { model: Model::SkipGram, window, ..settings.recipe.clone() };
    LearnTask { corpus: settings.corpus.clone(), recipe, extras: Extras::default(), watch: None }
}

#[component]
pub fn Windows(TabProps { settings }: &TabProps) -> Html {
    let short = use_job(skip_gram(settings, 1), Launch::OnPlay);
    let long = use_job(skip_gram(settings, 10), Launch::OnPlay);
    html!(<Contest settings={settings.clone()} names={["Window 1", "Window 10"]} baked={["window-1", "window-10"]} runs={[Run::of(&short), Run::of(&long)]} />)
}

#[component]
pub fn Counting(TabProps { settings }: &TabProps) -> Html {
    let Recipe { window, min_count, dimensions, .. } = settings.recipe;
    let alike = PpmiSettings { window, min_count, dimensions, ..PpmiSettings::default() };
    let counting =
        use_job(PpmiTask { corpus: settings.corpus.clone(), settings: alike }, Launch::OnPlay);
    let predicting = use_job(skip_gram(settings, window), Launch::OnPlay);
    html! {
        <Contest settings={settings.clone()} names={["Counting: PPMI + SVD", "Predicting: skip-gram"]} baked={["ppmi", "skipgram"]}
            runs={[Run::of(&counting), Run::of(&predicting)]} />
    }
}

#[derive(Properties, PartialEq)]
struct ContestProps {
    settings: Linked<Word2VecSettings>,
    names: [&'static str; 2],
    baked: [&'static str; 2],
    runs: [Run; 2],
}

#[component]
fn Contest(ContestProps { settings, names, baked, runs }: &ContestProps) -> Html {
    let shipped = use_shipped().unwrap_or_default();
    let is_baked = baked.iter().all(|id| shipped.iter().any(|artefact| artefact.id == *id));
    let (vectors, seconds, source) = match [&runs[0].result, &runs[1].result] {
        [Some(a), Some(b)] => (Some([a.0.clone(), b.0.clone()]), Some([a.1, b.1]), "live"),
        _ => (is_baked.then(|| baked.map(String::from)), None, "baked"),
    };
    let label = match seconds {
        Some(_) => "Both were made just now, on this device.",
        None => {
            "Ready-trained on the general corpus, by the same code. Train both to time them here."
        }
    };
    html! {
        <div class="bench">
            <div class="stage">
                <div class="toolbar">
                    <Transport controls={together(runs)} verb="Train both" />
                    if vectors.is_some() { <p class="callout" data-testid="source" data-source={source}>{label}</p> }
                </div>
                if let Some(vectors) = vectors {
                    <Sides settings={settings.clone()} names={*names} {vectors} {seconds} />
                } else {
                    <p class="empty">{"This site has no ready-trained vectors to compare. You can train both here instead."}</p>
                }
            </div>
            {controls(settings)}
        </div>
    }
}

/// One set of buttons for both runs. Resuming leaves a finished one alone.
fn together(runs: &[Run; 2]) -> Controls {
    let state = runs[0].controls.state.max(runs[1].controls.state);
    let both = |button: fn(&Controls) -> &Callback<()>, even_if_done: bool| {
        let chosen = runs
            .iter()
            .map(|run| &run.controls)
            .filter(|run| even_if_done || run.state != State::Done);
        let buttons: Vec<_> = chosen.map(button).cloned().collect();
        Callback::from(move |()| buttons.iter().for_each(|button| button.emit(())))
    };
    Controls {
        state,
        play: both(|run| &run.play, state != State::Paused),
        pause: both(|run| &run.pause, false),
        step: Callback::noop(),
        reset: both(|run| &run.reset, true),
    }
}

fn controls(settings: &Linked<Word2VecSettings>) -> Html {
    html! {
        <div class="controls">
            <TextField name="query" label="Word" value={settings.query.clone()} oninput={settings.slider(|s, word| s.query = word)} />
            <div class="chips">
                for word in SUGGESTED {
                    <button class="chip" aria-pressed={(settings.query == word).to_string()}
                        onclick={settings.setter(move |s, _: MouseEvent| s.query = word.into())}>{word}</button>
                }
            </div>
            if settings.tab == Tab::Counting {
                <Slider name="coordinate" label="Coordinate to read" min=1.0 max={settings.recipe.dimensions as f32} step=1.0
                    value={settings.coordinate as f32} onchange={settings.slider(|s, at: f32| s.coordinate = at as usize)} />
            }
            <ArtefactSelect name="corpus" label="Corpus to train both on" kind={Kind::Corpus} value={settings.corpus.clone()}
                onchange={settings.setter(|s, corpus| s.corpus = corpus)} />
            <p class="hint">{"Training takes its other settings from “At scale”."}</p>
            <Classroom value={settings.classroom} onchange={settings.setter(|s, on| s.classroom = on)} />
        </div>
    }
}
