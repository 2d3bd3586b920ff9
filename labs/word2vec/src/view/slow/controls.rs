//! The panel of settings.

use crate::view::TabProps;
use embed::learn::{Combine, Model, Objective};
use ui::numbers;
use ui::widgets::{Fold, NumberField, Seed, Segmented, Slider, TextArea};
use yew::prelude::*;

use crate::MOST_EPOCHS;

const PREDICTORS: &[Model] = &[Model::SkipGram, Model::Cbow];
const RATES: &[f32] = &[0.01, 0.03, 0.1, 0.2, 0.3, 0.5, 1.0, 3.0];
const SPEEDS: &[f32] = &[0.5, 1.0, 3.0, 10.0, 30.0, 100.0, 300.0, f32::INFINITY];

#[component]
pub fn Controls(TabProps { settings }: &TabProps) -> Html {
    let task = &settings.slow;
    let speed = settings
        .speed
        .map_or("flat out".into(), |speed| format!("{} a second", numbers::short(speed)));
    html! {
        <div class="controls">
            <TextArea name="sentences" label="Sentences, one a line" value={task.sentences.clone()}
                oninput={settings.slider(|s, sentences| s.slow.sentences = sentences)} />
            <Segmented<Model> name="slow-model" label="Model" among={PREDICTORS} value={task.model}
                onchange={settings.setter(|s, model| s.slow.model = model)} />
            <Segmented<Objective> name="objective" label="Objective" value={task.objective}
                onchange={settings.setter(|s, objective| s.slow.objective = objective)} />
            <Slider name="slow-window" label="Window, either side" min=1.0 max=4.0 step=1.0 value={task.window as f32}
                onchange={settings.slider(|s, window: f32| s.slow.window = window as usize)} />
            <Slider name="speed" label="Steps" stops={SPEEDS} value={settings.speed.unwrap_or(f32::INFINITY)} reading={speed}
                onchange={settings.slider(|s, speed: f32| s.speed = speed.is_finite().then_some(speed))} />
            <Fold name="more" label="More settings">
                if task.objective == Objective::Sampling {
                    <Slider name="slow-negatives" label="Negatives" min=1.0 max=5.0 step=1.0 value={task.negatives as f32}
                        onchange={settings.slider(|s, negatives: f32| s.slow.negatives = negatives as usize)} />
                }
                if task.model == Model::Cbow {
                    <Segmented<Combine> name="combine" label="The context’s vectors" value={task.combine}
                        onchange={settings.setter(|s, combine| s.recipe.combine = combine)} />
                }
                <Slider name="slow-rate" label="Learning rate η" stops={RATES} value={task.rate} onchange={settings.slider(|s, rate| s.slow.rate = rate)} />
                <NumberField<u32> name="slow-epochs" label="Epochs" range={1..=MOST_EPOCHS} value={task.epochs}
                    onchange={settings.setter(|s, epochs| s.slow.epochs = epochs)} />
                <Seed value={task.seed} onchange={settings.setter(|s, seed| s.recipe.seed = seed)} />
            </Fold>
        </div>
    }
}
