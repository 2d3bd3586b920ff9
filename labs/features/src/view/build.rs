//! The second tab: feature engineering. It shows the training restaurants only.

use nn::restaurants::{CODES, Combination, Curve, HandMadeFeatures, Restaurant, SubScore};
use runtime::Choice;
use strum::VariantArray;
use ui::plots::{Axis, Figure, Ink, Mark, Point};
use ui::widgets::{Control, Dropdown, Field, Format, Formula, Icon, Plot, Slider, Stat};
use ui::{numbers, tex};
use yew::prelude::*;

use super::{INKS, SCORES, TabProps};
use crate::{FeaturesSettings, MAX_CUT, MAX_WINE};

/// More would only hide each other.
const MOST_DOTS: usize = 500;

/// A sub-score that combines two facts.
struct Combined {
    key: &'static str,
    /// Which of [`SCORES`] it is, and which of the two curves.
    score: usize,
    curve: usize,
    facts: [&'static str; 2],
    sub_score: fn(&mut HandMadeFeatures) -> &mut SubScore,
}

const FOOD: Combined = Combined {
    key: "food",
    score: 0,
    curve: 0,
    facts: ["price", "dishes"],
    sub_score: |recipe| &mut recipe.food,
};
const NOISE: Combined = Combined {
    key: "noise",
    score: 2,
    curve: 1,
    facts: ["seats", "size"],
    sub_score: |recipe| &mut recipe.noise,
};

#[component]
pub fn Build(props: &TabProps) -> Html {
    let TabProps { settings, data, hand, .. } = props;
    let curves = settings.recipe.curves(&data.sets);
    let terms = hand.model.weights.iter().zip(["food", "walk", "noise"]).map(|(&weight, name)| {
        format!(
            r" {} {} \cdot \text{{{name}}}",
            if weight < 0.0 { '-' } else { '+' },
            tex::number(weight.abs())
        )
    });
    let model = format!(r"ŷ = {}{}", tex::number(hand.model.bias), terms.collect::<String>());
    let wine = html! {
        <Slider name="wine" label="A wine list adds to the price" max={MAX_WINE} step=1.0
            value={settings.recipe.wine} reading={format!("${}", settings.recipe.wine)}
            help="The food sub-score treats a restaurant with wine as this much more expensive."
            onchange={settings.slider(|s, wine| s.recipe.wine = wine)} />
    };
    let fit = |name: &'static str, label: &'static str, fit: f32| {
        html! {
            <Stat {name} {label} format={Format::DECIMALS} value={f64::from(fit)} />
        }
    };
    html! {
        <>
            <div class="toolbar">
                <div class="stats">
                    {fit("hand-training", "Your training R²", hand.fit[0])}
                    {fit("raw-training", "With raw inputs", data.raw.fit[0])}
                </div>
                <Formula tex={model} />
                {presets(props)}
            </div>
            <div class="columns recipe">
                {combined(props, &FOOD, curves[0], wine)}
                {walkability(props)}
                {combined(props, &NOISE, curves[1], Html::default())}
            </div>
            <p class="hint">
                {"Each dot is a training restaurant, with the effect of the other two sub-scores taken away. \
                  The line is your model. Bring the dots close to the line."}
            </p>
        </>
    }
}

fn presets(TabProps { settings, .. }: &TabProps) -> Html {
    let shared = settings.clone();
    let good = move |_| shared.give(|s| s.recipe = HandMadeFeatures::GOOD);
    let first = settings.setter(|s, _| s.recipe = FeaturesSettings::default().recipe);
    html! {
        <div class="row">
            <Control name="solution">
                <button data-testid="solution" onclick={good}>{"Show good sub-scores"}</button>
            </Control>
            <button data-testid="first-draft" aria-label="Start again" title="Start again" onclick={first}>
                {Icon::Reset}
            </button>
        </div>
    }
}

/// The prediction when one sub-score has this value and the others have their means.
fn prediction(TabProps { hand, .. }: &TabProps, score: usize) -> impl Fn(f32) -> f32 {
    let means = hand.features[0].mean_row();
    let average = hand.model.bias + linalg::vector::dot(&hand.model.weights, &means);
    let weight = hand.model.weights[score];
    move |value| average + weight * (value - means[score])
}

/// Each restaurant's popularity, less what the other two sub-scores add: a partial residual.
fn adjusted(props: &TabProps, score: usize) -> Vec<(Restaurant, f32)> {
    let (TabProps { data, hand, .. }, predict) = (props, prediction(props, score));
    let (scores, predicted) = (hand.features[0].each_row(), hand.model.predict(&hand.features[0]));
    let restaurants = data.sets.training.iter().zip(scores).zip(predicted).take(MOST_DOTS);
    restaurants
        .map(|((r, scores), all)| (*r, r.popularity - all + predict(scores[score])))
        .collect()
}

fn figure(score: usize, x: Axis, dots: Vec<Point>, line: Vec<Point>) -> Figure {
    Figure::new(SCORES[score], x, Axis::new("Popularity, adjusted").including(1.0).including(5.0))
        .with(Mark::dots(dots).ink(Ink::Muted).size(2.0).alpha(0.4))
        .with(Mark::line(line).ink(INKS[1]).size(3.0))
}

fn combined(props: &TabProps, which: &'static Combined, curve: Curve, extra: Html) -> Html {
    let (settings, mut recipe) = (&props.settings, props.settings.recipe);
    let SubScore { combination, cut } = *(which.sub_score)(&mut recipe);
    let training = adjusted(props, which.score).into_iter();
    let dots: Vec<Point> =
        training.map(|(r, popularity)| [recipe.combined(&r)[which.curve], popularity]).collect();
    let mut places: Vec<f32> = dots.iter().map(|dot| dot[0]).collect();
    places.sort_by(f32::total_cmp);
    places.dedup();
    let predict = prediction(props, which.score);
    let line = places.iter().map(|&x| [x, predict(curve.at(x))]).collect();

    let written = |combination: Combination| combination.written(which.facts[0], which.facts[1]);
    let options: Vec<_> =
        Combination::VARIANTS.iter().map(|&c| (c.key().to_owned(), written(c))).collect();
    let reading = match curve {
        Curve::Straight { .. } => "none".to_owned(),
        Curve::Step { threshold, .. } => {
            format!("{} ({} lie below)", numbers::short(threshold), numbers::percent(cut))
        }
    };
    let axis = Axis::new(written(combination));
    let choose = settings.setter(move |s, key: String| {
        (which.sub_score)(&mut s.recipe).combination =
            Combination::from_key(&key).unwrap_or(combination);
    });
    let (key, [first, second]) = (which.key, which.facts);
    html! {
        <Plot name={format!("{key}-plot")} figure={figure(which.score, axis, dots, line)} tallest=16.0>
            <div class="stack">
                <Dropdown name={key} label={format!("Combine {first} and {second}")} {options}
                    value={combination.key()} help="Makes one number from the two facts." onchange={choose} />
                <Slider name={format!("{key}-cut")} label="Threshold" max={MAX_CUT} step=0.05 value={cut} {reading}
                    help="The sub-score is about 0 below the threshold, and about 1 above it."
                    onchange={settings.slider(move |s, cut| (which.sub_score)(&mut s.recipe).cut = cut)} />
                {extra}
            </div>
        </Plot>
    }
}

fn walkability(props: &TabProps) -> Html {
    let (settings, walkable) = (&props.settings, props.settings.recipe.walkable);
    // Spread sideways, so that the dots of one code do not hide each other.
    let training = adjusted(props, 1).into_iter().enumerate();
    let dots = training.map(|(i, (r, popularity))| {
        [r.district as f32 + ((i % 11) as f32 - 5.0) / 22.0, popularity]
    });
    let predict = prediction(props, 1);
    let levels = walkable
        .iter()
        .enumerate()
        .flat_map(|(i, &on)| [-0.49, 0.49].map(|side| [i as f32 + side, predict(on.into())]));
    let figure = figure(1, Axis::new("Postal code").names(CODES), dots.collect(), levels.collect());
    html! {
        <Plot name="walkable-plot" {figure} tallest=16.0>
            <Field name="walkable" label="Which postal codes are good for walking?" group=true
                help="The chosen codes get the sub-score 1, and the others 0.">
                <div class="codes">
                    for (i, code) in CODES.into_iter().enumerate() {
                        <button data-testid={format!("walkable-{code}")} aria-pressed={walkable[i].to_string()}
                            onclick={settings.setter(move |s, _| s.recipe.walkable[i] ^= true)}>{code}</button>
                    }
                </div>
            </Field>
        </Plot>
    }
}
