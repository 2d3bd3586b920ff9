//! How the run is going, in words.

use nn::plane::{Diagnosis, Goal};
use nn::{Activation, Regularisation};
use runtime::State;
use ui::numbers::{short, whole};
use yew::prelude::*;

use super::{RunProps, changes};
use crate::PlaneSnapshot;

/// Its id, its headline, and the evidence with what to try.
fn explain(diagnosis: Diagnosis, run: &RunProps) -> (&'static str, &'static str, String) {
    match diagnosis {
        Diagnosis::Diverging { from, to } => (
            "diverging",
            "The steps are too long.",
            format!(
                "The loss has risen from {} to {}. Lower the learning rate and reset.",
                short(from),
                short(to)
            ),
        ),
        Diagnosis::Dead { units, of } => (
            "dead",
            "Dead ReLUs.",
            format!(
                "No training point switches on {units} of the {of}, so no gradient reaches \
                 them. Try a lower rate, or ELU."
            ),
        ),
        Diagnosis::Saturated { units, of } => (
            "saturated",
            "Flat units.",
            format!(
                "At nearly every point, {units} of the {of} are flat and pass almost no gradient. \
                 Try a lower rate, smaller inputs or starting weights, or ReLU."
            ),
        ),
        Diagnosis::Plateau { since } => (
            "plateau",
            "Stuck.",
            format!(
                "The loss has hardly fallen since epoch {}. {}",
                whole(since as usize),
                plateau_advice(run)
            ),
        ),
        Diagnosis::Overfitting { lowest, at, now } => (
            "overfitting",
            "Overfitting.",
            format!(
                "Test loss was {} at epoch {} and is now {}. Try L2, dropout, more points or \
                 stopping early.",
                short(lowest),
                whole(at as usize),
                short(now)
            ),
        ),
    }
}

fn plateau_advice(RunProps { task, now, .. }: &RunProps) -> &'static str {
    let (points, hidden) = (&now.scene.training, changes::hidden_layers(&now.network));
    let is_constant = |axis: usize| points.iter().all(|point| point.at[axis] == points[0].at[axis]);
    let has_noise_or_penalty =
        task.data.noise > 0.0 || task.training.regularisation != Regularisation::default();
    if is_constant(0) || is_constant(1) {
        "One column has the same value at every point, so the network cannot use it."
    } else if has_noise_or_penalty && now.training.is_some_and(|fit| fit.quality >= 0.8) {
        "With noise or regularisation, that may be as low as it should go."
    } else if hidden.is_empty() {
        "With no hidden layer, the boundary is a straight line in the inputs. Add a layer, or other inputs."
    } else if hidden.iter().all(|&(_, activation)| activation == Activation::Linear) {
        "Linear layers together equal one linear layer. Choose another activation."
    } else if hidden.iter().any(|&(_, activation)| activation == Activation::Step) {
        "A step has no slope, so no gradient gets past it. Try tanh, or set the weights by hand."
    } else if task.model.scale == 0.0 {
        "From weights of 0, no gradient reaches a weight. Start from random ones."
    } else {
        "Try another seed, more units, another rate, or Adam."
    }
}

/// What to say when nothing is wrong.
fn progress(now: &PlaneSnapshot) -> String {
    let Some(fit) = now.training else {
        return "Click or drag on the plot to add points of each class, then press Train.".into();
    };
    let (count, wrong) = (now.counts[0], ((1.0 - fit.quality) * now.counts[0] as f32).round());
    if now.epoch == 0 {
        "Press Train. Gradient descent will change the colours until they match the points.".into()
    } else if now.scene.encoder.goal == Goal::Number {
        "The closer the colours behind the points are to the points’ own, the closer R² is to 1."
            .into()
    } else if wrong == 0.0 {
        format!("All {} training points are on the right side of the boundary.", whole(count))
    } else {
        format!(
            "On the wrong side: {} of the {} training points.",
            whole(wrong as usize),
            whole(count)
        )
    }
}

pub fn view(run: &RunProps) -> Html {
    let now = &run.now;
    let callout = |&diagnosis: &Diagnosis| {
        let (kind, headline, advice) = explain(diagnosis, run);
        html! {
            <p class="callout caution" data-testid="diagnosis" data-kind={kind}>
                <strong>{headline}</strong>{" "}{advice}
            </p>
        }
    };
    html! {
        <div class="diagnoses" data-name="diagnoses">
            {for now.diagnoses.iter().map(callout)}
            if now.diagnoses.is_empty() {
                <p class="callout">{progress(now)}</p>
            }
            {notes(run)}
        </div>
    }
}

/// What is unusual about this run, and what a link to it would not show.
fn notes(RunProps { settings, job, now, task }: &RunProps) -> Html {
    let undo = settings.setter(|s, _| s.task.edits.clear());
    html! {
        <>
            if !task.edits.is_empty() {
                <p class="hint" data-testid="edited">
                    {format!("Values set by hand in this run: {}. ", task.edits.len())}
                    <button class="quiet small" data-testid="drop-edits" onclick={undo}>{"Undo them"}</button>
                </p>
            }
            if now.altered {
                <p class="hint" data-testid="altered">
                    {"The settings changed during this run. Its link starts with the new ones."}
                </p>
            }
            if now.epoch > 0 && job.state() != State::Running {
                <p class="hint" data-testid="link-note">
                    {format!("A link to this page opens at epoch 0, not at epoch {}.", whole(now.epoch as usize))}
                </p>
            }
        </>
    }
}
