//! The loss, and its slope for one weight.

use nn::perceptron::{Gate, INPUTS};
use ui::numbers::{fixed, short};
use ui::plots::{Axis, Figure, Ink, Mark};
use ui::widgets::{Control, Format, Plot, Stat};
use yew::prelude::*;

use super::{Settings, sampled, tangent};
use crate::limits;
use crate::small_network::{NUDGE, SmallNetwork, W};

/// Each point's loss, and their mean.
pub fn point_losses(small: SmallNetwork) -> Html {
    let (right, mean) = (small.probabilities_of_targets(), small.surface([]).loss([]));
    let headings = ["Point", "Target", "Probability of the target", "Loss"];
    html! {
        <section class="card" data-name="point-losses">
            <div class="card-head"><h2>{"The loss of each point"}</h2></div>
            <table class="data point-losses">
                <thead><tr>for heading in headings { <th scope="col">{heading}</th> }</tr></thead>
                <tbody>
                    for (i, [x1, x2]) in INPUTS.into_iter().enumerate() {
                        <tr>
                            <th scope="row">{format!("({x1}, {x2})")}</th>
                            <td>{u8::from(Gate::XOR.0[i])}</td>
                            <td>{fixed(right[i], 2)}</td>
                            <td>{fixed(-right[i].ln(), 2)}</td>
                        </tr>
                    }
                    <tr class="mean">
                        <th scope="row" colspan="3">{"Mean loss"}</th>
                        <td data-testid="mean-loss" data-value={mean.to_string()}>{fixed(mean, 2)}</td>
                    </tr>
                </tbody>
            </table>
        </section>
    }
}

/// The loss against `w`, on axes that also take in the `others` values of `w`.
pub fn loss_against_w(title: &str, small: SmallNetwork, others: &[[f32; 1]]) -> Figure {
    let range = others.iter().fold([*limits::W.start(), *limits::W.end()], |[low, high], &[w]| {
        [low.min(w - 0.5), high.max(w + 0.5)]
    });
    let surface = small.surface([W]);
    let points = sampled(range, |w| surface.loss([w]));
    let highest = points.iter().fold(0.0, |highest, at| at[1].max(highest));
    let x = Axis::new("Weight w").range(range[0], range[1]);
    Figure::new(title, x, Axis::new("Loss").range(0.0, 1.05 * highest))
        .with(Mark::line(points).ink(Ink::Accent).size(2.5).named("Loss"))
}

/// The curve with its tangent, and the test of the tangent's slope.
pub fn curve(settings: &Settings) -> Html {
    let (small, is_nudged) = (settings.gradient.small, settings.gradient.nudged);
    let (surface, w) = (small.surface([W]), small.w);
    let ([slope], before, after) =
        (surface.gradient([w]), surface.loss([w]), surface.loss([w + NUDGE]));
    let figure = loss_against_w("The loss against one weight", small, &[]).with_all(tangent(
        [w, before],
        slope,
        2.0,
    ));
    let lines = [
        ("loss-before", format!("Loss at w = {}", short(w)), before),
        ("loss-after", format!("Loss at w = {}", short(w + NUDGE)), after),
        ("measured-change", "Change of loss".to_owned(), after - before),
        ("predicted-change", format!("Derivative × {NUDGE}"), slope * NUDGE),
    ];
    let nudge = settings.setter(|s, _| s.gradient.nudged ^= true);
    html! {
        <div class="card stack">
            <Plot name="loss-curve" {figure} aspect=1.8 tallest=19.0 />
            <div class="toolbar">
                <Stat name="slope" label="Derivative" format={Format::DECIMALS} value={f64::from(slope)} />
                <Control name="nudge">
                    <button data-testid="nudge" aria-pressed={is_nudged.to_string()} onclick={nudge}>
                        {format!("Add {NUDGE} to w")}
                    </button>
                </Control>
            </div>
            <dl class="nudged" data-name="nudged" aria-live="polite">
                for (id, label, value) in lines.into_iter().filter(|_| is_nudged) {
                    <div>
                        <dt>{label}</dt>
                        <dd data-testid={id} data-value={value.to_string()}>{fixed(value, 5)}</dd>
                    </div>
                }
            </dl>
        </div>
    }
}
