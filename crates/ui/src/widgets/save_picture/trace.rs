//! A part of the page as an SVG file that stands alone: its drawings, canvases and words, where the
//! browser has put them and in the colours that it has given them.

use gloo::utils::{body, window};
use wasm_bindgen::prelude::*;
use web_sys::{DomRect, Element, HtmlCanvasElement, Node};

const MARGIN: f64 = 12.0;
const GEOMETRY: [&str; 9] = ["d", "x", "y", "width", "height", "cx", "cy", "r", "rx"];
const PAINT: [&str; 7] = [
    "fill",
    "stroke",
    "stroke-width",
    "stroke-dasharray",
    "stroke-linejoin",
    "opacity",
    "paint-order",
];
const LETTERING: [&str; 5] =
    ["font-family", "font-size", "font-weight", "text-anchor", "dominant-baseline"];

#[wasm_bindgen]
extern "C" {
    type Range;
    #[wasm_bindgen(js_namespace = document, js_name = createRange)]
    fn new_range() -> Range;
    #[wasm_bindgen(method, js_name = setStart)]
    fn set_start(this: &Range, node: &Node, offset: usize);
    #[wasm_bindgen(method, js_name = setEnd)]
    fn set_end(this: &Range, node: &Node, offset: usize);
    #[wasm_bindgen(method, js_name = getBoundingClientRect)]
    fn bounds(this: &Range) -> DomRect;
}

pub fn svg(picture: &Element, title: &str) -> String {
    let bounds = picture.get_bounding_client_rect();
    let [x, y] = [bounds.x(), bounds.y()].map(|at| at - MARGIN);
    let [width, height] =
        [bounds.width(), bounds.height()].map(|size| (size + 2.0 * MARGIN).ceil());
    let card = picture.closest(".card, .plot").ok().flatten().unwrap_or(body().into());
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"{x} {y} {width} {height}\">\n\
         <title>{}</title>\n<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" fill=\"{}\"/>\n{}</svg>\n",
        escaped(title),
        style(&card, "background-color"),
        laid_out(picture),
    )
}

fn children(node: &Node) -> impl Iterator<Item = Node> {
    std::iter::successors(node.first_child(), Node::next_sibling)
}

/// An element that the page's layout has placed.
fn laid_out(element: &Element) -> String {
    let at = element.get_bounding_client_rect();
    let place =
        format!(r#"x="{}" y="{}" width="{}" height="{}""#, at.x(), at.y(), at.width(), at.height());
    if let Some(canvas) = element.dyn_ref::<HtmlCanvasElement>() {
        let (pixels, scaling) =
            (canvas.to_data_url().unwrap_or_default(), style(element, "image-rendering"));
        return format!(
            "<image {place} preserveAspectRatio=\"none\" style=\"image-rendering:{scaling}\" href=\"{pixels}\"/>\n"
        );
    }
    if let Some(view) = element.get_attribute("viewBox") {
        let shapes: String = children(element).map(|child| drawn(&child)).collect();
        return format!("<svg {place} viewBox=\"{view}\" overflow=\"visible\">\n{shapes}</svg>\n");
    }
    let child = |node: Node| node.dyn_ref().map_or_else(|| words(&node, element), laid_out);
    let (colour, round) =
        (style(element, "background-color"), style(element, "border-top-left-radius"));
    let background = (colour != "rgba(0, 0, 0, 0)").then(|| {
        let round = round.strip_suffix("px").unwrap_or("0");
        format!("<rect {place} rx=\"{round}\" fill=\"{colour}\"/>\n")
    });
    background.into_iter().chain(children(element).map(child)).collect()
}

/// A node inside a drawing, with what the style sheets say of it.
fn drawn(node: &Node) -> String {
    let Some(element) = node.dyn_ref::<Element>() else {
        return escaped(&node.text_content().unwrap_or_default());
    };
    let tag = element.tag_name();
    let styles = match tag.as_str() {
        "g" | "title" => Vec::new(),
        "text" => [&PAINT[..], &LETTERING].concat(),
        _ => PAINT.to_vec(),
    };
    let geometry =
        GEOMETRY.into_iter().filter_map(|name| Some((name, element.get_attribute(name)?)));
    let attributes: String = geometry
        .chain(styles.into_iter().map(|name| (name, style(element, name))))
        .map(|(name, value)| format!(r#" {name}="{}""#, escaped(&value)))
        .collect();
    let inside: String = children(node).map(|child| drawn(&child)).collect();
    format!("<{tag}{attributes}>{inside}</{tag}>\n")
}

/// A run of text, a line at a time as it has wrapped.
fn words(node: &Node, parent: &Element) -> String {
    let (text, range) = (node.text_content().unwrap_or_default(), new_range());
    let (mut lines, mut offset) = (Vec::<(DomRect, String)>::new(), 0);
    for word in text.split_inclusive(' ') {
        range.set_start(node, offset);
        range.set_end(node, offset + word.trim_end().encode_utf16().count());
        offset += word.encode_utf16().count();
        let at = range.bounds();
        match lines.last_mut() {
            Some((start, line)) if at.y() < start.y() + start.height() / 2.0 => *line += word,
            _ if word.trim().is_empty() => {}
            _ => lines.push((at, word.into())),
        }
    }
    let [colour, family, size, weight] = ["color", "font-family", "font-size", "font-weight"]
        .map(|name| escaped(&style(parent, name)));
    let line = |(at, line): &(DomRect, String)| {
        format!(
            "<text x=\"{}\" y=\"{}\" dominant-baseline=\"central\" fill=\"{colour}\" font-family=\"{family}\" font-size=\"{size}\" font-weight=\"{weight}\">{}</text>\n",
            at.x(),
            at.y() + at.height() / 2.0,
            escaped(line.trim_end())
        )
    };
    lines.iter().map(line).collect()
}

fn style(element: &Element, name: &str) -> String {
    let computed = window().get_computed_style(element).ok().flatten();
    let value = computed.and_then(|all| all.get_property_value(name).ok()).unwrap_or_default();
    // A mixed colour comes in a notation that drawing programs do not read.
    if value.starts_with("color(") || value.starts_with("okl") {
        return as_rgb(&value).unwrap_or(value);
    }
    value
}

fn as_rgb(colour: &str) -> Result<String, JsValue> {
    let (_, context) = super::new_canvas(1, 1)?;
    context.set_fill_style_str(colour);
    context.fill_rect(0.0, 0.0, 1.0, 1.0);
    let pixel = context.get_image_data(0.0, 0.0, 1.0, 1.0)?.data();
    Ok(format!("rgb({}, {}, {})", pixel[0], pixel[1], pixel[2]))
}

/// A student's column names are text, whatever is in them.
fn escaped(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace('"', "&quot;").replace(char::is_control, " ")
}
