//! The diagram on its canvas. A large network has hundreds of parts, too many for the DOM.

use gloo::utils::document;
use linalg::Matrix;
use runtime::Choice;
use ui::numbers;
use ui::plots::{Ink, Palette, Point, Shade, put_pixels};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::layout::{Layout, Tile, along};
use super::{Part, PointValues};
use crate::PlaneSnapshot;

thread_local! {
    /// Every unit's map, one below the other.
    static ATLAS: Option<HtmlCanvasElement> =
        document().create_element("canvas").ok().map(JsCast::unchecked_into);
}

pub struct Painter<'a> {
    context: CanvasRenderingContext2d,
    palette: &'a Palette,
    layout: &'a Layout,
}

impl<'a> Painter<'a> {
    /// Clears the canvas. `density` is its pixels to each of `size`'s.
    pub fn new(
        canvas: &HtmlCanvasElement,
        (size, density): (Point, f32),
        palette: &'a Palette,
        layout: &'a Layout,
    ) -> Option<Self> {
        let [width, height] = size.map(|pixels| (pixels * density).round() as u32);
        if (canvas.width(), canvas.height()) != (width, height) {
            canvas.set_width(width);
            canvas.set_height(height);
        }
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        context.set_transform(density.into(), 0.0, 0.0, density.into(), 0.0, 0.0).ok()?;
        context.clear_rect(0.0, 0.0, size[0].into(), size[1].into());
        context.set_text_baseline("middle");
        context.set_font("12.5px Inter, system-ui, sans-serif");
        Some(Self { context, palette, layout })
    }

    fn colour(&self, ink: Ink, strength: f32) -> String {
        let [red, green, blue] = self.palette.wash(ink, strength);
        format!("rgb({red},{green},{blue})")
    }

    /// If some are lit, the others fade.
    pub fn edges(&self, is_lit: Option<&dyn Fn(Part) -> bool>) {
        let (context, edges) = (&self.context, &self.layout.edges);
        let colours = [Ink::POSITIVE, Ink::NEGATIVE].map(|ink| self.colour(ink, 1.0));
        let dashes =
            [0, 2].map(|count| [7.0, 3.0][..count].iter().map(|&x| js_sys::Number::from(x)));
        let dashes = dashes.map(Iterator::collect::<js_sys::Array>);
        for &(edge, weight) in edges {
            let (thickness, alpha) = self.layout.stroke(weight);
            let alpha = match is_lit.map(|is_lit| is_lit(edge)) {
                None => alpha,
                Some(true) => 1.0,
                Some(false) => 0.13,
            };
            let [start, first, second, end] = self.layout.curve(edge).map(|at| at.map(f64::from));
            context.set_global_alpha(alpha.into());
            context.set_stroke_style_str(&colours[usize::from(weight < 0.0)]);
            context.set_line_width(thickness.into());
            let _ = context.set_line_dash(&dashes[usize::from(self.layout.is_dashed(weight))]);
            context.begin_path();
            context.move_to(start[0], start[1]);
            context.bezier_curve_to(first[0], first[1], second[0], second[1], end[0], end[1]);
            context.stroke();
        }
        context.set_global_alpha(1.0);
        let _ = context.set_line_dash(&dashes[0]);
    }

    /// Writes its number on each lit edge, towards the end where the edges are far apart. A number
    /// that would cover the one before it is left out.
    pub fn edge_numbers(&self, values: &Matrix, is_lit: &dyn Fn(Part) -> bool) {
        let mut lit: Vec<_> =
            self.layout.edges.iter().map(|&(edge, _)| edge).filter(|&edge| is_lit(edge)).collect();
        lit.sort_by_key(|edge| (edge.unit, edge.from));
        let share = match lit[..] {
            [first, second, ..] if first.unit == second.unit => 0.36,
            [_, _, ..] => 0.64,
            _ => 0.5,
        };
        self.context.set_text_align("center");
        let mut last_y = f64::MIN;
        for edge in lit {
            let curve = self.layout.curve(edge);
            let [x, y] = along(curve, share).map(f64::from);
            if y - last_y < 17.0 {
                continue;
            }
            last_y = y;
            let text = numbers::short(values[(edge.from.unwrap_or(0), edge.unit)]);
            // It stays between the two units, which would cover its minus sign on a phone.
            let [left, right] = [curve[0][0], curve[3][0]].map(f64::from);
            let width = (6.0 + 7.0 * text.chars().count() as f64).min(right - left);
            let x = x.max(left + width / 2.0).min(right - width / 2.0);
            self.context.set_fill_style_str(&self.colour(Ink::Grid, 1.0));
            self.context.fill_rect(x - width / 2.0, y - 8.0, width, 16.0);
            self.context.set_fill_style_str(&self.colour(Ink::Text, 1.0));
            let _ = self.context.fill_text_with_max_width(&text, x, y + 1.0, width - 2.0);
        }
    }

