//! The second tab: each activation beside its derivative.

use nn::Activation;
use nn::depth::FLAT;
use runtime::Choice;
use strum::VariantArray;
use ui::course::use_challenge;
use ui::plots::{Axis, Figure, Ink, Mark, Point};
use ui::widgets::{Control, Formula, Plot, Pointer, Slider, Stat, Switch};
use yew::prelude::*;

use super::{TabProps, ink};
use crate::{ActivationsSettings, REACH};

/// How many layers the slope is multiplied over.
const LAYERS: i32 = 8;

/// The formulas of `φ(a)` and `φ′(a)`, and what to know about them.
fn about(activation: Activation) -> [&'static str; 3] {
    match activation {
        Activation::Sigmoid => [
            r"\frac{1}{1 + e^{-a}}",
            r"\varphi(a)\,(1 - \varphi(a))",
            "Its slope is never above 0.25. At both ends the curve becomes flat: it saturates.",
        ],
        Activation::Tanh => [
            r"\frac{e^a - e^{-a}}{e^a + e^{-a}}",
            r"1 - \varphi(a)^2",
            "It has the sigmoid’s shape, but goes from −1 to 1. Its slope reaches 1, and it becomes flat sooner.",
        ],
        Activation::Relu => [
            r"\max(a, 0)",
            r"\mathbf{1}[a > 0]",
            "It is quick to compute, and never flat on the right. A unit whose sum is negative for every input is dead.",
        ],
        Activation::Elu => [
            r"\begin{cases} a & a \ge 0 \\ e^a - 1 & a < 0 \end{cases}",
            r"\min(e^a, 1)",
            "Like ReLU on the right. On the left it falls smoothly towards −1, so some slope is left.",
        ],
        Activation::Linear => {
            ["a", "1", "A straight line. Any number of linear layers equals one layer."]
        }
        Activation::Step => [
            r"\mathbf{1}[a \ge 0]",
            "0",
            "The perceptron’s rule for its output. It is flat on both sides of the jump, so no gradient gets through.",
        ],
    }
}

#[component]
pub fn Functions(TabProps { settings }: &TabProps) -> Html {
    let (function, a) = (settings.function, settings.a);
    let (value, slope) = (function.apply(a), slope(function, a));
    use_challenge("saturate", function == Activation::Sigmoid && a > 0.0 && slope < FLAT);

    let onpointer = settings.slider(|s, Pointer { at, .. }| {
        s.a = (20.0 * at[0].clamp(-REACH, REACH)).round() / 20.0 + 0.0;
    });
    let tangent = [-1.5, 1.5].map(|along| [a + along, value + along * slope]).to_vec();
    let range = match function {
        Activation::Sigmoid | Activation::Step => [-0.25, 1.25],
        Activation::Tanh => [-1.5, 1.5],
        Activation::Relu | Activation::Elu => [-1.5, REACH],
        Activation::Linear => [-REACH, REACH],
    };
    let tangent = Mark::paths([tangent]).ink(Ink::Text).faint().size(1.5).named("Tangent");
    let values = figure(settings, Activation::apply, "The activation", "Output φ(a)", range)
        .with_all(settings.tangent.then_some(tangent));
    let slopes = figure(settings, self::slope, "Its slope", "Slope φ′(a)", [-0.1, 1.1]);
    let [formula, derivative, words] = about(function);
    html! {
        <div class="bench">
            <div class="stage">
                {gallery(function, settings.setter(|s, function| s.function = function))}
                <div class="columns">
                    <Plot name="values" figure={values} onpointer={onpointer.clone()} tallest=19.0>
                        <div class="definition"><Formula tex={format!(r"\varphi(a) = {formula}")} /></div>
                    </Plot>
                    <Plot name="slopes" figure={slopes} {onpointer} tallest=19.0>
                        <div class="definition"><Formula tex={format!(r"\varphi'(a) = {derivative}")} /></div>
                    </Plot>
                </div>
            </div>
            <div class="controls">
                <Slider name="a" label="Sum a" min={-REACH} max={REACH} step=0.05 value={a}
                    hint="Or drag on the picture." onchange={settings.slider(|s, a| s.a = a)} />
                <div class="stats">
                    <Stat name="value" label="Output φ(a)" value={f64::from(value)} />
                    <Stat name="slope" label="Slope φ′(a)" value={f64::from(slope)} />
                    <Stat name="compounded" label={format!("{LAYERS} such slopes, multiplied")}
                        value={f64::from(slope).powi(LAYERS)} />
                </div>
                <p class="callout">{words}</p>
                <Switch name="tangent" label="Show the tangent and the flat parts" value={settings.tangent}
                    help="The tangent is the straight line that touches the curve at a."
                    onchange={settings.setter(|s, on| s.tangent = on)} />
            </div>
        </div>
    }
}

