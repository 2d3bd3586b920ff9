//! The documents, and the switches of the pipeline.

use runtime::Choice;
use strum::VariantArray;
use text::counts::Weighting;
use text::pipeline::{Language, Stage};
use ui::page::Linked;
use ui::widgets::{Control, Select, Slider, Switch, TextArea};
use yew::prelude::*;

use super::file::OwnFile;
use crate::{TENET, TENET_QUERY, TextSettings};

/// A name, the documents and a query.
const PRESETS: [(&str, &[&str], &str); 4] = [
    ("Tenet", &[TENET], TENET_QUERY),
    ("Tenet, and one more", &[TENET, "He has watched every film twice."], TENET_QUERY),
    (
        "Cats and dogs",
        &[
            "Cats chase cats, and cats avoid dogs.",
            "Dogs bark at dogs, and dogs chase cats.",
            "Running cats outrun running dogs. Cats win, dogs sulk.",
        ],
        "a cat runs",
    ),
    (
        "Many scripts",
        &["हिन्दी भाषा", "我的猫喜欢鱼", "Don’t stop: Café, cafe\u{301}, CAFÉ!"],
        "café 猫",
    ),
];

#[derive(Properties, PartialEq)]
pub struct ControlsProps {
    pub settings: Linked<TextSettings>,
}

#[component]
pub fn Documents(ControlsProps { settings }: &ControlsProps) -> Html {
    let preset = |(name, lines, query): (&'static str, &'static [&str], &'static str)| {
        let onclick = settings.setter(move |s, _| {
            (s.documents, s.query) = (lines.join("\n"), query.into());
            (s.pair, s.axes) = ([0, 1], Default::default());
        });
        let is_chosen = settings.documents == lines.join("\n");
        html!(<button class="chip" data-testid="preset" aria-pressed={is_chosen.to_string()} {onclick}>{name}</button>)
    };
    html! {
        <Control name="documents">
            <div class="card text-documents">
                <TextArea name="documents" offers_file=true label="Documents, one a line" rows={settings.documents.split('\n').count().clamp(3, 6) as u32} value={settings.documents.clone()}
                    oninput={settings.slider(|s, text| s.documents = text)} />
                <div class="chips" role="group" aria-label="Examples">{for PRESETS.map(preset)}</div>
            </div>
        </Control>
    }
}

#[component]
pub fn Controls(ControlsProps { settings }: &ControlsProps) -> Html {
    let pipeline = settings.pipeline;
    let switch = |&stage: &Stage| {
        html! {
            <Switch name={stage.key()} label={stage.label()} value={pipeline.is_on(stage)}
                onchange={settings.setter(move |s, on| s.pipeline.switches[stage as usize] = on)} />
        }
    };
    let has_no_list = pipeline.is_on(Stage::Stop) && pipeline.language.stop_words().is_empty();
    html! {
        <div class="controls">
            <Select<Weighting> name="weighting" label="Weighting" among={Weighting::FOR_SEARCH} value={settings.weighting}
                onchange={settings.setter(|s, weighting| s.weighting = weighting)} />
            <div class="text-switches" role="group" aria-label="From text to terms">
                <span class="field-label">{"From text to terms"}</span>
                {for Stage::VARIANTS.iter().map(switch)}
            </div>
            <Select<Language> name="language" label="Language of stop words and stems" value={pipeline.language}
                hint={has_no_list.then_some("There is no list of stop words for this language, so none are dropped.")}
                onchange={settings.setter(|s, language| s.pipeline.language = language)} />
            <Slider name="grams" label="Longest n-gram" min=1.0 max=3.0 step=1.0 value={pipeline.grams as f32}
                onchange={settings.slider(|s, n: f32| s.pipeline.grams = n as usize)} />
            <OwnFile settings={settings.clone()} />
        </div>
    }
}
