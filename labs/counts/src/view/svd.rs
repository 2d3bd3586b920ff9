//! The truncated SVD: the reconstruction beside the original, the spectrum, and the link to PCA.

use ui::export::Cell;
use ui::job::use_answer;
use ui::widgets::{Fold, Plot, Switch, Table, working};
use ui::{numbers, tex};
use yew::prelude::*;

use super::matrix::{TableView, finder, title, use_table_view};
use super::no_answer::no_answer;
use super::{TabProps, factors, spectrum};
use crate::{Answer, CellDetail, Overview, Question};

#[component]
pub(super) fn SvdTab(props: &TabProps) -> Html {
    let (overview, view) = (&props.overview, use_table_view(props));
    let picked = view.detail().map(|detail| detail.at);
    let drawn = view.blocks().filter(|blocks| overview.k > 0 && !blocks.frame.totals.contains(&0));
    html! {
        <>
            {drawn.map(|blocks| factors::diagram(overview, blocks, picked))}
            <div class="inspected counts-svd">
                <div class="card stack">{finder(props)}{sheets(overview, &view)}</div>
                {view.detail().map(|detail| inspector(overview, detail, view.inspector_class()))}
                {spectrum::values(props)}
            </div>
            <Plot name="spectrum" figure={spectrum::figure(overview)} aspect=2.2 tallest=14.0 />
            <div class="card">
                <Fold name="pca" label="The link to eigenvalues and PCA" lazy=true open={props.settings.centred}>
                    <Pca ..props.clone() />
                </Fold>
            </div>
        </>
    }
}

/// The matrix beside what the SVD rebuilds of it.
fn sheets(overview: &Overview, view: &TableView) -> Html {
    html! {
        <div class="columns twin-sheets">
            <div>
                <div class="card-head">
                    <h2>{"The weighted matrix"}</h2>{view.save("The weights in view", |blocks| &blocks.weights)}
                </div>
                {view.sheet("cell", "The weighted matrix", overview, |blocks| &blocks.weights)}
            </div>
            <div>
                <div class="card-head">
                    <h2>{format!("Rebuilt at rank {}", overview.k)}</h2>
                    {view.save("The reconstruction in view", |blocks| &blocks.reconstruction)}
                </div>
                {view.sheet("rebuilt", "The reconstruction", overview, |blocks| &blocks.reconstruction)}
            </div>
        </div>
    }
}

fn inspector(overview: &Overview, detail: &CellDetail, class: Classes) -> Html {
    let CellDetail { terms, mean, facts, .. } = detail;
    // What rounding leaves of a 0 is written as 0.
    let factor = |value: f32| tex::term(if value.abs() < 1e-7 { 0.0 } else { value });
    let products = terms.iter().map(|term| term.map(factor).join(r" \times "));
    let (symbol, filled) = if overview.centred {
        (r"\text{mean} +", format!("{} +", tex::number(*mean)))
    } else {
        ("", String::new())
    };
    let rebuilt = terms.iter().fold(*mean, |sum, [u, sigma, v]| sum + u * sigma * v);
    let steps = [
        format!(r"{symbol} \textstyle\sum_i U_{{wi}} \, \sigma_i \, V_{{ci}}"),
        format!("{filled} {}", working::sum(products, terms.len())),
        tex::number(rebuilt),
    ];
    let [weight, count] = [overview.weighting.weigh(facts), facts.count].map(numbers::short);
    html! {
        <div {class} data-testid="inspector">
            <h2>{title(overview, detail)}</h2>
            {working::equalities(&format!("C_{{{}}}", overview.k), steps)}
            <p class="hint">{format!("The original is {weight}, from a count of {count}.")}</p>
        </div>
    }
}

#[component]
fn Pca(TabProps { settings, job, overview }: &TabProps) -> Html {
    let answer = use_answer(job, Some(Question::Pca));
    let table = match answer.as_deref() {
        Some(Answer::Pca([eigenvalues, variances])) => {
            let headings =
                ["Component", "σ²", "Eigenvalue of CCᵀ", "σ² ÷ columns", "Variance by PCA"]
                    .map(Cell::from)
                    .to_vec();
            let figures = overview
                .values
                .iter()
                .take(overview.rank().min(8))
                .zip(eigenvalues)
                .zip(variances)
                .enumerate();
            let lines = figures.map(|(i, ((sigma, &eigenvalue), &variance))| {
                let square = sigma * sigma;
                [1.0 + i as f32, square, eigenvalue, square / overview.columns as f32, variance]
                    .map(Cell::from)
                    .to_vec()
            });
            let rows: Vec<_> = [headings].into_iter().chain(lines).collect();
            html!(<div data-testid="pca-table"><Table title="The SVD beside another method" {rows} /></div>)
        }
        other => no_answer(other),
    };
    html! {
        <>
            <p>
                {"The squared singular values are always the eigenvalues of CCᵀ. "}
                {"Subtract each row’s mean, and the last two columns agree too: the SVD has become PCA."}
            </p>
            <Switch name="centre" label="Subtract each row’s mean" help="Turns the SVD into PCA."
                value={settings.centred} onchange={settings.setter(|s, on| s.centred = on)} />
            {table}
        </>
    }
}
