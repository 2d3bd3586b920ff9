//! The Teach it tab: labelling drawings, and fine-tuning the network on them.

use nn::digits::Preparation;
use ui::widgets::{Format, Plot, Stat, Switch, Transport};
use yew::prelude::*;

use super::forward::{ForwardPass, picture};
use super::networks::Model;
use super::{PanelProps, figures};
use crate::{Example, Names};

/// It goes right under the pad, so that a phone shows the drawing, the buttons and the result together.
#[component]
pub fn Labels(PanelProps { settings, networks, pad, taught, .. }: &PanelProps) -> Html {
    let (names, preparation, model) = (settings.names, settings.preparation, &networks.model);
    let label_button = |class: usize| {
        let (taught, example) =
            (taught.clone(), Example { label: class as u8, sketch: pad.sketch.clone() });
        html! {
            <button data-testid={format!("label-{class}")} disabled={pad.sketch.is_blank()}
                onclick={move |_| taught.add(example.clone())}>{names.of(class)}</button>
        }
    };
    let onremove = use_callback(taught.clone(), |index, taught| taught.remove(index));
    let (others, all) = (taught.others().len(), taught.clone());
    let advice = match pad.test_label {
        Some(_) => "This is a test image, and a network must not train on those. Draw your own.",
        None => "Draw a digit that it gets wrong. Then press the right answer.",
    };
    html! {
        <div class="stack digits-labels">
            <p class="hint" data-testid="label-advice">{advice}</p>
            <div class="row" role="group" aria-label="The drawing’s label">
                {for (0..model.as_ref().map_or(0, |model| model.classes)).map(label_button)}
            </div>
            if !taught.examples.is_empty() {
                <div class="digits-gallery" data-name="drawings">
                    for (index, example) in taught.examples.iter().cloned().enumerate().rev() {
                        <Drawing {index} {example} {preparation} {names} model={model.clone()} onremove={&onremove} />
                    }
                </div>
                <p class="hint">{"Your label → its guess. Pick a drawing to remove it."}</p>
            }
            if others > 0 {
                <button data-testid="add-kept" onclick={move |_| all.add_others()}>
                    {format!("Add your other drawings ({others})")}
                </button>
            }
        </div>
    }
}

#[component]
pub fn Panel(PanelProps { settings, networks, taught, .. }: &PanelProps) -> Html {
    let (tuning, snapshot) = (&networks.tuning, networks.tuning.snapshot());
    let points = snapshot.as_ref().map_or(&[][..], |snapshot| &snapshot.points);
    let (first, last) = (points.first(), points.last());
    let loss = first.zip(last).map(|(first, last)| first.test - last.test);
    let share = |name: &'static str, label: &'static str, value: Option<f64>| {
        html! {
            <Stat {name} {label} format={Format::PERCENT} {value} />
        }
    };
    html! {
        <div class="columns">
            <div class="card stack">
                <h2>{"Train a little further on your drawings"}</h2>
                <Switch name="rehearse" label="Mix in the old training images" value={settings.rehearse}
                    help="Most of each batch is then old images, so the network does not forget them."
                    onchange={settings.setter(|s, on| s.rehearse = on)} />
                if taught.examples.is_empty() {
                    <p class="hint">{"First, label at least one drawing with the buttons under the pad."}</p>
                } else {
                    <Transport name="tune" verb="Fine-tune" controls={networks.tuning_controls.clone()} />
                }
                <div class="stats" data-name="tune-figures">
                    {share("tune-before", "Test, before", first.map(|point| point.test))}
                    {share("tune-after", "Test, after", last.map(|point| point.test))}
                    {share("tune-lost", "Test accuracy lost", loss)}
                    {share("tune-examples", "Your drawings", last.map(|point| point.examples))}
                </div>
                if tuning.is_stale() {
                    <p class="callout">{"These figures are for an earlier run. Fine-tune again to update them."}</p>
                }
                <p class="hint">
                    {"The pad then uses the fine-tuned network. Every run starts from the network as it was \
                      before fine-tuning, and Reset brings that back."}
                </p>
            </div>
            <Plot name="tune-curve" figure={figures::tuning(points)} tallest=13.0 />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct DrawingProps {
    index: usize,
    example: Example,
    preparation: Preparation,
    names: Names,
    model: Option<Model>,
    onremove: Callback<usize>,
}

#[component]
fn Drawing(props: &DrawingProps) -> Html {
    let &DrawingProps { index, preparation, names, ref example, .. } = props;
    let pass = ForwardPass::of(example.sketch.render(preparation), props.model.as_ref());
    let (label, guess) = (usize::from(example.label), pass.guess());
    html! {
        <button class={(guess != Some(label)).then_some("wrong")} data-testid="taught" data-label={label.to_string()}
            data-guess={guess.map(|guess| guess.to_string())} onclick={props.onremove.reform(move |_| index)}>
            {picture(&pass.input, "Remove this drawing")}
            {format!("{} → {}", names.of(label), guess.map_or("?".into(), |guess| names.of(guess)))}
        </button>
    }
}
