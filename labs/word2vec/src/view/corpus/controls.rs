//! The panel of settings.

use embed::learn::{Model, Table};
use runtime::Artefact;
use runtime::files::FileKind;
use ui::numbers;
use ui::widgets::{FileDrop, Fold, NumberField, Segmented, Slider, TextArea};
use yew::prelude::*;

use crate::view::{Settings, fields};
use crate::{MOST_EPOCHS, MOST_MIN_COUNT};

/// −1 stands for the automatic threshold.
const SAMPLES: &[f32] = &[-1.0, 0.0, 0.00001, 0.00003, 0.0001, 0.0003, 0.001, 0.003, 0.01];
const RATES: &[f32] = &[0.005, 0.01, 0.025, 0.05, 0.075, 0.1, 0.15, 0.3, 1.0];

/// `tokens` is the length of the corpus.
pub fn controls(settings: &Settings, tokens: usize) -> Html {
    let model_help = format!("{} GloVe fits the counts of pairs of words.", fields::MODEL_HELP);
    html! {
        <div class="controls">
            {fields::corpus(settings, "Corpus")}
            <Segmented<Model> name="model" label="Model" help={model_help} value={settings.recipe.model}
                onchange={settings.setter(|s, model| s.recipe.model = model)} />
            {fields::window(settings)}
            <NumberField<u32> name="epochs" label="Epochs" help={fields::EPOCHS_HELP} range={1..=MOST_EPOCHS}
                value={settings.recipe.epochs} onchange={settings.setter(|s, epochs| s.recipe.epochs = epochs)} />
            <Fold name="watching" label="Words on the map">
                <TextArea name="watch" label="One group on each line" value={settings.watch.clone()}
                    placeholder="red green blue\nmonday friday sunday"
                    hint="Up to 6 groups. You can change them during training."
                    oninput={settings.slider(|s, words| s.watch = words)} />
                {fields::classroom(settings)}
            </Fold>
            <Fold name="more" label="More settings">{more(settings, tokens)}</Fold>
            <FileDrop kind={FileKind::Corpus} onload={settings.setter(|s, corpus: Artefact| s.corpus = corpus.id)} />
        </div>
    }
}

fn more(settings: &Settings, tokens: usize) -> Html {
    let training = &settings.recipe;
    let reading = match training.sample {
        None => {
            format!("automatic, {}", numbers::significant(training.sample_for(tokens).into(), 1))
        }
        Some(0.0) => "off".into(),
        Some(sample) => numbers::short(sample),
    };
    html! {
        <>
            {fields::dimensions(settings)}
            <NumberField<u32> name="min-count" label="Minimum count" range={1..=MOST_MIN_COUNT}
                help="A word that occurs fewer times than this is left out." value={training.min_count}
                onchange={settings.setter(|s, count| s.recipe.min_count = count)} />
            <Slider name="sample" label="Subsampling" stops={SAMPLES} value={training.sample.unwrap_or(-1.0)} {reading}
                help="A word that makes up more than this share of the text, such as “the”, is often skipped."
                onchange={settings.slider(|s, sample: f32| s.recipe.sample = (sample >= 0.0).then_some(sample))} />
            <Slider name="rate" label="Learning rate" stops={RATES} value={training.starting_rate()}
                help="The size of the first steps. Later steps are smaller. On a small corpus, try 0.1."
                onchange={settings.slider(|s, rate| s.recipe.rate = Some(rate))} />
            if training.model != Model::Glove {
                {fields::negatives(settings)}
                <Segmented<Table> name="table" label="Table to keep" value={training.table}
                    help="Training fills two tables. The rows of this one become the embeddings."
                    onchange={settings.setter(|s, table| s.recipe.table = table)} />
            }
            if training.model == Model::Cbow { {fields::combine(settings)} }
            {fields::seed(settings)}
        </>
    }
}
