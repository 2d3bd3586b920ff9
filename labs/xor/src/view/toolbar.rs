//! Play, the timeline, and the run's figures.

use gloo::timers::callback::Timeout;
use nn::plane::Goal;
use runtime::State;
use ui::job::{Controls, Job};
use ui::numbers;
use ui::widgets::{Format, Slider, Stat, Transport};
use yew::prelude::*;

use super::changes;
use super::settings::Settings;
use crate::{Command, PlaneSnapshot, PlaneTask};

#[derive(Properties, PartialEq)]
pub struct ToolbarProps {
    pub settings: Settings,
    pub job: Job<PlaneTask>,
}

#[component]
pub fn Toolbar(ToolbarProps { settings, job }: &ToolbarProps) -> Html {
    let (now, controls) = (job.snapshot(), buttons(settings, job));
    let [place, last] = now.as_ref().map_or([0, 0], |now| now.timeline);
    let seek = {
        let (job, pause) = (job.clone(), controls.pause.clone());
        move |place: f32| {
            if last > 0 {
                pause.emit(());
                job.command(&Command::Seek(place as usize));
            }
        }
    };
    let epoch = now.as_ref().map_or(0, |now| now.epoch);
    html! {
        <div class="toolbar">
            <Transport {controls} step="One epoch" />
            <div class="timeline" data-testid="epoch" data-value={epoch.to_string()}>
                <Slider name="timeline" label="Epoch" reading={numbers::whole(epoch as usize)}
                    help="Drag it back to see the network earlier in the run."
                    max={last.max(1) as f32} step=1.0 value={place as f32} onchange={seek} />
            </div>
            {stats(now.as_deref())}
        </div>
    }
}

/// Reset and “Train again” start a new run, without the edits that were made during the old one.
fn buttons(settings: &Settings, job: &Job<PlaneTask>) -> Controls {
    let controls = job.controls();
    let drop_edits = settings.setter(|s, ()| changes::drop_edits_during_training(&mut s.task));
    let anew = |button: &Callback<()>| {
        if settings.task.edits.iter().all(|edit| edit.epoch == 0) {
            return button.clone();
        }
        let (drop_edits, button) = (drop_edits.clone(), button.clone());
        Callback::from(move |()| {
            drop_edits.emit(());
            // The job hears of the changed task when the page is next drawn. The press must follow that.
            let button = button.clone();
            Timeout::new(0, move || button.emit(())).forget();
        })
    };
    let play =
        if controls.state == State::Done { anew(&controls.play) } else { controls.play.clone() };
    Controls { reset: anew(&controls.reset), play, ..controls }
}

fn stats(now: Option<&PlaneSnapshot>) -> Html {
    let (training, test) = (now.and_then(|now| now.training), now.and_then(|now| now.test));
    let (names, labels, format) = match now.map(|now| now.scene.encoder.goal) {
        Some(Goal::Number) => (["r2", "test-r2"], ["R²", "Test R²"], Format::DECIMALS),
        _ => (["accuracy", "test-accuracy"], ["Accuracy", "Test accuracy"], Format::PERCENT),
    };
    let parameters = now.map(|now| now.network.parameters() as f64);
    html! {
        <div class="stats">
            <Stat name={names[0]} label={labels[0]} {format} value={training.map(|fit| fit.quality.into())} />
            <Stat name="loss" label="Loss" format={Format::DECIMALS} value={training.map(|fit| fit.loss.into())} />
            if let Some(test) = test {
                <Stat name={names[1]} label={labels[1]} {format} value={Some(test.quality.into())} />
                <Stat name="test-loss" label="Test loss" format={Format::DECIMALS} value={Some(test.loss.into())} />
            }
            <Stat name="parameters" label="Parameters" format={Format::WHOLE} value={parameters} />
        </div>
    }
}
