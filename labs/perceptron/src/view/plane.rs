//! A plane with the four points on it, and units as lines to slide and turn.

use std::f32::consts::TAU;

use linalg::vector;
use nn::perceptron::{Gate, INPUTS, Unit};
use ui::plots::{Axis, Dot, Figure, Ink, Mark, Point};
use ui::widgets::{Phase, Plot, Pointer};
use yew::prelude::*;

use super::point_name;
use crate::tidy;

const EDGES: [f32; 2] = [-0.5, 1.5];
pub const SQUARE: [Point; 4] =
    [[EDGES[0]; 2], [EDGES[1], EDGES[0]], [EDGES[1]; 2], [EDGES[0], EDGES[1]]];
const CENTRE: Point = [0.5; 2];
const ARROW: f32 = 0.32;
/// A press this near to an arrow's knob grabs it: about a fingertip, on a phone.
const GRIP: f32 = 0.16;

#[derive(Clone, PartialEq)]
pub struct Line {
    pub unit: Unit,
    pub name: &'static str,
    pub ink: Ink,
}

#[derive(Properties, PartialEq)]
pub struct PlaneProps {
    pub name: AttrValue,
    pub title: &'static str,
    #[prop_or_default]
    pub hint: &'static str,
    pub axes: [&'static str; 2],
    /// One or two.
    pub lines: Vec<Line>,
    /// Drawn under the lines.
    pub backdrop: Vec<Mark>,
    /// Where each row of the truth table lies.
    pub places: [Point; 4],
    /// Whether those are not the inputs themselves. Labels then say which input each came from.
    #[prop_or_default]
    pub moved: bool,
    pub target: Gate,
    pub output: Gate,
    /// The row that is being looked at.
    pub row: usize,
    /// Hears which line was moved, and where to.
    pub onchange: Callback<(usize, Unit)>,
}

/// What the pointer is doing to which line.
#[derive(Clone, Copy)]
enum Drag {
    Slide(usize),
    Turn(usize),
}

/// Each arrow stands on its line as near as it can to its anchor, so it stays under the pointer.
struct Dragging {
    drag: Option<Drag>,
    anchors: [Point; 2],
}

impl Dragging {
    /// The foot and the tip of a line's arrow.
    fn arrow(&self, index: usize, unit: Unit) -> Option<[Point; 2]> {
        let ([dx, dy], [x, y]) = (unit.direction()?, unit.nearest(self.anchors[index])?);
        let arrow = |along: f32| {
            let foot = [x - along * dy, y + along * dx];
            [foot, [foot[0] + ARROW * dx, foot[1] + ARROW * dy]]
        };
        // Once let go, it moves along the line if it is out of sight or covers a point.
        let is_clear = |ends: &[Point; 2]| {
            ends.iter().flatten().all(|x| (EDGES[0] + 0.06..EDGES[1] - 0.06).contains(x))
                && INPUTS.iter().all(|point| vector::squared_distance(point, &ends[1]) > 0.09)
        };
        let shifts = (0..16).flat_map(|step| [0.1, -0.1].map(|way| way * step as f32));
        Some(shifts.map(arrow).find(is_clear).filter(|_| self.drag.is_none()).unwrap_or(arrow(0.0)))
    }

    fn grab(&mut self, units: &[Unit], at: Point) -> Drag {
        let distance = |to: Point| vector::squared_distance(&at, &to).sqrt();
        for (index, &unit) in units.iter().enumerate() {
            if let Some([foot, _]) =
                self.arrow(index, unit).filter(|[_, tip]| distance(*tip) < GRIP)
            {
                self.anchors[index] = foot;
                return Drag::Turn(index);
            }
        }
        let away = |index: &usize| units[*index].nearest(at).map_or(1.0, distance);
        Drag::Slide((0..units.len()).min_by(|a, b| away(a).total_cmp(&away(b))).unwrap_or(0))
    }

