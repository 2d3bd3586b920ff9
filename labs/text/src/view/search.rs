//! The documents ranked against a query, with each term's part in each score.

use text::counts::{Query, QueryTerm};
use ui::plots::Ink;
use ui::widgets::{SaveCsv, TextField, working};
use ui::{export, numbers};
use yew::prelude::*;

use super::{Analysis, TabProps};

/// Below so many results, only the score is shown.
const IN_DETAIL: usize = 30;

#[component]
pub(super) fn Search(TabProps { settings, analysis }: &TabProps) -> Html {
    let picked = use_state(|| None::<usize>);
    let query = analysis.query(&settings.query);
    let ranking = analysis.ranking(&query);
    let chosen =
        picked.filter(|&document| document < ranking.len()).or(ranking.first().map(|best| best.0));
    let result = |(place, &(document, score)): (usize, &(usize, f32))| {
        let picked = picked.clone();
        let is_asked = |term: &str| query.0.iter().any(|asked| asked.term == term);
        html! {
            <li>
                <button class="hit" data-testid="result" data-index={document.to_string()}
                    data-value={score.to_string()} aria-pressed={(chosen == Some(document)).to_string()}
                    translate="no" onclick={move |_| picked.set(Some(document))}>
                    if place < IN_DETAIL {
                        <span>
                            <span class="hint">{format!("d{} ", document + 1)}</span>
                            {working::marked(&analysis.marked(document, is_asked))}
                        </span>
                        <strong>{numbers::fixed(score, 4)}</strong>
                        {parts(analysis, &query, document)}
                    } else {
                        <span>{analysis.title(document)}</span>{numbers::fixed(score, 4)}
                    }
                </button>
            </li>
        }
    };
    let rows = {
        let (analysis, ranking) = (analysis.clone(), ranking.clone());
        let line = move |&(document, score): &(usize, f32)| {
            [analysis.documents[document].as_str().into(), score.into()]
        };
        move |()| export::table(["Document", "Cosine"], ranking.iter().map(&line))
    };
    let best = ranking.first().filter(|best| best.1 > 0.0).map(|best| (best.0 + 1).to_string());
    html! {
        <div class="inspected">
            <div class="card stack">
                <TextField name="query" label="Query" help="What to search for. It is counted like a document."
                    value={settings.query.clone()} oninput={settings.slider(|s, text| s.query = text)} />
                if let Some(problem) = problem(&query) {
                    <p class="callout caution" data-testid="explanation">{problem}</p>
                }
                <div>
                    <div class="card-head"><h2>{"Best match first"}</h2><SaveCsv title="Search results" {rows} /></div>
                    <ol class="hits text-results" data-testid="ranking" data-value={best}>
                        {for ranking.iter().enumerate().map(result)}
                    </ol>
                </div>
                <p class="hint">{"A bar is the cosine. Each part of it is one term. Pick a result to see its sums."}</p>
            </div>
            if let Some(document) = chosen {
                <Score analysis={analysis.clone()} {query} {document} is_picked={picked.is_some()} />
            }
        </div>
    }
}

fn problem(query: &Query) -> Option<&'static str> {
    if query.0.is_empty() {
        Some("The query has no terms. Its vector is all zeros, so every cosine is 0.")
    } else if query.known().count() == 0 {
        Some("No term of the query is in any document, so every cosine is 0.")
    } else {
        (query.length() == 0.0)
            .then_some("Every term of the query has an IDF of 0, so every cosine is 0.")
    }
}

/// A bar as long as the score, with a part for each term.
fn parts(analysis: &Analysis, query: &Query, document: usize) -> Html {
    let cosine = query.explain(&analysis.weights, &analysis.lengths, document);
    let part = |(i, QueryTerm { term, row, weight, .. }): (usize, &QueryTerm)| {
        let share = cosine.share(weight * analysis.weights.get((*row)?, document));
        let style = format!("width: {}%; background: {}", 100.0 * share, Ink::Series(i).tint(0.7));
        let title = format!("{term}: {}", numbers::short(share));
        (share > 0.0).then(|| html!(<span {style} {title}>{term}</span>))
    };
    html!(<span class="parts" aria-hidden="true">{for query.0.iter().enumerate().filter_map(part)}</span>)
}

