//! The first tab: the three models, side by side.

use std::rc::Rc;

use linalg::Matrix;
use nn::Network;
use ui::plots::{Axis, Figure, Mark};
use ui::widgets::{Format, Neuron, Plot, Stat, Transport, Wiring};
use yew::prelude::*;

use super::controls::Controls;
use super::study::{Fitted, Study};
use super::{INKS, TabProps};
use crate::{RestaurantSnapshot, Tab};

const TITLES: [&str; 3] =
    ["Linear, on raw inputs", "Linear, on your sub-scores", "With a hidden layer"];
const KEYS: [&str; 3] = ["raw", "hand", "learned"];
const HEIGHT: f32 = 200.0;

#[component]
pub fn Compare(TabProps { settings, job, study, hand, now }: &TabProps) -> Html {
    // Only the third card changes while the network trains.
    let linear = use_memo((study.clone(), hand.clone()), |(study, hand)| linear_cards(study, hand));
    html! {
        <div class="bench">
            <div class="stage">
                <div class="toolbar">
                    <div class="row">
                        <Transport controls={job.controls()} step="One round" />
                        <button data-testid="improve" onclick={settings.setter(|s, _| s.tab = Tab::Build)}>{"Improve your sub-scores"}</button>
                    </div>
                    <p class="hint">{"R² is the share of the variation in popularity that a model explains."}</p>
                </div>
                <div class="columns models">
                    {(*linear).clone()}
                    if let Some(now) = now {
                        {card(2, study, now.network.predict(&study.raw.features[1]).values(), now.fit, network(study, &now.network, HEIGHT))}
                    }
                </div>
                if let Some(now) = now {
                    <Plot name="fits" figure={fits(now, [study.raw.fit[1], hand.fit[1]])} aspect=3.0 tallest=14.0 />
                }
            </div>
            <Controls settings={settings.clone()} />
        </div>
    }
}

fn linear_cards(study: &Rc<Study>, hand: &Fitted) -> Html {
    let weights =
        |fitted: &Fitted| Matrix::new(fitted.model.weights.len(), 1, fitted.model.weights.clone());
    let named = |names: &[&str]| names.iter().copied().map(Neuron::named).collect::<Vec<_>>();
    let raw = html! {
        <Wiring label="Every input is joined straight to the prediction" height={HEIGHT}
            columns={vec![inputs(study), named(&["ŷ"])]} weights={vec![weights(&study.raw)]} />
    };
    let facts = named(&["dishes", "price", "wine", "code", "seats", "size"]);
    let feeds = Matrix::from_fn(6, 3, |fact, score| f32::from([0, 0, 0, 1, 2, 2][fact] == score));
    let by_hand = html! {
        <Wiring label="Dishes, price and wine make food; the code makes walkability; seats and size make noise" height={HEIGHT}
            columns={vec![facts, named(&["food", "walk", "noise"]), named(&["ŷ"])]} weights={vec![feeds, weights(hand)]} fixed=1 />
    };
    let card = |index, fitted: &Fitted, diagram| {
        card(index, study, &fitted.model.predict(&fitted.features[1]), fitted.fit, diagram)
    };
    html!(<>{card(0, &study.raw, raw)}{card(1, hand, by_hand)}</>)
}

fn inputs(study: &Study) -> Vec<Neuron> {
    study.names.iter().map(Neuron::named).collect()
}

pub fn network(study: &Study, network: &Network, height: f32) -> Html {
    let hidden =
        (0..network.layers[0].units()).map(|unit| Neuron::named(unit_name(unit))).collect();
    let weights: Vec<_> = network.layers.iter().map(|layer| layer.weights.clone()).collect();
    html! {
        <Wiring label="Every input is joined to every hidden unit, and those to the prediction" {height}
            columns={vec![inputs(study), hidden, vec![Neuron::named("ŷ")]]} {weights} />
    }
}

/// `h₁`, for unit 0.
pub fn unit_name(unit: usize) -> String {
    format!("h{}", "₁₂₃₄₅₆₇₈₉".chars().nth(unit).unwrap_or('?'))
}

fn card(index: usize, study: &Study, predictions: &[f32], fit: [f32; 2], diagram: Html) -> Html {
    let axis = |label| Axis::new(label).range(0.0, 6.0);
    let points = study.popularity[1]
        .iter()
        .zip(predictions)
        .map(|(&actual, &predicted)| [actual, predicted]);
    let figure =
        Figure::new(TITLES[index], axis("Popularity of a test restaurant"), axis("Predicted"))
            .with(Mark::paths([vec![[0.0; 2], [6.0; 2]]]).faint())
            .with(Mark::dots(points).ink(INKS[index]).size(2.2).alpha(0.55));
    html! {
        <Plot name={KEYS[index]} {figure} aspect=1.45 tallest=14.0>
            <div class="stats">
                <Stat name={format!("{}-test", KEYS[index])} label="Test R²" format={Format::DECIMALS} value={f64::from(fit[1])} />
                <Stat name={format!("{}-training", KEYS[index])} label="Training R²" format={Format::DECIMALS} value={f64::from(fit[0])} />
            </div>
            {diagram}
        </Plot>
    }
}

fn fits(now: &RestaurantSnapshot, linear: [f32; 2]) -> Figure {
    let rounds = now.task.rounds as f32;
    let curve = |set: usize| {
        Mark::line(now.fits.entries().iter().map(|(round, fit)| [*round as f32, fit[set]]))
    };
    let level = |index: usize| {
        Mark::line([0.0, rounds].map(|round| [round, linear[index]]))
            .ink(INKS[index])
            .size(1.2)
            .named(TITLES[index])
    };
    Figure::new(
        "The hidden layer as it learns",
        Axis::new("Round").whole().range(0.0, rounds),
        Axis::new("Test R²").range(0.0, 1.0),
    )
    .with_all([level(0), level(1)])
    .with(curve(1).ink(INKS[2]).size(2.5).named(TITLES[2]))
    .with(curve(0).ink(INKS[2]).faint().named("The same, on the training set"))
}
