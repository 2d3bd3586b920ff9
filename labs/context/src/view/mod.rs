//! The `context` lab on the page: one file for each tab.

mod attention;
mod challenges;
mod download;
mod map;
mod parts;
mod search;
mod senses;
mod subwords;

use runtime::{State, Task};
use transformer::minilm::MODEL_ID;
use ui::course::{Lab, Part};
use ui::job::{Job, Launch, use_job};
use ui::page::use_settings;
use ui::store::use_shipped;
use ui::widgets::Tabs;
use yew::prelude::*;

use self::download::{Download, use_download};
use crate::{ContextSettings, Tab};

pub const LAB: Lab = Lab {
    key: "context",
    part: Part::Predictions,
    title: "Words in context",
    question: "How can one word have a different vector in each sentence?",
    challenges: challenges::CHALLENGES,
    keys: runtime::link::keys_of::<ContextSettings>,
    view: || html!(<View />),
};

const NO_MODEL: &str = "This lab is empty, because this site was built without the transformer \
    (all-MiniLM-L6-v2). The person who runs the site can build it again to add the model.";

#[component]
pub fn View() -> Html {
    let (settings, model) = (use_settings::<ContextSettings>(), use_download(MODEL_ID));
    let is_open = |tab| settings.tab == tab && model == Download::Allowed;
    let map = use_lasting_job(map::task(&settings), is_open(Tab::Map));
    let search = use_lasting_job(search::task(&settings), is_open(Tab::Search));

    let Some(shipped) = use_shipped() else { return Html::default() };
    // With no list of data at all, the cause may be the network. The tab's job then says so.
    if !shipped.is_empty() && shipped.iter().all(|file| file.id != MODEL_ID) {
        return html!(<p class="empty" data-name="model" data-testid="no-model">{NO_MODEL}</p>);
    }
    let (value, onchange) = (settings.tab, settings.setter(|s, tab| s.tab = tab));
    let tab = match settings.tab {
        Tab::Subwords => html!(<subwords::SubwordsTab {settings} {model} />),
        Tab::Senses => html!(<senses::SensesTab {settings} {model} />),
        Tab::Map => html!(<map::MapTab {settings} {model} job={map} />),
        Tab::Attention => html!(<attention::AttentionTab {settings} {model} />),
        Tab::Search => html!(<search::SearchTab {settings} {model} job={search} />),
    };
    html!(<Tabs<Tab> {value} {onchange}>{tab}</Tabs<Tab>>)
}

/// A slow job of one tab. It starts when the tab opens, and keeps its work while another is open.
#[hook]
fn use_lasting_job<T: Task>(task: T, is_open: bool) -> Job<T> {
    let kept = use_mut_ref(|| None::<T>);
    let wanted = if is_open { Some(task.clone()) } else { kept.borrow().clone() };
    // A job that waits for play does nothing, and this one is never played.
    let launch = if wanted.is_some() { Launch::AtOnce } else { Launch::OnPlay };
    let job = use_job(wanted.clone().unwrap_or(task), launch);
    if is_open {
        // A failed job is not kept, so its error stays on its own tab.
        kept.replace(wanted.filter(|_| matches!(job.state(), State::Running | State::Done)));
    }
    job
}
