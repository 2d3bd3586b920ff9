//! The active classes at one moment of a run, live or played back.

use std::rc::Rc;

use embed::brown::History;
use gloo::timers::callback::Timeout;
use text::WordId;
use ui::numbers;
use ui::page::Linked;
use ui::plots::{Axis, Figure, Heat, Ink, Mark, Shade};
use ui::widgets::{Icon, Plot, Slider};
use yew::prelude::*;

use super::words::Words;
use crate::{BrownSettings, BrownSnapshot};

const MS_A_MERGE: u32 = 600;
/// Keeps a redraw of the classes within a frame.
const MOST_SHOWN: usize = 120;

#[derive(Properties, PartialEq)]
pub struct ActiveProps {
    pub now: Rc<BrownSnapshot>,
    pub words: Words,
    /// How many have been made.
    pub merges: usize,
}

#[component]
pub fn ActiveClasses(ActiveProps { now, words, merges }: &ActiveProps) -> Html {
    let classes = now.history.members_after(*merges);
    let latest = merges.checked_sub(1).map(|index| now.history.merges[index]);
    let tile = |class: &Vec<WordId>| {
        html! {
            <li aria-current={latest.is_some_and(|merge| merge.classes[0] == class[0]).then_some("true")}>
                <span>{words.sample(class, 20)}</span>
                if class.len() > 1 { <span class="hint">{class.len()}</span> }
            </li>
        }
    };
    let loss = latest.map(|merge| merge.loss.to_string());
    html! {
        <div class="card stack" data-name="active-classes">
            <div class="card-head">
                <h2>{"The classes now"}</h2>
                <span class="hint" data-testid="active" data-value={classes.len().to_string()}>{classes.len()}</span>
            </div>
            <p class="callout story" data-testid="merge-story" data-value={loss}>
                {latest_merge(&now.history, words, *merges)}
            </p>
            <div class="scroll members" tabindex="0" role="group" aria-label="The classes now">
                <ul class={classes!("classes", (*merges > 0).then_some("grown"))} translate="no">
                    {for classes.iter().take(MOST_SHOWN).map(tile)}
                </ul>
            </div>
            if classes.len() > MOST_SHOWN { <p class="hint">{format!("These are the first {MOST_SHOWN}.")}</p> }
        </div>
    }
}

/// What the last of so many merges did.
fn latest_merge(history: &History, words: &Words, merges: usize) -> String {
    let Some(index) = merges.checked_sub(1) else {
        return format!("Each of the {} commonest words starts in its own class.", history.classes);
    };
    let (merge, before) = (history.merges[index], history.members_after(index));
    let members = |name| before.iter().find(|class| class[0] == name).cloned();
    let [a, b] = merge.classes.map(|name| words.sample(&members(name).unwrap_or(vec![name]), 24));
    let comes_in = match index < history.merges_before_tree() {
        true => format!("“{}” came in. ", words.spell((history.classes + index) as WordId)),
        false => String::new(),
    };
    format!("{comes_in}[{a}] merged with [{b}], losing {} bits.", numbers::short(merge.loss))
}

#[derive(Properties, PartialEq)]
pub struct PlaybackProps {
    pub settings: Linked<BrownSettings>,
    pub now: Rc<BrownSnapshot>,
    pub words: Words,
}

#[component]
pub fn Playback(PlaybackProps { settings, now, words }: &PlaybackProps) -> Html {
    let (all, leaves) = (now.history.merges.len(), now.history.merges_before_tree());
    let merges = settings.merge.unwrap_or(leaves).min(all);
    let seek = settings.slider(|s, merge| s.merge = Some(merge));
    let wants_to_play = use_state_eq(|| false);
    let is_playing = *wants_to_play && merges < all;
    use_effect_with((is_playing, merges), {
        let seek = seek.clone();
        move |_| {
            let timer = is_playing.then(|| Timeout::new(MS_A_MERGE, move || seek.emit(merges + 1)));
            move || drop(timer)
        }
    });
    let toggle = seek.reform(move |_| {
        wants_to_play.set(!is_playing);
        if merges == all { 0 } else { merges }
    });
    let jump = |label: &str, id: &'static str, to: usize| {
        html! {
            <button data-testid={id} onclick={seek.reform(move |_| to)}>{label}</button>
        }
    };
    html! {
        <>
            <div class="card playback">
                <button data-testid="play-back" onclick={toggle}>
                    if is_playing { {Icon::Pause}{"Pause"} } else { {Icon::Play}{"Play back"} }
                </button>
                <Slider name="merge" label="Merges made" min=0.0 max={all as f32} step=1.0
                    help="Goes to any moment of the run."
                    value={merges as f32} onchange={seek.reform(|merge: f32| merge as usize)} />
                {jump("Start", "first-merge", 0)}
                {jump("Back", "previous-merge", merges.saturating_sub(1))}
                {jump("Next", "next-merge", all.min(merges + 1))}
                {jump("All words in", "leaves", leaves)}
            </div>
            <div class="columns">
                <ActiveClasses now={now.clone()} words={words.clone()} {merges} />
                <div class="stack">
                    <Plot name="information-kept" figure={information(now, merges)} aspect=2.0 />
                    <Plot name="adjacency" figure={adjacency(now, words)} aspect=1.3 />
                </div>
            </div>
        </>
    }
}

/// What the tree's merges leave of the leaves' information.
fn information(now: &BrownSnapshot, merges: usize) -> Figure {
    let (history, mut left) = (&now.history, now.information);
    let mut curve = vec![[history.classes as f32, left]];
    for (merge, classes) in
        history.merges[history.merges_before_tree()..].iter().zip((1..history.classes).rev())
    {
        left -= merge.loss;
        curve.push([classes as f32, left.max(0.0)]);
    }
    let here = merges.checked_sub(history.merges_before_tree()).map(|made| curve[made]);
    Figure::new(
        "Information kept, once all words are in",
        Axis::new("Classes").whole().with_zero(),
        Axis::new("Bits").with_zero(),
    )
    .with(Mark::line(curve.into_iter().rev()).ink(Ink::Accent).named("Mutual information"))
    .with_all(here.map(|at| Mark::dots([at]).ink(Ink::Series(1)).size(5.0).named("Now")))
}

pub fn adjacency(now: &BrownSnapshot, words: &Words) -> Figure {
    let (classes, pmi) = &now.adjacency;
    let axis = |label| Axis::new(label).names(classes.iter().map(|&class| words.spell(class)));
    let end = classes.len() as f32 - 0.5;
    let heat = Heat {
        values: pmi.clone(),
        x: [-0.5, end],
        y: [end, -0.5],
        shade: Shade::Amount(0.0, 5.0, Ink::POSITIVE),
        smooth: false,
    };
    Figure::new(
        "Which class follows which",
        axis("Second class, by its commonest word"),
        axis("First class").reversed(),
    )
    .with(Mark::heat(heat).named("PMI above chance, in bits"))
}
