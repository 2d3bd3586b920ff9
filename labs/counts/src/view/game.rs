//! The guessing game: the student and a model read the same clues.

use runtime::Kind;
use ui::job::{Launch, use_answer, use_job};
use ui::numbers;
use ui::page::Linked;
use ui::widgets::{ArtefactSelect, Entry, Field};
use yew::prelude::*;

use super::challenges;
use crate::{CountsSettings, GameRound, GameTask, Turn};

#[derive(Properties, PartialEq)]
pub struct GameProps {
    pub settings: Linked<CountsSettings>,
}

#[component]
pub fn Game(GameProps { settings }: &GameProps) -> Html {
    let job = use_job(GameTask { vectors: settings.guesser.clone() }, Launch::AtOnce);
    let round = use_answer(&job, Some((settings.round, settings.guess.clone())));
    let round = round.filter(|round| round.number == settings.round);
    challenges::use_game_challenge(round.as_deref(), settings.clues);
    html! {
        <>
            if let Some(round) = round { {play(settings, &round)} } else { <p class="empty counts-waiting">{"Drawing a round…"}</p> }
            <div class="card">
                <ArtefactSelect name="guesser" label="The model’s vectors" kind={Kind::Vectors} value={settings.guesser.clone()} onchange={settings.setter(|s, id| s.guesser = id)} />
                <p class="hint">{"For your own recipe to play, open its words under “Use the vectors”. They are then in this list."}</p>
            </div>
        </>
    }
}

fn play(settings: &Linked<CountsSettings>, round: &GameRound) -> Html {
    let (shown, total) = (settings.clues.min(round.turns.len()), round.turns.len());
    let is_over = round.is_right || settings.clues > total;
    let next_round =
        settings.setter(|s, _| (s.round, s.clues, s.guess) = (s.round + 1, 1, String::new()));
    html! {
        <div class="card stack">
            <div class="card-head">
                <h2>{format!("Round {}: {}", round.number, if round.number == 1 { "what is tezgüino?" } else { "which word is hidden?" })}</h2>
                <span class="hint">{format!("Clue {shown} of {total}")}</span>
            </div>
            <ol class="counts-clues">{for round.turns.iter().take(if is_over { total } else { shown }).map(|turn| clue(round, turn, is_over))}</ol>
            <div class="row counts-guess">
                <Field name="guess" label="Your guess, then Enter">
                    <Entry name="guess" text={settings.guess.clone()} onchange={settings.setter(|s, word| s.guess = word)} />
                </Field>
                if !is_over {
                    <button class="primary" data-testid="next-clue" onclick={settings.setter(|s, _| s.clues += 1)}>{if shown < total { "Next clue" } else { "Show the answer" }}</button>
                }
                <button class={is_over.then_some("primary")} data-testid="next-round" onclick={next_round}>{"Next round"}</button>
            </div>
            <p class={classes!((is_over || !round.guess.is_empty()).then_some("callout"))} role="status" data-testid="verdict" data-right={round.is_right.to_string()}>{verdict(round, is_over)}</p>
            <p class="hint">{format!(
                "The model adds up the vectors of the words that it can see, and names the nearest of {} nouns from the summaries, to which round 1 adds some drinks. \
                 The shipped vectors were made from text that includes the summaries.", numbers::whole(round.candidates))}</p>
        </div>
    }
}

fn clue(round: &GameRound, turn: &Turn, is_over: bool) -> Html {
    let part = |(text, is_hidden): &(String, bool)| match is_hidden {
        false => html!({ text }),
        true if is_over || round.number == 1 => html!(<mark>{text}</mark>),
        true => html!(<mark class="counts-blank" role="img" aria-label="blank" />),
    };
    let guess = |(i, (word, cosine)): (usize, &(String, f32))| {
        html! {
            <span class={classes!("counts-badge", (is_over && turn.place == Some(i + 1)).then_some("right"))} data-testid="model-guess" data-word={word.clone()}
                title={format!("Cosine {}", numbers::fixed(*cosine, 3))}>{word}</span>
        }
    };
    html! {
        <li data-testid="clue" data-place={turn.place.filter(|_| is_over).map(|place| place.to_string())}>
            <p>{for turn.clue.parts.iter().map(part)}</p>
            <div class="chips">
                <span class="hint">{"Model:"}</span>
                {for turn.guesses.iter().enumerate().map(guess)}
                if turn.guesses.is_empty() { <span class="hint">{"it knows none of the candidates"}</span> }
                if let Some(place) = turn.place.filter(|&place| is_over && place > turn.guesses.len()) {
                    <span class="hint">{format!("answer in place {place}")}</span>
                }
            </div>
        </li>
    }
}

/// How many clues the model needs to put the answer first.
pub fn model_needs(round: &GameRound) -> Option<usize> {
    round.turns.iter().position(|turn| turn.place == Some(1)).map(|last| last + 1)
}

fn verdict(round: &GameRound, is_over: bool) -> String {
    if !is_over {
        let warmth = round.warmth.map(|cosine| {
            format!(" Its cosine with the hidden word is {}.", numbers::fixed(cosine, 2))
        });
        return if round.guess.is_empty() {
            String::new()
        } else {
            format!("Not “{}”.{}", round.guess, warmth.unwrap_or_default())
        };
    }
    let answer = if round.number == 1 {
        "Tezgüino is an alcoholic drink: a Mexican beer, made from maize.".into()
    } else {
        format!("The word is “{}”.", round.word)
    };
    let model = model_needs(round).map_or("The model never put it first.".into(), |clues| {
        format!("The model had it at clue {clues}.")
    });
    format!("{}{answer} {model}", if round.is_right { "Right. " } else { "" })
}
