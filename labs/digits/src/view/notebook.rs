//! The training settings as a PyTorch notebook.

use runtime::Choice;
use ui::notebook::{Notebook, Python};
use ui::widgets::SaveNotebook;
use yew::prelude::*;

use crate::TrainTask;

pub fn button(task: &TrainTask) -> Html {
    let task = task.clone();
    html!(<SaveNotebook onrequest={move |onready: Callback<_>| onready.emit(notebook(&task))} />)
}

fn notebook(TrainTask { data, images, recipe: training }: &TrainTask) -> Notebook {
    let settings = vec![
        ("LAYERS", Python::list(training.layers.iter().copied())),
        ("ACTIVATION", training.activation.key().into()),
        ("OPTIMISER", training.method.key().into()),
        ("RATE", training.rate().into()),
        ("DECAY", training.decay.into()),
        ("BATCH", training.batch.into()),
        ("EPOCHS", training.epochs.into()),
        ("SEED", training.seed.into()),
        ("MOST_IMAGES", (*images).into()),
        ("DISTORT", training.distort.into()),
        ("GENERATED_DIGITS", training.strokes.into()),
        ("TRAINING_FILE", Python::file(&data.training)),
        ("TEST_FILE", Python::file(data.test_source())),
    ];
    let data = vec![data.training.clone(), data.test_source().into()];
    Notebook { path: "labs/digits/notebooks/digits.py", settings, data }
}
