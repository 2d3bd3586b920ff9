//! Saving a picture that is not a plot: a diagram, or a gallery of small images.

mod trace;

use gloo::utils::document;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, CanvasRenderingContext2d, Element, HtmlCanvasElement, HtmlImageElement};
use yew::prelude::*;

use super::{Icon, Menu};
use crate::export;
use crate::page::status;

/// Pixels of a PNG to one of the page, as for plots: sharp enough to print.
const DENSITY: u32 = 3;

#[derive(Properties, PartialEq)]
pub struct SavePictureProps {
    /// Names the file.
    pub title: AttrValue,
    /// A CSS selector. The picture is the nearest element that it matches.
    #[prop_or_default]
    pub of: &'static str,
    /// Draws the picture afresh, where a canvas on the page would give only pixels.
    #[prop_or_default]
    pub svg: Option<Callback<(), String>>,
}

#[component]
pub fn SavePicture(SavePictureProps { title, of, svg }: &SavePictureProps) -> Html {
    let here = use_node_ref();
    let item = |id: &'static str, label: &'static str, save: fn(&str, String)| {
        let (here, title, of, svg) = (here.clone(), title.clone(), *of, svg.clone());
        let onclick = move |_| {
            if let Some(svg) = &svg {
                return save(&title, svg.emit(()));
            }
            let mut around =
                std::iter::successors(here.cast::<Element>(), |it| it.parent_element());
            if let Some(picture) = around.find_map(|it| it.query_selector(of).ok().flatten()) {
                save(&title, trace::svg(&picture, &title));
            }
        };
        html!(<button class="quiet" data-testid={id} {onclick}>{label}</button>)
    };
    html! {
        <div ref={&here} class="save-picture" data-testid="save-picture">
            <Menu label={format!("Save the picture: {title}")} summary={Icon::More} class="plot-menu">
                {item("save-svg", "Save as SVG", save_svg)}
                {item("save-png", "Save as PNG", save_png)}
            </Menu>
        </div>
    }
}

fn save_svg(title: &str, svg: String) {
    export::save(&export::file_name(title, "svg"), svg.as_bytes());
}

fn save_png(title: &str, svg: String) {
    let name = export::file_name(title, "png");
    let save = Closure::once_into_js(move |blob: Option<Blob>| {
        blob.iter().for_each(|blob| export::save_blob(&name, blob))
    });
    spawn_local(async move {
        if paint(&svg).await.and_then(|canvas| canvas.to_blob(save.unchecked_ref())).is_err() {
            status::flash(Some("This browser could not make a PNG. Save it as SVG.".into()));
        }
    });
}

async fn paint(svg: &str) -> Result<HtmlCanvasElement, JsValue> {
    let image = HtmlImageElement::new()?;
    image.set_src(&format!("data:image/svg+xml,{}", js_sys::encode_uri_component(svg)));
    JsFuture::from(image.decode()).await?;
    let (canvas, context) = new_canvas(DENSITY * image.width(), DENSITY * image.height())?;
    let (width, height) = (canvas.width().into(), canvas.height().into());
    context.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height)?;
    Ok(canvas)
}

fn new_canvas(
    width: u32,
    height: u32,
) -> Result<(HtmlCanvasElement, CanvasRenderingContext2d), JsValue> {
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    let context = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    Ok((canvas, context))
}
