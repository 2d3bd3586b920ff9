//! A live diagram of the chosen classifier, from the words of the text to the probability.

use embed::sentiment::{Classifier, EmbeddingClassifier, TrainedModel};
use formats::packed::unpack;
use linalg::math::sigmoid;
use text::classify::{LinearClassifier, Weighting};
use ui::numbers::{fixed, percent, short};
use ui::plots::Ink;
use ui::store::use_loaded;
use ui::widgets::SavePicture;
use yew::prelude::*;

type Point = [f32; 2];

/// There is room for this many words, and for this many numbers of a vector or units of a layer.
const MOST_WORDS: usize = 8;
const MOST_NUMBERS: usize = 16;
const LONGEST_WORD: usize = 12;
const TOP: f32 = 26.0;
const HEIGHT: f32 = 200.0;
/// The unit that adds everything up.
const SUM: Point = [268.0, TOP + HEIGHT / 2.0];
/// The sigmoid's box, as `[x, y, width, height]`, and the scores at its two ends.
const CURVE: [f32; 4] = [306.0, 81.0, 90.0, 90.0];
const REACH: f32 = 6.0;

#[derive(Properties, PartialEq)]
pub struct DiagramProps {
    /// Of the classifier.
    pub id: Option<String>,
    pub text: String,
}

#[component]
pub fn Diagram(DiagramProps { id, text }: &DiagramProps) -> Html {
    let classifier = use_loaded(id.clone(), unpack::<Classifier>);
    let Some(Classifier { reader, report }) = classifier.as_deref() else { return Html::default() };
    let (model, score) = match reader {
        TrainedModel::Linear(classifier) => linear(classifier, text),
        TrainedModel::Embedding(classifier) => embedding(classifier, text),
    };
    let positive = &report.classes[1];
    let description = format!(
        "The words give the score {}, which means {} {positive}.",
        fixed(score, 2),
        percent(sigmoid(score))
    );
    html! {
        <div class="card" data-name="diagram">
            <div class="card-head">
                <h2>{"From words to a probability"}</h2>
                <SavePicture title="From words to a probability" of=".reviews-diagram" />
            </div>
            <svg class="reviews-diagram" viewBox="0 0 400 230" role="img" aria-label={description}
                data-testid="score" data-value={score.to_string()}>
                {model}
                <g data-name="sigmoid">{output(score, positive)}</g>
            </svg>
        </div>
    }
}

/// The height of row `row` of `rows`.
fn level(row: usize, rows: usize) -> f32 {
    let spacing = (HEIGHT / rows as f32).min(24.0);
    SUM[1] + (row as f32 + 0.5 - rows as f32 / 2.0) * spacing
}

fn largest(values: impl IntoIterator<Item = f32>) -> f32 {
    values.into_iter().fold(1e-6, |most, value| value.abs().max(most))
}

fn label(words: impl Into<String>, [x, y]: Point, class: &'static str) -> Html {
    html!(<text x={x.to_string()} y={y.to_string()} {class}>{words.into()}</text>)
}

/// A word of the student's, shortened to fit.
fn word(word: &str, at: Point, class: &'static str) -> Html {
    let mut shown: String = word.chars().take(LONGEST_WORD).collect();
    shown.extend((shown.len() < word.len()).then_some('…'));
    html!(<g translate="no">{label(shown, at, class)}</g>)
}

/// Blue for a positive `strength` and dashed orange for a negative one, thickest at 1 and −1.
fn connection([x1, y1]: Point, [x2, y2]: Point, strength: f32) -> Html {
    let style = format!(
        "stroke:{};stroke-width:{}",
        Ink::by_sign(strength).css(),
        0.4 + 3.6 * strength.abs()
    );
    html!(<path d={format!("M{x1} {y1}L{x2} {y2}")} {style} stroke-dasharray={(strength < 0.0).then_some("6 2")} />)
}

