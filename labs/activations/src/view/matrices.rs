//! A stack's matrices and their product, with the numbers in.

use linalg::Matrix;
use nn::depth::Stack;
use ui::export::Cell;
use ui::numbers;
use ui::plots::Ink;
use ui::widgets::{Formula, SaveCsv};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct MatricesProps {
    pub stack: Stack,
}

#[component]
pub fn Matrices(MatricesProps { stack }: &MatricesProps) -> Html {
    let (layers, whole) = (&stack.network.layers, stack.multiplied_out().layers.remove(0));
    // The code keeps each W transposed, and the last layer's acts last, so it is written first.
    let factors = layers.iter().enumerate().rev();
    let factors: Vec<_> = factors
        .map(|(l, layer)| (format!("W^{{({})}}", l + 1), layer.weights.transposed()))
        .collect();
    let results = [
        ("W".to_owned(), whole.weights.transposed()),
        ("b".to_owned(), Matrix::from_rows([whole.biases])),
    ];
    let all = [&factors[..], &results].concat();
    let csv = move |()| {
        let mut rows = vec![["Matrix", "Row", "Column", "Value"].map(Cell::from).to_vec()];
        for (name, matrix) in &all {
            for (i, &value) in matrix.values().iter().enumerate() {
                let [row, column] =
                    [i / matrix.columns(), i % matrix.columns()].map(|n| n as f32 + 1.0);
                rows.push(vec![name.as_str().into(), row.into(), column.into(), value.into()]);
            }
        }
        rows
    };
    let times = if stack.gain == 1.0 {
        "×".into()
    } else {
        format!("× {} ×", numbers::short(stack.gain))
    };
    html! {
        <div class="card" data-name="multiplication">
            <div class="card-head"><h2>{"The multiplication"}</h2><SaveCsv title="Matrices" rows={csv} /></div>
            <div class="product" role="group" aria-label="The matrices">
                for (i, (name, values)) in factors.iter().enumerate() {
                    <div>if i > 0 { <span>{times.clone()}</span> }{matrix(name, values)}</div>
                }
                <div>
                    <span>{"="}</span>{matrix("W", &results[0].1)}
                    <span>{"with"}</span>{matrix("b", &results[1].1)}
                </div>
            </div>
            <p class="hint">{"The layers’ biases also combine, into the one bias b."}</p>
        </div>
    }
}

fn matrix(name: &str, values: &Matrix) -> Html {
    let cell = |&value: &f32| {
        let style = format!("background:{}", Ink::by_sign(value).tint(0.4 * value.abs()));
        html!(<td data-value={value.to_string()} {style}>{numbers::fixed(value, 2)}</td>)
    };
    html! {
        <div class="factor" data-testid="matrix" data-name={name.to_owned()}>
            <Formula tex={name.to_owned()} inline=true />
            <table><tbody>for row in values.each_row() { <tr>{for row.iter().map(cell)}</tr> }</tbody></table>
        </div>
    }
}
