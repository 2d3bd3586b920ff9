//! The truth table, and a unit's place in the diagram.

use nn::perceptron::{Gate, INPUTS, Unit};
use ui::export::Cell;
use ui::numbers;
use ui::plots::Ink;
use ui::widgets::{Icon, Neuron, SaveCsv};
use yew::prelude::*;

use super::point_name;

#[derive(Properties, PartialEq)]
pub struct TruthTableProps {
    /// What is computed on the way: each with its heading, and a value for each row.
    pub working: Vec<(&'static str, [f32; 4])>,
    pub output: Gate,
    pub target: Gate,
    pub row: usize,
    pub onrow: Callback<usize>,
    pub ontarget: Callback<Gate>,
}

#[component]
pub fn TruthTable(props: &TruthTableProps) -> Html {
    let TruthTableProps { working, output, target, .. } = props;
    let inputs = [("x₁", INPUTS.map(|x| x[0])), ("x₂", INPUTS.map(|x| x[1]))];
    let ends = [("y", output.0.map(f32::from)), ("Target", target.0.map(f32::from))];
    let columns = [&inputs[..], working, &ends].concat();
    let csv = move |()| {
        let headings = columns.iter().map(|&(heading, _)| Cell::from(heading)).collect();
        let rows = (0..4).map(|i| columns.iter().map(|(_, values)| values[i].into()).collect());
        [headings].into_iter().chain(rows).collect::<Vec<Vec<Cell>>>()
    };
    let middle = working.iter().map(|&(heading, _)| heading);
    let headings = ["(x₁, x₂)"].into_iter().chain(middle).chain(["Output y", "Target"]);
    html! {
        <div class="card" data-name="truth">
            <div class="card-head">
                <h2>{format!("Truth table: {}", target.name())}</h2>
                <SaveCsv title="Truth table" rows={csv} />
            </div>
            <table class="data truth">
                <thead>
                    <tr>
                        for heading in headings { <th scope="col">{heading}</th> }
                        <th scope="col"><span class="visually-hidden">{"Right or wrong"}</span></th>
                    </tr>
                </thead>
                <tbody>for i in 0..4 { {row(props, i)} }</tbody>
            </table>
        </div>
    }
}

/// A lesson shows each `in-lesson` in place of the button beside it.
fn row(props: &TruthTableProps, i: usize) -> Html {
    let TruthTableProps { working, output, target, onrow, ontarget, .. } = props;
    let (name, is_current) = (point_name(INPUTS[i]), i == props.row);
    let bit = |on: bool| {
        (u8::from(on).to_string(), format!("background:{}", Ink::class(on.into()).tint(0.6)))
    };
    let ((y, y_style), (t, t_style)) = (bit(output.0[i]), bit(target.0[i]));
    let (class, label, icon) =
        if y == t { ("right", "Right", Icon::Tick) } else { ("wrong", "Wrong", Icon::Close) };
    let mut flipped = *target;
    flipped.0[i] ^= true;
    html! {
        <tr data-testid="row" data-output={y.clone()} class={classes!(is_current.then_some("current"))}>
            <th scope="row">
                <span class="in-lesson">{name.clone()}</span>
                <button class="quiet small" data-testid={format!("input-{i}")} aria-pressed={is_current.to_string()}
                    onclick={onrow.reform(move |_| i)}>{name.clone()}</button>
            </th>
            for (_, values) in working {
                <td data-testid="working" data-value={values[i].to_string()}>{numbers::short(values[i])}</td>
            }
            <td><span class="bit" style={y_style}>{y}</span></td>
            <td>
                <span class="in-lesson bit" style={t_style.clone()}>{t.clone()}</span>
                <button class="small" data-testid={format!("target-{i}")} style={t_style}
                    aria-label={format!("Target {t} at {name}: change it")}
                    onclick={ontarget.reform(move |_| flipped)}>{t}</button>
            </td>
            <td><span {class} role="img" aria-label={label}>{icon}</span></td>
        </tr>
    }
}

/// The two inputs, lit where they are 1.
pub fn input_neurons(x: [f32; 2]) -> Vec<Neuron> {
    let neuron = |(name, value): (&str, f32)| Neuron {
        lit: (value == 1.0).then_some(Ink::POSITIVE),
        ..Neuron::named(name)
    };
    ["x₁", "x₂"].into_iter().zip(x).map(neuron).collect()
}

/// A unit over its bias, lit if it fires.
pub fn neuron(name: &str, unit: Unit, x: [f32; 2], ink: Ink) -> Neuron {
    let note = format!("b = {}", numbers::short(unit.bias));
    Neuron { name: name.into(), note, lit: unit.fires(x).then_some(ink) }
}
