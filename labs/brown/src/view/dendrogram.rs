//! The tree, with as many branches unfolded as can be read. Picking a folded one zooms into it.

use std::collections::BTreeSet;

use embed::brown::Tree;
use ui::numbers;
use ui::plots::{Axis, Dot, Figure, Ink, Mark, Point, Shape};
use ui::widgets::{Plot, use_size};
use yew::prelude::*;

use super::class::ResultProps;
use super::words::Words;
use crate::BrownSettings;

const ROWS: usize = 21;
/// A plot cuts longer labels short.
const MOST_LETTERS: f32 = 27.0;
const PIXELS_A_LETTER: f32 = 7.0;
/// What the card and the axes take from the width.
const MARGINS: f32 = 60.0;

#[component]
pub fn Dendrogram(ResultProps { settings, tree, words }: &ResultProps) -> Html {
    let holder = use_node_ref();
    let [width, _] = use_size(&holder);
    let prefix = settings.prefix.unwrap_or(usize::MAX);
    // A branch below the cut is not there to be shown.
    let top = tree.follow(&settings.branch[..settings.branch.len().min(prefix - 1)]);
    let found = words.find(&settings.query).map_or("", |word| tree.path(word));
    let figure = Layout::new(tree, top, prefix, found).figure(words, (width - MARGINS).max(100.0));
    let onpick = settings.setter({
        let (tree, words) = (tree.clone(), words.clone());
        move |s: &mut BrownSettings, node: u32| {
            let node = &tree.nodes[node as usize];
            if node.children.is_some() && node.path.len() < prefix {
                s.branch.clone_from(&node.path);
            } else if let Some(&word) = node.words.iter().find(|&&word| words.shows(word)) {
                s.query = words.spell(word).to_owned();
            }
        }
    });
    let path = &tree.nodes[top].path;
    let zoom = |label: &str, id: &'static str, to: Option<String>| {
        let disabled = to.is_none();
        let onclick =
            settings.setter(move |s, _: MouseEvent| s.branch = to.clone().unwrap_or_default());
        html!(<button class="small" data-testid={id} {disabled} {onclick}>{label}</button>)
    };
    let into = |bit: usize| {
        let child = &tree.nodes[tree.nodes[top].children?[bit]];
        (child.children.is_some() && child.path.len() < prefix).then(|| child.path.clone())
    };
    let up = path.len().checked_sub(1).map(|end| path[..end].to_owned());
    html! {
        <div ref={holder} class="brown-tree">
            <Plot name="tree" {figure} aspect=0.7 tallest=24.5 zoom={format!("{path} {prefix}")} {onpick}>
                <div class="row brown-zoom">
                    {zoom("Whole tree", "whole-tree", (!path.is_empty()).then(String::new))}
                    {zoom("Up", "branch-up", up)}
                    {zoom("Into 0", "branch-0", into(0))}
                    {zoom("Into 1", "branch-1", into(1))}
                </div>
            </Plot>
        </div>
    }
}

/// The unfolded part of a tree, with a row for each of its tips.
struct Layout<'a> {
    tree: &'a Tree,
    top: usize,
    prefix: usize,
    /// The path of the word that was searched for.
    found: &'a str,
    /// Each node below the top, with its parent's place and its own.
    forks: Vec<(usize, [Point; 2])>,
    tips: Vec<(usize, Point)>,
}

impl<'a> Layout<'a> {
    fn new(tree: &'a Tree, top: usize, prefix: usize, found: &'a str) -> Self {
        let mut layout = Self { tree, top, prefix, found, forks: Vec::new(), tips: Vec::new() };
        let mut unfolded = BTreeSet::new();
        let mut tips = vec![top];
        while tips.len() < ROWS {
            // First the way to the word, and then the latest merges, which parted the most.
            let foldable = tips.iter().copied().filter(|&node| layout.has_branches(node));
            let Some(node) = foldable.max_by_key(|&node| (layout.leads_to_word(node), node)) else {
                break;
            };
            unfolded.insert(node);
            tips.retain(|&tip| tip != node);
            tips.extend(tree.nodes[node].children.into_iter().flatten());
        }
        layout.place(top, &unfolded);
        layout
    }

    fn has_branches(&self, node: usize) -> bool {
        let node = &self.tree.nodes[node];
        node.children.is_some() && node.path.len() < self.prefix
    }

    fn leads_to_word(&self, node: usize) -> bool {
        !self.found.is_empty() && self.found.starts_with(&self.tree.nodes[node].path)
    }

    /// x is the depth, and y the row.
    fn place(&mut self, node: usize, unfolded: &BTreeSet<usize>) -> Point {
        let depth = self.tree.nodes[node].path.len() as f32;
        let Some(children) = self.tree.nodes[node].children.filter(|_| unfolded.contains(&node))
        else {
            let at = [depth, self.tips.len() as f32];
            self.tips.push((node, at));
            return at;
        };
        let places = children.map(|child| self.place(child, unfolded));
        let here = [depth, (places[0][1] + places[1][1]) / 2.0];
        self.forks.extend(children.into_iter().zip(places.map(|place| [here, place])));
        here
    }

    fn figure(&self, words: &Words, width: f32) -> Figure {
        let letters = (0.55 * width / PIXELS_A_LETTER).min(MOST_LETTERS);
        let branches = |on_the_way: bool| {
            let forks =
                self.forks.iter().filter(|(node, _)| self.leads_to_word(*node) == on_the_way);
            Mark::paths(forks.map(|&(_, [from, to])| vec![from, [from[0], to[1]], to]))
        };
        let tips = |folded: bool| {
            let chosen = self.tips.iter().filter(|(node, _)| self.has_branches(*node) == folded);
            Mark::dots(chosen.map(|&(index, at)| {
                let node = &self.tree.nodes[index];
                let note = format!("{}: {} words", node.path, numbers::whole(node.words.len()));
                let dot = Dot::labelled(at, words.sample(&node.words, letters as usize))
                    .note(note)
                    .id(index as u32);
                if self.leads_to_word(index) { dot.ink(Ink::Series(1)) } else { dot }
            }))
        };
        let path = &self.tree.nodes[self.top].path;
        let (first, last) =
            (path.len() as f32, self.tips.iter().fold(1.0, |most, (_, at)| at[0].max(most)));
        let span = (last - first).max(1.0) / (0.97 - letters * PIXELS_A_LETTER / width);
        let title =
            if path.is_empty() { "The tree".to_owned() } else { format!("The branch {path}") };
        let across = Axis::new("One bit a fork: up is 0, down is 1")
            .range(first - 0.02 * span, first + span);
        let down = Axis::new("").range(self.tips.len() as f32 - 0.4, -0.6);
        Figure::new(title, across.without_ticks(), down.without_ticks()).with_all([
            branches(false).size(1.25),
            branches(true).ink(Ink::Series(1)).size(2.5).named("The word’s path"),
            tips(false).named("A class"),
            tips(true)
                .shape(Shape::Diamond)
                .ink(Ink::Series(2))
                .named("A branch: pick it to zoom in"),
        ])
    }
}
