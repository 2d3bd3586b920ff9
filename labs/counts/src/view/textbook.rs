//! The textbook's table, to edit.

use runtime::link;
use ui::page::{Linked, status};
use ui::widgets::{Control, Entry};
use yew::prelude::*;

use crate::{CountsSettings, MOST_COUNT, TEXTBOOK_PLAYS, TEXTBOOK_TERMS, Textbook};

/// Writes a number into its place in the table.
type Put = Box<dyn Fn(&mut Textbook, u32)>;

pub fn editor(settings: &Linked<CountsSettings>) -> Html {
    let table = &settings.table;
    let entry = |name: String, label: String, value: u32, put: Put| {
        let (settings, what) = (settings.clone(), label.clone());
        let onchange = move |text: String| match link::number(&text, &(0..=MOST_COUNT)) {
            Ok(number) => settings.set(|s| put(&mut s.table, number)),
            Err(rule) => status::flash(Some(format!("{what} must be {rule}."))),
        };
        html!(<Entry {name} {label} text={value.to_string()} {onchange} />)
    };
    let line = |(row, term): (usize, &'static str)| {
        let count = |(column, play): (usize, &str)| {
            let at = 4 * row + column;
            let input = entry(
                format!("count-{at}"),
                format!("The count of “{term}” in {play}"),
                table.counts[at],
                Box::new(move |table, n| table.counts[at] = n),
            );
            html!(<td>{input}</td>)
        };
        let put_df = Box::new(move |table: &mut Textbook, n| table.df[row] = n);
        html! {
            <tr>
                <th scope="row">{term}</th>
                {for TEXTBOOK_PLAYS.into_iter().enumerate().map(count)}
                <td>{entry(format!("df-{row}"), format!("The df of “{term}”"), table.df[row], put_df)}</td>
            </tr>
        }
    };
    let onclick = settings.setter(|s, _| s.table = Textbook::default());
    let documents =
        entry("n".into(), "N".into(), table.documents, Box::new(|table, n| table.documents = n));
    let headings = TEXTBOOK_PLAYS.into_iter().chain(["df"]);
    html! {
        <Control name="table">
            <div class="card counts-editor">
                <div class="card-head">
                    <h2>{"Counts, to edit"}</h2>
                    if *table != Textbook::default() {
                        <button class="quiet small" data-testid="restore" {onclick}>{"Restore"}</button>
                    }
                </div>
                <table>
                    <thead><tr><td />for heading in headings { <th scope="col">{heading}</th> }</tr></thead>
                    <tbody>
                        {for TEXTBOOK_TERMS.into_iter().enumerate().map(line)}
                        <tr>
                            <td colspan="5" class="hint">{"df is how many plays have the word, out of N\u{a0}="}</td>
                            <td>{documents}</td>
                        </tr>
                    </tbody>
                </table>
            </div>
        </Control>
    }
}
