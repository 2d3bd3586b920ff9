//! One set of vectors on the current tab. In a comparison there are two.

use std::cell::RefCell;
use std::rc::Rc;

use embed::explore::Metric;
use runtime::{Kind, State};
use ui::job::{Job, use_answer};
use ui::page::use_notice;
use ui::store::use_artefacts;
use yew::prelude::*;

use super::{Settings, analogies, axes, map, near, odd};
use crate::{Answer, ExploreTask, Found, Problem, Query, Question, Rewrite, Tab};

#[derive(Clone, PartialEq)]
pub struct Panel {
    pub settings: Settings,
    pub task: Rc<ExploreTask>,
    pub job: Job<ExploreTask>,
    /// The second set's panel has the first set's job.
    pub first_set: Option<Job<ExploreTask>>,
    /// The query that the whole map had when it was last shown.
    pub map_query: Rc<RefCell<Option<String>>>,
}

#[derive(Properties, PartialEq)]
pub struct PanelProps {
    pub panel: Panel,
}

impl Panel {
    pub fn show(self) -> Html {
        let heading =
            (!self.settings.versus.is_empty()).then(|| html!(<Heading panel={self.clone()} />));
        let body = match self.settings.tab {
            Tab::Near => html!(<near::Near panel={self} />),
            Tab::Map => html!(<map::Map panel={self} />),
            Tab::Analogies => html!(<analogies::Offsets panel={self} />),
            Tab::Axes => html!(<axes::OwnAxes panel={self} />),
            Tab::Odd => html!(<odd::Odd panel={self} />),
        };
        html!(<div class="stack words-side">{heading}{body}</div>)
    }

    /// A test id, which on the second panel begins with `versus-`.
    pub fn id(&self, name: &str) -> AttrValue {
        format!("{}{name}", if self.first_set.is_some() { "versus-" } else { "" }).into()
    }

    /// The last set's words must not be shown under the name of one that failed to load.
    pub fn has_failed(&self) -> bool {
        self.job.state() == State::Failed
    }

    pub fn query(&self, question: Question) -> Query {
        Query { metric: self.settings.metric, classroom: self.settings.classroom, question }
    }

    /// The question for the first tab.
    pub fn search(&self, text: &str) -> Question {
        let (text, k) = (text.to_owned(), self.settings.k);
        match self.settings.as_test {
            true => Question::SearchAsTest { text, k },
            false => Question::Search { text, k, inputs: self.settings.inputs },
        }
    }

    /// Opens the first tab on a word or a sum.
    pub fn search_for(&self) -> Callback<String> {
        self.settings.setter(|s, query| (s.query, s.tab) = (query, Tab::Near))
    }
}

#[component]
fn Heading(PanelProps { panel }: &PanelProps) -> Html {
    let sets = use_artefacts(Kind::Vectors);
    let set = sets.iter().find(|set| set.id == panel.task.vectors);
    let name = set.map_or("Unknown vectors", |set| &set.name);
    html!(<h2 class="words-set" data-name="set-name">{name}</h2>)
}

/// The latest answer, which stays on screen until the next one comes.
pub struct Reply {
    answer: Option<Rc<Answer>>,
    /// Whether it answers what the settings now ask.
    pub is_current: bool,
}

/// Keeps a question answered. Whatever was wrong with it becomes the page's notice.
#[hook]
pub fn use_reply(panel: &Panel, question: Question) -> Reply {
    let query = panel.query(question);
    let answer = use_answer(&panel.job, Some(query.clone()));
    let answer = answer.filter(|_| !panel.has_failed());
    let current = answer
        .as_ref()
        .filter(|answer| answer.query == query && answer.vectors == panel.task.vectors);
    let notes = current.iter().flat_map(|answer| {
        answer.omissions.iter().chain(answer.found.as_ref().err().map(|problem| &problem.message))
    });
    let notes: Vec<&str> = notes.map(String::as_str).collect();
    use_notice((!notes.is_empty()).then(|| notes.join(" ")));
    Reply { is_current: current.is_some(), answer }
}

impl Reply {
    pub fn found(&self) -> Option<&Found> {
        self.answer.as_ref()?.found.as_ref().ok()
    }

    pub fn metric(&self) -> Metric {
        self.answer.as_ref().map_or_else(Metric::default, |answer| answer.query.metric)
    }

    /// What to show when there is no result.
    pub fn placeholder(&self, panel: &Panel) -> Html {
        let suggest = |Rewrite { word, text }: &Rewrite| {
            let text = text.clone();
            html! {
                <button class="chip" data-testid={panel.id("suggestion")} data-word={word.clone()} translate="no"
                    onclick={panel.search_for().reform(move |_| text.clone())}>{word}</button>
            }
        };
        let content = match self.answer.as_ref().map(|answer| &answer.found) {
            Some(Err(Problem { suggestions, .. })) if !suggestions.is_empty() => {
                html! {
                    <>
                        <p>{"Did you mean one of these?"}</p>
                        <div class="chips">{for suggestions.iter().map(suggest)}</div>
                    </>
                }
            }
            Some(Err(Problem { message, .. })) => html!(<p>{message}</p>),
            _ => html!(<p>{"The words will appear here once the vectors are loaded."}</p>),
        };
        html!(<div class="empty words-empty" data-name="results">{content}</div>)
    }
}

/// What a metric measures.
pub fn measure(metric: Metric) -> &'static str {
    match metric {
        Metric::Cosine => "Cosine",
        Metric::Euclidean => "Distance",
    }
}

/// A button for an example.
pub fn chip(name: &'static str, is_chosen: bool, choose: Callback<MouseEvent>) -> Html {
    let pressed = is_chosen.to_string();
    html!(<button class="chip" data-testid="example" aria-pressed={pressed} onclick={choose}>{name}</button>)
}
