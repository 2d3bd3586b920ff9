//! The training settings as a notebook: gensim for word2vec, and PyTorch for GloVe.

use embed::learn::Model;
use runtime::Choice;
use ui::notebook::{Notebook, Python};
use ui::widgets::SaveNotebook;
use yew::prelude::*;

use crate::Word2VecSettings;

pub fn button(settings: &Word2VecSettings) -> Html {
    let settings = settings.clone();
    html!(<SaveNotebook onrequest={move |onready: Callback<_>| onready.emit(notebook(&settings))} />)
}

fn notebook(
    Word2VecSettings { corpus, recipe: training, watch, .. }: &Word2VecSettings,
) -> Notebook {
    let settings = vec![
        ("MODEL", training.model.key().into()),
        ("DIMENSIONS", training.dimensions.into()),
        ("WINDOW", training.window.into()),
        ("NEGATIVES", training.negatives.into()),
        ("SAMPLE", training.sample.into()),
        ("MIN_COUNT", training.min_count.into()),
        ("EPOCHS", training.epochs.into()),
        ("RATE", training.starting_rate().into()),
        ("COMBINE", training.combine.key().into()),
        ("TABLE", training.table.key().into()),
        ("SEED", training.seed.into()),
        ("WORDS_TO_DRAW", watch.as_str().into()),
        ("CORPUS_FILE", Python::file(corpus)),
    ];
    let path = match training.model {
        Model::Glove => "labs/word2vec/notebooks/glove.py",
        Model::SkipGram | Model::Cbow => "labs/word2vec/notebooks/word2vec.py",
    };
    Notebook { path, settings, data: vec![corpus.clone()] }
}
