//! Which sets are scored, by which worker, and the scores so far.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use embed::explore::Obscenities;
use runtime::{Artefact, Kind};
use ui::job::{Launch, pool_size, use_pool};
use ui::store::{allow_large_downloads, use_artefacts, use_has_data};
use yew::prelude::*;

use crate::{BENCHMARKS, EvaluateSettings, Outcome, STANDARD, ScoreTask, Scores};

#[derive(PartialEq)]
pub struct Results {
    pub sets: Vec<Set>,
    /// Keys and names.
    pub tests: Vec<(String, String)>,
    /// Whether the site's list of data has arrived.
    pub is_listed: bool,
}

#[derive(PartialEq)]
pub struct Set {
    pub artefact: Artefact,
    /// A set that is not wanted is not downloaded.
    pub is_wanted: bool,
    pub scores: Option<Rc<Scores>>,
}

impl Results {
    /// The set and the test that are open.
    pub fn chosen(&self, settings: &EvaluateSettings) -> Option<(&Artefact, &(String, String))> {
        let set = self.set(&settings.vectors).or(self.sets.first())?;
        let test =
            self.tests.iter().find(|(key, _)| *key == settings.test).or(self.tests.first())?;
        Some((&set.artefact, test))
    }

    fn set(&self, id: &str) -> Option<&Set> {
        self.sets.iter().find(|set| set.artefact.id == id)
    }

    pub fn outcome(&self, set: &str, test: &str) -> Option<&Outcome> {
        self.set(set)?.scores.as_ref()?.outcome(test)
    }

    /// The set that has words for the smallest share of a test, once every set is scored.
    pub fn lowest_coverage(&self, test: &str) -> Option<(&Artefact, f32)> {
        let place = self.tests.iter().position(|(key, _)| key == test)?;
        let each = (self.sets.iter())
            .map(|set| Some((&set.artefact, *set.scores.as_ref()?.own_coverage.get(place)?)));
        each.collect::<Option<Vec<_>>>()?.into_iter().min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// The ids of the shipped sets that are downloaded, to keep them so when another is opened.
    pub fn downloaded(&self) -> Vec<String> {
        let later = self.sets.iter().skip(1).filter(|set| set.is_wanted);
        later.map(|set| set.artefact.id.clone()).filter(|id| !Artefact::is_own(id)).collect()
    }
}

#[hook]
pub fn use_results(settings: &EvaluateSettings) -> Rc<Results> {
    let mut sets = use_artefacts(Kind::Vectors);
    sets.retain(|set| !settings.without.contains(&set.id));
    let (has_list, has_benchmarks) = (use_has_data(Obscenities::ID), use_has_data(BENCHMARKS));
    let is_listed = has_list.is_some() && has_benchmarks.is_some();
    let ids: Vec<String> = sets.iter().map(|set| set.id.clone()).collect();
    if settings.shared {
        allow_large_downloads();
    }
    let common = ScoreTask {
        sets: Vec::new(),
        shared_with: settings.shared.then(|| ids.clone()),
        // With no test at all, asking for the benchmarks brings the message that says how to get them.
        has_benchmarks: has_benchmarks == Some(true) || settings.lists.is_empty(),
        lists: settings.lists.clone(),
        has_list: has_list == Some(true),
    };
    let wanted: Vec<String> =
        ids.iter().filter(|id| is_wanted(id, &ids, settings)).cloned().collect();
    let tasks = if is_listed { split(&wanted, &common) } else { Vec::new() };
    let pool = use_pool(tasks, Launch::AtOnce);
    let tests = test_names(&common, &use_artefacts(Kind::Data));

    // One more set starts the workers again. Until the tests change, earlier scores stay true.
    let finished = use_memo(common.clone(), |_| RefCell::new(BTreeMap::new()));
    use_memo((sets, wanted, tests, is_listed, pool, common), |(sets, wanted, tests, _, pool, _)| {
        let mut finished = finished.borrow_mut();
        for snapshot in
            pool.jobs.iter().filter(|job| !job.is_stale()).filter_map(|job| job.snapshot())
        {
            for scores in snapshot.iter() {
                finished.entry(scores.vectors.clone()).or_insert_with(|| Rc::new(scores.clone()));
            }
        }
        let set = |artefact: &Artefact| Set {
            artefact: artefact.clone(),
            is_wanted: wanted.contains(&artefact.id),
            scores: finished.get(&artefact.id).cloned(),
        };
        Results { sets: sets.iter().map(set).collect(), tests: tests.clone(), is_listed }
    })
}

/// The shipped sets are several megabytes each, so only the first is scored without being asked for.
fn is_wanted(id: &String, all: &[String], settings: &EvaluateSettings) -> bool {
    let is_named = *id == settings.vectors || settings.scored.contains(id);
    all.first() == Some(id) || is_named || settings.shared || Artefact::is_own(id)
}

/// One task for each worker, which takes every so many of the sets.
fn split(sets: &[String], common: &ScoreTask) -> Vec<ScoreTask> {
    let workers = pool_size().min(sets.len()).max(1);
    let task = |worker: usize| {
        let own: Vec<String> = sets.iter().skip(worker).step_by(workers).cloned().collect();
        let mut task = common.clone();
        task.shared_with.iter_mut().for_each(|others| others.retain(|id| !own.contains(id)));
        ScoreTask { sets: own, ..task }
    };
    (0..workers).map(task).collect()
}

fn test_names(task: &ScoreTask, lists: &[Artefact]) -> Vec<(String, String)> {
    let standard = STANDARD.iter().filter(|_| task.has_benchmarks);
    let own = task.lists.iter().map(|id| {
        let list = lists.iter().find(|list| list.id == *id);
        (id.clone(), list.map_or("Your list".into(), |list| list.name.clone()))
    });
    standard.map(|&(key, name)| (key.into(), name.into())).chain(own).collect()
}
