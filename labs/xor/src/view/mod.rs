//! The `xor` lab: a small network learns from points in the plane.

mod boundary;
mod challenges;
mod changes;
mod controls;
mod curve;
mod diagnoses;
mod diagram;
mod files;
mod hidden;
mod inspector;
mod microscope;
mod network;
mod seeds;
mod toolbar;

use std::rc::Rc;

use challenges::CHALLENGES;
use ui::job::{Job, Launch, use_job, use_pace};
use ui::page::{Linked, use_notice, use_settings};
use ui::widgets::Tabs;
use yew::prelude::*;

use crate::{PlaneSnapshot, PlaneTask, Tab, XorSettings};

pub const LAB: ui::course::Lab = ui::course::Lab {
    key: "xor",
    part: ui::course::Part::Networks,
    title: "Learning XOR",
    question: "How does a network learn what no line can separate?",
    challenges: CHALLENGES,
    keys: runtime::link::keys_of::<XorSettings>,
    view: || html!(<View />),
};

/// What each view of the run is given.
#[derive(Clone, Properties, PartialEq)]
pub struct Lab {
    settings: Linked<XorSettings>,
    job: Job<PlaneTask>,
    now: Rc<PlaneSnapshot>,
}

#[component]
pub fn View() -> Html {
    let settings = use_settings::<XorSettings>();
    let job = use_job(settings.task.clone(), Launch::Prepared);
    let now = job.snapshot();
    let (epoch, points) = now.as_ref().map_or((0, 0), |now| (now.epoch, now.counts[0]));
    use_pace(&job, settings.speed.pace(epoch, points.div_ceil(settings.task.training.batch)));
    // These live above the tabs, so that a look at another tab loses neither.
    let pins = use_state(Vec::new);
    let swept = use_mut_ref(|| None);
    challenges::use_challenges(&settings.task, &job);
    use_notice(now.as_ref().filter(|now| now.stray_edits > 0).map(|now| {
        format!("Edits left out, since this network has no such weight: {}.", now.stray_edits)
    }));

    let shape = now.as_ref().map(|now| changes::hidden_layers(&now.network));
    let view = now.map(|now| {
        let lab = Lab { settings: settings.clone(), job: job.clone(), now };
        match settings.tab {
            Tab::Network => html!(<network::Overview {lab} {pins} />),
            Tab::Hidden => html!(<hidden::HiddenSpace ..lab />),
            Tab::Step => html!(<microscope::Microscope ..lab />),
            Tab::Seeds => html!(<seeds::Seeds {lab} {swept} />),
        }
    });
    html! {
        <div class="bench">
            <div class="stage">
                <Tabs<Tab> value={settings.tab} onchange={settings.setter(|s, tab| s.tab = tab)}>
                    if settings.tab != Tab::Seeds {
                        <toolbar::Toolbar job={job.clone()} />
                    }
                    {view}
                </Tabs<Tab>>
            </div>
            <controls::Controls settings={settings.clone()} {shape} />
            if settings.tab == Tab::Network {
                <files::Files {settings} {job} />
            }
        </div>
    }
}
