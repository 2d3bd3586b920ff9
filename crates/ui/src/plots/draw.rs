//! Draws a figure: the grid, the marks, their labels, then the axes.

use plotters::style::FontTransform;
use plotters::style::text_anchor::HPos;

use super::figure::Ticks;
use super::labels::{Rectangle, Room};
use super::mark::bar;
use super::pen::{Pen, Surface, TEXT_SIZE, shortened, text_width};
use super::{Dot, Figure, Form, Frame, Ink, Mark, Point, Shape, Window, ticks};

/// In a crowd, only so many dots ask for room for a label.
const MOST_LABELS: usize = 1200;
/// Up to so many dots, labels keep clear of them all; beyond it, only of labelled ones.
const FEW_DOTS: usize = 200;
/// Around a backdrop's label, in pixels, so that the dots show between the words.
const ELBOW_ROOM: f32 = 20.0;

/// What a pointer needs to know of a drawing.
#[derive(Clone, Debug)]
pub struct Drawn {
    pub frame: Frame,
    /// Each with the indices of its mark and its dot.
    pub(super) labels: Vec<(Rectangle, usize, usize)>,
}

pub fn draw<S: Surface>(
    pen: &mut Pen<S>,
    figure: &Figure,
    size: Point,
    view: Option<Window>,
) -> Drawn {
    let frame = Frame::new(figure, size, view);
    let [[left, right], [bottom, top]] = frame.edges;
    let ticks = [(0, 0.6 * (right - left)), (1, bottom - top)].map(|(axis, room)| {
        let ticks = ticks::along(&figure.axes[axis], frame.window[axis], room).into_iter();
        ticks.map(|(place, text)| (frame.place(axis, place), text)).collect::<Vec<_>>()
    });
    pen.rectangle([[0.0, 0.0], size], Ink::Paper, 1.0);
    for axis in (0..2).filter(|&axis| !matches!(figure.axes[axis].ticks, Ticks::Names(_))) {
        let lines: Vec<_> =
            ticks[axis].iter().map(|&(pixel, _)| across(&frame, axis, pixel)).collect();
        pen.strokes(&lines, Ink::Grid, 0.6, 1.0);
    }
    figure.marks.iter().for_each(|mark| draw_mark(pen, mark, &frame));
    // Backends cannot clip, so the margins are painted over, a little way out to spare the dots.
    let spare =
        if figure.marks.iter().any(|mark| matches!(mark.form, Form::Heat(_))) { 0.0 } else { 1.5 };
    for margin in [
        [[0.0, 0.0], [left - spare, size[1]]],
        [[right + spare, 0.0], size],
        [[0.0, 0.0], [size[0], top - spare]],
        [[0.0, bottom + spare], size],
    ] {
        pen.rectangle(margin, Ink::Paper, 1.0);
    }
    if figure.axes.iter().any(|axis| axis.ticks != Ticks::None || !axis.label.is_empty()) {
        pen.strokes(&[vec![[left, top], [left, bottom], [right, bottom]]], Ink::Muted, 0.55, 1.0);
    }
    draw_axes(pen, figure, &frame, size, &ticks);
    Drawn { labels: draw_labels(pen, figure, &frame), frame }
}

fn across(frame: &Frame, axis: usize, pixel: f32) -> Vec<Point> {
    frame.edges[1 - axis]
        .iter()
        .map(|&edge| if axis == 0 { [pixel, edge] } else { [edge, pixel] })
        .collect()
}

