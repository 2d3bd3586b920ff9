//! The chosen classifier's settings as a PyTorch notebook.

use runtime::Choice;
use ui::notebook::{Notebook, Python};
use ui::widgets::SaveNotebook;
use yew::prelude::*;

use crate::{ClassifierSettings, Model};

pub fn button(chosen: &ClassifierSettings) -> Html {
    let chosen = chosen.clone();
    html!(<SaveNotebook onrequest={move |onready: Callback<_>| onready.emit(notebook(&chosen))} />)
}

fn notebook(chosen: &ClassifierSettings) -> Notebook {
    let settings = vec![
        ("MODEL", chosen.model.key().into()),
        ("SIZE", chosen.size.into()),
        ("SEED", chosen.seed.into()),
        ("LABELS", Python::list(chosen.labels.iter().map(String::as_str))),
        ("TEXTS_FILE", Python::file(&chosen.data)),
        ("NGRAMS", chosen.ngrams.into()),
        ("FEATURES", chosen.features().into()),
        ("SELECTION", chosen.selection.key().into()),
        ("SMOOTHING", chosen.smoothing.into()),
        ("WEIGHTING", chosen.weighting.key().into()),
        ("PENALTY", chosen.penalty.key().into()),
        ("STRENGTH", chosen.strength().into()),
        ("WORDS", chosen.words.into()),
        ("DIMENSIONS", chosen.dimensions.into()),
        ("HIDDEN", chosen.hidden.into()),
        ("ACTIVATION", if chosen.relu { "relu" } else { "linear" }.into()),
        ("RATE", chosen.rate.into()),
        ("EPOCHS", chosen.epochs.into()),
        ("STOPPING", chosen.stopping.into()),
        ("VECTORS_FILE", chosen.given_vectors().map(Python::file).into()),
        ("FROZEN", chosen.frozen.into()),
    ];
    let path = match chosen.model {
        Model::Embedding => "labs/reviews/notebooks/embedding.py",
        Model::Bayes | Model::Logistic => "labs/reviews/notebooks/linear.py",
    };
    let data = [chosen.data.as_str()].into_iter().chain(chosen.given_vectors());
    Notebook { path, settings, data: data.map(String::from).collect() }
}
