//! The run as a PyTorch notebook.

use nn::plane::Point;
use nn::{Network, Output};
use runtime::Choice;
use ui::job::Job;
use ui::notebook::{Notebook, Python};
use ui::widgets::SaveNotebook;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{Answer, PlaneTask, Query, Scene};

pub fn button(job: &Job<PlaneTask>) -> Html {
    let job = job.clone();
    let onrequest = move |onready: Callback<Notebook>| {
        let (answer, task) = (job.ask(&Query::Start), job.shown_task());
        spawn_local(async move {
            if let Some((Answer::Start(scene, network), task)) = answer.await.zip(task) {
                onready.emit(notebook(&task, &scene, &network));
            }
        });
    };
    html!(<SaveNotebook {onrequest} />)
}

fn notebook(task: &PlaneTask, scene: &Scene, Network { layers, output }: &Network) -> Notebook {
    let (training, encoder) = (task.training, &scene.encoder);
    let point = |&Point { at: [x1, x2], target }: &Point| {
        let [first, second] = encoder.axes;
        Python::list([first.apply(x1), second.apply(x2), encoder.target.apply(target)])
    };
    let numbers = |row: &[f32]| Python::list(row.iter().copied());
    let hidden = &layers[..layers.len() - 1];
    let output = match output {
        Output::Sigmoid => "sigmoid",
        Output::Softmax => "softmax",
        Output::Linear => "linear",
    };
    let settings = vec![
        ("FEATURES", Python::list(encoder.features.iter().map(|feature| feature.key()))),
        ("ACTIVATIONS", Python::list(hidden.iter().map(|layer| layer.activation.key()))),
        ("OUTPUT", output.into()),
        ("LOSS", training.loss.key().into()),
        ("OPTIMISER", training.method.key().into()),
        ("RATE", training.rate.into()),
        ("BATCH", training.batch.into()),
        ("EPOCHS", training.epochs.into()),
        ("STOP", training.stop.key().into()),
        ("GOAL", training.goal.into()),
        ("L1", training.regularisation.l1.into()),
        ("L2", training.regularisation.l2.into()),
        ("DROPOUT", training.regularisation.dropout.into()),
        ("SEED", task.seed.into()),
        ("TRAINING", Python::list(scene.training.iter().map(point))),
        ("TEST", Python::list(scene.test.iter().map(point))),
        (
            "WEIGHTS",
            Python::list(layers.iter().map(|it| Python::list(it.weights.each_row().map(numbers)))),
        ),
        ("BIASES", Python::list(layers.iter().map(|layer| numbers(&layer.biases)))),
    ];
    Notebook { path: "labs/xor/notebooks/xor.py", settings, data: Vec::new() }
}