fn slope(activation: Activation, a: f32) -> f32 {
    activation.slope(activation.apply(a))
}

type Curve = fn(Activation, f32) -> f32;

/// Samples either side of 0 too, so that a jump is upright.
fn sample(activation: Activation, curve: Curve, reach: f32, steps: i16) -> Vec<Point> {
    let at = |step: i16| reach * f32::from(step) / f32::from(steps);
    let places = (-steps..0).map(at).chain([-1e-4, 1e-4]).chain((1..=steps).map(at));
    places.map(|a| [a, curve(activation, a)]).collect()
}

fn figure(
    &ActivationsSettings { function, a, tangent, .. }: &ActivationsSettings,
    curve: Curve,
    title: &str,
    label: &str,
    range: [f32; 2],
) -> Figure {
    let points = sample(function, curve, REACH, 120);
    let is_flat = |at: &Point| slope(function, at[0]) < FLAT;
    let flats = points.chunk_by(|a, b| is_flat(a) == is_flat(b)).filter(|run| is_flat(&run[0]));
    let band = |run: &[Point]| {
        let (from, to) = (run[0][0], run[run.len() - 1][0]);
        let corners = [[from, range[0]], [to, range[0]], [to, range[1]], [from, range[1]]];
        Mark::area(corners).ink(Ink::Muted).alpha(0.12).named(format!("Flat: slope below {FLAT}"))
    };
    Figure::new(
        title,
        Axis::new("Sum a").range(-REACH, REACH),
        Axis::new(label).range(range[0], range[1]),
    )
    .with_all(flats.filter(|_| tangent).map(band))
    .with_all([Mark::horizontal(0.0).alpha(0.5), Mark::vertical(0.0).alpha(0.5)])
    .with(Mark::line(points.clone()).ink(ink(function)).size(2.5).named(function.label()))
    .with(Mark::dots([[a, curve(function, a)]]).ink(ink(function)).size(7.0))
}

/// A button for each function, which shows it with its derivative dashed.
fn gallery(chosen: Activation, onchange: Callback<Activation>) -> Html {
    let points = |activation, curve| -> String {
        let points = sample(activation, curve, 3.0, 12);
        points.iter().map(|[a, z]| format!("{:.1},{:.1} ", 14.0 * a, -14.0 * z)).collect()
    };
    html! {
        <Control name="function">
            <div class="gallery" role="group" aria-label="Activation">
                for &function in Activation::VARIANTS {
                    <button data-testid={format!("function-{}", function.key())}
                        aria-pressed={(function == chosen).to_string()} onclick={onchange.reform(move |_| function)}>
                        <svg viewBox="-42 -28 84 46" aria-hidden="true"
                            style={format!("stroke:{}", ink(function).css())}>
                            <path d="M-42 0H42M0 -28V18" />
                            <polyline points={points(function, slope)} stroke-dasharray="3 2" />
                            <polyline points={points(function, Activation::apply)} stroke-width="2.2" />
                        </svg>
                        {function.label()}
                    </button>
                }
            </div>
        </Control>
    }
}
