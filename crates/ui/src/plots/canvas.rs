//! plotters' canvas backend, made sharp on dense screens and quick with dense layers.

use std::f64::consts::TAU;

use gloo::utils::document;
use plotters::style::{RGBAColor, ShapeStyle};
use plotters_backend::{
    BackendColor, BackendCoord, BackendStyle, BackendTextStyle, DrawingBackend, DrawingErrorKind,
};
use plotters_canvas::CanvasBackend;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use super::draw::draw;
use super::palette::Rgb;
use super::pen::{FINENESS, Pen, Surface};
use super::svg::{draw_captioned, with_caption};
use super::{Drawn, Figure, Palette, Point, Shape, Window};

/// One path of thousands of overlapping shapes fills more slowly than several short ones.
const DOTS_A_PATH: usize = 64;

thread_local!(static SCRATCH: Option<HtmlCanvasElement> = new_canvas());

/// `density` is the canvas's pixels to each of `size`'s.
pub fn draw_on_canvas(
    canvas: &HtmlCanvasElement,
    figure: &Figure,
    size: Point,
    density: f32,
    view: Option<Window>,
    palette: &Palette,
) -> Option<Drawn> {
    Some(draw(
        &mut Pen { surface: &mut Canvas::new(canvas, size, density)?, palette },
        figure,
        size,
        view,
    ))
}

/// A new canvas with the figure and its caption, sharp enough to print.
pub fn to_picture(
    figure: &Figure,
    size: Point,
    view: Option<Window>,
    palette: &Palette,
) -> Option<HtmlCanvasElement> {
    let canvas = new_canvas()?;
    let surface = &mut Canvas::new(&canvas, with_caption(figure, size), 3.0)?;
    draw_captioned(&mut Pen { surface, palette }, figure, size, view);
    Some(canvas)
}

/// Makes the canvas these pixels, one for one.
pub fn put_pixels(canvas: &HtmlCanvasElement, columns: usize, pixels: &[Rgb]) -> Option<()> {
    let mut rgba = vec![[0; 4]; pixels.len()];
    for (target, &[red, green, blue]) in rgba.iter_mut().zip(pixels) {
        *target = [red, green, blue, 255];
    }
    let image =
        ImageData::new_with_u8_clamped_array(Clamped(rgba.as_flattened()), columns as u32).ok()?;
    resize(canvas, image.width(), image.height());
    context(canvas)?.put_image_data(&image, 0.0, 0.0).ok()
}

fn new_canvas() -> Option<HtmlCanvasElement> {
    document().create_element("canvas").ok()?.dyn_into().ok()
}

fn context(canvas: &HtmlCanvasElement) -> Option<CanvasRenderingContext2d> {
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}

/// Setting a size, even the same one, allocates the canvas anew.
fn resize(canvas: &HtmlCanvasElement, width: u32, height: u32) {
    if (canvas.width(), canvas.height()) != (width, height) {
        canvas.set_width(width);
        canvas.set_height(height);
    }
}

struct Canvas {
    backend: CanvasBackend,
    context: CanvasRenderingContext2d,
}

impl Canvas {
    fn new(canvas: &HtmlCanvasElement, [width, height]: Point, density: f32) -> Option<Self> {
        resize(canvas, (width * density).round() as u32, (height * density).round() as u32);
        let (context, scale) = (context(canvas)?, f64::from(density / FINENESS));
        context.set_transform(scale, 0.0, 0.0, scale, 0.0, 0.0).ok()?;
        context.set_line_join("round");
        context.set_line_cap("round");
        Some(Self { backend: CanvasBackend::with_canvas_object(canvas.clone())?, context })
    }

    fn trace(&self, points: impl Iterator<Item = Point>) {
        for (i, [x, y]) in points.map(units).enumerate() {
            if i == 0 { self.context.move_to(x, y) } else { self.context.line_to(x, y) }
        }
    }
}

