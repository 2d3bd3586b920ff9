//! The second tab: feature engineering. It shows the training restaurants only.

use nn::restaurants::{Blend, CODES, Combination, Curve, Recipe, Restaurant};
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

/// A sub-score that blends two facts.
struct Blended {
    key: &'static str,
    /// Which of [`SCORES`] it is, and which of the recipe's curves.
    score: usize,
    curve: usize,
    facts: [&'static str; 2],
    blend: fn(&mut Recipe) -> &mut Blend,
}

const FOOD: Blended = Blended {
    key: "food",
    score: 0,
    curve: 0,
    facts: ["price", "dishes"],
    blend: |recipe| &mut recipe.food,
};
const NOISE: Blended = Blended {
    key: "noise",
    score: 2,
    curve: 1,
    facts: ["seats", "size"],
    blend: |recipe| &mut recipe.noise,
};

#[component]
pub fn Build(props: &TabProps) -> Html {
    let TabProps { settings, study, hand, .. } = props;
    let curves = settings.recipe.curves(&study.town);
    let terms = hand.model.weights.iter().zip(["food", "walk", "noise"]).map(|(&weight, name)| {
        format!(
            r" {} {} \cdot \text{{{name}}}",
            if weight < 0.0 { '-' } else { '+' },
            tex::number(weight.abs())
        )
    });
    let model = format!(r"ŷ = {}{}", tex::number(hand.model.bias), terms.collect::<String>());
    let wine = html! {
        <Slider name="wine" label="A wine list adds to the price" max={MAX_WINE} step=1.0 value={settings.recipe.wine}
            reading={format!("${}", settings.recipe.wine)} onchange={settings.slider(|s, wine| s.recipe.wine = wine)} />
    };
    html! {
        <>
            <div class="toolbar">
                <div class="stats">
                    <Stat name="hand-training" label="Your training R²" format={Format::DECIMALS} value={f64::from(hand.fit[0])} />
                    <Stat name="raw-training" label="With raw inputs" format={Format::DECIMALS} value={f64::from(study.raw.fit[0])} />
                </div>
                <Formula tex={model} />
                <div class="row">
                    <Control name="solution"><button data-testid="solution" onclick={settings.setter(|s, _| s.recipe = Recipe::GOOD)}>{"Show a good recipe"}</button></Control>
                    <button data-testid="first-draft" aria-label="Back to the first draft" title="Back to the first draft"
                        onclick={settings.setter(|s, _| s.recipe = FeaturesSettings::default().recipe)}>{Icon::Reset}</button>
                </div>
            </div>
            <div class="columns recipe">
                {blended(props, &FOOD, curves[0], wine)}
                {walkability(props)}
                {blended(props, &NOISE, curves[1], Html::default())}
            </div>
            <p class="hint">{"Each dot is a training restaurant, adjusted as if its other two sub-scores were average. The line is the model: get the dots to hug it."}</p>
        </>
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
    let (TabProps { study, hand, .. }, predict) = (props, prediction(props, score));
    let (scores, predicted) = (hand.features[0].each_row(), hand.model.predict(&hand.features[0]));
    let restaurants = study.town.training.iter().zip(scores).zip(predicted).take(MOST_DOTS);
    restaurants
        .map(|((r, scores), all)| (*r, r.popularity - all + predict(scores[score])))
        .collect()
}

fn figure(score: usize, x: Axis, dots: Vec<Point>, line: Vec<Point>) -> Figure {
    Figure::new(SCORES[score], x, Axis::new("Popularity, adjusted").including(1.0).including(5.0))
        .with(Mark::dots(dots).ink(Ink::Muted).size(2.0).alpha(0.4))
        .with(Mark::line(line).ink(INKS[1]).size(3.0))
}

fn blended(props: &TabProps, which: &'static Blended, curve: Curve, extra: Html) -> Html {
    let (settings, mut recipe) = (&props.settings, props.settings.recipe);
    let Blend { combination, cut } = *(which.blend)(&mut recipe);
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
        (which.blend)(&mut s.recipe).combination =
            Combination::from_key(&key).unwrap_or(combination);
    });
    html! {
        <Plot name={format!("{}-plot", which.key)} figure={figure(which.score, axis, dots, line)} tallest=16.0>
            <div class="stack">
                <Dropdown name={which.key} label={format!("Combine {} and {}", which.facts[0], which.facts[1])} {options} value={combination.key()} onchange={choose} />
                <Slider name={format!("{}-cut", which.key)} label="Threshold" max={MAX_CUT} step=0.05 value={cut} {reading}
                    onchange={settings.slider(move |s, cut| (which.blend)(&mut s.recipe).cut = cut)} />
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
    html! {
        <Plot name="walkable-plot" figure={figure(1, Axis::new("Postal code").names(CODES), dots.collect(), levels.collect())} tallest=16.0>
            <Field name="walkable" label="Which postal codes are good for walking?" hint="A postal code is a name, not an amount." group=true>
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
