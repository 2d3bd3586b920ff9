//! Checks the labs, keys and goal names that a lesson uses.

use crate::goal::Wanted;
use crate::path::pairs;
use crate::{Cause, Condition, Lesson, Link, Mistake, Node, Setup};

/// The keys that every page takes.
const SHARED_KEYS: [&str; 4] = ["present", "embed", "hide", "read"];

/// The names that a lesson may use for one lab.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LabNames {
    pub lab: String,
    pub keys: Vec<String>,
    pub challenges: Vec<String>,
    /// The lab's manual, which gives each test id in backticks. Without it, any name passes.
    pub manual: Option<String>,
}

impl LabNames {
    /// A manual writes a family of ids as `tab-<key>`.
    fn has_test_id(&self, name: &str) -> bool {
        let matches = |listed: &str| match listed.split_once('<') {
            Some((start, _)) => !start.is_empty() && name.starts_with(start),
            None => listed == name,
        };
        self.manual.as_ref().is_none_or(|manual| manual.split('`').any(matches))
    }

    fn fault_of(&self, Condition { name, wanted }: &Condition) -> Option<Cause> {
        let lab = self.lab.clone();
        match (name.as_str(), wanted) {
            ("challenge", Wanted::Exactly(id)) if self.challenges.contains(id) => None,
            ("challenge", Wanted::Exactly(id)) => {
                Some(Cause::UnknownChallenge { lab, id: id.clone() })
            }
            ("status", _) => None,
            _ if self.keys.contains(name) || self.has_test_id(name) => None,
            _ => Some(Cause::UnknownName { lab, name: name.clone() }),
        }
    }
}

impl Lesson {
    /// Every link that sets a lab up, solutions included.
    pub fn setups(&self) -> impl Iterator<Item = &Setup> {
        self.steps.iter().flat_map(|step| step.setups.iter().chain(&step.solution))
    }

    /// Changes every link that sets a lab up, in the steps' texts too.
    pub fn edit_setups(&mut self, mut edit: impl FnMut(&mut Setup)) {
        fn within(nodes: &mut [Node], edit: &mut impl FnMut(&mut Setup)) {
            for node in nodes {
                match node {
                    Node::Link(Link::Setup(setup), _) => edit(setup),
                    Node::Element(_, children) => within(children, edit),
                    _ => {}
                }
            }
        }
        for step in &mut self.steps {
            step.setups.iter_mut().chain(&mut step.solution).for_each(&mut edit);
            step.texts_mut().into_iter().for_each(|text| within(text, &mut edit));
        }
    }

    /// Adds a mistake for each name that the labs do not have, and sorts the mistakes by line.
    pub fn check_names(&mut self, labs: &[LabNames]) {
        let find = |lab: &str| labs.iter().find(|names| names.lab == lab);
        let mut found: Vec<Mistake> = Vec::new();
        for Setup { lab, query, line, .. } in self.setups() {
            let Some(names) = find(lab) else {
                found.push(Cause::UnknownLab(lab.clone()).at(*line));
                continue;
            };
            let keys = pairs(query).map(|(key, _)| key);
            let unknown = keys.filter(|key| !names.keys.contains(key));
            for key in unknown.filter(|key| !SHARED_KEYS.contains(&key.as_str())) {
                found.push(Cause::UnknownKey { lab: lab.clone(), key }.at(*line));
            }
        }
        for (index, step) in self.steps.iter().enumerate() {
            for goal in &step.goals {
                match self.setup_at(index).map(|setup| find(&setup.lab)) {
                    None => found.push(Cause::NoLab.at(goal.line)),
                    Some(None) => {}
                    Some(Some(names)) => {
                        let faults = goal.conditions.iter().filter_map(|it| names.fault_of(it));
                        found.extend(faults.map(|cause| cause.at(goal.line)));
                    }
                }
            }
        }
        self.mistakes.extend(found);
        self.mistakes.sort_by_key(|mistake| mistake.line);
    }

    /// The mistakes on the lines of one step.
    pub fn mistakes_at(&self, index: usize) -> impl Iterator<Item = &Mistake> {
        let start = self.steps.get(index).filter(|_| index > 0).map_or(0, |step| step.line);
        let end = self.steps.get(index + 1).map_or(usize::MAX, |step| step.line);
        self.mistakes.iter().filter(move |mistake| (start..end).contains(&mistake.line))
    }
}
