//! Neighbours and search: a ranking by the weighted matrix beside one by its components.

use embed::latent::Side;
use runtime::Choice;
use ui::export::{self, Cell};
use ui::job::use_answer;
use ui::numbers;
use ui::widgets::{SaveCsv, Segmented, TextField, working};
use yew::prelude::*;

use super::{TabProps, challenges, no_answer};
use crate::{Answer, Hit, MatrixKind, Overview, Question, Rankings};

/// Queries to try. The first stands in for an empty one.
pub fn suggestions(matrix: MatrixKind) -> &'static [&'static str] {
    match matrix {
        MatrixKind::Textbook => &["battle", "fool wit"],
        MatrixKind::Plays => &["rome senate", "crown england", "fairy"],
        MatrixKind::Summaries | MatrixKind::Neighbourhoods => {
            &["movie", "illness", "automobile", "songwriter", "astronomy"]
        }
        MatrixKind::Farms => &["olives", "yams, cocoa", "barley, milk"],
        MatrixKind::Own => &["car", "tulip"],
        MatrixKind::Baskets => &["pasta", "rice"],
        MatrixKind::Words => &[],
    }
}

#[component]
pub(super) fn Neighbours(TabProps { settings, job, overview }: &TabProps) -> Html {
    let side = settings.side;
    let answer = use_answer(job, Some(Question::Neighbours(side, settings.of.clone())));
    let found =
        if let Some(Answer::Neighbours(found)) = answer.as_deref() { Some(found) } else { None };
    let factor = match side {
        Side::Rows if settings.scaled => "UΣ",
        Side::Rows => "U",
        Side::Columns => "VΣ",
    };
    html! {
        <>
            <div class="card columns counts-pair">
                <Segmented<Side> name="side" label="Neighbours among the" value={side} onchange={settings.setter(|s, side| (s.side, s.of) = (side, String::new()))} />
                <TextField name="of" label={format!("Of which {}", overview.matrix.noun(side))} placeholder={found.map(|found| found.target.clone())}
                    value={settings.of.clone()} oninput={settings.slider(|s, text| s.of = text)} />
            </div>
            if let Some(found) = found {
                <Lists rankings={found.clone()} symbols={["a", "b"]} follow={settings.setter(|s, label| s.of = label)}
                    titles={[format!("Nearest to {}, before the SVD", found.target), format!("At rank {}, by {factor}", overview.k)]} />
            } else {
                {no_answer(answer.as_deref())}
            }
        </>
    }
}

#[component]
pub(super) fn Search(TabProps { settings, job, overview }: &TabProps) -> Html {
    let suggested = suggestions(overview.matrix);
    let query = Some(settings.query.as_str())
        .filter(|query| !query.is_empty())
        .or(suggested.first().copied())
        .unwrap_or_default();
    let answer = use_answer(job, Some(Question::Search(query.to_owned())));
    let found =
        if let Some(Answer::Search(found)) = answer.as_deref() { Some(found) } else { None };
    challenges::use_search_challenge(overview, found);
    let to_summaries = html! {
        <button class="chip" data-testid="search-summaries" onclick={settings.setter(|s, _| s.choose(MatrixKind::Summaries))}>{"Search 10,033 Wikipedia summaries"}</button>
    };
    if overview.matrix == MatrixKind::Words {
        return html!(<div class="empty stack"><p>{"Search ranks documents, and this matrix has none."}</p><p>{to_summaries}</p></div>);
    }
    let chip = |&text: &&'static str| {
        html! {
            <button class="chip" aria-pressed={(text == query).to_string()} onclick={settings.setter(move |s, _| s.query = text.into())}>{text}</button>
        }
    };
    html! {
        <>
            <div class="card columns counts-query">
                <TextField name="query" label="Query" placeholder={query.to_owned()} value={settings.query.clone()} oninput={settings.slider(|s, text| s.query = text)} />
                <div class="chips">{for suggested.iter().map(chip)}if overview.matrix != MatrixKind::Summaries { {to_summaries} }</div>
            </div>
            if let Some(found) = found {
                if !found.unknown.is_empty() {
                    <p class="callout caution">{format!("The matrix has no row for: {}.", found.unknown.join(", "))}</p>
                }
                <Lists rankings={found.clone()} symbols={["q", "d"]} titles={search_titles(overview)} />
            } else {
                {no_answer(answer.as_deref())}
            }
        </>
    }
}

