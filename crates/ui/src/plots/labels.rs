//! Finds room for the dots' labels, so that none overlaps another.

use super::pen::{TEXT_SIZE, text_width};
use super::{Frame, Point};

const CELL: f32 = 3.0;
const HEIGHT: f32 = TEXT_SIZE + 2.0;

/// The top left and bottom right corners.
pub type Rectangle = [Point; 2];

/// Which parts of the plot are spoken for, on a coarse grid.
pub struct Room {
    frame: Frame,
    columns: usize,
    taken: Vec<bool>,
    /// Where a label goes only if it has nowhere else.
    crossed: Vec<bool>,
}

impl Room {
    pub fn new(frame: Frame) -> Self {
        let [columns, rows] =
            [frame.edges[0][1], frame.edges[1][0]].map(|edge| (edge / CELL) as usize + 2);
        let free = vec![false; columns * rows];
        Self { frame, columns, taken: free.clone(), crossed: free }
    }

    fn cells(&self, [from, to]: Rectangle) -> impl Iterator<Item = usize> + use<> {
        let (columns, cell) = (self.columns, |pixel: f32| (pixel / CELL) as usize);
        let last = [columns - 1, self.taken.len() / columns - 1];
        let [across, down] = [0, 1].map(|axis| cell(from[axis])..=cell(to[axis]).min(last[axis]));
        down.flat_map(move |row| across.clone().map(move |column| row * columns + column))
    }

    pub fn take(&mut self, rectangle: Rectangle) {
        self.cells(rectangle).for_each(|cell| self.taken[cell] = true);
    }

    /// Notes a line that would strike a label through.
    pub fn cross(&mut self, [from, to]: [Point; 2]) {
        let steps = ((to[0] - from[0]).hypot(to[1] - from[1]) / CELL).clamp(1.0, 1000.0) as u16;
        for share in (0..=steps).map(|step| f32::from(step) / f32::from(steps)) {
            let at = [0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis]));
            if self.frame.holds(at) {
                self.cells([at, at]).for_each(|cell| self.crossed[cell] = true);
            }
        }
    }

    /// Takes the first free place around a dot, if there is one.
    pub fn place(&mut self, text: &str, [x, y]: Point, radius: f32) -> Option<Rectangle> {
        let (width, gap) = (text_width(text), radius + CELL + 1.0);
        let (right, centred, left) = (x + gap, x - width / 2.0, x - gap - width);
        let (above, level, below) = (y - gap - HEIGHT, y - HEIGHT / 2.0, y + gap);
        let on_top = (radius == 0.0).then_some([centred, level]);
        let around = [[right, level], [left, level], [centred, above], [centred, below]];
        let corners =
            [[right, above + 6.0], [right, below - 6.0], [left, above + 6.0], [left, below - 6.0]];
        let places = on_top
            .into_iter()
            .chain(around)
            .chain(corners)
            .map(|[x, y]| [[x, y], [x + width, y + HEIGHT]]);
        let mut open = places.filter(|&place| {
            place.iter().all(|&corner| self.frame.holds(corner))
                && !self.cells(place).any(|cell| self.taken[cell])
        });
        let first = open.next()?;
        let is_clear = |&place: &Rectangle| !self.cells(place).any(|cell| self.crossed[cell]);
        let free = [first].into_iter().chain(open).find(is_clear).unwrap_or(first);
        self.take(free);
        Some(free)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plots::{Axis, Figure};

    #[test]
    fn crowded_labels_never_overlap() {
        let frame =
            Frame::new(&Figure::new("", Axis::new(""), Axis::new("")), [300.0, 200.0], None);
        let (mut room, mut random) = (Room::new(frame), linalg::Random::new(1));
        let dots = (0..300).map(|_| frame.pixel([random.uniform(), random.uniform()]));
        let placed: Vec<_> = dots.filter_map(|at| room.place("kitten", at, 3.0)).collect();
        assert!(placed.len() > 20);
        for (i, a) in placed.iter().enumerate() {
            assert!(
                placed[..i].iter().all(
                    |b| (0..2).any(|axis| a[1][axis] <= b[0][axis] || b[1][axis] <= a[0][axis])
                )
            );
        }
    }
}