fn draw_axes<S: Surface>(
    pen: &mut Pen<S>,
    figure: &Figure,
    frame: &Frame,
    size: Point,
    ticks: &[Vec<(f32, String)>; 2],
) {
    let ([[left, right], [bottom, top]], [x, y]) = (frame.edges, &figure.axes);
    // The centre and half width of the last label. An axis may run either way.
    let mut written = (f32::MIN, 0.0);
    for (pixel, text) in &ticks[0] {
        let room = if let Ticks::Names(_) = x.ticks {
            ((right - left) / ticks[0].len() as f32 - 4.0).max(36.0)
        } else {
            size[0]
        };
        let text = shortened(text, room);
        let half = text_width(&text) / 2.0;
        let centre = pixel.min(size[0] - half).max(half);
        if (centre - written.0).abs() >= half + written.1 + 3.0 {
            pen.text(&text, [centre, bottom + 12.0], HPos::Center, Ink::Muted);
            written = (centre, half);
        }
    }
    let (mut last, mut widest) = (f32::MIN, 0.0_f32);
    for (pixel, text) in &ticks[1] {
        if (pixel - last).abs() >= TEXT_SIZE {
            let text =
                shortened(text, left - if y.label.is_empty() { 6.0 } else { TEXT_SIZE + 12.0 });
            pen.text(&text, [left - 6.0, *pixel], HPos::Right, Ink::Muted);
            (last, widest) = (*pixel, widest.max(text_width(&text)));
        }
    }
    let below = if x.ticks == Ticks::None { 13.0 } else { 30.0 };
    pen.text(
        &shortened(&x.label, size[0] - left),
        [(left + right) / 2.0, bottom + below],
        HPos::Center,
        Ink::Muted,
    );
    let beside =
        if y.ticks == Ticks::None { 13.0 } else { (widest / 8.0).ceil().max(3.0) * 8.0 + 17.0 };
    let at = [(left - beside).max(TEXT_SIZE / 2.0 + 1.0), (top + bottom) / 2.0];
    pen.turned_text(
        &shortened(&y.label, bottom + top),
        at,
        HPos::Center,
        Ink::Muted,
        FontTransform::Rotate270,
    );
}

fn draw_mark<S: Surface>(pen: &mut Pen<S>, mark: &Mark, frame: &Frame) {
    // A path breaks where a value is missing.
    let pixels = |points: &[Point]| -> Vec<Vec<Point>> {
        let runs = points.split(|at| at[0].is_nan() || at[1].is_nan());
        runs.map(|run| run.iter().map(|&at| frame.pixel(at)).collect()).collect()
    };
    match &mark.form {
        Form::Line(points) => stroke(pen, mark, pixels(points)),
        Form::Paths(paths) => {
            stroke(pen, mark, paths.iter().flat_map(|path| pixels(path)).collect())
        }
        Form::Rule(axis, value) => {
            stroke(pen, mark, vec![across(frame, *axis, frame.pixel([*value; 2])[*axis])])
        }
        Form::Arrow(ends) => arrow(pen, mark, ends.map(|end| frame.pixel(end))),
        Form::Area(corners) => {
            pen.fill(corners.iter().map(|&at| frame.pixel(at)), mark.ink, mark.alpha)
        }
        Form::Bars { tips, along, width } => {
            for &tip in tips.iter().filter(|tip| !tip[*along].is_nan()) {
                pen.rectangle(
                    bar(tip, *along, *width).map(|corner| frame.pixel(corner)),
                    mark.ink,
                    mark.alpha,
                );
            }
        }
        Form::Dots(dots, shape) if mark.size > 0.0 => draw_dots(pen, mark, dots, *shape, frame),
        Form::Heat(heat) if !heat.values.values().is_empty() => {
            let colours = heat.shade.colours(heat.values.values(), pen.palette);
            let corners =
                [[heat.x[0], heat.y[1]], [heat.x[1], heat.y[0]]].map(|corner| frame.pixel(corner));
            pen.surface.image(corners, heat.values.columns(), &colours, heat.smooth);
        }
        Form::Dots(..) | Form::Heat(_) => {}
    }
}

pub(super) fn stroke<S: Surface>(pen: &mut Pen<S>, mark: &Mark, mut paths: Vec<Vec<Point>>) {
    if mark.faint {
        paths = paths.iter().flat_map(|path| dashes(path)).collect();
    }
    pen.strokes(&paths, mark.ink, mark.alpha, mark.size);
}

fn dashes(path: &[Point]) -> Vec<Vec<Point>> {
    const DASH: f32 = 5.0;
    let (mut dashes, mut travelled) = (Vec::new(), 0.0_f32);
    for step in path.windows(2) {
        let length = distance(step[0], step[1]);
        let along = |far: f32| {
            [0, 1].map(|axis| step[0][axis] + far / length * (step[1][axis] - step[0][axis]))
        };
        // Zoomed far in, a line is mostly off the screen, and is not worth cutting up.
        if length > 5000.0 {
            dashes.push(step.to_vec());
        } else if length > 0.0 {
            let starts = (0..=(length / (2.0 * DASH)) as u16 + 1)
                .map(|dash| f32::from(dash) * 2.0 * DASH - travelled);
            let spans = starts.map(|start| (start.max(0.0), (start + DASH).min(length)));
            dashes.extend(
                spans.filter(|(from, to)| from < to).map(|(from, to)| vec![along(from), along(to)]),
            );
            travelled = (travelled + length) % (2.0 * DASH);
        }
    }
    dashes
}

pub(super) fn distance(a: Point, b: Point) -> f32 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

