//! The `brown` lab: words merged, class by class, into a tree.

mod challenges;
mod class;
mod controls;
mod dendrogram;
mod merges;
mod words;

use std::rc::Rc;

use challenges::CHALLENGES;
use class::Class;
use controls::{Controls, Search};
use dendrogram::Dendrogram;
use embed::brown::Tree;
use embed::explore::Obscenities;
use merges::{ActiveClasses, Playback};
use runtime::State;
use ui::job::{Job, Launch, use_answer, use_job};
use ui::numbers;
use ui::page::{Linked, use_settings};
use ui::store::use_shipped;
use ui::widgets::{Format, Plot, Stat, Tabs, Transport};
use words::Words;
use yew::prelude::*;

use crate::{BrownSettings, BrownSnapshot, BrownTask, Tab};

pub const LAB: ui::course::Lab = ui::course::Lab {
    key: "brown",
    part: ui::course::Part::Predictions,
    title: "Brown clusters",
    question: "Can words be sorted into a tree by the words that stand beside them?",
    challenges: CHALLENGES,
    keys: runtime::link::keys_of::<BrownSettings>,
    view: || html!(<View />),
};

/// The one shipped corpus whose download is large enough to wait for a press.
const LARGE_CORPUS: &str = "general";

#[component]
pub fn View() -> Html {
    let settings = use_settings::<BrownSettings>();
    let data = use_shipped().unwrap_or_default();
    let shipped = |id: &str| data.iter().find(|artefact| artefact.id == id);
    let task = BrownTask {
        corpus: settings.corpus.clone(),
        classes: settings.classes,
        words: settings.words,
        obscenities: shipped(Obscenities::ID).is_some(),
    };
    let waits = task.corpus == LARGE_CORPUS;
    let job = use_job(task.clone(), if waits { Launch::OnPlay } else { Launch::Prepared });
    let words = use_words(&job, &task, settings.classroom);
    let now = job.snapshot().filter(|_| !job.is_stale());
    let finished = now.clone().filter(|now| now.history.is_complete());
    let tree = use_memo(finished, |now| Tree::new(&now.as_ref()?.history).map(Rc::new));
    let tree = (*tree).clone();
    challenges::use_challenges(&settings, tree.as_deref().zip(words.as_ref()));

    let depth = tree.as_ref().map(|tree| tree.depth());
    let picture = match (now.clone().zip(words), job.state()) {
        (Some((now, words)), _) => picture(&settings, now, words, tree),
        (None, State::Failed) => empty("Change the settings, or load your own text.".into()),
        (None, state) => match shipped(&task.corpus).filter(|_| waits && state < State::Running) {
            Some(corpus) => empty(format!(
                "Press Cluster to start. This corpus is a download of {}.",
                numbers::bytes(corpus.size.into())
            )),
            None => empty("Reading the corpus…".into()),
        },
    };
    html! {
        <Tabs<Tab> value={settings.tab} onchange={settings.setter(|s, tab| s.tab = tab)}>
            <div class="bench">
                <div class="stage">
                    {toolbar(&job, now.as_deref())}
                    <Search settings={settings.clone()} {depth} />
                    {picture}
                </div>
                <Controls settings={settings.clone()} />
            </div>
        </Tabs<Tab>>
    }
}

fn empty(text: String) -> Html {
    html!(<p class="empty">{text}</p>)
}

fn toolbar(job: &Job<BrownTask>, now: Option<&BrownSnapshot>) -> Html {
    let merges = now.map(|now| now.history.merges.len() as f64);
    let information = now.map(|now| f64::from(now.information));
    html! {
        <div class="toolbar">
            <Transport controls={job.controls()} verb="Cluster" step="One merge" />
            <div class="stats">
                <Stat name="merges" label="Merges" format={Format::WHOLE} value={merges} />
                <Stat name="information" label="Mutual information, bits"
                    format={Format::DECIMALS} value={information} />
            </div>
        </div>
    }
}

fn picture(
    settings: &Linked<BrownSettings>,
    now: Rc<BrownSnapshot>,
    words: Words,
    tree: Option<Rc<Tree>>,
) -> Html {
    let settings = settings.clone();
    match (tree, settings.tab) {
        (None, _) => html! {
            <div class="columns">
                <ActiveClasses now={now.clone()} words={words.clone()} merges={now.history.merges.len()} />
                <Plot name="adjacency" figure={merges::adjacency(&now, &words)} aspect=1.15 />
            </div>
        },
        (Some(tree), Tab::Tree) => html! {
            <div class="tree-and-class">
                <Class settings={settings.clone()} tree={tree.clone()} words={words.clone()} />
                <Dendrogram {settings} {tree} {words} />
            </div>
        },
        (Some(_), Tab::Merges) => html!(<Playback {settings} {now} {words} />),
    }
}

/// Asks for the words once for each task, and keeps them.
#[hook]
fn use_words(job: &Job<BrownTask>, task: &BrownTask, classroom: bool) -> Option<Words> {
    let kept = use_mut_ref(|| None::<Words>);
    let fits = |words: &Words| words.list.task == *task;
    let is_wanted = !kept.borrow().as_ref().is_some_and(fits);
    let answer = use_answer(job, is_wanted.then_some(()));
    if let Some(list) = answer {
        kept.replace(Some(Words { list, classroom }));
    }
    kept.borrow().clone().filter(fits).map(|words| Words { classroom, ..words })
}
