//! Neighbours and search: a ranking by the weighted matrix beside one by its components.

use embed::latent::Side;
use runtime::Choice;
use ui::job::use_answer;
use ui::page::guided;
use ui::widgets::{SaveCsv, Segmented, TextField, working};
use ui::{export, numbers};
use yew::prelude::*;

use super::no_answer::{longer_name, no_answer, no_answer_about};
use super::{TabProps, challenges};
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
pub(super) fn Neighbours(props: &TabProps) -> Html {
    let TabProps { settings, job, overview } = props;
    let side = settings.side;
    let answer = use_answer(job, Some(Question::Neighbours(side, settings.of.clone())));
    let found =
        if let Some(Answer::Neighbours(found)) = answer.as_deref() { Some(found) } else { None };
    let factor = match side {
        Side::Rows if overview.scaled => "UΣ",
        Side::Rows => "U",
        Side::Columns => "VΣ",
    };
    let titles = |found: &Rankings| {
        let nearest = format!("Nearest to {}", found.target);
        [
            format!("{nearest}, before the SVD"),
            format!("{nearest}, by {factor} at rank {}", overview.k),
        ]
    };
    html! {
        <>
            <div class="card columns counts-pair">
                <Segmented<Side> name="side" label="Neighbours among the" help="Compares rows, or columns."
                    value={side} onchange={settings.setter(|s, side| (s.side, s.of) = (side, String::new()))} />
                <TextField name="of" label={format!("Which {}", overview.matrix.noun(side))}
                    help="Lists the ones whose vectors have the highest cosine with it."
                    placeholder={found.map(|found| found.target.clone())}
                    value={settings.of.clone()} oninput={settings.slider(|s, text| s.of = text)} />
            </div>
            if let Some(found) = found {
                {longer_name(props, side, &found.target)}
                {right_angles(overview, found, factor)}
                <Lists rankings={found.clone()} symbols={["a", "b"]} titles={titles(found)}
                    follow={settings.setter(|s, label| s.of = label)} />
            } else {
                {no_answer_about(props, answer.as_deref())}
            }
        </>
    }
}

/// At full rank `U` only turns the rows, each onto an axis of its own. Then all cosines are 0.
fn right_angles(overview: &Overview, found: &Rankings, factor: &str) -> Html {
    let are_zero = found.latent.iter().all(|hit| hit.cosine.value().abs() < 5e-4);
    html! {
        if factor == "U" && overview.k == overview.rank() && are_zero && !found.latent.is_empty() {
            <p class="callout caution" data-testid="explanation">
                {format!("These cosines are 0 because rank {} is the full rank. ", overview.k)}
                {"Nothing is left out, so each row of U gets a direction of its own. "}
                {"Lower the rank, or use UΣ in More settings."}
            </p>
        }
    }
}

