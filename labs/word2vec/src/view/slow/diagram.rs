//! The model from left to right, with the numbers of the next step: the one-hot vector `x`, the
//! input table, `h`, the output table, the scores and the probabilities. Each word has one row.

use embed::learn::Candidate;
use text::WordId;
use ui::numbers;
use ui::plots::Ink;
use yew::prelude::*;

use super::input_share;
use crate::SlowSnapshot;

pub fn diagram(now: &SlowSnapshot) -> Html {
    let words = || 0..now.vocabulary.len() as WordId;
    let is_input = |word| input_share(now, word) > 0.0;
    let candidate = |word| now.working.candidates.iter().find(|candidate| candidate.word == word);
    let is_scored = |word| candidate(word).is_some();
    let table = |table: &linalg::Matrix, is_used: &dyn Fn(WordId) -> bool| {
        html!(for word in words() {
            { row(is_used(word), cells(table.row(word as usize))) }
        })
    };
    let score = |word| candidate(word).map(|it| numbers::fixed(it.score, 2));
    let scores = html!(for word in words() {
        { row(true, html!(<span>{score(word)}</span>)) }
    });
    let inputs = html!(for word in words() {
        { input(now, word) }
    });
    let hidden = html!(<div class="skip-middle">{cells(&now.working.hidden)}</div>);
    let predictions = html!(for word in words() {
        { prediction(now, word, candidate(word)) }
    });
    html! {
        <div class="card skip-gram" data-testid="diagram" role="img" aria-label={description(now)}>
            {part("one-hot", "Input x", Html::default(), inputs)}
            {part("input-table", "Input table", Html::default(), table(&now.tables.input, &is_input))}
            {part("hidden", "h", wires(words().map(is_input), true), hidden)}
            {part("output-table", "Output table", wires(words().map(is_scored), false),
                table(&now.tables.output, &is_scored))}
            {part("scores", "Score", Html::default(), scores)}
            {part("prediction", "Probability", Html::default(), predictions)}
        </div>
    }
}

/// One column, with the wires that lead into it.
fn part(name: &'static str, heading: &'static str, wires: Html, rows: Html) -> Html {
    html! {
        <div class="skip-part" data-name={name}>
            {wires}
            <div class="skip-heading">{heading}</div>
            <div class="skip-rows">{rows}</div>
        </div>
    }
}

fn row(is_used: bool, content: Html) -> Html {
    html!(<div class={classes!("skip-row", is_used.then_some("used"))}>{content}</div>)
}

fn cells(values: &[f32]) -> Html {
    let tint = |value: f32| format!("--tint: {}", Ink::by_sign(value).tint(value.abs() / 4.0));
    html! {
        for &value in values {
            <span class="skip-cell" style={tint(value)}>{numbers::fixed(value, 2)}</span>
        }
    }
}

fn input(now: &SlowSnapshot, word: WordId) -> Html {
    let share = input_share(now, word);
    let content = html! {
        <>
            <span class="skip-word" translate="no">{now.vocabulary.word(word)}</span>
            <span class="skip-input">{numbers::significant(share.into(), 2)}</span>
        </>
    };
    row(share > 0.0, content)
}

fn prediction(now: &SlowSnapshot, word: WordId, candidate: Option<&Candidate>) -> Html {
    let Some(&Candidate { is_real, probability, .. }) = candidate else {
        return row(false, Html::default());
    };
    let mark = match (is_real, &now.example.sampled) {
        (true, _) => "✓",
        (false, Some(_)) => "✗",
        (false, None) => "",
    };
    let name = now.vocabulary.word(word).to_owned();
    html! {
        <div class={classes!("skip-row", "used", is_real.then_some("real"))} data-testid="probability"
            data-word={name.clone()} data-value={probability.to_string()}>
            <span class="skip-bar" style={format!("--share: {probability}")}>{numbers::fixed(probability, 2)}</span>
            <span class="skip-mark">{mark}</span>
            <span class="skip-word" translate="no">{name}</span>
        </div>
    }
}

/// A line between `h`, which is at half height, and each row that is used. The picture is 1 unit
/// wide and high, and the style sheet stretches it.
fn wires(is_used: impl ExactSizeIterator<Item = bool>, into_hidden: bool) -> Html {
    let rows = is_used.len() as f32;
    let (row_side, hidden_side) = if into_hidden { (0, 1) } else { (1, 0) };
    let wire = |row: usize| format!("M{row_side} {}L{hidden_side} 0.5", (row as f32 + 0.5) / rows);
    let path: String =
        is_used.enumerate().filter(|&(_, used)| used).map(|(row, _)| wire(row)).collect();
    html! {
        <div class="skip-wires"><svg viewBox="0 0 1 1" preserveAspectRatio="none"><path d={path} /></svg></div>
    }
}

fn description(now: &SlowSnapshot) -> String {
    let inputs: Vec<_> = now.example.inputs.iter().map(|&word| now.vocabulary.word(word)).collect();
    let hidden: Vec<_> = now.working.hidden.iter().map(|&value| numbers::fixed(value, 2)).collect();
    let real = now.working.candidates.iter().find(|candidate| candidate.is_real);
    format!(
        "The model reads “{}”. The input table gives h = ({}). The output table gives {} scores. \
         The real word, “{}”, gets the probability {}.",
        inputs.join(", "),
        hidden.join(", "),
        now.working.candidates.len(),
        now.vocabulary.word(now.example.real),
        numbers::fixed(real.map_or(0.0, |real| real.probability), 2),
    )
}
