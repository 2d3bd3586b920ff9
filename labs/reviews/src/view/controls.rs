//! The panel of settings. It shows those that matter for the open tab and the chosen model.

use runtime::Kind;
use text::classify::{Penalty, Selection, Weighting};
use ui::numbers;
use ui::widgets::{
    ArtefactSelect, Classroom, Dropdown, Fold, Seed, Segmented, Select, Slider, Switch, TextArea,
    TextField,
};
use yew::prelude::*;

use super::own::OwnTexts;
use super::{Settings, saved};
use crate::{ClassifierSettings, Model, ReviewsSettings, Tab};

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
    let classroom =
        html!(<Classroom value={s.classroom} onchange={s.setter(|s, on| s.classroom = on)} />);
    let (main, more): (&[Control], &[Control]) = match (s.tab, s.recipe.model) {
        (Tab::Hand, _) => return html!(<div class="controls">{sentences(s)}{smoothing(s)}</div>),
        (Tab::Mistakes, _) => (&[model], &[]),
        (Tab::Penalties, _) => (&[penalty, weighting, terms], &[selection, size]),
        (Tab::Curves, _) => {
            (&[terms, weighting, vectors], &[selection, smoothing, penalty, strength, layers])
        }
        (Tab::Classify, Model::Bayes) => (&[model, terms, smoothing], &[selection, size]),
        (Tab::Classify, Model::Logistic) => {
            (&[model, terms, penalty, strength], &[weighting, selection, size, epochs])
        }
        (Tab::Classify, Model::Embedding) => (&[model, vectors, epochs, switches], &[layers, size]),
    };
    html! {
        <div class="controls">
            {for main.iter().map(|control| control(s))}
            if more.is_empty() {
                {classroom}
            } else {
                <Fold name="more" label="More settings">
                    {for more.iter().map(|control| control(s))}
                    <Seed value={s.recipe.seed} onchange={s.setter(|s, seed| s.recipe.seed = seed)} />
                    {classroom}
                </Fold>
            }
            <OwnTexts settings={s.clone()} />
            {saved::picker(s)}
        </div>
    }
}

type Control = fn(&Settings) -> Html;

