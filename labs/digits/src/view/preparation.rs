//! What each step of preparing a drawing is worth.

use nn::digits::{PIXELS, Preparation};
use ui::job::{Job, use_answer};
use ui::numbers;
use ui::page::Linked;
use ui::widgets::{Format, SavePicture, Stat, Switch};
use yew::prelude::*;

use super::model::{Model, Reading, picture};
use crate::{DigitsSettings, ExamAnswer, ExamQuery, ExamTask, SAMPLE};

const STEPS: [(&str, Preparation); 4] = [
    ("As drawn", Preparation::NONE),
    ("With a thick pen", Preparation { pen: true, ..Preparation::NONE }),
    ("Then fitted", Preparation { centre: false, ..Preparation::FULL }),
    ("Then centred", Preparation::FULL),
];

#[derive(Properties, PartialEq)]
pub struct PanelProps {
    pub settings: Linked<DigitsSettings>,
    pub model: Option<Model>,
    pub exam: Job<ExamTask>,
}

#[component]
pub fn Panel(PanelProps { settings, model, exam }: &PanelProps) -> Html {
    let chosen = settings.preparation;
    let ways = STEPS.iter().map(|&(_, way)| way).chain([chosen]).collect();
    let answer = use_answer(exam, Some(ExamQuery::Drawings(ways)));
    let accuracy = |index: usize| match answer.as_deref() {
        Some(ExamAnswer::Drawings(accuracies)) => accuracies.get(index).copied(),
        _ => None,
    };
    let step = |(index, &(title, way)): (usize, &(&'static str, Preparation))| {
        let drawing = Some(&settings.drawing).filter(|drawing| !drawing.is_blank());
        let reading = drawing.map(|drawing| Reading::of(drawing.render(way), model.as_ref()));
        let verdict = reading.as_ref().and_then(|reading| {
            let guess = reading.guess()?;
            let p = numbers::percent(reading.probabilities()[guess]);
            Some(format!("Reads {}, {p} sure", settings.names.of(guess)))
        });
        html! {
            <div class="stack">
                <h3>{title}</h3>
                {picture(&reading.map_or([0.0; PIXELS], |reading| *reading.input), format!("The drawing: {title}"))}
                <p class="hint">{verdict.unwrap_or("Draw a digit".into())}</p>
                <Stat name="step-accuracy" label="Generated drawings" format={Format::PERCENT} value={accuracy(index)} />
            </div>
        }
    };
    html! {
        <>
            <div class="card toolbar">
                <div class="stack">
                    <Switch name="pen" label="Redraw it with a pen as thick as MNIST’s" value={chosen.pen} onchange={settings.setter(|s, on| s.preparation.pen = on)} />
                    <Switch name="fit" label="Fit it to 20×20 pixels" value={chosen.fit} onchange={settings.setter(|s, on| s.preparation.fit = on)} />
                    <Switch name="centre" label="Put its centre of mass in the middle" value={chosen.centre} onchange={settings.setter(|s, on| s.preparation.centre = on)} />
                </div>
                <Stat name="pad-accuracy" label="Generated drawings read correctly, with these switches" format={Format::PERCENT} value={accuracy(STEPS.len())} />
            </div>
            <div class="card stack">
                <div class="card-head"><h2>{"One step at a time"}</h2><SavePicture title="Preparing a drawing" of=".digits-steps" /></div>
                <div class="columns digits-steps">{for STEPS.iter().enumerate().map(step)}</div>
                <p class="hint">
                    {format!("The shares are of {} generated drawings, of any size and anywhere on the pad. ", numbers::whole(SAMPLE))}
                    {"They flatter a network that was trained on generated handwriting, as the ready-trained one was."}
                </p>
            </div>
        </>
    }
}
