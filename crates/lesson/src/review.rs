//! The rules that keep the course's own lessons fit for a beginner. A test applies them.

use std::collections::BTreeSet;

use crate::node::descendants;
use crate::{Glossary, Lesson, Link, Node, Step, Tag, code, plain_text};

const MOST_WORDS: usize = 80;
const MOST_NEW_TERMS: usize = 2;
const SUMMARY: &str = "what-you-learned";

/// A lesson in its place in the course.
pub struct Listed {
    pub lab: String,
    /// Whether later lessons may rely on it.
    pub is_core: bool,
    pub lesson: Lesson,
}

/// Each breach of a rule, as `<lab>:<line>: <what>`. `read` gives a file by its path from a lab's folder.
pub fn faults(
    course: &[Listed],
    glossary: &Glossary,
    read: impl Fn(&str, &str) -> Option<String>,
) -> Vec<String> {
    let steps = course.iter().flat_map(|listed| &listed.lesson.steps);
    let taught: BTreeSet<&str> = steps.flat_map(|step| new_terms(step, glossary)).collect();
    let (mut known_from_core, mut all) = (BTreeSet::new(), Vec::new());
    for Listed { lab, is_core, lesson } in course {
        let mistakes = lesson.mistakes.iter().map(|it| (it.line, it.cause.to_string()));
        let mut found: Vec<_> = mistakes.chain(of_outline(lesson).map(|what| (1, what))).collect();
        let mut known = known_from_core.clone();
        for step in &lesson.steps {
            known.extend(new_terms(step, glossary));
            if *is_core && !step.is_optional {
                known_from_core.extend(new_terms(step, glossary));
            }
            let used = used_terms(step, glossary);
            let early = used.iter().filter(|&it| taught.contains(it) && !known.contains(it));
            let early = early.map(|term| format!("“{term}” is used before its step"));
            let lost = lost_code(step, |path| read(lab, path));
            let faults = of_step(step, glossary).into_iter().chain(early).chain(lost);
            found.extend(faults.map(|what| (step.line, what)));
        }
        all.extend(found.into_iter().map(|(line, what)| format!("{lab}:{line}: {what}")));
    }
    all
}

/// The words of a step's text, without options, feedback and hints.
pub fn words(step: &Step) -> usize {
    let is_scene = |node: &&Node| matches!(node, Node::Link(Link::Setup(it), _) if it.is_scene);
    let count = |nodes: &[Node]| plain_text(nodes).split_whitespace().count();
    let scenes = descendants(&step.body).into_iter().filter(is_scene);
    count(&step.body).saturating_sub(scenes.map(|scene| count(scene.children())).sum())
}

fn bold_words(step: &Step) -> Vec<String> {
    let bold = descendants(&step.body).into_iter().filter(|node| node.is(Tag::Bold));
    bold.map(|node| plain_text(node.children())).collect()
}

fn new_terms<'a>(step: &Step, glossary: &'a Glossary) -> Vec<&'a str> {
    bold_words(step).iter().filter_map(|words| glossary.term(words)).collect()
}

/// Italics are left out: they name a button, or quote a word.
fn used_terms<'a>(step: &Step, glossary: &'a Glossary) -> BTreeSet<&'a str> {
    fn prose(node: &Node) -> String {
        match node {
            Node::Text(text) => text.clone(),
            Node::Element(Tag::Emphasis | Tag::Code, _) => "…".into(),
            Node::Link(Link::Setup(setup), _) if setup.is_scene => String::new(),
            _ => format!("…{}…", node.children().iter().map(prose).collect::<String>()),
        }
    }
    let options = step.choices.iter().flat_map(|choice| &choice.options);
    let mut nodes: Vec<Node> = options.flat_map(|option| option.text.clone()).collect();
    nodes.extend(step.title.clone());
    nodes.extend(step.clone().texts_mut().into_iter().flat_map(std::mem::take));
    nodes.iter().flat_map(|node| glossary.uses(&prose(node))).map(|it| it.term).collect()
}

fn of_outline(lesson: &Lesson) -> impl Iterator<Item = String> {
    let steps = lesson.main_steps().count();
    let acting = lesson.main_steps().filter(|step| step.has_tasks()).count();
    let bullets = |step: &Step| {
        step.body.iter().find(|it| it.is(Tag::Bullets)).map_or(0, |list| list.children().len())
    };
    let has_summary =
        lesson.main_steps().last().is_some_and(|it| it.id == SUMMARY && bullets(it) == 3);
    [
        lesson.title.is_empty().then(|| "it has no title".into()),
        lesson.setup_at(0).is_none().then(|| "the first step does not set the lab".into()),
        (3 * acting < 2 * steps)
            .then(|| format!("only {acting} of {steps} steps have a goal or a question")),
        (!has_summary).then(|| "it does not end with “What you learned” and three bullets".into()),
    ]
    .into_iter()
    .flatten()
}

fn of_step(step: &Step, glossary: &Glossary) -> Vec<String> {
    let (words, bold) = (words(step), bold_words(step));
    let has_help = !step.hint.is_empty() && step.solution.is_some();
    let mut options = step.choices.iter().flat_map(|choice| &choice.options);
    let rules = [
        (words > MOST_WORDS, format!("{words} words")),
        (bold.len() > MOST_NEW_TERMS, format!("{} new terms", bold.len())),
        (!step.goals.is_empty() && !has_help, "a goal needs a hint and a solution".into()),
        (step.setups.first().is_some_and(|it| it.show.is_empty()), "it has no show=".into()),
        (
            step.choices.iter().any(|choice| !choice.options.iter().any(|it| it.is_right)),
            "a choice has no right option".into(),
        ),
        (
            options.any(|option| !option.is_right && option.feedback.is_empty()),
            "a wrong option has no feedback".into(),
        ),
    ];
    let missing = bold.iter().filter(|words| glossary.term(words).is_none());
    let broken = rules.into_iter().filter_map(|(is_broken, what)| is_broken.then_some(what));
    broken.chain(missing.map(|words| format!("“{words}” is not in the glossary"))).collect()
}

fn lost_code(step: &Step, read: impl Fn(&str) -> Option<String>) -> Vec<String> {
    let lost = |node: &Node| match node {
        Node::Link(Link::Code { path, function, .. }, _) => {
            let found = read(path).and_then(|source| code::function(&source, function));
            found.is_none().then(|| format!("{path} has no function {function}"))
        }
        _ => None,
    };
    descendants(&step.body).into_iter().filter_map(lost).collect()
}
