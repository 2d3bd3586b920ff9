//! The first tab: the three models, side by side.

use std::rc::Rc;

use linalg::Matrix;
use nn::Network;
use ui::plots::{Axis, Figure, Mark};
use ui::widgets::{Format, Neuron, Plot, Stat, Transport, Wiring};
use yew::prelude::*;

use super::controls::Controls;
use super::linear::{LinearFit, Restaurants};
use super::{INKS, TabProps};
use crate::{RestaurantSnapshot, Tab};

const TITLES: [&str; 3] =
    ["Linear, on raw inputs", "Linear, on your sub-scores", "With a hidden layer"];
const KEYS: [&str; 3] = ["raw", "hand", "learned"];
const HEIGHT: f32 = 200.0;

#[component]
pub fn Compare(TabProps { settings, job, data, hand, snapshot }: &TabProps) -> Html {
    // Only the third card changes while the network trains.
    let linear = use_memo((data.clone(), hand.clone()), |(data, hand)| linear_cards(data, hand));
    let learned = snapshot.as_ref().map(|snapshot| {
        let predictions = snapshot.network.predict(&data.raw.features[1]);
        card(2, data, predictions.values(), snapshot.fit, network(data, &snapshot.network, HEIGHT))
    });
    let improve = settings.setter(|s, _| s.tab = Tab::Build);
    html! {
        <div class="bench">
            <div class="stage">
                <div class="toolbar">
                    <div class="row">
                        <Transport controls={job.controls()} step="One round" />
                        <button data-testid="improve" onclick={improve}>{"Improve your sub-scores"}</button>
                    </div>
                    <p class="hint">{"R² is 1 for perfect predictions, and 0 for always guessing the mean."}</p>
                </div>
                <div class="columns models">{(*linear).clone()}{learned}</div>
                if let Some(snapshot) = snapshot {
                    <Plot name="fits" figure={fits(snapshot, [data.raw.fit[1], hand.fit[1]])} aspect=3.0 tallest=14.0 />
                }
            </div>
            <Controls settings={settings.clone()} />
        </div>
    }
}

fn linear_cards(data: &Rc<Restaurants>, hand: &LinearFit) -> Html {
    let weights =
        |fit: &LinearFit| Matrix::new(fit.model.weights.len(), 1, fit.model.weights.clone());
    let named = |names: &[&str]| names.iter().copied().map(Neuron::named).collect::<Vec<_>>();
    let raw = html! {
        <Wiring label="Every input is joined straight to the prediction" height={HEIGHT}
            columns={vec![inputs(data), named(&["ŷ"])]} weights={vec![weights(&data.raw)]} />
    };
    let facts = named(&["dishes", "price", "wine", "code", "seats", "size"]);
    let feeds = Matrix::from_fn(6, 3, |fact, score| f32::from([0, 0, 0, 1, 2, 2][fact] == score));
    let by_hand = html! {
        <Wiring label="Dishes, price and wine make food; the code makes walkability; seats and size make noise"
            columns={vec![facts, named(&["food", "walk", "noise"]), named(&["ŷ"])]}
            weights={vec![feeds, weights(hand)]} fixed=1 height={HEIGHT} />
    };
    let card = |index, fit: &LinearFit, diagram| {
        card(index, data, &fit.model.predict(&fit.features[1]), fit.fit, diagram)
    };
    html!(<>{card(0, &data.raw, raw)}{card(1, hand, by_hand)}</>)
}

fn inputs(data: &Restaurants) -> Vec<Neuron> {
    data.names.iter().map(Neuron::named).collect()
}

pub fn network(data: &Restaurants, network: &Network, height: f32) -> Html {
    let hidden =
        (0..network.layers[0].units()).map(|unit| Neuron::named(unit_name(unit))).collect();
    let weights: Vec<_> = network.layers.iter().map(|layer| layer.weights.clone()).collect();
    html! {
        <Wiring label="Every input is joined to every hidden unit, and those to the prediction" {height}
            columns={vec![inputs(data), hidden, vec![Neuron::named("ŷ")]]} {weights} />
    }
}

/// `h₁`, for unit 0.
pub fn unit_name(unit: usize) -> String {
    format!("h{}", "₁₂₃₄₅₆₇₈₉".chars().nth(unit).unwrap_or('?'))
}

fn card(
    index: usize,
    data: &Restaurants,
    predictions: &[f32],
    fit: [f32; 2],
    diagram: Html,
) -> Html {
    let axis = |label| Axis::new(label).range(0.0, 6.0);
    let points =
        data.popularity[1].iter().zip(predictions).map(|(&actual, &predicted)| [actual, predicted]);
    let figure =
        Figure::new(TITLES[index], axis("Popularity of a test restaurant"), axis("Predicted"))
            .with(Mark::paths([vec![[0.0; 2], [6.0; 2]]]).faint())
            .with(Mark::dots(points).ink(INKS[index]).size(2.2).alpha(0.55));
    let (key, model) = (KEYS[index], ["raw inputs", "sub-scores", "hidden layer"][index]);
    let stat = |set: &str, label: String, fit: f32| {
        html! {
            <Stat name={format!("{key}-{set}")} {label} format={Format::DECIMALS} value={f64::from(fit)} />
        }
    };
    html! {
        <Plot name={key} {figure} aspect=1.45 tallest=14.0>
            <div class="stats">
                {stat("test", format!("Test R², {model}"), fit[1])}
                {stat("training", "Training R²".into(), fit[0])}
            </div>
            <div data-name={format!("{key}-diagram")}>{diagram}</div>
        </Plot>
    }
}

fn fits(snapshot: &RestaurantSnapshot, linear: [f32; 2]) -> Figure {
    let rounds = snapshot.task.rounds as f32;
    let curve = |set: usize| {
        Mark::line(snapshot.fits.entries().iter().map(|(round, fit)| [*round as f32, fit[set]]))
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