/// One number from −1 to 1, as a coloured box.
fn cell([x, y]: Point, [width, height]: Point, value: f32) -> Html {
    let d = format!("M{x} {}h{width}v{height}h-{width}z", y - height / 2.0);
    html!(<path {d} style={format!("fill:{}", Ink::Signed(value).css())} />)
}

/// A row for each of the strongest terms, then one for all the others, and one for the bias.
fn linear(classifier: &LinearClassifier, text: &str) -> (Html, f32) {
    let (mut x, model) = (classifier.vector(text), &classifier.model);
    let (score, product) =
        (model.log_odds(&x), |&(j, x_j): &(u32, f32)| model.weights[j as usize] * x_j);
    x.sort_by(|a, b| product(b).abs().total_cmp(&product(a).abs()));
    let (strongest, others) = x.split_at(x.len().min(MOST_WORDS));
    let rest = (!others.is_empty())
        .then(|| (format!("{} more", others.len()), others.iter().map(product).sum()));
    let sums: Vec<(String, f32)> = rest.into_iter().chain([("bias".into(), model.bias)]).collect();
    let products: Vec<f32> =
        strongest.iter().map(product).chain(sums.iter().map(|sum| sum.1)).collect();
    let (scale, y) = (largest(products.clone()), |row| level(row, products.len()));

    let (value, decimals) =
        if classifier.weighting == Weighting::Count { ("Count", 0) } else { ("TF-IDF", 3) };
    let term = |(row, &(j, x_j)): (usize, &(u32, f32))| {
        html! {
            <>
                {word(classifier.terms.word(j), [78.0, y(row)], "end strong")}
                {label(fixed(x_j, decimals), [120.0, y(row)], "end")}
                {label(format!("× {}", fixed(model.weights[j as usize], 2)), [172.0, y(row)], "end")}
            </>
        }
    };
    let drawing = html! {
        <>
            for (heading, x) in [("Word", 78.0), (value, 124.0), ("Weight", 172.0), ("Product", 226.0)] {
                {label(heading, [x, 10.0], "end note")}
            }
            {for strongest.iter().enumerate().map(term)}
            for (row, (name, _)) in sums.iter().enumerate() {
                {label(name, [78.0, y(strongest.len() + row)], "end note")}
            }
            <g data-name="products">
                for (row, &product) in products.iter().enumerate() {
                    {label(fixed(product, 2), [218.0, y(row)], "end strong")}
                    {connection([222.0, y(row)], SUM, product / scale)}
                }
            </g>
        </>
    };
    (drawing, score)
}

/// Each word's vector, their mean, and the hidden layer.
fn embedding(classifier: &EmbeddingClassifier, text: &str) -> (Html, f32) {
    let pass = classifier.forward_pass(text);
    let [mean, hidden] = [&pass.mean, &pass.hidden].map(|all| &all[..all.len().min(MOST_NUMBERS)]);
    let [first, second] = [0, 1].map(|layer| &classifier.network.layers[layer].weights);
    let mean_at = |i: usize| [184.0, level(i, mean.len())];
    let unit_at = |j: usize| [228.0, level(j, hidden.len())];
    let into_unit = |(i, j): (usize, usize)| mean[i] * first[(i, j)];
    let into_sum = |j: usize| hidden[j] * second[(j, 0)];
    let pairs = || (0..mean.len()).flat_map(|i| (0..hidden.len()).map(move |j| (i, j)));
    let scales = [largest(pairs().map(into_unit)), largest((0..hidden.len()).map(into_sum))];
    let [mean_scale, unit_scale] = [mean, hidden].map(|values| largest(values.iter().copied()));
    let count = |shown: usize, all: usize| {
        if shown < all { format!("{shown} of {all}") } else { all.to_string() }
    };
    let drawing = html! {
        <>
            <g data-name="word-vectors">{word_vectors(classifier, &pass.rows)}</g>
            <g opacity="0.35">
                for (i, j) in pairs() { {connection(mean_at(i), unit_at(j), 0.3 * into_unit((i, j)) / scales[0])} }
            </g>
            <g data-name="mean">
                {label("Mean", [180.0, 6.0], "note")}
                {label(count(mean.len(), pass.mean.len()), [180.0, 18.0], "note")}
                for (i, m) in mean.iter().enumerate() { {cell([174.0, mean_at(i)[1]], [11.0, 11.5], m / mean_scale)} }
            </g>
            <g data-name="hidden-layer">
                {label("Hidden", [232.0, 6.0], "note")}
                {label(count(hidden.len(), pass.hidden.len()), [232.0, 18.0], "note")}
                for (j, z) in hidden.iter().enumerate() {
                    {connection(unit_at(j), SUM, 0.6 * into_sum(j) / scales[1])}
                    <circle cx="228" cy={unit_at(j)[1].to_string()} r="5"
                        style={format!("fill:{}", Ink::Signed(z / unit_scale).css())} />
                }
            </g>
        </>
    };
    (drawing, pass.log_odds)
}