#[component]
pub(super) fn Search(TabProps { settings, job, overview }: &TabProps) -> Html {
    let suggested = if settings.counts_own_data() { &[] } else { suggestions(overview.matrix) };
    let query = Some(settings.query.as_str())
        .filter(|query| !query.is_empty())
        .or(suggested.first().copied())
        .unwrap_or_default();
    let answer = use_answer(job, Some(Question::Search(query.to_owned())));
    let found =
        if let Some(Answer::Search(found)) = answer.as_deref() { Some(found) } else { None };
    challenges::use_search_challenge(
        found.filter(|found| found.target == query && !job.is_stale()),
    );
    let onclick = settings.setter(|s, _| s.choose(MatrixKind::Summaries));
    let to_summaries = html! {
        <button class="chip" data-testid="search-summaries" {onclick}>{"Search 10,033 Wikipedia summaries"}</button>
    };
    if overview.matrix == MatrixKind::Words {
        let why = "Search ranks documents, and this matrix has none.";
        return html!(<div class="empty stack"><p>{why}</p><p>{to_summaries}</p></div>);
    }
    let chip = |&text: &&'static str| {
        let onclick = settings.setter(move |s, _| s.query = text.into());
        html!(<button class="chip" aria-pressed={(text == query).to_string()} translate="no" {onclick}>{text}</button>)
    };
    html! {
        <>
            <div class="card columns counts-query">
                <TextField name="query" label="Query" help="What to search for." placeholder={query.to_owned()}
                    value={settings.query.clone()} oninput={settings.slider(|s, text| s.query = text)} />
                <div class="chips">
                    {for suggested.iter().map(chip)}
                    if overview.matrix != MatrixKind::Summaries { {to_summaries} }
                </div>
            </div>
            if let Some(found) = found {
                if !found.unknown.is_empty() {
                    <p class="callout caution">{format!("The matrix has no row for: {}.", found.unknown.join(", "))}</p>
                }
                <Lists rankings={found.clone()} symbols={["q", "d"]} titles={search_titles(overview)} />
            } else {
                <div data-name="nearest">{no_answer(answer.as_deref())}</div>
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
    let picked = use_state(|| None::<(usize, usize)>);
    let is_in_a_lesson = guided::use_lesson().is_some();
    let lists = [&rankings.direct, &rankings.latent];
    let chosen = picked.filter(|&(list, place)| place < lists[list].len()).unwrap_or((1, 0));
    let list = |which: usize| {
        let line = |(place, hit): (usize, &Hit)| {
            let picked = picked.clone();
            let onclick = Callback::from(move |_| picked.set(Some((which, place))));
            list_item(hit, which, (!is_in_a_lesson).then_some(((which, place) == chosen, onclick)))
        };
        let cells = |hit: &Hit| [hit.label.as_str().into(), hit.cosine.value().into()];
        let rows = export::table(["Label", "Cosine"], lists[which].iter().map(cells));
        html! {
            <div class="card counts-list" data-name={["nearest-before", "nearest"][which]}>
                <div class="card-head">
                    <h2>{&titles[which]}</h2><SaveCsv title={titles[which].clone()} rows={move |()| rows.clone()} />
                </div>
                <ol class="hits">{for lists[which].iter().enumerate().map(line)}</ol>
                if lists[which].is_empty() { <p class="hint">{"There is nothing to rank."}</p> }
            </div>
        }
    };
    html! {
        <div class="counts-lists">
            {list(0)}{list(1)}
            if let Some(hit) = lists[chosen.0].get(chosen.1) {
                <div class={classes!("card", "stack", "explainer", picked.map(|_| "picked"))} data-testid="inspector">
                    {inspector(&rankings.target, hit, *symbols, follow.as_ref())}
                </div>
            }
        </div>
    }
}

/// With `button`, which says whether it is pressed, it can be picked.
fn list_item(hit: &Hit, list: usize, button: Option<(bool, Callback<MouseEvent>)>) -> Html {
    let value = hit.cosine.value();
    let (is_pressed, onclick) = button.unzip();
    html! {
        <li>
            <@{if onclick.is_some() { "button" } else { "div" }} class="hit" data-testid={["direct", "latent"][list]}
                data-label={hit.label.clone()} data-value={value.to_string()} {onclick}
                data-shares-nothing={hit.shares_nothing.to_string()} aria-pressed={is_pressed.map(|it| it.to_string())}>
                <span>
                    <span translate="no">{&hit.label}</span>
                    if hit.shares_nothing && list == 1 && value > 0.005 {
                        {" "}<span class="counts-badge">{"nothing shared"}</span>
                    }
                </span>
                <span>{numbers::fixed(value, 3)}</span>
                <span class="parts"><span style={format!("width: {}%", 100.0 * value.max(0.0))} /></span>
            </@>
        </li>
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
    let line = |&(ref name, a, b): &(String, f32, f32)| {
        html! {
            <tr>
                <th scope="row">{name}</th>
                for value in [a, b, cosine.share(a * b)] { <td class="number">{numbers::short(value)}</td> }
            </tr>
        }
    };
    let heading = |text: &str| html!(<th scope="col" class="number">{text}</th>);
    let title = format!("“{target}” and {label}");
    let follow = follow.map(|follow| follow.reform(move |_| label.clone()));
    html! {
        <>
            <div class="card-head">
                <h2>{title}</h2><SaveCsv title="Parts of the cosine" rows={move |()| rows.clone()} />
            </div>
            if let Some(excerpt) = &hit.excerpt {
                <ul class="excerpts" translate="no"><li data-testid="excerpt">{working::marked(excerpt)}</li></ul>
            }
            {working::cosine(cosine, symbols)}
            if !cosine.terms.is_empty() {
                <table class="data counts-parts">
                    <thead><tr>
                        <th scope="col">{format!("Largest of {} parts", numbers::whole(cosine.products))}</th>
                        {for [symbols[0], symbols[1], "Adds"].map(heading)}
                    </tr></thead>
                    <tbody>{for cosine.terms.iter().map(line)}</tbody>
                </table>
            }
            if let Some(onclick) = follow {
                <div><button class="small" data-testid="follow" {onclick}>{"See its neighbours"}</button></div>
            }
        </>
    }
}
