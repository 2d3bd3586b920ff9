//! The TF-IDF weight, the cosine and the PMI, in words and formulas.

use text::exercise::{COLUMNS, Cosine, Counts, Pmi, ROWS, TfIdf};
use yew::prelude::*;

use super::{Part, Problem, decimal};

const TERMS: [&str; ROWS] = ["river", "loan", "bank", "boat"];
const DOCUMENTS: [&str; COLUMNS] = ["A", "B", "C", "D", "E"];
const WORDS: [&str; ROWS] = ["tea", "soup", "bread", "milk"];
const CONTEXTS: [&str; COLUMNS] = ["hot", "fresh", "cup", "buy", "sweet"];

pub fn problems(seed: u32) -> [Problem; 3] {
    let documents = Counts::documents(seed);
    [tf_idf(&documents), cosine(&documents), pmi(&Counts::contexts(seed))]
}

fn tf_idf(counts: &Counts) -> Problem {
    let TfIdf { df, idf, weight } = counts.tf_idf();
    let words = format!(
        "The table counts four words in a collection of five documents. Find the IDF of “{}”, and its TF-IDF weight in \
         document {}. The IDF is ln(N/df), and the weight is count × IDF.",
        TERMS[counts.row], DOCUMENTS[counts.column],
    );
    Problem {
        title: "A TF-IDF weight",
        lab: "text",
        question: html!(<p>{words}</p>),
        given: table(counts, TERMS, DOCUMENTS),
        parts: vec![Part::new("idf", "IDF", idf), Part::new("tf-idf", "TF-IDF", weight)],
        steps: vec![
            format!(
                r"\text{{IDF}} &= \ln \frac{{N}}{{\text{{df}}}} = \ln \frac{{{COLUMNS}}}{{{df}}} = {}",
                decimal(idf)
            ),
            format!(
                r"\text{{TF-IDF}} &= {} \cdot {} = {}",
                counts.count(),
                decimal(idf),
                decimal(weight)
            ),
        ],
    }
}

fn cosine(counts: &Counts) -> Problem {
    let Cosine { columns, dot, squared_lengths: [uu, vv], cosine } = counts.cosine();
    let ([a, b], [u, v]) = (columns.map(|c| DOCUMENTS[c]), columns.map(|c| counts.vector(c)));
    let words = format!(
        "Take the raw counts of documents {a} and {b}, in the same table, as vectors. Find their dot product and \
         their cosine."
    );
    let sum = |term: &dyn Fn(usize) -> String| (0..ROWS).map(term).collect::<Vec<_>>().join(" + ");
    let length = |name, vector: [u32; ROWS], total| {
        format!(r"\lVert {name} \rVert^2 &= {} = {total}", sum(&|i| format!("{}^2", vector[i])))
    };
    Problem {
        title: "A cosine",
        lab: "text",
        question: html!(<p>{words}</p>),
        given: Html::default(),
        parts: vec![
            Part::new("dot", "Dot product", dot.into()),
            Part::new("cosine", "Cosine", cosine),
        ],
        steps: vec![
            format!(r"{a} \cdot {b} &= {} = {dot}", sum(&|i| format!(r"{} \cdot {}", u[i], v[i]))),
            length(a, u, uu),
            length(b, v, vv),
            format!(
                r"\cos({a}, {b}) &= \frac{{{dot}}}{{\sqrt{{{uu} \cdot {vv}}}}} = {}",
                decimal(cosine)
            ),
        ],
    }
}

fn pmi(counts: &Counts) -> Problem {
    let Pmi { row_total, column_total, total, ratio, pmi } = counts.pmi();
    let words = format!(
        "This table counts how often each word occurs near each context. From these counts alone, find the PMI of \
         “{}” and “{}” in bits (base 2), and their PPMI.",
        WORDS[counts.row], CONTEXTS[counts.column],
    );
    let [joint, word, context] =
        [counts.count(), row_total, column_total].map(|count| format!("{count}/{total}"));
    let ppmi = pmi.max(0.0);
    Problem {
        title: "A PMI",
        lab: "counts",
        question: html!(<p>{words}</p>),
        given: table(counts, WORDS, CONTEXTS),
        parts: vec![Part::new("pmi", "PMI", pmi), Part::new("ppmi", "PPMI", ppmi)],
        steps: vec![
            format!(
                r"\frac{{p(w, c)}}{{p(w)\,p(c)}} &= \frac{{{joint}}}{{({word})\,({context})}} = {}",
                decimal(ratio)
            ),
            format!(r"\text{{PMI}} &= \log_2 {} = {}", decimal(ratio), decimal(pmi)),
            format!(r"\text{{PPMI}} &= \max(0, {}) = {}", decimal(pmi), decimal(ppmi)),
        ],
    }
}

fn table(counts: &Counts, rows: [&'static str; ROWS], columns: [&'static str; COLUMNS]) -> Html {
    html! {
        <table class="data" data-testid="counts">
            <thead><tr>
                <th scope="col">{"Word"}</th>
                for name in columns { <th scope="col" class="number">{name}</th> }
            </tr></thead>
            <tbody>
                for (name, cells) in rows.into_iter().zip(counts.cells) {
                    <tr><th scope="row">{name}</th>for count in cells { <td class="number">{count}</td> }</tr>
                }
            </tbody>
        </table>
    }
}
