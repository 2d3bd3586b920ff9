//! What can be drawn on a figure.

use super::{Heat, Ink, Point};

#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub form: Form,
    /// With a name, it is in the legend.
    pub name: String,
    pub ink: Ink,
    pub alpha: f32,
    /// A line's width or a dot's radius, in CSS pixels.
    pub size: f32,
    /// A dashed line, or a hollow dot.
    pub faint: bool,
    /// See [`Self::backdrop`].
    pub is_backdrop: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// A curve whose values show on hover.
    Line(Vec<Point>),
    /// Strokes that are only there to be seen, such as a mesh.
    Paths(Vec<Vec<Point>>),
    Arrow([Point; 2]),
    Area(Vec<Point>),
    /// Right across the plot, where this axis (0 is x) has this value.
    Rule(usize, f32),
    Dots(Vec<Dot>, Shape),
    /// Each reaches its point from zero, along this axis. `width` is in the other axis's units.
    Bars {
        tips: Vec<Point>,
        along: usize,
        width: f32,
    },
    Heat(Heat),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dot {
    pub at: Point,
    /// Written beside it if there is room; earlier marks and earlier dots get the room first.
    pub label: String,
    /// Shown on hover only.
    pub note: String,
    /// With an id, it can be picked.
    pub id: Option<u32>,
    /// In place of the mark's.
    pub ink: Option<Ink>,
}

impl From<Point> for Dot {
    fn from(at: Point) -> Self {
        Self { at, ..Self::default() }
    }
}

impl Dot {
    pub fn labelled(at: Point, label: impl Into<String>) -> Self {
        Self { at, label: label.into(), ..Self::default() }
    }

    pub fn id(self, id: u32) -> Self {
        Self { id: Some(id), ..self }
    }

    pub fn note(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }

    pub fn ink(self, ink: Ink) -> Self {
        Self { ink: Some(ink), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Circle,
    Square,
    Triangle,
    Diamond,
    Wedge,
    Cross,
}

impl Shape {
    /// So that classes differ without their colours.
    pub fn class(class: usize) -> Self {
        [Self::Square, Self::Circle, Self::Triangle, Self::Diamond, Self::Wedge, Self::Cross]
            [class % 6]
    }

    /// Its corners at radius 1, with y down. A circle has none.
    #[rustfmt::skip]
    pub fn corners(self) -> &'static [Point] {
        match self {
            Self::Circle => &[],
            Self::Square => &[[-0.88, -0.88], [0.88, -0.88], [0.88, 0.88], [-0.88, 0.88]],
            Self::Triangle => &[[0.0, -1.3], [1.2, 0.85], [-1.2, 0.85]],
            Self::Diamond => &[[0.0, -1.25], [1.25, 0.0], [0.0, 1.25], [-1.25, 0.0]],
            Self::Wedge => &[[0.0, 1.3], [-1.2, -0.85], [1.2, -0.85]],
            Self::Cross => &[
                [-0.4, -1.2], [0.4, -1.2], [0.4, -0.4], [1.2, -0.4], [1.2, 0.4], [0.4, 0.4],
                [0.4, 1.2], [-0.4, 1.2], [-0.4, 0.4], [-1.2, 0.4], [-1.2, -0.4], [-0.4, -0.4],
            ],
        }
    }
}

impl Mark {
    fn new(form: Form, size: f32) -> Self {
        Self {
            form,
            name: String::new(),
            ink: Ink::Series(0),
            alpha: 1.0,
            size,
            faint: false,
            is_backdrop: false,
        }
    }

    pub fn line(points: impl IntoIterator<Item = Point>) -> Self {
        Self::new(Form::Line(points.into_iter().collect()), 2.0)
    }

    pub fn paths(paths: impl IntoIterator<Item = Vec<Point>>) -> Self {
        Self::new(Form::Paths(paths.into_iter().collect()), 1.0).ink(Ink::Muted)
    }

    pub fn arrow(from: Point, to: Point) -> Self {
        Self::new(Form::Arrow([from, to]), 2.0)
    }

    pub fn area(corners: impl IntoIterator<Item = Point>) -> Self {
        Self::new(Form::Area(corners.into_iter().collect()), 0.0).alpha(0.15)
    }

    pub fn vertical(x: f32) -> Self {
        Self::new(Form::Rule(0, x), 1.0).ink(Ink::Muted)
    }

    pub fn horizontal(y: f32) -> Self {
        Self::new(Form::Rule(1, y), 1.0).ink(Ink::Muted)
    }

    /// With `.size(0.0)` only their labels show.
    pub fn dots(dots: impl IntoIterator<Item = impl Into<Dot>>) -> Self {
        Self::new(Form::Dots(dots.into_iter().map(Into::into).collect(), Shape::Circle), 4.0)
    }

    pub fn bars(tops: impl IntoIterator<Item = Point>, width: f32) -> Self {
        Self::new(Form::Bars { tips: tops.into_iter().collect(), along: 1, width }, 0.0)
    }

    pub fn sideways_bars(ends: impl IntoIterator<Item = Point>, width: f32) -> Self {
        Self::new(Form::Bars { tips: ends.into_iter().collect(), along: 0, width }, 0.0)
    }

    pub fn heat(heat: Heat) -> Self {
        Self::new(Form::Heat(heat), 0.0)
    }

    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    pub fn ink(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    pub fn alpha(self, alpha: f32) -> Self {
        Self { alpha, ..self }
    }

    pub fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    /// Dashes a line, or hollows out dots.
    pub fn faint(self) -> Self {
        Self { faint: true, ..self }
    }

    /// A curve measured on the training data, as every lab draws it.
    pub fn training(self) -> Self {
        self.ink(Ink::Accent)
    }

    /// A curve measured on test or validation data, as every lab draws it.
    pub fn held_out(self) -> Self {
        self.ink(Ink::Series(3)).faint()
    }

    /// For a crowd of dots. Their labels get room last, lowest id first, and keep their distance.
    pub fn backdrop(self) -> Self {
        Self { is_backdrop: true, ..self }
    }

    pub fn shape(mut self, wanted: Shape) -> Self {
        if let Form::Dots(_, shape) = &mut self.form {
            *shape = wanted;
        }
        self
    }

    /// A class's colour and shape.
    pub fn class(self, class: usize) -> Self {
        self.ink(Ink::class(class)).shape(Shape::class(class))
    }

    /// Visits the points that the axes should reach. NaN stands for "anywhere".
    pub(super) fn reach(&self, visit: &mut dyn FnMut(Point)) {
        match &self.form {
            Form::Line(points) | Form::Area(points) => points.iter().copied().for_each(visit),
            Form::Paths(paths) => paths.iter().flatten().copied().for_each(visit),
            Form::Arrow(ends) => ends.iter().copied().for_each(visit),
            Form::Rule(axis, value) => {
                visit(if *axis == 0 { [*value, f32::NAN] } else { [f32::NAN, *value] })
            }
            Form::Dots(dots, _) => dots.iter().for_each(|dot| visit(dot.at)),
            Form::Bars { tips, along, width } => {
                tips.iter().flat_map(|&tip| bar(tip, *along, *width)).for_each(visit)
            }
            Form::Heat(heat) => (0..2).for_each(|end| visit([heat.x[end], heat.y[end]])),
        }
    }
}

/// Two opposite corners of a bar.
pub(super) fn bar(tip: Point, along: usize, width: f32) -> [Point; 2] {
    let (mut foot, mut head) = (tip, tip);
    foot[along] = 0.0;
    foot[1 - along] -= width / 2.0;
    head[1 - along] += width / 2.0;
    [foot, head]
}
