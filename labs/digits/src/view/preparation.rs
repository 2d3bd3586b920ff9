//! The Preparation tab: how much each step of preparing a drawing helps.

use nn::digits::{PIXELS, Preparation};
use ui::job::use_answer;
use ui::numbers;
use ui::widgets::{Format, SavePicture, Stat, Switch};
use yew::prelude::*;

use super::forward::{ForwardPass, picture};
use super::{PanelProps, Settings};
use crate::{SAMPLE, TestAnswer, TestQuery};

const STEPS: [(&str, Preparation); 4] = [
    ("As drawn", Preparation::NONE),
    ("With a thick pen", Preparation { pen: true, ..Preparation::NONE }),
    ("Then resized", Preparation { centre: false, ..Preparation::FULL }),
    ("Then centred", Preparation::FULL),
];

#[component]
pub fn Panel(props: &PanelProps) -> Html {
    let ways = STEPS.iter().map(|&(_, way)| way).chain([props.settings.preparation]).collect();
    let answer = use_answer(&props.test, Some(TestQuery::Drawings(ways)));
    let accuracy = |index: usize| match answer.as_deref().filter(|_| !props.test.is_stale()) {
        Some(TestAnswer::Drawings(accuracies)) => accuracies.get(index).copied(),
        _ => None,
    };
    let steps = STEPS.into_iter().enumerate().map(|(i, one)| step(props, one, accuracy(i)));
    html! {
        <>
            <div class="card toolbar">
                {switches(&props.settings)}
                <Stat name="pad-accuracy" label="Accuracy on computer-drawn digits" format={Format::PERCENT}
                    value={accuracy(STEPS.len())} />
            </div>
            <div class="card stack">
                <div class="card-head">
                    <h2>{"One step at a time"}</h2>
                    <SavePicture title="Preparing a drawing" of=".digits-steps" />
                </div>
                <div class="columns digits-steps">{for steps}</div>
                <p class="hint">
                    {format!("A program draws {} digits, of any size, anywhere on the pad. ", numbers::whole(SAMPLE))}
                    {"The ready-trained network learned from that program too, so these are easy for it."}
                </p>
            </div>
        </>
    }
}

fn switches(settings: &Settings) -> Html {
    let chosen = settings.preparation;
    html! {
        <div class="stack">
            <Switch name="pen" label="Use a thick pen" value={chosen.pen}
                help="Draws your strokes again, as thick as those of the training images."
                onchange={settings.setter(|s, on| s.preparation.pen = on)} />
            <Switch name="fit" label="Resize it to 20×20 pixels" value={chosen.fit}
                help="Makes your drawing the same size as the training images."
                onchange={settings.setter(|s, on| s.preparation.fit = on)} />
            <Switch name="centre" label="Centre it" value={chosen.centre}
                help="Moves your drawing until the average position of its ink is in the middle."
                onchange={settings.setter(|s, on| s.preparation.centre = on)} />
        </div>
    }
}

fn step(
    props: &PanelProps,
    (title, way): (&'static str, Preparation),
    accuracy: Option<f64>,
) -> Html {
    let sketch = Some(&props.pad.sketch).filter(|sketch| !sketch.is_blank());
    let pass = sketch.map(|it| ForwardPass::of(it.render(way), props.networks.model.as_ref()));
    let answer = pass.as_ref().and_then(|pass| {
        let guess = pass.guess()?;
        let sure = numbers::percent(pass.probabilities[guess]);
        Some(format!("Reads {}, {sure} sure", props.settings.names.of(guess)))
    });
    html! {
        <div class="stack">
            <h3>{title}</h3>
            {picture(&pass.map_or([0.0; PIXELS], |pass| *pass.input), format!("The drawing: {title}"))}
            <p class="hint">{answer.unwrap_or("Draw a digit".into())}</p>
            <Stat name="step-accuracy" label="Computer-drawn digits" format={Format::PERCENT} value={accuracy} />
        </div>
    }
}
