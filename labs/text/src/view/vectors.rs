//! The term × document matrix, and a bag of words as a sum of one-hot vectors.

use linalg::Matrix;
use runtime::{Choice, Frame, Viewport};
use ui::export::Cell;
use ui::widgets::{SaveCsv, Sheet, working};
use yew::prelude::*;

use super::{Analysis, TabProps};

const ONE_HOT_TOKENS: usize = 10;
const ONE_HOT_TERMS: usize = 24;
/// A larger matrix is saved as a list of its non-zero entries.
const MOST_DENSE_CELLS: usize = 100_000;

#[component]
pub(super) fn Vectors(props: &TabProps) -> Html {
    let analysis = &props.analysis;
    let (viewport, picked) = (use_state_eq(Viewport::default), use_state_eq(|| None));
    let totals = [analysis.vocabulary.len(), analysis.documents.len()];
    if totals[0] == 0 {
        return html!(<p class="empty">{"No term is left, so the vocabulary is empty."}</p>);
    }
    let [rows, columns] = [0, 1].map(|axis| viewport.range(axis, totals[axis]));
    let values = Matrix::from_fn(rows.len(), columns.len(), |i, j| {
        analysis.weights.get(rows.start + i, columns.start + j)
    });
    let first = [rows.start, columns.start];
    let labels = [
        rows.map(|row| (row, analysis.term(row))).collect(),
        columns.map(|d| (d, format!("d{}", d + 1))).collect(),
    ];
    let [row, document] = [0, 1].map(|axis| picked.unwrap_or([0, 0])[axis].min(totals[axis] - 1));
    let (term, facts) = (analysis.term(row), analysis.facts(row, document));
    let saved = analysis.clone();
    let title =
        format!("{} terms × {} documents: {}", totals[0], totals[1], analysis.weighting.label());
    let class = classes!("card", "stack", "explainer", picked.map(|_| "picked"));
    html! {
        <>
            <div class="inspected">
                <div class="card" data-name="bags">
                    <div class="card-head">
                        <h2>{title}</h2><SaveCsv title="Term-document matrix" rows={move |()| table(&saved)} />
                    </div>
                    <Sheet name="cell" label="Term × document matrix" corner="Term"
                        frame={Frame { totals, first, labels }} {values} selected={Some([row, document])}
                        onpick={move |at| picked.set(Some(at))} onscroll={move |now| viewport.set(now)} />
                </div>
                <div {class} data-testid="inspector">
                    <h2>{format!("“{term}” in d{}", document + 1)}</h2>
                    {working::weight(analysis.weighting, &facts)}
                    {working::evidence(facts.count, &analysis.excerpts(&term, document))}
                </div>
            </div>
            <div class="card stack">
                <div class="toolbar">
                    <h2>{"A bag of words is a sum of one-hot vectors"}</h2>{props.document_menu(0, "Document")}
                </div>
                {one_hots(analysis, props.pair()[0])}
            </div>
        </>
    }
}

fn table(analysis: &Analysis) -> Vec<Vec<Cell>> {
    let (weights, name) =
        (&analysis.weights, |document: usize| Cell::from(format!("d{}", document + 1)));
    let mut lines = Vec::new();
    if weights.rows() * weights.columns() <= MOST_DENSE_CELLS {
        lines.push(["Term".into()].into_iter().chain((0..weights.columns()).map(name)).collect());
        for (row, values) in weights.to_dense().each_row().enumerate() {
            lines.push(
                [analysis.term(row).into()]
                    .into_iter()
                    .chain(values.iter().map(|&value| value.into()))
                    .collect(),
            );
        }
    } else {
        lines.push(vec!["Term".into(), "Document".into(), "Weight".into()]);
        for (row, entries) in weights.each_row().enumerate() {
            lines.extend(entries.iter().map(|&(d, weight)| {
                vec![analysis.term(row).into(), name(d as usize), weight.into()]
            }));
        }
    }
    lines
}

fn one_hots(analysis: &Analysis, document: usize) -> Html {
    let tokens = &analysis.terms[document];
    let hot: Vec<usize> = tokens
        .iter()
        .take(ONE_HOT_TOKENS)
        .filter_map(|token| analysis.row_of(&token.text))
        .collect();
    let is_whole = analysis.vocabulary.len() <= ONE_HOT_TERMS;
    let shown: Vec<usize> =
        (0..analysis.vocabulary.len()).filter(|row| is_whole || hot.contains(row)).collect();
    let digit =
        |value: f32| html!(<td class={(value > 0.0).then_some("hot")}>{value.to_string()}</td>);
    let line = |name: &str, cell: &dyn Fn(usize) -> Cell| -> Vec<Cell> {
        [name.into()].into_iter().chain(shown.iter().map(|&row| cell(row))).collect()
    };
    let mut rows = vec![line("Term", &|row| analysis.term(row).into())];
    rows.extend(
        hot.iter().map(|&own| line(&analysis.term(own), &|row| f32::from(row == own).into())),
    );
    rows.push(line("Bag of words", &|row| analysis.counts.get(row, document).into()));
    let numbers = |name: String, value: &dyn Fn(usize) -> f32| {
        html! {
            <tr><th scope="row">{name}</th>{for shown.iter().map(|&row| digit(value(row)))}</tr>
        }
    };
    let (more, places) = (tokens.len() - hot.len(), analysis.vocabulary.len());
    html! {
        <>
            <div class="scroll" tabindex="0" role="group" aria-label="One-hot vectors">
                <table class="text-one-hot" data-testid="one-hot">
                    <thead translate="no">
                        <tr><td />for &row in &shown { <th scope="col">{analysis.term(row)}</th> }</tr>
                    </thead>
                    <tbody translate="no">
                        {for hot.iter().map(|&own| numbers(analysis.term(own), &|row| f32::from(row == own)))}
                        if more > 0 {
                            <tr><th scope="row">{format!("{more} more")}</th>for _ in &shown { <td>{"⋮"}</td> }</tr>
                        }
                    </tbody>
                    <tfoot data-name="sum">{numbers("Sum".into(), &|row| analysis.counts.get(row, document))}</tfoot>
                </table>
            </div>
            <div><SaveCsv title="One-hot vectors" rows={move |()| rows.clone()} /></div>
            if !is_whole {
                <p class="hint">{format!("Each vector has {places} places. Places that are 0 here are left out.")}</p>
            }
        </>
    }
}
