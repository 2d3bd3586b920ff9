//! Correcting the network, and fine-tuning it on the corrections.

use nn::digits::{Preparation, Sketch};
use ui::job::Job;
use ui::page::Linked;
use ui::widgets::{Format, Plot, Stat, Switch, Transport};
use yew::prelude::*;

use super::figures;
use super::model::{Model, Reading, picture};
use crate::{DigitsSettings, Example, Names, TuneTask};

#[derive(Properties, PartialEq)]
pub struct PanelProps {
    pub settings: Linked<DigitsSettings>,
    pub model: Option<Model>,
    pub tuning: Job<TuneTask>,
}

#[component]
pub fn Panel(PanelProps { settings, model, tuning }: &PanelProps) -> Html {
    let (names, preparation) = (settings.names, settings.preparation);
    let label = |class: usize| {
        let onclick = settings.setter(move |s, _| {
            let sketch: Sketch = std::mem::take(&mut s.drawing);
            s.taught.push(Example { label: class as u8, sketch });
        });
        html!(<button data-testid={format!("label-{class}")} disabled={settings.drawing.is_blank()} {onclick}>{names.of(class)}</button>)
    };
    let forget = use_callback((), {
        let forget = settings
            .setter(|s, index: usize| _ = (index < s.taught.len()).then(|| s.taught.remove(index)));
        move |index, ()| forget.emit(index)
    });
    let now = tuning.snapshot();
    let points = now.as_ref().map_or(&[][..], |now| &now.points);
    html! {
        <>
            <div class="card stack">
                <h2>{"Draw a digit that it gets wrong, and say what it is"}</h2>
                <div class="row" role="group" aria-label="The drawing’s label">{for (0..model.as_ref().map_or(0, |model| model.classes)).map(label)}</div>
                if !settings.taught.is_empty() {
                    <div class="digits-gallery">
                        for (index, example) in settings.taught.iter().cloned().enumerate() {
                            <Taught {index} {example} {preparation} {names} model={model.clone()} onforget={&forget} />
                        }
                    </div>
                    <p class="hint">{"Your label → its guess. Pick a drawing to remove it."}</p>
                }
            </div>
            <div class="columns">
                <div class="card stack">
                    <h2>{"Then train a little further on your drawings"}</h2>
                    <Switch name="rehearse" label="Rehearse the old training images too" value={settings.rehearse} onchange={settings.setter(|s, on| s.rehearse = on)} />
                    if settings.taught.is_empty() {
                        <p class="hint">{"Label at least one drawing first."}</p>
                    } else {
                        <Transport name="tune" verb="Fine-tune" controls={tuning.controls()} />
                    }
                    <div class="stats">
                        <Stat name="tune-before" label="Test, before" format={Format::PERCENT} value={points.first().map(|point| point.test)} />
                        <Stat name="tune-after" label="Test, after" format={Format::PERCENT} value={points.last().map(|point| point.test)} />
                        <Stat name="tune-examples" label="Your drawings" format={Format::PERCENT} value={points.last().map(|point| point.examples)} />
                    </div>
                    <p class="hint">{"The pad then uses the fine-tuned network. Every run starts from the network as it was before fine-tuning, and Reset brings that back."}</p>
                </div>
                <Plot name="tune-curve" figure={figures::tuning(points)} tallest=13.0 />
            </div>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct TaughtProps {
    index: usize,
    example: Example,
    preparation: Preparation,
    names: Names,
    model: Option<Model>,
    onforget: Callback<usize>,
}

#[component]
fn Taught(props: &TaughtProps) -> Html {
    let &TaughtProps { index, preparation, names, ref example, .. } = props;
    let reading = Reading::of(example.sketch.render(preparation), props.model.as_ref());
    let (label, guess) = (usize::from(example.label), reading.guess());
    html! {
        <button class={(guess != Some(label)).then_some("wrong")} data-testid="taught" data-label={label.to_string()}
            data-guess={guess.map(|guess| guess.to_string())} onclick={props.onforget.reform(move |_| index)}>
            {picture(&reading.input, "Remove this drawing")}
            {format!("{} → {}", names.of(label), guess.map_or("?".into(), |guess| names.of(guess)))}
        </button>
    }
}
