//! Which tokens look at which, for any layer and head.

mod heads;
mod lines;
mod working;

use transformer::minilm::{HEADS, LAYERS};
use transformer::{Head, Token};
use ui::course::use_challenge;
use ui::job::{Launch, use_job};
use ui::page::{Linked, use_notice};
use ui::plots::{Axis, Figure, Heat, Ink, Mark, Shade};
use ui::widgets::{Format, Plot, Slider, Stat, TextArea};
use yew::prelude::*;

use super::parts::{PanelProps, TabProps, cut_notice, layer_slider, prompt, result, waiting};
use crate::ContextSettings;
use crate::job::attention::{Attention, AttentionTask};

const WEIGHTS: Shade = Shade::Amount(0.0, 1.0, Ink::Series(0));

#[component]
pub fn AttentionTab(TabProps { settings, model }: &TabProps) -> Html {
    html! {
        <div class="bench controls-first">
            <div class="controls">
                <TextArea name="text" label="Sentence" rows=3 value={settings.text.clone()}
                    help="The sentence that the model reads." oninput={settings.slider(|s, text| s.text = text)} />
                {layer_slider(settings)}
                <Slider name="head" label="Head" min=1.0 max={HEADS as f32} step=1.0 value={settings.head as f32}
                    help="Each layer has 12 heads. Each head has its own way to choose where to look."
                    onchange={settings.slider(|s, head: f32| s.head = head as usize)} />
            </div>
            <div class="stage">{model.before_model(html!(<Attended settings={settings.clone()} />))}</div>
        </div>
    }
}

#[component]
fn Attended(PanelProps { settings }: &PanelProps) -> Html {
    let task =
        AttentionTask { text: settings.text.clone(), layer: settings.layer, head: settings.head };
    let job = use_job(task, Launch::AtOnce);
    let (snapshot, task) = result(&job).unzip();
    let attention = snapshot.as_deref().and_then(Option::as_ref);
    use_notice(attention.and_then(|attention| cut_notice("The sentence", &attention.tokens)));
    let is_met = attention.and_then(Attention::previous_share).is_some_and(|share| share >= 0.9);
    use_challenge("previous-token", is_met && !job.is_stale());

    match attention.zip(task) {
        Some((attention, task)) => pictures(attention, &task, settings),
        None if snapshot.is_some() => prompt("Type a sentence to see its attention."),
        None => waiting(&job),
    }
}

fn pictures(
    attention: &Attention,
    task: &AttentionTask,
    settings: &Linked<ContextSettings>,
) -> Html {
    let tokens = &attention.tokens.list;
    let picked = settings.token.filter(|&token| token < tokens.len()).unwrap_or(1);
    let pick_head = settings.setter(|s, place| (s.layer, s.head) = place);
    html! {
        <>
            if let Some(head) = &attention.head {
                {stats(attention, task)}
                <div class="columns">
                    {lines::card(tokens, head, task, picked, &settings.setter(|s, token| s.token = Some(token)))}
                    <Plot name="matrix" figure={matrix(tokens, head, task)} aspect=1.1 tallest=30.0 />
                </div>
                {working::card(tokens, head, picked)}
            } else {
                {prompt(format!("Layer 0 has no attention. Choose a layer from 1 to {LAYERS}."))}
            }
            {heads::card(attention, task, &pick_head)}
        </>
    }
}

fn stats(attention: &Attention, &AttentionTask { layer, .. }: &AttentionTask) -> Html {
    html! {
        <div class="stats">
            <Stat name="previous-share" label="This head’s attention to the token just before"
                format={Format::PERCENT} value={attention.previous_share().map(f64::from)} />
            <Stat name="marker-share" label={format!("Layer {layer}’s attention to [CLS], [SEP] and full stops")}
                format={Format::PERCENT} value={f64::from(attention.marker_shares[layer - 1])} />
        </div>
    }
}

fn matrix(tokens: &[Token], head: &Head, task: &AttentionTask) -> Figure {
    let axis = |label| Axis::new(label).names(tokens.iter().map(|token| &token.text));
    let end = tokens.len() as f32 - 0.5;
    let values = head.weights.clone();
    let heat = Heat { values, x: [-0.5, end], y: [end, -0.5], shade: WEIGHTS, smooth: false };
    let title = format!("All the weights of layer {}, head {}", task.layer, task.head);
    Figure::new(title, axis("Looks at"), axis("Token").reversed())
        .with(Mark::heat(heat).named("Weight"))
}
