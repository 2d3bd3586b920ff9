//! The loss curve, beside those of earlier runs.

use runtime::Choice;
use ui::numbers;
use ui::plots::{Axis, Figure, Ink, Mark, Point};
use ui::store::KeptState;
use ui::widgets::Plot;
use yew::prelude::*;

use super::RunProps;
use crate::PlaneSnapshot;

const MOST_PINS: usize = 3;

/// The training losses of earlier runs, each named after its settings.
pub type Pins = KeptState<Vec<Pin>>;
type Pin = (String, Vec<Point>);

#[derive(Properties, PartialEq)]
pub struct CurveProps {
    pub run: RunProps,
    pub pins: Pins,
}

fn training_curve(now: &PlaneSnapshot) -> Vec<Point> {
    now.curve.iter().map(|&(epoch, losses)| [epoch as f32, losses.training]).collect()
}

fn figure(RunProps { task, now, .. }: &RunProps, pins: &[Pin]) -> Figure {
    let tests = now.curve.iter().filter_map(|&(epoch, losses)| Some([epoch as f32, losses.test?]));
    let test = now.test.map(|_| Mark::line(tests).held_out().named("Test"));
    let pinned = pins.iter().zip([7, 5, 6]).map(|((name, points), ink)| {
        Mark::line(points.clone()).size(1.5).named(name).ink(Ink::Series(ink))
    });
    let edits = task.edits.chunk_by(|a, b| a.epoch == b.epoch);
    let edits = edits.filter(|edits| edits[0].epoch > 0);
    let edits = edits.map(|edits| Mark::vertical(edits[0].epoch as f32).faint().named("Edit"));
    let here = now.training.map(|fit| Mark::dots([[now.epoch as f32, fit.loss]]).ink(Ink::Accent));
    let epochs = Axis::new("Epoch").whole().with_zero().including(10.0);
    Figure::new("Loss", epochs, Axis::new("Mean loss").with_zero())
        .with_all(pinned)
        .with_all(edits)
        .with(Mark::line(training_curve(now)).ink(Ink::Accent).named("Training"))
        .with_all(test)
        .with_all(here)
}

fn describe(RunProps { task, now, .. }: &RunProps) -> String {
    let layers = &now.network.layers;
    let shape: Vec<_> = now.network.widths().iter().map(usize::to_string).collect();
    let (activation, method) = (layers[0].activation.label(), task.training.method.label());
    let rate = numbers::short(task.training.rate);
    format!("{} {activation}, {method} {rate}, seed {}", shape.join("-"), task.seed)
}

#[component]
pub fn Curve(CurveProps { run, pins }: &CurveProps) -> Html {
    let pin = {
        let (run, pins) = (run.clone(), pins.clone());
        move |_| {
            let mut kept = pins[pins.len().saturating_sub(MOST_PINS - 1)..].to_vec();
            let mut name = describe(&run);
            // Runs may differ in a setting that the name leaves out.
            while kept.iter().any(|pin| pin.0 == name) {
                name.push('′');
            }
            kept.push((name, training_curve(&run.now)));
            pins.set(kept);
        }
    };
    let unpin = {
        let pins = pins.clone();
        move |_| pins.set(Vec::new())
    };
    html! {
        <div class={classes!("curve", pins.is_empty().then_some("alone"))}>
            <Plot name="curve" figure={figure(run, pins)} aspect=4.2>
                <div class="in-head">
                    if !pins.is_empty() {
                        <button class="quiet small" data-testid="unpin" onclick={unpin}>{"Clear pins"}</button>
                    }
                    <button class="quiet small" data-testid="pin" disabled={run.now.curve.len() < 2}
                        title="Keep this curve, to compare with the next run’s" onclick={pin}>{"Pin curve"}</button>
                </div>
            </Plot>
        </div>
    }
}
