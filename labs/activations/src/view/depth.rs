//! The third tab: how much gradient reaches each layer, for four activations side by side.

use nn::Activation;
use nn::depth::{FLAT, Initialisation, LayerStatistics, Profile};
use runtime::{Choice, State};
use ui::course::use_challenge;
use ui::job::{Launch, use_job};
use ui::numbers;
use ui::page::Linked;
use ui::plots::{Axis, Figure, Mark, Shape};
use ui::widgets::{Fold, Plot, Seed, Segmented, Slider};
use yew::prelude::*;

use super::{TabProps, ink};
use crate::{ActivationsSettings, MAX_DEPTH};

const SCALES: &[f32] =
    &[0.25, 0.35, 0.5, 0.6, 0.7, 0.85, 1.0, 1.1, 1.2, 1.4, 1.7, 2.0, 2.5, 3.0, 4.0];
const WIDTHS: &[f32] = &[4.0, 8.0, 16.0, 32.0, 64.0, 128.0];

#[component]
pub fn Depth(TabProps { settings }: &TabProps) -> Html {
    let job = use_job(crate::ProbeTask(settings.probe.clone()), Launch::AtOnce);
    let profiles = job.snapshot().unwrap_or_default();
    let is_current = job.state() == State::Done && !job.is_stale();
    let relu = profiles.iter().find(|profile| is_current && profile.activation == Activation::Relu);
    use_challenge(
        "steady-relu",
        relu.is_some_and(|p| p.layers.len() >= 20 && (0.5..=2.0).contains(&p.ratio())),
    );
    use_challenge("dead-relus", relu.is_some_and(|p| p.mean(|layer| layer.dead) > 0.5));

    let plot = |title, axis, of| figure(&profiles, title, axis, of);
    let gradients =
        plot("The gradient at each layer", Axis::new("Size of the gradient").log(), |l| l.gradient);
    let signals =
        plot("The outputs of each layer", Axis::new("Size of the outputs").log(), |l| l.signal);
    let flats = plot(
        "Where the activation is flat",
        Axis::new("Share of sums").percent().range(-0.03, 1.03),
        |l| l.flat,
    );
    let method = format!(
        "One batch of random inputs goes through an untrained network. All four activations get \
         the same weights. A size is the square root of the mean square, and a size of 0 is not \
         drawn. Flat means a slope below {FLAT}. A dead unit is flat for the whole batch."
    );
    html! {
        <div class="bench">
            <div class="stage">
                if !profiles.is_empty() {
                    <div class="columns profiles">{for profiles.iter().map(summary)}</div>
                    <Plot name="gradients" figure={gradients} tallest=20.0 />
                    <div class="columns">
                        <Plot name="signals" figure={signals} aspect=2.0 />
                        <Plot name="flats" figure={flats} aspect=2.0 />
                    </div>
                    <p class="hint">{method}</p>
                }
            </div>
            {panel(settings)}
        </div>
    }
}

fn figure(profiles: &[Profile], title: &str, y: Axis, of: fn(&LayerStatistics) -> f32) -> Figure {
    let depth = profiles.first().map_or(1, |profile| profile.layers.len()) as f32;
    let is_drawn = |value: &f32| !y.log || *value > 0.0;
    let marks = profiles.iter().flat_map(|Profile { activation, layers }| {
        let values =
            layers.iter().map(|layer| Some(of(layer)).filter(is_drawn).unwrap_or(f32::NAN));
        let points: Vec<_> = values.zip(1..).map(|(value, layer)| [layer as f32, value]).collect();
        let dots = Mark::dots(points.iter().copied().filter(|at| !at[1].is_nan()));
        let marks = [
            Mark::line(points),
            dots.shape(Shape::class(*activation as usize)).size(3.5).named(activation.label()),
        ];
        marks.map(|mark| mark.ink(ink(*activation)))
    });
    let layers = Axis::new("Hidden layer (1 is next to the input)").whole().range(0.6, depth + 0.4);
    Figure::new(title, layers, y.clone()).with_all(marks)
}

fn summary(profile: &Profile) -> Html {
    let (ratio, dead, key) =
        (profile.ratio(), profile.mean(|layer| layer.dead), profile.activation.key());
    let verdict = match ratio {
        0.0 => "Is 0",
        ..0.01 => "Vanishes",
        ..0.5 => "Shrinks",
        ..=2.0 => "Steady",
        ..100.0 => "Grows",
        _ => "Explodes",
    };
    let style = format!("border-top:3px solid {}", ink(profile.activation).css());
    html! {
        <div class="card" data-name={format!("profile-{key}")} {style}>
            <div class="card-head">
                <h2>{profile.activation.label()}</h2>
                <span data-testid={format!("verdict-{key}")}>{verdict}</span>
            </div>
            <div class="stat">
                <span>{"Gradient, first ÷ last"}</span>
                <strong data-testid={format!("ratio-{key}")} data-value={ratio.to_string()}>
                    {numbers::significant(ratio.into(), 2)}
                </strong>
            </div>
            <p class="hint" data-testid={format!("dead-{key}")} data-value={dead.to_string()}>
                {format!("{} of units dead", numbers::percent(dead))}
            </p>
        </div>
    }
}

fn panel(settings: &Linked<ActivationsSettings>) -> Html {
    let probe = &settings.probe;
    let rule = match probe.initialisation {
        Initialisation::Xavier => "Random, with a typical size of √(1/n), for n units in a layer.",
        Initialisation::He => "Random, with a typical size of √(2/n), for n units in a layer.",
    };
    html! {
        <div class="controls">
            <Slider name="depth" label="Hidden layers" min=2.0 max={MAX_DEPTH as f32} step=1.0
                help="How many layers the gradient must pass through." value={probe.depth as f32}
                onchange={settings.slider(|s, depth| s.probe.depth = depth as usize)} />
            <Segmented<Initialisation> name="init" label="Starting weights" value={probe.initialisation} hint={rule}
                onchange={settings.setter(|s, initialisation| s.probe.initialisation = initialisation)} />
            <Slider name="scale" label="Size of the weights" stops={SCALES} value={probe.scale}
                help="Multiplies every starting weight." reading={format!("× {}", numbers::short(probe.scale))}
                onchange={settings.slider(|s, scale| s.probe.scale = scale)} />
            <Slider name="bias" label="Every bias" min={-2.0} max=2.0 step=0.05 value={probe.bias}
                help="Every hidden unit gets this bias." onchange={settings.slider(|s, bias| s.probe.bias = bias)} />
            <Fold name="more" label="More settings">
                <Slider name="width" label="Units in a layer" stops={WIDTHS} value={probe.width as f32}
                    help="Wider layers give smoother lines."
                    onchange={settings.slider(|s, width| s.probe.width = width as usize)} />
                <Seed value={probe.seed} onchange={settings.setter(|s, seed| s.stack.seed = seed)} />
            </Fold>
        </div>
    }
}
