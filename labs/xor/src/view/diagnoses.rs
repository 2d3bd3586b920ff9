//! How the run is going, in words.

use nn::plane::{Diagnosis, Goal};
use nn::{Activation, Regularisation};
use ui::numbers::{short, whole};
use yew::prelude::*;

use super::{Lab, changes};
use crate::PlaneSnapshot;

/// Its id, its headline, and the evidence with what to try.
fn explain(diagnosis: Diagnosis, lab: &Lab) -> (&'static str, &'static str, String) {
    match diagnosis {
        Diagnosis::Diverging { from, to } => (
            "diverging",
            "Diverging.",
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
            "Saturated units.",
            format!(
                "At nearly every point, {units} of the {of} are flat and pass almost no gradient. \
                 Try a lower rate, smaller inputs or starting weights, or ReLU."
            ),
        ),
        Diagnosis::Plateau { since } => (
            "plateau",
            "Stuck on a plateau.",
            format!(
                "The loss has barely fallen since epoch {}. {}",
                whole(since as usize),
                way_out(lab)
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

fn way_out(Lab { settings, now, .. }: &Lab) -> &'static str {
    let (task, hidden) = (&settings.task, changes::hidden_layers(&now.network));
    let is_held_back =
        task.data.noise > 0.0 || task.training.regularisation != Regularisation::default();
    if is_held_back && now.training.is_some_and(|fit| fit.quality >= 0.8) {
        "With noise or regularisation, that may be as low as it should go."
    } else if hidden.is_empty() {
        "With no hidden layer the model is linear in its inputs. Add a layer, or other inputs."
    } else if hidden.iter().all(|&(_, activation)| activation == Activation::Linear) {
        "Linear layers add up to one linear layer. Choose an activation that bends."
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
        "Press Train. Gradient descent will bend the colours until they match the points.".into()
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

pub fn view(lab: &Lab) -> Html {
    let now = &lab.now;
    let callout = |&diagnosis: &Diagnosis| {
        let (kind, headline, advice) = explain(diagnosis, lab);
        html!(<p class="callout caution" data-testid="diagnosis" data-kind={kind}><strong>{headline}</strong>{" "}{advice}</p>)
    };
    html! {
        <div class="diagnoses">
            {for now.diagnoses.iter().map(callout)}
            if now.diagnoses.is_empty() {
                <p class="callout">{progress(now)}</p>
            }
            if now.altered {
                <p class="hint" data-testid="altered">{"The settings changed during this run. Its link starts with the new ones."}</p>
            }
        </div>
    }
}
