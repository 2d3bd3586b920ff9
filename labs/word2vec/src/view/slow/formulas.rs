//! The next step's formulas, with their numbers in.

use embed::learn::Candidate;
use text::WordId;
use ui::widgets::Formula;
use ui::{numbers, tex};
use yew::prelude::*;

use super::table_names;
use crate::SlowSnapshot;

pub fn working(now: &SlowSnapshot) -> Html {
    html! {
        <div class="card" data-name="working">
            <div class="card-head"><h2>{"The arithmetic of this step"}</h2></div>
            <ol class="working" data-testid="working">
                for (caption, tex) in lines(now) {
                    <li><span class="hint">{caption}</span><Formula {tex} /></li>
                }
            </ol>
        </div>
    }
}

fn number(value: f32) -> String {
    numbers::fixed(value, 2).replace('−', "{-}")
}

fn pair(vector: &[f32]) -> String {
    format!("({}, {})", number(vector[0]), number(vector[1]))
}

fn lines(now: &SlowSnapshot) -> Vec<(&'static str, String)> {
    let SlowSnapshot { example, working, .. } = now;
    let Some(real) = working.candidates.iter().find(|candidate| candidate.is_real) else {
        return Vec::new();
    };
    let [input, output] = table_names(now.task.model).map(|name| format!(r"\mathrm{{{name}}}"));
    let of =
        |table: &str, word: WordId| format!("{table}({})", tex::word(now.vocabulary.word(word)));
    let sum = example.inputs.iter().map(|&word| of(&input, word)).collect::<Vec<_>>().join(" + ");
    let (rows, share) = match example.inputs.len() {
        count if working.share < 1.0 => {
            (format!(r"\tfrac1{{{count}}}[{sum}]"), format!(r"\tfrac1{{{count}}}"))
        }
        _ => (sum, String::new()),
    };
    let (score, p) = (number(real.score), number(real.probability));
    let (probability, loss) = if example.sampled.is_some() {
        let sampled = working.candidates.iter().filter(|candidate| !candidate.is_real);
        let term =
            |candidate: &Candidate| format!(r" - \ln(1 - {})", number(candidate.probability));
        (format!(r"\sigma({score})"), format!(r"-\ln {p}{}", sampled.map(term).collect::<String>()))
    } else {
        (format!(r"e^{{{score}}} / \textstyle\sum_v e^{{s(v)}}"), format!(r"-\ln {p}"))
    };
    let (first, gradient) = (example.inputs[0], pair(&working.hidden_gradient));
    let mut after = now.tables.clone();
    after.step(example, working, now.task.rate);
    let [before, after] =
        [&now.tables, &after].map(|tables| pair(tables.input.row(first as usize)));
    let real_row = of(&output, example.real);
    vec![
        (
            "Look up: the input table times the one-hot x",
            format!("h = {rows} = {}", pair(&working.hidden)),
        ),
        ("Score the real word", format!(r"s = {real_row} \cdot h = {score}")),
        ("", format!("p = {probability} = {p}")),
        ("The loss", format!("L = {loss} = {}", number(working.loss))),
        (
            "Its gradient, for the real word and for h",
            format!(
                r"\partial L / \partial\, {real_row} = ({p} - 1)\, h = {}",
                pair(&[0, 1].map(|axis| real.error() * working.hidden[axis])),
            ),
        ),
        (
            "",
            format!(
                r"\partial L / \partial h = \textstyle\sum_v (p - y)\, {output}(v) = {gradient}"
            ),
        ),
        (
            "One step of gradient descent. The output rows move in the same way",
            format!(
                r"{} \leftarrow {before} - {} {share} {gradient} = {after}",
                of(&input, first),
                tex::number(now.task.rate) + r"\cdot",
            ),
        ),
    ]
}
