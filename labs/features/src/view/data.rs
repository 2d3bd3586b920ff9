//! The tab with the restaurants as a table.

use nn::restaurants::CODES;
use ui::export::Cell;
use ui::widgets::Table;
use yew::prelude::*;

use super::{SCORES, TabProps};

pub fn table(TabProps { data, hand, .. }: &TabProps) -> Html {
    let facts =
        ["Set", "Dishes", "Price ($)", "Wine", "Postal code", "Seats", "Size (m²)", "Popularity"];
    let yours = SCORES.map(|score| format!("Your {}", score.to_lowercase()).into());
    let mut rows: Vec<Vec<Cell>> = vec![facts.map(Cell::from).into_iter().chain(yours).collect()];
    let sets = [("training", &data.sets.training), ("test", &data.sets.test)];
    for ((set, restaurants), scores) in sets.into_iter().zip(&hand.features) {
        for (r, scores) in restaurants.iter().zip(scores.each_row()) {
            let code = CODES[r.district] as f32;
            let facts = [r.dishes, r.price, r.wine.into(), code, r.seats, r.size, r.popularity];
            rows.push(
                [set.into()]
                    .into_iter()
                    .chain(facts.iter().chain(scores).map(|&value| value.into()))
                    .collect(),
            );
        }
    }
    html! {
        <>
            <p class="callout">
                {"These restaurants are synthetic: a program made them up. Their six facts are random. Their \
                  popularity is a weighted sum of three secret sub-scores, plus a little luck."}
            </p>
            <div class="card" data-name="restaurant-table"><Table title="Synthetic restaurants" {rows} most=20 /></div>
        </>
    }
}
