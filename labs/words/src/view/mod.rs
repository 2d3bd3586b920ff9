//! The `words` lab: neighbours, analogies and maps of a set of word vectors.

mod analogies;
mod axes;
mod challenges;
mod chart;
mod controls;
mod map;
mod near;
mod odd;
mod panel;
mod search;

use std::rc::Rc;

use challenges::CHALLENGES;
use controls::Controls;
use embed::explore::Obscenities;
use panel::Panel;
use runtime::Artefact;
use search::SearchBox;
use ui::job::{Job, Launch, use_job};
use ui::page::{Linked, use_notice, use_settings};
use ui::store::use_shipped;
use ui::widgets::Tabs;
use yew::prelude::*;

use crate::{ExploreTask, FALLBACK, PRETRAINED, Tab, WordsSettings};

pub const LAB: ui::course::Lab = ui::course::Lab {
    key: "words",
    part: ui::course::Part::Predictions,
    title: "Exploring word vectors",
    question: "Which words lie close together, and what do directions mean?",
    challenges: CHALLENGES,
    keys: runtime::link::keys_of::<WordsSettings>,
    view: || html!(<View />),
};

type Settings = Linked<WordsSettings>;

#[component]
pub fn View() -> Html {
    let settings = use_settings::<WordsSettings>();
    let shipped = use_shipped();
    let has = |id: &str| shipped.iter().flatten().any(|artefact: &Artefact| artefact.id == id);
    let falls_back = settings.vectors == PRETRAINED && !has(PRETRAINED) && has(FALLBACK);
    use_notice(falls_back.then(|| {
        "This site was built without the pretrained vectors, so these are the skip-gram vectors \
         that Chalknet trained itself. The lesson’s figures are for the pretrained ones."
            .into()
    }));
    if shipped.is_none() {
        return Html::default();
    }
    let vectors = if falls_back { FALLBACK } else { &settings.vectors }.to_owned();
    html!(<Bench task={Rc::new(ExploreTask { vectors, has_list: has(Obscenities::ID) })} {settings} />)
}

#[derive(Properties, PartialEq)]
struct BenchProps {
    settings: Settings,
    task: Rc<ExploreTask>,
}

#[component]
fn Bench(BenchProps { settings, task }: &BenchProps) -> Html {
    let job = use_job((**task).clone(), Launch::AtOnce);
    let panel =
        Panel { settings: settings.clone(), task: task.clone(), job: job.clone(), rival: None };
    let compares = !settings.versus.is_empty();
    let inputs = match settings.tab {
        Tab::Near => html!(<><SearchBox panel={panel.clone()} />{search::examples(settings)}</>),
        Tab::Map => html!(<SearchBox panel={panel.clone()} />),
        Tab::Analogies => analogies::presets(settings),
        Tab::Axes => axes::presets(settings),
        Tab::Odd => odd::inputs(settings),
    };
    html! {
        <div class="bench words">
            <div class="stage">
                <Tabs<Tab> value={settings.tab} onchange={settings.setter(|s, tab| s.tab = tab)}>
                    {inputs}
                    <div class={classes!("words-sides", compares.then_some("two"))}>
                        {panel.show()}
                        if compares {
                            <Versus settings={settings.clone()} has_list={task.has_list} rival={job} />
                        }
                    </div>
                </Tabs<Tab>>
            </div>
            <Controls settings={settings.clone()} {task} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct VersusProps {
    settings: Settings,
    has_list: bool,
    rival: Job<ExploreTask>,
}

/// The second set, in a worker of its own.
#[component]
fn Versus(VersusProps { settings, has_list, rival }: &VersusProps) -> Html {
    let task = ExploreTask { vectors: settings.versus.clone(), has_list: *has_list };
    let job = use_job(task.clone(), Launch::AtOnce);
    Panel { settings: settings.clone(), task: Rc::new(task), job, rival: Some(rival.clone()) }
        .show()
}
