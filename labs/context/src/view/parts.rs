//! Small parts that several tabs have.

use linalg::Matrix;
use runtime::{State, Task};
use transformer::Tokens;
use transformer::minilm::{LAYERS, MOST_TOKENS};
use ui::job::Job;
use ui::numbers;
use ui::page::Linked;
use ui::plots::Shade;
use ui::widgets::{Pixels, Slider, TextField};
use yew::prelude::*;

use crate::ContextSettings;

#[derive(Properties, PartialEq)]
pub struct TabProps {
    pub settings: Linked<ContextSettings>,
}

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

/// Stands where a result will be. If the job has stopped, the status says why.
pub fn waiting<T: Task>(job: &Job<T>) -> Html {
    let progress = job.progress();
    let label = if progress.label.is_empty() { "Starting…" } else { &progress.label };
    let label = progress.count.map_or(label.into(), |[at, all]| format!("{label} {at} of {all}"));
    html! {
        if matches!(job.state(), State::Loading | State::Running) {
            <div class="empty download" data-name="model">
                <progress aria-label={label.clone()} max="1" value={progress.share.unwrap_or(0.0).to_string()} />
                <p>{label}</p>
            </div>
        }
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
