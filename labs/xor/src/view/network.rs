//! The first tab: the network, its loss, and what it predicts.

use ui::page::theme::use_palette;
use ui::widgets::{Control, Icon, SavePicture};
use yew::prelude::*;

use super::boundary::Boundary;
use super::changes::{self, Shape};
use super::curve::{Curve, Pins};
use super::diagram::{self, Diagram, Part};
use super::inspector::Inspector;
use super::{RunProps, diagnoses};
use crate::limits;

#[derive(Properties, PartialEq)]
pub struct OverviewProps {
    pub run: RunProps,
    pub pins: Pins,
}

#[component]
pub fn Overview(OverviewProps { run, pins }: &OverviewProps) -> Html {
    let (hovered, chosen) = (use_state_eq(|| None::<Part>), use_state_eq(|| None::<Part>));
    let set = |state: &UseStateHandle<Option<Part>>| {
        let state = state.setter();
        Callback::from(move |part| state.set(part))
    };
    let (onhover, choose) = (set(&hovered), set(&chosen));
    let network = &run.now.network;
    let chosen = chosen.filter(|part| part.column > 0 && part.is_in(network));
    let shown = hovered.filter(|part| part.from.is_none() && part.is_in(network));
    let first = chosen.is_none().then_some(Part { column: 1, unit: 0, from: None });
    let [depth, widths] = steppers(run);
    let (now, palette) = (run.now.clone(), use_palette());
    let svg = Callback::from(move |()| diagram::svg(&now, &palette));
    html! {
        <div class="overview">
            <section class="card network-card">
                <div class="card-head">
                    <h2>{"The network"}</h2>
                    <Control name="layers">{depth}</Control>
                    <Control name="edits">
                        <button class="quiet small" data-testid="edit-weights"
                            aria-pressed={chosen.is_some().to_string()}
                            onclick={choose.reform(move |_| first)}>{"Edit weights"}</button>
                    </Control>
                </div>
                <Diagram now={run.now.clone()} {chosen} {onhover} onchoose={choose.clone()}>
                    <Control name="layers">{widths}</Control>
                </Diagram>
                <SavePicture title="The network" {svg} />
            </section>
            <div class="prediction">
                <Boundary run={run.clone()} unit={shown} />
                {diagnoses::view(run)}
            </div>
            if let Some(part) = chosen {
                <Inspector run={run.clone()} {part} onchoose={choose} />
            } else {
                <Curve run={run.clone()} pins={pins.clone()} />
            }
        </div>
    }
}

/// The buttons that add and remove layers, and those that add and remove each layer's units.
fn steppers(RunProps { settings, now, .. }: &RunProps) -> [Html; 2] {
    let model = &settings.task.model;
    // The settings are ahead of the snapshot, which matters to quick clicks.
    let shape =
        if model.network.is_some() { changes::hidden_layers(&now.network) } else { model.hidden() };
    let button = |icon: Icon, id: &'static str, label: String, shape: Option<Shape>| {
        let disabled = shape.is_none();
        let onclick = settings.setter(move |s, _| {
            shape.iter().for_each(|shape| changes::reshape(&mut s.task, shape));
        });
        html! {
            <button data-testid={id} aria-label={label.clone()} title={label} {disabled} {onclick}>{icon}</button>
        }
    };
    let count = shape.len();
    let new_layer = shape.last().copied().unwrap_or((4, model.activation(0)));
    let fewer = shape.split_last().map(|(_, rest)| rest.to_vec());
    let more = (count < limits::LAYERS).then(|| [&shape[..], &[new_layer]].concat());
    let depth = html! {
        <div class="stepper">
            {button(Icon::Minus, "remove-layer", "Remove a hidden layer".into(), fewer)}
            <span>{format!("{count} hidden layer{}", if count == 1 { "" } else { "s" })}</span>
            {button(Icon::Plus, "add-layer", "Add a hidden layer".into(), more)}
        </div>
    };
    let widths = shape.iter().enumerate().map(|(layer, &(units, _))| {
        let with = |units: usize| {
            let mut shape = shape.clone();
            shape[layer].0 = units;
            (1..=limits::UNITS).contains(&units).then_some(shape)
        };
        let style = format!("--along:{}", (layer + 1) as f32 / (count + 1) as f32);
        let [remove, add] = ["Remove a unit from", "Add a unit to"]
            .map(|verb| format!("{verb} layer {}", layer + 1));
        html! {
            <div class="stepper over-column" {style}>
                {button(Icon::Minus, "remove-unit", remove, with(units - 1))}
                <span>{units}</span>
                {button(Icon::Plus, "add-unit", add, with(units + 1))}
            </div>
        }
    });
    [depth, widths.collect()]
}
