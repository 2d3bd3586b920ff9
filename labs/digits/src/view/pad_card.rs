//! The card that is always in view: the pad, what the network sees, and what it answers.

use nn::digits::{PIXELS, Sketch};
use runtime::{Kind, link};
use ui::page::route;
use ui::store::use_artefacts;
use ui::widgets::Dropdown;
use yew::prelude::*;

use super::forward::{ForwardPass, picture};
use super::networks::choose_network;
use super::pad::{Pad, example};
use super::pad_content::Overlay;
use super::{PanelProps, Settings, probabilities, teach};
use crate::{DigitsSettings, Names, SHIPPED, Tab, untrained};

#[component]
pub fn PadCard(props: &PanelProps) -> Html {
    let PanelProps { settings, networks, pad, .. } = props;
    let (put, set_overlay) =
        (settings.slider(|s, sketch| s.drawing = sketch), pad.set_overlay.clone());
    let draw = Callback::from(move |sketch| {
        put.emit(sketch);
        set_overlay.emit(None);
    });
    // Undo takes a test image off the pad, and leaves the drawing under it alone.
    let mut undone = settings.drawing.clone();
    if pad.test_label.is_none() {
        undone.strokes.pop();
    }
    let names = if networks.id == SHIPPED { Names::Numbers } else { settings.names };
    html! {
        <div class="card stack digits-pad-card">
            {pad_and_answer(props, names, &draw)}
            <div class="row digits-buttons">
                <button data-testid="clear" onclick={draw.reform(|_| Sketch::default())}>{"Clear"}</button>
                <button data-testid="undo" onclick={draw.reform(move |_| undone.clone())}>{"Undo"}</button>
                <button data-testid="example" onclick={draw.reform(|_| example(None))}>{"Draw one for me"}</button>
            </div>
            if settings.tab == Tab::Teach {
                <teach::Labels ..props.clone() />
            }
            {probabilities::bars(pad.pass.as_ref(), names)}
            <NetworkMenu id={networks.id.clone()} settings={settings.clone()} />
            <p id="digits-keys" class="hint">
                {"By keyboard: arrows move the pen, Space lowers and lifts it, 0 to 9 write a digit, Delete clears."}
            </p>
        </div>
    }
}

fn pad_and_answer(props: &PanelProps, names: Names, draw: &Callback<Sketch>) -> Html {
    let (pad, shows_image) = (&props.pad, props.pad.test_label.is_some());
    let latest = move |()| {
        let drawing = link::read::<DigitsSettings>(&route::lab_query()).0.drawing;
        if shows_image { Sketch::default() } else { drawing }
    };
    let onmove = pad.set_overlay.reform(|sketch| Some(Overlay::Stroke(sketch)));
    let input = pad.pass.as_ref().map_or([0.0; PIXELS], |pass| *pass.input);
    let inked = input.iter().filter(|&&ink| ink > 0.0).count();
    let guess = pad.pass.as_ref().and_then(ForwardPass::guess);
    let name = guess.map(|guess| names.of(guess)).unwrap_or_default();
    html! {
        <div class="digits-pad-row" data-name="pad-row">
            <Pad sketch={pad.sketch.clone()} {latest} onchange={draw} {onmove}>
                if shows_image { {picture(&input, "A test image")} }
                if pad.pass.is_none() { {"Draw a digit here"} }
            </Pad>
            <figure data-testid="inked" data-value={inked.to_string()}>
                <figcaption class="eyebrow">{"It sees"}</figcaption>
                {picture(&input, "The 28 by 28 image that the network sees")}
            </figure>
            <div role="status" data-name="answer">
                <p class="eyebrow">{"It reads"}</p>
                <strong class={classes!("digits-guess", (name.len() > 2).then_some("word"))} translate="no"
                    data-testid="prediction" data-value={guess.map(|guess| guess.to_string())}>{name}</strong>
                if let Some(label) = pad.test_label {
                    <p class="hint" data-testid="right-answer" data-value={label.to_string()}>
                        {format!("Right answer: {}", props.settings.names.of(label.into()))}
                    </p>
                }
            </div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct NetworkMenuProps {
    id: String,
    settings: Settings,
}

#[component]
fn NetworkMenu(NetworkMenuProps { id, settings }: &NetworkMenuProps) -> Html {
    let id = if untrained::is_id(id) { untrained::KEY } else { id };
    let mut networks = use_artefacts(Kind::Network);
    // A network for images has at least two weights a pixel. This leaves out the other labs' networks.
    networks.retain(|network| network.id == id || network.size as usize > 8 * PIXELS);
    let mut options: Vec<_> = networks.into_iter().map(|it| (it.id, it.name)).collect();
    options.insert(0, (untrained::KEY.into(), "Untrained".into()));
    if options.iter().all(|(key, _)| key != id) {
        options.push((id.into(), id.into()));
    }
    html! {
        <Dropdown name="model" label="The network that reads the pad" {options} value={id.to_owned()}
            help="Every network that you train is kept in this browser, in this menu."
            onchange={choose_network(settings)} />
    }
}
