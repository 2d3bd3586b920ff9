//! A photo of a digit. The browser decodes it, and `nn::digits::trace` finds the strokes.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::{document, window};
use linalg::Matrix;
use nn::digits::{NoDigit, Sketch, trace};
use ui::numbers;
use ui::page::use_error;
use ui::widgets::Icon;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    CanvasRenderingContext2d, ClipboardEvent, File, HtmlCanvasElement, HtmlInputElement,
    ImageBitmap,
};
use yew::prelude::*;

const MOST_BYTES: f64 = 50e6;
/// The longer side at which it is traced, in pixels.
const SIDE: u32 = 256;
/// An iPhone allows no canvas larger than 4,096 pixels a side.
const MOST_HALVINGS: u32 = 4;

#[derive(Debug, thiserror::Error)]
enum PhotoError {
    #[error("It is {}, and a photo may be at most {}.", numbers::bytes(*.0), numbers::bytes(MOST_BYTES))]
    Large(f64),
    #[error("This browser cannot open it as a picture. PNG, JPEG and WebP work.")]
    Unreadable,
    #[error(transparent)]
    NoDigit(#[from] NoDigit),
}

async fn open(file: &File) -> Result<(Sketch, String), PhotoError> {
    if file.size() > MOST_BYTES {
        return Err(PhotoError::Large(file.size()));
    }
    let unreadable = |_| PhotoError::Unreadable;
    let decoding = window().create_image_bitmap_with_blob(file).map_err(unreadable)?;
    let bitmap: ImageBitmap = JsFuture::from(decoding).await.map_err(unreadable)?.unchecked_into();
    let summary = format!(
        "Traced onto the pad: {}, {}×{} pixels.",
        file.name(),
        bitmap.width(),
        bitmap.height()
    );
    let grey = greys(&bitmap);
    bitmap.close();
    Ok((trace(&grey.map_err(unreadable)?)?, summary))
}

fn new_canvas(
    [width, height]: [u32; 2],
) -> Result<(HtmlCanvasElement, CanvasRenderingContext2d), JsValue> {
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    let context: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    js_sys::Reflect::set(&context, &"imageSmoothingQuality".into(), &"high".into())?;
    Ok((canvas, context))
}

fn greys(bitmap: &ImageBitmap) -> Result<Matrix, JsValue> {
    let sides = [bitmap.width(), bitmap.height()];
    let longest = sides[0].max(sides[1]);
    let [width, height] = sides.map(|side| (side * SIDE).div_ceil(longest));
    // Firefox shrinks by skipping pixels, and with them thin lines. Halving skips none.
    let halvings = (longest / SIDE).max(1).ilog2().min(MOST_HALVINGS);
    let size = |left: u32| [width << left, height << left];
    let (mut canvas, mut context) = new_canvas(size(halvings))?;
    let [w, h] = size(halvings).map(f64::from);
    context.draw_image_with_image_bitmap_and_dw_and_dh(bitmap, 0.0, 0.0, w, h)?;
    for left in (0..halvings).rev() {
        let (larger, [w, h]) = (canvas, size(left).map(f64::from));
        (canvas, context) = new_canvas(size(left))?;
        context.draw_image_with_html_canvas_element_and_dw_and_dh(&larger, 0.0, 0.0, w, h)?;
    }
    let bytes = context.get_image_data(0.0, 0.0, width.into(), height.into())?.data();
    // Whatever is transparent becomes mid-grey, against which both black and white ink show.
    let grey = |pixel: &[u8; 4]| {
        let [red, green, blue, alpha] = pixel.map(|byte| f32::from(byte) / 255.0);
        0.5 + alpha * (0.3 * red + 0.59 * green + 0.11 * blue - 0.5)
    };
    Ok(Matrix::new(height as usize, width as usize, bytes.as_chunks().0.iter().map(grey).collect()))
}

/// Takes a picture that is pasted or dropped anywhere, before the readers of other files see it.
fn listen(kind: &'static str, take: Callback<Option<File>>) -> EventListener {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&document(), kind, options, move |event| {
        let transfer = match kind {
            "paste" => event.unchecked_ref::<ClipboardEvent>().clipboard_data(),
            _ => event.unchecked_ref::<DragEvent>().data_transfer(),
        };
        let file = transfer.and_then(|transfer| transfer.files()?.get(0));
        if file.as_ref().is_some_and(|file| file.type_().starts_with("image/")) {
            event.prevent_default();
            take.emit(file);
        }
    })
}

#[derive(Properties, PartialEq)]
pub struct PhotoProps {
    /// Whether its tab is open. A change of tab clears its message.
    pub is_open: bool,
    pub ontrace: Callback<Sketch>,
}

#[component]
pub fn Photo(PhotoProps { is_open, ontrace }: &PhotoProps) -> Html {
    let outcome = use_state(|| Ok(String::new()));
    use_error((*outcome).clone().err());
    let report = outcome.setter();
    use_effect_with(*is_open, move |_| report.set(Ok(String::new())));
    let (report, ontrace) = (outcome.setter(), ontrace.clone());
    let take = Callback::from(move |file: Option<File>| {
        let Some(file) = file else { return };
        let (report, ontrace) = (report.clone(), ontrace.clone());
        spawn_local(async move {
            let opened = open(&file).await.map_err(|why| format!("{}: {why}", file.name()));
            report.set(opened.map(|(sketch, summary)| {
                ontrace.emit(sketch);
                summary
            }));
        });
    });
    use_effect_with((), {
        let take = take.clone();
        move |()| {
            let listeners = ["paste", "drop"].map(|kind| listen(kind, take.clone()));
            move || drop(listeners)
        }
    });
    let onchange = take.reform(|event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let file = input.files().and_then(|files| files.get(0));
        // So that choosing the same file again is a change.
        input.set_value("");
        file
    });
    html! {
        <div class="card stack" ondragover={|event: DragEvent| event.prevent_default()}>
            <h2>{"A photo of a digit"}</h2>
            <p class="hint">{"Dark on light or light on dark. You can also drop or paste it."}</p>
            <label class="button digits-photo">
                {Icon::Load}{"Choose a photo"}
                <input class="visually-hidden" type="file" accept="image/*" data-testid="photo" {onchange} />
            </label>
            <p class="hint" role="status" data-testid="photo-summary">{(*outcome).clone().unwrap_or_default()}</p>
        </div>
    }
}
