//! One document on its way through the pipeline.

use runtime::Choice;
use strum::VariantArray;
use text::pipeline::{Stage, Token};
use ui::widgets::{Fold, Format, Stat};
use yew::prelude::*;

use super::TabProps;

const MOST_TOKENS: usize = 80;

#[component]
pub(super) fn Tokens(props: &TabProps) -> Html {
    let (analysis, pipeline, document) =
        (&props.analysis, props.analysis.pipeline, props.pair()[0]);
    let mut tokens = pipeline.split_by(analysis.tokeniser, &analysis.documents[document]);
    let is_long = tokens.len() > MOST_TOKENS;
    tokens.truncate(MOST_TOKENS);
    let mut lines = Vec::new();
    for &stage in Stage::VARIANTS {
        let after = pipeline.apply_by(analysis.tokeniser, stage, tokens.clone());
        let name = if stage == Stage::Segment && !pipeline.is_on(stage) {
            "Split at spaces"
        } else {
            stage.label()
        };
        let is_on = stage == Stage::Segment || pipeline.is_on(stage);
        lines.push(line(stage.key(), name, is_on.then(|| changes(&tokens, &after))));
        tokens = after;
    }
    let grams = pipeline.with_grams(tokens.clone()).into_iter().enumerate();
    let grams = grams
        .map(|(i, token)| chip(&token.text, if i < tokens.len() { "kept" } else { "changed" }));
    lines.push(line("grams", "Add n-grams", (pipeline.grams > 1).then(|| grams.collect())));
    let stop_words = pipeline.language.stop_words();
    let [terms, vocabulary] =
        [analysis.terms[document].len(), analysis.vocabulary.len()].map(|n| Some(n as f64));
    html! {
        <div class="card stack">
            <div class="toolbar">
                {props.document_menu(0, "Document")}
                <div class="stats">
                    <Stat name="terms" label="Its terms" format={Format::WHOLE} value={terms} />
                    <Stat name="vocabulary" label="Vocabulary" format={Format::WHOLE} value={vocabulary} />
                </div>
            </div>
            <ol class="text-stages" data-name="stages">{for lines}</ol>
            <p class="hint">
                {"A token in bold was changed by its step. A token with a line through it was dropped."}
                if is_long { {format!(" Only the first {MOST_TOKENS} tokens are shown; all are counted.")} }
            </p>
            if !stop_words.is_empty() {
                <Fold name="stop-words" label="The stop words"><p class="hint" translate="no">{stop_words}</p></Fold>
            }
        </div>
    }
}

fn line(key: &'static str, name: &'static str, tokens: Option<Html>) -> Html {
    html! {
        <li data-testid={format!("after-{key}")} class={tokens.is_none().then_some("off")}>
            <span>{name}</span>
            if let Some(tokens) = tokens {
                <div class="chips" translate="no">{tokens}</div>
            } else {
                <span class="hint">{"Off"}</span>
            }
        </li>
    }
}

fn changes(before: &[Token], after: &[Token]) -> Html {
    let fate = |old: &Token| match after.iter().find(|new| new.span == old.span) {
        Some(new) => chip(&new.text, if new.text == old.text { "kept" } else { "changed" }),
        None => html!(<del class="text-token">{&old.text}</del>),
    };
    before.iter().map(fate).collect()
}

fn chip(text: &str, fate: &'static str) -> Html {
    html!(<span class={classes!("text-token", fate)} data-testid="token">{text}</span>)
}
