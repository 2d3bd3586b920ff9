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
    pub depth: Option<usize>,
}

#[component]
pub fn Controls(&ControlsProps { ref settings, depth }: &ControlsProps) -> Html {
    html! {
        <div class="controls">
            <ArtefactSelect name="corpus" label="Corpus" kind={Kind::Corpus} value={settings.corpus.clone()}
                onchange={settings.setter(|s, corpus| s.corpus = corpus)} />
            <NumberField<usize> name="classes" label="Classes" range={2..=MOST_CLASSES} value={settings.classes}
                onchange={settings.setter(|s, classes| s.classes = classes)} />
            <TextField name="query" label="Find a word" value={settings.query.clone()}
                hint={depth.is_none().then_some("Its class shows once the words are clustered.")}
                oninput={settings.slider(|s, word| (s.query, s.branch) = (word, String::new()))} />
            if let Some(depth) = depth { {prefix(settings, depth)} }
            <Fold name="more" label="More settings">
                <NumberField<usize> name="words" label="Commonest words to cluster" range={2..=MOST_WORDS} value={settings.words}
                    onchange={settings.setter(|s, words| s.words = words)} />
                <Classroom value={settings.classroom} onchange={settings.setter(|s, on| s.classroom = on)} />
            </Fold>
            <FileDrop kind={FileKind::Corpus} onload={settings.setter(|s, corpus: Artefact| s.corpus = corpus.id)} />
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
    html! {
        <Slider name="prefix" label="Prefix" min=1.0 max={depth as f32} step=1.0 value={bits.unwrap_or(depth) as f32} {reading}
            hint="A shorter prefix is a coarser class."
            onchange={settings.slider(move |s, bits: f32| s.prefix = Some(bits as usize).filter(|&bits| bits < depth))} />
    }
}
