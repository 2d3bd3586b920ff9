//! The controls that more than one tab has.

use embed::learn::Combine;
use runtime::Kind;
use ui::widgets::{ArtefactSelect, Classroom, NumberField, Seed, Segmented, Slider};
use yew::prelude::*;

use super::Settings;
use crate::MOST_DIMENSIONS;

pub const MODEL_HELP: &str = "Skip-gram guesses the context from the centre word. CBOW guesses the \
    centre word from the context.";
pub const WINDOW_HELP: &str = "How many words on each side of the centre word are its context.";
pub const NEGATIVES_HELP: &str = "How many random words are scored together with the real word.";
pub const EPOCHS_HELP: &str = "How many times training reads the whole text.";

pub fn corpus(settings: &Settings, label: &'static str) -> Html {
    html! {
        <ArtefactSelect name="corpus" {label} kind={Kind::Corpus} value={settings.corpus.clone()}
            onchange={settings.setter(|s, corpus| s.corpus = corpus)} />
    }
}

pub fn window(settings: &Settings) -> Html {
    html! {
        <Slider name="window" label="Window" help={WINDOW_HELP} min=1.0 max=20.0 step=1.0
            value={settings.recipe.window as f32}
            onchange={settings.slider(|s, window: f32| s.recipe.window = window as usize)} />
    }
}

pub fn negatives(settings: &Settings) -> Html {
    html! {
        <Slider name="negatives" label="Negatives" help={NEGATIVES_HELP} min=1.0 max=20.0 step=1.0
            value={settings.recipe.negatives as f32}
            onchange={settings.slider(|s, count: f32| s.recipe.negatives = count as usize)} />
    }
}

pub fn dimensions(settings: &Settings) -> Html {
    html! {
        <NumberField<usize> name="dimensions" label="Dimensions" help="How many numbers each word’s vector has."
            range={2..=MOST_DIMENSIONS} value={settings.recipe.dimensions}
            onchange={settings.setter(|s, dimensions| s.recipe.dimensions = dimensions)} />
    }
}

pub fn combine(settings: &Settings) -> Html {
    html! {
        <Segmented<Combine> name="combine" label="Combine the context by" value={settings.recipe.combine}
            help="How CBOW makes one vector from the vectors of all the context words."
            onchange={settings.setter(|s, combine| s.recipe.combine = combine)} />
    }
}

pub fn seed(settings: &Settings) -> Html {
    html!(<Seed value={settings.recipe.seed} onchange={settings.setter(|s, seed| s.recipe.seed = seed)} />)
}

pub fn classroom(settings: &Settings) -> Html {
    html!(<Classroom value={settings.classroom} onchange={settings.setter(|s, on| s.classroom = on)} />)
}
