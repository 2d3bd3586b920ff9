//! The first tab: the neighbours of a word or a sum, as a list, a map and strips of colour.

mod figures;

use embed::explore::Metric;
use ui::export;
use ui::job::use_answer;
use ui::numbers;
use ui::widgets::{Plot, SaveCsv};
use yew::prelude::*;

use super::panel::{Panel, PanelProps, measure, use_reply};
use super::{challenges, chart};
use crate::{Expected, Found, Scored, Search};

#[component]
pub fn Near(PanelProps { panel }: &PanelProps) -> Html {
    let typed = &panel.settings.query;
    let query = panel.query(panel.search(typed));
    let asked = panel.first_set.as_ref().map(|_| query.clone());
    let first_set = use_answer(panel.first_set.as_ref().unwrap_or(&panel.job), asked)
        .filter(|answer| answer.query == query);
    let is_other_set =
        first_set.as_ref().is_some_and(|answer| answer.vectors != panel.task.vectors);
    let first_set = as_search(first_set.as_ref().and_then(|answer| answer.found.as_ref().ok()));
    // With nothing typed, the first set chooses a word. The second must show the same one.
    let chosen = first_set.filter(|_| typed.trim_ascii().is_empty()).map(|search| &search.reading);
    let reply = use_reply(panel, panel.search(chosen.unwrap_or(typed)));
    let search = as_search(reply.found());
    let first_set = first_set.filter(|_| is_other_set && reply.is_current);
    challenges::use_search_challenges(search.filter(|_| reply.is_current), first_set);

    let Some(search) = search else { return reply.placeholder(panel) };
    let map = if search.is_analogy {
        let remark = "The three words and their sum are drawn exactly. The other words are shadows on their plane.";
        chart::plot(panel, &search.chart, figures::parallelogram(search), remark)
    } else {
        chart::plot(
            panel,
            &search.chart,
            figures::neighbourhood(search),
            "Press a word to see its neighbours.",
        )
    };
    html! {
        <>
            <div class="words-split">{results(panel, search, first_set, reply.metric())}{map}</div>
            <Plot name={panel.id("strips")} figure={figures::strips(search)} aspect=1.5 tallest=14.0 />
        </>
    }
}

fn as_search(found: Option<&Found>) -> Option<&Search> {
    if let Some(Found::Search(search)) = found { Some(search) } else { None }
}

fn results(panel: &Panel, search: &Search, first_set: Option<&Search>, metric: Metric) -> Html {
    let title = format!("Nearest to {}", search.reading);
    let row = |Scored { word, value }: &Scored| {
        let style = format!("--share:{}", bar_length(*value, &search.results, metric));
        let is_expected = search.expected.as_ref().is_some_and(|expected| expected.word == *word);
        let tags = [
            (search.inputs.contains(word), "input"),
            (is_expected, "expected"),
            (first_set.is_some_and(|first_set| first_set.lists(word)), "in both"),
        ];
        let (data, query) = (word.clone(), word.clone());
        html! {
            <li>
                <button data-testid={panel.id("result")} data-word={data} data-value={value.to_string()} {style}
                    onclick={panel.search_for().reform(move |_| query.clone())}>
                    <span class="words-word" translate="no">{word}</span>
                    for (_, tag) in tags.into_iter().filter(|&(applies, _)| applies) { <small>{tag}</small> }
                    <span class="words-value">{value_text(*value)}</span>
                </button>
            </li>
        }
    };
    let listed = search.results.clone();
    let rows = move |()| {
        let rows = listed.iter().map(|result| [result.word.as_str().into(), result.value.into()]);
        export::table(["Word", measure(metric)], rows)
    };
    html! {
        <section class="card words-results" data-name="results">
            <div class="card-head">
                <h2>{"Nearest to "}<span translate="no">{&search.reading}</span></h2>
                <SaveCsv {title} {rows} />
            </div>
            {remarks(panel, search, first_set, metric)}
            <ol>{for search.results.iter().map(row)}</ol>
        </section>
    }
}

/// From 0 to 1. By either measure, a nearer word has a longer bar.
fn bar_length(value: f32, results: &[Scored], metric: Metric) -> f32 {
    match (metric, results.first().zip(results.last())) {
        (Metric::Euclidean, Some((nearest, furthest))) => {
            1.0 - value / (nearest.value + furthest.value).max(f32::MIN_POSITIVE)
        }
        _ => value.max(0.0),
    }
}

/// A distance can be of any size.
fn value_text(value: f32) -> String {
    let is_ordinary = value == 0.0 || (0.001..1000.0).contains(&value.abs());
    if is_ordinary { numbers::fixed(value, 3) } else { numbers::short(value) }
}

fn count(panel: &Panel, name: &str, value: usize) -> Html {
    html!(<strong data-testid={panel.id(name)} data-value={value.to_string()}>{numbers::whole(value)}</strong>)
}

fn remarks(panel: &Panel, search: &Search, first_set: Option<&Search>, metric: Metric) -> Html {
    let size = panel.job.snapshot().map(|size| {
        let (measure, words) = (measure(metric), numbers::whole(size.words));
        format!("{measure} · {} dimensions · {words} words", size.dimensions)
    });
    html! {
        <>
            <p class="hint">
                {size}
                if metric == Metric::Euclidean { {" · a longer bar is nearer"} }
                if let Some(first_set) = first_set {
                    {" · "}{count(panel, "overlap", search.overlap(first_set))}
                    {format!(" of {} in both lists", search.results.len())}
                }
            </p>
            if panel.settings.as_test {
                <p class="callout">{"As in the analogy test, only the 30,000 commonest words can be answers."}</p>
            }
            if search.is_zero && metric == Metric::Cosine {
                <p class="callout caution">
                    {"This is the zero vector. It has no direction, so every cosine counts as 0."}
                </p>
            }
            if let Some(expected) = &search.expected { <p class="callout">{place(panel, expected)}</p> }
        </>
    }
}

fn place(panel: &Panel, Expected { word, rank, rank_without_sum }: &Expected) -> Html {
    let word = html!(<span translate="no">{format!("“{word}”")}</span>);
    html! {
        if let Some(rank) = rank {
            {word}{" has place "}{count(panel, "rank", *rank)}
            {" for the sum. For one of the words alone, its best place is "}
            {count(panel, "rank-without-sum", *rank_without_sum)}{"."}
        } else {
            {word}{" is left out of the results, so it has no place."}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_nearer_word_has_a_longer_bar() {
        for (metric, values) in
            [(Metric::Cosine, [0.9, 0.5, 0.1]), (Metric::Euclidean, [1.0, 2.0, 3.0])]
        {
            let results = values.map(|value| Scored { word: String::new(), value });
            let [a, b, c] = values.map(|value| bar_length(value, &results, metric));
            assert!(1.0 >= a && a > b && b > c && c > 0.0, "{metric:?}");
        }
    }
}
