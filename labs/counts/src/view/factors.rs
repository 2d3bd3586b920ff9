//! The diagram `C ≈ U Σ Vᵀ`, with the real numbers of the corner that is in view.

use linalg::Matrix;
use ui::numbers;
use ui::plots::Ink;
use yew::prelude::*;

use crate::{Blocks, Overview};

/// Rows and columns of `C` that are drawn.
const DRAWN: usize = 4;

/// One matrix of the diagram.
struct Table<'a> {
    /// What a lesson calls it.
    name: &'static str,
    symbol: &'static str,
    /// Of the whole matrix, which may be much larger than `values`.
    shape: [usize; 2],
    values: Matrix,
    /// The names of its rows and columns, where it has any.
    labels: [&'a [(usize, String)]; 2],
    /// The cells that make up the picked number.
    is_marked: &'a dyn Fn(usize, usize) -> bool,
}

/// `picked` is a row and a column of the whole matrix.
pub fn diagram(overview: &Overview, blocks: &Blocks, picked: Option<[usize; 2]>) -> Html {
    // The picked row and column, among those in view. The drawn part slides to hold them.
    let place = [0, 1].map(|axis| {
        blocks.frame.labels[axis]
            .iter()
            .position(|label| Some(label.0) == picked.map(|at| at[axis]))
    });
    let [top, left] = place.map(|place| (place.unwrap_or(0) + 1).saturating_sub(DRAWN));
    let [rows, columns] = [(0, top), (1, left)].map(|(axis, first): (usize, usize)| {
        let labels = &blocks.frame.labels[axis][first..];
        &labels[..labels.len().min(DRAWN)]
    });
    let is_row = |i| place[0] == Some(top + i);
    let is_column = |j| place[1] == Some(left + j);
    let ([u, v], k) = (&blocks.factors, overview.k);
    let drawn = u.columns().min(overview.values.len());
    let corner = |name, symbol, values: &Matrix, row_labels| {
        table(Table {
            name,
            symbol,
            shape: [overview.rows, overview.columns],
            values: Matrix::from_fn(rows.len(), columns.len(), |i, j| values[(top + i, left + j)]),
            labels: [row_labels, columns],
            is_marked: &|i, j| is_row(i) && is_column(j),
        })
    };
    let u = table(Table {
        name: "factor-u",
        symbol: "U",
        shape: [overview.rows, k],
        values: Matrix::from_fn(rows.len(), drawn, |i, j| u[(top + i, j)]),
        labels: [rows, &[]],
        is_marked: &|i, _| is_row(i),
    });
    let sigma = table(Table {
        name: "factor-sigma",
        symbol: "Σ",
        shape: [k, k],
        values: Matrix::from_fn(drawn, drawn, |i, j| f32::from(i == j) * overview.values[i]),
        labels: [&[], &[]],
        is_marked: &|i, j| i == j,
    });
    let v = table(Table {
        name: "factor-v",
        symbol: "Vᵀ",
        shape: [k, overview.columns],
        values: Matrix::from_fn(drawn, columns.len(), |i, j| v[(left + j, i)]),
        labels: [&[], columns],
        is_marked: &|_, j| is_column(j),
    });
    let sign = |sign: &'static str| html!(<span class="counts-sign">{sign}</span>);
    html! {
        <div class="card counts-factors" data-testid="factors" role="group"
            aria-label="C is nearly U times Σ times Vᵀ">
            <div>
                {corner("factor-c", "C", &blocks.weights, rows)}{sign("≈")}
                {corner("factor-product", "Rebuilt", &blocks.reconstruction, &[])}
            </div>
            <div>
                {sign("=")}{u}{sign("×")}{sigma}{sign("×")}{v}
                if overview.centred { {sign("+ means")} }
            </div>
        </div>
    }
}

fn table(Table { name, symbol, shape, values, labels, is_marked }: Table) -> Html {
    let largest = values.values().iter().fold(1e-9, |most: f32, value| most.max(value.abs()));
    let cell = |i: usize, j: usize| {
        let value = values[(i, j)];
        let tint = Ink::by_sign(value).tint(0.7 * (value.abs() / largest).sqrt());
        html! {
            <td class={is_marked(i, j).then_some("marked")} style={format!("background: {tint}")}
                data-value={value.to_string()}>{brief(value)}</td>
        }
    };
    let heading = |(_, label): &(usize, String), scope: &'static str| {
        html! {
            <th {scope} title={label.clone()} translate="no"><span>{label}</span></th>
        }
    };
    let line = |i: usize| {
        html! {
            <tr>
                {labels[0].get(i).map(|label| heading(label, "row"))}
                {for (0..values.columns()).map(|j| cell(i, j))}
            </tr>
        }
    };
    let part = if shape == [values.rows(), values.columns()] { "" } else { "part of " };
    let [height, width] = shape.map(numbers::whole);
    html! {
        <table data-testid={name} class={labels[1].is_empty().then_some("bare")}>
            <caption><strong>{symbol}</strong>{" "}<span>{format!("{part}{height} × {width}")}</span></caption>
            if !labels[1].is_empty() {
                <thead><tr>
                    if !labels[0].is_empty() { <td /> }
                    {for labels[1].iter().map(|label| heading(label, "col"))}
                </tr></thead>
            }
            <tbody>{for (0..values.rows()).map(line)}</tbody>
        </table>
    }
}

/// Few enough digits to fit a small cell.
fn brief(value: f32) -> String {
    match value.abs() {
        ..0.005 => "0".into(),
        size if size >= 9.95 || size.fract() == 0.0 => numbers::fixed(value, 0),
        1.0.. => numbers::fixed(value, 1),
        _ => numbers::fixed(value, 2),
    }
}
