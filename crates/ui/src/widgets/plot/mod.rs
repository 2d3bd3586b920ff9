//! A [`Figure`] on the page, with its legend, values on hover, a table and exports.

mod actions;
mod gestures;
mod legend;

use std::rc::Rc;

use actions::Actions;
use gestures::Stage;
pub use gestures::{Phase, Pointer};
use gloo::utils::window;
use yew::prelude::*;

use super::{Icon, use_size};
use crate::page::route::use_framing;
use crate::page::theme::use_palette;
use crate::plots::{Figure, Reading, draw_on_canvas, draw_queue};

#[derive(Properties, PartialEq)]
pub struct PlotProps {
    pub figure: Figure,
    /// The canvas's test id.
    #[prop_or_default]
    pub name: Option<AttrValue>,
    /// Width over height.
    #[prop_or(1.5)]
    pub aspect: f32,
    /// The most that it may be tall, in rem.
    #[prop_or(26.0)]
    pub tallest: f32,
    /// Lets the student pan and zoom. The view goes back to the whole figure when this changes.
    #[prop_or_default]
    pub zoom: Option<AttrValue>,
    /// Hears the id of a dot that is clicked, or picked by the keys.
    #[prop_or_default]
    pub onpick: Option<Callback<u32>>,
    /// Takes over presses and drags, as for drawing or dragging a handle. The lab must offer the
    /// keyboard another way to do the same.
    #[prop_or_default]
    pub onpointer: Option<Callback<Pointer>>,
    /// A finger draws in every direction. Without this, a swipe up or down scrolls the page.
    #[prop_or_default]
    pub draws: bool,
    /// Goes under the legend.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Plot(props: &PlotProps) -> Html {
    let PlotProps { figure, name, aspect, tallest, zoom, children, .. } = props;
    let (holder, canvas, palette) = (use_node_ref(), use_node_ref(), use_palette());
    let scale = use_framing().magnification();
    let size = use_size(&holder).map(|pixels| pixels / scale);
    let redraw = use_force_update();
    let stage = use_memo((), |()| Stage::new(canvas.clone(), redraw));
    use_memo(zoom.clone(), |_| stage.view.set(None));
    stage.dress(props, scale);
    let view = stage.view.get();
    let density = scale * window().device_pixel_ratio() as f32;
    use_effect_with((figure.clone(), size, view, palette, density), {
        let (stage, canvas) = (stage.clone(), canvas.clone());
        move |(figure, ..)| {
            let figure = figure.clone();
            match canvas.cast().filter(|_| size[0] > 0.0 && size[1] > 0.0) {
                Some(canvas) => draw_queue::draw(
                    canvas,
                    Box::new(move |canvas| {
                        stage.drawn.replace(draw_on_canvas(
                            canvas, &figure, size, density, view, &palette,
                        ));
                    }),
                ),
                None => drop(stage.drawn.take()),
            }
        }
    });
    use_effect_with(zoom.is_some(), {
        let stage = stage.clone();
        move |&zooms| {
            let wheel = zooms.then(|| Stage::listen_to_wheel(&stage));
            move || drop(wheel)
        }
    });
    let reading = stage.reading();
    let grabs = props.onpointer.is_some() || zoom.is_some();
    use_effect_with(grabs, {
        let stage = stage.clone();
        move |&grabs| {
            let touch = grabs.then(|| Stage::listen_to_touch(&stage));
            move || drop(touch)
        }
    });
    let picks =
        props.onpick.is_some() && reading.as_ref().is_some_and(|reading| reading.id.is_some());
    let cursor = if picks {
        "picks"
    } else if props.onpointer.is_some() {
        "draws"
    } else if grabs {
        "pans"
    } else {
        ""
    };
    let on = |handle: fn(&Stage, &PointerEvent)| {
        let stage = stage.clone();
        move |event: PointerEvent| handle(&stage, &event)
    };
    let onkeydown = {
        let stage = stage.clone();
        move |event: KeyboardEvent| stage.key(&event)
    };
    let onblur = {
        let stage = stage.clone();
        move |_| stage.blur()
    };
    let keys = match (zoom.is_some(), props.onpick.is_some()) {
        (true, true) => {
            Some("Arrows pan, + and − zoom. N and P go from dot to dot, and Enter picks.")
        }
        (true, false) => Some("Arrows pan, + and − zoom."),
        (false, true) => Some("N and P go from dot to dot, and Enter picks."),
        (false, false) => None,
    };
    html! {
        <figure class="plot">
            <figcaption class="card-head">
                <h2>{&figure.title}</h2>
                <Actions figure={figure.clone()} {size} {view} />
            </figcaption>
            <div ref={holder} class="plot-area"
                style={format!("aspect-ratio:{aspect};max-height:min({tallest}rem,var(--picture))")}>
                <canvas ref={canvas} data-testid={name} class={classes!(cursor, grabs.then_some("grabs"))} role="img"
                    aria-label={description(figure, keys)} tabindex={keys.map(|_| "0")} {onkeydown} {onblur}
                    onpointerdown={on(Stage::press)} onpointermove={on(Stage::drag)} onpointerup={on(Stage::release)}
                    onpointercancel={on(Stage::release)} onpointerleave={on(Stage::leave)} />
                if let Some(keys) = keys { <p class="plot-keys" aria-hidden="true">{keys}</p> }
                if zoom.is_some() { {zoom_buttons(&stage)} }
                <div aria-live={keys.map(|_| "polite")}>
                    if let Some(reading) = reading { {tooltip(&reading, size)} }
                </div>
            </div>
            {legend::legend(figure)}
            {children.clone()}
        </figure>
    }
}

fn description(figure: &Figure, keys: Option<&str>) -> String {
    let [x, y] = [0, 1].map(|axis| &figure.axes[axis].label);
    let axes =
        if x.is_empty() || y.is_empty() { String::new() } else { format!(": {y} against {x}") };
    format!(
        "{}{axes}. Its menu has the values as a table. {}",
        figure.title,
        keys.unwrap_or_default()
    )
}

fn zoom_buttons(stage: &Rc<Stage>) -> Html {
    let button = |icon: Icon, label: &'static str, factor: Option<f32>| {
        let stage = stage.clone();
        html!(<button aria-label={label} title={label} onclick={move |_| stage.zoom(factor)}>{icon}</button>)
    };
    html! {
        <div class="plot-zoom">
            {button(Icon::Plus, "Zoom in", Some(1.5))}
            {button(Icon::Minus, "Zoom out", Some(1.0 / 1.5))}
            {button(Icon::Fit, "Show everything", None)}
        </div>
    }
}

fn tooltip(Reading { pixel, heading, lines, .. }: &Reading, size: [f32; 2]) -> Html {
    // It opens towards the middle, where there is room.
    let side = |axis: usize, [near, far]: [&str; 2]| match 100.0 * pixel[axis] / size[axis] {
        share @ ..50.0 => format!("{near}:calc({share}% + 10px)"),
        share => format!("{far}:calc({}% + 10px)", 100.0 - share),
    };
    html! {
        <div class="tooltip" style={format!("{};{}", side(0, ["left", "right"]), side(1, ["top", "bottom"]))}>
            <strong>{heading}</strong>
            for line in lines { <span>{line}</span> }
        </div>
    }
}
