//! The things in a lesson that earn points.

use lesson::{Lesson, Link, Node, Step, plain_text};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Goal,
    Choice,
    Blank,
    Written,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// `3b` is the second question of step 3.
    pub number: String,
    pub step: usize,
    pub kind: Kind,
    /// Among those of its kind in its step.
    pub index: usize,
    /// 0 if the lesson has no right answer for it.
    pub points: f32,
    pub text: String,
}

impl Question {
    /// In the order of the text.
    pub fn all(lesson: &Lesson) -> Vec<Self> {
        let mut all = Vec::new();
        for (at, step) in lesson.steps.iter().enumerate() {
            let (mut found, mut before) = (Vec::new(), String::new());
            for block in &step.body {
                let is_scene =
                    |it: &&Node| matches!(it, Node::Link(Link::Setup(setup), _) if setup.is_scene);
                let shown: Vec<_> =
                    block.children().iter().filter(|it| !is_scene(it)).cloned().collect();
                let words = plain_text(&shown);
                find(
                    block,
                    if words.trim().is_empty() { &before } else { &words },
                    step,
                    &mut found,
                );
                before = words;
            }
            for (place, (kind, index, text)) in found.into_iter().enumerate() {
                let letter =
                    char::from(b'a' + (place % 26) as u8).to_string().repeat(place / 26 + 1);
                let (number, points) = (format!("{}{letter}", at + 1), points(step, kind, index));
                all.push(Self { number, step: at, kind, index, points, text: text.trim().into() });
            }
        }
        all
    }
}

/// `around` is the text of the node's paragraph. A choice has none, and takes the one before it.
fn find(node: &Node, around: &str, step: &Step, found: &mut Vec<(Kind, usize, String)>) {
    found.push(match node {
        Node::Link(Link::Goal(index), label) => (Kind::Goal, *index, plain_text(label)),
        Node::Link(Link::Essay(index), label) => (Kind::Written, *index, plain_text(label)),
        Node::Choice(index) => (Kind::Choice, *index, around.into()),
        Node::Blank(index) => match step.blanks[*index].part {
            Some(part) => (Kind::Blank, *index, format!("Exercise: {part}")),
            None => (Kind::Blank, *index, around.into()),
        },
        _ => return node.children().iter().for_each(|child| find(child, around, step, found)),
    });
}

fn points(step: &Step, kind: Kind, index: usize) -> f32 {
    match kind {
        Kind::Goal => 1.0,
        Kind::Choice if step.choices[index].options.iter().any(|option| option.is_right) => 1.0,
        Kind::Blank if step.blanks[index].has_answer() || step.blanks[index].part.is_some() => {
            step.blanks[index].points.unwrap_or(1.0)
        }
        Kind::Choice | Kind::Blank => 0.0,
        Kind::Written => step.essays[index].points,
    }
}
