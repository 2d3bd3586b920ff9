//! The `brown` lab: words merged, class by class, into a tree.

mod class;
mod controls;
mod dendrogram;
mod goals;
mod merges;
mod words;

use std::rc::Rc;

use class::Class;
use controls::Controls;
use dendrogram::Dendrogram;
use embed::brown::Tree;
use embed::explore::Obscenities;
use goals::CHALLENGES;
use merges::{Playback, Window};
use runtime::State;
use ui::job::{Job, Launch, use_answer, use_job};
use ui::page::use_settings;
use ui::store::use_shipped;
use ui::widgets::{Format, Plot, Stat, Tabs, Transport};
use words::Words;
use yew::prelude::*;

use crate::{BrownSettings, BrownTask, Tab};

pub const LAB: ui::course::Lab = ui::course::Lab {
    key: "brown",
    part: ui::course::Part::Predictions,
    title: "Brown clusters",
    question: "Can words be sorted into a tree by the company they keep?",
    challenges: CHALLENGES,
    keys: runtime::link::keys_of::<BrownSettings>,
    view: || html!(<View />),
};

#[component]
pub fn View() -> Html {
    let settings = use_settings::<BrownSettings>();
    let data = use_shipped().unwrap_or_default();
    let obscenities = data.iter().any(|artefact| artefact.id == Obscenities::ID);
    let task = BrownTask {
        corpus: settings.corpus.clone(),
        classes: settings.classes,
        words: settings.words,
        obscenities,
    };
    let job = use_job(task.clone(), Launch::Prepared);
    let words = use_words(&job, &task, settings.classroom);
    let now = job.snapshot().filter(|_| !job.is_stale());
    let finished = now.clone().filter(|now| now.history.is_complete());
    let tree = use_memo(finished, |now| Tree::new(&now.as_ref()?.history).map(Rc::new));
    let tree = (*tree).clone();
    goals::use_goals(&settings, tree.as_deref().zip(words.as_ref()));

    let made = now.as_ref().map(|now| now.history.merges.len());
    let shown = match (now.clone().zip(words), tree.clone(), settings.tab) {
        (None, ..) if job.state() == State::Failed => {
            html!(<p class="empty">{"Change the settings, or bring your own text."}</p>)
        }
        (None, ..) => html!(<p class="empty">{"Reading the corpus…"}</p>),
        (Some((now, words)), None, _) => html! {
            <div class="columns">
                <Window now={now.clone()} words={words.clone()} merges={now.history.merges.len()} />
                <Plot name="adjacency" figure={merges::adjacency(&now, &words)} aspect=1.15 />
            </div>
        },
        (Some((_, words)), Some(tree), Tab::Tree) => html! {
            <div class="tree-and-class">
                <Dendrogram settings={settings.clone()} tree={tree.clone()} words={words.clone()} />
                <Class settings={settings.clone()} {tree} {words} />
            </div>
        },
        (Some((now, words)), Some(_), Tab::Merges) => {
            html!(<Playback settings={settings.clone()} {now} {words} />)
        }
    };
    html! {
        <Tabs<Tab> value={settings.tab} onchange={settings.setter(|s, tab| s.tab = tab)}>
            <div class="bench">
                <div class="stage">
                    <div class="toolbar">
                        <Transport controls={job.controls()} verb="Cluster" step="One merge" />
                        <div class="stats">
                            <Stat name="merges" label="Merges" format={Format::WHOLE} value={made.map(|made| made as f64)} />
                            <Stat name="information" label="Mutual information, bits" format={Format::DECIMALS} value={now.map(|now| now.information.into())} />
                        </div>
                    </div>
                    {shown}
                </div>
                <Controls settings={settings.clone()} depth={tree.map(|tree| tree.depth())} />
            </div>
        </Tabs<Tab>>
    }
}

/// Asks for the words once for each task, and keeps them.
#[hook]
fn use_words(job: &Job<BrownTask>, task: &BrownTask, classroom: bool) -> Option<Words> {
    let kept = use_mut_ref(|| None::<Words>);
    let fits = |words: &Words| words.lexicon.task == *task;
    let is_wanted = !kept.borrow().as_ref().is_some_and(fits);
    let answer = use_answer(job, is_wanted.then_some(()));
    if let Some(lexicon) = answer {
        kept.replace(Some(Words { lexicon, classroom }));
    }
    kept.borrow().clone().filter(fits).map(|words| Words { classroom, ..words })
}
