//! Challenges, checked from the lab's live state. A lesson makes one a goal with `?challenge=<id>`.

use std::cell::RefCell;

use yew::prelude::*;

use super::Lab;
use super::progress::{self, Attempt, Attempts};
use crate::page::route;
use crate::store::records;
use crate::watched::{Watched, use_watch};
use crate::widgets::Icon;

#[derive(Debug, PartialEq)]
pub struct Challenge {
    /// Unique within its lab. Students' progress is kept under it, so it never changes.
    pub id: &'static str,
    pub goal: &'static str,
    pub hint: &'static str,
    /// If there is one, the tick needs an answer to it as well as a run.
    pub prediction: Option<Prediction>,
}

impl Challenge {
    pub fn is_solved(&self, attempt: &Attempt) -> bool {
        attempt.solution.is_some() && (self.prediction.is_none() || attempt.prediction.is_some())
    }
}

#[derive(Debug, PartialEq)]
pub struct Prediction {
    pub question: &'static str,
    pub options: &'static [&'static str],
    pub right: usize,
    /// Shown once the run has settled it.
    pub because: &'static str,
}

thread_local! {
    static MET: RefCell<Vec<&'static str>> = RefCell::default();
    /// The keys of the challenges that a lesson's settings met. Each stays until it is unmet.
    static GIVEN_AWAY: Watched<Vec<String>> = Watched::default();
}

/// The ids of the challenges that the lab on screen meets now, whoever set it up.
pub fn met_challenges() -> Vec<&'static str> {
    MET.with_borrow(Clone::clone)
}

fn is_given_away(key: &str) -> bool {
    GIVEN_AWAY.with(|keys| keys.get().iter().any(|given| given == key))
}

/// Says whether the lab, as it now stands, meets one of its challenges.
#[hook]
pub fn use_challenge(id: &'static str, met: bool) {
    use_challenge_with(id, met, route::lab_query);
}

/// For a solution that the current address would not replay. `solution` gives a query that does.
#[hook]
pub fn use_challenge_with(
    id: &'static str,
    met: bool,
    solution: impl FnOnce() -> String + 'static,
) {
    use_effect_with((met, route::is_given()), move |&(met, is_given)| {
        if let Some(lab) = Lab::find(&route::current().page) {
            judge(&progress::key(lab, id), met, is_given, solution);
        }
        MET.with_borrow_mut(|ids| ids.extend(met.then_some(id)));
        move || MET.with_borrow_mut(|ids| ids.retain(|&other| !met || other != id))
    });
}

/// A tick is for the student's own work, and the latest solution replaces the one before.
fn judge(key: &str, met: bool, is_given: bool, solution: impl FnOnce() -> String) {
    let was_given_away = is_given_away(key);
    if !met && was_given_away {
        GIVEN_AWAY.with(|keys| keys.change(|keys| keys.retain(|given| given != key)));
    } else if met && !was_given_away && is_given {
        GIVEN_AWAY.with(|keys| keys.change(|keys| keys.push(key.into())));
    } else if met && !was_given_away {
        let (attempt, query) = (Attempts::load().at(key), solution());
        if attempt.solution.as_deref().map(route::without_tab) != Some(route::without_tab(&query)) {
            progress::record(key, Attempt { solution: Some(query), ..attempt });
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct ChallengesProps {
    pub lab: &'static Lab,
}

#[component]
pub fn Challenges(&ChallengesProps { lab }: &ChallengesProps) -> Html {
    records::use_changes();
    use_watch(&GIVEN_AWAY);
    let attempts = Attempts::load();
    html! {
        <section class="challenges" aria-labelledby="challenges">
            <h2 id="challenges">
                {"Challenges"}
                <span role="status">{format!("{} of {} solved", attempts.solved(lab), lab.challenges.len())}</span>
            </h2>
            <ol>{for lab.challenges.iter().map(|challenge| card(lab, challenge, &attempts))}</ol>
        </section>
    }
}

fn card(lab: &'static Lab, challenge: &'static Challenge, attempts: &Attempts) -> Html {
    let key = progress::key(lab, challenge.id);
    let attempt = attempts.at(&key);
    let solved = challenge.is_solved(&attempt);
    html! {
        <li class="card" data-testid="challenge" data-id={challenge.id} data-solved={solved.to_string()}>
            <span class="tick" role="img" aria-label={if solved { "Solved" } else { "Not solved" }}>{Icon::Tick}</span>
            <div>
                <p>{challenge.goal}</p>
                if let Some(prediction) = &challenge.prediction {
                    {predict(lab, challenge.id, prediction, &attempt)}
                }
                if attempt.solution.is_none() && is_given_away(&key) {
                    <p class="hint" data-testid="given">
                        {"The lesson chose these settings, so there is no tick. Start again, and set it up yourself."}
                    </p>
                }
                if let Some(query) = attempt.solution.as_ref().filter(|_| solved) {
                    <a href={route::href(lab.key, query)}>{"Open your solution"}</a>
                } else {
                    <details><summary>{"Hint"}</summary><p class="hint">{challenge.hint}</p></details>
                }
            </div>
        </li>
    }
}

fn predict(
    lab: &'static Lab,
    id: &'static str,
    prediction: &Prediction,
    attempt: &Attempt,
) -> Html {
    let settled = attempt.solution.is_some() && attempt.prediction.is_some();
    let option = |(index, text): (usize, &&'static str)| {
        let choose = move |_| {
            let key = progress::key(lab, id);
            progress::record(&key, Attempt { prediction: Some(index), ..Attempts::load().at(&key) })
        };
        let chosen = attempt.prediction == Some(index);
        html! {
            <button class="chip" aria-pressed={chosen.to_string()} disabled={settled} onclick={choose}>{*text}</button>
        }
    };
    let verdict = if attempt.prediction == Some(prediction.right) {
        "You predicted it."
    } else {
        "Not what you predicted."
    };
    html! {
        <fieldset data-testid="predict">
            <legend><strong>{"First, predict. "}</strong>{prediction.question}</legend>
            <div class="chips">{for prediction.options.iter().enumerate().map(option)}</div>
            if settled {
                <p class="hint"><strong>{verdict}</strong>{" "}{prediction.because}</p>
            } else if attempt.prediction.is_some() {
                <p class="hint">{"Now try it."}</p>
            } else if attempt.solution.is_some() {
                <p class="hint">{"You have done the run. Answer the question to get the tick."}</p>
            }
        </fieldset>
    }
}
