//! The panel of settings.

use embed::learn::{Combine, Model, Table};
use runtime::files::FileKind;
use runtime::{Artefact, Kind};
use ui::numbers;
use ui::page::Linked;
use ui::widgets::{
    ArtefactSelect, Classroom, FileDrop, Fold, NumberField, Seed, Segmented, Slider, TextArea,
};
use yew::prelude::*;

use crate::{MOST_DIMENSIONS, MOST_EPOCHS, MOST_MIN_COUNT, Word2VecSettings};

/// −1 stands for the threshold that suits the corpus.
const SAMPLES: &[f32] = &[-1.0, 0.0, 0.00001, 0.00003, 0.0001, 0.0003, 0.001, 0.003, 0.01];
const RATES: &[f32] = &[0.005, 0.01, 0.025, 0.05, 0.075, 0.1, 0.15, 0.3, 1.0];

#[derive(Properties, PartialEq)]
pub struct ControlsProps {
    pub settings: Linked<Word2VecSettings>,
    /// The corpus's length.
    pub tokens: usize,
}

#[component]
pub fn Controls(ControlsProps { settings, tokens }: &ControlsProps) -> Html {
    let recipe = &settings.recipe;
    html! {
        <div class="controls">
            <ArtefactSelect name="corpus" label="Corpus" kind={Kind::Corpus} value={settings.corpus.clone()}
                onchange={settings.setter(|s, corpus| s.corpus = corpus)} />
            <Segmented<Model> name="model" label="Model" value={recipe.model} onchange={settings.setter(|s, model| s.recipe.model = model)} />
            <Slider name="window" label="Window, either side" min=1.0 max=20.0 step=1.0 value={recipe.window as f32}
                onchange={settings.slider(|s, window: f32| s.recipe.window = window as usize)} />
            <NumberField<u32> name="epochs" label="Epochs" range={1..=MOST_EPOCHS} value={recipe.epochs}
                onchange={settings.setter(|s, epochs| s.recipe.epochs = epochs)} />
            <Fold name="watching" label="Words to watch">
                <TextArea name="watch" label="One group a line" value={settings.watch.clone()} placeholder="red green blue\nmonday friday sunday"
                    hint="Up to 6 groups. Changing them does not disturb a run." oninput={settings.slider(|s, words| s.watch = words)} />
                <Classroom value={settings.classroom} onchange={settings.setter(|s, on| s.classroom = on)} />
            </Fold>
            <Fold name="more" label="More settings">{more(settings, *tokens)}</Fold>
            <FileDrop kind={FileKind::Corpus} onload={settings.setter(|s, corpus: Artefact| s.corpus = corpus.id)} />
        </div>
    }
}

fn more(settings: &Linked<Word2VecSettings>, tokens: usize) -> Html {
    let recipe = &settings.recipe;
    let sample = match recipe.sample {
        None => format!("automatic, {}", numbers::significant(recipe.sample_for(tokens).into(), 1)),
        Some(0.0) => "off".into(),
        Some(sample) => numbers::short(sample),
    };
    html! {
        <>
            <NumberField<usize> name="dimensions" label="Dimensions" range={2..=MOST_DIMENSIONS} value={recipe.dimensions}
                onchange={settings.setter(|s, dimensions| s.recipe.dimensions = dimensions)} />
            <NumberField<u32> name="min-count" label="Minimum count" range={1..=MOST_MIN_COUNT} value={recipe.min_count}
                hint="Rarer words are dropped." onchange={settings.setter(|s, count| s.recipe.min_count = count)} />
            <Slider name="sample" label="Subsampling" stops={SAMPLES} value={recipe.sample.unwrap_or(-1.0)} reading={sample}
                hint="Words above this share of the text are thinned out."
                onchange={settings.slider(|s, sample: f32| s.recipe.sample = (sample >= 0.0).then_some(sample))} />
            <Slider name="rate" label="Starting rate" stops={RATES} value={recipe.starting_rate()}
                onchange={settings.slider(|s, rate| s.recipe.rate = Some(rate))} />
            if recipe.model != Model::Glove {
                <Slider name="negatives" label="Negatives" min=1.0 max=20.0 step=1.0 value={recipe.negatives as f32}
                    onchange={settings.slider(|s, negatives: f32| s.recipe.negatives = negatives as usize)} />
                <Segmented<Table> name="table" label="Table kept as the embedding" value={recipe.table}
                    hint="gensim keeps the input table. For CBOW, the lecture keeps the output table."
                    onchange={settings.setter(|s, table| s.recipe.table = table)} />
            }
            if recipe.model == Model::Cbow {
                <Segmented<Combine> name="combine" label="The context’s vectors" value={recipe.combine}
                    onchange={settings.setter(|s, combine| s.recipe.combine = combine)} />
            }
            <Seed value={recipe.seed} onchange={settings.setter(|s, seed| s.recipe.seed = seed)} />
        </>
    }
}
