//! The settings of the next run.

use nn::digits::PIXELS;
use nn::{Activation, Method};
use runtime::link;
use ui::page::{Linked, status};
use ui::widgets::{Control, Entry, Fold, Icon, NumberField, SaveCsv, Seed, Select, Slider, Switch};
use ui::{export, numbers};
use yew::prelude::*;

use crate::{BATCH, DigitsSettings, EPOCHS, MAX_LAYERS, UNITS};

const RATES: &[f32] = &[0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0];
const IMAGES: &[f32] = &[100.0, 300.0, 1000.0, 3000.0, 10_000.0, 30_000.0, f32::MAX];

#[derive(Properties, PartialEq)]
pub struct ControlsProps {
    pub settings: Linked<DigitsSettings>,
}

#[component]
pub fn Controls(ControlsProps { settings }: &ControlsProps) -> Html {
    let (recipe, images) = (&settings.task.recipe, settings.task.images);
    // A rate that suits one optimiser stalls or wrecks another.
    let set_method =
        settings.setter(|s, method| (s.task.recipe.method, s.task.recipe.rate) = (method, None));
    let set_images =
        settings.slider(|s, most: f32| s.task.images = (most < f32::MAX).then_some(most as usize));
    html! {
        <div class="columns">
            <Control name="layers">{layers(settings)}</Control>
            <div class="card stack">
                <div class="columns digits-fields">
                    <Select<Activation> name="activation" label="Activation" value={recipe.activation}
                        onchange={settings.setter(|s, activation| s.task.recipe.activation = activation)} />
                    <Select<Method> name="optimiser" label="Optimiser" value={recipe.method} onchange={set_method} />
                    <NumberField<u32> name="epochs" label="Epochs" range={EPOCHS} value={recipe.epochs}
                        onchange={settings.setter(|s, epochs| s.task.recipe.epochs = epochs)} />
                </div>
                <Switch name="distort" label="Augment: distort the images" value={recipe.distort}
                    onchange={settings.setter(|s, on| s.task.recipe.distort = on)} />
                <Switch name="strokes" label="Augment: add generated digits" value={recipe.strokes}
                    onchange={settings.setter(|s, on| s.task.recipe.strokes = on)} />
                <Fold name="more" label="More settings">
                    <Slider name="rate" label="Learning rate" stops={RATES} value={recipe.rate()}
                        onchange={settings.slider(|s, rate| s.task.recipe.rate = Some(rate))} />
                    <Switch name="decay" label="Lower the rate steadily to 0" value={recipe.decay}
                        onchange={settings.setter(|s, on| s.task.recipe.decay = on)} />
                    <Slider name="images" label="Training images" stops={IMAGES} onchange={set_images}
                        value={images.map_or(f32::MAX, |most| most as f32)} reading={images.map_or("All".into(), numbers::whole)} />
                    <NumberField<usize> name="batch" label="Batch size" range={BATCH} value={recipe.batch}
                        onchange={settings.setter(|s, batch| s.task.recipe.batch = batch)} />
                    <Seed value={recipe.seed} onchange={settings.setter(|s, seed| s.task.recipe.seed = seed)} />
                </Fold>
            </div>
        </div>
    }
}

/// The layers, as a table that is also their control.
fn layers(settings: &Linked<DigitsSettings>) -> Html {
    let hidden = &settings.task.recipe.layers;
    let widths: Vec<usize> = [PIXELS].iter().chain(hidden).chain(&[10]).copied().collect();
    let parameters = |l: usize| (widths[l] + 1) * widths[l + 1];
    let row = |l: usize| {
        let is_hidden = l < hidden.len();
        let name = if is_hidden { format!("Hidden {}", l + 1) } else { "Output".into() };
        html! {
            <tr>
                <th scope="row">{&name}</th>
                <td>if is_hidden { {units(settings, l, &name)} } else { {"10"} }</td>
                <td class="number hint">{format!("({} + 1) × {}", widths[l], widths[l + 1])}</td>
                <td class="number" data-testid="layer-parameters" data-value={parameters(l).to_string()}>{numbers::whole(parameters(l))}</td>
            </tr>
        }
    };
    let cells =
        |l: usize| [l + 1, widths[l], widths[l + 1], parameters(l)].map(|n| (n as f32).into());
    let rows =
        export::table(["Layer", "Inputs", "Units", "Parameters"], (0..=hidden.len()).map(cells));
    let add = settings
        .setter(|s, _| s.task.recipe.layers.push(*s.task.recipe.layers.last().unwrap_or(&128)));
    let remove = settings.setter(|s, _| _ = s.task.recipe.layers.pop());
    html! {
        <div class="card">
            <div class="card-head">
                <h2>{format!("Layers: {} parameters", numbers::whole((0..=hidden.len()).map(parameters).sum()))}</h2>
                <div class="row">
                    <button class="small" data-testid="remove-layer" title="Remove a layer" aria-label="Remove a layer"
                        disabled={hidden.is_empty()} onclick={remove}>{Icon::Minus}</button>
                    <button class="small" data-testid="add-layer" title={format!("Add a layer (at most {MAX_LAYERS})")}
                        aria-label="Add a layer" onclick={add}>{Icon::Plus}</button>
                    <SaveCsv title="Layers" rows={move |()| rows.clone()} />
                </div>
            </div>
            <table class="data digits-layers">
                <thead><tr><th scope="col">{"Layer"}</th><th scope="col">{"Units"}</th><th scope="col" colspan="2" class="number">{"Weights and biases"}</th></tr></thead>
                <tbody>{for (0..=hidden.len()).map(row)}</tbody>
            </table>
            if !settings.task.data.is_mnist() {
                <p class="hint">{"This counts 10 outputs. The network gets one for each class of your images."}</p>
            }
        </div>
    }
}

fn units(settings: &Linked<DigitsSettings>, layer: usize, name: &str) -> Html {
    let set = settings.setter(move |s, units| {
        s.task.recipe.layers.get_mut(layer).into_iter().for_each(|old| *old = units)
    });
    let onchange = move |text: String| match link::number(&text, &UNITS) {
        Ok(units) => set.emit(units),
        Err(rule) => status::flash(Some(format!("A layer’s units must be {rule}."))),
    };
    let text = settings.task.recipe.layers[layer].to_string();
    html!(<Entry name={format!("units-{}", layer + 1)} label={format!("{name}: units")} {text} {onchange} />)
}
