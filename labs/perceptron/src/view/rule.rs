//! What the rule has done so far.

use nn::perceptron::{INPUTS, Run, Visit};
use ui::export::Cell;
use ui::plots::{Axis, Figure, Ink, Mark};
use ui::tex::{number, term};
use ui::widgets::{Fold, Formula, Plot, Table};
use yew::prelude::*;

use super::point_name;

/// What the rule did at one row. A weight changes only if its input is 1.
pub fn describe(visit: &Visit) -> String {
    let point = point_name(INPUTS[visit.row]);
    let changed = [
        "only the bias goes",
        "w₂ and the bias go",
        "w₁ and the bias go",
        "both weights and the bias go",
    ][visit.row];
    match visit.error {
        0.0 => format!("{point} is right, so nothing changes."),
        0.0.. => format!("{point} should give 1, so {changed} up."),
        _ => format!("{point} should give 0, so {changed} down."),
    }
}

#[derive(Properties, PartialEq)]
pub struct RecordProps {
    pub run: Run,
}

#[component]
pub fn Record(RecordProps { run }: &RecordProps) -> Html {
    let bars = run.mistakes().zip(1..).map(|(mistakes, pass)| [pass as f32, mistakes as f32]);
    let passes = Axis::new("Pass").whole().range(0.4, run.mistakes().len().max(8) as f32 + 0.6);
    let figure = Figure::new(
        "Mistakes in each pass over the four points",
        passes,
        Axis::new("Mistakes").whole().range(0.0, 4.0),
    )
    .with(Mark::bars(bars, 0.7).ink(Ink::Accent));
    let moves = || run.visits.iter().enumerate().filter(|(_, visit)| visit.error != 0.0);
    let row = |(index, visit): (usize, &Visit)| {
        let pass = (index / INPUTS.len() + 1) as f32;
        let cells = [pass.into(), point_name(INPUTS[visit.row]).into(), visit.error.into()];
        cells.into_iter().chain(visit.after.parameters().map(Cell::from)).collect()
    };
    let headings = ["Pass", "Input", "t − y", "w₁", "w₂", "b"].map(Cell::from).to_vec();
    let rows: Vec<Vec<Cell>> = [headings].into_iter().chain(moves().map(row)).collect();
    html! {
        <div class="columns record">
            <Plot name="mistakes" {figure} aspect=3.0 />
            <div class="card" data-name="correction">
                <div class="card-head"><h2>{"The latest correction"}</h2></div>
                if let Some((_, visit)) = moves().next_back() {
                    <Formula tex={correction(visit, run.rate)} />
                } else {
                    <p class="hint">{"No mistake so far."}</p>
                }
                <Fold name="log" label="Every correction" lazy=true>
                    <Table title="Weights after each mistake" {rows} />
                </Fold>
            </div>
        </div>
    }
}

fn correction(visit: &Visit, rate: f32) -> String {
    let [x1, x2] = INPUTS[visit.row];
    let (before, after) =
        (visit.before.parameters().map(number), visit.after.parameters().map(number));
    let (rate, error) = (number(rate), term(visit.error));
    let line = |(i, (name, x)): (usize, (&str, f32))| {
        format!(r"{name} &\leftarrow {} + {rate} \cdot {error} \cdot {x} = {}", before[i], after[i])
    };
    let lines: Vec<_> =
        [("w_1", x1), ("w_2", x2), ("b", 1.0)].into_iter().enumerate().map(line).collect();
    format!(r"\begin{{aligned}}{}\end{{aligned}}", lines.join(r"\\"))
}

#[cfg(test)]
mod tests {
    use nn::perceptron::Unit;

    use super::*;

    #[test]
    fn a_description_names_exactly_the_weights_that_changed() {
        let before = Unit::new(0.0, 0.0, 0.0);
        for (row, x) in INPUTS.into_iter().enumerate() {
            let after = before.corrected(x, 1.0, 0.5);
            let text = describe(&Visit { row, error: 1.0, before, after });
            let named = ["w₁", "w₂"].map(|name| text.contains(name) || text.contains("weights"));
            assert_eq!(named, after.weights.map(|weight| weight != 0.0), "{text}");
        }
    }
}
