//! The weighted matrix, and the working behind any cell of it.

use std::rc::Rc;

use embed::latent::Side;
use linalg::Matrix;
use runtime::{Choice, Viewport, link};
use ui::export::{self, Cell};
use ui::job::use_answer;
use ui::numbers;
use ui::page::{guided, route, status};
use ui::widgets::{Icon, SaveCsv, Sheet, TextField, working};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::no_answer::no_answer;
use super::{TabProps, spectrum, textbook};
use crate::{
    Answer, Blocks, CellDetail, CountsSettings, MOST_SAVED, MatrixKind, Overview, Question,
};

/// A table that fits on the screen needs no search.
const SMALL: usize = 6;
const RARER: &str = "battle, crown, ghost, rome, sword, venice, witch";

/// The piece of the matrix that is in view, and the cell that was clicked.
pub struct TableView {
    blocks: Option<Rc<Answer>>,
    pub cell: Option<Rc<Answer>>,
    /// Whether the student picked that cell.
    is_picked: bool,
    onpick: Callback<[usize; 2]>,
    onscroll: Callback<Viewport>,
    home: AttrValue,
}

#[hook]
pub(super) fn use_table_view(props: &TabProps) -> TableView {
    let find = props.settings.find.clone();
    let home = AttrValue::from(format!("{find:?}{}", props.overview.matrix.key()));
    let viewport = use_state_eq(Viewport::default);
    // A click counts until the search or the matrix changes.
    let picked = use_state_eq(|| None::<(AttrValue, [usize; 2])>);
    let at = picked.as_ref().filter(|(when, _)| *when == home).map(|(_, at)| *at);
    let blocks = use_answer(&props.job, Some(Question::Block(find.clone(), *viewport)));
    let cell = use_answer(&props.job, Some(Question::Cell(find, at)));
    let when = home.clone();
    TableView {
        blocks,
        cell,
        is_picked: at.is_some(),
        onpick: Callback::from(move |at| picked.set(Some((when.clone(), at)))),
        onscroll: Callback::from(move |now| viewport.set(now)),
        home,
    }
}

impl TableView {
    pub fn blocks(&self) -> Option<&Blocks> {
        if let Some(Answer::Block(blocks)) = self.blocks.as_deref() { Some(blocks) } else { None }
    }

    /// For the card that explains the cell.
    pub fn inspector_class(&self) -> Classes {
        classes!("card", "stack", "explainer", self.is_picked.then_some("picked"))
    }

    pub fn detail(&self) -> Option<&CellDetail> {
        if let Some(Answer::Cell(detail)) = self.cell.as_deref() { Some(detail) } else { None }
    }

    /// Saves the rows and columns that are in view.
    pub fn save(&self, title: &'static str, values: fn(&Blocks) -> &Matrix) -> Html {
        let answer = self.blocks.clone();
        let rows = move |()| {
            let Some(Answer::Block(blocks)) = answer.as_deref() else { return Vec::new() };
            let label = |(_, label): &(usize, String)| Cell::from(label.as_str());
            let [rows, columns] = &blocks.frame.labels;
            let headings = ["".into()].into_iter().chain(columns.iter().map(label)).collect();
            let lines = rows.iter().zip(values(blocks).each_row()).map(|(row, values)| {
                [label(row)].into_iter().chain(values.iter().map(|&value| value.into())).collect()
            });
            [headings].into_iter().chain(lines).collect()
        };
        html!(<SaveCsv {title} {rows} />)
    }

    pub fn sheet(
        &self,
        name: &'static str,
        label: &'static str,
        overview: &Overview,
        values: fn(&Blocks) -> &Matrix,
    ) -> Html {
        match self.blocks.as_deref() {
            Some(Answer::Block(blocks)) if blocks.frame.totals.contains(&0) => {
                html!(<p class="empty">{"Nothing in the matrix matches that."}</p>)
            }
            Some(Answer::Block(blocks)) => html! {
                <Sheet {name} {label} corner={overview.matrix.noun(Side::Rows)} frame={blocks.frame.clone()}
                    values={values(blocks).clone()} selected={self.detail().map(|detail| detail.at)}
                    onpick={self.onpick.clone()} onscroll={self.onscroll.clone()} home={self.home.clone()} />
            },
            other => no_answer(other),
        }
    }
}

/// A field to search the rows, and one for the columns.
pub(super) fn finder(TabProps { settings, overview, .. }: &TabProps) -> Html {
    if overview.rows.max(overview.columns) <= SMALL && settings.find.iter().all(String::is_empty) {
        return Html::default();
    }
    let field = |side: Side| {
        html! {
            <TextField name={side.key()} label={format!("Find {}", overview.matrix.plural(side))}
                placeholder="One, or several with commas" help="Shows the names with a word that starts like this."
                value={settings.find[side as usize].clone()}
                oninput={settings.slider(move |s, text| s.find[side as usize] = text)} />
        }
    };
    // The plays' first rows are words that are in all of them.
    let opens_on_zeros = overview.matrix == MatrixKind::Plays
        && overview.weighting.has_idf()
        && settings.find[0].is_empty();
    let onclick = settings.setter(|s, _| s.find[0] = RARER.into());
    html! {
        <>
            <div class="columns counts-pair">{field(Side::Rows)}{field(Side::Columns)}</div>
            if opens_on_zeros {
                <div class="row">
                    <span class="hint">{"The first words are in every play, so their IDF is 0."}</span>
                    <button class="chip" data-testid="rarer-words" {onclick}>{"Show rarer words"}</button>
                </div>
            }
        </>
    }
}

