//! What was reported, shown as one status, one error and one notice.

use runtime::State;
use yew::prelude::*;

use super::status::{StatusEntry, use_entries};
use crate::store;

#[component]
pub fn Status() -> Html {
    let entries = use_entries();
    let memory = entries.iter().map(|entry| entry.memory).fold(0.0, f64::max);
    // Among equals, the one that has worked longest is the one worth reporting.
    let leading = entries
        .into_iter()
        .max_by_key(|entry| (entry.state, entry.seconds as u64, entry.seconds.to_bits()));
    let leading = leading.unwrap_or_default();
    let label = leading.label();
    let StatusEntry { state, progress, cancel, seconds, .. } = leading;
    let key: &'static str = state.into();
    let busy = matches!(state, State::Loading | State::Running | State::Paused);
    html! {
        <div class="status" data-testid="status" data-state={key} data-seconds={seconds.to_string()}
            data-memory={memory.to_string()}>
            <span class="status-state" role="status">{key}</span>
            if state != State::Ready && state != State::Failed && !label.is_empty() {
                <span class="status-label">{label}</span>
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

#[component]
pub fn Messages() -> Html {
    let notice = store::use_warning();
    let mut entries = use_entries();
    entries.push(StatusEntry { notice, ..StatusEntry::default() });
    html! {
        <div class="messages">
            {message(&entries, "error", "alert", |entry| &entry.error)}
            {message(&entries, "notice", "status", |entry| &entry.notice)}
        </div>
    }
}

fn message(
    entries: &[StatusEntry],
    kind: &'static str,
    role: &'static str,
    text: fn(&StatusEntry) -> &Option<String>,
) -> Html {
    let (mut texts, mut retries) = (Vec::new(), Vec::new());
    for entry in entries {
        if let Some(text) = text(entry) {
            texts.extend((!texts.contains(text)).then(|| text.clone()));
            retries.extend(entry.retry.clone());
        }
    }
    if texts.is_empty() {
        return Html::default();
    }
    let action =
        entries.iter().filter(|entry| text(entry).is_some()).find_map(|entry| entry.action);
    let action = action.unwrap_or("Retry");
    let can_retry = !retries.is_empty();
    let retry = move |_| retries.iter().for_each(|retry| retry.emit(()));
    html! {
        <div class={classes!("message", kind)} data-testid={kind} {role}>
            <div>{for texts.into_iter().map(|text| html!(<p>{store::with_names(&text)}</p>))}</div>
            if can_retry {
                <button data-testid="retry" onclick={retry}>{action}</button>
            }
        </div>
    }
}
