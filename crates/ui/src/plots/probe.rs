//! What lies under the pointer.

use super::draw::distance;
use super::figure::Ticks;
use super::mark::bar;
use super::{Drawn, Figure, Form, Mark, Point, Shade};
use crate::numbers;

/// How near a pointer must come to a dot, in pixels.
const REACH: f32 = 14.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    /// The pixel that it describes.
    pub pixel: Point,
    pub heading: String,
    pub lines: Vec<String>,
    /// Of a dot that can be picked.
    pub id: Option<u32>,
}

impl Drawn {
    pub fn read(&self, figure: &Figure, pixel: Point) -> Option<Reading> {
        self.frame.holds(pixel).then_some(())?;
        let marks = || figure.marks.iter().rev();
        (self.dot(figure, pixel))
            .or_else(|| marks().find_map(|mark| self.bar(figure, mark, pixel)))
            .or_else(|| marks().find_map(|mark| self.cell(figure, mark, pixel)))
            .or_else(|| self.curves(figure, pixel))
    }

    fn dot(&self, figure: &Figure, pixel: Point) -> Option<Reading> {
        let inside = |[from, to]: [Point; 2]| {
            (0..2).all(|axis| (from[axis]..to[axis]).contains(&pixel[axis]))
        };
        let mut best =
            self.labels.iter().find(|(place, ..)| inside(*place)).map(|&(_, m, d)| (4.0, m, d));
        for (m, mark) in figure.marks.iter().enumerate() {
            let Form::Dots(dots, _) = &mark.form else { continue };
            for (d, dot) in dots.iter().enumerate() {
                let far = distance(self.frame.pixel(dot.at), pixel);
                if far <= best.map_or(REACH.max(mark.size), |(nearest, ..)| nearest) {
                    best = Some((far, m, d));
                }
            }
        }
        let (_, m, d) = best?;
        let mark = figure.marks.get(m)?;
        let Form::Dots(dots, _) = &mark.form else { return None };
        let dot = dots.get(d)?;
        let mut lines: Vec<String> = dot.note.lines().map(str::to_owned).collect();
        lines.extend(coordinates(figure, dot.at));
        let heading = if dot.label.is_empty() { &mark.name } else { &dot.label }.clone();
        Some(Reading { pixel: self.frame.pixel(dot.at), heading, lines, id: dot.id })
    }

    fn bar(&self, figure: &Figure, mark: &Mark, pixel: Point) -> Option<Reading> {
        let Form::Bars { tips, along, width } = &mark.form else { return None };
        let (across, at) = (1 - along, self.frame.value(pixel));
        let tip = tips.iter().find(|&&tip| {
            let [foot, head] = bar(tip, *along, *width);
            (foot[across]..=head[across]).contains(&at[across])
        })?;
        Some(Reading {
            pixel,
            heading: mark.name.clone(),
            lines: coordinates(figure, *tip),
            id: None,
        })
    }

    fn cell(&self, figure: &Figure, mark: &Mark, pixel: Point) -> Option<Reading> {
        let Form::Heat(heat) = &mark.form else { return None };
        let at = self.frame.value(pixel);
        let value = heat.value_at(at)?;
        let heading = match heat.shade {
            Shade::Classes => format!("Class {}", value as usize),
            _ => labelled(&mark.name, numbers::short(value)),
        };
        Some(Reading { pixel, heading, lines: coordinates(figure, at), id: None })
    }

    /// Every curve's value where it comes nearest to the pointer's x.
    fn curves(&self, figure: &Figure, pixel: Point) -> Option<Reading> {
        let off = |at: &Point| (self.frame.pixel(*at)[0] - pixel[0]).abs();
        let nearest = figure.marks.iter().filter_map(|mark| match &mark.form {
            Form::Line(points) => {
                Some((&mark.name, *points.iter().min_by(|a, b| off(a).total_cmp(&off(b)))?))
            }
            _ => None,
        });
        let nearest: Vec<_> = nearest.collect();
        let &(_, closest) = nearest.iter().min_by(|a, b| off(&a.1).total_cmp(&off(&b.1)))?;
        let [x, y] = &figure.axes;
        let here = nearest.iter().filter(|(_, at)| off(at) <= off(&closest) + REACH).take(8);
        let lines = here.map(|(name, at)| {
            labelled(if name.is_empty() { &y.label } else { name }, y.show(at[1]))
        });
        Some(Reading {
            pixel,
            heading: labelled(&x.label, x.show(closest[0])),
            lines: lines.collect(),
            id: None,
        })
    }
}

fn coordinates(figure: &Figure, at: Point) -> Vec<String> {
    let shown = figure.axes.iter().zip(at).filter(|(axis, _)| axis.ticks != Ticks::None);
    shown.map(|(axis, value)| labelled(&axis.label, axis.show(value))).collect()
}

fn labelled(label: &str, value: String) -> String {
    if label.is_empty() { value } else { format!("{label}: {value}") }
}
