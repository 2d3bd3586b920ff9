//! The whole map as a figure.

use runtime::Choice;
use ui::numbers;
use ui::plots::{Axis, Dot, Figure, Ink, Mark, Shape};

use crate::{GROUPS, Highlight, MapSnapshot, Projection};

/// Until t-SNE or UMAP has taken a step, the words are where PCA put them.
fn drawn_by(now: &MapSnapshot) -> Projection {
    if now.iteration == 0 { Projection::Pca } else { now.projection }
}

/// Such as "500 words by PCA".
pub fn title(now: &MapSnapshot, words: usize) -> String {
    format!("{} words by {}", numbers::whole(words), drawn_by(now).label())
}

/// `picked` are places in the map's list of words, in rising order.
pub fn draw(now: &MapSnapshot, picked: &[usize]) -> Figure {
    let count = now.words.len();
    let axis = |ordinal: &str| match drawn_by(now) {
        Projection::Pca => Axis::new(format!("{ordinal} PCA direction")).without_ticks(),
        _ => Axis::new(format!("{ordinal} axis (it has no meaning)")).without_ticks(),
    };
    let size = match count {
        ..=200 => 4.0,
        201..=1000 => 2.8,
        1001..=3000 => 2.0,
        _ => 1.5,
    };
    let dot = |place: usize| Dot::labelled(now.places[place], &now.words[place]).id(place as u32);
    let mut groups = vec![Vec::new(); GROUPS];
    let mut selected = Vec::new();
    for place in 0..count {
        let is_picked = picked.binary_search(&place).is_ok();
        if is_picked { &mut selected } else { &mut groups[usize::from(now.groups[place])] }
            .push(dot(place));
    }
    let none = Highlight::default();
    let spot = now.spot.as_ref().unwrap_or(&none);
    let alpha = if spot.inputs.is_empty() && selected.is_empty() { 0.85 } else { 0.4 };
    let group = |(group, dots): (usize, Vec<Dot>)| {
        Mark::dots(dots)
            .class(group)
            .size(size)
            .alpha(alpha)
            .named(format!("{}…", now.group_names[group]))
            .backdrop()
    };
    let selected = (!selected.is_empty()).then(|| {
        Mark::dots(selected).ink(Ink::Accent).size(size + 0.5).named("Selected").backdrop()
    });
    Figure::new(title(now, count), axis("First"), axis("Second"))
        .equal()
        .with_all(groups.into_iter().enumerate().filter(|(_, dots)| !dots.is_empty()).map(group))
        .with_all(selected)
        .with_all(highlighted(now, spot, dot))
}

/// The query's true neighbours, wherever the map has put them.
fn highlighted(now: &MapSnapshot, spot: &Highlight, dot: impl Fn(usize) -> Dot) -> Vec<Mark> {
    let Some(&centre) = spot.inputs.first() else { return Vec::new() };
    let dots =
        |places: &[u32]| Mark::dots(places.iter().map(|&place| dot(place as usize))).ink(Ink::Text);
    let line = |&place: &u32| vec![now.places[centre as usize], now.places[place as usize]];
    vec![
        Mark::paths(spot.neighbours.iter().map(line)).ink(Ink::Text).alpha(0.5),
        dots(&spot.inputs).shape(Shape::Diamond).size(7.5).named("Your word"),
        dots(&spot.neighbours).size(3.2).faint().named("Its true neighbours"),
    ]
}
