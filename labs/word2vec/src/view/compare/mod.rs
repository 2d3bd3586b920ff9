//! Two ways of making vectors from one corpus. Each opens on baked vectors, and can be run live.

mod sides;

use embed::latent::PpmiSettings;
use embed::learn::{Model, TrainingSettings};
use runtime::{State, Task};
use sides::Sides;
use ui::job::{Controls, Job, Launch, use_job};
use ui::store::use_has_data;
use ui::widgets::{Slider, TextField, Transport};
use yew::prelude::*;

use super::{Settings, TabProps, fields};
use crate::{LearnTask, OptionalData, PpmiTask, Tab, Word2VecSettings};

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
    let recipe = TrainingSettings { model: Model::SkipGram, window, ..settings.recipe.clone() };
    LearnTask {
        corpus: settings.corpus.clone(),
        recipe,
        extras: OptionalData::default(),
        watch: None,
    }
}

#[component]
pub fn Windows(TabProps { settings }: &TabProps) -> Html {
    let short = use_job(skip_gram(settings, 1), Launch::OnPlay);
    let long = use_job(skip_gram(settings, 10), Launch::OnPlay);
    html! {
        <TwoSets settings={settings.clone()} names={["Window 1", "Window 10"]} baked={["window-1", "window-10"]}
            runs={[Run::of(&short), Run::of(&long)]} />
    }
}

#[component]
pub fn Counting(TabProps { settings }: &TabProps) -> Html {
    let TrainingSettings { window, min_count, dimensions, .. } = settings.recipe;
    let alike = PpmiSettings { window, min_count, dimensions, ..PpmiSettings::default() };
    let counting =
        use_job(PpmiTask { corpus: settings.corpus.clone(), settings: alike }, Launch::OnPlay);
    let predicting = use_job(skip_gram(settings, window), Launch::OnPlay);
    html! {
        <TwoSets settings={settings.clone()} names={["Counting: PPMI + SVD", "Predicting: skip-gram"]}
            baked={["ppmi", "skipgram"]} runs={[Run::of(&counting), Run::of(&predicting)]} />
    }
}

#[derive(Properties, PartialEq)]
struct TwoSetsProps {
    settings: Settings,
    names: [&'static str; 2],
    baked: [&'static str; 2],
    runs: [Run; 2],
}

#[component]
fn TwoSets(TwoSetsProps { settings, names, baked, runs }: &TwoSetsProps) -> Html {
    let is_baked = [use_has_data(baked[0]), use_has_data(baked[1])] == [Some(true); 2];
    let (vectors, seconds, source) = match [&runs[0].result, &runs[1].result] {
        [Some(a), Some(b)] => (Some([a.0.clone(), b.0.clone()]), Some([a.1, b.1]), "live"),
        _ => (is_baked.then(|| baked.map(String::from)), None, "baked"),
    };
    let label = match seconds {
        Some(_) => "Both were trained on this device.",
        None => {
            "These were trained in advance, on the general corpus. Train both to compare their times."
        }
    };
    html! {
        <div class="bench">
            <div class="stage">
                <div class="toolbar">
                    <Transport controls={together(runs)} verb="Train both" />
                    if vectors.is_some() {
                        <p class="callout" data-testid="source" data-source={source}>{label}</p>
                    }
                </div>
                if let Some(vectors) = vectors {
                    <Sides settings={settings.clone()} names={*names} {vectors} {seconds} />
                } else {
                    <p class="empty">{"This site has no trained vectors to compare. Press “Train both”."}</p>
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

fn controls(settings: &Settings) -> Html {
    html! {
        <div class="controls">
            <TextField name="query" label="Word" help="Its nearest words are listed for both sets of vectors."
                value={settings.query.clone()} oninput={settings.slider(|s, word| s.query = word)} />
            <div class="chips" translate="no">
                for word in SUGGESTED {
                    <button class="chip" aria-pressed={(settings.query == word).to_string()}
                        onclick={settings.setter(move |s, _: MouseEvent| s.query = word.into())}>{word}</button>
                }
            </div>
            if settings.tab == Tab::Counting {
                <Slider name="coordinate" label="Coordinate" min=1.0 max={settings.recipe.dimensions as f32} step=1.0
                    help="Which number of the vectors to sort the words by." value={settings.coordinate as f32}
                    onchange={settings.slider(|s, at: f32| s.coordinate = at as usize)} />
            }
            {fields::corpus(settings, "Corpus to train both on")}
            <p class="hint">{"Training takes its other settings from the tab “Train on real text”."}</p>
            {fields::classroom(settings)}
        </div>
    }
}
