//! Markdown, with tables, task lists and TeX, to a tree of nodes. Raw HTML stays text.

use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};
use pulldown_cmark::{self as cmark, Event, Options, Parser, TextMergeWithOffset};

use crate::{Cause, Link, Mistake, Node, Tag, path, plain_text};

/// In bytes.
pub const LARGEST_FILE: usize = 200_000;
/// Trees and formulas are walked by recursion, so their size must be bounded.
const DEEPEST: usize = 24;
const LONGEST_FORMULA: usize = 1000;
const DEEPEST_FORMULA: usize = 150;

const MATHML: &str = "math mi mn mo mrow mtext mspace mfrac msqrt mroot msub msup msubsup munder \
    mover munderover mtable mtr mtd mstyle mpadded mphantom menclose mmultiscripts mprescripts span";

pub(crate) const OPTIONS: Options = Options::ENABLE_MATH
    .union(Options::ENABLE_TABLES)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_SMART_PUNCTUATION);

/// The titles that give a link a meaning in a lesson.
const TITLES: &[&str] = &[
    "experiment",
    "scene",
    "goal",
    "answer",
    "written",
    "mistake",
    "solution",
    "exercise",
    "point",
    "code",
];

/// A paragraph, a heading or another top-level node, and the line that it starts on.
pub(crate) type Block = (usize, Node);

/// A page of plain Markdown, such as the glossary.
pub fn document(markdown: &str) -> (Vec<Node>, Vec<Mistake>) {
    let mut mistakes = Vec::new();
    let nodes = blocks(markdown, &mut mistakes).into_iter().map(|(_, node)| node).collect();
    (nodes, mistakes)
}

pub(crate) fn blocks(markdown: &str, mistakes: &mut Vec<Mistake>) -> Vec<Block> {
    if markdown.len() > LARGEST_FILE {
        mistakes.push(Cause::TooLarge.at(1));
        return Vec::new();
    }
    let markdown = markdown.trim_start_matches('\u{feff}');
    let line_ends: Vec<usize> = markdown.match_indices('\n').map(|(at, _)| at).collect();
    let tex = LatexToMathML::new(MathCoreConfig::default()).expect("no macros to get wrong");
    let mut blocks = Vec::new();
    // The elements that have started and not ended: their tags, lines and children.
    let mut open: Vec<(cmark::Tag, usize, Vec<Node>)> = Vec::new();
    let events = Parser::new_ext(markdown, OPTIONS).into_offset_iter();
    for (event, range) in TextMergeWithOffset::new(events) {
        let line = line_ends.partition_point(|&end| end < range.start) + 1;
        let node = match event {
            Event::Start(_) if open.len() == DEEPEST => {
                mistakes.push(Cause::TooDeep.at(line));
                break;
            }
            Event::Start(tag) => {
                open.push((tag, line, Vec::new()));
                continue;
            }
            Event::End(_) => {
                let Some((tag, line, children)) = open.pop() else { continue };
                element(tag, children, line, mistakes)
            }
            Event::Text(text) => {
                let is_code = matches!(open.last(), Some((cmark::Tag::CodeBlock(_), ..)));
                if !is_code && TITLES.iter().any(|title| text.contains(&format!("{title}”)"))) {
                    mistakes.push(Cause::BrokenLink.at(line));
                }
                // Markdown leaves a formula whose braces do not match as plain text.
                if !is_code
                    && text.split_once('$').is_some_and(|(_, rest)| rest.contains(['\\', '{', '}']))
                {
                    mistakes.push(
                        Cause::Tex("a brace or a dollar sign is not closed.".into()).at(line),
                    );
                }
                Node::Text(text.into_string())
            }
            Event::Html(text) | Event::InlineHtml(text) => Node::Text(text.into_string()),
            Event::Code(text) => code(&text),
            Event::InlineMath(ref source) | Event::DisplayMath(ref source) => {
                let block = matches!(event, Event::DisplayMath(_));
                formula(&tex, source, block).unwrap_or_else(|error| {
                    mistakes.push(Cause::Tex(error).at(line));
                    code(source)
                })
            }
            Event::SoftBreak | Event::FootnoteReference(_) => Node::Text(" ".into()),
            Event::HardBreak => Node::Element(Tag::LineBreak, Vec::new()),
            Event::Rule => Node::Element(Tag::Rule, Vec::new()),
            Event::TaskListMarker(ticked) => Node::Task { ticked, line },
        };
        match (open.last_mut(), node) {
            (None, node) => blocks.push((line, node)),
            (Some((.., siblings)), node) => match (siblings.last_mut(), node) {
                (Some(Node::Text(before)), Node::Text(text)) => before.push_str(&text),
                (_, node) => siblings.push(node),
            },
        }
    }
    blocks
}

