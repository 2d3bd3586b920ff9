//! Play, the timeline, and the run's figures.

use nn::plane::Goal;
use ui::job::Job;
use ui::numbers;
use ui::widgets::{Format, Slider, Stat, Transport};
use yew::prelude::*;

use crate::{Command, PlaneTask};

#[derive(Properties, PartialEq)]
pub struct ToolbarProps {
    pub job: Job<PlaneTask>,
}

#[component]
pub fn Toolbar(ToolbarProps { job }: &ToolbarProps) -> Html {
    let (now, controls) = (job.snapshot(), job.controls());
    let now = now.as_deref();
    let (training, test) = (now.and_then(|now| now.training), now.and_then(|now| now.test));
    let [place, last] = now.map_or([0, 0], |now| now.timeline);
    let seek = {
        let (job, pause) = (job.clone(), controls.pause.clone());
        move |place: f32| {
            if last > 0 {
                pause.emit(());
                job.command(&Command::Seek(place as usize));
            }
        }
    };
    let (names, labels, format) = match now.map(|now| now.scene.encoder.goal) {
        Some(Goal::Number) => (["r2", "test-r2"], ["R²", "Test R²"], Format::DECIMALS),
        _ => (["accuracy", "test-accuracy"], ["Accuracy", "Test accuracy"], Format::PERCENT),
    };
    let epoch = now.map_or(0, |now| now.epoch);
    html! {
        <div class="toolbar">
            <Transport {controls} step="One epoch" />
            <div class="timeline" data-testid="epoch" data-value={epoch.to_string()}>
                <Slider name="timeline" label="Epoch" reading={numbers::whole(epoch as usize)}
                    max={last.max(1) as f32} step=1.0 value={place as f32} onchange={seek} />
            </div>
            <div class="stats">
                <Stat name={names[0]} label={labels[0]} {format} value={training.map(|fit| fit.quality.into())} />
                <Stat name="loss" label="Loss" format={Format::DECIMALS} value={training.map(|fit| fit.loss.into())} />
                if let Some(test) = test {
                    <Stat name={names[1]} label={labels[1]} {format} value={Some(test.quality.into())} />
                    <Stat name="test-loss" label="Test loss" format={Format::DECIMALS} value={Some(test.loss.into())} />
                }
                <Stat name="parameters" label="Parameters" format={Format::WHOLE} value={now.map(|now| now.network.parameters() as f64)} />
            </div>
        </div>
    }
}
