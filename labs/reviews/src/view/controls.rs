//! The panel of settings. It shows those that bear on the open tab and the chosen model.

use runtime::Kind;
use text::classify::{Penalty, Selection, Weighting};
use ui::numbers;
use ui::widgets::{
    ArtefactSelect, Classroom, Dropdown, Fold, Seed, Segmented, Select, Slider, Switch, TextArea,
    TextField,
};
use yew::prelude::*;

use super::Settings;
use super::own::OwnTexts;
use crate::{Model, Recipe, Tab};

const FEATURES: &[f32] = &[10.0, 30.0, 100.0, 300.0, 1e3, 3e3, 1e4, 3e4, 1e5, 3e5];
const SMOOTHINGS: &[f32] = &[0.001, 0.01, 0.1, 0.3, 1.0, 3.0, 10.0, 100.0, 1000.0];
const STRENGTHS: &[f32] = &[
    1e-7, 3e-7, 1e-6, 3e-6, 1e-5, 3e-5, 1e-4, 3e-4, 1e-3, 3e-3, 0.01, 0.03, 0.1, 0.3, 1.0, 3.0,
    10.0,
];
const WORDS: &[f32] = &[100.0, 300.0, 1e3, 3e3, 1e4, 2e4, 5e4];
const WIDTHS: &[f32] = &[1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0, 128.0];
const RATES: &[f32] = &[0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1];
/// The stop that stands for no setting: "All" of the texts, or "Automatic" epochs.
const UNSET: f32 = f32::MAX;
const SIZES: &[f32] = &[50.0, 100.0, 200.0, 500.0, 1e3, 2e3, 5e3, 1e4, UNSET];
const EPOCHS: &[f32] = &[1.0, 2.0, 3.0, 5.0, 8.0, 12.0, 20.0, 30.0, 50.0, 100.0, UNSET];

#[derive(Properties, PartialEq)]
pub struct SettingsProps {
    pub settings: Settings,
}

#[component]
pub fn Controls(SettingsProps { settings: s }: &SettingsProps) -> Html {
    let model = html! {
        <Select<Model> name="model" label="Model" value={s.recipe.model} onchange={s.setter(|s, model| s.recipe.model = model)} />
    };
    let classroom =
        html!(<Classroom value={s.classroom} onchange={s.setter(|s, on| s.classroom = on)} />);
    let (main, more) = match (s.tab, s.recipe.model) {
        (Tab::Hand, _) => return html!(<div class="controls">{sentences(s)}{smoothing(s)}</div>),
        (Tab::Mistakes, _) => (vec![model, classroom.clone()], vec![]),
        (Tab::Penalties, _) => {
            (vec![penalty(s), weighting(s), terms(s)], vec![selection(s), size(s)])
        }
        (Tab::Curves, _) => (
            vec![terms(s), weighting(s), vectors(s)],
            vec![selection(s), smoothing(s), penalty(s), strength(s), layers(s)],
        ),
        (Tab::Classify, Model::Bayes) => {
            (vec![model, terms(s), smoothing(s)], vec![selection(s), size(s)])
        }
        (Tab::Classify, Model::Logistic) => (
            vec![model, terms(s), penalty(s), strength(s)],
            vec![weighting(s), selection(s), size(s), epochs(s)],
        ),
        (Tab::Classify, Model::Embedding) => {
            (vec![model, vectors(s), epochs(s), switches(s)], vec![layers(s), size(s)])
        }
    };
    html! {
        <div class="controls">
            {for main}
            if !more.is_empty() {
                <Fold name="more" label="More settings">
                    {for more}
                    <Seed value={s.recipe.seed} onchange={s.setter(|s, seed| s.recipe.seed = seed)} />
                    {classroom}
                </Fold>
            }
            <OwnTexts settings={s.clone()} />
        </div>
    }
}

fn slider(
    settings: &Settings,
    (name, label): (&'static str, &'static str),
    stops: &'static [f32],
    value: f32,
    set: fn(&mut Recipe, f32),
) -> Html {
    let unset = if name == "size" { "All" } else { "Automatic" };
    let reading = if value == UNSET { unset.to_owned() } else { numbers::short(value) };
    let onchange = settings.slider(move |s, value| set(&mut s.recipe, value));
    html!(<Slider {name} {label} {stops} {value} {reading} {onchange} />)
}

fn sentences(s: &Settings) -> Html {
    html! {
        <>
            <TextArea name="negative" label="Negative sentences, one a line" rows=4 value={s.examples[0].clone()}
                oninput={s.slider(|s, text| s.examples[0] = text)} />
            <TextArea name="positive" label="Positive sentences" rows=4 value={s.examples[1].clone()}
                oninput={s.slider(|s, text| s.examples[1] = text)} />
            <TextField name="sentence" label="A sentence to classify" value={s.sentence.clone()}
                oninput={s.slider(|s, text| s.sentence = text)} />
        </>
    }
}

