//! Two sets of vectors in two columns: their scores, a word's neighbours and a coordinate.

use crate::view::use_optional_data;
use ui::course::use_challenge;
use ui::export;
use ui::job::{Launch, use_answer, use_job};
use ui::numbers;
use ui::page::{Linked, route};
use ui::widgets::{Format, SaveCsv, Stat};
use yew::prelude::*;

use crate::{
    CompareQuery, CompareResult, CompareTask, Comparison, SetScores, Tab, Word2VecSettings,
};

const COHERENCE: &str = " Coherence says how alike the ten words at one end of a coordinate are: \
    their mean cosine, in both sets of vectors. The number at the top is the mean for all coordinates.";

#[derive(Properties, PartialEq)]
pub struct SidesProps {
    pub settings: Linked<Word2VecSettings>,
    pub names: [&'static str; 2],
    pub vectors: [String; 2],
    /// Of a live run.
    pub seconds: Option<[f64; 2]>,
}

#[component]
pub fn Sides(SidesProps { settings, names, vectors, seconds }: &SidesProps) -> Html {
    let (extras, is_counting) =
        (use_optional_data().unwrap_or_default(), settings.tab == Tab::Counting);
    let task = CompareTask {
        vectors: vectors.clone(),
        extras,
        analogies: is_counting && extras.benchmarks,
    };
    let job = use_job(task, if is_counting { Launch::Live } else { Launch::AtOnce });
    let query = CompareQuery {
        word: settings.query.clone(),
        coordinate: settings.coordinate - 1,
        classroom: settings.classroom,
    };
    let answer = use_answer(&job, Some(query.clone()));
    let is_current = !job.is_stale() && answer.as_ref().is_some_and(|answer| answer.probe == query);
    let shared = answer.as_deref().and_then(shared_neighbours);
    use_challenge(
        "strangers",
        !is_counting && is_current && shared.as_ref().is_some_and(|shared| shared.len() <= 1),
    );
    let (Some(sides), Some(answer)) = (job.snapshot().filter(|_| !job.is_stale()), &answer) else {
        return html!(<p class="empty">{"Opening both sets of vectors…"}</p>);
    };
    let shared = shared.unwrap_or_default();
    let column = |side: usize| {
        let (result, href) =
            (&answer.readings[side], route::href("words", &format!("vectors={}", vectors[side])));
        html! {
            <section class="card stack" data-testid="side" aria-label={names[side]}>
                <div class="card-head"><h2 data-name="side-name">{names[side]}</h2><a {href}>{"Explore"}</a></div>
                {scores(side, &sides[side], seconds.map(|seconds| seconds[side]), is_counting)}
                if is_counting { {coordinate(&answer.probe, &sides[side], result)} }
                {neighbours(side, &answer.probe.word, result, &shared)}
            </section>
        }
    };
    html! {
        <>
            <div class="columns two-sets">{column(0)}{column(1)}</div>
            <p class="hint">
                {"Words in bold are in one list only. The lists use the 10,000 commonest words."}
                if is_counting { {COHERENCE} }
            </p>
        </>
    }
}

/// `None` unless both sets know the word.
fn shared_neighbours(comparison: &Comparison) -> Option<Vec<&str>> {
    let [a, b] = comparison.readings.each_ref().map(|result| &result.neighbours);
    let shared = a
        .iter()
        .map(|(word, _)| word.as_str())
        .filter(|word| b.iter().any(|other| other.0 == *word));
    (!a.is_empty() && !b.is_empty()).then(|| shared.collect())
}

fn scores(number: usize, side: &SetScores, seconds: Option<f64>, in_full: bool) -> Html {
    let [wordsim, simlex, analogy] = side.scores.map(|score| score.value.map(f64::from));
    let name = |stat: &str| format!("{stat}-{number}");
    html! {
        <div class="stats" data-name="side-scores">
            <Stat name={name("seconds")} label="Time" format={Format::SECONDS} value={seconds} />
            <Stat name={name("wordsim")} label="WordSim" format={Format::DECIMALS} value={wordsim} />
            <Stat name={name("simlex")} label="SimLex" format={Format::DECIMALS} value={simlex} />
            if in_full {
                <Stat name={name("analogy")} label="Analogies" format={Format::PERCENT} value={analogy} />
                <Stat name={name("coherence")} label="Coherence" format={Format::DECIMALS}
                    value={f64::from(side.coherence)} />
            }
        </div>
    }
}

fn coordinate(query: &CompareQuery, side: &SetScores, result: &CompareResult) -> Html {
    html! {
        <div data-name="ends">
            <div class="card-head">
                <h3>{format!("Coordinate {}", side.dimensions.min(query.coordinate + 1))}</h3>
                <span class="hint">{format!("coherence {}", numbers::fixed(result.coherence, 2))}</span>
            </div>
            <dl class="ends">
                for (name, words) in ["Highest", "Lowest"].into_iter().zip(&result.ends) {
                    <dt class="hint">{name}</dt>
                    <dd data-testid="end" translate="no">{words.join(", ")}</dd>
                }
            </dl>
        </div>
    }
}

fn neighbours(side: usize, word: &str, result: &CompareResult, shared: &[&str]) -> Html {
    if result.neighbours.is_empty() {
        let why = match word.trim() {
            "" => "Type a word to see its neighbours.".to_owned(),
            word => {
                format!("“{word}” has no vector here. Type one word that the corpus uses often.")
            }
        };
        return html!(<p class="empty">{why}</p>);
    }
    let (title, listed) = (format!("Nearest to “{}”", word.trim()), result.neighbours.clone());
    let rows = move |()| {
        let rows = listed.iter().map(|(word, cosine)| [word.as_str().into(), (*cosine).into()]);
        export::table(["Word", "Cosine"], rows)
    };
    html! {
        <div data-name="nearest">
            <div class="card-head">
                <h3>{"Nearest to "}<span translate="no">{format!("“{}”", word.trim())}</span></h3>
                <SaveCsv {title} {rows} />
            </div>
            <ol class="ranked" translate="no">
                for (near, cosine) in &result.neighbours {
                    <li data-testid="neighbour" data-side={side.to_string()} data-word={near.clone()}
                        data-value={cosine.to_string()} class={(!shared.contains(&near.as_str())).then_some("alone")}>
                        <span>{near}</span>
                        <span class="length" style={format!("width: {:.0}%", 100.0 * cosine.max(0.0))} />
                        <span class="hint">{numbers::fixed(*cosine, 2)}</span>
                    </li>
                }
            </ol>
        </div>
    }
}
