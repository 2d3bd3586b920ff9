//! A figure as a file that stands alone, with its title and its legend.

use plotters::style::text_anchor::HPos;
use plotters_backend::DrawingBackend;
use plotters_svg::SVGBackend;

use super::draw::{draw, stroke};
use super::pen::{FINENESS, Pen, Surface, fine, shortened, text_width};
use super::{Figure, Form, Ink, Mark, Palette, Point, Window};
use crate::numbers;

const LINE: f32 = 20.0;

impl Surface for SVGBackend<'_> {
    const FONT_SCALE: f32 = 1.24;
}

pub fn to_svg(figure: &Figure, size: Point, view: Option<Window>, palette: &Palette) -> String {
    let whole = with_caption(figure, size);
    let (mut svg, (width, height)) = (String::new(), fine(whole));
    let mut backend = SVGBackend::with_string(&mut svg, (width as u32, height as u32));
    draw_captioned(&mut Pen { surface: &mut backend, palette }, figure, size, view);
    let _ = backend.present();
    drop(backend);
    let sized = |scale: f32| {
        format!(r#"width="{}" height="{}""#, width as f32 / scale, height as f32 / scale)
    };
    svg.replacen(&sized(1.0), &sized(FINENESS), 1)
}

/// The size of the picture once the caption is under it.
pub(super) fn with_caption(figure: &Figure, [width, height]: Point) -> Point {
    let rows = legend(figure, width).last().map_or(0.0, |(_, [_, row])| row + 1.0);
    [width, height + LINE * (rows + 1.5)]
}

/// Each entry with its left edge and its row.
fn legend(figure: &Figure, width: f32) -> Vec<(&Mark, Point)> {
    let (mut x, mut row) = (10.0, 0.0);
    let place = |mark| {
        let length = 40.0 + text_width(&entry(mark));
        if x > 10.0 && x + length > width {
            (x, row) = (10.0, row + 1.0);
        }
        x += length;
        (mark, [x - length, row])
    };
    figure.legend().into_iter().map(place).collect()
}

fn entry(mark: &Mark) -> String {
    match &mark.form {
        Form::Heat(heat) if let Some([low, high]) = heat.shade.ends() => {
            format!("{}, {} to {}", mark.name, numbers::short(low), numbers::short(high))
        }
        _ => mark.name.clone(),
    }
}

pub(super) fn draw_captioned<S: Surface>(
    pen: &mut Pen<S>,
    figure: &Figure,
    size: Point,
    view: Option<Window>,
) {
    draw(pen, figure, size, view);
    pen.rectangle([[0.0, size[1] - 0.5], with_caption(figure, size)], Ink::Paper, 1.0);
    pen.text(
        &shortened(&figure.title, size[0] - 10.0),
        [10.0, size[1] + 0.7 * LINE],
        HPos::Left,
        Ink::Text,
    );
    for (mark, [x, row]) in legend(figure, size[0]) {
        let y = size[1] + LINE * (row + 1.7);
        let swatch = [[x, y - 5.0], [x + 18.0, y + 5.0]];
        match &mark.form {
            Form::Dots(_, shape) => {
                pen.dots(&[[x + 9.0, y]], *shape, 4.5, mark.ink, 1.0);
                pen.dots(
                    &[[x + 9.0, y]],
                    *shape,
                    if mark.faint { 3.0 } else { 0.0 },
                    Ink::Paper,
                    1.0,
                );
            }
            Form::Heat(heat) => {
                let [low, high] = heat.shade.ends().unwrap_or([0.9, 1.9]);
                let colours: Vec<_> = (0..9_u8)
                    .map(|step| {
                        heat.shade.rgb(low + (high - low) * f32::from(step) / 8.0, pen.palette)
                    })
                    .collect();
                pen.surface.image(swatch, colours.len(), &colours, true);
            }
            Form::Area(_) | Form::Bars { .. } => pen.rectangle(swatch, mark.ink, mark.alpha),
            _ => stroke(pen, mark, vec![vec![[x, y], [x + 18.0, y]]]),
        }
        pen.text(&entry(mark), [x + 24.0, y], HPos::Left, Ink::Muted);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plots::{Axis, Dot};

    #[test]
    fn markup_in_a_label_is_exported_as_text() {
        let dots = Mark::dots([Dot::labelled([0.0, 0.0], "<script>&\u{1}")]).named("<b>");
        let figure = Figure::new("</svg>", Axis::new("x"), Axis::new("y")).with(dots);
        let svg = to_svg(&figure, [400.0, 300.0], None, &Palette::from_variables(|_| None));
        assert!(svg.starts_with(r#"<svg width="400" height="350""#), "{}", &svg[..80]);
        assert!(
            svg.contains("&lt;script&gt;&amp; ") && !svg.contains("<b>") && !svg.contains('\u{1}')
        );
        assert_eq!(svg.matches("</svg>").count(), 1);
    }
}
