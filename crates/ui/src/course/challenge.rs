//! Challenges, checked from the lab's live state.

use yew::prelude::*;

use super::Lab;
use super::progress::{self, Attempt, Attempts};
use crate::page::route;
use crate::store::records;
use crate::widgets::Icon;

#[derive(Debug, PartialEq)]
pub struct Challenge {
    /// Unique within its lab. Students' progress is kept under it, so it never changes.
    pub id: &'static str,
    pub goal: &'static str,
    pub hint: &'static str,
    /// If there is one, a run counts only after the student has committed to an answer.
    pub prediction: Option<Prediction>,
}

#[derive(Debug, PartialEq)]
pub struct Prediction {
    pub question: &'static str,
    pub options: &'static [&'static str],
    pub right: usize,
    /// Shown once the run has settled it.
    pub because: &'static str,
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
    use_effect_with(met, move |&met| {
        let lab = Lab::find(&route::current().page).filter(|_| met);
        let challenge =
            lab.and_then(|lab| lab.challenges.iter().find(|challenge| challenge.id == id));
        if let (Some(lab), Some(challenge)) = (lab, challenge) {
            let key = progress::key(lab, id);
            let attempt = Attempts::load().at(&key);
            if attempt.solution.is_none()
                && (challenge.prediction.is_none() || attempt.prediction.is_some())
            {
                progress::record(&key, Attempt { solution: Some(solution()), ..attempt });
            }
        }
    });
}

#[derive(Properties, PartialEq)]
pub struct ChallengesProps {
    pub lab: &'static Lab,
}

#[component]
pub fn Challenges(&ChallengesProps { lab }: &ChallengesProps) -> Html {
    records::use_changes();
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
    let attempt = attempts.at(&progress::key(lab, challenge.id));
    let solved = attempt.solution.is_some();
    html! {
        <li class="card" data-testid="challenge" data-id={challenge.id} data-solved={solved.to_string()}>
            <span class="tick" role="img" aria-label={if solved { "Solved" } else { "Not solved" }}>{Icon::Tick}</span>
            <div>
                <p>{challenge.goal}</p>
                if let Some(prediction) = &challenge.prediction {
                    {predict(lab, challenge.id, prediction, &attempt)}
                }
                if let Some(query) = &attempt.solution {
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
    let settled = attempt.solution.is_some();
    let option = |(index, text): (usize, &&'static str)| {
        let choose = move |_| {
            progress::record(
                &progress::key(lab, id),
                Attempt { prediction: Some(index), solution: None },
            )
        };
        let chosen = attempt.prediction == Some(index);
        html!(<button class="chip" aria-pressed={chosen.to_string()} disabled={settled} onclick={choose}>{*text}</button>)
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
            }
        </fieldset>
    }
}
