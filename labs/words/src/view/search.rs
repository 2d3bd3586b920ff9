//! The search box, which completes the word that is being typed.

use ui::job::use_answer;
use ui::widgets::Control;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Settings;
use super::panel::{PanelProps, chip};
use crate::presets::QUERIES;
use crate::{Found, Question, Rewrite};

#[derive(Clone, Default, PartialEq)]
struct Draft {
    /// What has been typed since the last search.
    text: Option<String>,
    is_open: bool,
    /// The completion that the arrow keys have reached.
    active: Option<usize>,
}

#[component]
pub fn SearchBox(PanelProps { panel }: &PanelProps) -> Html {
    let (settings, draft, input) = (&panel.settings, use_state_eq(Draft::default), use_node_ref());
    use_effect_with(settings.query.clone(), {
        let draft = draft.setter();
        move |_| draft.set(Draft::default())
    });
    let asked = draft
        .text
        .clone()
        .filter(|_| draft.is_open)
        .map(|text| panel.query(Question::Complete(text)));
    let answer = use_answer(&panel.job, asked);
    let offers: Vec<Rewrite> = match answer.as_ref().map(|answer| &answer.found) {
        Some(Ok(Found::Completions(offers))) => offers.clone(),
        _ => Vec::new(),
    };
    let run = {
        let (draft, search) = (draft.setter(), settings.setter(|s, query| s.query = query));
        Callback::from(move |text: String| {
            search.emit(text);
            draft.set(Draft::default());
        })
    };
    let typed = {
        let input = input.clone();
        move || input.cast::<HtmlInputElement>().map(|input| input.value()).unwrap_or_default()
    };
    let oninput = {
        let (draft, typed) = (draft.setter(), typed.clone());
        move |_| draft.set(Draft { text: Some(typed()), is_open: true, active: None })
    };
    let onblur = {
        let draft = draft.clone();
        move |_| draft.set(Draft { text: draft.text.clone(), ..Draft::default() })
    };
    let onkeydown = {
        let (draft, offers, run, typed) =
            (draft.clone(), offers.clone(), run.clone(), typed.clone());
        move |event: KeyboardEvent| {
            let (count, now) = (offers.len(), draft.active);
            let reach = |active: usize| {
                draft.set(Draft { active: Some(active % count), ..(*draft).clone() })
            };
            match event.key().as_str() {
                _ if event.is_composing() => return,
                "Enter" => run.emit(
                    now.and_then(|i| offers.get(i)).map_or_else(&typed, |offer| offer.text.clone()),
                ),
                "ArrowDown" if count > 0 => reach(now.map_or(0, |i| i + 1)),
                "ArrowUp" if count > 0 => reach(now.unwrap_or(0) + count - 1),
                "Escape" => draft.set(Draft { text: draft.text.clone(), ..Draft::default() }),
                _ => return,
            }
            event.prevent_default();
        }
    };
    html! {
        <Control name="q">
            <div class="words-search with-button" data-control="q">
                <input ref={input} type="text" role="combobox" data-testid="query"
                    aria-label="A word, or a sum of words"
                    placeholder="Type a word, or a sum such as king - man + woman"
                    autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="search"
                    aria-autocomplete="list" aria-controls="completions"
                    aria-expanded={(!offers.is_empty()).to_string()}
                    aria-activedescendant={draft.active.map(|i| format!("completion-{i}"))}
                    value={draft.text.clone().unwrap_or(settings.query.clone())} {oninput} {onblur} {onkeydown} />
                <button class="primary" data-testid="search" onclick={run.reform(move |_| typed())}>{"Search"}</button>
                {completions(&offers, draft.active, &run)}
            </div>
        </Control>
    }
}

fn completions(offers: &[Rewrite], active: Option<usize>, run: &Callback<String>) -> Html {
    let option = |(i, Rewrite { word, text }): (usize, &Rewrite)| {
        let text = text.clone();
        html! {
            <li id={format!("completion-{i}")} role="option" data-testid="completion" data-word={word.clone()}
                translate="no" aria-selected={(active == Some(i)).to_string()}
                onclick={run.reform(move |_| text.clone())}>{word}</li>
        }
    };
    // A press must not take the focus from the box, which would close the list before the click.
    let onmousedown = |event: MouseEvent| event.prevent_default();
    html! {
        <ul id="completions" role="listbox" aria-label="Completions" hidden={offers.is_empty()} {onmousedown}>
            {for offers.iter().enumerate().map(option)}
        </ul>
    }
}

pub fn examples(settings: &Settings) -> Html {
    let example = |&query: &&'static str| {
        chip(query, settings.query == query, settings.setter(move |s, _| s.query = query.into()))
    };
    html!(<div class="chips"><span class="hint">{"Try"}</span>{for QUERIES.iter().map(example)}</div>)
}
