//! A student's own points coming in, and the trained network going out and coming back.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use nn::plane::{Feature, Goal, Point};
use runtime::files::{FileKind, Limits};
use runtime::{Artefact, Kind};
use strum::VariantArray;
use ui::export::Cell;
use ui::job::Job;
use ui::store::use_artefacts;
use ui::widgets::{Control, Dropdown, FileDrop, Fold, SaveCsv, SaveNetwork};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::changes;
use super::settings::Settings;
use crate::job::scene::{LARGEST_VALUE, MOST_CLASSES, MOST_POINTS};
use crate::{Command, PlaneTask, Scene, Source};

/// A file past these is refused before it replaces the points and the run on screen.
const POINT_LIMITS: Limits = Limits {
    rows: 1..=MOST_POINTS,
    classes: 2..=MOST_CLASSES,
    largest: LARGEST_VALUE,
    ..Limits::NONE
};

/// Moves the focus to the file picker, once a change of tab has had its turn to draw it.
pub fn reveal() {
    let focus = || {
        if let Ok(Some(picker)) = document().query_selector(".files input[type=file]") {
            picker.scroll_into_view_with_bool(true);
            let _ = picker.unchecked_into::<HtmlElement>().focus();
        }
    };
    Timeout::new(0, focus).forget();
}

#[derive(Properties, PartialEq)]
pub struct FilesProps {
    pub settings: Settings,
    pub job: Job<PlaneTask>,
}

#[component]
pub fn Files(FilesProps { settings, job }: &FilesProps) -> Html {
    let now = job.snapshot();
    let save = {
        let job = job.clone();
        move |_| job.command(&Command::Save)
    };
    html! {
        <div class="columns files">
            <OwnPoints settings={settings.clone()} job={job.clone()} />
            <Control name="network">
                <section class="card stack">
                    <h2>{"Keep this network"}</h2>
                    if let Some(now) = &now {
                        <div class="row">
                            <button data-testid="keep-network" onclick={save}>{"Keep in this browser"}</button>
                            <SaveNetwork title="plane network" network={Rc::new(now.network.clone())}
                                inputs={now.scene.describe_encoding()} />
                            {super::notebook::button(job)}
                        </div>
                    }
                    <p class="hint" role="status" data-testid="kept">
                        {job.made().last().map(|made| format!("Kept as “{}”.", made.name))}
                    </p>
                    <StartFrom settings={settings.clone()} />
                </section>
            </Control>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct SettingsProps {
    settings: Settings,
}

#[component]
fn OwnPoints(FilesProps { settings, job }: &FilesProps) -> Html {
    let now = job.snapshot();
    let rows = move |()| now.as_ref().map(|now| table(&now.scene)).unwrap_or_default();
    let onload = settings
        .setter(|s, points: Artefact| changes::choose_data(&mut s.task, Source::Own(points.id)));
    html! {
        <Control name="file">
            <section class="card stack">
                <div class="card-head"><h2>{"Bring your own data"}</h2><SaveCsv title="These points" {rows} /></div>
                <FileDrop kind={FileKind::Plane} limits={POINT_LIMITS} {onload} />
                if matches!(settings.task.data.source, Source::Own(_)) {
                    <p class="hint">{"This link works only in this browser. To share it, send the file too."}</p>
                }
            </section>
        </Control>
    }
}

/// The points on screen, hand-made ones too, in a form that loads again.
fn table(scene: &Scene) -> Vec<Vec<Cell>> {
    let row = |&Point { at: [x, y], target }: &Point| {
        let class = scene.names.get(target as usize).filter(|_| scene.encoder.goal != Goal::Number);
        vec![x.into(), y.into(), class.map_or(target.into(), |name| name.as_str().into())]
    };
    let headings = [&scene.axes[0], &scene.axes[1], "label"].map(Cell::from).to_vec();
    [headings].into_iter().chain(scene.training.iter().chain(&scene.test).map(row)).collect()
}

#[component]
fn StartFrom(SettingsProps { settings }: &SettingsProps) -> Html {
    let saved =
        use_artefacts(Kind::Network).into_iter().filter(|saved| Artefact::is_own(&saved.id));
    let value = settings.task.model.network.clone().unwrap_or_default();
    let mut options = vec![(String::new(), "Random weights".to_owned())];
    options.extend(saved.map(|saved| (saved.id, saved.name)));
    if options.iter().all(|(id, _)| *id != value) {
        options.push((value.clone(), value.clone()));
    }
    let onchange = settings.setter(|s, id: String| {
        s.task.model.network = Some(id).filter(|id| !id.is_empty());
        s.task.edits.clear();
    });
    let onload = onchange.reform(|network: Artefact| network.id);
    let limits =
        Limits { columns: 1..=Feature::VARIANTS.len(), outputs: 1..=MOST_CLASSES, ..Limits::NONE };
    html! {
        <>
            <Dropdown name="network" label="Start training from" help="Random weights, or a network that you kept."
                {options} {value} {onchange} />
            <Fold name="more-files" label="Open a network’s file">
                <FileDrop name="network-file" kind={FileKind::Network} {limits} {onload} />
            </Fold>
        </>
    }
}
