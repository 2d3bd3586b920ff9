//! The `counts` lab: choose a matrix, reweight it, reduce it, and use the vectors.

mod challenges;
mod components;
mod controls;
mod factors;
mod game;
mod idf;
mod map;
mod matrix;
mod no_answer;
mod rankings;
mod spectrum;
mod svd;
mod textbook;

use std::rc::Rc;

use challenges::CHALLENGES;
use embed::explore::Obscenities;
use embed::latent::Step;
use runtime::State;
use ui::job::{Job, Launch, use_job};
use ui::numbers;
use ui::page::{Linked, use_notice, use_settings};
use ui::store::{use_has_data, use_shipped};
use ui::widgets::{Tabs, Transport};
use yew::prelude::*;

use crate::{CountsSettings, CountsTab, CountsTask, Filter, MatrixKind, Overview};

pub const LAB: ui::course::Lab = ui::course::Lab {
    key: "counts",
    part: ui::course::Part::Counts,
    title: "Word vectors by counting",
    question: "What can counting tell you about what a word means?",
    challenges: CHALLENGES,
    keys: runtime::link::keys_of::<CountsSettings>,
    view: || html!(<View />),
};

/// What every tab is given, once the SVD has run.
#[derive(Properties, Clone, PartialEq)]
struct TabProps {
    settings: Linked<CountsSettings>,
    job: Job<CountsTask>,
    overview: Rc<Overview>,
}

#[component]
pub fn View() -> Html {
    let settings = use_settings::<CountsSettings>();
    let is_heavy = settings.is_heavy();
    let shipped = use_shipped().unwrap_or_default();
    let size = |id: &str| Some(shipped.iter().find(|artefact| artefact.id == id)?.size);
    let filter = match use_has_data(Obscenities::ID) {
        Some(true) if settings.classroom => Filter::On,
        Some(true) => Filter::Off,
        _ => Filter::NoList,
    };
    let mut task = settings.task();
    if settings.matrix != MatrixKind::Textbook {
        task.filter = filter;
    }
    let download = task.source.input.id().and_then(size);
    let job = use_job(task, if is_heavy { Launch::OnPlay } else { Launch::AtOnce });
    let now = job.snapshot();
    let is_current = !job.is_stale() && now.as_ref().is_some_and(|now| now.step == Step::Use);
    let overview =
        now.and_then(|now| now.overview.clone()).filter(|_| is_current || !is_heavy).map(Rc::new);
    let current = overview.as_deref().filter(|_| is_current);
    use_notice(current.and_then(|overview| caveat(&settings, overview)));
    challenges::use_matrix_challenges(&settings, current);

    let props = overview.clone().map(|overview| TabProps {
        settings: settings.clone(),
        job: job.clone(),
        overview,
    });
    let tab = match (settings.tab, props) {
        (CountsTab::Guess, _) => html!(<game::Game settings={settings.clone()} {filter} />),
        (_, None) => html!(<p class="empty counts-waiting">{waiting(&job, is_heavy, download)}</p>),
        (CountsTab::Matrix, Some(props)) => html!(<matrix::MatrixTab ..props />),
        (CountsTab::Idf, Some(props)) => html!(<idf::Idf ..props />),
        (CountsTab::Svd, Some(props)) => html!(<svd::SvdTab ..props />),
        (CountsTab::Components, Some(props)) => html!(<components::Components ..props />),
        (CountsTab::Neighbours, Some(props)) => html!(<rankings::Neighbours ..props />),
        (CountsTab::Map, Some(props)) => html!(<map::MapTab ..props />),
        (CountsTab::Search, Some(props)) => html!(<rankings::Search ..props />),
    };
    html! {
        <div class="bench counts-bench">
            <div class="stage">
                <Tabs<CountsTab> value={settings.tab} onchange={settings.setter(|s, tab| s.tab = tab)}>
                    if is_heavy && settings.tab != CountsTab::Guess && !is_current {
                        <Transport controls={job.controls()} verb="Count and reduce" />
                    }
                    {tab}
                </Tabs<CountsTab>>
            </div>
            <controls::Controls {settings} {job} {overview} />
        </div>
    }
}

fn waiting(job: &Job<CountsTask>, is_heavy: bool, download: Option<u32>) -> String {
    match job.state() {
        State::Failed => "There is no matrix to show.".into(),
        State::Running if !job.progress().label.is_empty() => format!("{}…", job.progress().label),
        State::Running | State::Loading => "Loading…".into(),
        _ if is_heavy => {
            let size = download
                .map(|size| format!(" It is a download of {}.", numbers::bytes(size.into())));
            format!(
                "A large corpus takes a while, so it waits for you.{}",
                size.unwrap_or_default()
            )
        }
        _ => "Stopped.".into(),
    }
}

/// Why the numbers may not be what a student expects.
fn caveat(settings: &CountsSettings, overview: &Overview) -> Option<String> {
    let (table, rank) = (&settings.table, overview.rank());
    let has_idf = overview.weighting.has_idf();
    if overview.columns == 1 && (has_idf || overview.weighting.is_pmi()) {
        Some(
            "With one document, IDF and PMI have nothing to compare. Add another, or use counts."
                .into(),
        )
    } else if rank == 0 {
        Some("There is nothing to reduce: the matrix is all zeros, so its rank is 0.".into())
    } else if let Some(asked) = settings.rank.filter(|&asked| asked > rank) {
        Some(format!(
            "This matrix has rank {rank}, so rank {asked} adds nothing. Rank {rank} is used."
        ))
    } else if overview.matrix == MatrixKind::Textbook
        && has_idf
        && table.df.iter().any(|&df| df > table.documents)
    {
        Some("A df is greater than N. No word can be in more plays than there are.".into())
    } else {
        let is_own =
            matches!(overview.matrix, MatrixKind::Textbook | MatrixKind::Own | MatrixKind::Baskets);
        (is_own && overview.empty > 0).then(|| {
            format!(
                "Empty columns: {} of {}. The cosine of an empty column is taken to be 0.",
                overview.empty, overview.columns
            )
        })
    }
}
