//! The last tab: the rule on a student's own points.

use runtime::files::{FileKind, Limits};
use runtime::{Artefact, State};
use ui::job::{Launch, use_job, use_pace};
use ui::numbers;
use ui::plots::{Axis, Figure, Ink, Mark};
use ui::widgets::{Dropdown, FileDrop, Format, Plot, Stat, Transport};
use yew::prelude::*;

use super::TabProps;
use super::plane::region;
use crate::{MAX_PASSES, PointsSnapshot, PointsTask};

/// The first passes are slow enough to follow. The later ones differ little.
const SLOW_PASSES: usize = 8;
const LATER_SPEED_UP: f32 = 10.0;
const LIMITS: Limits = Limits { classes: 2..=usize::MAX, needs_classes: true, ..Limits::NONE };

#[component]
pub fn Own(TabProps { settings }: &TabProps) -> Html {
    let onload = settings.setter(|s, points: Artefact| (s.points, s.class) = (points.id, 1));
    let invitation =
        "Can one line separate your data? Load a table with two columns of numbers and a class.";
    let method = "The rule sees the points in random order, with both columns rescaled. The plot and the weights are in your own units.";
    html! {
        <div class="bench">
            <div class="stage">
                if settings.points.is_empty() {
                    <p class="empty">{invitation}</p>
                } else {
                    <RuleOnPoints settings={settings.clone()} />
                }
            </div>
            <div class="controls">
                <FileDrop kind={FileKind::Plane} limits={LIMITS} {onload} />
                <p class="hint">{method}</p>
            </div>
        </div>
    }
}

#[component]
fn RuleOnPoints(TabProps { settings }: &TabProps) -> Html {
    let (points, class, rate) = (settings.points.clone(), settings.class, settings.rate);
    let job = use_job(PointsTask { points, class, rate }, Launch::Prepared);
    let now = job.snapshot().filter(|_| job.state() != State::Failed);
    let is_late = now.as_ref().is_some_and(|now| now.mistakes.len() >= SLOW_PASSES);
    use_pace(
        &job,
        settings.speed.map(|speed| if is_late { LATER_SPEED_UP * speed } else { speed }),
    );
    let Some(now) = now else {
        return html!(<p class="empty">{"Your points will appear here."}</p>);
    };
    let options: Vec<_> =
        now.classes.iter().enumerate().map(|(i, name)| (i.to_string(), name.clone())).collect();
    let onchange = settings.setter(|s, class: String| s.class = class.parse().unwrap_or(s.class));
    let parameters = [("w1", "w₁"), ("w2", "w₂"), ("b", "b")].into_iter().zip(now.parameters);
    let live = if job.state() == State::Running { "off" } else { "polite" };
    html! {
        <>
            <div class="toolbar">
                <Transport controls={job.controls()} verb="Run the rule" step="One pass" />
                <div class="callout commentary" data-testid="verdict" aria-live={live}>{comment(&now)}</div>
                <Stat name="accuracy" label="Accuracy" format={Format::PERCENT} value={f64::from(now.accuracy)} />
            </div>
            <div class="columns">
                <Plot name="plane" figure={plane(&now)} aspect=1.1 tallest=24.0 />
                <div class="stack">
                    <div class="card stack">
                        <Dropdown name="class" label="The output should be 1 for" {options} {onchange}
                            value={now.class.to_string()} help="All the other classes should give 0." />
                        <div class="stats">
                            for ((name, label), value) in parameters {
                                <Stat {name} {label} value={f64::from(value)} />
                            }
                        </div>
                    </div>
                    <Plot name="mistakes" figure={mistakes(&now)} aspect=2.0 />
                </div>
            </div>
        </>
    }
}

fn comment(PointsSnapshot { mistakes, count, .. }: &PointsSnapshot) -> String {
    let (passes, count) = (mistakes.len(), numbers::whole(*count));
    match mistakes.last() {
        None => format!("{count} points. The rule will move the line after each mistake."),
        Some(0) => format!("Pass {passes} made no mistake: a line separates all {count} points."),
        Some(_) if passes == MAX_PASSES => {
            format!("No line in {MAX_PASSES} passes. Either there is none, or the gap is narrow.")
        }
        Some(&wrong) => format!("Pass {passes} got {} wrong.", numbers::whole(wrong as usize)),
    }
}

fn plane(now: &PointsSnapshot) -> Figure {
    let [low, high] = now.corners;
    let axis = |axis: usize| Axis::new(&now.axes[axis]).range(low[axis], high[axis]);
    let rest = match &now.classes[..] {
        pair @ [_, _] => pair[1 - now.class].as_str(),
        _ => "The rest",
    };
    let dots = |(target, name): (usize, &str)| {
        Mark::dots(now.dots[target].iter().copied()).class(target).size(3.5).alpha(0.8).named(name)
    };
    // The line is where the two sides meet.
    let line = now.sides[0].iter().copied().filter(|corner| now.sides[1].contains(corner));
    Figure::new("Your points", axis(0), axis(1))
        .with_all([0, 1].into_iter().filter_map(|side| region(now.sides[side].clone(), side == 1)))
        .with_all([rest, &now.classes[now.class]].into_iter().enumerate().map(dots))
        .with(Mark::paths([line.collect()]).ink(Ink::Text).size(2.5).named("w·x + b = 0"))
}

fn mistakes(PointsSnapshot { mistakes, .. }: &PointsSnapshot) -> Figure {
    let bars = mistakes.iter().zip(1..).map(|(&wrong, pass)| [pass as f32, wrong as f32]);
    let passes = Axis::new("Pass").whole().range(0.4, mistakes.len().max(8) as f32 + 0.6);
    let wrong = Axis::new("Mistakes").whole().with_zero().including(4.0);
    Figure::new("Mistakes in each pass", passes, wrong).with(Mark::bars(bars, 0.7).ink(Ink::Accent))
}
