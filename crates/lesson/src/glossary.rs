//! The glossary, and finding its terms in a text.
//!
//! An entry is a list item that opens with bold words. Every bold phrase in it is a term that it
//! defines, and its last link names the lab that teaches them.

use std::ops::Range;

use crate::node::descendants;
use crate::step::inline;
use crate::{Lesson, Link, Node, Tag, document, plain_text};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Glossary {
    pub entries: Vec<Entry>,
    /// Each term in lower case and the index of its entry, with the longest terms first.
    terms: Vec<(String, usize)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// Without the link to the lab.
    pub definition: Vec<Node>,
    pub lab: String,
}

/// A term in a text.
pub(crate) struct Use<'a> {
    pub place: Range<usize>,
    pub term: &'a str,
}

impl Glossary {
    pub fn parse(markdown: &str) -> Self {
        let (page, mut glossary) = (document(markdown).0, Self::default());
        let mut inner_terms = Vec::new();
        for item in descendants(&page).into_iter().filter(|node| node.is(Tag::Item)) {
            let mut definition: Vec<Node> = inline(item).into_iter().cloned().collect();
            let index = glossary.entries.len();
            let mut bold = definition.iter().filter(|node| node.is(Tag::Bold));
            let terms = |node: &Node| terms_of(node).into_iter().map(move |term| (term, index));
            glossary.terms.extend(bold.next().into_iter().flat_map(terms));
            inner_terms.extend(bold.flat_map(terms));
            let lab = match definition.pop_if(|last| matches!(last, Node::Link(..))) {
                Some(Node::Link(Link::Page(page), _)) => page.split('?').take(1).collect(),
                _ => String::new(),
            };
            glossary.entries.push(Entry { definition, lab });
        }
        // A term with an entry of its own is defined there.
        inner_terms.retain(|(inner, _)| glossary.terms.iter().all(|(term, _)| term != inner));
        glossary.terms.extend(inner_terms);
        glossary.terms.sort_by_key(|(term, _)| usize::MAX - term.len());
        glossary
    }

    /// The term that these words are, in the singular and in lower case.
    pub fn term(&self, words: &str) -> Option<&str> {
        let words = words.trim_end_matches(['.', ',', ':']);
        self.uses(words).first().filter(|it| it.place == (0..words.len())).map(|it| it.term)
    }

    pub(crate) fn uses(&self, text: &str) -> Vec<Use<'_>> {
        let (lower, mut uses, mut free_from) = (text.to_ascii_lowercase(), Vec::new(), 0);
        let starts_word = |at: usize| !lower[..at].ends_with(char::is_alphanumeric);
        for (start, _) in lower.char_indices().filter(|&(at, _)| starts_word(at)) {
            let matches = |(term, _): &'_ (String, usize)| length_of(term, &lower[start..]);
            let found = self.terms.iter().find_map(|listed| Some((matches(listed)?, &listed.0)));
            if let Some((length, term)) = found.filter(|_| start >= free_from) {
                free_from = start + length;
                uses.push(Use { place: start..free_from, term });
            }
        }
        uses
    }

    /// A word with two meanings, such as "bias", has the one that this lab teaches, or else the first.
    fn entry_of(&self, term: &str, lab: &str) -> usize {
        let entries = self.terms.iter().filter(|(it, _)| it == term).map(|&(_, entry)| entry);
        entries.min_by_key(|&entry| self.entries[entry].lab != lab).unwrap_or_default()
    }

    /// Makes each bold term, and the first use of any other in each step, open its definition.
    pub fn mark_terms(&self, lesson: &mut Lesson) {
        for index in 0..lesson.steps.len() {
            let lab = lesson.setup_at(index).map(|setup| setup.lab.clone()).unwrap_or_default();
            let step = &mut lesson.steps[index];
            let bold = descendants(&step.body).into_iter().filter(|node| node.is(Tag::Bold));
            let mut marked = bold.filter_map(|it| self.term(&plain_text(it.children()))).collect();
            for text in step.texts_mut() {
                *text = self.marked(std::mem::take(text), &lab, &mut marked);
            }
        }
    }

    fn marked<'a>(&'a self, nodes: Vec<Node>, lab: &str, marked: &mut Vec<&'a str>) -> Vec<Node> {
        let term =
            |words: &str, term| Node::Term { words: words.into(), entry: self.entry_of(term, lab) };
        let mut result = Vec::new();
        for node in nodes {
            match node {
                Node::Text(text) => {
                    let mut done = 0;
                    for Use { place, term: used } in self.uses(&text) {
                        if !marked.contains(&used) {
                            marked.push(used);
                            result.push(Node::Text(text[done..place.start].into()));
                            done = place.end;
                            result.push(term(&text[place], used));
                        }
                    }
                    result.push(Node::Text(text[done..].into()));
                }
                Node::Element(Tag::Bold, children) => {
                    let words = plain_text(&children);
                    let opens = self.term(&words).map(|found| vec![term(&words, found)]);
                    result.push(Node::Element(Tag::Bold, opens.unwrap_or(children)));
                }
                // Italics name a button or quote a word, so they are not the term.
                Node::Element(Tag::Code | Tag::Preformatted | Tag::Emphasis, _) => {
                    result.push(node)
                }
                Node::Element(tag, children) => {
                    result.push(Node::Element(tag, self.marked(children, lab, marked)));
                }
                node => result.push(node),
            }
        }
        result
    }
}

/// "Multilayer perceptron (MLP)." and "LSA and LSI." each name two terms.
fn terms_of(bold: &Node) -> Vec<String> {
    let words = plain_text(bold.children()).to_ascii_lowercase().replace(" and ", ",");
    let terms = words.split([',', '(', ')']).map(|term| term.trim_matches([' ', '.']));
    terms.filter(|term| !term.is_empty()).map(String::from).collect()
}

/// The length of the term, or of its plural, if the text starts with it as whole words.
fn length_of(term: &str, text: &str) -> Option<usize> {
    const ENDINGS: [(&str, &str); 7] = [
        ("", ""),
        ("", "s"),
        ("s", "ses"),
        ("y", "ies"),
        ("ix", "ices"),
        ("pus", "pora"),
        ("ch", "ches"),
    ];
    text.as_bytes().first().filter(|&first| term.as_bytes().first() == Some(first))?;
    ENDINGS.iter().find_map(|(singular, plural)| {
        let rest = text.strip_prefix(term.strip_suffix(singular)?)?.strip_prefix(plural)?;
        (!rest.starts_with(char::is_alphanumeric)).then_some(text.len() - rest.len())
    })
}
