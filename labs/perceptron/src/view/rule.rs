//! What the rule has done so far.

use nn::perceptron::{INPUTS, Run, Visit};
use ui::export::Cell;
use ui::plots::{Axis, Figure, Ink, Mark};
use ui::tex::{number, term};
use ui::widgets::{Fold, Formula, Plot, Table};
use yew::prelude::*;

use super::point_name;

pub fn narration(visit: &Visit) -> String {
    let what = match visit.error {
        0.0 => "is right, so nothing moves",
        0.0.. => "should have fired, so the weights go up",
        _ => "should have stayed off, so the weights go down",
    };
    format!("{} {what}.", point_name(INPUTS[visit.row]))
}

#[derive(Properties, PartialEq)]
pub struct RecordProps {
    pub run: Run,
}

#[component]
pub fn Record(RecordProps { run }: &RecordProps) -> Html {
    let bars = run.mistakes().zip(1..).map(|(mistakes, pass)| [pass as f32, mistakes as f32]);
    let passes = Axis::new("Pass").whole().range(0.4, run.mistakes().len().max(8) as f32 + 0.6);
    let figure =
        Figure::new("Mistakes in each pass", passes, Axis::new("Mistakes").whole().range(0.0, 4.0))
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
            <div class="card">
                <div class="card-head"><h2>{"The latest correction"}</h2></div>
                if let Some((_, visit)) = moves().next_back() {
                    <Formula tex={correction(visit, run.rate)} />
                } else {
                    <p class="hint">{"No mistake so far."}</p>
                }
                <Fold name="log" label="Every correction" lazy=true><Table title="Weights after each mistake" {rows} /></Fold>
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
