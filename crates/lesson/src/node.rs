//! Formatted text, as a tree. Only a formula holds markup, and that is made from TeX.

use crate::Setup;

#[derive(Clone, Debug, PartialEq)]
pub enum Node {
    Text(String),
    Element(Tag, Vec<Node>),
    Formula {
        mathml: String,
        block: bool,
    },
    Link(Link, Vec<Node>),
    /// The path is relative to the lesson's file.
    Image {
        path: String,
        description: String,
    },
    /// The mark that opens an item of a task list, and whether it is ticked.
    Task {
        ticked: bool,
        line: usize,
    },
    /// Words that open this entry of the glossary.
    Term {
        words: String,
        entry: usize,
    },
    /// The place of the step's blank with this index.
    Blank(usize),
    /// The place of the step's choice with this index.
    Choice(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    /// As written, before a step has given it a meaning.
    Written {
        url: String,
        title: String,
        line: usize,
    },
    /// To a page of this site: what follows `#/`.
    Page(String),
    /// To an `http`, `https` or `mailto` address.
    Outside(String),
    /// To a file, relative to the lesson's own.
    File(String),
    Setup(Setup),
    /// The step's goal with this index.
    Goal(usize),
    /// The step's essay with this index. The link's text is its question.
    Essay(usize),
    /// The exercise with this index in [`crate::EXERCISES`]. Its blanks are the link's children.
    Exercise(usize),
    /// Lights up the part of the lab with this name.
    Point(String),
    Code {
        path: String,
        function: String,
        line: usize,
    },
}

/// An HTML element that Markdown can make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    Paragraph,
    Heading(u8),
    Quote,
    Preformatted,
    Code,
    Bullets,
    Numbered,
    Item,
    Emphasis,
    Bold,
    Table,
    TableHead,
    Row,
    Cell,
    LineBreak,
    Rule,
    /// Holds its children together, and adds nothing.
    Span,
}

impl Node {
    pub fn children(&self) -> &[Node] {
        match self {
            Self::Element(_, children) | Self::Link(_, children) => children,
            _ => &[],
        }
    }

    pub fn is(&self, tag: Tag) -> bool {
        matches!(self, Self::Element(own, _) if *own == tag)
    }
}

/// Each of the nodes, followed by all that it holds.
pub(crate) fn descendants(nodes: &[Node]) -> Vec<&Node> {
    nodes.iter().flat_map(|node| [vec![node], descendants(node.children())].concat()).collect()
}

/// The words alone. A formula or a blank counts as one word.
pub fn plain_text(nodes: &[Node]) -> String {
    let text = |node: &Node| match node {
        Node::Text(words) | Node::Term { words, .. } => words.clone(),
        Node::Formula { .. } | Node::Blank(_) => "…".into(),
        Node::Element(Tag::Paragraph | Tag::Item | Tag::Cell | Tag::LineBreak, children) => {
            plain_text(children) + " "
        }
        _ => plain_text(node.children()),
    };
    nodes.iter().map(text).collect()
}
