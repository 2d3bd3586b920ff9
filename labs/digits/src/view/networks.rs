//! The training jobs, and which network reads the pad.
//!
//! The link alone decides which. A run that ends writes its network's id into the link, so Back
//! and a reload show the same network. An id comes from the weights, and a run is deterministic,
//! so another browser can make the same network again.

use std::rc::Rc;

use formats::packed::unpack;
use nn::Network;
use nn::digits::{TrainingSettings, classes_of};
use runtime::{Artefact, Kind, State, Task};
use ui::job::{Controls, Job, Launch, use_job};
use ui::store::{use_artefacts, use_loaded};
use yew::prelude::*;

use super::Settings;
use super::runs::{Run, use_runs};
use crate::{DigitsSettings, Example, TrainTask, TuneTask, untrained};

/// A network that is known to take 28×28 images.
#[derive(Clone)]
pub struct Model {
    pub id: String,
    pub network: Rc<Network>,
    pub classes: usize,
}

/// An id stands for the weights, so there is no need to compare them.
impl PartialEq for Model {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

#[derive(Clone, PartialEq)]
pub struct Networks {
    /// Of the network that reads the pad.
    pub id: String,
    /// That network, once it has loaded.
    pub model: Option<Model>,
    /// Whether the link names a trained network that this browser does not have.
    pub lacks_trained: bool,
    /// The same for a fine-tuned network.
    pub lacks_tuned: bool,
    pub training: Job<TrainTask>,
    pub training_controls: Controls,
    /// The same run without hidden layers.
    pub baseline: Job<TrainTask>,
    pub tuning: Job<TuneTask>,
    pub tuning_controls: Controls,
    pub runs: Rc<Vec<Run>>,
}

impl Networks {
    /// The run that made this network.
    pub fn run_of(&self, id: &str) -> Option<&Run> {
        self.runs.iter().rfind(|run| run.id == id)
    }
}

/// Gives the pad another network.
pub fn choose_network(settings: &Settings) -> Callback<String> {
    settings.setter(|s, id| (s.model, s.trained, s.tuned) = (id, String::new(), String::new()))
}

#[hook]
pub fn use_networks(settings: &Settings, examples: &[Example]) -> Networks {
    let task = &settings.task;
    let training = use_job(task.clone(), Launch::OnPlay);
    let recipe = TrainingSettings { layers: Vec::new(), ..task.recipe.clone() };
    let baseline = use_job(TrainTask { recipe, ..task.clone() }, Launch::OnPlay);
    let runs = use_runs([&training, &baseline]);

    let stored = use_artefacts(Kind::Network);
    let lacks = |id: &str, made: &[Artefact]| {
        !id.is_empty() && stored.iter().chain(made).all(|it| it.id != id)
    };
    let lacks_trained = lacks(&settings.trained, training.made());
    let before_tuning = match (settings.trained.as_str(), settings.model.as_str()) {
        ("", untrained::KEY) => untrained::id(&task.recipe),
        ("", id) | (id, _) => id.to_owned(),
    };
    // One link has one seed, and it must replay both the training and the fine-tuning.
    let seeded = runs.iter().rfind(|run| run.id == before_tuning).map_or(task, |run| &run.task);
    let tune_task = TuneTask {
        model: before_tuning.clone(),
        data: task.data.clone(),
        examples: examples.to_vec(),
        preparation: settings.preparation,
        rehearse: settings.rehearse,
        seed: seeded.recipe.seed,
    };
    let tuning = use_job(tune_task, Launch::OnPlay);
    let lacks_tuned = lacks(&settings.tuned, tuning.made());
    let id = match settings.tuned.as_str() {
        _ if lacks_trained => untrained::id(&task.recipe),
        tuned if tuned.is_empty() || lacks_tuned => before_tuning,
        tuned => tuned.to_owned(),
    };

    let training_controls = use_result(&training, settings, |s, id| {
        if s.trained != id {
            (s.trained, s.tuned) = (id, String::new());
        }
    });
    let mut tuning_controls = use_result(&tuning, settings, |s, id| s.tuned = id);
    // A link may lack both networks. Either button then trains, and the fine-tuning follows.
    let was_lacking = use_mut_ref(|| false);
    use_effect_with(lacks_trained, {
        let fine_tune = tuning_controls.play.clone();
        move |&is_lacking| {
            if was_lacking.replace(is_lacking) && !is_lacking && lacks_tuned {
                fine_tune.emit(());
            }
        }
    });
    if lacks_trained {
        tuning_controls = training_controls.clone();
    }

    let model = use_model(&id);
    Networks {
        id,
        model,
        lacks_trained,
        lacks_tuned,
        training,
        training_controls,
        baseline,
        tuning,
        tuning_controls,
        runs,
    }
}

#[hook]
fn use_model(id: &str) -> Option<Model> {
    let generated = use_memo(id.to_owned(), |id| untrained::network(id).map(Rc::new));
    let loaded = use_loaded(generated.is_none().then(|| id.to_owned()), unpack);
    let network = (*generated).clone().or(loaded)?;
    Some(Model { id: id.to_owned(), classes: classes_of(&network).ok()?, network })
}

/// The job's buttons. When a run ends, `write` puts its network's id into the link. Reset writes an
/// empty id.
#[hook]
fn use_result<T: Task>(
    job: &Job<T>,
    settings: &Settings,
    write: fn(&mut DigitsSettings, String),
) -> Controls {
    // An old run that comes back with a link must not change that link.
    let is_awaited = use_mut_ref(|| false);
    if job.state() == State::Running {
        is_awaited.replace(true);
    }
    use_effect_with(job.made().last().map(|made| made.id.clone()), {
        let (is_awaited, settings) = (is_awaited.clone(), settings.clone());
        move |id| {
            if let Some(id) = id.clone().filter(|_| is_awaited.replace(false)) {
                settings.replace(|s| write(s, id));
            }
        }
    });
    let (controls, settings) = (job.controls(), settings.clone());
    let play = controls.play.reform(move |()| _ = is_awaited.replace(true));
    let reset = controls.reset.reform(move |()| settings.set(|s| write(s, String::new())));
    Controls { play, reset, ..controls }
}
