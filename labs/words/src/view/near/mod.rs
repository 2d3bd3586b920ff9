//! The first tab: the neighbours of a word or a sum, as a list, a map and strips of colour.

mod figures;

use embed::explore::Metric;
use ui::export::Cell;
use ui::job::use_answer;
use ui::numbers;
use ui::widgets::{Plot, SaveCsv};
use yew::prelude::*;

use super::panel::{Panel, PanelProps, measure, use_reply};
use super::{challenges, chart};
use crate::{Expected, Found, Question, Scored, Search};

#[component]
pub fn Near(PanelProps { panel }: &PanelProps) -> Html {
    let settings = &panel.settings;
    let question =
        Question::Search { text: settings.query.clone(), k: settings.k, inputs: settings.inputs };
    let reply = use_reply(panel, question.clone());
    let query = panel.query(question);
    let rival = use_answer(
        panel.rival.as_ref().unwrap_or(&panel.job),
        panel.rival.as_ref().map(|_| query.clone()),
    );
    let search = as_search(reply.found());
    let rival = rival.filter(|rival| rival.query == query && rival.vectors != panel.task.vectors);
    let rival = as_search(rival.as_ref().and_then(|rival| rival.found.as_ref().ok()));
    challenges::use_search_challenges(search.filter(|_| reply.is_current), rival);

    let Some(search) = search else { return reply.placeholder(panel) };
    let map = if search.is_analogy {
        let remark = "The plane runs through the three words, so the arrows are true; other words are shadows on it.";
        chart::plot(panel, &search.chart, figures::parallelogram(search), remark)
    } else {
        chart::plot(
            panel,
            &search.chart,
            figures::neighbourhood(search),
            "Click a word to walk to it.",
        )
    };
    html! {
        <>
            <div class="words-split">{results(panel, search, rival, reply.metric())}{map}</div>
            <Plot name={panel.id("strips")} figure={figures::strips(search)} aspect=1.5 tallest=14.0 />
        </>
    }
}

fn as_search(found: Option<&Found>) -> Option<&Search> {
    if let Some(Found::Search(search)) = found { Some(search) } else { None }
}

fn results(panel: &Panel, search: &Search, rival: Option<&Search>, metric: Metric) -> Html {
    let title = format!("Nearest to {}", search.reading);
    let furthest = search.results.iter().map(|result| result.value).fold(1e-30, f32::max);
    let row = |Scored { word, value }: &Scored| {
        let share = if metric == Metric::Cosine { *value } else { value / furthest };
        let is_expected = search.expected.as_ref().is_some_and(|expected| expected.word == *word);
        let tags = [
            (search.inputs.contains(word), "input"),
            (is_expected, "expected"),
            (rival.is_some_and(|rival| rival.lists(word)), "in both"),
        ];
        let (data, walk) = (word.clone(), word.clone());
        html! {
            <li>
                <button data-testid={panel.id("result")} data-word={data} data-value={value.to_string()}
                    style={format!("--share:{}", share.max(0.0))} onclick={panel.walk().reform(move |_| walk.clone())}>
                    <span class="words-word">{word}</span>
                    for (_, tag) in tags.into_iter().filter(|&(applies, _)| applies) { <small>{tag}</small> }
                    <span class="words-value">{numbers::fixed(*value, 3)}</span>
                </button>
            </li>
        }
    };
    let listed = search.results.clone();
    let rows = move |()| {
        let rows = listed
            .iter()
            .map(|result| vec![result.word.as_str().into(), Cell::Number(result.value)]);
        [vec!["Word".into(), measure(metric).into()]].into_iter().chain(rows).collect()
    };
    html! {
        <section class="card words-results">
            <div class="card-head"><h2>{&title}</h2><SaveCsv title={title.clone()} {rows} /></div>
            {remarks(panel, search, rival, metric)}
            <ol>{for search.results.iter().map(row)}</ol>
        </section>
    }
}

fn remarks(panel: &Panel, search: &Search, rival: Option<&Search>, metric: Metric) -> Html {
    let figure = |name: &str, value: usize| html!(<strong data-testid={panel.id(name)} data-value={value.to_string()}>{numbers::whole(value)}</strong>);
    let size = panel.job.snapshot().map(|size| {
        format!(
            "{} · {} dimensions · {} words",
            measure(metric),
            size.dimensions,
            numbers::whole(size.words)
        )
    });
    html! {
        <>
            <p class="hint">
                {size}
                if let Some(rival) = rival {
                    {" · "}{figure("overlap", search.overlap(rival))}{format!(" of {} in both lists", search.results.len())}
                }
            </p>
            if search.is_zero && metric == Metric::Cosine {
                <p class="callout caution">{"This is the zero vector. It has no direction, so every cosine counts as 0."}</p>
            }
            if let Some(Expected { word, rank, rank_without_sum }) = &search.expected {
                <p class="callout">
                    if let Some(rank) = rank {
                        {format!("“{word}” has rank ")}{figure("rank", *rank)}{". From the best single word, with no sum, it has rank "}
                        {figure("rank-without-sum", *rank_without_sum)}{"."}
                    } else {
                        {format!("“{word}” is left out of the results, so it has no rank.")}
                    }
                </p>
            }
        </>
    }
}
