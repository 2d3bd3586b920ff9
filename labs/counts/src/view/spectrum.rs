//! The singular values, as numbers and as a plot.

use ui::plots::{Axis, Figure, Ink, Mark};
use ui::widgets::{Stat, working};
use ui::{numbers, tex};
use yew::prelude::*;

use super::TabProps;
use crate::Overview;

/// Clicking one keeps the components up to it.
pub(super) fn values(TabProps { settings, overview, .. }: &TabProps) -> Html {
    let value = |(i, &sigma): (usize, &f32)| {
        let tabindex = if i + 1 == overview.k.max(1) || i < 4 { "0" } else { "-1" };
        let onclick = settings.setter(move |s, _| s.rank = Some(i + 1));
        html! {
            <button class="chip" data-testid="singular-value" data-value={sigma.to_string()} {tabindex} {onclick}
                aria-pressed={(i < overview.k).to_string()} title={format!("Keep the first {}", i + 1)}>
                {numbers::significant(sigma.into(), 4)}
            </button>
        }
    };
    let left_out = &overview.values[overview.k..];
    let squares = left_out.iter().map(|&sigma| format!("{}^2", tex::number(sigma)));
    let sum = working::sum(squares, left_out.len() + usize::from(overview.unseen > 0.0));
    let error = overview.error(overview.k);
    let name = format!(r"\lVert C - C_{{{}}} \rVert", overview.k);
    let kept = overview.kept(overview.k).to_string();
    html! {
        <div class="card stack">
            <h2>{"Singular values: pick the last one to keep"}</h2>
            <div class="chips counts-values">{for overview.values.iter().enumerate().map(value)}</div>
            <div class="stats"><Stat name="rebuild-error" label="Error" value={Some(error)} /></div>
            <div data-testid="error-norm" data-value={error.to_string()} data-kept={kept}>
                {working::equalities(&name, [format!(r"\sqrt{{{sum}}} = {}", tex::number(error))])}
            </div>
        </div>
    }
}

pub fn figure(overview: &Overview) -> Figure {
    let bars = |kept: bool| {
        let chosen =
            overview.values.iter().enumerate().filter(move |&(i, _)| (i < overview.k) == kept);
        Mark::bars(chosen.map(|(i, &sigma)| [1.0 + i as f32, sigma]), 0.8)
    };
    Figure::new(
        "The singular values",
        Axis::new("Component").whole(),
        Axis::new("Singular value σ").with_zero(),
    )
    .with(bars(true).named("Kept"))
    .with(bars(false).ink(Ink::Muted).alpha(0.45).named("Left out"))
}
