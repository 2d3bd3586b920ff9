//! Drawing in CSS pixels on a plotters backend.

use plotters::style::text_anchor::{HPos, Pos, VPos};
use plotters::style::{Color, FontTransform, IntoFont, RGBAColor, ShapeStyle};
use plotters_backend::{BackendCoord, DrawingBackend};

use super::palette::Rgb;
use super::{Ink, Palette, Point, Shape};

/// Backends take whole numbers, so their unit is this fraction of a CSS pixel.
pub const FINENESS: f32 = 8.0;
pub const TEXT_SIZE: f32 = 12.0;
const FONT: &str = "Inter, system-ui, sans-serif";

/// A backend. The dense layers have plain defaults, which a canvas replaces with faster ways.
pub trait Surface: DrawingBackend {
    /// Undoes any scaling that the backend gives to font sizes.
    const FONT_SCALE: f32 = 1.0;

    /// `pixels` has `columns` to a row, and fills the rectangle between two corners.
    fn image(&mut self, [from, to]: [Point; 2], columns: usize, pixels: &[Rgb], _smooth: bool) {
        let rows = pixels.len() / columns;
        let corner = |column: usize, row: usize| {
            let shares = [column as f32 / columns as f32, row as f32 / rows as f32];
            fine([0, 1].map(|axis| from[axis] + shares[axis] * (to[axis] - from[axis])))
        };
        for (row, line) in pixels.chunks(columns).enumerate() {
            let mut column = 0;
            for run in line.chunk_by(|a, b| a == b) {
                // A little overlap hides the seams.
                let ((left, top), (right, bottom)) =
                    (corner(column, row), corner(column + run.len(), row + 1));
                let (x, y) = (
                    [left.min(right), left.max(right) + 4],
                    [top.min(bottom), top.max(bottom) + 4],
                );
                let _ = self.draw_rect((x[0], y[0]), (x[1], y[1]), &colour(run[0], 1.0), true);
                column += run.len();
            }
        }
    }

    fn rectangle(&mut self, [a, b]: [Point; 2], fill: RGBAColor) {
        let _ = self.fill_polygon([a, [b[0], a[1]], b, [a[0], b[1]]].map(fine), &fill);
    }

    fn dots(&mut self, centres: &[Point], shape: Shape, radius: f32, fill: RGBAColor) {
        for &[x, y] in centres {
            let _ = match shape.corners() {
                [] => self.draw_circle(fine([x, y]), (radius * FINENESS) as u32, &fill, true),
                corners => self.fill_polygon(
                    corners.iter().map(|c| fine([x + radius * c[0], y + radius * c[1]])),
                    &fill,
                ),
            };
        }
    }

    fn strokes(&mut self, paths: &[Vec<Point>], style: ShapeStyle) {
        for path in paths {
            let _ = self.draw_path(path.iter().copied().map(fine), &style);
        }
    }
}

pub fn fine([x, y]: Point) -> BackendCoord {
    ((x * FINENESS).round() as i32, (y * FINENESS).round() as i32)
}

fn colour([red, green, blue]: Rgb, alpha: f32) -> RGBAColor {
    RGBAColor(red, green, blue, alpha.into())
}

/// A slight overestimate. It needs no browser, so the screen and the export lay out alike.
pub fn text_width(text: &str) -> f32 {
    let em = |letter: char| match letter {
        'i' | 'j' | 'l' | 'I' | '.' | ',' | '\'' | ' ' | ':' | '’' => 0.3,
        'f' | 'r' | 't' | '(' | ')' => 0.42,
        'm' | 'w' | 'M' | 'W' | '%' => 0.94,
        'A'..='Z' => 0.72,
        '\u{2e80}'.. => 1.1,
        _ => 0.62,
    };
    TEXT_SIZE * text.chars().map(em).sum::<f32>()
}

/// `text`, cut short with an ellipsis if it is wider than `room`.
pub fn shortened(text: &str, room: f32) -> String {
    let mut kept: String = text.chars().take(80).collect();
    if kept.len() == text.len() && text_width(text) <= room {
        return kept;
    }
    while text_width(&kept) + TEXT_SIZE > room && kept.pop().is_some() {}
    kept + "…"
}

/// A backend fails only when its canvas is gone, and then nobody is looking: errors are dropped.
pub struct Pen<'a, S> {
    pub surface: &'a mut S,
    pub palette: &'a Palette,
}

impl<S: Surface> Pen<'_, S> {
    fn colour(&self, ink: Ink, alpha: f32) -> RGBAColor {
        colour(self.palette.rgb(ink), alpha)
    }

    pub fn strokes(&mut self, paths: &[Vec<Point>], ink: Ink, alpha: f32, width: f32) {
        self.surface
            .strokes(paths, self.colour(ink, alpha).stroke_width((width * FINENESS) as u32));
    }

    pub fn fill(&mut self, corners: impl IntoIterator<Item = Point>, ink: Ink, alpha: f32) {
        let _ = self.surface.fill_polygon(corners.into_iter().map(fine), &self.colour(ink, alpha));
    }

    pub fn rectangle(&mut self, [a, b]: [Point; 2], ink: Ink, alpha: f32) {
        self.surface.rectangle([a, b], self.colour(ink, alpha));
    }

    pub fn dots(&mut self, centres: &[Point], shape: Shape, radius: f32, ink: Ink, alpha: f32) {
        self.surface.dots(centres, shape, radius, self.colour(ink, alpha));
    }

    /// Centred vertically on `at`.
    pub fn text(&mut self, text: &str, at: Point, align: HPos, ink: Ink) {
        self.turned_text(text, at, align, ink, FontTransform::None);
    }

    pub fn turned_text(
        &mut self,
        text: &str,
        at: Point,
        align: HPos,
        ink: Ink,
        turn: FontTransform,
    ) {
        // XML cannot hold control characters, escaped or not.
        let text = text.replace(
            |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}'),
            " ",
        );
        let font =
            (FONT, f64::from(TEXT_SIZE * FINENESS * S::FONT_SCALE)).into_font().transform(turn);
        let style = font.color(&self.colour(ink, 1.0)).pos(Pos::new(align, VPos::Center));
        let _ = self.surface.draw_text(&text, &style, fine(at));
    }
}
