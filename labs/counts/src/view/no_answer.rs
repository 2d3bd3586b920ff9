//! What the page says when the job has no answer, or answers about another name than was typed.

use embed::latent::Side;
use yew::prelude::*;

use super::TabProps;
use crate::{Answer, NoAnswer};

/// What stands in for an answer that has not come, or that there cannot be.
pub(super) fn no_answer(answer: Option<&Answer>) -> Html {
    match answer {
        Some(Answer::None(why)) if *why != NoAnswer::NotYet => {
            html!(<p class="empty" data-testid="explanation">{why.to_string()}</p>)
        }
        _ => html!(<p class="empty">{NoAnswer::NotYet.to_string()}</p>),
    }
}

/// The same, for a question about the row or column in `of`. Names like an unknown one can be picked.
pub(super) fn no_answer_about(props: &TabProps, answer: Option<&Answer>) -> Html {
    let Some(Answer::Unknown(side, typed, similar)) = answer else { return no_answer(answer) };
    let chip = |name: &String| {
        let picked = name.clone();
        let onclick = props.settings.setter(move |s, _| s.of.clone_from(&picked));
        html!(<button class="chip" data-testid="suggestion" translate="no" {onclick}>{name}</button>)
    };
    html! {
        <div class="card stack" data-name="nearest">
            <p data-testid="explanation">
                {format!("No {} in this matrix is called “{typed}”.", props.overview.matrix.noun(*side))}
            </p>
            if !similar.is_empty() {
                <div class="chips"><span class="hint">{"Did you mean:"}</span>{for similar.iter().map(chip)}</div>
            }
        </div>
    }
}

/// Says so if the name that was typed is only a part of the name that was found.
pub(super) fn longer_name(props: &TabProps, side: Side, found: &str) -> Html {
    let (typed, noun) = (props.settings.of.trim(), props.overview.matrix.noun(side));
    let (short, long) = (text::fold(typed), text::fold(found));
    html! {
        if !typed.is_empty() && short != long && long.contains(&short) && !found.contains(" #") {
            <p class="callout" data-testid="longer-name">
                {format!("No {noun} is called exactly “{typed}”. This is “{found}”.")}
            </p>
        }
    }
}
