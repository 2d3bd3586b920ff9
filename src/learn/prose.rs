//! Draws a tree of formatted text.

use lesson::{Link, Node, Tag};
use ui::page::route;
use yew::prelude::*;

pub trait Prose {
    /// Draws the nodes that mean something only in a lesson.
    fn special(&self, _node: &Node) -> Option<Html> {
        None
    }

    fn all(&self, nodes: &[Node]) -> Html {
        let draw = |(index, node): (usize, &Node)| match node {
            // A line may break after a formula, which would leave its full stop alone.
            _ if is_boxed(node) => {
                let stop = nodes.get(index + 1).map_or("", opening_punctuation);
                html!(<span class="unbroken">{self.one(node)}{stop}</span>)
            }
            Node::Text(text) if index > 0 && is_boxed(&nodes[index - 1]) => {
                Html::from(&text[opening_punctuation(node).len()..])
            }
            _ => self.one(node),
        };
        nodes.iter().enumerate().map(draw).collect()
    }

    /// The text of a control.
    fn label(&self, nodes: &[Node]) -> Html {
        self.all(&nodes.iter().map(with_named_formulas).collect::<Vec<_>>())
    }

    fn one(&self, node: &Node) -> Html {
        self.special(node).unwrap_or_else(|| match node {
            Node::Text(words) | Node::Term { words, .. } => Html::from(words.as_str()),
            Node::Formula { mathml, block } => formula(mathml, *block),
            Node::Element(Tag::Table, rows) => self.table(rows),
            Node::Element(tag, children) => element(*tag, self.all(children)),
            Node::Link(Link::Page(address), label) => {
                let (page, query) = address.split_once('?').unwrap_or((address, ""));
                html!(<a href={route::href(page, query)}>{self.all(label)}</a>)
            }
            Node::Link(Link::Outside(url), label) => {
                html!(<a href={url.clone()} target="_blank" rel="noreferrer">{self.all(label)}</a>)
            }
            Node::Image { description, .. } => Html::from(description.as_str()),
            _ => self.all(node.children()),
        })
    }

    fn table(&self, rows: &[Node]) -> Html {
        let Some((head, body)) = rows.split_first() else { return Html::default() };
        let heading = |cell: &Node| html!(<th scope="col">{self.all(cell.children())}</th>);
        html! {
            <div class="scroll" tabindex="0">
                <table>
                    <thead><tr>{for head.children().iter().map(heading)}</tr></thead>
                    <tbody>{self.all(body)}</tbody>
                </table>
            </div>
        }
    }
}

/// Text that is part of no lesson.
pub struct Plain;

impl Prose for Plain {}

/// A screen reader leaves a formula out of a control's name, unless the formula has a name itself.
fn with_named_formulas(node: &Node) -> Node {
    match node {
        Node::Formula { mathml, block } => {
            let symbols = mathml.split('<').filter_map(|tag| Some(tag.split_once('>')?.1));
            let name = symbols.collect::<String>().replace('"', "&quot;");
            let mathml = mathml.replacen("<math", &format!("<math aria-label=\"{name}\""), 1);
            Node::Formula { mathml, block: *block }
        }
        Node::Element(tag, children) => {
            Node::Element(*tag, children.iter().map(with_named_formulas).collect())
        }
        _ => node.clone(),
    }
}

fn is_boxed(node: &Node) -> bool {
    matches!(node, Node::Formula { block: false, .. } | Node::Blank(_))
}

fn opening_punctuation(node: &Node) -> &str {
    let Node::Text(text) = node else { return "" };
    &text[..text.len() - text.trim_start_matches(['.', ',', ';', ':', '?', ')', '%']).len()]
}

fn formula(mathml: &str, block: bool) -> Html {
    let formula = Html::from_html_unchecked(mathml.to_owned().into());
    if block { html!(<span class="formula scroll" tabindex="0">{formula}</span>) } else { formula }
}

fn element(tag: Tag, children: Html) -> Html {
    let name = match tag {
        Tag::LineBreak => return html!(<br />),
        Tag::Rule => return html!(<hr />),
        Tag::Paragraph => "p",
        Tag::Heading(1) => "h1",
        Tag::Heading(2) => "h2",
        Tag::Heading(_) => "h3",
        Tag::Quote => "blockquote",
        Tag::Preformatted => "pre",
        Tag::Code => "code",
        Tag::Bullets => "ul",
        Tag::Numbered => "ol",
        Tag::Item => "li",
        Tag::Emphasis => "em",
        Tag::Bold => "strong",
        Tag::Table => "table",
        Tag::TableHead | Tag::Row => "tr",
        Tag::Cell => "td",
        Tag::Span => "span",
    };
    html!(<@{name}>{children}</@>)
}
