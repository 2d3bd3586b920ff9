//! Where the plot lies in its picture, and which values its edges stand for.

use super::figure::Ticks;
use super::pen::{TEXT_SIZE, text_width};
use super::{Axis, Figure, Form, Point, ticks};

/// The values at the left and right, then at the bottom and top.
pub type Window = [[f32; 2]; 2];

/// An endless range would hang the search for ticks, and a diverging loss makes one.
const FURTHEST: f32 = 1e30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// The pixels of the left and right, then of the bottom and top.
    pub edges: [[f32; 2]; 2],
    /// After the logarithm, on an axis that has one.
    pub window: Window,
    pub log: [bool; 2],
}

impl Frame {
    /// `view` replaces the figure's own ranges, once the student has panned or zoomed.
    pub fn new(figure: &Figure, [width, height]: Point, view: Option<Window>) -> Self {
        let log = [0, 1].map(|axis| figure.axes[axis].log);
        let window = view.unwrap_or_else(|| fit(figure));
        let [x, y] = &figure.axes;
        let room = |axis: &Axis| if axis.label.is_empty() { 0.0 } else { TEXT_SIZE + 6.0 };
        let bottom = room(x) + if x.ticks == Ticks::None { 4.0 } else { TEXT_SIZE + 9.0 };
        let widest = ticks::along(y, window[1], height - bottom)
            .iter()
            .map(|(_, text)| text_width(text))
            .fold(0.0, f32::max);
        // In steps, so that the plot does not shiver as its numbers change.
        let numbers =
            if y.ticks == Ticks::None { 4.0 } else { (widest / 8.0).ceil().max(3.0) * 8.0 + 8.0 };
        let left = (room(y) + numbers).min(0.45 * width);
        let edges = [[left, (width - 10.0).max(left + 1.0)], [(height - bottom).max(9.0), 8.0]];
        let mut frame = Self { edges, window, log };
        if figure.equal {
            frame.equalise(x.range.is_some() && y.range.is_some());
        }
        frame
    }

    /// Shrinks the plot if its ranges are `fixed`, and otherwise widens a range.
    fn equalise(&mut self, fixed: bool) {
        let span = |[from, to]: [f32; 2]| (to - from).abs();
        let scales = [0, 1].map(|axis| span(self.edges[axis]) / span(self.window[axis]));
        let roomy = usize::from(scales[1] > scales[0]);
        let ratio = scales[roomy] / scales[1 - roomy];
        let (ends, factor) = if fixed {
            (&mut self.edges[roomy], 1.0 / ratio)
        } else {
            (&mut self.window[roomy], ratio)
        };
        let middle = (ends[0] + ends[1]) / 2.0;
        *ends = ends.map(|end| middle + (end - middle) * factor);
    }

    pub fn pixel(&self, at: Point) -> Point {
        [0, 1].map(|axis| self.place(axis, scaled(at[axis], self.log[axis])))
    }

    /// The pixel of a value that has had its logarithm taken already.
    pub(super) fn place(&self, axis: usize, scaled: f32) -> f32 {
        let ([from, to], [start, end]) = (self.window[axis], self.edges[axis]);
        (start + (scaled - from) / (to - from) * (end - start)).clamp(-1e6, 1e6)
    }

    pub fn value(&self, pixel: Point) -> Point {
        [0, 1].map(|axis| {
            let scaled = self.unplace(axis, pixel[axis]);
            if self.log[axis] { 10_f32.powf(scaled) } else { scaled }
        })
    }

    fn unplace(&self, axis: usize, pixel: f32) -> f32 {
        let ([from, to], [start, end]) = (self.window[axis], self.edges[axis]);
        from + (pixel - start) / (end - start) * (to - from)
    }

    pub fn holds(&self, [x, y]: Point) -> bool {
        let [[left, right], [bottom, top]] = self.edges;
        (left - 0.5..=right + 0.5).contains(&x) && (top - 0.5..=bottom + 0.5).contains(&y)
    }

