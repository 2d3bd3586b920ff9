//! The `evaluate` lab: every set of vectors against people's judgements, and on a real task.

mod challenges;
mod controls;
mod pairs;
mod scoreboard;
mod sections;

use std::rc::Rc;

use challenges::CHALLENGES;
use controls::Controls;
use embed::explore::Obscenities;
use runtime::link::escape;
use runtime::{Artefact, Kind};
use scoreboard::Scoreboard;
use ui::job::{Launch, Pool, pool_size, use_pool};
use ui::page::{Linked, route, use_settings};
use ui::store::{use_artefacts, use_shipped};
use yew::prelude::*;

use crate::{BENCHMARKS, EvaluateSettings, Outcome, STANDARD, ScoreTask, Scores};

pub const LAB: ui::course::Lab = ui::course::Lab {
    key: "evaluate",
    part: ui::course::Part::Predictions,
    title: "Judging word vectors",
    question: "How do you tell good word vectors from bad ones?",
    challenges: CHALLENGES,
    keys: runtime::link::keys_of::<EvaluateSettings>,
    view: || html!(<View />),
};

type Settings = Linked<EvaluateSettings>;

/// All that has been scored so far.
#[derive(PartialEq)]
struct Results {
    sets: Vec<(Artefact, Option<Scores>)>,
    /// Keys and names.
    tests: Vec<(String, String)>,
}

impl Results {
    fn gather(sets: &[Artefact], tests: Vec<(String, String)>, pool: &Pool<ScoreTask>) -> Self {
        let finished: Vec<_> = pool
            .jobs
            .iter()
            .filter(|job| !job.is_stale())
            .filter_map(|job| job.snapshot())
            .collect();
        let scores = |id: &str| {
            finished.iter().flat_map(|all| all.iter()).find(|scores| scores.vectors == id).cloned()
        };
        Self { sets: sets.iter().map(|set| (set.clone(), scores(&set.id))).collect(), tests }
    }

    /// The set and the test that are open.
    fn chosen(&self, settings: &EvaluateSettings) -> Option<(&Artefact, &(String, String))> {
        let set =
            self.sets.iter().find(|(set, _)| set.id == settings.vectors).or(self.sets.first())?;
        let test =
            self.tests.iter().find(|(key, _)| *key == settings.test).or(self.tests.first())?;
        Some((&set.0, test))
    }

    fn outcome(&self, set: &str, test: &str) -> Option<&Outcome> {
        self.sets.iter().find(|(artefact, _)| artefact.id == set)?.1.as_ref()?.outcome(test)
    }
}

#[component]
pub fn View() -> Html {
    let settings = use_settings::<EvaluateSettings>();
    let shipped = use_shipped();
    let mut sets = use_artefacts(Kind::Vectors);
    sets.retain(|set| !settings.without.contains(&set.id));
    let data = use_artefacts(Kind::Data);
    let has = |id: &str| shipped.iter().flatten().any(|artefact| artefact.id == id);
    let has_list = has(Obscenities::ID);
    // With no test at all, asking for the benchmarks brings the message that says how to get them.
    let has_benchmarks = has(BENCHMARKS) || settings.lists.is_empty();
    let blank = ScoreTask {
        sets: Vec::new(),
        shared_with: None,
        has_benchmarks,
        lists: settings.lists.clone(),
        has_list,
    };
    let tasks = if shipped.is_some() { deal(&sets, settings.shared, &blank) } else { Vec::new() };
    let pool = use_pool(tasks, Launch::AtOnce);

    let standard =
        STANDARD.iter().filter(|_| has_benchmarks).map(|&(key, name)| (key.into(), name.into()));
    let name =
        |id: &String| data.iter().find(|list| list.id == *id).map_or(id, |list| &list.name).clone();
    let tests: Vec<_> =
        standard.chain(settings.lists.iter().map(|id| (id.clone(), name(id)))).collect();
    let results = use_memo((sets, tests, pool), |(sets, tests, pool)| {
        Results::gather(sets, tests.clone(), pool)
    });
    challenges::use_challenges(&settings, &results);
    html! {
        <div class="bench evaluate">
            <div class="stage">
                if !results.sets.is_empty() {
                    <Scoreboard settings={settings.clone()} results={results.clone()} />
                    {detail(&settings, &results)}
                } else if shipped.is_some() {
                    <div class="empty">{"There are no vectors to judge. Choose some, train some, or load a file."}</div>
                }
            </div>
            <Controls {settings} {results} />
        </div>
    }
}

/// Deals the sets out to the workers.
fn deal(sets: &[Artefact], shared: bool, blank: &ScoreTask) -> Vec<ScoreTask> {
    let workers = pool_size().min(sets.len()).max(1);
    let ids = |worker: usize, own: bool| {
        let dealt = sets.iter().enumerate().filter(|(i, _)| (i % workers == worker) == own);
        dealt.map(|(_, set)| set.id.clone()).collect()
    };
    let task = |worker| ScoreTask {
        sets: ids(worker, true),
        shared_with: shared.then(|| ids(worker, false)),
        ..blank.clone()
    };
    (0..workers).map(task).collect()
}

fn detail(settings: &Settings, results: &Rc<Results>) -> Html {
    let Some((set, (test, test_name))) = results.chosen(settings) else { return Html::default() };
    match results.outcome(&set.id, test) {
        Some(Outcome::Pairs(_, pairs)) => pairs::show(settings, set, test_name, pairs),
        Some(Outcome::Analogies(own)) => sections::show(settings, results, set, test, own),
        None => {
            html!(<div class="empty">{format!("The details will appear here once “{}” is scored.", set.name)}</div>)
        }
    }
}

/// A link to a query in the `words` lab.
fn explore(set: &Artefact, query: &str) -> String {
    route::href("words", &format!("vectors={}&q={}", escape(&set.id), escape(query)))
}
