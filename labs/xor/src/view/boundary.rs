//! What the network predicts across the plane, under the points; and drawing on it.

use linalg::Matrix;
use nn::plane::{Goal, Point};
use ui::page::status;
use ui::plots::{Axis, Dot, Figure, Heat, Ink, Mark, Shade, contour};
use ui::widgets::{Control, Entry, NumberField, Phase, Plot, Pointer};
use yew::prelude::*;

use super::RunProps;
use super::changes::{self, Brush};
use super::diagram::Part;
use crate::{PlaneSnapshot, Scene};

/// A figure with the scene's axes and nothing on it.
pub fn plane(title: impl Into<String>, scene: &Scene) -> Figure {
    let [x, y] = [0, 1].map(|axis| {
        Axis::new(&scene.axes[axis]).range(scene.bounds[axis][0], scene.bounds[axis][1])
    });
    // A student's columns need not share a unit.
    Figure { equal: scene.bounds[0] == scene.bounds[1], ..Figure::new(title, x, y) }
}

pub fn shade(scene: &Scene) -> Shade {
    match scene.encoder.goal {
        Goal::Class(..=2) => Shade::Field(0.0, 1.0),
        Goal::Class(_) => Shade::Classes,
        Goal::Number => Shade::Field(scene.range[0], scene.range[1]),
    }
}

/// The points as dots, by class or by value. Each dot's id is its place in `points`.
pub fn dots(scene: &Scene, points: &[Point], largest: f32) -> Vec<Mark> {
    let radius = match scene.training.len() {
        ..=12 => largest,
        13..=600 => largest.min(3.0),
        601..=2500 => 2.0,
        _ => 1.3,
    };
    let numbered =
        || (0..).zip(points).map(|(id, point)| (Dot::from(point.at).id(id), point.target));
    if scene.encoder.goal == Goal::Number {
        let [low, high] = scene.range;
        // Dots of one colour are drawn together, so there are only so many colours.
        let level = |target: f32| (16.0 * (target - low) / (high - low)).round() as i32;
        let mut dots: Vec<_> = numbered().map(|(dot, target)| (level(target), dot)).collect();
        dots.sort_by_key(|&(level, _)| level);
        let dots =
            dots.into_iter().map(|(level, dot)| dot.ink(Ink::Signed(level as f32 / 8.0 - 1.0)));
        return vec![Mark::dots(dots).ink(Ink::Muted).size(radius).named("Points, by their value")];
    }
    let class = |(class, name): (usize, &String)| {
        let own = numbered().filter(|&(_, target)| target as usize == class).map(|(dot, _)| dot);
        Mark::dots(own).class(class).size(radius).named(name)
    };
    scene.names.iter().enumerate().map(class).collect()
}

/// The network's predictions, and the boundaries between its classes.
pub fn field(PlaneSnapshot { scene, field, .. }: &PlaneSnapshot, sharp: bool) -> [Mark; 2] {
    let ([x, y], shade) = (scene.bounds, shade(scene));
    let heat = |change: &dyn Fn(f32) -> f32| {
        let values = field.values().iter().map(|&value| change(value)).collect();
        Heat {
            values: Matrix::new(field.rows(), field.columns(), values),
            x,
            y,
            shade,
            smooth: true,
        }
    };
    let plain = || heat(&|value| value);
    let (heat, name, borders) = match scene.encoder.goal {
        Goal::Number => (plain(), format!("Predicted {}", scene.names[0]), Vec::new()),
        Goal::Class(..=2) => {
            let shown = if sharp { heat(&|p| 0.2 + 0.6 * p.round()) } else { plain() };
            (shown, format!("p({})", scene.names[1]), contour(&plain(), 0.5))
        }
        Goal::Class(classes) => {
            let lead = |class: usize| {
                heat(&|value| if value as usize == class { value.fract() } else { -value.fract() })
            };
            let shown = if sharp { heat(&|value| value.floor() + 0.6) } else { plain() };
            (shown, String::new(), (1..classes).flat_map(|c| contour(&lead(c), 0.0)).collect())
        }
    };
    [Mark::heat(heat).named(name), Mark::paths(borders).ink(Ink::Text).size(1.25)]
}

fn figure(RunProps { settings, now, .. }: &RunProps, unit: Option<Part>) -> Figure {
    let scene = &now.scene;
    let figure = match unit.filter(|part| part.column < now.network.layers.len()) {
        None => plane("What the network predicts", scene).with_all(field(now, settings.sharp)),
        Some(part) => {
            let (map, [x, y]) = (&now.maps[part.column][part.unit], scene.bounds);
            let shade = Shade::Field(-map.peak, map.peak);
            let heat = Mark::heat(Heat { values: map.values(), x, y, shade, smooth: true });
            plane(part.name(now), scene).with(heat.named("Output"))
        }
    };
    let tests = (settings.show_test && !scene.test.is_empty()).then(|| {
        let hollow = dots(scene, &scene.test, 4.0).into_iter().map(|mark| mark.faint().named(""));
        hollow.chain([Mark::dots([[0.0; 2]; 0]).ink(Ink::Muted).faint().named("Test")])
    });
    figure.with_all(dots(scene, &scene.training, 9.0)).with_all(tests.into_iter().flatten())
}

