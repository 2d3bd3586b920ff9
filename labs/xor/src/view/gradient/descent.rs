//! Gradient descent on one weight, and then on two.

use linalg::Matrix;
use ui::numbers::{fixed, short};
use ui::plots::{Axis, Dot, Figure, Heat, Ink, Mark, Point, Shade, Shape, contour};
use ui::widgets::{Format, Plot, Stat};
use yew::prelude::*;

use super::slope::loss_against_w;
use super::{GradientProps, Settings};
use crate::limits;
use crate::small_network::{RATES, SmallNetwork, V, W};

const COMPARED_STEPS: usize = 10;
const MAP_SIDE: usize = 48;
const CONTOURS: [f32; 10] = [0.3, 0.35, 0.45, 0.6, 0.8, 1.1, 1.5, 2.0, 2.6, 3.3];

/// The places that the steps visit, joined and numbered. The last one is the largest.
fn path(places: Vec<Point>) -> [Mark; 3] {
    let label = |step: usize| if step == 0 { "Start".to_owned() } else { step.to_string() };
    let dots = places.iter().enumerate().map(|(step, &at)| Dot::labelled(at, label(step)));
    [
        Mark::paths([places.clone()]).ink(Ink::NEGATIVE).size(1.5),
        Mark::dots(dots).ink(Ink::NEGATIVE).size(4.0).named("Steps"),
        Mark::dots(places.last().copied()).ink(Ink::Text).size(6.0).named("Now"),
    ]
}

/// The steps on the curve of `w`, with the working of the next one.
pub fn steps(settings: &Settings) -> Html {
    let now = settings.gradient;
    let surface = now.small.surface([W]);
    let visited = surface.descend([now.small.w], now.rate, now.steps);
    let [w] = visited[now.steps];
    let ([slope], loss) = (surface.gradient([w]), surface.loss([w]));
    let figure = loss_against_w("Steps downhill", now.small, &visited)
        .with_all(path(visited.iter().map(|&w| [w[0], surface.loss(w)]).collect()));
    let [from, to] = [w, w - now.rate * slope].map(|w| fixed(w, 2));
    let working = format!("Next step: {from} − {} × ({}) = {to}", short(now.rate), fixed(slope, 3));
    html! {
        <div class="card stack" data-name="descent">
            <Plot name="descent-curve" {figure} aspect=1.8 tallest=19.0 />
            <div class="toolbar">
                <Stat name="descent-loss" label="Loss now" format={Format::DECIMALS} value={f64::from(loss)} />
                <span aria-live="polite">{working}</span>
            </div>
        </div>
    }
}

pub fn rates(small: SmallNetwork) -> Html {
    let surface = small.surface([W]);
    let marks = RATES.into_iter().enumerate().flat_map(|(i, rate)| {
        let visited = surface.descend([small.w], rate, COMPARED_STEPS).into_iter().enumerate();
        let losses: Vec<_> = visited.map(|(step, w)| [step as f32, surface.loss(w)]).collect();
        let dots = Mark::dots(losses.clone()).shape(Shape::class(i)).named(format!("Rate {rate}"));
        [Mark::line(losses), dots].map(|mark| mark.ink(Ink::Series([0, 2, 3][i])))
    });
    let (x, y) = (Axis::new("Step").whole(), Axis::new("Loss").with_zero());
    let figure = Figure::new("Three learning rates", x, y).with_all(marks);
    html!(<Plot name="rates" {figure} aspect=1.8 tallest=19.0 />)
}

/// The loss for each pair of `v` and `w`, with its contour lines.
fn terrain(small: SmallNetwork) -> Figure {
    let surface = small.surface([V, W]);
    let [x, y] = [limits::V, limits::W].map(|range| [*range.start(), *range.end()]);
    let at = |[low, high]: [f32; 2], cell: usize| {
        low + (high - low) * (cell as f32 + 0.5) / MAP_SIDE as f32
    };
    let values = Matrix::from_fn(MAP_SIDE, MAP_SIDE, |row, column| {
        surface.loss([at(x, column), at(y, MAP_SIDE - 1 - row)])
    });
    let heat = Heat { values, x, y, shade: Shade::Amount(0.0, 5.0, Ink::Accent), smooth: true };
    let lines = Mark::paths(CONTOURS.into_iter().flat_map(|level| contour(&heat, level)));
    let [x, y] =
        [("Weight v", x), ("Weight w", y)].map(|(name, [a, b])| Axis::new(name).range(a, b));
    Figure::new("The loss against two weights", x, y)
        .equal()
        .with(Mark::heat(heat).named("Loss"))
        .with(lines.alpha(0.6))
}

#[component]
pub fn Map(GradientProps { settings }: &GradientProps) -> Html {
    let now = settings.gradient;
    let terrain = use_memo(now.small.u, |_| terrain(now.small));
    let surface = now.small.surface([V, W]);
    let visited = surface.descend([now.small.v, now.small.w], now.rate, now.steps + 1);
    let (here, next) = (visited[now.steps], visited[now.steps + 1]);
    let [for_v, for_w] = surface.gradient(here).map(|slope| fixed(slope, 3));
    let figure = (*terrain)
        .clone()
        .with(Mark::arrow(here, next).ink(Ink::Text).named("Next step"))
        .with_all(path(visited[..=now.steps].to_vec()));
    let is_inside = limits::V.contains(&here[0]) && limits::W.contains(&here[1]);
    html! {
        <div class="card stack" data-name="loss-map">
            <Plot name="map" {figure} aspect=1.2 tallest=22.0 />
            <div class="toolbar">
                <Stat name="map-loss" label="Loss now" format={Format::DECIMALS}
                    value={f64::from(surface.loss(here))} />
                <span aria-live="polite">
                    {format!("Gradient: ({for_v}, {for_w})")}
                    if !is_inside { {". The path has left the map."} }
                </span>
            </div>
        </div>
    }
}