fn units(at: Point) -> [f64; 2] {
    at.map(|pixels| f64::from(pixels * FINENESS))
}

fn css(RGBAColor(red, green, blue, alpha): RGBAColor) -> String {
    format!("rgba({red},{green},{blue},{alpha})")
}

impl Surface for Canvas {
    fn image(&mut self, corners: [Point; 2], columns: usize, pixels: &[Rgb], smooth: bool) {
        let Some(scratch) = SCRATCH
            .with(Clone::clone)
            .filter(|scratch| put_pixels(scratch, columns, pixels).is_some())
        else {
            return;
        };
        let [[left, top], [right, bottom]] = corners.map(units);
        self.context.save();
        self.context.set_image_smoothing_enabled(smooth);
        let _ = self.context.transform(right - left, 0.0, 0.0, bottom - top, left, top);
        let _ = self
            .context
            .draw_image_with_html_canvas_element_and_dw_and_dh(&scratch, 0.0, 0.0, 1.0, 1.0);
        self.context.restore();
    }

    fn rectangle(&mut self, corners: [Point; 2], fill: RGBAColor) {
        let [[left, top], [right, bottom]] = corners.map(units);
        self.context.set_fill_style_str(&css(fill));
        self.context.fill_rect(left, top, right - left, bottom - top);
    }

    fn dots(&mut self, centres: &[Point], shape: Shape, radius: f32, fill: RGBAColor) {
        self.context.set_fill_style_str(&css(fill));
        let reach = f64::from(radius * FINENESS);
        // Too small and too many for their shape to be seen, and a square is several times quicker.
        if radius <= 2.5 && centres.len() > if radius <= 1.5 { 300 } else { 1500 } {
            let squares = centres.iter().map(|&centre| units(centre));
            return squares.for_each(|[x, y]| {
                self.context.fill_rect(x - 0.9 * reach, y - 0.9 * reach, 1.8 * reach, 1.8 * reach)
            });
        }
        for batch in centres.chunks(DOTS_A_PATH) {
            self.context.begin_path();
            for &centre in batch {
                if shape == Shape::Circle {
                    let [x, y] = units(centre);
                    self.context.move_to(x + reach, y);
                    let _ = self.context.arc(x, y, reach, 0.0, TAU);
                }
                self.trace(
                    shape
                        .corners()
                        .iter()
                        .map(|corner| [0, 1].map(|axis| centre[axis] + radius * corner[axis])),
                );
            }
            self.context.fill();
        }
    }

    fn strokes(&mut self, paths: &[Vec<Point>], style: ShapeStyle) {
        self.context.set_stroke_style_str(&css(style.color));
        self.context.set_line_width(style.stroke_width.into());
        self.context.begin_path();
        paths.iter().for_each(|path| self.trace(path.iter().copied()));
        self.context.stroke();
    }
}

type Drawing = Result<(), DrawingErrorKind<<CanvasBackend as DrawingBackend>::ErrorType>>;

impl DrawingBackend for Canvas {
    type ErrorType = <CanvasBackend as DrawingBackend>::ErrorType;

    fn get_size(&self) -> (u32, u32) {
        self.backend.get_size()
    }

    fn ensure_prepared(&mut self) -> Drawing {
        Ok(())
    }

    fn present(&mut self) -> Drawing {
        Ok(())
    }

    fn draw_pixel(&mut self, at: BackendCoord, colour: BackendColor) -> Drawing {
        self.backend.draw_pixel(at, colour)
    }

    fn fill_polygon<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(
        &mut self,
        corners: I,
        style: &S,
    ) -> Drawing {
        self.backend.fill_polygon(corners, style)
    }

    fn draw_text<S: BackendTextStyle>(
        &mut self,
        text: &str,
        style: &S,
        at: BackendCoord,
    ) -> Drawing {
        self.backend.draw_text(text, style, at)
    }
}
