//! The Training tab: a run's curves, its settings, and the runs so far.

use runtime::State;
use ui::export::Cell;
use ui::widgets::{Fold, Plot, Table, Transport};
use yew::prelude::*;

use super::controls::Controls;
use super::examples::Examples;
use super::networks::Networks;
use super::runs::Run;
use super::{PanelProps, figures};

#[component]
pub fn Panel(props: &PanelProps) -> Html {
    let PanelProps { settings, networks, .. } = props;
    let Networks { training, baseline, runs, .. } = networks;
    let snapshots = [training.snapshot(), baseline.snapshot()];
    let shown = snapshots.each_ref().map(Option::as_deref);
    let epochs = training.shown_task().unwrap_or_else(|| settings.task.clone()).recipe.epochs;
    let headings = Run::HEADINGS.map(Cell::from).to_vec();
    let rows: Vec<_> = [headings].into_iter().chain(runs.iter().rev().map(Run::row)).collect();
    let warning = match training.state() {
        State::Running | State::Paused => {
            "This run keeps its first settings. Reset it to use the new ones."
        }
        _ => "The curves are for your last run. Press Train again to use the new settings.",
    };
    html! {
        <>
            <div class="columns">
                <Plot name="loss-curve" figure={figures::losses(shown, epochs)} tallest=11.0 />
                <Plot name="accuracy-curve" figure={figures::accuracies(shown, epochs)} tallest=11.0 />
            </div>
            if training.is_stale() { <p class="callout" data-name="changed">{warning}</p> }
            <Controls settings={settings.clone()} />
            <div class="card stack">
                <div class="toolbar">
                    <p>{"How much do the hidden layers help? Train the same way without them."}</p>
                    <Transport name="compare" verb="Softmax regression" controls={baseline.controls()} />
                </div>
                if !runs.is_empty() {
                    <div data-testid="runs"><Table title="Your runs" {rows} /></div>
                }
            </div>
            <Fold name="see-examples" label="See some of the images" lazy=true><Examples ..props.clone() /></Fold>
        </>
    }
}