fn word_vectors(classifier: &EmbeddingClassifier, rows: &[u32]) -> Html {
    let (shown, others) = rows.split_at(rows.len().min(MOST_WORDS));
    let y = |place: usize| level(place, shown.len() + usize::from(!others.is_empty()));
    let vector = |row: u32| classifier.table.row(row as usize).iter().copied().take(MOST_NUMBERS);
    let scale = largest(shown.iter().flat_map(|&row| vector(row)));
    let width = 64.0 / classifier.table.columns().min(MOST_NUMBERS) as f32;
    html! {
        <>
            {label("Word", [78.0, 6.0], "end note")}
            {label("Its vector", [116.0, 6.0], "note")}
            for (place, &row) in shown.iter().enumerate() {
                {word(classifier.vocabulary.word(row), [78.0, y(place)], "end strong")}
                for (i, value) in vector(row).enumerate() {
                    {cell([84.0 + i as f32 * width, y(place)], [width, 14.0], value / scale)}
                }
                <path class="plain" d={format!("M150 {}L172 {}", y(place), SUM[1])} />
            }
            if !others.is_empty() { {label(format!("{} more", others.len()), [78.0, y(shown.len())], "end note")} }
        </>
    }
}

/// The score, and the sigmoid that turns it into the probability.
fn output(score: f32, positive: &str) -> Html {
    let [left, top, width, height] = CURVE;
    let on_curve =
        |s: f32| [left + width * (0.5 + 0.5 * s / REACH), top + height * (1.0 - sigmoid(s))];
    let curve = (-20..=20).map(|step| on_curve(step as f32 * REACH / 20.0));
    let curve: String = curve.map(|[x, y]| format!("{x} {y} ")).collect();
    let ([x, y], middle, bottom) =
        (on_curve(score.clamp(-REACH, REACH)), left + width / 2.0, top + height);
    html! {
        <>
            <path class="plain" d={format!("M{} {}H{left}M{left} {top}V{bottom}h{width}", SUM[0], SUM[1])} />
            <circle class="sum" cx={SUM[0].to_string()} cy={SUM[1].to_string()} r="11" />
            {label("+", SUM, "strong")}
            {label(format!("Score {}", fixed(score, 2)), [middle, top - 34.0], "strong")}
            {label("Sigmoid", [middle, top - 14.0], "note")}
            <path class="curve" d={format!("M{curve}")} />
            <path class="plain" stroke-dasharray="2 2" d={format!("M{x} {bottom}V{y}H{left}")} />
            <circle class="point" cx={x.to_string()} cy={y.to_string()} r="4" />
            {label("1", [left - 4.0, top], "end note")}
            {label("0", [left - 4.0, bottom], "end note")}
            for s in [-REACH, 0.0, REACH] { {label(short(s), [on_curve(s)[0], bottom + 9.0], "note")} }
            {label(percent(sigmoid(score)), [middle, bottom + 32.0], "large")}
            {word(positive, [middle, bottom + 50.0], "note")}
        </>
    }
}
