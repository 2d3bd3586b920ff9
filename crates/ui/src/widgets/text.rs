//! Typing text.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Field, Icon};
use crate::export;

#[derive(Properties, PartialEq)]
pub struct TextProps {
    pub name: AttrValue,
    pub label: AttrValue,
    pub value: AttrValue,
    /// Hears every keystroke. Give it `Linked::slider`, so that a sentence is one step back.
    pub oninput: Callback<String>,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
    #[prop_or_default]
    pub hint: Option<AttrValue>,
    /// One sentence on what it does.
    #[prop_or_default]
    pub help: Option<AttrValue>,
    /// For a [`TextArea`].
    #[prop_or(5)]
    pub rows: u32,
    /// For a [`TextArea`] whose lab also takes a file: offers one of what the lab has refused.
    #[prop_or_default]
    pub offers_file: bool,
}

/// What was typed stays in the box even if the lab refuses it, until the lab has another value.
#[hook]
fn use_typed(value: &AttrValue, oninput: &Callback<String>) -> (AttrValue, Callback<InputEvent>) {
    let shown = use_mut_ref(|| value.clone());
    use_memo(value.clone(), |value| shown.replace(value.clone()));
    let now = shown.borrow().clone();
    let redraw = use_force_update();
    let oninput = oninput.reform(move |event: InputEvent| {
        // A textarea has the same `value` property.
        let text = event.target_unchecked_into::<HtmlInputElement>().value();
        shown.replace(text.clone().into());
        redraw.force_update();
        text
    });
    (now, oninput)
}

#[component]
pub fn TextField(
    TextProps { name, label, value, oninput, placeholder, hint, help, .. }: &TextProps,
) -> Html {
    let (value, oninput) = use_typed(value, oninput);
    html! {
        <Field {name} {label} {hint} {help}>
            <input type="text" autocomplete="off" autocapitalize="off" spellcheck="false" data-testid={name}
                aria-description={help} {value} {placeholder} {oninput} />
        </Field>
    }
}

#[component]
pub fn TextArea(
    TextProps { name, label, value, oninput, placeholder, hint, help, rows, offers_file }: &TextProps,
) -> Html {
    let (typed, oninput) = use_typed(value, oninput);
    let (file, refused) = (export::file_name(name, "txt"), typed.clone());
    html! {
        <>
            <Field {name} {label} {hint} {help}>
                <textarea spellcheck="false" data-testid={name} rows={rows.to_string()}
                    aria-description={help} value={&typed} {placeholder} {oninput} />
            </Field>
            if *offers_file && typed != *value {
                <p class="hint">{"This does not fit in a link. Save it, then load the file in this lab."}</p>
                <button data-testid="save-typed" onclick={move |_| export::save(&file, refused.as_bytes())}>
                    {Icon::Save}{"Save it as a file"}
                </button>
            }
        </>
    }
}
