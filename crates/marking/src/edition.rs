//! Tells one version of a lesson from another.

use lesson::{Lesson, Node, Tag};
use runtime::Fingerprint;
use runtime::message::encode;

/// A hash of the steps' words, options and goals. Answers, feedback and points are no part of it, so
/// both copies of a lesson have the same, and a lecturer can correct an answer after the deadline.
pub fn edition(lesson: &Lesson) -> String {
    let mut text = String::new();
    let mut hash = Fingerprint::default();
    for step in &lesson.steps {
        text += &step.id;
        let options = step.choices.iter().flat_map(|choice| &choice.options);
        add_words(&step.body, &mut text);
        options.for_each(|option| add_words(&option.text, &mut text));
        hash = step.goals.iter().fold(hash, |hash, goal| hash.then(&encode(&goal.conditions)));
    }
    hash.then(text.as_bytes()).id().replace("my-", "")
}

fn add_words(nodes: &[Node], text: &mut String) {
    for node in nodes {
        match node {
            Node::Text(words) | Node::Term { words, .. } => {
                text.extend(words.chars().filter(|letter| letter.is_alphanumeric()));
            }
            Node::Formula { mathml, .. } => *text += mathml,
            Node::Blank(_) | Node::Choice(_) => text.push('?'),
            // It may be a model answer, which the students' copy lacks.
            Node::Element(Tag::Quote, _) => {}
            _ => add_words(node.children(), text),
        }
    }
}