#[derive(Properties, PartialEq)]
struct ScoreProps {
    analysis: std::rc::Rc<Analysis>,
    query: Query,
    document: usize,
    /// Whether the student picked this document.
    is_picked: bool,
}

#[component]
fn Score(ScoreProps { analysis, query, document, is_picked }: &ScoreProps) -> Html {
    // A term of the query, and whether it is the document's weight for it that was clicked.
    let picked = use_state(|| None::<(usize, bool)>);
    let cosine = query.explain(&analysis.weights, &analysis.lengths, *document);
    let in_document =
        |term: &QueryTerm| term.row.map_or(0.0, |row| analysis.weights.get(row, *document));
    let share = |term: &QueryTerm| cosine.share(term.weight * in_document(term));
    let number = |which: (usize, bool), value: f32| {
        let (is_picked, picked) = (*picked == Some(which), picked.clone());
        html! {
            <td class="number">
                <button class="small" data-testid="weight" aria-pressed={is_picked.to_string()}
                    onclick={move |_| picked.set((!is_picked).then_some(which))}>{numbers::short(value)}</button>
            </td>
        }
    };
    let line = |(i, term): (usize, &QueryTerm)| {
        html! {
            <tr data-testid="contribution" data-term={term.term.clone()} data-value={share(term).to_string()}>
                <th scope="row">
                    <span translate="no">{&term.term}</span>
                    if term.row.is_none() { <span class="hint">{" in no document"}</span> }
                </th>
                {number((i, false), term.weight)}{number((i, true), in_document(term))}
                <td class="number">{numbers::fixed(share(term), 4)}</td>
            </tr>
        }
    };
    let detail = picked.and_then(|(i, of_document)| {
        Some(weight_working(analysis, query.0.get(i)?, of_document.then_some(*document)))
    });
    let cells = |term: &QueryTerm| {
        [
            term.term.as_str().into(),
            term.weight.into(),
            in_document(term).into(),
            share(term).into(),
        ]
    };
    let rows = export::table(["Term", "Query", "Document", "Adds"], query.0.iter().map(cells));
    html! {
        <div class={classes!("card", "stack", "explainer", is_picked.then_some("picked"))} data-testid="inspector">
            <div class="card-head">
                <h2>{format!("The score of d{}", document + 1)}</h2>
                <SaveCsv title="Parts of the score" rows={move |()| rows.clone()} />
            </div>
            {working::cosine(&cosine, ["q", &format!("d_{{{}}}", document + 1)])}
            <table class="data text-terms">
                <thead><tr>
                    <th scope="col">{"Term"}</th>
                    for heading in ["Query", "Document", "Adds"] { <th scope="col" class="number">{heading}</th> }
                </tr></thead>
                <tbody>{for query.0.iter().enumerate().take(40).map(line)}</tbody>
            </table>
            {detail}
        </div>
    }
}

/// How a term got its weight in a document, or else in the query.
fn weight_working(analysis: &Analysis, term: &QueryTerm, document: Option<usize>) -> Html {
    let facts = match (document, term.row) {
        (None, _) => term.facts,
        (Some(document), Some(row)) => analysis.facts(row, document),
        (Some(document), None) => {
            analysis.margins.query_facts(None, 0.0, analysis.terms[document].len())
        }
    };
    html! {
        <>
            <h3>{format!("“{}” in the {}", term.term, document.map_or("query", |_| "document"))}</h3>
            {working::weight(analysis.weighting, &facts)}
            if let Some(document) = document {
                {working::evidence(facts.count, &analysis.excerpts(&term.term, document))}
            }
        </>
    }
}
