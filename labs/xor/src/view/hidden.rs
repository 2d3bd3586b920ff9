//! The plane and its points, as each layer bends them.

use nn::plane::{Bounds, MESH_SAMPLES, Point, Space, View};
use runtime::Choice;
use ui::job::use_answer;
use ui::numbers;
use ui::plots::{Axis, Figure, Ink, Mark};
use ui::widgets::{Plot, Slider};
use yew::prelude::*;

use super::{RunProps, boundary};
use crate::{Answer, Query, Scene};

#[component]
pub fn HiddenSpace(RunProps { job, .. }: &RunProps) -> Html {
    let answer = use_answer(job, Some(Query::Spaces));
    let bend = use_state(|| 0.0_f32);
    let Some(Answer::Spaces(scene, spaces)) = answer.as_deref() else { return Html::default() };
    let last = spaces.len() - 1;
    let value = bend.min(last as f32);
    let reading =
        if value.fract() == 0.0 { name(&spaces[value as usize]) } else { numbers::fixed(value, 2) };
    html! {
        <div class="columns spaces">
            <Plot name="morph" figure={morph(scene, spaces, value)} aspect=1.15 tallest=23.0>
                <Slider name="bend" label="Drag to bend it, layer by layer" max={last as f32} step=0.02
                    help="Moves the points from where one layer puts them to where the next does." {value} {reading}
                    onchange={move |value| bend.set(value)} />
            </Plot>
            for (i, space) in spaces.iter().enumerate().skip(1) { {layer(scene, space, i == last)} }
        </div>
    }
}

fn layer(scene: &Scene, space: &Space, is_last: bool) -> Html {
    html! {
        <div class="card stack" data-name={is_last.then_some("last-space")}>
            <Plot name="space" figure={figure(scene, space)} aspect=1.15 tallest=23.0 />
            <p class="hint">
                {caption(space.view)}
                if let Some(share) = separated(scene, space) {
                    {" Here the boundary is a straight line, with "}
                    <strong data-testid="separated" data-value={share.to_string()}>{numbers::percent(share)}</strong>
                    {" of these points on the right side."}
                }
            </p>
        </div>
    }
}

fn name(space: &Space) -> String {
    match (space.view, space.layer) {
        (View::Plane, _) => "The plane".into(),
        (_, 0) => "The inputs".into(),
        (_, layer) => format!("After layer {layer}"),
    }
}

fn caption(view: View) -> &'static str {
    match view {
        View::Plane | View::Units(2..) => "Each axis is the output of one unit.",
        View::Units(_) => "With one output, everything lands on a line.",
        View::Principal => {
            "This layer has more than two outputs. The picture shows the two directions in which the points differ most."
        }
        View::AlongOutput => {
            "This layer has more than two outputs. The picture is turned so that the score grows to the right."
        }
    }
}

/// The share of the points that are on their own side of the line.
fn separated(scene: &Scene, space: &Space) -> Option<f32> {
    let [u, v, b] = space.boundary.filter(|_| !space.points.is_empty())?;
    let points = space.points.iter().zip(&scene.training);
    let right =
        points.filter(|([x, y], point)| (u * x + v * y + b >= 0.0) == (point.target == 1.0));
    Some(right.count() as f32 / space.points.len() as f32)
}

fn figure(scene: &Scene, space: &Space) -> Figure {
    let input = |unit: usize| scene.encoder.features.get(unit).map_or("", |input| input.label());
    let labels = match space.view {
        View::Plane => [scene.axes[0].as_str(), scene.axes[1].as_str()],
        View::Units(_) if space.layer == 0 => [input(0), input(1)],
        View::Units(1) => ["Unit 1", ""],
        View::Units(_) => ["Unit 1", "Unit 2"],
        View::Principal => ["First direction", "Second direction"],
        View::AlongOutput => ["Along the output’s weights", "Across them"],
    };
    let bounds = bounds(space);
    let [x, y] = [0, 1].map(|axis| Axis::new(labels[axis]).range(bounds[axis][0], bounds[axis][1]));
    let sides = space.boundary.into_iter().flat_map(|line| sides(line, bounds));
    Figure::new(name(space), x, y).with_all(sides).with_all(marks(
        scene,
        &space.mesh,
        &space.points,
    ))
}

/// Part of the way from one space to the next, with each stretched to fill the plot.
fn morph(scene: &Scene, spaces: &[Space], bend: f32) -> Figure {
    let (from, share) = (&spaces[bend as usize], bend.fract());
    let Some(to) = spaces.get(bend as usize + 1).filter(|_| share > 0.0) else {
        return figure(scene, from);
    };
    let ends = [bounds(from), bounds(to)];
    let blend = |from: &[[f32; 2]], to: &[[f32; 2]]| -> Vec<_> {
        let within = |value: f32, [low, high]: [f32; 2]| (value - low) / (high - low);
        let between = |(a, b): (&[f32; 2], &[f32; 2])| {
            [0, 1].map(|i| {
                (1.0 - share) * within(a[i], ends[0][i]) + share * within(b[i], ends[1][i])
            })
        };
        from.iter().zip(to).map(between).collect()
    };
    let [x, y] = [(); 2].map(|()| Axis::new("Between two spaces").range(0.0, 1.0).without_ticks());
    let marks = marks(scene, &blend(&from.mesh, &to.mesh), &blend(&from.points, &to.points));
    Figure::new(format!("On the way through layer {}", to.layer), x, y).with_all(marks)
}

fn marks(scene: &Scene, mesh: &[[f32; 2]], places: &[[f32; 2]]) -> Vec<Mark> {
    let moved = scene.training.iter().zip(places).map(|(&point, &at)| Point { at, ..point });
    let mesh = Mark::paths(mesh.chunks(MESH_SAMPLES).map(<[_]>::to_vec)).alpha(0.4).named("Grid");
    [vec![mesh], boundary::dots(scene, &moved.collect::<Vec<_>>(), 8.0)].concat()
}

fn bounds(space: &Space) -> Bounds {
    [0, 1].map(|axis| {
        let values = space.mesh.iter().chain(&space.points).map(|at| at[axis]);
        let (low, high) = values.fold((f32::MAX, f32::MIN), |(l, h), x| (x.min(l), x.max(h)));
        let margin = if high > low { 0.05 * (high - low) } else { high.abs().max(1.0) };
        [low - margin, high + margin]
    })
}

/// The part of the plot on each side of the line `u x + v y + b = 0`, and the line itself.
fn sides([u, v, b]: [f32; 3], [[left, right], [bottom, top]]: Bounds) -> [Mark; 3] {
    let corners = [[left, bottom], [right, bottom], [right, top], [left, top]];
    let score = |[x, y]: [f32; 2]| u * x + v * y + b;
    let (mut sides, mut line) = ([Vec::new(), Vec::new()], Vec::new());
    for (i, &from) in corners.iter().enumerate() {
        let to = corners[(i + 1) % 4];
        sides[usize::from(score(from) >= 0.0)].push(from);
        if (score(from) >= 0.0) != (score(to) >= 0.0) {
            let share = score(from) / (score(from) - score(to));
            let crossing = [0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis]));
            sides.iter_mut().chain([&mut line]).for_each(|path| path.push(crossing));
        }
    }
    let [below, above] = sides;
    [
        Mark::area(below).ink(Ink::class(0)),
        Mark::area(above).ink(Ink::class(1)),
        Mark::paths([line]).ink(Ink::Text).size(1.5).named("Boundary"),
    ]
}
