//! The panel of settings.

use nn::Activation;
use nn::plane::DataSet;
use protocol::labs::xor::XorSettings;
use yew::prelude::*;

use crate::shell::Linked;
use crate::widgets::{Fold, NumberField, Seed, Select, Slider};

const RATES: &[f32] = &[0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0];

#[derive(Properties, PartialEq)]
pub struct ControlsProps {
    pub settings: Linked<XorSettings>,
}

#[component]
pub fn Controls(ControlsProps { settings }: &ControlsProps) -> Html {
    let task = &settings.task;
    html! {
        <div class="controls">
            <Select<DataSet> name="data" label="Data" value={task.data} onchange={settings.setter(|s, data| s.task.data = data)} />
            <Select<Activation> name="activation" label="Activation" value={task.activation}
                onchange={settings.setter(|s, activation| s.task.activation = activation)} />
            <Slider name="rate" label="Learning rate" stops={RATES} value={task.rate} onchange={settings.slider(|s, rate| s.task.rate = rate)} />
            <Fold name="more" label="More settings">
                <NumberField<u32> name="epochs" label="Epochs" range={1..=10_000_000} value={task.epochs}
                    onchange={settings.setter(|s, epochs| s.task.epochs = epochs)} />
                <Seed value={task.seed} onchange={settings.setter(|s, seed| s.task.seed = seed)} />
            </Fold>
        </div>
    }
}