pub fn title(overview: &Overview, CellDetail { labels: [row, column], .. }: &CellDetail) -> String {
    match overview.matrix {
        MatrixKind::Words => format!("“{row}” within {} of “{column}”", overview.window),
        MatrixKind::Neighbourhoods => format!("“{row}” in the neighbourhood “{column}”"),
        _ => format!("“{row}” in {column}"),
    }
}

#[component]
pub(super) fn MatrixTab(props: &TabProps) -> Html {
    let TabProps { settings, overview, .. } = props;
    let view = use_table_view(props);
    let is_in_a_lesson = guided::use_lesson().is_some();
    let is_textbook = overview.matrix == MatrixKind::Textbook;
    let [rows, columns] = [overview.rows, overview.columns].map(|count| count.to_string());
    let explained = match view.detail() {
        Some(detail) => inspector(overview, detail, view.inspector_class()),
        None => no_answer(view.cell.as_deref()),
    };
    html! {
        <div class="inspected counts-matrix">
            if is_in_a_lesson {
                <div class="card" data-name="raw-counts">
                    <h2>{"Counts"}</h2>{view.sheet("raw", "The counts", overview, |blocks| &blocks.counts)}
                </div>
            }
            <div class="card stack">
                <div class="card-head">
                    <h2>{format!("{}: pick any number", overview.weighting.label())}</h2>{save(props)}
                </div>
                {finder(props)}
                <div data-name="weights">
                    if is_in_a_lesson { <h2>{overview.weighting.label()}</h2> }
                    {view.sheet("cell", "The weighted matrix", overview, |blocks| &blocks.weights)}
                </div>
                if !is_textbook {
                    <p class="hint" data-testid="shape" data-rows={rows} data-columns={columns}>{shape(overview)}</p>
                }
            </div>
            {explained}
            if is_textbook { {textbook::editor(settings)} }
            {spectrum::values(props)}
        </div>
    }
}

fn shape(overview: &Overview) -> String {
    let Overview { matrix, rows, columns, stored, stride, .. } = *overview;
    let filled = numbers::significant(100.0 * stored as f64 / (rows as f64 * columns as f64), 2);
    let [rows, columns] = [(rows, Side::Rows), (columns, Side::Columns)].map(|(count, side)| {
        format!(
            "{} {}",
            numbers::whole(count),
            if count == 1 { matrix.noun(side).into() } else { matrix.plural(side) }
        )
    });
    let sampled = (matrix == MatrixKind::Neighbourhoods && stride > 1)
        .then(|| format!(" There is a neighbourhood around one token in every {stride}."));
    format!("{rows} × {columns}; {filled}% of the counts are not 0.{}", sampled.unwrap_or_default())
}

fn inspector(overview: &Overview, detail: &CellDetail, class: Classes) -> Html {
    let in_the_plays = CountsSettings {
        matrix: MatrixKind::Plays,
        weighting: Some(overview.weighting),
        find: detail.labels.clone(),
        ..CountsSettings::default()
    };
    let href = route::href("counts", &link::write(&in_the_plays));
    html! {
        <div {class} data-testid="inspector">
            <h2>{title(overview, detail)}</h2>
            {working::weight(overview.weighting, &detail.facts)}
            if overview.matrix == MatrixKind::Textbook {
                <p class="hint">
                    {"The counts are Jurafsky and Martin’s, from another edition than ours. "}
                    <a data-testid="in-the-plays" {href}>{"Read the lines in the play"}</a>
                </p>
            } else {
                {working::evidence(detail.facts.count, &detail.excerpts)}
            }
        </div>
    }
}

/// The entries have to be asked for, which `SaveCsv` cannot wait for.
fn save(TabProps { settings, job, overview }: &TabProps) -> Html {
    let (job, find, matrix) = (job.clone(), settings.find.clone(), overview.matrix);
    let onclick = move |_| {
        let answer = job.ask(&Question::Entries(find.clone()));
        spawn_local(async move {
            let Some(Answer::Entries(entries, has_more)) = answer.await else { return };
            let headings = [matrix.noun(Side::Rows), matrix.noun(Side::Columns), "count", "weight"]
                .map(Cell::from)
                .to_vec();
            let lines = entries.into_iter().map(|(row, column, count, weight)| {
                vec![row.into(), column.into(), count.into(), weight.into()]
            });
            let table: Vec<Vec<Cell>> = [headings].into_iter().chain(lines).collect();
            export::save(&export::file_name(matrix.key(), "csv"), export::csv(&table).as_bytes());
            status::flash(has_more.then(|| {
                format!(
                    "The file has the first {} entries. Search the table to save another part.",
                    numbers::whole(MOST_SAVED)
                )
            }));
        });
    };
    html! {
        <button class="quiet small" data-testid="save-csv" aria-label="Save as CSV: the matrix" {onclick}>
            {Icon::Save}{"CSV"}
        </button>
    }
}
