//! One step of a lesson, and the meaning of its links, task lists and hint.

use std::mem::take;

use crate::markdown::link;
use crate::question::{Essay, Near, points};
use crate::{
    Alternative, Blank, Cause, Choice, Goal, Link, Mistake, Node, Setup, Tag, path, plain_text,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Step {
    /// The slug of its title.
    pub id: String,
    pub title: Vec<Node>,
    /// The line of its heading.
    pub line: usize,
    /// Whether it comes after a second `#` heading, such as "Going further".
    pub is_optional: bool,
    pub body: Vec<Node>,
    /// Its experiments and scenes. The first sets the lab when the step opens.
    pub setups: Vec<Setup>,
    pub goals: Vec<Goal>,
    pub choices: Vec<Choice>,
    pub blanks: Vec<Blank>,
    pub essays: Vec<Essay>,
    /// Whether its exercises give no feedback, as in a students' copy.
    pub hides_answers: bool,
    pub hint: Vec<Node>,
    pub solution: Option<Setup>,
}

impl Step {
    /// Whether the student has something to do.
    pub fn has_tasks(&self) -> bool {
        self.goals.len() + self.choices.len() + self.blanks.len() + self.essays.len() > 0
    }

    /// Every text that a student may read in it, the body first.
    pub(crate) fn texts_mut(&mut self) -> Vec<&mut Vec<Node>> {
        let options = self.choices.iter_mut().flat_map(|choice| &mut choice.options);
        let mistakes = self.blanks.iter_mut().flat_map(|blank| &mut blank.mistakes);
        let mut texts = vec![&mut self.body, &mut self.hint];
        texts.extend(options.map(|option| &mut option.feedback));
        texts.extend(mistakes.map(|(_, feedback)| feedback));
        texts
    }

    /// Takes the next paragraph, list or other block of the step.
    pub(crate) fn add(&mut self, mut block: Node, mistakes: &mut Vec<Mistake>) {
        if let Some(hint) = take_hint(&mut block) {
            let hint = self.read_all(hint, mistakes);
            self.hint.extend(hint);
        } else if let Some((written, url, line)) = take_wrong_number(&mut block) {
            let feedback = self.read_all(block.children().to_vec(), mistakes);
            match (Near::parse(&written, url.trim_start_matches('?')), self.blanks.last_mut()) {
                (Ok(near), Some(blank)) => blank.mistakes.push((near, feedback)),
                (Err(cause), _) => mistakes.push(cause.at(line)),
                (_, None) => mistakes.push(Cause::NoBlank.at(line)),
            }
        } else {
            let block = self.read(block, mistakes);
            self.body.extend(block);
        }
    }

    fn read_all(&mut self, nodes: Vec<Node>, mistakes: &mut Vec<Mistake>) -> Vec<Node> {
        nodes.into_iter().filter_map(|node| self.read(node, mistakes)).collect()
    }

    /// Gives what stays in the text in the node's place.
    fn read(&mut self, node: Node, mistakes: &mut Vec<Mistake>) -> Option<Node> {
        match node {
            Node::Element(Tag::Bullets, items) if items.iter().any(|it| task(it).is_some()) => {
                Some(self.read_choice(&items, mistakes))
            }
            Node::Element(tag, children) => {
                let children = self.read_all(children, mistakes);
                let is_emptied = matches!(tag, Tag::Paragraph | Tag::Quote) && children.is_empty();
                (!is_emptied).then_some(Node::Element(tag, children))
            }
            Node::Link(Link::Written { url, title, line }, label) => {
                self.read_link(&url, &title, line, label.clone()).unwrap_or_else(|cause| {
                    mistakes.push(cause.at(line));
                    Some(Node::Element(Tag::Span, label))
                })
            }
            node => Some(node),
        }
    }

    fn read_choice(&mut self, items: &[Node], mistakes: &mut Vec<Mistake>) -> Node {
        let mut options = Vec::new();
        for item in items {
            let text = self.read_all(inline(item).into_iter().cloned().collect(), mistakes);
            let text = text.into_iter().filter(|node| !matches!(node, Node::Task { .. }));
            let is_right = task(item).is_some_and(|(ticked, _)| ticked);
            options.push(Alternative::new(text.collect(), is_right));
        }
        let line = items.iter().find_map(task).map_or(self.line, |(_, line)| line);
        self.choices.push(Choice { options, line });
        Node::Choice(self.choices.len() - 1)
    }

    fn read_link(
        &mut self,
        url: &str,
        title: &str,
        line: usize,
        label: Vec<Node>,
    ) -> Result<Option<Node>, Cause> {
        let form = |example| Cause::LinkForm { title: title.into(), example };
        let setup = || Setup::parse(url, title == "scene", line).ok_or(form("#/xor?layers=2"));
        let meaning = match title {
            "experiment" | "scene" => {
                self.setups.push(setup()?);
                Link::Setup(setup()?)
            }
            "solution" => {
                self.solution = Some(setup()?);
                return Ok(None);
            }
            "goal" => {
                let query = url.strip_prefix('?').filter(|query| query.contains('='));
                self.goals.push(Goal::parse(query.ok_or(form("?accuracy=1"))?, line)?);
                Link::Goal(self.goals.len() - 1)
            }
            "answer" => {
                let written = plain_text(&label);
                let near = || Near::parse(&written, url.trim_start_matches('?'));
                let answer = (written != "?").then(near).transpose()?;
                self.blanks.push(Blank {
                    written,
                    answer,
                    points: points(url)?,
                    ..Blank::default()
                });
                return Ok(Some(Node::Blank(self.blanks.len() - 1)));
            }
            "written" => {
                self.essays.push(Essay { points: points(url)?.unwrap_or(1.0) });
                Link::Essay(self.essays.len() - 1)
            }
            "exercise" => return self.add_exercise(url.trim_start_matches('?')).map(Some),
            "mistake" => return Err(form("[0.5](?within=0.01), at the start of a paragraph")),
            "point" => Link::Point(url.strip_prefix('#').ok_or(form("#boundary"))?.into()),
            "code" => {
                let parts = url.split_once('#').filter(|(path, _)| path::is_relative(path));
                let (path, function) = parts.ok_or(form("../../crates/nn/src/loss.rs#loss"))?;
                Link::Code { path: path.into(), function: function.into(), line }
            }
            // Such an address is of no use without one of our titles, so this one is mistyped.
            _ if url.starts_with(['?', '#']) => return Err(Cause::UnknownTitle(title.into())),
            _ => return Ok(Some(link(url, label))),
        };
        Ok(Some(Node::Link(meaning, label)))
    }
}

/// A list item's content. With blank lines between the items, Markdown wraps it in paragraphs.
pub(crate) fn inline(item: &Node) -> Vec<&Node> {
    fn unwrapped(node: &Node) -> &[Node] {
        if node.is(Tag::Paragraph) { node.children() } else { std::slice::from_ref(node) }
    }
    item.children().iter().flat_map(unwrapped).collect()
}

fn task(item: &Node) -> Option<(bool, usize)> {
    match inline(item).first()? {
        Node::Task { ticked, line } => Some((*ticked, *line)),
        _ => None,
    }
}

/// The content of a quotation that starts with "Hint:", without that word.
fn take_hint(block: &mut Node) -> Option<Vec<Node>> {
    let Node::Element(Tag::Quote, paragraphs) = block else { return None };
    let Node::Element(_, first) = paragraphs.first_mut()? else { return None };
    let Node::Text(text) = first.first_mut()? else { return None };
    *text = text.strip_prefix("Hint:")?.trim_start().into();
    Some(take(paragraphs))
}

/// Removes the "mistake" link that opens a paragraph, and gives its text, address and line.
fn take_wrong_number(block: &mut Node) -> Option<(String, String, usize)> {
    let Node::Element(Tag::Paragraph, children) = block else { return None };
    let Node::Link(Link::Written { url, title, line }, label) = children.first()? else {
        return None;
    };
    let found = (title == "mistake").then(|| (plain_text(label), url.clone(), *line))?;
    children.remove(0);
    Some(found)
}
