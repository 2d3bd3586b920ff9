//! The layers and their parameters, as a table that is also their control.

use nn::digits::PIXELS;
use runtime::link;
use ui::page::status;
use ui::widgets::{Entry, Icon, SaveCsv};
use ui::{export, numbers};
use yew::prelude::*;

use super::Settings;
use crate::{MAX_LAYERS, UNITS};

/// A layer's `[inputs, units]`.
type Shape = [usize; 2];

fn parameters([inputs, units]: Shape) -> usize {
    (inputs + 1) * units
}

pub fn table(settings: &Settings) -> Html {
    let hidden = &settings.task.recipe.layers;
    let widths = [&[PIXELS], &hidden[..], &[10]].concat();
    let shapes: Vec<Shape> = widths.windows(2).map(|pair| [pair[0], pair[1]]).collect();
    let cells = |(layer, &shape): (usize, &Shape)| {
        [layer + 1, shape[0], shape[1], parameters(shape)].map(|count| (count as f32).into())
    };
    let rows = export::table(
        ["Layer", "Inputs", "Units", "Parameters"],
        shapes.iter().enumerate().map(cells),
    );
    let total = numbers::whole(shapes.iter().copied().map(parameters).sum());
    html! {
        <div class="card" data-control="layers">
            <div class="card-head">
                <h2>{format!("Layers: {total} parameters")}</h2>
                <div class="row">
                    {add_and_remove(settings)}
                    <SaveCsv title="Layers" rows={move |()| rows.clone()} />
                </div>
            </div>
            <table class="data digits-layers">
                <thead><tr>
                    <th scope="col">{"Layer"}</th>
                    <th scope="col">{"Units"}</th>
                    <th scope="col" colspan="2" class="number">{"Weights and biases"}</th>
                </tr></thead>
                <tbody>{for shapes.iter().enumerate().map(|(layer, &shape)| row(settings, layer, shape))}</tbody>
            </table>
            if !settings.task.data.is_mnist() {
                <p class="hint">{"This counts 10 outputs. The network gets one for each class of your images."}</p>
            }
        </div>
    }
}

fn add_and_remove(settings: &Settings) -> Html {
    let add = settings
        .setter(|s, _| s.task.recipe.layers.push(*s.task.recipe.layers.last().unwrap_or(&128)));
    let remove = settings.setter(|s, _| _ = s.task.recipe.layers.pop());
    html! {
        <>
            <button class="small" data-testid="remove-layer" title="Remove a layer" aria-label="Remove a layer"
                disabled={settings.task.recipe.layers.is_empty()} onclick={remove}>{Icon::Minus}</button>
            <button class="small" data-testid="add-layer" title={format!("Add a layer (at most {MAX_LAYERS})")}
                aria-label="Add a layer" onclick={add}>{Icon::Plus}</button>
        </>
    }
}

fn row(settings: &Settings, layer: usize, shape @ [inputs, units]: Shape) -> Html {
    let is_hidden = layer < settings.task.recipe.layers.len();
    let name = if is_hidden { format!("Hidden {}", layer + 1) } else { "Output".into() };
    let set = settings.setter(move |s, units| {
        s.task.recipe.layers.get_mut(layer).into_iter().for_each(|old| *old = units)
    });
    let onchange = move |text: String| match link::number(&text, &UNITS) {
        Ok(units) => set.emit(units),
        Err(rule) => status::flash(Some(format!("A layer’s units must be {rule}."))),
    };
    html! {
        <tr>
            <th scope="row">{&name}</th>
            <td>
                if is_hidden {
                    <Entry name={format!("units-{}", layer + 1)} label={format!("{name}: units")}
                        text={units.to_string()} {onchange} />
                } else {
                    {units}
                }
            </td>
            <td class="number hint">{format!("({inputs} + 1) × {units}")}</td>
            <td class="number" data-testid="layer-parameters" data-value={parameters(shape).to_string()}>
                {numbers::whole(parameters(shape))}
            </td>
        </tr>
    }
}
