//! The panel of settings.

use embed::learn::{Model, Objective};
use ui::numbers;
use ui::widgets::{Fold, NumberField, Segmented, Slider, TextArea};
use yew::prelude::*;

use crate::MOST_EPOCHS;
use crate::view::{Settings, fields};

const PREDICTORS: &[Model] = &[Model::SkipGram, Model::Cbow];
const RATES: &[f32] = &[0.01, 0.03, 0.1, 0.2, 0.3, 0.5, 1.0, 3.0];
const SPEEDS: &[f32] = &[0.5, 1.0, 3.0, 10.0, 30.0, 100.0, 300.0, f32::INFINITY];

pub fn controls(settings: &Settings) -> Html {
    let task = &settings.slow;
    let steps_a_second = |speed| format!("{} steps a second", numbers::short(speed));
    let reading = settings.speed.map_or("fastest".into(), steps_a_second);
    html! {
        <div class="controls">
            <TextArea name="sentences" label="Sentences, one on each line" value={task.sentences.clone()}
                help="All the text that the model learns from."
                oninput={settings.slider(|s, sentences| s.slow.sentences = sentences)} />
            <Segmented<Model> name="slow-model" label="Model" help={fields::MODEL_HELP} among={PREDICTORS}
                value={task.model} onchange={settings.setter(|s, model| s.slow.model = model)} />
            <Segmented<Objective> name="objective" label="Words to score" value={task.objective}
                help="The softmax scores every word. Sampling scores the real word and a few random ones."
                onchange={settings.setter(|s, objective| s.slow.objective = objective)} />
            <Slider name="slow-window" label="Window" help={fields::WINDOW_HELP} min=1.0 max=4.0 step=1.0
                value={task.window as f32}
                onchange={settings.slider(|s, window: f32| s.slow.window = window as usize)} />
            <Slider name="speed" label="Speed" help="How fast training runs. The result stays the same." {reading}
                stops={SPEEDS} value={settings.speed.unwrap_or(f32::INFINITY)}
                onchange={settings.slider(|s, speed: f32| s.speed = speed.is_finite().then_some(speed))} />
            <Fold name="more" label="More settings">{more(settings)}</Fold>
        </div>
    }
}

fn more(settings: &Settings) -> Html {
    let task = &settings.slow;
    html! {
        <>
            if task.objective == Objective::Sampling {
                <Slider name="slow-negatives" label="Negatives" help={fields::NEGATIVES_HELP} min=1.0 max=5.0 step=1.0
                    value={task.negatives as f32}
                    onchange={settings.slider(|s, count: f32| s.slow.negatives = count as usize)} />
            }
            if task.model == Model::Cbow { {fields::combine(settings)} }
            <Slider name="slow-rate" label="Learning rate" help="How far each step moves the vectors." stops={RATES}
                value={task.rate} onchange={settings.slider(|s, rate| s.slow.rate = rate)} />
            <NumberField<u32> name="slow-epochs" label="Epochs" help={fields::EPOCHS_HELP} range={1..=MOST_EPOCHS}
                value={task.epochs} onchange={settings.setter(|s, epochs| s.slow.epochs = epochs)} />
            {fields::seed(settings)}
        </>
    }
}
