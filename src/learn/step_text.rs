//! The text of one step, with its goals, questions, terms and pointers.

use std::rc::Rc;

use lesson::{LessonWork, Link, Mistake, Node, Setup, Step, StepWork, Tag};
use ui::page::route;
use ui::store::state::KeptState;
use ui::widgets::Icon;
use web_sys::Element;
use yew::prelude::*;

use super::code::{self, CodeLink};
use super::inline::{Pointer, Term};
use super::load::{OpenLesson, Source};
use super::prose::{Plain, Prose};
use super::questions;
use crate::pages::exercises::in_lesson;

#[derive(Clone, Properties, PartialEq)]
pub struct StepText {
    pub open: Rc<OpenLesson>,
    pub index: usize,
    pub work: KeptState<LessonWork>,
    /// In Explore's article, rather than in Learn.
    pub in_article: bool,
    /// Hears of an experiment's button being pressed.
    pub ontry: Callback<(Setup, Element)>,
}

impl StepText {
    pub fn step(&self) -> &Step {
        &self.open.lesson.steps[self.index]
    }

    pub fn done(&self) -> StepWork {
        self.work.steps.get(&self.step().id).cloned().unwrap_or_default()
    }

    pub fn edit(&self, edit: impl FnOnce(&mut StepWork)) {
        self.work.update(|work| work.edit(&self.open.lesson, self.step(), edit));
    }

    /// A link that opens its paragraph is no part of a sentence, so it can be left out.
    fn opens_paragraph(&self, link: &Node) -> bool {
        let first =
            |block: &Node| block.children().first().is_some_and(|it| std::ptr::eq(it, link));
        self.step().body.iter().any(first)
    }

    fn setup(&self, link: &Node, setup: &Setup) -> Html {
        let label = self.label(link.children());
        let is_applied = !self.in_article && self.step().setups.first() == Some(setup);
        // The course's own experiments are worded as the article's buttons, which a step does not need.
        let is_button_text = is_applied && matches!(self.open.source, Source::Lab(_));
        if is_button_text || (setup.is_scene && (is_applied || self.in_article)) {
            return if self.opens_paragraph(link) { Html::default() } else { label };
        } else if is_applied {
            let class = self.opens_paragraph(link).then_some("lesson-label");
            return html!(<span {class}>{label}</span>);
        }
        let (ontry, pressed) = (self.ontry.clone(), setup.clone());
        let onclick = move |event: MouseEvent| {
            let button = event.target_unchecked_into::<Element>().closest("a").ok().flatten();
            if let Some(button) = button.filter(|_| !event.ctrl_key() && !event.meta_key()) {
                event.prevent_default();
                ontry.emit((pressed.clone(), button));
            }
        };
        let href = route::href(&setup.lab, &setup.query);
        html!(<a class="experiment" data-testid="experiment" {href} {onclick}>{label}</a>)
    }

    fn goal(&self, index: usize, label: &[Node]) -> Html {
        if self.in_article {
            return html!(<span class="lesson-task">{self.all(label)}</span>);
        }
        let is_done = self.done().goals.contains_key(&index);
        html! {
            <span class="lesson-goal" data-testid="learn-goal" data-done={is_done.to_string()}>
                <span class="tick" role="img" aria-label={if is_done { "Done:" } else { "To do:" }}>{Icon::Tick}</span>
                <span>{self.all(label)}</span>
            </span>
        }
    }

    fn code(&self, path: &str, function: &str, label: &[Node]) -> Html {
        let lab = self.open.lesson.setup_at(self.index).map_or("", |setup| &setup.lab);
        let file = code::file(lab, path);
        html! {
            <>
                <CodeLink file={file.clone()} function={function.to_owned()}>{self.label(label)}</CodeLink>
                if self.in_article { <small class="hint">{" ("}{file}{")"}</small> }
            </>
        }
    }
}

impl Prose for StepText {
    fn special(&self, node: &Node) -> Option<Html> {
        Some(match node {
            Node::Term { words, entry } => {
                let definition = Plain.all(&self.open.glossary.entries[*entry].definition);
                html!(<Term words={words.clone()}>{definition}</Term>)
            }
            Node::Choice(index) => questions::choice(self, *index),
            Node::Blank(index) => html!(<questions::Blank text={self.clone()} index={*index} />),
            Node::Element(Tag::Heading(_), words) => {
                html!(<p><strong>{self.all(words)}</strong></p>)
            }
            Node::Image { path, description } => {
                let Some(src) = self.open.source.url(path) else {
                    let words =
                        format!("The picture {path} did not come with the lesson. {description}");
                    return Some(
                        html!(<span class="hint" data-testid="missing-picture">{words}</span>),
                    );
                };
                html!(<img {src} alt={description.clone()} />)
            }
            Node::Link(link, label) => match link {
                Link::Setup(setup) => self.setup(node, setup),
                Link::Essay(_) => self.all(label),
                Link::Goal(index) => self.goal(*index, label),
                &Link::Exercise(index) => {
                    in_lesson(index, self.open.seed, label.iter().map(|blank| self.one(blank)))
                }
                Link::Point(name) => {
                    html!(<Pointer name={name.clone()}>{self.label(label)}</Pointer>)
                }
                Link::Code { path, function, .. } => self.code(path, function, label),
                Link::File(path) => {
                    let href = self.open.source.url(path)?;
                    let name = lesson::path::file_name(path);
                    html!(<a {href} download={name}>{self.label(label)}</a>)
                }
                _ => return None,
            },
            _ => return None,
        })
    }
}

impl StepText {
    /// The step's paragraphs. The feedback for a blank follows the paragraph that holds it.
    pub fn body(&self) -> Html {
        let block =
            |block: &Node| html!(<>{self.one(block)}{questions::feedback_after(self, block)}</>);
        html!(<>{mistakes(self.open.lesson.mistakes_at(self.index))}{for self.step().body.iter().map(block)}</>)
    }
}

/// What is wrong with the lesson's file, for its author.
pub fn mistakes<'a>(mistakes: impl Iterator<Item = &'a Mistake>) -> Html {
    let lines: Vec<Html> = mistakes.take(20).map(|it| html!(<p>{it.to_string()}</p>)).collect();
    html! {
        if !lines.is_empty() {
            <div class="message error" role="alert" data-testid="error">
                <div><p><strong>{"The lesson’s file has a mistake."}</strong></p>{for lines}</div>
            </div>
        }
    }
}
