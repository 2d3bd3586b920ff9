//! The `words` lab: its tabs, for one set of vectors or for two side by side.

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
use panel::{Panel, PanelProps};
use search::SearchBox;
use ui::job::{Launch, use_job};
use ui::page::{Linked, use_notice, use_settings};
use ui::store::use_has_data;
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
    let (has_pretrained, has_list) = (use_has_data(PRETRAINED), use_has_data(Obscenities::ID));
    let falls_back = settings.vectors == PRETRAINED && has_pretrained == Some(false);
    use_notice(falls_back.then(|| {
        "This site was built without the pretrained vectors, so these are the skip-gram vectors \
         that Chalknet trained itself. The lesson’s numbers are for the pretrained ones."
            .into()
    }));
    let Some((_, has_list)) = has_pretrained.zip(has_list) else { return Html::default() };
    let vectors = if falls_back { FALLBACK } else { &settings.vectors }.to_owned();
    let task = Rc::new(ExploreTask { vectors, has_list });
    html!(<Explorer {task} {settings} />)
}

#[derive(Properties, PartialEq)]
struct ExplorerProps {
    settings: Settings,
    task: Rc<ExploreTask>,
}

#[component]
fn Explorer(ExplorerProps { settings, task }: &ExplorerProps) -> Html {
    let job = use_job((**task).clone(), Launch::AtOnce);
    let map_query = use_mut_ref(|| None);
    let panel =
        Panel { settings: settings.clone(), task: task.clone(), job, first_set: None, map_query };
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
                        {panel.clone().show()}
                        if compares { <Versus {panel} /> }
                    </div>
                </Tabs<Tab>>
            </div>
            <Controls settings={settings.clone()} {task} />
        </div>
    }
}

/// The second set, in a worker of its own. It is given the first set's panel.
#[component]
fn Versus(PanelProps { panel }: &PanelProps) -> Html {
    let task =
        ExploreTask { vectors: panel.settings.versus.clone(), has_list: panel.task.has_list };
    let job = use_job(task.clone(), Launch::AtOnce);
    Panel { task: Rc::new(task), job, first_set: Some(panel.job.clone()), ..panel.clone() }.show()
}
