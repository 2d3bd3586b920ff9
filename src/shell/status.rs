//! The board, shown: one status, one error and one notice.

use protocol::State;
use yew::prelude::*;

use super::board::{Posting, use_board};
use crate::numbers;
use crate::store::shelf;

#[component]
pub fn Status() -> Html {
    let board = use_board();
    let memory = board.iter().map(|posting| posting.memory).fold(0.0, f64::max);
    // Among equals, the one that has worked longest is the one worth reporting.
    let leading = board
        .into_iter()
        .max_by_key(|posting| (posting.state, posting.seconds as u64, posting.seconds.to_bits()));
    let Posting { state, progress, cancel, seconds, .. } = leading.unwrap_or_default();
    let key: &'static str = state.into();
    let busy = matches!(state, State::Loading | State::Running | State::Paused);
    html! {
        <div class="status" data-testid="status" data-state={key} data-seconds={seconds.to_string()}
            data-memory={memory.to_string()}>
            <span class="status-state" role="status">{key}</span>
            if state != State::Ready && state != State::Failed && !progress.label.is_empty() {
                <span class="status-label">{label(&progress.label)}</span>
            }
            if let Some(share) = progress.share.filter(|share| busy && share.is_finite()) {
                <progress aria-label="Progress" max="1" value={share.to_string()} />
            }
            if let Some(cancel) = cancel.filter(|_| state == State::Loading) {
                <button class="quiet" data-testid="cancel" onclick={cancel.reform(|_| ())}>{"Cancel"}</button>
            }
        </div>
    }
}

/// Only "Epoch 5 of 1000" and its like are sure to hold counts: others may name a file.
fn label(text: &str) -> String {
    if text.contains(" of ") { numbers::in_phrase(text) } else { text.to_owned() }
}

#[component]
pub fn Messages() -> Html {
    shelf::use_shelf();
    let mut board = use_board();
    board.push(Posting { notice: shelf::warning(), ..Posting::default() });
    html! {
        <div class="messages">
            {message(&board, "error", "alert", |posting| &posting.error)}
            {message(&board, "notice", "status", |posting| &posting.notice)}
        </div>
    }
}

fn message(
    board: &[Posting],
    kind: &'static str,
    role: &'static str,
    text: fn(&Posting) -> &Option<String>,
) -> Html {
    let (mut texts, mut retries) = (Vec::new(), Vec::new());
    for posting in board {
        if let Some(text) = text(posting) {
            texts.extend((!texts.contains(text)).then(|| text.clone()));
            retries.extend(posting.retry.clone());
        }
    }
    if texts.is_empty() {
        return Html::default();
    }
    let can_retry = !retries.is_empty();
    let retry = move |_| retries.iter().for_each(|retry| retry.emit(()));
    html! {
        <div class={classes!("message", kind)} data-testid={kind} {role}>
            <div>{for texts.into_iter().map(|text| html!(<p>{text}</p>))}</div>
            if can_retry {
                <button data-testid="retry" onclick={retry}>{"Retry"}</button>
            }
        </div>
    }
}