fn terms(s: &Settings) -> Html {
    let lengths = ["Single words", "Words and pairs", "Words, pairs and triples"];
    let options: Vec<_> =
        (1..).zip(lengths).map(|(n, label): (u8, _)| (n.to_string(), label.to_owned())).collect();
    html! {
        <>
            <Dropdown name="ngrams" label="Terms (n-grams)" {options} value={s.recipe.ngrams.to_string()}
                onchange={s.setter(|s, n: String| s.recipe.ngrams = n.parse().unwrap_or(1))} />
            {slider(s, ("features", "Features kept"), FEATURES, s.recipe.features() as f32, |r, n| r.features = Some(n as usize))}
        </>
    }
}

fn selection(s: &Settings) -> Html {
    html!(<Select<Selection> name="selection" label="Features chosen by" value={s.recipe.selection}
        onchange={s.setter(|s, selection| s.recipe.selection = selection)} />)
}

fn weighting(s: &Settings) -> Html {
    html!(<Select<Weighting> name="weighting" label="Logistic regression’s features" value={s.recipe.weighting}
        onchange={s.setter(|s, weighting| s.recipe.weighting = weighting)} />)
}

fn penalty(s: &Settings) -> Html {
    html!(<Segmented<Penalty> name="penalty" label="Penalty" value={s.recipe.penalty}
        onchange={s.setter(|s, penalty| s.recipe.penalty = penalty)} />)
}

fn strength(s: &Settings) -> Html {
    slider(s, ("strength", "Strength λ"), STRENGTHS, s.recipe.strength(), |r, x| {
        r.strength = Some(x)
    })
}

fn smoothing(s: &Settings) -> Html {
    slider(s, ("smoothing", "Smoothing α"), SMOOTHINGS, s.recipe.smoothing, |r, x| r.smoothing = x)
}

fn size(s: &Settings) -> Html {
    let value = s.recipe.size.map_or(UNSET, |size| size as f32);
    slider(s, ("size", "Training texts"), SIZES, value, |r, n| {
        r.size = (n < UNSET).then_some(n as usize)
    })
}

fn epochs(s: &Settings) -> Html {
    let value = s.recipe.epochs.map_or(UNSET, |epochs| epochs as f32);
    slider(s, ("epochs", "Epochs"), EPOCHS, value, |r, n| {
        r.epochs = (n < UNSET).then_some(n as u32)
    })
}

fn vectors(s: &Settings) -> Html {
    let none = if s.tab == Tab::Curves { "The pretrained vectors" } else { "Random numbers" };
    let label = if s.tab == Tab::Curves {
        "Vectors for the fourth curve"
    } else {
        "The embedding starts from"
    };
    html! {
        <>
            <ArtefactSelect name="vectors" {label} kind={Kind::Vectors} value={s.recipe.vectors.clone()}
                extra={vec![(String::new(), none.to_owned())]} onchange={s.setter(|s, id| s.recipe.vectors = id)} />
            if !s.recipe.vectors.is_empty() || s.tab == Tab::Curves {
                <Switch name="frozen" label="Keep the vectors frozen" value={s.recipe.frozen} onchange={s.setter(|s, on| s.recipe.frozen = on)} />
            }
        </>
    }
}

fn switches(s: &Settings) -> Html {
    html! {
        <>
            <Switch name="stopping" label="Early stopping" value={s.recipe.stopping} onchange={s.setter(|s, on| s.recipe.stopping = on)} />
            <Switch name="relu" label="ReLU in the hidden layer" value={s.recipe.relu} onchange={s.setter(|s, on| s.recipe.relu = on)} />
        </>
    }
}

fn layers(s: &Settings) -> Html {
    let recipe = &s.recipe;
    html! {
        <>
            {slider(s, ("vocabulary", "Vocabulary V"), WORDS, recipe.words as f32, |r, n| r.words = n as usize)}
            if recipe.vectors.is_empty() || s.tab == Tab::Curves {
                {slider(s, ("dimensions", "Dimensions E"), WIDTHS, recipe.dimensions as f32, |r, n| r.dimensions = n as usize)}
            }
            {slider(s, ("hidden", "Hidden units H"), WIDTHS, recipe.hidden as f32, |r, n| r.hidden = n as usize)}
            {slider(s, ("rate", "Learning rate"), RATES, recipe.rate, |r, rate| r.rate = rate)}
        </>
    }
}