fn search_titles(overview: &Overview) -> [String; 2] {
    [
        format!("By shared terms: {}", overview.weighting.label()),
        format!("By LSI, at rank {}", overview.k),
    ]
}

#[derive(Properties, PartialEq)]
struct ListsProps {
    rankings: Rankings,
    titles: [String; 2],
    /// The target's and a hit's, in formulas.
    symbols: [&'static str; 2],
    /// Makes a hit the target.
    #[prop_or_default]
    follow: Option<Callback<String>>,
}

#[component]
fn Lists(ListsProps { rankings, titles, symbols, follow }: &ListsProps) -> Html {
    // Which list, and which place in it.
    let picked = use_state(|| (1, 0));
    let lists = [&rankings.direct, &rankings.latent];
    let (chosen, place) =
        Some(*picked).filter(|&(list, place)| place < lists[list].len()).unwrap_or((1, 0));
    let list = |which: usize| {
        let line = |(i, hit): (usize, &Hit)| {
            let (picked, value) = (picked.clone(), hit.cosine.value());
            html! {
                <li>
                    <button class="hit" data-testid={["direct", "latent"][which]} data-label={hit.label.clone()} data-value={value.to_string()}
                        data-shares-nothing={hit.shares_nothing.to_string()} aria-pressed={((which, i) == (chosen, place)).to_string()}
                        onclick={move |_| picked.set((which, i))}>
                        <span>{&hit.label}if hit.shares_nothing && which == 1 && value > 0.005 { {" "}<span class="counts-badge">{"no overlap"}</span> }</span>
                        <span>{numbers::fixed(value, 3)}</span>
                        <span class="parts"><span style={format!("width: {}%", 100.0 * value.max(0.0))} /></span>
                    </button>
                </li>
            }
        };
        let saved: Vec<Vec<Cell>> = lists[which]
            .iter()
            .map(|hit| vec![hit.label.as_str().into(), hit.cosine.value().into()])
            .collect();
        let rows = move |()| [vec![vec!["Label".into(), "Cosine".into()]], saved.clone()].concat();
        html! {
            <div class="card">
                <div class="card-head"><h2>{&titles[which]}</h2><SaveCsv title={titles[which].clone()} {rows} /></div>
                <ol class="hits">{for lists[which].iter().enumerate().map(line)}</ol>
                if lists[which].is_empty() { <p class="hint">{"There is nothing to rank."}</p> }
            </div>
        }
    };
    html! {
        <div class="counts-lists">
            {list(0)}{list(1)}
            if let Some(hit) = lists[chosen].get(place) { {inspector(&rankings.target, hit, *symbols, follow.as_ref())} }
        </div>
    }
}

fn inspector(
    target: &str,
    hit: &Hit,
    symbols: [&'static str; 2],
    follow: Option<&Callback<String>>,
) -> Html {
    let (cosine, label) = (&hit.cosine, hit.label.clone());
    let part = |&(ref name, a, b): &(String, f32, f32)| {
        [name.as_str().into(), a.into(), b.into(), cosine.share(a * b).into()]
    };
    let rows = export::table(["Part", target, &label, "Adds"], cosine.terms.iter().map(part));
    html! {
        <div class="card stack explainer" data-testid="inspector">
            <div class="card-head"><h2>{format!("“{target}” and {label}")}</h2><SaveCsv title="Parts of the cosine" rows={move |()| rows.clone()} /></div>
            if let Some(excerpt) = &hit.excerpt { <ul class="excerpts"><li data-testid="excerpt">{working::marked(excerpt)}</li></ul> }
            {working::cosine(cosine, symbols)}
            if !cosine.terms.is_empty() {
                <table class="data counts-parts">
                    <thead><tr>
                        <th scope="col">{format!("Largest of {} parts", numbers::whole(cosine.products))}</th>
                        for heading in [symbols[0], symbols[1], "Adds"] { <th scope="col" class="number">{heading}</th> }
                    </tr></thead>
                    <tbody>
                        for (name, a, b) in &cosine.terms {
                            <tr><th scope="row">{name}</th>for value in [*a, *b, cosine.share(a * b)] { <td class="number">{numbers::short(value)}</td> }</tr>
                        }
                    </tbody>
                </table>
            }
            if let Some(follow) = follow {
                <div><button class="small" data-testid="follow" onclick={follow.reform(move |_| label.clone())}>{"See its neighbours"}</button></div>
            }
        </div>
    }
}
