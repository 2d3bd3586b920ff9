//! Plain tables, and saving any table.

use yew::prelude::*;

use super::Icon;
use crate::export::{self, Cell};
use crate::numbers;

#[derive(Properties, PartialEq)]
pub struct TableProps {
    pub title: AttrValue,
    /// The headings, then the rows.
    pub rows: Vec<Vec<Cell>>,
    /// It shows this many rows, and saves them all.
    #[prop_or(200)]
    pub most: usize,
}

/// For a table that is only read. One with cells to click is a `<table class="data">` of the lab's
/// own, with a [`SaveCsv`].
#[component]
pub fn Table(TableProps { title, rows, most }: &TableProps) -> Html {
    let Some((headings, body)) = rows.split_first() else { return Html::default() };
    let text = |cell: &Cell| match cell {
        Cell::Text(text) => text.clone(),
        Cell::Number(value) => numbers::short(*value),
    };
    let class = |column: usize| {
        matches!(body.first().and_then(|row| row.get(column)), Some(Cell::Number(_)))
            .then_some("number")
    };
    let all = rows.clone();
    html! {
        <div class="table">
            <div class="card-head"><h2>{title}</h2><SaveCsv {title} rows={move |()| all.clone()} /></div>
            <div class="scroll" tabindex="0" role="group" aria-label={title}>
                <table class="data">
                    <thead>
                        <tr>
                            for (i, cell) in headings.iter().enumerate() {
                                <th scope="col" class={class(i)}>{text(cell)}</th>
                            }
                        </tr>
                    </thead>
                    <tbody>
                        for row in body.iter().take(*most) {
                            <tr>for (i, cell) in row.iter().enumerate() { <td class={class(i)}>{text(cell)}</td> }</tr>
                        }
                    </tbody>
                </table>
            </div>
            if body.len() > *most {
                <p class="hint">
                    {format!("The first {most} of {} rows. The CSV file has them all.", numbers::whole(body.len()))}
                </p>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct SaveCsvProps {
    /// Names the file.
    pub title: AttrValue,
    /// Called on a click. Gives the headings, then the rows.
    pub rows: Callback<(), Vec<Vec<Cell>>>,
}

#[component]
pub fn SaveCsv(SaveCsvProps { title, rows }: &SaveCsvProps) -> Html {
    let (name, rows) = (export::file_name(title, "csv"), rows.clone());
    let onclick = move |_| export::save(&name, export::csv(&rows.emit(())).as_bytes());
    html! {
        <button class="quiet small" data-testid="save-csv"
            aria-label={format!("Save as CSV: {title}")} {onclick}>
            {Icon::Save}{"CSV"}
        </button>
    }
}
