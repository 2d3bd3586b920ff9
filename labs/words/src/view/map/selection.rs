//! Selecting words on the map, and what can be done with them.

use std::collections::BTreeSet;
use std::rc::Rc;

use crate::view::Settings;
use crate::view::panel::Panel;
use embed::explore::encloses;
use ui::numbers;
use ui::plots::{Ink, Mark, Point};
use ui::widgets::{Phase, Pointer};
use yew::prelude::*;

use super::kept;
use crate::MapSnapshot;

const MOST_LISTED: usize = 24;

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
            kept::select(&settings, inside.map(|(word, _)| word.clone()).collect());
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
}

#[component]
pub fn Selection(SelectionProps { panel, now, picked: words }: &SelectionProps) -> Html {
    let settings = &panel.settings;
    let picked: BTreeSet<&String> = words.iter().collect();
    let places: Vec<usize> =
        (0..now.words.len()).filter(|&place| picked.contains(&now.words[place])).collect();
    let spotted = now.spot.iter().flat_map(|spot| spot.inputs.iter().chain(&spot.neighbours));
    let spotted: Vec<String> = spotted.map(|&place| now.words[place as usize].clone()).collect();
    if places.is_empty() && spotted.is_empty() {
        return html!(<p class="empty">{"Scroll or pinch to zoom. Click a word, or search for one, to see where its true neighbours went."}</p>);
    }
    let near = now.spot.iter().flat_map(|spot| &spot.neighbours).map(|&place| place as usize);
    let has_spot = !spotted.is_empty();
    let add_spotted = {
        let (settings, words) = (settings.clone(), words.clone());
        move |_| {
            let others = words.iter().filter(|word| !spotted.contains(word));
            kept::select(&settings, others.chain(&spotted).cloned().collect());
        }
    };
    let word = |place: usize| {
        let word = now.words[place].clone();
        html!(<button class="chip" onclick={settings.setter(move |s, _| s.query = word.clone())}>{&now.words[place]}</button>)
    };
    html! {
        <>
            if has_spot {
                <section class="card words-chips" data-testid={panel.id("true-neighbours")}>
                    <div class="card-head">
                        <h2>{"Its true neighbours here"}</h2>
                        <button class="small quiet" data-testid={panel.id("pick-neighbours")} onclick={add_spotted}>{"Select"}</button>
                    </div>
                    <div class="chips">{for near.map(word)}</div>
                </section>
            }
            if !places.is_empty() {
                <section class="card words-chips" data-testid={panel.id("selection")} data-value={places.len().to_string()}>
                    <div class="card-head">
                        <h2>{format!("{} selected", numbers::whole(places.len()))}</h2>
                        {super::save(now, "Selection", places.clone())}
                    </div>
                    <div class="chips">
                        {for places.iter().copied().take(MOST_LISTED).map(word)}
                        if places.len() > MOST_LISTED { <span class="hint">{"…"}</span> }
                    </div>
                    if kept::id(&settings.picked).is_some() {
                        <p class="hint" data-testid={panel.id("selection-kept")}>
                            {"So many words do not fit in a link, so they are kept in this browser. To pass them on, save the CSV file: it opens below."}
                        </p>
                    }
                    <div class="row">
                        <button class="small" data-testid={panel.id("isolate")}
                            onclick={settings.setter(|s, _| s.map.only = std::mem::take(&mut s.picked))}>{"Map only these"}</button>
                        <button class="small" data-testid={panel.id("unpick")} onclick={settings.setter(|s, _| s.picked.clear())}>{"Clear"}</button>
                    </div>
                </section>
            }
        </>
    }
}
