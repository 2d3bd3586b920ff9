//! The lab beside a step: only the parts that the step names, at a size that fits.

use gloo::utils::document;
use ui::course::{Lab, LabView};
use ui::page::route::use_framing;
use ui::widgets::use_size;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::fit::keep_fitted;

/// Matches the part of a picture that has its test id.
pub const PICTURES: &str = ".plot-area > [data-testid]";

/// One attribute of each element of the lab that matches, in the order of the page.
pub fn attributes(selector: &str, attribute: &str) -> Vec<String> {
    let Ok(found) = document().query_selector_all(&format!("main :is({selector})")) else {
        return Vec::new();
    };
    let value = |index| found.get(index)?.unchecked_into::<Element>().get_attribute(attribute);
    (0..found.length()).filter_map(value).collect()
}

/// A name as a CSS string. Whatever a lesson wrote, it stays inside the quotes.
pub fn quoted(name: &str) -> String {
    let escaped = |letter: char| match letter {
        '-' | '_' | 'a'..='z' | 'A'..='Z' | '0'..='9' => letter.to_string(),
        _ => format!("\\{:06x}", u32::from(letter)),
    };
    format!("\"{}\"", name.chars().map(escaped).collect::<String>())
}

/// Matches the elements with any of these names.
pub fn selector(names: &[String]) -> String {
    let any = |name: &String| {
        ["testid", "control", "name"].map(|it| format!("[data-{it}={}]", quoted(name)))
    };
    format!(":is({})", names.iter().flat_map(any).collect::<Vec<_>>().join(","))
}

/// Hides all but the named parts, and lifts those out of the lab's own layout. Hidden parts stay in
/// the page, so goals can read them. `static/styles/learn.css` sets the variables.
fn rules(show: &[String]) -> String {
    let named = selector(show);
    let shown = format!(
        ":is({named}, .stat:has(> {named}), label:has({named}),
             .plot:has(> .plot-area > {named}) > :is(figcaption, .plot-area, .legend))"
    );
    let whole = ":is(.plot, .field, .stats, .transport, .stepper, .chips, .with-button, .scroll, table, svg)";
    let wrapper = format!(
        ":is(div, section, details, aside, form, fieldset):has({named}):not({shown}, {shown} *, {whole}, {whole} *)"
    );
    format!(
        ".learn-lab :not({shown}, {shown} *, :has({named})) {{ display: none !important }}
         .learn-lab {wrapper} {{ display: var(--layout) !important }}
         .learn-lab {wrapper}::details-content {{ display: contents }}
         .learn-lab {wrapper}.card .plot:not({shown} *) {{ padding: var(--plot-padding); border: 1px solid var(--line) }}
         .learn-lab > *, .learn-lab {wrapper} > * {{ flex: var(--flex); order: var(--order); min-width: 0 }}"
    )
}

#[derive(Properties, PartialEq)]
pub struct LabPaneProps {
    pub lab: &'static Lab,
    /// With none, the whole lab shows.
    pub show: Vec<String>,
}

#[component]
pub fn LabPane(&LabPaneProps { lab, ref show }: &LabPaneProps) -> Html {
    let pane = use_node_ref();
    // A scroll bar changes the pane's own width, so only its height and the framing start a new fit.
    let size = (use_size(&pane)[1], use_framing().present);
    use_effect_with((pane.clone(), show.clone(), size), |(pane, show, _)| {
        let fitting = pane.cast::<HtmlElement>().map(|pane| keep_fitted(pane, !show.is_empty()));
        move || drop(fitting)
    });
    html! {
        <>
            <style>if !show.is_empty() { {rules(show)} }</style>
            <section ref={pane} class={classes!("learn-lab", (!show.is_empty()).then_some("learn-parts"))}
                aria-label="The lab" tabindex="0">
                <LabView key={lab.key} {lab} />
            </section>
        </>
    }
}
