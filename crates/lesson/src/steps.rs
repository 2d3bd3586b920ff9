//! A whole lesson: its headings split it into steps.

use std::collections::BTreeMap;

use crate::markdown::blocks;
use crate::{Cause, Mistake, Node, Setup, Step, Tag, plain_text};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lesson {
    pub title: String,
    pub steps: Vec<Step>,
    /// A mistake spoils only its own link or formula.
    pub mistakes: Vec<Mistake>,
}

impl Lesson {
    /// Text before the first `##` heading opens the first step.
    pub fn parse(markdown: &str) -> Self {
        let Self { mut title, mut steps, mut mistakes } = Self::default();
        let (mut is_optional, mut waiting, mut uses) = (false, Vec::new(), BTreeMap::new());
        for (line, block) in blocks(markdown, &mut mistakes) {
            match block {
                Node::Element(Tag::Heading(1), words) if steps.is_empty() => {
                    title = plain_text(&words);
                }
                Node::Element(Tag::Heading(1), _) => is_optional = true,
                Node::Element(Tag::Heading(2), title) => {
                    let id = unique(slug(&plain_text(&title)), &mut uses);
                    steps.push(Step { id, title, line, is_optional, ..Step::default() });
                }
                block => waiting.push(block),
            }
            if let Some(step) = steps.last_mut().filter(|step| step.is_optional == is_optional) {
                waiting.drain(..).for_each(|block| step.add(block, &mut mistakes));
            }
        }
        if steps.is_empty() && mistakes.is_empty() {
            mistakes.push(Cause::NoSteps.at(1));
        }
        Self { title, steps, mistakes }
    }

    /// The index of the step with this id, or with this number from 1.
    pub fn find(&self, step: &str) -> Option<usize> {
        let numbered = || step.parse::<usize>().ok()?.checked_sub(1);
        let index = self.steps.iter().position(|it| it.id == step).or_else(numbered)?;
        (index < self.steps.len()).then_some(index)
    }

    /// The index of the step that holds this line of the file.
    pub fn step_on_line(&self, line: usize) -> usize {
        self.steps.iter().rposition(|step| step.line <= line).unwrap_or(0)
    }

    /// What sets the lab for a step: its own first link, or else that of the nearest step before it.
    pub fn setup_at(&self, index: usize) -> Option<&Setup> {
        self.steps.get(..=index)?.iter().rev().find_map(|step| step.setups.first())
    }

    /// The steps that are not optional.
    pub fn main_steps(&self) -> impl Iterator<Item = &Step> {
        self.steps.iter().filter(|step| !step.is_optional)
    }
}

/// As GitHub names a heading: "What's a half-step?" is `whats-a-half-step`.
fn slug(title: &str) -> String {
    let kept =
        title.to_lowercase().replace(|c: char| !c.is_alphanumeric() && !" -".contains(c), "");
    let words: Vec<_> = kept.split_whitespace().collect();
    if words.is_empty() { "step".into() } else { words.join("-") }
}

/// A second step with the same title gets `-2` after its id.
fn unique(slug: String, uses: &mut BTreeMap<String, usize>) -> String {
    let count = uses.entry(slug.clone()).or_default();
    *count += 1;
    if *count == 1 { slug } else { unique(format!("{slug}-{count}"), uses) }
}
