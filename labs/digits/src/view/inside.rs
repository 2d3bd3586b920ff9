//! The Inside tab: two live diagrams, every unit's output, and the first layer's weights as images.

use linalg::{Matrix, top_k};
use ui::export::{self, Cell};
use ui::numbers;
use ui::plots::Shade;
use ui::widgets::{Pixels, SaveCsv, SavePicture};
use yew::prelude::*;

use super::PanelProps;
use super::diagram::NetworkDiagram;
use super::forward::{ForwardPass, largest, square};
use super::networks::Model;
use super::unrolled::Unrolled;
use crate::Names;

const UNITS_PER_ROW: usize = 32;
const MOST_ACTIVE: usize = 10;
const PAGE: usize = 40;

#[component]
pub fn Panel(props: &PanelProps) -> Html {
    let (names, Some(model)) = (props.settings.names, &props.networks.model) else {
        return html!(<p class="empty">{"There is no network yet."}</p>);
    };
    html! {
        <>
            <div class="columns"><Unrolled ..props.clone() /><NetworkDiagram ..props.clone() /></div>
            if model.network.layers.len() == 1 {
                <p class="callout">{"This network has no hidden layer. Each class has one weight for each pixel."}</p>
            } else if let Some(pass) = &props.pad.pass {
                {activations(model, pass, names)}
            } else {
                <p class="empty">{"Draw a digit to see each unit’s output."}</p>
            }
            <Weights model={model.clone()} {names} />
        </>
    }
}

fn signed(values: Matrix, label: String) -> Html {
    let reach = largest(values.values());
    html!(<Pixels {values} shade={Shade::Signed(-reach, reach)} {label} />)
}

fn layer_outputs((layer, z): (usize, &Vec<f32>)) -> Html {
    let columns = if z.len() > 256 { 2 * UNITS_PER_ROW } else { UNITS_PER_ROW };
    let grid = Matrix::from_fn(z.len().div_ceil(columns), columns, |row, column| {
        *z.get(row * columns + column).unwrap_or(&0.0)
    });
    let (number, active) = (layer + 1, z.iter().filter(|&&z| z != 0.0).count());
    let (all, most) = (z.len(), numbers::fixed(largest(z), 1));
    html! {
        <figure data-testid="activations" data-value={active.to_string()}>
            {signed(grid, format!("The outputs of hidden layer {number}"))}
            <figcaption class="hint">
                {format!("Layer {number}: {active} of {all} are not 0; the largest is {most}")}
            </figcaption>
        </figure>
    }
}

fn activations(model: &Model, pass: &ForwardPass, names: Names) -> Html {
    let hidden = pass.hidden.clone();
    let rows = move |()| {
        let units = (1_u16..).zip(hidden.iter()).flat_map(|(layer, outputs)| {
            (1_u16..)
                .zip(outputs)
                .map(move |(unit, &z)| [layer.into(), unit.into(), z].map(Cell::Number))
        });
        export::table(["Layer", "Unit", "Output"], units)
    };
    let most_active = top_k(pass.hidden[0].iter().copied().enumerate(), MOST_ACTIVE);
    html! {
        <div class="card stack">
            <div class="card-head">
                <h2>{"Each hidden unit’s output for this drawing"}</h2>
                <div class="row">
                    <SaveCsv title="Activations" {rows} /><SavePicture title="Activations" of=".columns" />
                </div>
            </div>
            <div class="columns">{for pass.hidden.iter().enumerate().map(layer_outputs)}</div>
            <div class="card-head">
                <h3>{"The weights of the most active units of layer 1"}</h3>
                <SavePicture title="The most active units" of=".digits-units" />
            </div>
            <div class="digits-units">
                for (index, (unit, _)) in most_active.into_iter().enumerate() {
                    <Unit key={index} model={model.clone()} {unit} {names} />
                }
            </div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct WeightsProps {
    model: Model,
    names: Names,
}

#[component]
fn Weights(WeightsProps { model, names }: &WeightsProps) -> Html {
    let (page, units) = (use_state(|| 0), model.network.layers[0].units());
    let first = (*page).min((units - 1) / PAGE) * PAGE;
    let range = move |first: usize| first..units.min(first + PAGE);
    let chip = |start: usize| {
        let (page, text) = (page.setter(), format!("{}–{}", start + 1, range(start).end));
        let onclick = move |_| page.set(start / PAGE);
        html!(<button class="chip" aria-pressed={(start == first).to_string()} {onclick}>{text}</button>)
    };
    html! {
        <div class="card stack" data-name="first-layer">
            <div class="toolbar">
                <div class="row">
                    <h2>{"The first layer’s weights"}</h2>
                    <SavePicture title="The first layer’s weights" of=".digits-units" />
                </div>
                if units > PAGE {
                    <div class="chips" role="group" aria-label="Units to show">
                        {for (0..units).step_by(PAGE).map(chip)}
                    </div>
                }
            </div>
            <p class="hint">
                {"A unit has one weight for each pixel. Ink on blue raises its sum, and ink on orange lowers it."}
            </p>
            <div class="digits-units" data-testid="weights">
                for unit in range(first) { <Unit model={model.clone()} {unit} names={*names} /> }
            </div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct UnitProps {
    model: Model,
    unit: usize,
    names: Names,
}

#[component]
fn Unit(UnitProps { model, unit, names }: &UnitProps) -> Html {
    let is_class = model.network.layers.len() == 1;
    let name =
        if is_class { format!("Class {}", names.of(*unit)) } else { format!("Unit {}", unit + 1) };
    let weights = square(&model.network.layers[0].weights.column(*unit));
    html! {
        <figure>{signed(weights, format!("{name}: weights"))}<figcaption class="hint">{name}</figcaption></figure>
    }
}
