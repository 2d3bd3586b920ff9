//! One token's attention with its real numbers: query, keys, scores, softmax and weighted mean.

use linalg::vector;
use transformer::{Head, Token};
use ui::numbers::fixed;
use yew::prelude::*;

use crate::view::parts::strip;

/// The numbers of queries, keys and values are seldom larger than this.
const LIMIT: f32 = 3.0;
/// Of a longer text, only the tokens with the most weight get a row.
const MOST_ROWS: usize = 24;

pub fn card(tokens: &[Token], head: &Head, picked: usize) -> Html {
    let (name, query, output) =
        (&tokens[picked].text, head.queries.row(picked), head.outputs.row(picked));
    let mut rows = linalg::top_k(head.weights.row(picked).iter().copied().enumerate(), MOST_ROWS);
    rows.sort_by_key(|&(index, _)| index);
    html! {
        <section class="card stack attention-working" data-name="working">
            <h2>{format!("The numbers for “{name}”")}</h2>
            <div class="named-vector"><span>{"Its query vector"}</span>{numbers(query, "query")}</div>
            <div class="scroll long-list" tabindex="0" role="group" aria-label="From keys to weights">
                <table class="data">
                    <thead><tr>
                        <th scope="col">{"Token"}</th>
                        <th scope="col">{"Key vector"}</th>
                        <th scope="col" class="number">{"Query · key"}</th>
                        <th scope="col" class="number">{format!("Score: ÷ √{}", query.len())}</th>
                        <th scope="col" class="number">{"Weight: softmax"}</th>
                        <th scope="col">{"Value vector"}</th>
                    </tr></thead>
                    <tbody>{for rows.iter().map(|&(index, _)| row(head, picked, index, &tokens[index]))}</tbody>
                </table>
            </div>
            if rows.len() < tokens.len() {
                <p class="hint">{format!("Only the {MOST_ROWS} largest weights are shown. The mean uses all.")}</p>
            }
            <div class="named-vector"><span>{"Weighted mean of the values"}</span>{numbers(output, "mean")}</div>
            {sums(tokens, head, picked)}
        </section>
    }
}

fn row(head: &Head, picked: usize, index: usize, token: &Token) -> Html {
    let dot = vector::dot(head.queries.row(picked), head.keys.row(index));
    let (score, weight) = (head.scores[(picked, index)], head.weights[(picked, index)]);
    html! {
        <tr data-testid="working-row" data-dot={dot.to_string()} data-score={score.to_string()}
            data-weight={weight.to_string()} data-first={head.values[(index, 0)].to_string()}>
            <th scope="row" translate="no">{&token.text}</th>
            <td>{numbers(head.keys.row(index), "key")}</td>
            <td class="number">{fixed(dot, 2)}</td>
            <td class="number">{fixed(score, 2)}</td>
            <td class="number weighed" style={format!("--share:{weight}")}>{fixed(weight, 3)}</td>
            <td>{numbers(head.values.row(index), "value")}</td>
        </tr>
    }
}

/// The first two numbers, and all of them as colours. They are all in the tooltip too.
fn numbers(vector: &[f32], kind: &'static str) -> Html {
    let all: Vec<String> = vector.iter().map(|&value| fixed(value, 2)).collect();
    html! {
        <div class="numbers" data-testid={format!("{kind}-vector")} data-value={vector[0].to_string()}
            title={all.join(", ")}>
            <span>{format!("{}, {}, …", all[0], all[1])}</span>
            {strip(vector, LIMIT, format!("All {} numbers as colours", vector.len()))}
        </div>
    }
}

/// The arithmetic for the token with the most weight, and for the first number of the mean.
fn sums(tokens: &[Token], head: &Head, picked: usize) -> Html {
    let (weights, scores) = (head.weights.row(picked), head.scores.row(picked));
    let heaviest = linalg::top_k(weights.iter().copied().enumerate(), 2);
    let (best, weight) = heaviest[0];
    let (query, key) = (head.queries.row(picked), head.keys.row(best));
    let times = |a: f32, b: f32| format!("({})({})", fixed(a, 2), fixed(b, 2));
    let power = |score: f32| format!("exp({})", fixed(score, 2));
    let part = |&(token, weight): &(usize, f32)| times(weight, head.values[(token, 0)]);
    let name = &tokens[best].text;
    let lines = [
        (
            format!("Query · key of “{name}”"),
            [times(query[0], key[0]), times(query[1], key[1])].join(" + ") + " + …",
            fixed(vector::dot(query, key), 2),
        ),
        (
            format!("Weight of “{name}”"),
            format!("{} ÷ ({} + {} + …)", power(scores[best]), power(scores[0]), power(scores[1])),
            fixed(weight, 3),
        ),
        (
            "First number of the mean, largest weights first".into(),
            heaviest.iter().map(part).collect::<Vec<_>>().join(" + ") + " + …",
            fixed(head.outputs[(picked, 0)], 2),
        ),
    ];
    html! {
        <dl class="sums">
            for (label, sum, result) in lines {
                <dt>{label}</dt>
                <dd translate="no">{format!("{sum} = ")}<strong>{result}</strong></dd>
            }
        </dl>
    }
}