    /// Each unit's output across the plane, with its bias as a bar along its foot.
    pub fn maps(&self, now: &PlaneSnapshot) -> Option<()> {
        let (mut ramp, mut pixels) = ((Shade::Classes, Vec::new()), Vec::new());
        for (column, maps) in now.maps.iter().enumerate() {
            for (unit, map) in maps.iter().enumerate() {
                let shade = Part { column, unit, from: None }.shade(now, 1.0);
                if shade != ramp.0 {
                    let colour = |cell| shade.rgb(f32::from(cell) / 127.0 - 1.0, self.palette);
                    ramp = (shade, (0..=255_u8).map(colour).collect());
                }
                pixels.extend(map.cells.iter().map(|&cell| ramp.1[usize::from(cell)]));
            }
        }
        let (atlas, cells) = (ATLAS.with(Clone::clone)?, now.maps[0][0].side());
        put_pixels(&atlas, cells, &pixels)?;
        for (index, tile) in self.layout.columns.iter().flatten().enumerate() {
            // Half a cell in from each side, or smoothing would blend in the next map.
            let (top, span) = ((index * cells) as f64 + 0.5, cells as f64 - 1.0);
            let [x, y, side] = square(tile);
            self.context
                .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                    &atlas, 0.5, top, span, span, x, y, side, side,
                )
                .ok()?;
        }
        for (tiles, layer) in self.layout.columns[1..].iter().zip(&now.network.layers) {
            for (tile, &bias) in tiles.iter().zip(&layer.biases).filter(|(t, _)| t.side >= 24.0) {
                let ([x, y, side], share) = (square(tile), f64::from(bias / (bias.abs() + 2.0)));
                self.context.set_fill_style_str(&self.colour(Ink::by_sign(bias), 1.0));
                self.context.fill_rect(x + side / 2.0, y + side + 1.0, share * side / 2.0, 2.5);
            }
        }
        Some(())
    }

    /// Each unit's value at one point, where it is known yet.
    pub fn numbers(&self, point_values: &PointValues) {
        self.context.set_text_align("center");
        for (tiles, values) in self.layout.columns.iter().zip(&point_values.values) {
            let largest = values.iter().fold(1e-9, |most, value| value.abs().max(most));
            for (tile, &value) in tiles.iter().zip(values) {
                let [x, y, side] = square(tile);
                let fill = self.colour(Ink::by_sign(value), 0.4 * value.abs() / largest);
                self.context.set_fill_style_str(&fill);
                self.context.fill_rect(x, y, side, side);
                if side >= 24.0 {
                    let text = numbers::significant(value.into(), 2);
                    let (x, y) = (x + side / 2.0, y + side / 2.0 + 1.0);
                    self.context.set_fill_style_str(&self.colour(Ink::Text, 1.0));
                    let _ = self.context.fill_text_with_max_width(&text, x, y, side - 3.0);
                }
            }
        }
    }

    pub fn frames(&self, lit: impl Iterator<Item = Part>) {
        let frame = |tiles: &mut dyn Iterator<Item = Tile>, colour: String, width: f64| {
            self.context.begin_path();
            tiles.map(|tile| square(&tile)).for_each(|[x, y, s]| self.context.rect(x, y, s, s));
            self.context.set_stroke_style_str(&colour);
            self.context.set_line_width(width);
            self.context.stroke();
        };
        let all = &mut self.layout.columns.iter().flatten().copied();
        // Dark frames would hide the maps of a wide layer's small tiles.
        let is_crowded = self.layout.columns.iter().any(|tiles| tiles.len() > 16);
        frame(all, self.colour(Ink::Muted, if is_crowded { 0.3 } else { 0.7 }), 1.0);
        frame(&mut lit.map(|part| self.layout.tile(part)), self.colour(Ink::Text, 1.0), 2.5);
    }

    pub fn input_names(&self, now: &PlaneSnapshot) {
        self.context.set_text_align("right");
        self.context.set_fill_style_str(&self.colour(Ink::Text, 1.0));
        for (tile, feature) in self.layout.columns[0].iter().zip(&now.scene.encoder.features) {
            let [x, y, side] = square(tile);
            let _ = self.context.fill_text(feature.label(), x - 5.0, y + side / 2.0);
        }
    }
}

/// The left, top and side, placed so that a line one pixel wide around it is sharp.
fn square(&Tile { centre: [x, y], side, .. }: &Tile) -> [f64; 3] {
    [(x - side / 2.0).floor() + 0.5, (y - side / 2.0).floor() + 0.5, side].map(f64::from)
}
