//! Two sets of vectors in two columns: their scores, a word's neighbours and a coordinate.

use crate::view::use_extras;
use ui::course::use_challenge;
use ui::export::Cell;
use ui::job::{Launch, use_answer, use_job};
use ui::numbers;
use ui::page::{Linked, route};
use ui::widgets::{Format, SaveCsv, Stat};
use yew::prelude::*;

use crate::{CompareTask, Comparison, Probe, Reading, Side, Tab, Word2VecSettings};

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
    let (extras, is_counting) = (use_extras(), settings.tab == Tab::Counting);
    let task = CompareTask {
        vectors: vectors.clone(),
        extras,
        analogies: is_counting && extras.benchmarks,
    };
    let job = use_job(task, if is_counting { Launch::Live } else { Launch::AtOnce });
    let probe = Probe {
        word: settings.query.clone(),
        coordinate: settings.coordinate - 1,
        classroom: settings.classroom,
    };
    let answer = use_answer(&job, Some(probe));
    let shared = answer.as_deref().and_then(shared_neighbours);
    use_challenge(
        "strangers",
        !is_counting && shared.as_ref().is_some_and(|shared| shared.len() <= 1),
    );
    let (Some(sides), Some(answer)) = (job.snapshot().filter(|_| !job.is_stale()), &answer) else {
        return html!(<p class="empty">{"Opening both sets of vectors…"}</p>);
    };
    let shared = shared.unwrap_or_default();
    html! {
        <>
            <div class="columns">
                for side in 0..2 {
                    <section class="card stack" data-testid="side" aria-label={names[side]}>
                        <div class="card-head">
                            <h2>{names[side]}</h2>
                            <a href={route::href("words", &format!("vectors={}", vectors[side]))}>{"Explore"}</a>
                        </div>
                        {scores(side, &sides[side], seconds.map(|seconds| seconds[side]), is_counting)}
                        if is_counting { {coordinate(&answer.probe, &sides[side], &answer.readings[side])} }
                        {neighbours(side, &answer.probe.word, &answer.readings[side], &shared)}
                    </section>
                }
            </div>
            <p class="hint">
                {"Words in bold are in one list only. Lists are drawn from the 10,000 commonest words."}
                if is_counting {
                    {" Coherence is the mean cosine among the ten words at one end of a coordinate, judged by both sets \
                      of vectors; the figure at the top is its mean over all coordinates."}
                }
            </p>
        </>
    }
}

/// `None` unless both sets know the word.
fn shared_neighbours(comparison: &Comparison) -> Option<Vec<&str>> {
    let [a, b] = comparison.readings.each_ref().map(|reading| &reading.neighbours);
    let shared = a
        .iter()
        .map(|(word, _)| word.as_str())
        .filter(|word| b.iter().any(|other| other.0 == *word));
    (!a.is_empty() && !b.is_empty()).then(|| shared.collect())
}

fn scores(number: usize, side: &Side, seconds: Option<f64>, in_full: bool) -> Html {
    let [wordsim, simlex, analogy] = side.scores.map(|score| score.value.map(f64::from));
    let name = |stat: &str| format!("{stat}-{number}");
    html! {
        <div class="stats">
            <Stat name={name("seconds")} label="Time" format={Format::SECONDS} value={seconds} />
            <Stat name={name("wordsim")} label="WordSim" format={Format::DECIMALS} value={wordsim} />
            <Stat name={name("simlex")} label="SimLex" format={Format::DECIMALS} value={simlex} />
            if in_full {
                <Stat name={name("analogy")} label="Analogies" format={Format::PERCENT} value={analogy} />
                <Stat name={name("coherence")} label="Coherence" format={Format::DECIMALS} value={f64::from(side.coherence)} />
            }
        </div>
    }
}

fn coordinate(probe: &Probe, side: &Side, reading: &Reading) -> Html {
    html! {
        <div>
            <div class="card-head">
                <h3>{format!("The ends of coordinate {}", side.dimensions.min(probe.coordinate + 1))}</h3>
                <span class="hint">{format!("coherence {}", numbers::fixed(reading.coherence, 2))}</span>
            </div>
            <dl class="ends">
                for (name, words) in ["Highest", "Lowest"].into_iter().zip(&reading.ends) {
                    <dt class="hint">{name}</dt>
                    <dd data-testid="end">{words.join(", ")}</dd>
                }
            </dl>
        </div>
    }
}

fn neighbours(side: usize, word: &str, reading: &Reading, shared: &[&str]) -> Html {
    if reading.neighbours.is_empty() {
        let why = match word.trim() {
            "" => "Type a word to see its neighbours.".to_owned(),
            word => {
                format!("“{word}” has no vector here. Type one word that the corpus uses often.")
            }
        };
        return html!(<p class="empty">{why}</p>);
    }
    let (title, listed) = (format!("Nearest to “{}”", word.trim()), reading.neighbours.clone());
    let rows = move |()| {
        let rows =
            listed.iter().map(|(word, cosine)| vec![word.as_str().into(), Cell::from(*cosine)]);
        [vec!["Word".into(), "Cosine".into()]].into_iter().chain(rows).collect()
    };
    html! {
        <div>
            <div class="card-head"><h3>{&title}</h3><SaveCsv title={title.clone()} {rows} /></div>
            <ol class="ranked">
                for (near, cosine) in &reading.neighbours {
                    <li data-testid="neighbour" data-side={side.to_string()} data-word={near.clone()} data-value={cosine.to_string()}
                        class={(!shared.contains(&near.as_str())).then_some("alone")}>
                        <span>{near}</span>
                        <span class="length" style={format!("width: {:.0}%", 100.0 * cosine.max(0.0))} />
                        <span class="hint">{numbers::fixed(*cosine, 2)}</span>
                    </li>
                }
            </ol>
        </div>
    }
}
