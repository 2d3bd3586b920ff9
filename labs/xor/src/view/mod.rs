//! The `xor` lab: a small network learns from points in the plane.

mod boundary;
mod challenges;
mod changes;
mod controls;
mod curve;
mod diagnoses;
mod diagram;
mod files;
mod gradient;
mod hidden;
mod inspector;
mod network;
mod notebook;
mod one_step;
mod seeds;
mod settings;
mod toolbar;

use std::rc::Rc;

use challenges::CHALLENGES;
use settings::Settings;
use ui::job::{Job, Launch, use_job, use_pace};
use ui::page::{use_notice, use_settings};
use ui::store::use_kept;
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
pub struct RunProps {
    settings: Settings,
    job: Job<PlaneTask>,
    now: Rc<PlaneSnapshot>,
    /// The task that `now` is of. For a moment after a change, the settings are ahead of it.
    task: Rc<PlaneTask>,
}

#[component]
pub fn View() -> Html {
    let linked = use_settings::<XorSettings>();
    let job = use_job(linked.task.clone(), Launch::Prepared);
    let settings = Settings { linked, is_finished: job.state() == runtime::State::Done };
    let now = job.snapshot();
    let (epoch, points) = now.as_ref().map_or((0, 0), |now| (now.epoch, now.counts[0]));
    use_pace(&job, settings.speed.pace(epoch, points.div_ceil(settings.task.training.batch)));
    let pins = use_kept("xor/pinned-curves", Vec::new);
    challenges::use_challenges(&job);
    use_notice(now.as_ref().filter(|now| now.stray_edits > 0).map(|now| {
        format!("Edits left out, since this network has no such weight: {}.", now.stray_edits)
    }));

    let shape = now.as_ref().map(|now| changes::hidden_layers(&now.network));
    let run = now.zip(job.shown_task()).map(|(now, task)| RunProps {
        settings: settings.clone(),
        job: job.clone(),
        now,
        task: Rc::new(task),
    });
    let view = match (settings.tab, run) {
        (Tab::Gradient, _) => html!(<gradient::Gradient settings={settings.clone()} />),
        (_, None) => Html::default(),
        (Tab::Network, Some(run)) => html!(<network::Overview {run} {pins} />),
        (Tab::Hidden, Some(run)) => html!(<hidden::HiddenSpace ..run />),
        (Tab::Step, Some(run)) => html!(<one_step::OneStep ..run />),
        (Tab::Seeds, Some(run)) => html!(<seeds::Seeds ..run />),
    };
    html! {
        <div class="bench">
            <div class="stage">
                <Tabs<Tab> value={settings.tab} onchange={settings.setter(|s, tab| s.tab = tab)}>
                    if !matches!(settings.tab, Tab::Seeds | Tab::Gradient) {
                        <toolbar::Toolbar settings={settings.clone()} job={job.clone()} />
                    }
                    {view}
                </Tabs<Tab>>
            </div>
            if settings.tab == Tab::Gradient {
                {gradient::controls(&settings)}
            } else {
                <controls::Controls settings={settings.clone()} {shape} />
            }
            if settings.tab == Tab::Network {
                <files::Files {settings} {job} />
            }
        </div>
    }
}
