//! How steps are taken, and when they end.

use nn::{Loss, Method};
use ui::widgets::{NumberField, Segmented, Select, Slider};
use yew::prelude::*;

use super::Settings;
use crate::{Stop, limits};

const PENALTIES: &[f32] =
    &[0.0, 0.000_1, 0.000_3, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0];

pub fn steps(settings: &Settings) -> Html {
    let training = settings.task.training;
    let hint = match training.stop {
        Stop::Never | Stop::Loss => None,
        Stop::Solved => Some("Every training point. Regression never gets there."),
        Stop::Test => Some("After 50 epochs without a new low. It needs test points."),
    };
    let is_rate_high = training.method != Method::Sgd && training.rate > 0.1;
    html! {
        <>
            <Segmented<Method> name="optimiser" label="Optimiser" value={training.method}
                help="SGD is plain gradient descent. The other two also remember earlier gradients."
                hint={is_rate_high.then_some("This one usually needs a rate of 0.03 or less.")}
                onchange={settings.setter(|s, method| s.task.training.method = method)} />
            <Segmented<Loss> name="loss-function" label="Loss (regression is always squared)" value={training.loss}
                help="Cross-entropy is −ln of the right answer’s probability. Squared is ½ (p − target)²."
                onchange={settings.setter(|s, loss| s.task.training.loss = loss)} />
            <div class="pair">
                <NumberField<usize> name="batch" label="Batch size" range={limits::BATCH} value={training.batch}
                    help="How many points each step uses."
                    onchange={settings.setter(|s, batch| s.task.training.batch = batch)} />
                <NumberField<u32> name="epochs" label="Epochs" range={limits::EPOCHS} value={training.epochs}
                    help="How many times training goes through all the points."
                    onchange={settings.setter(|s, epochs| s.task.training.epochs = epochs)} />
            </div>
            <Select<Stop> name="stop" label="Stop early" value={training.stop} {hint}
                help="What may end the run before its last epoch."
                onchange={settings.setter(|s, stop| s.task.training.stop = stop)} />
            if training.stop == Stop::Loss {
                <NumberField<f32> name="goal" label="Training loss to stop at" range={limits::GOAL}
                    help="The run ends when the loss is this low." value={training.goal}
                    onchange={settings.setter(|s, goal| s.task.training.goal = goal)} />
            }
        </>
    }
}

pub fn regularisation(settings: &Settings) -> Html {
    let now = settings.task.training.regularisation;
    html! {
        <>
            <Slider name="l1" label="L1 penalty" stops={PENALTIES} value={now.l1}
                help="Pulls every weight towards 0 by the same amount, so some become exactly 0."
                onchange={settings.slider(|s, l1| s.task.training.regularisation.l1 = l1)} />
            <Slider name="l2" label="L2 penalty" stops={PENALTIES} value={now.l2}
                help="Pulls weights towards 0, and large ones most."
                onchange={settings.slider(|s, l2| s.task.training.regularisation.l2 = l2)} />
            <Slider name="dropout" label="Dropout" max=0.9 step=0.05 value={now.dropout}
                help="The chance that a hidden unit is switched off during a step."
                onchange={settings.slider(|s, chance| s.task.training.regularisation.dropout = chance)} />
        </>
    }
}
