//! A figure: a title, two axes and marks.

use std::rc::Rc;

use super::{Form, Mark};
use crate::export::Cell;
use crate::numbers;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Axis {
    pub label: String,
    /// Without one, it fits the marks. It may run from high to low.
    pub range: Option<[f32; 2]>,
    /// Values that a fitted range must take in.
    pub includes: Vec<f32>,
    pub log: bool,
    pub ticks: Ticks,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Ticks {
    #[default]
    Numbers,
    Whole,
    Percent,
    /// At 0, 1, 2, …
    Names(Vec<String>),
    None,
}

impl Axis {
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    pub fn range(self, from: f32, to: f32) -> Self {
        Self { range: Some([from, to]), ..self }
    }

    pub fn including(mut self, value: f32) -> Self {
        self.includes.push(value);
        self
    }

    pub fn with_zero(self) -> Self {
        self.including(0.0)
    }

    pub fn log(self) -> Self {
        Self { log: true, ..self }
    }

    pub fn whole(self) -> Self {
        Self { ticks: Ticks::Whole, ..self }
    }

    /// For shares from 0 to 1.
    pub fn percent(self) -> Self {
        Self { ticks: Ticks::Percent, ..self }
    }

    /// Categories, at 0, 1, 2, …
    pub fn names(self, names: impl IntoIterator<Item = impl ToString>) -> Self {
        let names: Vec<String> = names.into_iter().map(|name| name.to_string()).collect();
        Self { range: Some([-0.5, names.len() as f32 - 0.5]), ticks: Ticks::Names(names), ..self }
    }

    /// Runs a given range the other way, as a list runs down a page.
    pub fn reversed(self) -> Self {
        Self { range: self.range.map(|[from, to]| [to, from]), ..self }
    }

    /// For coordinates that mean nothing by themselves.
    pub fn without_ticks(self) -> Self {
        Self { ticks: Ticks::None, ..self }
    }

    /// A value along this axis, for a reader.
    pub fn show(&self, value: f32) -> String {
        match &self.ticks {
            Ticks::Percent => numbers::percent(value),
            Ticks::Names(names) => names.get(value.round() as usize).cloned().unwrap_or_default(),
            _ => numbers::short(value),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub title: String,
    /// x, then y.
    pub axes: [Axis; 2],
    /// Whether a unit is as long on one axis as on the other, so that angles are true.
    pub equal: bool,
    /// Drawn in order.
    pub marks: Vec<Rc<Mark>>,
}

impl Figure {
    pub fn new(title: impl Into<String>, x: Axis, y: Axis) -> Self {
        Self { title: title.into(), axes: [x, y], equal: false, marks: Vec::new() }
    }

    pub fn equal(self) -> Self {
        Self { equal: true, ..self }
    }

    pub fn with(self, mark: Mark) -> Self {
        self.with_all([mark])
    }

    /// Takes an `Option` too.
    pub fn with_all(mut self, marks: impl IntoIterator<Item = Mark>) -> Self {
        self.marks.extend(marks.into_iter().map(Rc::new));
        self
    }

    /// The first mark of each name.
    pub fn legend(&self) -> Vec<&Mark> {
        let mut entries: Vec<&Mark> = Vec::new();
        for mark in &self.marks {
            if !mark.name.is_empty() && entries.iter().all(|entry| entry.name != mark.name) {
                entries.push(mark);
            }
        }
        entries
    }

    /// The figure's values under a row of headings, for a screen reader or a spreadsheet.
    pub fn table(&self) -> Vec<Vec<Cell>> {
        let heading = |axis: usize, name: &str| {
            Some(self.axes[axis].label.as_str()).filter(|l| !l.is_empty()).unwrap_or(name).into()
        };
        let mut rows = vec![vec![
            "Series".into(),
            "Label".into(),
            heading(0, "x"),
            heading(1, "y"),
            "Value".into(),
        ]];
        let coordinate = |axis: usize, value: f32| match self.axes[axis].ticks {
            Ticks::Names(_) => self.axes[axis].show(value).into(),
            _ => Cell::Number(value),
        };
        // What is painted behind the data is listed after it.
        let (heats, others): (Vec<_>, Vec<_>) =
            self.marks.iter().partition(|mark| matches!(mark.form, Form::Heat(_)));
        for mark in others.into_iter().chain(heats) {
            let mut add = |label: &str, [x, y]: [f32; 2], value: Cell| {
                rows.push(vec![
                    mark.name.as_str().into(),
                    label.into(),
                    coordinate(0, x),
                    coordinate(1, y),
                    value,
                ]);
            };
            match &mark.form {
                Form::Line(points) | Form::Bars { tips: points, .. } => {
                    points.iter().for_each(|&at| add("", at, "".into()))
                }
                Form::Arrow([from, to]) => [("from", from), ("to", to)]
                    .into_iter()
                    .for_each(|(end, &at)| add(end, at, "".into())),
                Form::Dots(dots, _) => {
                    dots.iter().for_each(|dot| add(&dot.label, dot.at, dot.note.as_str().into()))
                }
                Form::Heat(heat) => heat.cells().for_each(|(at, value)| add("", at, value.into())),
                Form::Paths(_) | Form::Area(_) | Form::Rule(..) => {}
            }
        }
        let empty = Cell::from("");
        let used: Vec<usize> =
            (0..5).filter(|&column| rows[1..].iter().any(|row| row[column] != empty)).collect();
        rows.iter().map(|row| used.iter().map(|&column| row[column].clone()).collect()).collect()
    }
}
