//! Choosing a gate, and setting a unit's weights.

use nn::perceptron::{Gate, INPUTS, Unit};
use ui::plots::Ink;
use ui::widgets::{Field, Slider};
use yew::prelude::*;

use crate::tidy;

/// AND, OR and XOR, each as a picture of its four points.
pub fn gates(name: &'static str, value: Gate, onchange: Callback<Gate>) -> Html {
    let corner = |(&[x1, x2], on): (&[f32; 2], bool)| {
        let [x, y] = [2.0 + 14.0 * x1, 16.0 - 14.0 * x2].map(|at| at.to_string());
        let style = format!("fill:{}", Ink::class(on.into()).css());
        html!(<rect {x} {y} width="10" height="10" rx={if on { "5" } else { "0" }} {style} />)
    };
    let hint = "Or click the targets in the truth table.";
    html! {
        <Field {name} label="What it should compute" {hint} group=true>
            <div class="gates" data-testid={name} data-gate={value.name()}>
                for gate in [Gate::AND, Gate::OR, Gate::XOR] {
                    <button data-testid={format!("{name}-{}", gate.name().to_ascii_lowercase())}
                        aria-pressed={(gate == value).to_string()} onclick={onchange.reform(move |_| gate)}>
                        <svg viewBox="0 0 28 28" aria-hidden="true">
                            {for INPUTS.iter().zip(gate.0).map(corner)}
                        </svg>
                        {gate.name()}
                    </button>
                }
            </div>
        </Field>
    }
}

/// A slider for each weight and for the bias. Their test ids are `<name>-w1`, `-w2` and `-b`.
pub fn weights(name: &'static str, label: String, unit: Unit, onchange: Callback<Unit>) -> Html {
    let slider = |(index, (key, label, help)): (usize, (&str, &'static str, &'static str))| {
        let onchange = onchange.reform(move |value| {
            let mut parameters = unit.parameters();
            parameters[index] = value;
            tidy(parameters.into())
        });
        html! {
            <Slider name={format!("{name}-{key}")} {label} {help} min={-3.0} max=3.0 step=0.1
                value={unit.parameters()[index]} {onchange} />
        }
    };
    let sliders = [
        ("w1", "w₁", "The weight of the first input. It turns the line."),
        ("w2", "w₂", "The weight of the second input. It turns the line."),
        ("b", "b", "Slides the line without turning it."),
    ];
    html! {
        <Field {name} {label} group=true>
            <div class="weights">{for sliders.into_iter().enumerate().map(slider)}</div>
        </Field>
    }
}
