//! Small parts that several tabs have.

use std::rc::Rc;

use linalg::Matrix;
use runtime::{State, Task};
use transformer::Tokens;
use transformer::minilm::{LAYERS, MOST_TOKENS};
use ui::job::Job;
use ui::numbers;
use ui::page::Linked;
use ui::page::status::use_entries;
use ui::plots::Shade;
use ui::widgets::{Pixels, Slider, TextField};
use yew::prelude::*;

use super::download::Download;
use crate::ContextSettings;

#[derive(Properties, PartialEq)]
pub struct PanelProps {
    pub settings: Linked<ContextSettings>,
}

#[derive(Properties, PartialEq)]
pub struct TabProps {
    pub settings: Linked<ContextSettings>,
    pub model: Download,
}

/// For a tab whose job lasts longer than the tab.
#[derive(Properties, PartialEq)]
pub struct JobProps<T: Task> {
    pub settings: Linked<ContextSettings>,
    pub model: Download,
    pub job: Job<T>,
}

pub const UNKNOWN_WORDS: &str = "The model reads a word here as [UNK], because no pieces fit it. \
    All such words are the same to the model, so a cosine can be too high.";

pub fn layer_slider(settings: &Linked<ContextSettings>) -> Html {
    html! {
        <Slider name="layer" label="Layer" max={LAYERS as f32} step=1.0 value={settings.layer as f32}
            help="How many layers have worked on the vectors. At 0, no token has seen the others."
            onchange={settings.slider(|s, layer: f32| s.layer = layer as usize)} />
    }
}

pub fn word_field(settings: &Linked<ContextSettings>) -> Html {
    html! {
        <TextField name="word" label="Word" value={settings.word.clone()}
            help="The word to follow. Choose one with several meanings."
            oninput={settings.slider(|s, word| (s.word, s.dot) = (word, None))} />
    }
}

/// Stands where a result would be. Every step of the lesson shows what is named `model`.
pub fn prompt(text: impl Into<AttrValue>) -> Html {
    html!(<p class="empty" data-name="model" data-testid="prompt">{text.into()}</p>)
}

/// The job's result with its task. An old result stays only while a quick change is worked on.
pub fn result<T: Task>(job: &Job<T>) -> Option<(Rc<T::Snapshot>, T)> {
    let is_current = !job.is_stale() || job.state() == State::Running;
    job.snapshot().zip(job.shown_task()).filter(|_| is_current)
}

/// Stands where a result will be. If the job has stopped, the status says why.
pub fn waiting<T: Task>(job: &Job<T>) -> Html {
    html!(if matches!(job.state(), State::Loading | State::Running) { <ProgressBar /> })
}

/// Repeats the progress in the status, which may be far from the button that was pressed.
#[component]
fn ProgressBar() -> Html {
    let mut loading = use_entries().into_iter().filter(|entry| entry.state == State::Loading);
    let (label, share) = match loading.find(|entry| entry.progress.share.is_some()) {
        Some(entry) => (entry.label(), entry.progress.share),
        None => ("Starting…".into(), None),
    };
    html! {
        <div class="empty download" data-name="model" data-testid="waiting">
            <progress aria-label={label.clone()} max="1" value={share.map(|share| share.to_string())} />
            <p>{label}</p>
        </div>
    }
}

/// `name` is a subject, such as "The text".
pub fn cut_notice(name: &str, tokens: &Tokens) -> Option<String> {
    let (cut, all) = (numbers::whole(tokens.cut), numbers::whole(tokens.cut + MOST_TOKENS));
    (tokens.cut > 0).then(|| {
        format!("{name} has {all} tokens, and the model reads {MOST_TOKENS}. Its end is cut: {cut} left out.")
    })
}

/// For several texts, of which `count` are too long.
pub fn cuts_notice(count: usize) -> Option<String> {
    let texts = if count == 1 { "1 text is".into() } else { format!("{count} texts are") };
    (count > 0).then(|| format!("{texts} cut, because the model reads only {MOST_TOKENS} tokens."))
}

/// A vector as a row of colours: blue above 0 and orange below, at full strength from `limit`.
pub fn strip(vector: &[f32], limit: f32, label: impl Into<AttrValue>) -> Html {
    let (values, shade) = (Matrix::from_rows([vector]), Shade::Signed(-limit, limit));
    html!(<Pixels class="strip" {values} {shade} label={label.into()} />)
}

/// The `limit` of a [`strip`] for a vector of length 1: a little over twice its typical number.
pub fn unit_limit(vector: &[f32]) -> f32 {
    2.5 / (vector.len() as f32).sqrt()
}
