//! What a run shows in words.

use embed::learn::{Model, TrainingSettings};
use runtime::Artefact;
use ui::export;
use ui::numbers;
use ui::page::route;
use ui::plots::Ink;
use ui::widgets::{SaveCsv, SaveVectors};
use yew::prelude::*;

use crate::{COMMON_WORDS, LearnSnapshot, Role, Scores};

/// Below this many words, neighbours are mostly chance.
const SMALL_TEXT: usize = 100_000;
/// A run whose last loss is above this share of its first has learned almost nothing.
const UNCHANGED_LOSS: f32 = 0.97;

pub fn neighbours(now: &LearnSnapshot) -> Html {
    let lists = now.map.neighbours.clone();
    let rows = move |()| {
        let each = lists.iter().flat_map(|(word, list)| list.iter().map(move |near| (word, near)));
        let rows = each.map(|(word, (near, cosine))| {
            [word.as_str().into(), near.as_str().into(), (*cosine).into()]
        });
        export::table(["Word", "Neighbour", "Cosine"], rows)
    };
    let among = numbers::whole(now.vocabulary.min(COMMON_WORDS));
    html! {
        <div class="card">
            <div class="card-head"><h2>{"Nearest words, by cosine"}</h2><SaveCsv title="Neighbours" {rows} /></div>
            <dl class="near" translate="no">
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
                    {format!("Found with the whole vectors, among the {among} commonest words.")}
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
            "Skip-gram pairs the centre word with each context word. It learns which pairs are real."
        }
        Model::Cbow => {
            "CBOW combines the context’s vectors into one. It learns which centre word is real."
        }
        Model::Glove => {
            "GloVe counts how often two words are near each other. Then it fits vectors to the counts."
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
            <p class="passage" translate="no">
                for (word, role) in &now.excerpt { <span class={class(*role)}>{word}</span> }
            </p>
            <p class="hint">{task}{" Crossed-out words are skipped: they are very rare or very common."}</p>
        </div>
    }
}

pub fn cautions(now: &LearnSnapshot, training: &TrainingSettings) -> Html {
    let small_text = (now.tokens < SMALL_TEXT).then(|| {
        format!(
            "This text has only {} words. You can train on it, but the nearest words will be partly \
             chance. More epochs help a little, and more text helps a lot.",
            numbers::whole(now.tokens)
        )
    });
    let left_out = (!now.map.left_out.is_empty()).then(|| {
        format!(
            "Not on the map: {}. A word must reach the minimum count, and the map holds 60 words in 6 \
             groups.",
            now.map.left_out.join(", ")
        )
    });
    let learned_nothing = has_learned_nothing(now).then(|| {
        format!(
            "The loss did not fall, so these vectors have learned almost nothing. Try more epochs, \
             another learning rate than {}, or automatic subsampling.",
            numbers::short(training.starting_rate())
        )
    });
    let all =
        [("learned-nothing", learned_nothing), ("small-text", small_text), ("left-out", left_out)];
    html! {
        for (id, text) in all.into_iter().filter_map(|(id, text)| Some((id, text?))) {
            <p class="callout caution" data-testid={id}>{text}</p>
        }
    }
}

fn has_learned_nothing(now: &LearnSnapshot) -> bool {
    let mut losses = now.checkpoints.iter().filter_map(|at| at.loss);
    let (first, lowest_later) = (losses.next(), losses.reduce(f32::min));
    let has_stayed = |(first, later): (f32, f32)| later > UNCHANGED_LOSS * first;
    now.scores.is_some() && first.zip(lowest_later).is_some_and(has_stayed)
}

/// Takes the finished vectors and their scores.
pub fn outcome(finished: Option<(&Artefact, Scores)>) -> Html {
    let Some((Artefact { id, .. }, scores)) = finished else {
        let text = "The model sees only which words occur together. It never sees the colours on \
                    the map, or people’s ratings.";
        return html!(<p class="callout toolbar outcome">{text}</p>);
    };
    let [wordsim, simlex, analogies] =
        scores.map(|score| numbers::fixed(100.0 * score.coverage, 0));
    let text = format!(
        "Training has ended. The vectors have the words for {wordsim}% of WordSim-353, {simlex}% of \
         SimLex-999 and {analogies}% of the analogies."
    );
    let href = route::href("words", &format!("vectors={id}"));
    html! {
        <div class="callout toolbar outcome">
            <span>{text}</span>
            <div class="row">
                <a class="button" data-testid="explore" {href}>{"Explore these vectors"}</a>
                <SaveVectors id={id.clone()} />
            </div>
        </div>
    }
}
