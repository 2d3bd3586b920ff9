//! The first tab: a run's curves, its settings, and the runs so far.

use runtime::State;
use ui::export::Cell;
use ui::job::Job;
use ui::page::Linked;
use ui::widgets::{Plot, Table, Transport};
use yew::prelude::*;

use super::controls::Controls;
use super::figures;
use super::runs::Run;
use crate::{DigitsSettings, TrainTask};

#[derive(Properties, PartialEq)]
pub struct PanelProps {
    pub settings: Linked<DigitsSettings>,
    pub training: Job<TrainTask>,
    /// The same run without hidden layers.
    pub baseline: Job<TrainTask>,
    pub runs: Vec<Run>,
}

#[component]
pub fn Panel(PanelProps { settings, training, baseline, runs }: &PanelProps) -> Html {
    let snapshots = [training.snapshot(), baseline.snapshot()];
    let shown = snapshots.each_ref().map(Option::as_deref);
    let epochs = training.shown_task().unwrap_or_else(|| settings.task.clone()).recipe.epochs;
    let headings = Run::HEADINGS.map(Cell::from).to_vec();
    let rows: Vec<_> = [headings].into_iter().chain(runs.iter().rev().map(Run::row)).collect();
    html! {
        <>
            <div class="columns">
                <Plot name="loss-curve" figure={figures::losses(shown, epochs)} tallest=11.0 />
                <Plot name="accuracy-curve" figure={figures::accuracies(shown, epochs)} tallest=11.0 />
            </div>
            if training.is_stale() && matches!(training.state(), State::Running | State::Paused) {
                <p class="callout">{"This run keeps the settings that it began with. Reset it to use the new ones."}</p>
            }
            <Controls settings={settings.clone()} />
            <div class="card stack">
                <div class="toolbar">
                    <p>{"How much do the hidden layers add? Train without them, all else equal."}</p>
                    <Transport name="compare" verb="Softmax regression" controls={baseline.controls()} />
                </div>
                if !runs.is_empty() {
                    <div data-testid="runs"><Table title="Your runs" {rows} /></div>
                }
            </div>
        </>
    }
}
