//! Selecting words on the map, and what can be done with them.

use std::rc::Rc;

use crate::view::Settings;
use crate::view::panel::Panel;
use embed::explore::encloses;
use ui::numbers;
use ui::page::status;
use ui::plots::{Ink, Mark, Point};
use ui::widgets::{Phase, Pointer};
use yew::prelude::*;

use super::long_lists;
use super::matching::Matches;
use crate::MapSnapshot;

const MOST_LISTED: usize = 24;
const EMPTY_LOOP: &str = "No word is inside that line. Drag all the way around some words.";

pub struct Lasso {
    /// The path so far, kept within the map so that drawing it does not rescale the axes.
    path: Vec<Point>,
    pub onpointer: Callback<Pointer>,
}

impl Lasso {
    pub fn outline(&self) -> [Mark; 2] {
        [Mark::area(self.path.clone()), Mark::paths([self.path.clone()]).size(1.5)]
            .map(|mark| mark.ink(Ink::Accent))
    }
}

#[hook]
pub fn use_lasso(settings: &Settings, now: Option<Rc<MapSnapshot>>) -> Lasso {
    let (path, redraw) = (use_mut_ref(Vec::<Point>::new), use_force_update());
    let drawn = now.as_ref().map_or_else(Vec::new, |now| within(&path.borrow(), &now.places));
    let settings = settings.clone();
    let onpointer = Callback::from(move |Pointer { phase, at, .. }| {
        path.borrow_mut().push(at);
        if let (Phase::Up, Some(now)) = (phase, &now) {
            let lasso = path.take();
            let inside = now.words.iter().zip(&now.places).filter(|&(_, &at)| encloses(&lasso, at));
            match Vec::from_iter(inside.map(|(word, _)| word.clone())) {
                words if words.is_empty() => status::flash(Some(EMPTY_LOOP.into())),
                words => long_lists::select(&settings, words),
            }
        }
        redraw.force_update();
    });
    Lasso { path: drawn, onpointer }
}

fn within(path: &[Point], places: &[Point]) -> Vec<Point> {
    let [x, y] = [0, 1].map(|axis| {
        let values = || places.iter().map(move |at| at[axis]);
        [values().fold(f32::MAX, f32::min), values().fold(f32::MIN, f32::max)]
    });
    path.iter().map(|at| [at[0].max(x[0]).min(x[1]), at[1].max(y[0]).min(y[1])]).collect()
}

#[derive(Properties, PartialEq)]
pub struct SelectionProps {
    pub panel: Panel,
    pub now: Rc<MapSnapshot>,
    pub picked: Rc<Vec<String>>,
    /// Where the picked words are on the map.
    pub matches: Rc<Matches>,
}

#[component]
pub fn Selection(props: &SelectionProps) -> Html {
    let has_highlight = props.now.spot.as_ref().is_ok_and(|spot| !spot.inputs.is_empty());
    html! {
        <>
            if has_highlight { {true_neighbours(props)} }
            if !props.picked.is_empty() {
                {selected(props)}
            } else if !has_highlight {
                <p class="empty">
                    {"Scroll or pinch to zoom. Press a word, or search for one, to see where its true neighbours are."}
                </p>
            }
        </>
    }
}

fn chip(SelectionProps { panel, now, .. }: &SelectionProps, place: usize) -> Html {
    let word = now.words[place].clone();
    let onclick = panel.settings.setter(move |s, _| s.query = word.clone());
    html!(<button class="chip" translate="no" {onclick}>{&now.words[place]}</button>)
}

fn true_neighbours(props @ SelectionProps { panel, now, picked, .. }: &SelectionProps) -> Html {
    let highlighted = now.spot.iter().flat_map(|spot| spot.inputs.iter().chain(&spot.neighbours));
    let words: Vec<String> = highlighted.map(|&place| now.words[place as usize].clone()).collect();
    let (settings, picked) = (panel.settings.clone(), picked.clone());
    let onclick = move |_| {
        let others = picked.iter().filter(|word| !words.contains(word));
        long_lists::select(&settings, others.chain(&words).cloned().collect());
    };
    let neighbours = now.spot.iter().flat_map(|spot| &spot.neighbours);
    html! {
        <section class="card words-chips" data-testid={panel.id("true-neighbours")}>
            <div class="card-head">
                <h2>{"Its true neighbours on this map"}</h2>
                <button class="small quiet" data-testid={panel.id("pick-neighbours")} {onclick}>{"Select"}</button>
            </div>
            <div class="chips">{for neighbours.map(|&place| chip(props, place as usize))}</div>
        </section>
    }
}

fn selected(props @ SelectionProps { panel, now, matches, .. }: &SelectionProps) -> Html {
    let (settings, places) = (&panel.settings, &matches.places);
    let isolate = settings.setter(|s, _| s.map.only = std::mem::take(&mut s.picked));
    let clear = settings.setter(|s, _| s.picked.clear());
    html! {
        <section class="card words-chips" data-testid={panel.id("selection")} data-value={places.len().to_string()}>
            <div class="card-head">
                <h2>{format!("{} selected", numbers::whole(places.len()))}</h2>
                {super::save(now, "Selection", places.clone())}
            </div>
            <div class="chips">
                {for places.iter().take(MOST_LISTED).map(|&place| chip(props, place))}
                if places.len() > MOST_LISTED { <span class="hint">{"…"}</span> }
            </div>
            if let Some(words) = matches.missing_words() {
                <p class="callout caution" data-testid={panel.id("selection-missing")}>
                    {format!("Not on this map: {words}. “Map only these” looks for them in the whole vocabulary.")}
                </p>
            }
            if long_lists::id(&settings.picked).is_some() {
                <p class="hint" data-testid={panel.id("selection-kept")}>
                    {"So many words do not fit in a link, so they are kept in this browser. "}
                    {"To share them, save the CSV file. It can be opened below."}
                </p>
            }
            <div class="row">
                <button class="small" data-testid={panel.id("isolate")} onclick={isolate}>{"Map only these"}</button>
                <button class="small" data-testid={panel.id("unpick")} onclick={clear}>{"Clear"}</button>
            </div>
        </section>
    }
}
