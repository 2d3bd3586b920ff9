//! The two matrices, and the words that the step scores.

use text::WordId;
use ui::export::Cell;
use ui::numbers;
use ui::plots::Ink;
use ui::widgets::{SaveCsv, Table};
use yew::prelude::*;

use super::{input_share, nearest, table_names};
use crate::SlowSnapshot;

pub fn matrices(now: &SlowSnapshot) -> Html {
    let [input, output] = table_names(now.task.model);
    let headings = [
        "Word".into(),
        "x".into(),
        format!("{input}₁"),
        format!("{input}₂"),
        format!("{output}₁"),
        format!("{output}₂"),
        format!("Nearest {input}"),
    ];
    let words = || 0..now.vocabulary.len() as WordId;
    let cells = |word: WordId| {
        let numbers =
            [input_share(now, word)].into_iter().chain(both_rows(now, word)).map(Cell::from);
        [now.vocabulary.word(word).into()]
            .into_iter()
            .chain(numbers)
            .chain(nearest(now, word).map(Cell::from))
            .collect()
    };
    let all: Vec<Vec<Cell>> =
        [headings.clone().map(Cell::from).to_vec()].into_iter().chain(words().map(cells)).collect();
    html! {
        <div class="card">
            <div class="card-head">
                <h2>{"The two tables"}</h2>
                <SaveCsv title="The two tables" rows={move |()| all.clone()} />
            </div>
            <div class="scroll" tabindex="0" role="group" aria-label="The two tables">
                <table class="data">
                    <thead><tr>
                        for (column, heading) in headings.iter().enumerate() {
                            <th scope="col" class={(1..6).contains(&column).then_some("number")}>{heading}</th>
                        }
                    </tr></thead>
                    <tbody>{for words().map(|word| row(now, word))}</tbody>
                </table>
            </div>
            <p class="hint">{"This step changes the numbers in bold. “Nearest” is by distance in the picture."}</p>
        </div>
    }
}

/// The word's row of the input table, then its row of the output table.
fn both_rows(now: &SlowSnapshot, word: WordId) -> Vec<f32> {
    [now.tables.input.row(word as usize), now.tables.output.row(word as usize)].concat()
}

fn row(now: &SlowSnapshot, word: WordId) -> Html {
    let share = input_share(now, word);
    let moves =
        [share > 0.0, now.working.candidates.iter().any(|candidate| candidate.word == word)];
    let name = now.vocabulary.word(word).to_owned();
    let near = nearest(now, word).unwrap_or_default().to_owned();
    let tint = |value: f32| format!("background: {}", Ink::by_sign(value).tint(value.abs() / 4.0));
    html! {
        <tr data-testid="row" data-word={name.clone()} data-nearest={near.clone()} translate="no">
            <th scope="row">{name}</th>
            <td class="number">{numbers::significant(share.into(), 2)}</td>
            for (column, value) in both_rows(now, word).into_iter().enumerate() {
                <td class={classes!("number", moves[column / 2].then_some("moves"))} style={tint(value)}>
                    {numbers::fixed(value, 2)}
                </td>
            }
            <td>{near}</td>
        </tr>
    }
}

pub fn candidates(now: &SlowSnapshot) -> Html {
    let headings = ["Word v", "Real, y", "Score s", "p", "p − y"].map(Cell::from).to_vec();
    let rows = now.working.candidates.iter().map(|candidate| {
        let numbers = [
            f32::from(candidate.is_real),
            candidate.score,
            candidate.probability,
            candidate.error(),
        ];
        [now.vocabulary.word(candidate.word).into()]
            .into_iter()
            .chain(numbers.map(Cell::from))
            .collect()
    });
    let (scored, all) = (now.working.candidates.len(), now.vocabulary.len());
    let title = format!("This step computes {scored} scores, for a vocabulary of {all} words");
    let rows: Vec<_> = [headings].into_iter().chain(rows).collect();
    html!(<div class="card" data-testid="scored" data-value={scored.to_string()}><Table {title} {rows} /></div>)
}
