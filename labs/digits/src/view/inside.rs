//! The first layer's weights as images, and every layer's outputs for the drawing.

use linalg::{Matrix, top_k};
use ui::export::Cell;
use ui::numbers;
use ui::plots::Shade;
use ui::widgets::{Pixels, SaveCsv, SavePicture};
use yew::prelude::*;

use super::model::{Model, Reading, square};
use crate::Names;

const UNITS_A_ROW: usize = 32;
const MOST_ACTIVE: usize = 10;
const PAGE: usize = 40;

#[derive(Properties, PartialEq)]
pub struct PanelProps {
    pub names: Names,
    pub model: Option<Model>,
    pub reading: Option<Reading>,
}

#[component]
pub fn Panel(PanelProps { names, model, reading }: &PanelProps) -> Html {
    let Some(model) = model else {
        return html!(<p class="empty">{"There is no network yet."}</p>);
    };
    html! {
        <>
            if model.network.layers.len() == 1 {
                <p class="callout">{"This network has no hidden layer: each class’s score is the drawing times one template."}</p>
            } else if let Some(reading) = reading.as_ref().filter(|reading| !reading.layers.is_empty()) {
                {activations(model, reading, *names)}
            } else {
                <p class="empty">{"Draw a digit to see each unit’s output."}</p>
            }
            <Weights model={model.clone()} names={*names} />
        </>
    }
}

fn largest(values: &[f32]) -> f32 {
    values.iter().fold(f32::MIN_POSITIVE, |most, value| value.abs().max(most))
}

fn signed(values: Matrix, label: String) -> Html {
    let reach = largest(values.values());
    html!(<Pixels {values} shade={Shade::Signed(-reach, reach)} {label} />)
}

fn activations(model: &Model, reading: &Reading, names: Names) -> Html {
    let hidden = &reading.layers[..reading.layers.len() - 1];
    let layer = |(l, z): (usize, &Vec<f32>)| {
        let columns =
            z.len().clamp(UNITS_A_ROW, 2 * UNITS_A_ROW).min(UNITS_A_ROW * z.len().div_ceil(256));
        let grid = Matrix::from_fn(z.len().div_ceil(columns), columns, |row, column| {
            *z.get(row * columns + column).unwrap_or(&0.0)
        });
        let active = z.iter().filter(|&&z| z != 0.0).count();
        let caption = format!(
            "Layer {}: {active} of {} are not 0; the largest is {}",
            l + 1,
            z.len(),
            numbers::fixed(largest(z), 1)
        );
        html! {
            <figure data-testid="activations" data-value={active.to_string()}>
                {signed(grid, format!("The outputs of hidden layer {}", l + 1))}
                <figcaption class="hint">{caption}</figcaption>
            </figure>
        }
    };
    let layers = reading.layers.clone();
    let rows = move |()| {
        let mut rows = vec![["Layer", "Unit", "Output"].map(Cell::from).to_vec()];
        for (l, z) in (1_u16..).zip(layers.iter()) {
            rows.extend(
                (1_u16..)
                    .zip(z)
                    .map(|(unit, &z)| [l.into(), unit.into(), z].map(Cell::Number).to_vec()),
            );
        }
        rows
    };
    let strongest = top_k(hidden[0].iter().copied().enumerate(), MOST_ACTIVE);
    html! {
        <div class="card stack">
            <div class="card-head">
                <h2>{"Each hidden unit’s output for this drawing"}</h2>
                <div class="row"><SaveCsv title="Activations" {rows} /><SavePicture title="Activations" of=".columns" /></div>
            </div>
            <div class="columns">{for hidden.iter().enumerate().map(layer)}</div>
            <div class="card-head"><h3>{"What the most active units of layer 1 look for"}</h3><SavePicture title="The most active units" of=".digits-units" /></div>
            <div class="digits-units">
                for (index, (unit, _)) in strongest.into_iter().enumerate() {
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
        let page = page.setter();
        let text = format!("{}–{}", start + 1, range(start).end);
        html!(<button class="chip" aria-pressed={(start == first).to_string()} onclick={move |_| page.set(start / PAGE)}>{text}</button>)
    };
    html! {
        <div class="card stack">
            <div class="toolbar">
                <div class="row"><h2>{"The first layer’s weights"}</h2><SavePicture title="The first layer’s weights" of=".digits-units" /></div>
                if units > PAGE {
                    <div class="chips" role="group" aria-label="Units to show">{for (0..units).step_by(PAGE).map(chip)}</div>
                }
            </div>
            <p class="hint">{"A unit has one weight for each pixel. Ink on blue raises its sum, and ink on orange lowers it."}</p>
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
    html!(<figure>{signed(weights, format!("{name}: weights"))}<figcaption class="hint">{name}</figcaption></figure>)
}
