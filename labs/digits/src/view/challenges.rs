//! The lab's challenges. Each solution's link is built from the run that solved it, so that it
//! replays in another browser.

use nn::digits::Preparation;
use runtime::link;
use ui::course::{Challenge, Prediction, use_challenge_with};
use yew::prelude::*;

use super::PanelProps;
use super::forward::ForwardPass;
use super::networks::Networks;
use super::runs::Run;
use crate::{DigitsSettings, SHIPPED, Tab};

pub const CHALLENGES: &[Challenge] = &[
    Challenge {
        id: "no-hidden-layer",
        goal: "Train a network with no hidden layer on all of MNIST, until it passes 85%.",
        hint: "That is softmax regression. It has its own button in the Training tab.",
        prediction: Some(Prediction {
            question: "How many of the test images will it read correctly?",
            options: &["About 86%", "About 92%", "About 97%"],
            right: 1,
            because: "Each digit gets one pattern of weights. That is often enough, but one pattern cannot match two \
                      ways of writing the same digit.",
        }),
    },
    Challenge {
        id: "small",
        goal: "Reach 96% on MNIST’s test images with at most 30,000 parameters.",
        hint: "Nearly all the parameters are in the first layer: 785 for each unit. A small network needs more epochs.",
        prediction: None,
    },
    Challenge {
        id: "off-centre",
        goal: "Draw something whose reading changes when only the centring is switched off.",
        hint: "Put most of the ink on one side, and watch the last two pictures in the Preparation tab. \
               Use the ready-trained network, or one that you trained on MNIST and did not fine-tune.",
        prediction: None,
    },
    Challenge {
        id: "without-forgetting",
        goal: "Teach the network a drawing that it gets wrong, and lose less than one point of test accuracy.",
        hint: "A network forgets the images that it no longer trains on. Look at the switch in the Teach it tab. \
               Start from the ready-trained network, or one that you trained on MNIST.",
        prediction: None,
    },
];

#[hook]
pub fn use_challenges(props: &PanelProps) {
    let Networks { training, baseline, .. } = &props.networks;
    let runs = || [training, baseline].into_iter().filter_map(Run::of);
    let trained = |solves: fn(&Run) -> bool| {
        let run = runs().find(|run| run.task.data.is_mnist() && solves(run))?;
        Some(DigitsSettings { task: run.task, ..DigitsSettings::default() })
    };
    let is_plain = |run: &Run| {
        run.task.recipe.layers.is_empty() && run.task.images.is_none() && run.accuracy > 0.85
    };
    use_solution("no-hidden-layer", trained(is_plain));
    use_solution("small", trained(|run| run.parameters <= 30_000 && run.accuracy >= 0.96));
    use_solution("off-centre", off_centre(props));
    use_solution("without-forgetting", without_forgetting(&props.networks));
}

#[hook]
fn use_solution(id: &'static str, solution: Option<DigitsSettings>) {
    use_challenge_with(id, solution.is_some(), move || link::write(&solution.unwrap_or_default()));
}

/// Settings that give any browser this network. There are none for one that came from a file.
fn settings_for(id: &str, networks: &Networks) -> Option<DigitsSettings> {
    if id == SHIPPED {
        return Some(DigitsSettings::default());
    }
    let run = networks.run_of(id).filter(|run| run.task.data.is_mnist())?;
    Some(DigitsSettings { task: run.task.clone(), trained: id.into(), ..DigitsSettings::default() })
}

fn off_centre(PanelProps { settings, networks, pad, .. }: &PanelProps) -> Option<DigitsSettings> {
    let (preparation, drawing) = (settings.preparation, settings.drawing.clone());
    if preparation != (Preparation { centre: false, ..Preparation::FULL }) || pad.sketch != drawing
    {
        return None;
    }
    let centred = ForwardPass::of(drawing.render(Preparation::FULL), networks.model.as_ref());
    let differs = pad.pass.as_ref()?.guess() != centred.guess();
    let network = settings_for(&networks.id, networks).filter(|_| differs)?;
    Some(DigitsSettings { tab: Tab::Preparation, preparation, drawing, ..network })
}

fn without_forgetting(networks: &Networks) -> Option<DigitsSettings> {
    let tuning = &networks.tuning;
    let (snapshot, task, made) = (tuning.snapshot()?, tuning.shown_task()?, tuning.made().last()?);
    let (before, after) = (snapshot.points.first()?, snapshot.points.last()?);
    let solves = before.examples < 1.0 && after.examples == 1.0 && after.test > before.test - 0.01;
    let network = settings_for(&task.model, networks).filter(|_| solves && task.data.is_mnist())?;
    let mut settings = DigitsSettings {
        tab: Tab::Teach,
        tuned: made.id.clone(),
        taught: task.examples,
        preparation: task.preparation,
        rehearse: task.rehearse,
        ..network
    };
    settings.task.recipe.seed = task.seed;
    Some(settings)
}