fn arrow<S: Surface>(pen: &mut Pen<S>, mark: &Mark, [from, to]: [Point; 2]) {
    let length = distance(from, to);
    if length >= 1.0 {
        let head = (5.0 + 2.5 * mark.size).min(length);
        let [dx, dy] = [0, 1].map(|axis| (to[axis] - from[axis]) / length * head);
        let neck = [to[0] - dx, to[1] - dy];
        stroke(pen, mark, vec![vec![from, neck]]);
        pen.fill(
            [
                to,
                [neck[0] - 0.4 * dy, neck[1] + 0.4 * dx],
                [neck[0] + 0.4 * dy, neck[1] - 0.4 * dx],
            ],
            mark.ink,
            mark.alpha,
        );
    }
}

fn draw_dots<S: Surface>(pen: &mut Pen<S>, mark: &Mark, dots: &[Dot], shape: Shape, frame: &Frame) {
    let centres = |dots: &[Dot]| {
        dots.iter().map(|dot| frame.pixel(dot.at)).filter(|&at| frame.holds(at)).collect::<Vec<_>>()
    };
    // A rim of paper sets a dot off from a field, and from its neighbours.
    if dots.len() <= 2000 && mark.alpha == 1.0 {
        pen.dots(&centres(dots), shape, mark.size + 1.0, Ink::Paper, 1.0);
    }
    for run in dots.chunk_by(|a, b| a.ink == b.ink) {
        pen.dots(&centres(run), shape, mark.size, run[0].ink.unwrap_or(mark.ink), mark.alpha);
    }
    if mark.faint {
        pen.dots(&centres(dots), shape, (mark.size - 1.5).max(0.5), Ink::Paper, 1.0);
    }
}

fn draw_labels<S: Surface>(
    pen: &mut Pen<S>,
    figure: &Figure,
    frame: &Frame,
) -> Vec<(Rectangle, usize, usize)> {
    let mut shown = Vec::new();
    for (m, mark) in figure.marks.iter().enumerate() {
        if let Form::Dots(dots, _) = &mark.form {
            let placed =
                dots.iter().enumerate().map(|(d, dot)| (m, d, dot, frame.pixel(dot.at), mark.size));
            shown.extend(placed.filter(|&(.., at, _)| frame.holds(at)));
        }
    }
    let few = shown.len() <= FEW_DOTS;
    let is_backdrop = |m: usize| figure.marks[m].is_backdrop;
    let mut labelled: Vec<_> =
        shown.iter().filter(|(_, _, dot, ..)| !dot.label.is_empty()).collect();
    labelled.sort_by_key(|&&(m, _, dot, ..)| is_backdrop(m).then_some(dot.id));
    labelled.truncate(MOST_LABELS);
    if labelled.is_empty() {
        return Vec::new();
    }
    let (mut room, mut labels) = (Room::new(*frame), Vec::new());
    let around = |at: Point, radius: f32| [at.map(|x| x - radius), at.map(|x| x + radius)];
    shown
        .iter()
        .filter(|&&(.., radius)| few && radius > 0.0)
        .for_each(|&(.., at, radius)| room.take(around(at, radius)));
    let foreground = labelled.iter().filter(|&&&(m, .., radius)| !is_backdrop(m) && radius > 0.0);
    if foreground.clone().count() <= FEW_DOTS {
        foreground.for_each(|&&(.., at, radius)| room.take(around(at, radius)));
    }
    for mark in &figure.marks {
        if let Form::Arrow(ends) = mark.form {
            room.cross(ends.map(|end| frame.pixel(end)));
        }
    }
    for &(m, d, dot, at, radius) in labelled {
        let text = shortened(&dot.label, 170.0);
        if let Some(place) = room.place(&text, at, radius) {
            room.take(around(at, radius));
            if is_backdrop(m) && !few {
                room.take([place[0].map(|x| x - ELBOW_ROOM), place[1].map(|x| x + ELBOW_ROOM)]);
            }
            if !few {
                pen.rectangle(place, Ink::Paper, 0.75);
            }
            let (middle, on_left) = ((place[0][1] + place[1][1]) / 2.0, place[1][0] < at[0]);
            let (x, align) = match (on_left, place[0][0] > at[0]) {
                (true, _) => (place[1][0], HPos::Right),
                (_, true) => (place[0][0], HPos::Left),
                _ => (at[0], HPos::Center),
            };
            pen.text(&text, [x, middle], align, Ink::Text);
            labels.push((place, m, d));
        }
    }
    labels
}
