//! A student's own files: a photo, sets of images, and networks in and out.

use nn::digits::Sketch;
use runtime::files::FileKind;
use runtime::{Artefact, Kind};
use ui::page::Linked;
use ui::store::use_artefacts;
use ui::widgets::{Dropdown, FileDrop, SaveNetwork, Select};
use yew::prelude::*;

use super::model::Model;
use super::photo::Photo;
use crate::{Data, DigitsSettings, MNIST, Names, Tab};

#[derive(Properties, PartialEq)]
pub struct PanelProps {
    pub settings: Linked<DigitsSettings>,
    pub model: Option<Model>,
    pub onchoose: Callback<String>,
}

/// It is only hidden while another tab is open, so that it keeps its summaries and hears drops.
#[component]
pub fn Panel(PanelProps { settings, model, onchoose }: &PanelProps) -> Html {
    let (data, is_open) = (&settings.task.data, settings.tab == Tab::Files);
    let mut sets = use_artefacts(Kind::Data);
    sets.retain(|set| Artefact::is_own(&set.id) && set.provenance.contains("image"));
    let options = |default: (&str, &str), chosen: &String| {
        let mut options = vec![(default.0.to_owned(), default.1.to_owned())];
        options.extend(sets.iter().map(|set| (set.id.clone(), set.name.clone())));
        if options.iter().all(|(id, _)| id != chosen) {
            options.push((chosen.clone(), chosen.clone()));
        }
        options
    };
    let own_test =
        if data.training == MNIST { "MNIST’s test images" } else { "Every sixth training image" };
    let set_training = settings.setter(|s, training| {
        (s.tab, s.task.data) = (Tab::Files, Data { training, test: String::new() });
    });
    let set_test = settings.setter(|s, test| s.task.data.test = test);
    // A test file that was given here stays when the training file follows it, or is read again.
    let given_test = use_mut_ref(String::new);
    let load_training = settings.setter({
        let given_test = given_test.clone();
        move |s, images: Artefact| {
            let test = Some(s.task.data.test.clone()).filter(|id| *id == *given_test.borrow());
            (s.tab, s.task.data) =
                (Tab::Files, Data { training: images.id, test: test.unwrap_or_default() });
        }
    });
    let load_test = set_test.reform(move |images: Artefact| {
        given_test.replace(images.id.clone());
        images.id
    });
    let id = |artefact: Artefact| artefact.id;
    html! {
        <div class="columns digits-settings" hidden={!is_open}>
            <div class="card stack">
                <h2>{"Other images, such as Fashion-MNIST or EMNIST"}</h2>
                <FileDrop kind={FileKind::Images} label="Training images" onload={load_training} />
                <FileDrop kind={FileKind::Images} name="test-file" label="Test images (optional)" onload={load_test} />
                <div class="columns digits-fields">
                    <Dropdown name="data" label="Train on" options={options((MNIST, "MNIST"), &data.training)} value={data.training.clone()} onchange={set_training} />
                    <Dropdown name="test" label="Test on" options={options(("", own_test), &data.test)} value={data.test.clone()} onchange={set_test} />
                </div>
                <Select<Names> name="names" label="The labels stand for" value={settings.names} onchange={settings.setter(|s, names| s.names = names)} />
                if data.training != MNIST {
                    <p class="callout">{"Press Train to learn these images. Until then, the network under the pad is only tested on them."}</p>
                }
            </div>
            <div class="stack">
                <Photo {is_open} ontrace={settings.setter(|s, sketch: Sketch| s.drawing = sketch)} />
                <div class="card stack">
                    <h2>{"Networks"}</h2>
                    <p class="hint">{"Every network that you train is kept in this browser, in the menu under the pad."}</p>
                    <SaveNetwork title="Digit network" network={model.as_ref().map(|model| model.network.clone())}
                        inputs="784 pixels, row by row, from 0 (paper) to 1 (ink)" />
                    <FileDrop kind={FileKind::Network} name="network-file" onload={onchoose.reform(id)} />
                </div>
            </div>
        </div>
    }
}