fn code(text: &str) -> Node {
    Node::Element(Tag::Code, vec![Node::Text(text.into())])
}

fn formula(tex: &LatexToMathML, source: &str, block: bool) -> Result<Node, String> {
    if source.len() > LONGEST_FORMULA || source.matches(['{', '\\']).count() > DEEPEST_FORMULA {
        return Err("it is too long. Split it in two.".into());
    }
    // The converter copies this command's text into its markup without escaping it.
    let is_word = |rest: &str| {
        let name = rest.trim_start_matches('*').strip_prefix('{').and_then(|it| it.split_once('}'));
        name.is_some_and(|(name, _)| {
            name.chars().all(|it| it.is_alphanumeric() || " -".contains(it))
        })
    };
    if !source.split("\\operatorname").skip(1).all(is_word) {
        return Err("an operator’s name must be a plain word.".into());
    }
    let display = if block { MathDisplay::Block } else { MathDisplay::Inline };
    let converted = tex.convert_with_local_state(source, display);
    let mathml = converted.map_err(|error| error.to_string())?.mathml;
    let is_mathml = |tag: &str| {
        let name = tag.trim_start_matches('/').split([' ', '>', '/']).next().unwrap_or_default();
        MATHML.split(' ').any(|known| known == name)
    };
    if !mathml.split('<').skip(1).all(is_mathml) {
        return Err("it has a “<” that cannot be shown. Put it in \\text{…}.".into());
    }
    Ok(Node::Formula { mathml, block })
}

fn element(tag: cmark::Tag, children: Vec<Node>, line: usize, mistakes: &mut Vec<Mistake>) -> Node {
    use cmark::Tag as Markdown;
    let tag = match tag {
        Markdown::Link { link_type: cmark::LinkType::Email, dest_url, .. } => {
            return link(&format!("mailto:{dest_url}"), children);
        }
        Markdown::Link { dest_url, title, .. } if title.is_empty() => {
            return link(&dest_url, children);
        }
        Markdown::Link { dest_url, title, .. } => {
            let (url, title) = (dest_url.into_string(), title.into_string());
            return Node::Link(Link::Written { url, title, line }, children);
        }
        Markdown::Image { dest_url, .. } if path::is_relative(&dest_url) => {
            return Node::Image {
                path: dest_url.into_string(),
                description: plain_text(&children),
            };
        }
        Markdown::Image { dest_url, .. } => {
            mistakes.push(Cause::OutsidePicture(dest_url.into_string()).at(line));
            Tag::Span
        }
        Markdown::Paragraph | Markdown::HtmlBlock => Tag::Paragraph,
        Markdown::Heading { level, .. } => Tag::Heading(level as u8),
        Markdown::BlockQuote(_) => Tag::Quote,
        Markdown::CodeBlock(_) => Tag::Preformatted,
        Markdown::List(None) => Tag::Bullets,
        Markdown::List(Some(_)) => Tag::Numbered,
        Markdown::Item => Tag::Item,
        Markdown::Emphasis => Tag::Emphasis,
        Markdown::Strong => Tag::Bold,
        Markdown::Table(_) => Tag::Table,
        Markdown::TableHead => Tag::TableHead,
        Markdown::TableRow => Tag::Row,
        Markdown::TableCell => Tag::Cell,
        _ => Tag::Span,
    };
    Node::Element(tag, children)
}

/// An ordinary link. One that could run a script, or that leads nowhere, is only its text.
pub(crate) fn link(url: &str, children: Vec<Node>) -> Node {
    let link = if let Some(address) = url.strip_prefix("#/") {
        Link::Page(address.into())
    } else if ["http://", "https://", "mailto:"].iter().any(|scheme| url.starts_with(scheme)) {
        Link::Outside(url.into())
    } else if path::is_relative(url) {
        Link::File(url.into())
    } else {
        return Node::Element(Tag::Span, children);
    };
    Node::Link(link, children)
}