    pub fn middle(&self) -> Point {
        self.edges.map(|[start, end]| (start + end) / 2.0)
    }

    /// The window after what was at pixel `from` has moved to `to`, and grown by `zoom` about it.
    pub fn moved(&self, from: Point, to: Point, zoom: f32) -> Window {
        let window = [0, 1].map(|axis| {
            self.edges[axis].map(|edge| self.unplace(axis, from[axis] + (edge - to[axis]) / zoom))
        });
        let sound = |[a, b]: &[f32; 2]| {
            (b - a).abs() > 1e-5 * a.abs().max(1e-20) && (b - a).abs() < FURTHEST
        };
        if window.iter().all(sound) { window } else { self.window }
    }
}

fn scaled(value: f32, log: bool) -> f32 {
    if log {
        value.clamp(1.0 / FURTHEST, FURTHEST).log10()
    } else {
        value.clamp(-FURTHEST, FURTHEST)
    }
}

fn fit(figure: &Figure) -> Window {
    let has = |test: fn(&Form) -> bool| figure.marks.iter().any(|mark| test(&mark.form));
    let has_dots = has(|form| matches!(form, Form::Dots(..) | Form::Arrow(_)));
    [0, 1].map(|index| {
        let axis = &figure.axes[index];
        let (mut low, mut high) = (f32::MAX, f32::MIN);
        let mut take = |value: f32| {
            if value.is_finite() && (value > 0.0 || !axis.log) {
                (low, high) = (low.min(scaled(value, axis.log)), high.max(scaled(value, axis.log)));
            }
        };
        if let Some(range) = axis.range.map(|ends| ends.map(|end| scaled(end, axis.log)))
            && (range[1] - range[0]).abs() > 0.0
        {
            return range;
        }
        axis.includes.iter().copied().for_each(&mut take);
        figure.marks.iter().for_each(|mark| mark.reach(&mut |at| take(at[index])));
        if low > high {
            return [0.0, 1.0];
        }
        let share = if has_dots {
            0.09
        } else if index == 1 {
            0.05
        } else {
            0.0
        };
        let flat = high - low <= 1e-6 * high.abs();
        let margin = if flat {
            (0.1 * high.abs()).max(if high == 0.0 { 1.0 } else { 0.0 })
        } else {
            share * (high - low)
        };
        // An axis that was asked to start at a value starts exactly there.
        let pinned =
            !figure.equal && axis.includes.iter().any(|&value| scaled(value, axis.log) == low);
        [if pinned { low } else { low - margin }, high + margin]
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plots::Mark;

    fn frame(points: &[Point], y: Axis) -> Frame {
        Frame::new(
            &Figure::new("", Axis::new("x"), y).with(Mark::line(points.to_vec())),
            [400.0, 300.0],
            None,
        )
    }

    #[test]
    fn any_values_give_a_finite_window() {
        let wild = [[0.0, f32::INFINITY], [f32::NAN, 0.0], [f32::MAX, f32::MIN], [1.0, 1e-42]];
        for count in 0..=wild.len() {
            for y in [Axis::new(""), Axis::new("").log(), Axis::new("").range(1.0, 1.0)] {
                let window = frame(&wild[..count], y).window;
                assert!(
                    window.iter().all(|[from, to]| (to - from).is_finite() && to > from),
                    "{window:?}"
                );
            }
        }
    }

    #[test]
    fn zooming_keeps_the_value_under_the_pointer() {
        let before = frame(&[[0.0, 1.0], [10.0, 1000.0]], Axis::new("").log());
        let after = Frame { window: before.moved([100.0, 90.0], [150.0, 60.0], 2.0), ..before };
        let (was, is) = (before.value([100.0, 90.0]), after.value([150.0, 60.0]));
        assert!((was[0] - is[0]).abs() < 1e-4 && (was[1] / is[1] - 1.0).abs() < 1e-4);
    }
}
