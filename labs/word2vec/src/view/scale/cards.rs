//! What a run shows in words.

use embed::learn::Model;
use ui::export::Cell;
use ui::numbers;
use ui::page::route;
use ui::plots::Ink;
use ui::widgets::{SaveCsv, SaveVectors};
use yew::prelude::*;

use crate::{COMMON_WORDS, LearnSnapshot, Role, Scores};

/// Below this many words, neighbours owe more to chance than to meaning.
const SMALL_TEXT: usize = 100_000;

pub fn neighbours(now: &LearnSnapshot) -> Html {
    let lists = now.map.neighbours.clone();
    let rows = move |()| {
        let each = lists.iter().flat_map(|(word, list)| list.iter().map(move |near| (word, near)));
        let rows = each.map(|(word, (near, cosine))| {
            vec![word.as_str().into(), near.as_str().into(), (*cosine).into()]
        });
        [["Word", "Neighbour", "Cosine"].map(Cell::from).to_vec()].into_iter().chain(rows).collect()
    };
    let among = numbers::whole(now.vocabulary.min(COMMON_WORDS));
    html! {
        <div class="card">
            <div class="card-head"><h2>{"Nearest by cosine"}</h2><SaveCsv title="Neighbours" {rows} /></div>
            <dl class="near">
                for (group, (word, list)) in now.map.neighbours.iter().enumerate() {
                    <div style={format!("--group: {}", Ink::class(group).css())}>
                        <dt>{word}</dt>
                        <dd>
                            for (near, cosine) in list {
                                <span data-testid="neighbour" data-of={word.clone()} data-word={near.clone()}
                                    data-value={cosine.to_string()} title={numbers::fixed(*cosine, 3)}>{near}</span>
                            }
                        </dd>
                    </div>
                }
            </dl>
            <p class="hint">
                if now.progress == 0.0 {
                    {"Before training the vectors are random, and so are these."}
                } else {
                    {format!("In the full space, among the {among} commonest words.")}
                }
            </p>
        </div>
    }
}

pub fn excerpt(now: &LearnSnapshot, model: Model) -> Html {
    let class = |role| match role {
        Role::Centre => "centre",
        Role::Context => "context",
        Role::Outside => "",
        Role::Dropped => "dropped",
    };
    let task = match model {
        Model::SkipGram => {
            "Skip-gram pairs the centre word with each word of its context, and learns to tell those pairs from sampled ones."
        }
        Model::Cbow => {
            "CBOW pools the context’s vectors, and learns to tell the centre word from sampled ones."
        }
        Model::Glove => {
            "GloVe first counts how often each word is in each other’s context, and then fits the counts."
        }
    };
    let [tokens, vocabulary] = [now.tokens, now.vocabulary].map(numbers::whole);
    html! {
        <div class="card stack">
            <div class="card-head">
                <h2>{"What the model reads"}</h2>
                <span class="hint" data-testid="vocabulary-size" data-value={now.vocabulary.to_string()}>
                    {format!("{tokens} words of text; {vocabulary} get a vector")}
                </span>
            </div>
            <p class="passage">for (word, role) in &now.excerpt { <span class={class(*role)}>{word}</span> }</p>
            <p class="hint">{task}{" Words that are struck out are too rare, or were subsampled away."}</p>
        </div>
    }
}

pub fn cautions(now: &LearnSnapshot) -> Html {
    html! {
        <>
            if now.tokens < SMALL_TEXT {
                <p class="callout caution" data-testid="small-text">
                    {format!("This text has only {} words. You can train on it, but its neighbours will owe much to chance. \
                        More epochs help a little, and more text helps a lot.", numbers::whole(now.tokens))}
                </p>
            }
            if !now.map.left_out.is_empty() {
                <p class="callout caution" data-testid="left-out">
                    {format!("Not on the map: {}. A watched word must reach the minimum count, and the map holds 60 words in 6 groups.",
                        now.map.left_out.join(", "))}
                </p>
            }
        </>
    }
}

pub fn outcome(id: &str, scores: Scores) -> Html {
    let [wordsim, simlex, analogies] =
        scores.map(|score| numbers::fixed(100.0 * score.coverage, 0));
    html! {
        <div class="callout toolbar outcome">
            <span>{format!("Trained. Its words cover {wordsim}% of WordSim, {simlex}% of SimLex and {analogies}% of the analogies.")}</span>
            <div class="row">
                <a class="button" data-testid="explore" href={route::href("words", &format!("vectors={id}"))}>{"Explore these vectors"}</a>
                <SaveVectors id={id.to_owned()} />
            </div>
        </div>
    }
}
