//! The `xor` lab: a small network learns to classify points in the plane.

mod controls;
mod figures;

use controls::Controls;
use nn::plane::DataSet;
use protocol::labs::xor::XorSettings;
use yew::prelude::*;

use crate::course::{Challenge, use_challenge};
use crate::job::{Launch, use_job, use_pace};
use crate::shell::use_settings;
use crate::widgets::{Format, Plot, Stat, Transport};

pub const CHALLENGES: &[Challenge] = &[Challenge {
    id: "nine-parameters",
    goal: "Solve the four XOR points with 9 parameters.",
    hint: "Two hidden units are enough, but not from every seed.",
    prediction: None,
}];

#[component]
pub fn View() -> Html {
    let settings = use_settings::<XorSettings>();
    let job = use_job(settings.task.clone(), Launch::Prepared);
    use_pace(&job, settings.speed);
    let now = job.snapshot();
    let solved = now.as_ref().filter(|now| {
        !job.is_stale() && settings.task.data == DataSet::Xor && now.score.accuracy == 1.0
    });
    use_challenge("nine-parameters", solved.is_some_and(|now| now.network.parameters() <= 9));
    html! {
        <div class="bench">
            <div class="stage">
                <div class="toolbar">
                    <Transport controls={job.controls()} step="One epoch" />
                    <div class="stats">
                        <Stat name="accuracy" label="Accuracy" format={Format::PERCENT} value={now.as_ref().map(|now| now.score.accuracy.into())} />
                        <Stat name="loss" label="Loss" value={now.as_ref().map(|now| now.score.loss.into())} />
                        <Stat name="parameters" label="Parameters" format={Format::WHOLE} value={now.as_ref().map(|now| now.network.parameters() as f64)} />
                    </div>
                </div>
                if let Some(now) = &now {
                    <div class="columns">
                        <Plot name="boundary" figure={figures::boundary(now)} aspect=1.0 />
                        <Plot figure={figures::losses(now)} />
                    </div>
                }
            </div>
            <Controls {settings} />
        </div>
    }
}
