//! The settings of the data and of the network.

use ui::page::Linked;
use ui::widgets::{Fold, NumberField, Seed, Slider, Switch};
use yew::prelude::*;

use crate::{FeaturesSettings, MAX_UNITS};

const COUNTS: &[f32] = &[10.0, 20.0, 30.0, 50.0, 100.0, 200.0, 400.0, 1000.0, 2000.0];
const PENALTIES: &[f32] = &[0.0, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5];

#[derive(Properties, PartialEq)]
pub struct ControlsProps {
    pub settings: Linked<FeaturesSettings>,
}

#[component]
pub fn Controls(ControlsProps { settings }: &ControlsProps) -> Html {
    let task = &settings.task;
    let one_hot = html! {
        <Switch name="one-hot" label="One input per postal code" value={task.one_hot}
            help="When it is off, the postal code is a single input, as if it were an amount."
            onchange={settings.setter(|s, on| s.task.one_hot = on)} />
    };
    html! {
        <div class="controls">
            <p>
                {"Predict a restaurant’s popularity from six facts: dishes, price, wine, postal code, seats and \
                  size. A program made the restaurants up."}
            </p>
            <Slider name="restaurants" label="Restaurants to learn from" stops={COUNTS}
                value={task.restaurants as f32} help="The size of the training set. The test set always has 400."
                onchange={settings.slider(|s, count| s.task.restaurants = count as usize)} />
            {network_controls(settings, one_hot)}
        </div>
    }
}

/// `encoding` is any control of how the inputs are made.
pub fn network_controls(settings: &Linked<FeaturesSettings>, encoding: Html) -> Html {
    let task = &settings.task;
    html! {
        <>
            <Slider name="units" label="Hidden units" min=1.0 max={MAX_UNITS as f32} step=1.0
                value={task.units as f32} help="How many features the network can learn."
                onchange={settings.slider(|s, units| s.task.units = units as usize)} />
            {encoding}
            <Fold name="more" label="More settings">
                <Slider name="l1" label="L1 penalty" stops={PENALTIES} value={task.l1}
                    help="Pushes the weights that a unit does not need to 0."
                    onchange={settings.slider(|s, l1| s.task.l1 = l1)} />
                <NumberField<u32> name="rounds" label="Rounds" range={1..=10_000} value={task.rounds}
                    help="How long the network trains. A round is 20 batches of 32 examples."
                    onchange={settings.setter(|s, rounds| s.task.rounds = rounds)} />
                <Seed value={task.seed} onchange={settings.setter(|s, seed| s.task.seed = seed)} />
            </Fold>
        </>
    }
}
