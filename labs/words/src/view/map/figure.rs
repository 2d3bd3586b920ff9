//! The whole map as a figure.

use std::collections::BTreeSet;

use runtime::Choice;
use ui::numbers;
use ui::plots::{Axis, Dot, Figure, Ink, Mark, Shape};

use crate::{GROUPS, MapSnapshot, Projection, Spot};

pub fn draw(now: &MapSnapshot, picked: &[String]) -> Figure {
    let (count, method) = (now.words.len(), now.projection.label());
    let axis = |ordinal: &str| match now.projection {
        Projection::Pca => Axis::new(format!("{ordinal} principal component")).without_ticks(),
        _ => Axis::new(format!("{ordinal} {method} axis (no meaning)")).without_ticks(),
    };
    let size = match count {
        ..=200 => 4.0,
        201..=1000 => 2.8,
        1001..=3000 => 2.0,
        _ => 1.5,
    };
    let dot = |place: usize| Dot::labelled(now.places[place], &now.words[place]).id(place as u32);
    let picked: BTreeSet<&String> = picked.iter().collect();
    let mut groups = vec![Vec::new(); GROUPS];
    let mut selected = Vec::new();
    for (place, word) in now.words.iter().enumerate() {
        let is_picked = picked.contains(word);
        if is_picked { &mut selected } else { &mut groups[usize::from(now.groups[place])] }
            .push(dot(place));
    }
    let none = Spot::default();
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
    Figure::new(
        format!("{} words by {method}", numbers::whole(count)),
        axis("First"),
        axis("Second"),
    )
    .equal()
    .with_all(groups.into_iter().enumerate().filter(|(_, dots)| !dots.is_empty()).map(group))
    .with_all(selected)
    .with_all(spotlight(now, spot, dot))
}

/// The query's true neighbours, wherever the map has put them.
fn spotlight(now: &MapSnapshot, spot: &Spot, dot: impl Fn(usize) -> Dot) -> Vec<Mark> {
    let Some(&hub) = spot.inputs.first() else { return Vec::new() };
    let dots =
        |places: &[u32]| Mark::dots(places.iter().map(|&place| dot(place as usize))).ink(Ink::Text);
    let spoke = |&place: &u32| vec![now.places[hub as usize], now.places[place as usize]];
    vec![
        Mark::paths(spot.neighbours.iter().map(spoke)).ink(Ink::Text).alpha(0.5),
        dots(&spot.inputs).shape(Shape::Diamond).size(7.5).named("Query"),
        dots(&spot.neighbours).size(3.2).faint().named("Its true neighbours"),
    ]
}
