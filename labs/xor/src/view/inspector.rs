//! One unit's weights and bias, to read and to set by hand.

use nn::Network;
use runtime::link;
use ui::export::Cell;
use ui::numbers;
use ui::page::status;
use ui::widgets::{Control, Dropdown, Entry, Icon, SaveCsv};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::diagram::Part;
use super::{RunProps, changes};
use crate::{Edit, limits};

#[derive(Properties, PartialEq)]
pub struct InspectorProps {
    pub run: RunProps,
    pub part: Part,
    pub onchoose: Callback<Option<Part>>,
}

#[component]
pub fn Inspector(InspectorProps { run, part, onchoose }: &InspectorProps) -> Html {
    let RunProps { settings, job, now, .. } = run;
    let key = |part: &Part| format!("{}-{}", part.column, part.unit + 1);
    let widths = now.network.widths().into_iter().enumerate().skip(1);
    let units: Vec<Part> = widths
        .flat_map(|(column, units)| (0..units).map(move |unit| Part { column, unit, from: None }))
        .collect();
    let options: Vec<_> = units.iter().map(|unit| (key(unit), unit.name(now))).collect();
    let onchange = onchoose.reform(move |chosen| units.iter().copied().find(|u| key(u) == chosen));
    let rows = {
        let now = now.clone();
        move |()| table(&now.network)
    };
    let inputs = (0..now.network.layers[part.column - 1].inputs()).map(Some);
    html! {
        <Control name="edits">
            <section class="card inspector" aria-label="Weights of one unit">
                <div class="card-head">
                    <Dropdown name="unit" label="Weights into" help="The unit whose weights are shown."
                        {options} value={key(part)} {onchange} />
                    if !settings.task.edits.is_empty() {
                        <button class="quiet small" data-testid="undo-edits"
                            onclick={settings.setter(|s, _| s.task.edits.clear())}>{"Undo edits"}</button>
                    }
                    <SaveCsv title="All the weights" {rows} />
                    <button class="quiet small" aria-label="Close" title="Close"
                        onclick={onchoose.reform(|_| None)}>{Icon::Close}</button>
                </div>
                // An edit belongs to one epoch, so the run waits for it.
                <div class="weights" onfocusin={job.controls().pause.reform(|_| ())}>
                    for from in inputs.chain([None]) { {row(run, *part, from)} }
                </div>
            </section>
        </Control>
    }
}

fn row(RunProps { settings, now, .. }: &RunProps, part: Part, from: Option<usize>) -> Html {
    let layer = &now.network.layers[part.column - 1];
    let value = from.map_or(layer.biases[part.unit], |from| layer.weights[(from, part.unit)]);
    let edit = Edit { epoch: now.epoch, layer: part.column - 1, unit: part.unit, from, value };
    // The settings are ahead of the snapshot during a drag.
    let value = settings.task.edits.iter().find(|made| made.replaces(&edit)).unwrap_or(&edit).value;
    let set = settings.slider(move |s, value| changes::edit(&mut s.task, Edit { value, ..edit }));
    let oninput = set.reform(|event: InputEvent| {
        event.target_unchecked_into::<HtmlInputElement>().value_as_number() as f32
    });
    let onchange = move |text: String| match link::number(&text.replace('−', "-"), &limits::WEIGHT)
    {
        Ok(value) => set.emit(value),
        Err(rule) => status::flash(Some(format!("A weight must be {rule}."))),
    };
    let (id, name) = match from {
        None => ("bias".to_owned(), "Bias".to_owned()),
        Some(unit) => {
            let source = Part { column: part.column - 1, unit, from: None };
            (format!("weight-{}", unit + 1), source.short_name(now))
        }
    };
    let label = AttrValue::from(from.map_or(name.clone(), |_| format!("Weight from {name}")));
    html! {
        <div class={classes!("weight", (from.is_some() && from == part.from).then_some("chosen"))}>
            <span aria-hidden="true">{name}</span>
            <input type="range" min="-8" max="8" step="0.05" aria-label={&label}
                value={value.to_string()} {oninput} />
            <Entry name={id} {label} text={numbers::short(value)} {onchange} />
        </div>
    }
}

fn table(network: &Network) -> Vec<Vec<Cell>> {
    let mut rows = vec![["Layer", "Unit", "Input", "Value"].map(Cell::from).to_vec()];
    let counted = |index: usize| Cell::from(index as f32 + 1.0);
    for (l, layer) in network.layers.iter().enumerate() {
        for (unit, &bias) in layer.biases.iter().enumerate() {
            let weights = (0..layer.inputs()).map(|i| (counted(i), layer.weights[(i, unit)]));
            for (input, value) in weights.chain([("bias".into(), bias)]) {
                rows.push(vec![counted(l), counted(unit), input, value.into()]);
            }
        }
    }
    rows
}
