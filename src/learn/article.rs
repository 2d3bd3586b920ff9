//! Markdown as a page to read: a lab's lesson in Explore, the glossary and the credits.

use lesson::{LessonWork, Link, Node, Setup, plain_text};
use ui::course::{Lab, Trial};
use ui::page::{Status, route};
use ui::store::asset;
use ui::store::state::use_kept;
use web_sys::Element;
use yew::prelude::*;

use super::load::{Source, fetch_text, use_loading};
use super::navigation::gives_settings;
use super::prose::{Plain, Prose};
use super::step_text::StepText;

/// An experiment that was set up from the article, and what the article says about it.
#[derive(Clone, PartialEq)]
pub struct Pressed {
    pub trial: Trial,
    pub advice: Html,
}

#[derive(Properties, PartialEq)]
pub struct ArticleProps {
    pub lab: &'static Lab,
    pub ontry: Callback<Pressed>,
}

#[component]
pub fn Article(ArticleProps { lab, ontry }: &ArticleProps) -> Html {
    let source = Source::Lab(lab);
    let work = use_kept(&source.work_key(), LessonWork::default);
    let open = use_loading(source, |source: Source| source.open(false));
    route::use_framing();
    let content = open.map(|open| {
        let first_optional = open.lesson.main_steps().count();
        let step = |index: usize| {
            let (open, work) = (open.clone(), work.clone());
            let text = StepText { open, index, work, in_article: true, ontry: Callback::noop() };
            let text = StepText { ontry: on_press(text.clone(), ontry), ..text };
            html! {
                <>
                    if index == first_optional { <h2>{"Going further"}</h2> }
                    <h3>{text.all(&text.step().title)}</h3>
                    {text.body()}
                    if !text.step().hint.is_empty() {
                        <details><summary>{"Hint"}</summary>{text.all(&text.step().hint)}</details>
                    }
                </>
            }
        };
        let title = if open.lesson.title.is_empty() { lab.title } else { &open.lesson.title };
        html!(<><h2>{title}</h2>{for (0..open.lesson.steps.len()).map(step)}</>)
    });
    html!(<article class="prose" data-testid="lesson">{content}</article>)
}

fn on_press(text: StepText, ontry: &Callback<Pressed>) -> Callback<(Setup, Element)> {
    ontry.reform(move |(setup, button): (Setup, Element)| {
        route::open_as(&setup.lab, &setup.query, gives_settings(&setup));
        let trial = Trial { button, visit: route::current().visit };
        Pressed { trial, advice: Advice(&text).about(&setup) }
    })
}

/// A step's text as it is repeated above the lab: without its buttons and questions.
struct Advice<'a>(&'a StepText);

impl Advice<'_> {
    /// From the experiment's paragraph up to the next experiment or question.
    fn about(&self, setup: &Setup) -> Html {
        fn setup_in(block: &Node) -> Option<&Setup> {
            match block {
                Node::Link(Link::Setup(setup), _) => Some(setup),
                _ => block.children().iter().find_map(setup_in),
            }
        }
        let body = &self.0.step().body;
        let start = body.iter().position(|block| setup_in(block) == Some(setup)).unwrap_or(0);
        let is_advice = |&index: &usize| index == start || setup_in(&body[index]).is_none();
        let asks =
            |index: usize| index > start && matches!(body.get(index + 1), Some(Node::Choice(_)));
        let blocks = (start..body.len()).take_while(is_advice).filter(|&index| !asks(index));
        blocks.map(|index| self.one(&body[index])).collect()
    }
}

impl Prose for Advice<'_> {
    fn special(&self, node: &Node) -> Option<Html> {
        match node {
            Node::Link(Link::Setup(_), label) => Some(html!(<strong>{plain_text(label)}</strong>)),
            Node::Blank(_) => Some(Html::from("…")),
            Node::Term { .. } | Node::Link(Link::Point(_), _) => self.0.special(node),
            _ => None,
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct PageProps {
    /// Of a Markdown file in `static/pages/`.
    pub name: &'static str,
}

#[component]
pub fn Page(&PageProps { name }: &PageProps) -> Html {
    let page = use_loading(name, |name: &'static str| async move {
        let markdown = fetch_text(&asset(&format!("static/pages/{name}.md"))).await?;
        Ok(lesson::document(&markdown).0)
    });
    route::use_framing();
    match page {
        Some(page) => {
            html!(<article class="prose" data-testid="lesson">{Plain.all(&page)}</article>)
        }
        None => html!(<Status />),
    }
}
