//! The settings of the next run.

use nn::{Activation, Method};
use ui::numbers;
use ui::widgets::{Control, Fold, NumberField, Seed, Select, Slider, Switch};
use yew::prelude::*;

use super::{Settings, layers};
use crate::{BATCH, EPOCHS};

const RATES: &[f32] = &[0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0];
/// The last stop means all the images.
const IMAGES: &[f32] = &[100.0, 300.0, 1000.0, 3000.0, 10_000.0, 30_000.0, f32::MAX];

#[derive(Properties, PartialEq)]
pub struct ControlsProps {
    pub settings: Settings,
}

#[component]
pub fn Controls(ControlsProps { settings }: &ControlsProps) -> Html {
    html! {
        <div class="columns">
            <Control name="layers">{layers::table(settings)}</Control>
            <div class="card stack">
                {model_and_method(settings)}
                {images(settings)}
                <Fold name="more" label="More settings">{rare_settings(settings)}</Fold>
            </div>
        </div>
    }
}

fn model_and_method(settings: &Settings) -> Html {
    let training = &settings.task.recipe;
    // Each optimiser needs its own learning rate.
    let set_method =
        settings.setter(|s, method| (s.task.recipe.method, s.task.recipe.rate) = (method, None));
    html! {
        <div class="columns digits-fields">
            <Select<Activation> name="activation" label="Activation" value={training.activation}
                help="The function that each hidden unit applies to its sum."
                onchange={settings.setter(|s, activation| s.task.recipe.activation = activation)} />
            <Select<Method> name="optimiser" label="Optimiser" value={training.method} onchange={set_method}
                help="The rule that turns the gradients into a change of the weights." />
            <NumberField<u32> name="epochs" label="Epochs" range={EPOCHS} value={training.epochs}
                help="How many times training goes through all the training images."
                onchange={settings.setter(|s, epochs| s.task.recipe.epochs = epochs)} />
        </div>
    }
}

fn images(settings: &Settings) -> Html {
    let (training, most) = (&settings.task.recipe, settings.task.images);
    let onchange =
        settings.slider(|s, most: f32| s.task.images = (most < f32::MAX).then_some(most as usize));
    html! {
        <>
            <Slider name="images" label="Training images" stops={IMAGES} {onchange}
                value={most.map_or(f32::MAX, |most| most as f32)} reading={most.map_or("All".into(), numbers::whole)}
                help="How many images the network may learn from." />
            <Switch name="distort" label="Distort the images a little" value={training.distort}
                help="Each time an image is used, it is turned, stretched and bent at random."
                onchange={settings.setter(|s, on| s.task.recipe.distort = on)} />
            <Switch name="strokes" label="Add computer-drawn digits" value={training.strokes}
                help="Each batch gets as many digits that a program draws, in many styles of writing."
                onchange={settings.setter(|s, on| s.task.recipe.strokes = on)} />
        </>
    }
}

fn rare_settings(settings: &Settings) -> Html {
    let training = &settings.task.recipe;
    html! {
        <>
            <Slider name="rate" label="Learning rate" stops={RATES} value={training.rate()}
                help="How far each step moves the weights."
                onchange={settings.slider(|s, rate| s.task.recipe.rate = Some(rate))} />
            <Switch name="decay" label="Lower the rate steadily to 0" value={training.decay}
                help="Small steps at the end of a run let the weights settle."
                onchange={settings.setter(|s, on| s.task.recipe.decay = on)} />
            <NumberField<usize> name="batch" label="Batch size" range={BATCH} value={training.batch}
                help="How many images each step learns from."
                onchange={settings.setter(|s, batch| s.task.recipe.batch = batch)} />
            <Seed value={training.seed} onchange={settings.setter(|s, seed| s.task.recipe.seed = seed)} />
        </>
    }
}
