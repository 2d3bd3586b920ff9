//! The sentence twice, with a line from each token to the tokens that it looks at.

use transformer::{Head, Token};
use ui::numbers;
use yew::prelude::*;

use crate::job::attention::AttentionTask;

/// A line with less weight would not be seen.
const FAINTEST: f32 = 0.02;
/// In a longer text only the picked token has lines.
const MOST_TOKENS_WITH_LINES: usize = 40;

pub fn card(
    tokens: &[Token],
    head: &Head,
    task: &AttentionTask,
    picked: usize,
    onpick: &Callback<usize>,
) -> Html {
    let source = |(index, token): (usize, &Token)| {
        html! {
            <button data-testid="from-token" data-token={token.text.clone()}
                aria-pressed={(index == picked).to_string()}
                onclick={onpick.reform(move |_| index)}>{&token.text}</button>
        }
    };
    let target = |(token, &weight): (&Token, &f32)| {
        html! {
            <p data-testid="weight" data-token={token.text.clone()} data-value={weight.to_string()}
                style={format!("--share:{weight}")}>
                <span>{&token.text}</span><span>{numbers::fixed(weight, 2)}</span>
            </p>
        }
    };
    html! {
        <section class="card stack" data-name="lines">
            <h2>{format!("Where “{}” looks: layer {}, head {}", tokens[picked].text, task.layer, task.head)}</h2>
            <div class="scroll long-list" tabindex="0" role="group" aria-label="Press a token on the left">
                <div class="looks" translate="no">
                    <div>{for tokens.iter().enumerate().map(source)}</div>
                    <div>{lines(head, picked)}</div>
                    <div>{for tokens.iter().zip(head.weights.row(picked)).map(target)}</div>
                </div>
            </div>
        </section>
    }
}

fn lines(head: &Head, picked: usize) -> Html {
    let count = head.weights.rows();
    let others = (0..count).filter(|&from| from != picked && count <= MOST_TOKENS_WITH_LINES);
    // The picked token's lines come last, so they lie on top.
    let pairs = others.chain([picked]).flat_map(|from| (0..count).map(move |to| (from, to)));
    let line = |(from, to): (usize, usize)| {
        html! {
            <path class={classes!((from == picked).then_some("picked"))} d={format!("M0 {from}.5L1 {to}.5")}
                style={format!("--share:{}", head.weights[(from, to)])} />
        }
    };
    html! {
        <svg viewBox={format!("0 0 1 {count}")} preserveAspectRatio="none" aria-hidden="true">
            {for pairs.filter(|&pair| head.weights[pair] >= FAINTEST).map(line)}
        </svg>
    }
}
