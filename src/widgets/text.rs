//! Typing text.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Field;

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
    /// For a [`TextArea`].
    #[prop_or(5)]
    pub rows: u32,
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
    TextProps { name, label, value, oninput, placeholder, hint, .. }: &TextProps,
) -> Html {
    let (value, oninput) = use_typed(value, oninput);
    html! {
        <Field {name} {label} {hint}>
            <input type="text" autocomplete="off" autocapitalize="off" spellcheck="false" data-testid={name} {value} {placeholder} {oninput} />
        </Field>
    }
}

#[component]
pub fn TextArea(
    TextProps { name, label, value, oninput, placeholder, hint, rows }: &TextProps,
) -> Html {
    let (value, oninput) = use_typed(value, oninput);
    html! {
        <Field {name} {label} {hint}>
            <textarea spellcheck="false" data-testid={name} rows={rows.to_string()} {value} {placeholder} {oninput} />
        </Field>
    }
}
