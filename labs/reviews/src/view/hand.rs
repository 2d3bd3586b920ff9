//! Naive Bayes on a few sentences, with every count and product in view.

use linalg::math;
use text::classify::{Linear, WorkedExample};
use ui::export::Cell;
use ui::numbers::{fixed, short};
use ui::plots::Ink;
use ui::tex;
use ui::widgets::{Format, Formula, SaveCsv, Stat};
use yew::prelude::*;

use super::controls::SettingsProps;
use super::tables::headings;

/// A formula writes out this many words, and then an ellipsis.
const WRITTEN_OUT: usize = 6;
const HEADINGS: [&str; 7] =
    ["Word j", "In −", "In +", "p(j | −)", "p(j | +)", "Weight wⱼ", "Count xⱼ"];

#[component]
pub fn ByHand(SettingsProps { settings }: &SettingsProps) -> Html {
    let examples = settings.examples.each_ref().map(String::as_str);
    let worked = match WorkedExample::new(examples, &settings.sentence, settings.recipe.smoothing) {
        Ok(worked) => worked,
        Err(error) => {
            return html!(<p class="empty" data-testid="hand-problem" role="status">{error.to_string()}</p>);
        }
    };
    let linear = worked.bayes.linear();
    let ratio = worked.bayes.log_joint(&worked.x, 1) - worked.bayes.log_joint(&worked.x, 0);
    let score = linear.log_odds(&worked.x);
    let p = f64::from(math::sigmoid(score));
    html! {
        <>
            <div class="stats">
                <Stat name="hand-prediction" label="p(positive)" format={Format::PERCENT} value={p} />
                <Stat name="hand-log-odds" label="Log-odds, by multiplying" format={Format::DECIMALS} value={ratio} />
                <Stat name="hand-linear" label="w·x + b" format={Format::DECIMALS} value={f64::from(score)} />
            </div>
            <div class="columns by-hand">
                {counts(&worked, &linear)}
                <div class="card stack">
                    <div class="stack" data-name="multiply">
                        <h2>{"2. Multiply, for each class"}</h2>
                        <div>{for [1, 0].map(|y| html!(<Formula tex={product(&worked, y)} />))}</div>
                        <Formula tex={format!(r"\ln \frac{{p(x, +)}}{{p(x, -)}} = {}", tex::number(ratio))} />
                    </div>
                    <div class="stack" data-name="add">
                        <h2>{"3. Or add up the weights: the same number"}</h2>
                        <Formula tex={sum(&worked, &linear)} />
                    </div>
                    {left_out(&worked)}
                </div>
            </div>
        </>
    }
}

fn left_out(WorkedExample { x, unknown, .. }: &WorkedExample) -> Html {
    html! {
        if x.is_empty() {
            <p class="callout caution">
                {"No word of the sentence is in the examples. Only the share of sentences in each class is left."}
            </p>
        } else if !unknown.is_empty() {
            <p class="hint">{format!("Left out, because no example has them: {}.", unknown.join(", "))}</p>
        }
    }
}

/// `(count + α) / (total + α V)`, above and below the line.
fn fraction(WorkedExample { bayes, .. }: &WorkedExample, j: usize, y: usize) -> [f64; 2] {
    let added = bayes.smoothing * bayes.counts.len() as f64;
    [bayes.counts[j][y] + bayes.smoothing, bayes.totals[y] + added]
}

fn product(worked: &WorkedExample, y: usize) -> String {
    let WorkedExample { bayes, x, .. } = worked;
    let mut factors =
        vec![format!(r"\frac{{{}}}{{{}}}", bayes.texts[y], bayes.texts[0] + bayes.texts[1])];
    for &(j, count) in x.iter().take(WRITTEN_OUT) {
        let [above, below] = fraction(worked, j as usize, y).map(tex::number);
        let factor = format!(r"\frac{{{above}}}{{{below}}}");
        factors.push(if count > 1.0 {
            format!(r"\left({factor}\right)^{{{count}}}")
        } else {
            factor
        });
    }
    factors.extend((x.len() > WRITTEN_OUT).then(|| r"\ldots".to_owned()));
    let value = tex::number(bayes.log_joint(x, y).exp());
    format!("p(x, {}) = {} = {value}", ["-", "+"][y], factors.join(r" \cdot "))
}

/// `w·x + b`, with a line for each word.
fn sum(WorkedExample { vocabulary, x, .. }: &WorkedExample, linear: &Linear) -> String {
    let mut lines =
        vec![format!(r"w \cdot x + b &= {} && \text{{the bias}}", tex::number(linear.bias))];
    for &(j, count) in x.iter().take(WRITTEN_OUT) {
        let (weight, word) = (tex::term(linear.weights[j as usize]), tex::word(vocabulary.word(j)));
        lines.push(format!(r"&\quad + {weight} \times {count} && {word}"));
    }
    lines.extend((x.len() > WRITTEN_OUT).then(|| r"&\quad + \ldots".to_owned()));
    lines.push(format!("&= {}", tex::number(linear.log_odds(x))));
    format!(r"\begin{{aligned}} {} \end{{aligned}}", lines.join(r" \\ "))
}

fn counts(worked: &WorkedExample, linear: &Linear) -> Html {
    let WorkedExample { bayes, vocabulary, x, .. } = worked;
    let in_sentence = |j: usize| x.iter().find(|one| one.0 as usize == j).map_or(0.0, |one| one.1);
    let values = |j: usize| {
        let [a, b] = bayes.counts[j];
        [
            a,
            b,
            bayes.likelihood(j, 0),
            bayes.likelihood(j, 1),
            linear.weights[j].into(),
            in_sentence(j).into(),
        ]
    };
    let words = || vocabulary.words().iter().enumerate();
    let cells = |(j, word): (usize, &String)| {
        [Cell::from(word.as_str())]
            .into_iter()
            .chain(values(j).map(|v| Cell::Number(v as f32)))
            .collect()
    };
    let csv: Vec<Vec<Cell>> =
        [HEADINGS.map(Cell::from).to_vec()].into_iter().chain(words().map(cells)).collect();
    let row = |(j, word): (usize, &String)| {
        let weight = linear.weights[j];
        let style = format!("background:{}", Ink::by_sign(weight).tint(weight.abs() / 2.0));
        html! {
            <tr class={(in_sentence(j) > 0.0).then_some("in-sentence")} data-testid="hand-word"
                data-word={word.clone()} data-value={weight.to_string()}>
                <th scope="row" translate="no">{word}</th>
                for count in bayes.counts[j] { <td class="number">{short(count)}</td> }
                for y in 0..2 { <td class="number">{fraction(worked, j, y).map(short).join("/")}</td> }
                <td class="number" {style}>{fixed(weight, 2)}</td>
                <td class="number">{short(in_sentence(j))}</td>
            </tr>
        }
    };
    let ([negative, positive], different) = (bayes.totals, vocabulary.len());
    html! {
        <div class="card stack" data-name="word-counts">
            <div class="card-head">
                <h2>{"1. Count the words of each class"}</h2>
                <SaveCsv title="Naive Bayes by hand" rows={move |()| csv.clone()} />
            </div>
            <div class="scroll" tabindex="0" role="group" aria-label="Counts, probabilities and weights">
                <table class="data">{headings(HEADINGS, 1)}<tbody>{for words().map(row)}</tbody></table>
            </div>
            <p class="hint">
                {format!("The negative (−) sentences have {negative} words, and the positive (+) ones {positive}. ")}
                {format!("Smoothing adds α to the count of each of the V = {different} different words. ")}
                {"The last column counts the words of the sentence to classify."}
            </p>
        </div>
    }
}
