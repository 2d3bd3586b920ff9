//! The documents ranked against a query, with each term's part in each score.

use text::counts::{Query, QueryTerm};
use ui::export::{self, Cell};
use ui::numbers;
use ui::plots::Ink;
use ui::widgets::{SaveCsv, TextField, working};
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
        html! {
            <li>
                <button class="hit" data-testid="result" data-index={document.to_string()} data-value={score.to_string()}
                    aria-pressed={(chosen == Some(document)).to_string()} onclick={move |_| picked.set(Some(document))}>
                    if place < IN_DETAIL {
                        <span>
                            <span class="hint">{format!("d{} ", document + 1)}</span>
                            {working::marked(&analysis.marked(document, |term| query.0.iter().any(|asked| asked.term == term)))}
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
            vec![Cell::from(analysis.documents[document].as_str()), score.into()]
        };
        move |()| {
            [vec!["Document".into(), "Cosine".into()]]
                .into_iter()
                .chain(ranking.iter().map(&line))
                .collect()
        }
    };
    html! {
        <div class="inspected">
            <div class="card stack">
                <TextField name="query" label="Query" value={settings.query.clone()} oninput={settings.slider(|s, text| s.query = text)} />
                if let Some(problem) = problem(&query) { <p class="callout caution" data-testid="explanation">{problem}</p> }
                <div>
                    <div class="card-head"><h2>{"Best match first"}</h2><SaveCsv title="Search results" {rows} /></div>
                    <ol class="hits text-results">{for ranking.iter().enumerate().map(result)}</ol>
                </div>
                <p class="hint">{"A bar is the cosine, from 0 to 1, split by the terms that earn it. Click a result for its working."}</p>
            </div>
            if let Some(document) = chosen {
                <Score analysis={analysis.clone()} {query} {document} />
            }
        </div>
    }
}

fn problem(query: &Query) -> Option<&'static str> {
    if query.0.is_empty() {
        Some("The query has no terms. It is the zero vector, so every cosine is 0.")
    } else if query.known().count() == 0 {
        Some(
            "No term of the query is in any document, so every cosine is 0. Counting knows nothing of synonyms.",
        )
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
        (share > 0.0).then(|| html!(<span {style} title={format!("{term}: {}", numbers::short(share))}>{term}</span>))
    };
    html!(<span class="parts" aria-hidden="true">{for query.0.iter().enumerate().filter_map(part)}</span>)
}

#[derive(Properties, PartialEq)]
struct ScoreProps {
    analysis: std::rc::Rc<Analysis>,
    query: Query,
    document: usize,
}

#[component]
fn Score(ScoreProps { analysis, query, document }: &ScoreProps) -> Html {
    // A term of the query, and whether it is the document's weight for it that was clicked.
    let picked = use_state(|| None::<(usize, bool)>);
    let cosine = query.explain(&analysis.weights, &analysis.lengths, *document);
    let line = |(i, term): (usize, &QueryTerm)| {
        let in_document = term.row.map_or(0.0, |row| analysis.weights.get(row, *document));
        let number = |of_document: bool, value: f32| {
            let (is_picked, picked) = (*picked == Some((i, of_document)), picked.clone());
            html! {
                <td class="number"><button class="small" data-testid="weight" aria-pressed={is_picked.to_string()}
                    onclick={move |_| picked.set((!is_picked).then_some((i, of_document)))}>{numbers::short(value)}</button></td>
            }
        };
        let share = cosine.share(term.weight * in_document);
        html! {
            <tr data-testid="contribution" data-term={term.term.clone()} data-value={share.to_string()}>
                <th scope="row">{&term.term}if term.row.is_none() { <span class="hint">{" in no document"}</span> }</th>
                {number(false, term.weight)}{number(true, in_document)}
                <td class="number">{numbers::fixed(share, 4)}</td>
            </tr>
        }
    };
    let detail = picked.and_then(|(i, of_document)| Some((query.0.get(i)?, of_document))).map(|(term, of_document)| {
        let absent = || analysis.margins.query_facts(None, 0.0, analysis.terms[*document].len());
        let facts = if of_document { term.row.map_or_else(absent, |row| analysis.facts(row, *document)) } else { term.facts };
        html! {
            <>
                <h3>{format!("“{}” in the {}", term.term, if of_document { "document" } else { "query" })}</h3>
                {working::weight(analysis.weighting, &facts)}
                if of_document { {working::evidence(facts.count, &analysis.excerpts(&term.term, *document))} }
            </>
        }
    });
    let cells = |term: &QueryTerm| {
        let in_document = term.row.map_or(0.0, |row| analysis.weights.get(row, *document));
        let share = cosine.share(term.weight * in_document);
        [term.term.as_str().into(), term.weight.into(), in_document.into(), share.into()]
    };
    let rows = export::table(["Term", "Query", "Document", "Adds"], query.0.iter().map(cells));
    let name = format!("d_{{{}}}", document + 1);
    html! {
        <div class="card stack explainer" data-testid="inspector">
            <div class="card-head"><h2>{format!("The score of d{}", document + 1)}</h2><SaveCsv title="Parts of the score" rows={move |()| rows.clone()} /></div>
            {working::cosine(&cosine, ["q", &name])}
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
