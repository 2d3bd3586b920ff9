//! The card that is always in view: the pad, what the network sees, and what it answers.

use nn::digits::{PIXELS, Sketch};
use runtime::{Kind, link};
use ui::numbers;
use ui::page::{Linked, route};
use ui::store::use_artefacts;
use ui::widgets::Dropdown;
use yew::prelude::*;

use super::Overlay;
use super::model::{Reading, picture};
use super::pad::{Pad, example};
use crate::{DigitsSettings, Names, SHIPPED};

const BARS: usize = 10;

#[derive(Properties, PartialEq)]
pub struct ReaderProps {
    pub settings: Linked<DigitsSettings>,
    pub sketch: Sketch,
    pub reading: Option<Reading>,
    /// Of the network in use.
    pub id: String,
    pub onoverlay: Callback<Option<Overlay>>,
    pub onchoose: Callback<String>,
}

#[component]
pub fn Reader(
    ReaderProps { settings, sketch, reading, id, onoverlay, onchoose }: &ReaderProps,
) -> Html {
    let put = settings.slider(|s, sketch| s.drawing = sketch);
    let onchange = {
        let onoverlay = onoverlay.clone();
        Callback::from(move |sketch| {
            put.emit(sketch);
            onoverlay.emit(None);
        })
    };
    let shows_image = reading.is_some() && sketch.is_blank();
    let latest = move |()| {
        let drawing = link::read::<DigitsSettings>(&route::lab_query()).0.drawing;
        if shows_image { Sketch::default() } else { drawing }
    };
    let mut undone = settings.drawing.clone();
    undone.strokes.pop();
    let guess = reading.as_ref().and_then(Reading::guess);
    let names = if id == SHIPPED { Names::Numbers } else { settings.names };
    let name = guess.map(|guess| names.of(guess)).unwrap_or_default();
    let input = reading.as_ref().map_or([0.0; PIXELS], |reading| *reading.input);
    html! {
        <div class="card stack digits-reader">
            <div class="digits-desk">
                <Pad sketch={sketch.clone()} {latest} onchange={&onchange} onmove={onoverlay.reform(|sketch| Some(Overlay::Live(sketch)))}>
                    if reading.is_none() {
                        {"Draw a digit here"}
                    } else if shows_image {
                        {picture(&input, "A test image")}
                    }
                </Pad>
                <figure>
                    <figcaption class="eyebrow">{"It sees"}</figcaption>
                    {picture(&input, "The 28 by 28 image that the network sees")}
                </figure>
                <div role="status">
                    <p class="eyebrow">{"It reads"}</p>
                    <strong class={classes!("digits-guess", (name.len() > 2).then_some("word"))} data-testid="prediction"
                        data-value={guess.map(|guess| guess.to_string())}>{name}</strong>
                </div>
            </div>
            <div class="row">
                <button data-testid="clear" onclick={onchange.reform(|_| Sketch::default())}>{"Clear"}</button>
                <button data-testid="undo" onclick={onchange.reform(move |_| undone.clone())}>{"Undo"}</button>
                <button data-testid="example" onclick={onchange.reform(|_| example(None))}>{"Draw one for me"}</button>
            </div>
            {bars(reading.as_ref().map_or(&[], Reading::probabilities), guess, names)}
            <Menu id={id.clone()} {onchoose} />
            <p id="digits-keys" class="hint">
                {"By keyboard: arrows move the pen, Space lowers and lifts it, 0 to 9 write a digit, Delete clears."}
            </p>
        </div>
    }
}

/// With more classes than bars, those that are most probable.
fn bars(probabilities: &[f32], guess: Option<usize>, names: Names) -> Html {
    let mut classes: Vec<_> =
        (0..if guess.is_some() { probabilities.len() } else { BARS }).collect();
    let rank = |class: usize| {
        let beats = |&(other, &p): &(usize, &f32)| (p, class) > (probabilities[class], other);
        probabilities.iter().enumerate().filter(beats).count()
    };
    classes.retain(|&class| rank(class) < BARS);
    let bar = |class: usize| {
        let p = probabilities.get(class).copied();
        html! {
            <li class={(guess == Some(class)).then_some("chosen")} data-testid="probability"
                data-class={class.to_string()} data-value={p.map(|p| p.to_string())}>
                <span>{names.of(class)}</span>
                <i style={format!("--share: {}", numbers::fixed(p.unwrap_or(0.0), 3))} />
                <small>{p.map_or("–".into(), |p| format!("{}%", (100.0 * p).round() as u8))}</small>
            </li>
        }
    };
    html! {
        <ul class={classes!("digits-bars", (names == Names::Fashion).then_some("words"))} aria-label="Probabilities">
            {for classes.into_iter().map(bar)}
        </ul>
    }
}

#[derive(Properties, PartialEq)]
struct MenuProps {
    id: String,
    onchoose: Callback<String>,
}

#[component]
fn Menu(MenuProps { id, onchoose }: &MenuProps) -> Html {
    let mut networks = use_artefacts(Kind::Network);
    // Two weights a pixel is the least that reads images. This leaves out the other labs' toys.
    networks.retain(|network| network.id == *id || network.size as usize > 8 * PIXELS);
    let chosen = networks.iter().find(|network| network.id == *id);
    let hint = chosen.map(|network| AttrValue::from(numbers::in_phrase(&network.provenance)));
    let unlisted = chosen.is_none().then(|| (id.clone(), id.clone()));
    let options: Vec<_> =
        networks.into_iter().map(|network| (network.id, network.name)).chain(unlisted).collect();
    html!(<Dropdown name="model" label="The network that reads the pad" {options} {hint} value={id.clone()} onchange={onchoose} />)
}
