//! The guessing game: the student and a model read the same clues.

use runtime::{Artefact, Kind};
use ui::job::{Launch, use_answer, use_job};
use ui::numbers;
use ui::page::Linked;
use ui::store::use_shipped;
use ui::widgets::{ArtefactSelect, Entry, Field};
use yew::prelude::*;

use super::challenges;
use crate::{CountsSettings, Filter, GameRound, GameTask, Turn};

#[derive(Properties, PartialEq)]
pub struct GameProps {
    pub settings: Linked<CountsSettings>,
    pub filter: Filter,
}

#[component]
pub fn Game(GameProps { settings, filter }: &GameProps) -> Html {
    // Shipped vectors are a large download, so the model joins at the student's first move.
    let has_moved = use_state_eq(|| false);
    let shipped = use_shipped().unwrap_or_default();
    let waits = !*has_moved && !Artefact::is_own(&settings.guesser);
    let vectors = if waits { String::new() } else { settings.guesser.clone() };
    let reads_summaries = !waits || settings.round > 1;
    let job = use_job(GameTask { vectors, filter: *filter, reads_summaries }, Launch::AtOnce);
    let round = use_answer(&job, Some((settings.round, settings.guess.clone())));
    let round = round.filter(|round| round.number == settings.round);
    let current = round.as_deref().filter(|round| !job.is_stale() && round.guess == settings.guess);
    challenges::use_game_challenge(current, settings.clues);
    let game = Moves { settings: settings.clone(), has_moved: has_moved.setter() };
    let size = |id: &str| Some(shipped.iter().find(|artefact| artefact.id == id)?.size);
    let summaries = size("summaries").filter(|_| !reads_summaries).unwrap_or(0);
    let download = size(&settings.guesser).filter(|_| waits).map(|size| size + summaries);
    html! {
        <>
            if let Some(round) = round {
                {play(&game, &round)}
            } else {
                <p class="empty counts-waiting" data-name="clues">{"Choosing a word…"}</p>
            }
            if let Some(size) = download { {invitation(&game, size)} }
            <div class="card">
                <ArtefactSelect name="guesser" label="The model’s vectors" kind={Kind::Vectors}
                    help="To let your own vectors play, first open them under “Use the vectors”."
                    value={settings.guesser.clone()} onchange={game.on(|s, id| s.guesser = id)} />
            </div>
        </>
    }
}

struct Moves {
    settings: Linked<CountsSettings>,
    has_moved: UseStateSetter<bool>,
}

impl Moves {
    fn on<T: 'static>(&self, edit: impl Fn(&mut CountsSettings, T) + 'static) -> Callback<T> {
        let has_moved = self.has_moved.clone();
        self.settings.setter(edit).reform(move |value| {
            has_moved.set(true);
            value
        })
    }
}

fn invitation(game: &Moves, size: u32) -> Html {
    let size = numbers::bytes(size.into());
    html! {
        <div class="transport row" data-name="invitation">
            <button class="primary" data-testid="load-model" onclick={game.on(|_, _| ())}>
                {"Let the model play"}
            </button>
            <span class="hint">{format!("It also joins at your first move. It is a download of {size}.")}</span>
        </div>
    }
}

fn play(game: &Moves, round: &GameRound) -> Html {
    let settings = &game.settings;
    let (shown, total) = (settings.clues.min(round.turns.len()), round.turns.len());
    let is_over = round.is_right || settings.clues > total;
    let next_round = game.on(|s, _| (s.round, s.clues, s.guess) = (s.round + 1, 1, String::new()));
    let question = if round.number == 1 { "what is tezgüino?" } else { "which word is hidden?" };
    let turns = round.turns.iter().take(if is_over { total } else { shown });
    let class = classes!((is_over || !round.guess.is_empty()).then_some("callout"));
    html! {
        <div class="card stack">
            <div class="card-head">
                <h2>{format!("Round {}: {question}", round.number)}</h2>
                <span class="hint">{format!("Clue {shown} of {total}")}</span>
            </div>
            <ol class="counts-clues" data-name="clues">{for turns.map(|turn| clue(round, turn, is_over))}</ol>
            <div class="row counts-guess">
                <Field name="guess" label="Your guess, then Enter" help="Type the word that you think fits.">
                    <Entry name="guess" text={settings.guess.clone()} onchange={game.on(|s, word| s.guess = word)} />
                </Field>
                if !is_over {
                    <button class="primary" data-testid="next-clue" onclick={game.on(|s, _| s.clues += 1)}>
                        {if shown < total { "Next clue" } else { "Show the answer" }}
                    </button>
                }
                <button class={is_over.then_some("primary")} data-testid="next-round" onclick={next_round}>
                    {"Next round"}
                </button>
            </div>
            <p {class} role="status" data-testid="verdict" data-right={round.is_right.to_string()}>
                {outcome(round, is_over)}
            </p>
            if round.has_model { <p class="hint">{method(round)}</p> }
        </div>
    }
}

fn method(round: &GameRound) -> String {
    format!(
        "The model adds up the vectors of the words in the clues. It names the nearest of {} nouns \
         from Wikipedia; round 1 adds some drinks. The site’s vectors were made from text that \
         includes the Wikipedia sentences.",
        numbers::whole(round.candidates)
    )
}

fn clue(round: &GameRound, turn: &Turn, is_over: bool) -> Html {
    let part = |(text, is_hidden): &(String, bool)| match is_hidden {
        false => html!({ text }),
        true if is_over || round.number == 1 => html!(<mark>{text}</mark>),
        true => html!(<mark class="counts-blank" role="img" aria-label="blank" />),
    };
    let place = turn.place.filter(|_| is_over);
    let guess = |(i, (word, cosine)): (usize, &(String, f32))| {
        html! {
            <span class={classes!("counts-badge", (place == Some(i + 1)).then_some("right"))} translate="no"
                data-testid="model-guess" data-word={word.clone()}
                title={format!("Cosine {}", numbers::fixed(*cosine, 3))}>{word}</span>
        }
    };
    html! {
        <li data-testid="clue" data-place={place.map(|place| place.to_string())}>
            <p translate="no">{for turn.clue.parts.iter().map(part)}</p>
            if round.has_model {
                <div class="chips">
                    <span class="hint">{"Model:"}</span>
                    {for turn.guesses.iter().enumerate().map(guess)}
                    if turn.guesses.is_empty() { <span class="hint">{"it knows none of the nouns"}</span> }
                    if let Some(place) = place.filter(|&place| place > turn.guesses.len()) {
                        <span class="hint">{format!("answer in place {place}")}</span>
                    }
                </div>
            }
        </li>
    }
}

/// How many clues the model needs to put the answer first.
pub fn model_needs(round: &GameRound) -> Option<usize> {
    round.turns.iter().position(|turn| turn.place == Some(1)).map(|last| last + 1)
}

fn outcome(round: &GameRound, is_over: bool) -> String {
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
    let model = match model_needs(round) {
        _ if !round.has_model => String::new(),
        Some(clues) => format!("The model had it at clue {clues}."),
        None => "The model never put it first.".into(),
    };
    format!("{}{answer} {model}", if round.is_right { "Right. " } else { "" })
}
