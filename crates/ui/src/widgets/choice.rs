//! Picking one of several.

use runtime::{Choice, Kind};
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::field::help_line;
use super::{Control, Field};
use crate::store::{use_artefacts, with_names};

#[derive(Properties, PartialEq)]
pub struct DropdownProps {
    pub name: AttrValue,
    pub label: AttrValue,
    /// Keys and labels.
    pub options: Vec<(String, String)>,
    pub value: AttrValue,
    pub onchange: Callback<String>,
    #[prop_or_default]
    pub hint: Option<AttrValue>,
    /// One sentence on what it does.
    #[prop_or_default]
    pub help: Option<AttrValue>,
}

/// A menu of options that are only known at run time.
#[component]
pub fn Dropdown(
    DropdownProps { name, label, options, value, onchange, hint, help }: &DropdownProps,
) -> Html {
    let (select, redraw) = (use_node_ref(), use_force_update());
    // The `selected` attribute stops counting once a person has chosen.
    use_effect({
        let (select, value) = (select.clone(), value.clone());
        move || {
            select.cast::<HtmlSelectElement>().iter().for_each(|select| select.set_value(&value))
        }
    });
    let onchange = onchange.reform(move |event: Event| {
        redraw.force_update();
        event.target_unchecked_into::<HtmlSelectElement>().value()
    });
    html! {
        <Field {name} {label} {hint} {help}>
            <select ref={select} data-testid={name} aria-description={help} {onchange}>
                for (key, text) in options {
                    <option value={key.clone()} selected={key == value.as_str()}>{with_names(text)}</option>
                }
            </select>
        </Field>
    }
}

#[derive(Properties, PartialEq)]
pub struct ChoiceProps<T: Choice> {
    pub name: AttrValue,
    pub label: AttrValue,
    pub value: T,
    pub onchange: Callback<T>,
    /// All the variants, unless given.
    #[prop_or(T::VARIANTS)]
    pub among: &'static [T],
    #[prop_or_default]
    pub hint: Option<AttrValue>,
    /// One sentence on what it does.
    #[prop_or_default]
    pub help: Option<AttrValue>,
}

/// A menu of an enum's variants.
#[component]
pub fn Select<T: Choice>(
    ChoiceProps { name, label, value, onchange, among, hint, help }: &ChoiceProps<T>,
) -> Html {
    let options: Vec<_> =
        among.iter().map(|choice| (choice.key().to_owned(), choice.label().to_owned())).collect();
    let current = *value;
    let onchange = onchange.reform(move |key: String| T::from_key(&key).unwrap_or(current));
    html!(<Dropdown {name} {label} {hint} {help} {options} value={value.key()} {onchange} />)
}

/// Two to four short variants, side by side.
#[component]
pub fn Segmented<T: Choice>(
    ChoiceProps { name, label, value, onchange, among, hint, help }: &ChoiceProps<T>,
) -> Html {
    html! {
        <Field {name} {label} {hint} {help} group=true>
            <div class="segmented" data-testid={name}>
                for &choice in *among {
                    <button aria-pressed={(choice == *value).to_string()} data-key={choice.key()}
                        onclick={onchange.reform(move |_| choice)}>{choice.label()}</button>
                }
            </div>
        </Field>
    }
}

#[derive(Properties, PartialEq)]
pub struct ArtefactSelectProps {
    pub name: AttrValue,
    pub label: AttrValue,
    pub kind: Kind,
    /// An id, or the key of one of `extra`.
    pub value: AttrValue,
    pub onchange: Callback<String>,
    /// Further keys and labels, such as "none".
    #[prop_or_default]
    pub extra: Vec<(String, String)>,
    /// One sentence on what it does.
    #[prop_or_default]
    pub help: Option<AttrValue>,
}

/// A menu of the store's artefacts of one kind, over the provenance of the chosen one.
#[component]
pub fn ArtefactSelect(
    ArtefactSelectProps { name, label, kind, value, onchange, extra, help }: &ArtefactSelectProps,
) -> Html {
    let artefacts = use_artefacts(*kind);
    let chosen = artefacts.iter().find(|artefact| artefact.id == value.as_str());
    let hint = chosen.map(|artefact| AttrValue::from(with_names(&artefact.provenance)));
    let mut options: Vec<_> = artefacts
        .into_iter()
        .map(|artefact| (artefact.id, artefact.name))
        .chain(extra.clone())
        .collect();
    if options.iter().all(|(key, _)| key != value.as_str()) {
        options.push((value.to_string(), value.to_string()));
    }
    html!(<Dropdown {name} {label} {hint} {help} {options} {value} {onchange} />)
}

#[derive(Properties, PartialEq)]
pub struct SwitchProps {
    pub name: AttrValue,
    pub label: AttrValue,
    pub value: bool,
    pub onchange: Callback<bool>,
    /// One sentence on what it does.
    #[prop_or_default]
    pub help: Option<AttrValue>,
}

#[component]
pub fn Switch(SwitchProps { name, label, value, onchange, help }: &SwitchProps) -> Html {
    let onchange =
        onchange.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! {
        <Control {name}>
            <div class="field switch-field" data-control={name} title={help}>
                <label class="switch">
                    <input type="checkbox" role="switch" data-testid={name} aria-description={help}
                        checked={*value} {onchange} />
                    {label}
                </label>
                {help_line(help)}
            </div>
        </Control>
    }
}