    fn follow(
        &mut self,
        units: &[Unit],
        Pointer { phase, at, .. }: Pointer,
    ) -> Option<(usize, Unit)> {
        self.drag = match phase {
            Phase::Down => Some(self.grab(units, at)),
            Phase::Drag => self.drag,
            Phase::Up => None,
        };
        let (index, weights) = match self.drag? {
            Drag::Slide(index) => {
                self.anchors[index] = at.map(|x| x.clamp(EDGES[0], EDGES[1]));
                (index, units[index].direction().map_or([1.0; 2], |_| units[index].weights))
            }
            Drag::Turn(index) => {
                let towards = [0, 1].map(|axis| at[axis] - self.anchors[index][axis]);
                let length = vector::length(&units[index].weights).clamp(1.0, 3.0);
                (index, Unit::through(at, towards).direction()?.map(|x| length * x))
            }
        };
        Some((index, tidy(Unit::through(self.anchors[index], weights))))
    }
}

#[component]
pub fn Plane(props: &PlaneProps) -> Html {
    let redraw = use_force_update();
    let dragging = use_mut_ref(|| Dragging { drag: None, anchors: [[0.7, 0.3], [0.2, 0.8]] });
    let axis = |label| Axis::new(label).range(EDGES[0], EDGES[1]);
    let mut figure = Figure::new(props.title, axis(props.axes[0]), axis(props.axes[1]))
        .equal()
        .with_all(props.backdrop.clone())
        .with_all(
            props
                .lines
                .iter()
                .map(|line| stroke(line.unit).ink(line.ink).size(2.5).named(line.name)),
        )
        .with_all(points(props));
    for (index, line) in props.lines.iter().enumerate() {
        if let Some([foot, tip]) = dragging.borrow().arrow(index, line.unit) {
            let knob = Dot::from(tip).note("Drag to turn the line").id(index as u32);
            let neck = [0, 1].map(|axis| tip[axis] + 0.14 * (foot[axis] - tip[axis]));
            figure = figure
                .with(Mark::arrow(foot, neck).ink(line.ink))
                .with(Mark::dots([knob.clone()]).ink(line.ink).size(12.0).alpha(0.18))
                .with(Mark::dots([knob]).ink(line.ink).size(5.0));
        }
    }
    let units: Vec<Unit> = props.lines.iter().map(|line| line.unit).collect();
    let onchange = props.onchange.clone();
    let onpointer = move |pointer| {
        let moved = dragging.borrow_mut().follow(&units, pointer);
        match moved {
            Some(moved) => onchange.emit(moved),
            None => redraw.force_update(),
        }
    };
    html! {
        <Plot name={props.name.clone()} {figure} aspect=1.0 tallest=26.0 {onpointer}>
            <p class="hint">{props.hint}</p>
        </Plot>
    }
}

/// A unit's line, right across the plane.
pub fn stroke(unit: Unit) -> Mark {
    let ends = unit
        .nearest(CENTRE)
        .zip(unit.direction())
        .map(|([x, y], [dx, dy])| vec![[x - 1.5 * dy, y + 1.5 * dx], [x + 1.5 * dy, y - 1.5 * dx]]);
    Mark::paths(ends)
}

/// A region, in the colour of the output that it gets.
pub fn region(corners: Vec<Point>, fires: bool) -> Option<Mark> {
    (corners.len() > 2).then(|| Mark::area(corners).ink(Ink::class(fires.into())).alpha(0.17))
}

/// Both sides of one unit's line.
pub fn sides(unit: Unit) -> Vec<Mark> {
    [false, true].into_iter().filter_map(|fires| region(unit.cut(&SQUARE, fires), fires)).collect()
}

/// Points that share a place are nested, and share a label.
fn points(PlaneProps { places, moved, target, output, row, .. }: &PlaneProps) -> Vec<Mark> {
    // An area, because a dot of this size would take the room of its point's label.
    let ([x, y], angles) = (places[*row], (0..32).map(|step| step as f32 * TAU / 32.0));
    let halo = angles.map(|angle| [x + 0.13 * angle.cos(), y + 0.13 * angle.sin()]);
    let mut marks = vec![Mark::area(halo).ink(Ink::Text)];
    for (i, &at) in places.iter().enumerate() {
        let sharing: Vec<usize> = (0..4).filter(|&other| places[other] == at).collect();
        let name = |&other: &usize| {
            let cross = if target.0[other] == output.0[other] { "" } else { " ✗" };
            let x = INPUTS[other];
            let name = if *moved { format!("{}{}", x[0], x[1]) } else { point_name(x) };
            name + cross
        };
        let names: Vec<_> = sharing.iter().filter(|_| sharing[0] == i).map(name).collect();
        let inside = sharing.iter().filter(|&&other| other > i).count() as f32;
        let class = usize::from(target.0[i]);
        let size = if sharing.len() == 1 { 11.0 } else { 6.0 + 5.0 * inside };

        let label = Dot::labelled(at, names.join(", "));
        let mark = Mark::dots([label]);
        marks.push(mark.class(class).size(size).named(format!("Should be {class}")));
    }
    marks
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_plane_slides_a_line_and_the_knob_turns_it() {
        let mut dragging = Dragging { drag: None, anchors: [CENTRE; 2] };
        let mut act = |unit, phase, at| dragging.follow(&[unit], Pointer { phase, at, dot: None });
        let slid = Unit::new(1.0, 0.0, -1.0);
        assert_eq!(act(Unit::new(1.0, 0.0, 0.0), Phase::Down, [1.0, 0.5]), Some((0, slid)));
        assert_eq!(act(slid, Phase::Up, [1.0, 0.5]), None);
        act(slid, Phase::Down, [1.0 + ARROW, 0.5]);
        assert_eq!(act(slid, Phase::Drag, [1.0, 1.2]), Some((0, Unit::new(0.0, 1.0, -0.5))));
    }
}
