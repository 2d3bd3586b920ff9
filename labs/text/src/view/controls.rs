//! The documents, and the switches of the pipeline.

use runtime::files::FileKind;
use runtime::{Artefact, Choice};
use strum::VariantArray;
use text::counts::Weighting;
use text::pipeline::{Language, Stage};
use ui::page::Linked;
use ui::widgets::{Control, FileDrop, Select, Slider, Switch, TextArea};
use yew::prelude::*;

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
            s.set_documents(lines.join("\n"));
            (s.query, s.pair, s.axes) = (query.into(), [0, 1], Default::default());
        });
        let is_chosen = (settings.documents == lines.join("\n")).to_string();
        html!(<button class="chip" data-testid="preset" aria-pressed={is_chosen} {onclick}>{name}</button>)
    };
    let rows = settings.documents.split('\n').count().clamp(3, 6) as u32;
    html! {
        <Control name="documents">
            <div class="card text-documents">
                <TextArea name="documents" offers_file=true label="Documents, one a line" {rows}
                    help="Each line is one document. Everything below is made from them as you type."
                    value={settings.documents.clone()} oninput={settings.slider(TextSettings::set_documents)} />
                <div class="chips" role="group" aria-label="Examples">{for PRESETS.map(preset)}</div>
            </div>
        </Control>
    }
}

fn help(stage: Stage) -> &'static str {
    match stage {
        Stage::Segment => "Finds where words end, in any script. Off, it cuts only at spaces.",
        Stage::Normalise => "Gives one spelling to letters that look the same, such as ﬁ and fi.",
        Stage::Lower => "Makes “Dog” and “dog” the same.",
        Stage::Punctuation => "Leaves out commas, full stops and other marks.",
        Stage::Stop => "Leaves out very common words, such as “the” and “and”.",
        Stage::Stem => "Makes “runs” and “running” the same.",
    }
}

#[component]
pub fn Controls(ControlsProps { settings }: &ControlsProps) -> Html {
    let pipeline = settings.pipeline;
    let switch = |&stage: &Stage| {
        html! {
            <Switch name={stage.key()} label={stage.label()} help={help(stage)} value={pipeline.is_on(stage)}
                onchange={settings.setter(move |s, on| s.pipeline.switches[stage as usize] = on)} />
        }
    };
    let has_no_list = pipeline.is_on(Stage::Stop) && pipeline.language.stop_words().is_empty();
    let no_list =
        has_no_list.then_some("This language has no list of stop words, so none are dropped.");
    let onload = settings.setter(|s, file: Artefact| s.file = file.id);
    html! {
        <div class="controls">
            <Select<Weighting> name="weighting" label="Weighting" among={Weighting::FOR_SEARCH}
                help="How a count becomes a number in the vector."
                value={settings.weighting} onchange={settings.setter(|s, weighting| s.weighting = weighting)} />
            <div class="text-switches" role="group" aria-label="From text to terms">
                <span class="field-label">{"From text to terms"}</span>
                {for Stage::VARIANTS.iter().map(switch)}
                <Switch name="emoji" label="Keep emoji" help="Counts each emoji as a word."
                    value={settings.emoji}
                    onchange={settings.setter(|s, on| s.emoji = on)} />
            </div>
            <Select<Language> name="language" label="Language" value={pipeline.language} hint={no_list}
                help="Decides the stop words, the endings to cut, and the small form of I."
                onchange={settings.setter(|s, language| s.pipeline.language = language)} />
            <Slider name="grams" label="Longest n-gram" min=1.0 max=3.0 step=1.0 value={pipeline.grams as f32}
                help="At 2, each pair of words side by side is counted too. At 3, so is each run of three."
                onchange={settings.slider(|s, n: f32| s.pipeline.grams = n as usize)} />
            <FileDrop kind={FileKind::Documents} {onload} />
        </div>
    }
}
