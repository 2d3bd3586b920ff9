//! The panel of settings.

use runtime::files::FileKind;
use runtime::{Artefact, Kind};
use ui::page::Linked;
use ui::widgets::{ArtefactSelect, Classroom, FileDrop, Fold, NumberField, Slider, TextField};
use yew::prelude::*;

use crate::{BrownSettings, MOST_CLASSES, MOST_WORDS};

#[derive(Properties, PartialEq)]
pub struct ControlsProps {
    pub settings: Linked<BrownSettings>,
    /// The tree's, once there is one.
    #[prop_or_default]
    pub depth: Option<usize>,
}

#[component]
pub fn Controls(ControlsProps { settings, .. }: &ControlsProps) -> Html {
    let onload = settings.setter(|s, corpus: Artefact| s.corpus = corpus.id);
    html! {
        <div class="controls">
            <ArtefactSelect name="corpus" label="Corpus" kind={Kind::Corpus} value={settings.corpus.clone()}
                help="The text whose words are clustered."
                onchange={settings.setter(|s, corpus| s.corpus = corpus)} />
            <NumberField<usize> name="classes" label="Classes" range={2..=MOST_CLASSES} value={settings.classes}
                help="How many classes the words are sorted into. More classes take longer."
                onchange={settings.setter(|s, classes| s.classes = classes)} />
            <Fold name="more" label="More settings">
                <NumberField<usize> name="words" label="Commonest words to cluster" range={2..=MOST_WORDS}
                    help="Rarer words are left out."
                    value={settings.words} onchange={settings.setter(|s, words| s.words = words)} />
                <Classroom value={settings.classroom} onchange={settings.setter(|s, on| s.classroom = on)} />
            </Fold>
            <FileDrop kind={FileKind::Corpus} {onload} />
        </div>
    }
}

/// It stands just above the class that it finds, so that a phone shows both.
#[component]
pub fn Search(&ControlsProps { ref settings, depth }: &ControlsProps) -> Html {
    html! {
        <div class="card columns brown-search">
            <TextField name="query" label="Find a word" value={settings.query.clone()}
                help="Shows the word’s class, once the words are clustered."
                oninput={settings.slider(|s, word| (s.query, s.branch) = (word, String::new()))} />
            if let Some(depth) = depth { {prefix(settings, depth)} }
        </div>
    }
}

fn prefix(settings: &Linked<BrownSettings>, depth: usize) -> Html {
    let bits = settings.prefix.filter(|&bits| bits < depth);
    let reading = match bits {
        None => "the whole path".into(),
        Some(1) => "1 bit".into(),
        Some(bits) => format!("{bits} bits"),
    };
    let onchange = settings
        .slider(move |s, bits: f32| s.prefix = Some(bits as usize).filter(|&bits| bits < depth));
    html! {
        <Slider name="prefix" label="Prefix" min=1.0 max={depth as f32} step=1.0
            help="How many bits of the path to keep. Fewer bits give a larger class."
            value={bits.unwrap_or(depth) as f32} {reading} {onchange} />
    }
}
