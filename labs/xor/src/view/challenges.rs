//! The lab's challenges, and what meets each.

use nn::Activation;
use nn::plane::{DataSet, Diagnosis, Feature};
use ui::course::{Challenge, Prediction, use_challenge};
use ui::job::Job;
use yew::prelude::*;

use super::changes;
use crate::{PlaneSnapshot, PlaneTask, Source};

pub const CHALLENGES: &[Challenge] = &[
    Challenge {
        id: "nine-parameters",
        goal: "Solve the four XOR points from x₁ and x₂ with 9 parameters.",
        hint: "Two hidden units are enough, but not from every seed.",
        prediction: None,
    },
    Challenge {
        id: "no-hidden-layer",
        goal: "Get every training point of the circles right with no hidden layer.",
        hint: "Open “Inputs and layers”, and recall the equation of a circle.",
        prediction: Some(Prediction {
            question: "Which inputs will do it?",
            options: &["x₁ and x₂", "x₁x₂", "x₁² and x₂²"],
            right: 2,
            because: "x₁² + x₂² < r² is one side of a straight line, if the axes are x₁² and x₂².",
        }),
    },
    Challenge {
        id: "dead-relus",
        goal: "Train ReLUs on the circles until at least half are dead: they give 0 at every point.",
        hint: "A very high learning rate can push a unit’s sum below 0 at every point.",
        prediction: None,
    },
    Challenge {
        id: "unlucky-seeds",
        goal: "Run 100 seeds of the 2-3-2-1 network with ReLU on the four points.",
        hint: "Choose the 3,2 preset and ReLU, then open “Many seeds”.",
        prediction: Some(Prediction {
            question: "How many will solve XOR?",
            options: &["Nearly all", "About three in four", "Fewer than half"],
            right: 2,
            because: "In layers this narrow, one dead ReLU can leave too few to draw XOR.",
        }),
    },
    Challenge {
        id: "spirals",
        goal: "Get 98% of the spirals’ 100 test points right, from x₁ and x₂ and with at most 100 parameters.",
        hint: "Use two or three narrow layers. Try Adam with a rate of 0.01.",
        prediction: None,
    },
];

/// Whether the task is on this data set as it comes.
fn is_on(task: &PlaneTask, data: DataSet) -> bool {
    let plan = &task.data;
    plan.source == Source::Toy(data) && plan.added.is_empty() && plan.erased.is_empty()
}

/// Which of the challenges about a single run it meets.
fn met(task: &PlaneTask, now: &PlaneSnapshot) -> [bool; 4] {
    // A saved network is only in this browser, so its link would not repeat the run.
    if task.model.network.is_some() {
        return [false; 4];
    }
    let is_plain = task.model.features == Feature::PLAIN;
    let is_solved = now.training.is_some_and(|fit| fit.quality == 1.0);
    let are_half_dead = |diagnosis: &Diagnosis| matches!(*diagnosis, Diagnosis::Dead { units, of } if 2 * units >= of);
    let passes_test = now.counts[1] >= 100 && now.test.is_some_and(|fit| fit.quality >= 0.98);
    [
        is_on(task, DataSet::Xor) && is_plain && is_solved && now.network.parameters() <= 9,
        is_on(task, DataSet::Circles)
            && is_solved
            && changes::hidden_layers(&now.network).is_empty(),
        is_on(task, DataSet::Circles)
            && task.edits.is_empty()
            && task.model.scale > 0.0
            && now.diagnoses.iter().any(are_half_dead),
        is_on(task, DataSet::Spirals) && is_plain && passes_test && now.network.parameters() <= 100,
    ]
}

#[hook]
pub fn use_challenges(job: &Job<PlaneTask>) {
    // A solution's link must repeat it, which that of an altered run would not.
    let now = job.snapshot().filter(|now| !job.is_stale() && !now.altered);
    let [small, shallow, dead, spirals] =
        now.zip(job.shown_task()).map_or([false; 4], |(now, task)| met(&task, &now));
    use_challenge("nine-parameters", small);
    use_challenge("no-hidden-layer", shallow);
    use_challenge("dead-relus", dead);
    use_challenge("spirals", spirals);
}

/// `is_done` says whether every seed of the task has been run.
#[hook]
pub fn use_sweep_challenge(task: &PlaneTask, is_done: bool) {
    let is_asked_for = task.model.network.is_none()
        && task.model.hidden() == [(3, Activation::Relu), (2, Activation::Relu)];
    use_challenge("unlucky-seeds", is_on(task, DataSet::Xor) && is_asked_for && is_done);
}