fn slider(
    settings: &Settings,
    [name, label, help]: [&'static str; 3],
    stops: &'static [f32],
    value: f32,
    set: fn(&mut ClassifierSettings, f32),
) -> Html {
    let unset = if name == "size" { "All" } else { "Automatic" };
    let reading = if value == UNSET { unset.to_owned() } else { numbers::short(value) };
    let onchange = settings.slider(move |s, value| set(&mut s.recipe, value));
    html!(<Slider {name} {label} {help} {stops} {value} {reading} {onchange} />)
}

fn model(s: &Settings) -> Html {
    html! {
        <Select<Model> name="model" label="Model" value={s.recipe.model} help="The classifier to train and look at."
            onchange={s.setter(ReviewsSettings::choose_model)} />
    }
}

fn sentences(s: &Settings) -> Html {
    html! {
        <>
            <TextArea name="negative" label="Negative sentences, one a line" rows=4 value={s.examples[0].clone()}
                help="The training set of the negative class." oninput={s.slider(|s, text| s.examples[0] = text)} />
            <TextArea name="positive" label="Positive sentences" rows=4 value={s.examples[1].clone()}
                help="The training set of the positive class." oninput={s.slider(|s, text| s.examples[1] = text)} />
            <TextField name="sentence" label="A sentence to classify" value={s.sentence.clone()}
                help="Only words that are in the training sentences count."
                oninput={s.slider(|s, text| s.sentence = text)} />
        </>
    }
}

fn terms(s: &Settings) -> Html {
    let lengths = ["Single words", "Words and pairs", "Words, pairs and triples"];
    let options: Vec<_> =
        (1..).zip(lengths).map(|(n, label): (u8, _)| (n.to_string(), label.to_owned())).collect();
    let about = ["features", "Terms kept", "The most words or phrases that get a weight."];
    html! {
        <>
            <Dropdown name="ngrams" label="Terms" {options} value={s.recipe.ngrams.to_string()}
                help="Whether two or three words in a row also get a weight."
                onchange={s.setter(|s, n: String| s.recipe.ngrams = n.parse().unwrap_or(1))} />
            {slider(s, about, FEATURES, s.recipe.features() as f32, |c, n| c.features = Some(n as usize))}
        </>
    }
}

fn selection(s: &Settings) -> Html {
    html! {
        <Select<Selection> name="selection" label="Terms chosen by" value={s.recipe.selection}
            help="Keeps the commonest terms, or those that say most about the class."
            onchange={s.setter(|s, selection| s.recipe.selection = selection)} />
    }
}

fn weighting(s: &Settings) -> Html {
    html! {
        <Select<Weighting> name="weighting" label="Logistic regression’s inputs" value={s.recipe.weighting}
            help="The number that stands for a term in a text."
            onchange={s.setter(|s, weighting| s.recipe.weighting = weighting)} />
    }
}

fn penalty(s: &Settings) -> Html {
    html! {
        <Segmented<Penalty> name="penalty" label="Penalty" value={s.recipe.penalty}
            help="L1 sets many weights to 0. L2 makes all of them smaller."
            onchange={s.setter(|s, penalty| s.recipe.penalty = penalty)} />
    }
}

fn strength(s: &Settings) -> Html {
    let about = ["strength", "Strength λ", "How hard the penalty pulls the weights towards 0."];
    slider(s, about, STRENGTHS, s.recipe.strength(), |c, x| c.strength = Some(x))
}

fn smoothing(s: &Settings) -> Html {
    let about = ["smoothing", "Smoothing α", "Naive Bayes adds this to the count of every word."];
    slider(s, about, SMOOTHINGS, s.recipe.smoothing, |c, x| c.smoothing = x)
}

fn size(s: &Settings) -> Html {
    let about = ["size", "Training texts", "How many texts the classifier may learn from."];
    let value = s.recipe.size.map_or(UNSET, |size| size as f32);
    slider(s, about, SIZES, value, |c, n| c.size = (n < UNSET).then_some(n as usize))
}

fn epochs(s: &Settings) -> Html {
    let about = ["epochs", "Epochs", "How many times training goes through all the texts."];
    let value = s.recipe.epochs.map_or(UNSET, |epochs| epochs as f32);
    slider(s, about, EPOCHS, value, |c, n| c.epochs = (n < UNSET).then_some(n as u32))
}

fn vectors(s: &Settings) -> Html {
    let (label, none) = match s.tab {
        Tab::Curves => ("Vectors for the fourth curve", "The pretrained vectors"),
        _ => ("The embedding starts from", "Random numbers"),
    };
    html! {
        <>
            <ArtefactSelect name="vectors" {label} kind={Kind::Vectors} value={s.recipe.vectors.clone()}
                help="The word vectors that training starts with."
                extra={vec![(String::new(), none.to_owned())]} onchange={s.setter(|s, id| s.recipe.vectors = id)} />
            if !s.recipe.vectors.is_empty() || s.tab == Tab::Curves {
                <Switch name="frozen" label="Keep the vectors frozen" value={s.recipe.frozen}
                    help="Training then changes only the layers after the vectors."
                    onchange={s.setter(|s, on| s.recipe.frozen = on)} />
            }
        </>
    }
}

fn switches(s: &Settings) -> Html {
    html! {
        <>
            <Switch name="stopping" label="Early stopping" value={s.recipe.stopping}
                help="Keeps the weights from the moment when the validation loss was lowest."
                onchange={s.setter(|s, on| s.recipe.stopping = on)} />
            <Switch name="relu" label="ReLU in the hidden layer" value={s.recipe.relu}
                help="Without it, the hidden layer has no activation."
                onchange={s.setter(|s, on| s.recipe.relu = on)} />
        </>
    }
}

fn layers(s: &Settings) -> Html {
    let ClassifierSettings { words, dimensions, hidden, rate, .. } = s.recipe;
    let about_words = ["vocabulary", "Vocabulary V", "The most words that get a vector."];
    let about_dimensions =
        ["dimensions", "Dimensions E", "How many numbers each word’s vector has."];
    let about_hidden = ["hidden", "Hidden units H", "How many units the hidden layer has."];
    let about_rate = ["rate", "Learning rate", "How far each step moves the weights."];
    html! {
        <>
            {slider(s, about_words, WORDS, words as f32, |c, n| c.words = n as usize)}
            if s.recipe.vectors.is_empty() || s.tab == Tab::Curves {
                {slider(s, about_dimensions, WIDTHS, dimensions as f32, |c, n| c.dimensions = n as usize)}
            }
            {slider(s, about_hidden, WIDTHS, hidden as f32, |c, n| c.hidden = n as usize)}
            {slider(s, about_rate, RATES, rate, |c, rate| c.rate = rate)}
        </>
    }
}
