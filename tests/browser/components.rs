//! Widgets, mounted and used.

use gloo::timers::future::TimeoutFuture;
use gloo::utils::{body, document, document_element, window};
use runtime::link::{Keys, Settings};
use ui::page::use_settings;
use ui::plots::{Axis, Figure, Ink, Mark};
use ui::tex;
use ui::widgets::{Formula, NumberField, Plot, Stat};
use wasm_bindgen::JsCast;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement, HtmlInputElement};
use yew::prelude::*;

fn mount<C: BaseComponent<Properties = ()>>() -> Element {
    let root = document().create_element("div").unwrap();
    body().append_child(&root).unwrap();
    yew::Renderer::<C>::with_root(root.clone()).render();
    root
}

/// Rendering takes a few turns of the event loop.
async fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
    for _ in 0..2000 {
        if let Some(found) = look() {
            return found;
        }
        TimeoutFuture::new(10).await;
    }
    panic!("it never happened");
}

async fn find<T: JsCast>(root: &Element, selector: &str) -> T {
    eventually(|| root.query_selector(selector).unwrap()).await.unchecked_into()
}

#[derive(Clone, Default, PartialEq)]
struct Units(u32);

impl Settings for Units {
    fn keys(&mut self, keys: &mut Keys) {
        keys.number("units", &mut self.0, 0..=64);
    }
}

#[component]
fn UnitsLab() -> Html {
    let settings = use_settings::<Units>();
    html! {
        <>
            <NumberField<u32> name="units" label="Units" range={0..=64} value={settings.0}
                onchange={settings.setter(|settings, units| settings.0 = units)} />
            <Stat name="weights" label="Weights" value={Some(f64::from(3 * settings.0))} />
        </>
    }
}

#[wasm_bindgen_test]
async fn a_field_writes_the_address_and_refuses_what_is_out_of_range() {
    let root = mount::<UnitsLab>();
    let input: HtmlInputElement = find(&root, "input").await;
    let enter = |text: &str| {
        input.set_value(text);
        for kind in ["input", "change"] {
            input.dispatch_event(&Event::new(kind).unwrap()).unwrap();
        }
    };
    enter("12");
    find::<Element>(&root, "[data-testid=weights][data-value='36']").await;
    enter("65");
    eventually(|| (input.value() == "12").then_some(())).await;
    assert!(window().location().hash().unwrap().ends_with("?units=12"));
}

#[component]
fn Markup() -> Html {
    html!(<Formula tex={format!("p({})", tex::word("<img src=x>"))} />)
}

#[wasm_bindgen_test]
async fn a_word_in_a_formula_is_text() {
    let word: Element = find(&mount::<Markup>(), "math mtext").await;
    assert_eq!(
        (word.text_content().unwrap().as_str(), word.child_element_count()),
        ("<img src=x>", 0)
    );
}

#[component]
fn Diverging() -> Html {
    let everywhere = Mark::area([[-1.0, -1.0], [9.0, -1.0], [9.0, 9.0], [-1.0, 9.0]])
        .ink(Ink::Accent)
        .alpha(1.0);
    let curve = Mark::line([[0.0, 0.1], [0.1, f32::INFINITY], [0.2, f32::NAN]]);
    let figure =
        Figure::new("Loss", Axis::new("x").range(0.0, 1.0), Axis::new("y").range(0.0, 1.0));
    html! {
        <>
            <style>{".plot-area { width: 600px } canvas { position: absolute }"}</style>
            <Plot figure={figure.with(everywhere).with(curve)} />
        </>
    }
}

#[wasm_bindgen_test]
async fn a_plot_paints_in_the_themes_colours_whatever_its_values() {
    document_element().set_attribute("style", "--accent: #102030").unwrap();
    let canvas: HtmlCanvasElement = find(&mount::<Diverging>(), "canvas").await;
    eventually(|| (canvas.width() >= 600).then_some(())).await;
    let context: CanvasRenderingContext2d =
        canvas.get_context("2d").unwrap().unwrap().unchecked_into();
    let middle = context.get_image_data(
        f64::from(canvas.width() / 2),
        f64::from(canvas.height() / 2),
        1.0,
        1.0,
    );
    assert_eq!(middle.unwrap().data().0, [0x10, 0x20, 0x30, 255]);
}
