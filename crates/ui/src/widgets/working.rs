//! The working behind a number: its formula with the values filled in, and the text that was counted.

use text::counts::{Cosine, Excerpt, Facts, Weighting};
use yew::prelude::*;

use super::Formula;
use crate::{numbers, tex};

/// A chain of equal things, one under another.
pub fn equalities(name: &str, steps: impl IntoIterator<Item = String>) -> Html {
    html! {
        <div class="equalities scroll" tabindex="0" data-testid="working">
            <Formula inline=true tex={name.to_owned()} />
            for step in steps { <Formula inline=true tex={format!(r"\displaystyle {{}} = {step}")} /> }
        </div>
    }
}

/// How a count became a weight.
pub fn weight(weighting: Weighting, facts: &Facts) -> Html {
    let [count, row, column, total, df, n] =
        [facts.count, facts.row_total, facts.column_total, facts.total, facts.df, facts.documents]
            .map(tex::number);
    let (times, tf) = (r"\times", format!(r"\frac{{{count}}}{{{column}}}"));
    let pmi = || {
        let context = if facts.smoothing < 1.0 {
            tex::number(facts.context_probability)
        } else {
            format!("{column} / {total}")
        };
        format!(r"\log_2 \frac{{{count} / {total}}}{{({row} / {total}) ({context})}}")
    };
    let (formula, filled) = match weighting {
        Weighting::Count => (r"\mathrm{count}".to_owned(), None),
        Weighting::Tf => (r"\frac{\text{count}}{\text{column total}}".into(), Some(tf)),
        Weighting::Tfidf => (
            r"\text{count} \times \ln \frac{N}{\text{df}}".into(),
            Some(format!(r"{count} {times} \ln \frac{{{n}}}{{{df}}}")),
        ),
        Weighting::TfidfSmooth => (
            r"\ln(\text{tf} + 1) \times \ln \frac{N}{1 + \text{df}}".into(),
            Some(format!(r"\ln \left( {tf} + 1 \right) {times} \ln \frac{{{n}}}{{1 + {df}}}")),
        ),
        Weighting::TfidfLog => (
            r"\log_{10}(\text{count} + 1) \times \log_{10} \frac{N}{\text{df}}".into(),
            Some(format!(r"\log_{{10}}({count} + 1) {times} \log_{{10}} \frac{{{n}}}{{{df}}}")),
        ),
        Weighting::Pmi => (r"\log_2 \frac{p(w, c)}{p(w) \, p(c)}".into(), Some(pmi())),
        Weighting::Ppmi => (
            r"\max \left( 0, \log_2 \frac{p(w, c)}{p(w) \, p(c)} \right)".into(),
            Some(format!(r"\max \left( 0, {} \right)", pmi())),
        ),
    };
    let is_undefined = (weighting.has_idf() && facts.df == 0.0)
        || (weighting != Weighting::Count && facts.column_total == 0.0);
    let is_minus_infinity = weighting == Weighting::Pmi && facts.count == 0.0;
    let result =
        if is_minus_infinity { r"-\infty".into() } else { tex::number(weighting.weigh(facts)) };
    let steps = [Some(formula), filled.filter(|_| !is_undefined), Some(result)];
    html! {
        <>
            {equalities(r"\text{weight}", steps.into_iter().flatten())}
            <p class="hint">{remark(weighting, facts)}</p>
        </>
    }
}

fn remark(weighting: Weighting, facts: &Facts) -> String {
    let [df, n, row, column, total] =
        [facts.df, facts.documents, facts.row_total, facts.column_total, facts.total]
            .map(numbers::short);
    let everywhere = facts.df == facts.documents;
    match weighting {
        Weighting::Count => String::new(),
        _ if facts.column_total == 0.0 => {
            "The whole column is empty, so every weight in it is 0.".into()
        }
        Weighting::Tf => "Each column is divided by its total, so that it sums to 1.".into(),
        Weighting::Pmi | Weighting::Ppmi if facts.count == 0.0 => {
            "This pair never occurs, so its PMI is minus infinity. The matrix holds 0 in its place."
                .into()
        }
        Weighting::Pmi | Weighting::Ppmi if facts.smoothing < 1.0 => format!(
            "The row adds up to {row}, of {total} in all. p(c) is the column’s total, {column}, to the power {}, as a share of all such powers.",
            numbers::short(facts.smoothing)
        ),
        Weighting::Pmi | Weighting::Ppmi => {
            format!("The row adds up to {row} and the column to {column}, of {total} in all.")
        }
        _ if facts.df == 0.0 => "The term is in no document, so it has no IDF and weighs 0.".into(),
        Weighting::TfidfSmooth if everywhere => {
            "The term is in every document (df = N), where this convention goes negative.".into()
        }
        Weighting::TfidfSmooth if facts.df + 1.0 == facts.documents => {
            format!("The term is in {df} of the {n} documents. So 1 + df = N, and it weighs 0.")
        }
        _ if everywhere => "The term is in every document (df = N), so it weighs 0.".into(),
        _ => format!("The term is in df = {df} of the N = {n} documents."),
    }
}

/// The first of a sum's `total` terms, as many as fit on a line, and then dots.
pub fn sum(terms: impl IntoIterator<Item = String>, total: usize) -> String {
    let mut length = 0;
    let fits = |term: &String| {
        let is_first = length == 0;
        length += term.replace(r" \times ", "×").chars().count() + 2;
        is_first || length <= 32
    };
    let mut terms: Vec<String> = terms.into_iter().take_while(fits).collect();
    terms.extend((total > terms.len()).then(|| r"\cdots".to_owned()));
    if terms.is_empty() { "0".into() } else { terms.join(" + ") }
}

/// How a cosine was worked out. `names` are the two vectors', as TeX.
pub fn cosine(cosine: &Cosine, [a, b]: [&str; 2]) -> Html {
    let formula = format!(r"\frac{{{a} \cdot {b}}}{{\lVert {a} \rVert \, \lVert {b} \rVert}}");
    let products =
        cosine.terms.iter().map(|(_, a, b)| format!(r"{} \times {}", tex::term(*a), tex::term(*b)));
    let [first, second] = cosine.lengths.map(tex::number);
    let filled = format!(r"\frac{{{}}}{{{first} \times {second}}}", sum(products, cosine.products));
    let result = numbers::fixed(cosine.value(), 4).replace('−', "-");
    let steps = [Some(formula), (!cosine.has_zero_vector()).then_some(filled), Some(result)];
    html! {
        <>
            {equalities(&format!(r"\cos({a}, {b})"), steps.into_iter().flatten())}
            if cosine.has_zero_vector() {
                <p class="hint">{"A zero vector has no direction. Its cosine with anything is taken to be 0."}</p>
            }
        </>
    }
}

pub fn marked(excerpt: &Excerpt) -> Html {
    excerpt
        .parts
        .iter()
        .map(
            |(part, is_marked)| {
                if *is_marked { html!(<mark>{part}</mark>) } else { html!({ part }) }
            },
        )
        .collect()
}

/// The sentences behind a count.
pub fn evidence(count: f64, excerpts: &[Excerpt]) -> Html {
    let heading = match count {
        0.0 => "Never counted".into(),
        1.0 => "Counted once".into(),
        _ => format!("Counted {} times", numbers::whole(count as usize)),
    };
    html! {
        <>
            <h3>{heading}</h3>
            if !excerpts.is_empty() {
                <ul class="excerpts" translate="no">
                    for excerpt in excerpts { <li data-testid="excerpt">{marked(excerpt)}</li> }
                </ul>
            }
        </>
    }
}
