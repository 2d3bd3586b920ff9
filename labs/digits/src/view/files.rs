//! The Your files tab: a photo, sets of images, and networks in and out.

use nn::digits::{Images, PIXELS, Sketch};
use runtime::Artefact;
use runtime::files::{FileKind, Limits};
use ui::store::use_own;
use ui::widgets::{Dropdown, FileDrop, SaveNetwork, Select};
use yew::prelude::*;

use super::controls::ControlsProps;
use super::networks::choose_network;
use super::photo::Photo;
use super::{PanelProps, Settings};
use crate::{Data, HELD_OUT, MAX_CLASSES, MNIST, Names, Tab};

const IMAGES: Limits =
    Limits { rows: HELD_OUT..=usize::MAX, classes: 0..=MAX_CLASSES, ..Limits::NONE };
const NETWORK: Limits =
    Limits { columns: PIXELS..=PIXELS, outputs: 2..=MAX_CLASSES, ..Limits::NONE };

/// It is only hidden while another tab is open, so that it keeps its summaries and hears drops.
#[component]
pub fn Panel(PanelProps { settings, networks, .. }: &PanelProps) -> Html {
    let is_open = settings.tab == Tab::Files;
    let network = networks.model.as_ref().map(|model| model.network.clone());
    let onload = choose_network(settings).reform(|network: Artefact| network.id);
    html! {
        <div class="columns digits-settings" hidden={!is_open}>
            <ImageSets settings={settings.clone()} />
            <div class="stack">
                <Photo {is_open} ontrace={settings.setter(|s, sketch: Sketch| s.drawing = sketch)} />
                <div class="card stack">
                    <h2>{"Networks"}</h2>
                    <SaveNetwork title="Digit network" {network}
                        inputs="784 pixels, row by row, from 0 (paper) to 1 (ink)" />
                    {super::notebook::button(&settings.task)}
                    <FileDrop kind={FileKind::Network} name="network-file" limits={NETWORK} {onload} />
                </div>
            </div>
        </div>
    }
}

#[component]
fn ImageSets(ControlsProps { settings }: &ControlsProps) -> Html {
    let sets = use_own::<Images>();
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
    let load_test = settings.setter(move |s, images: Artefact| {
        given_test.replace(images.id.clone());
        s.task.data.test = images.id;
    });
    html! {
        <div class="card stack">
            <h2>{"Other images, such as Fashion-MNIST or EMNIST"}</h2>
            <FileDrop kind={FileKind::Images} label="Training images" limits={IMAGES} onload={load_training} />
            <FileDrop kind={FileKind::Images} name="test-file" label="Test images (optional)" limits={IMAGES}
                onload={load_test} />
            {menus(settings, &sets)}
            <Select<Names> name="names" label="The labels stand for" value={settings.names}
                help="A file’s labels are numbers. This gives them names."
                onchange={settings.setter(|s, names| s.names = names)} />
            if settings.task.data.training != MNIST {
                <p class="callout">{"Press Train to learn these images. Until then, they only test the network."}</p>
            }
        </div>
    }
}

fn menus(settings: &Settings, sets: &[Artefact]) -> Html {
    let data = &settings.task.data;
    let options = |default: (&str, &str), chosen: &String| {
        let mut options = vec![(default.0.to_owned(), default.1.to_owned())];
        options.extend(sets.iter().map(|set| (set.id.clone(), set.name.clone())));
        if options.iter().all(|(id, _)| id != chosen) {
            options.push((chosen.clone(), chosen.clone()));
        }
        options
    };
    let usual_test =
        if data.training == MNIST { "MNIST’s test images" } else { "Every sixth training image" };
    html! {
        <div class="columns digits-fields">
            <Dropdown name="data" label="Train on" options={options((MNIST, "MNIST"), &data.training)}
                value={data.training.clone()} help="The images that the network learns from."
                onchange={settings.setter(|s, training| s.task.data = Data { training, test: String::new() })} />
            <Dropdown name="test" label="Test on" options={options(("", usual_test), &data.test)}
                value={data.test.clone()} help="The images that its test accuracy is measured on."
                onchange={settings.setter(|s, test| s.task.data.test = test)} />
        </div>
    }
}