#[derive(Properties, PartialEq)]
pub struct BoundaryProps {
    pub run: RunProps,
    /// A unit whose output is shown in place of the prediction.
    pub unit: Option<Part>,
}

#[component]
pub fn Boundary(BoundaryProps { run, unit }: &BoundaryProps) -> Html {
    let scene = &run.now.scene;
    let chosen = use_state_eq(|| None::<Brush>);
    let first = Brush::Add(if scene.encoder.goal == Goal::Number { scene.range[1] } else { 1.0 });
    // A brush belongs to one set of classes.
    use_effect_with(scene.encoder.goal, {
        let chosen = chosen.setter();
        move |_| chosen.set(None)
    });
    // With no points yet, drawing is the only thing to do.
    use_effect_with((scene.training.is_empty(), scene.encoder.goal), {
        let chosen = chosen.setter();
        move |&(is_empty, _)| {
            if is_empty {
                chosen.set(Some(first));
            }
        }
    });
    let set = {
        let chosen = chosen.setter();
        Callback::from(move |brush| chosen.set(brush))
    };
    let stroke = chosen.map(|brush| {
        let now = run.now.clone();
        run.settings.slider(move |s, Pointer { phase, at, .. }| {
            let bounds = now.scene.bounds;
            let is_inside =
                (0..2).all(|axis| (bounds[axis][0]..=bounds[axis][1]).contains(&at[axis]));
            if phase != Phase::Up && is_inside {
                let at = [0, 1].map(|axis| changes::rounded(at[axis], bounds[axis]));
                changes::paint(&mut s.task, &now.scene, brush, at, phase == Phase::Drag);
            }
        })
    });
    let toggled = chosen.is_none().then_some(first);
    html! {
        <Plot name="boundary" figure={figure(run, *unit)} aspect=1.08 onpointer={stroke.clone()}
            draws={chosen.is_some()}>
            <Control name="add">
                <button class="quiet small in-head" data-testid="draw" aria-pressed={chosen.is_some().to_string()}
                    onclick={set.reform(move |_| toggled)}>{"Draw points"}</button>
                if let Some((brush, stroke)) = chosen.zip(stroke) {
                    {brushes(run, brush, &set, stroke)}
                }
            </Control>
        </Plot>
    }
}

fn brushes(
    RunProps { settings, now, .. }: &RunProps,
    brush: Brush,
    set: &Callback<Option<Brush>>,
    stroke: Callback<Pointer>,
) -> Html {
    let (scene, data) = (&now.scene, &settings.task.data);
    let chip = |own: Brush, id: String, name: &str| {
        html! {
            <button class="chip" data-testid={id} aria-pressed={(own == brush).to_string()}
                onclick={set.reform(move |_| Some(own))}>{name}</button>
        }
    };
    let [[left, right], [bottom, top]] = scene.bounds;
    let typed = move |text: String| {
        let numbers: Vec<_> = text.split(',').map(|x| x.trim().replace('−', "-").parse()).collect();
        match numbers[..] {
            [Ok(x), Ok(y)] if (left..=right).contains(&x) && (bottom..=top).contains(&y) => {
                stroke.emit(Pointer { phase: Phase::Down, at: [x, y], dot: None });
            }
            _ => status::flash(Some(
                "A place is two numbers within the plot, such as 0.5, 1.".into(),
            )),
        }
    };
    let undo = settings.setter(|s, _| (s.task.data.added, s.task.data.erased) = Default::default());
    html! {
        <div class="chips brushes">
            if scene.encoder.goal == Goal::Number {
                <NumberField<f32> name="brush-value" label="Value" help="The target of the points that you draw."
                    range={scene.range[0]..=scene.range[1]}
                    value={if let Brush::Add(value) = brush { value } else { scene.range[1] }}
                    onchange={set.reform(|value| Some(Brush::Add(value)))} />
                if brush == Brush::Erase { {chip(Brush::Add(scene.range[1]), "brush-add".into(), "Add")} }
            } else {
                for (class, name) in scene.names.iter().enumerate() {
                    {chip(Brush::Add(class as f32), format!("brush-{class}"), name)}
                }
            }
            {chip(Brush::Erase, "brush-erase".into(), "Erase")}
            <label class="hint">{"or at x, y"}<Entry name="brush-at" text="" onchange={typed} /></label>
            <button class="quiet small" data-testid="undo-points" onclick={undo}
                disabled={data.added.is_empty() && data.erased.is_empty()}>{"Undo all"}</button>
        </div>
    }
}
