//! Setting a number.

use std::ops::RangeInclusive;

use runtime::link::{self, Number};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Field, Icon};
use crate::numbers;
use crate::page::status;

#[derive(Properties, PartialEq)]
pub struct SliderProps {
    pub name: AttrValue,
    pub label: AttrValue,
    pub value: f32,
    pub onchange: Callback<f32>,
    #[prop_or(0.0)]
    pub min: f32,
    #[prop_or(1.0)]
    pub max: f32,
    #[prop_or(0.01)]
    pub step: f32,
    /// The only values that it stops at, in place of `min`, `max` and `step`: `&[0.01, 0.03, 0.1]`.
    #[prop_or_default]
    pub stops: &'static [f32],
    /// In place of the bare number.
    #[prop_or_default]
    pub reading: Option<AttrValue>,
    #[prop_or_default]
    pub hint: Option<AttrValue>,
    /// One sentence on what it does.
    #[prop_or_default]
    pub help: Option<AttrValue>,
}

#[component]
pub fn Slider(props: &SliderProps) -> Html {
    let SliderProps { name, label, hint, help, onchange, .. } = props;
    let &SliderProps { value, stops, .. } = props;
    let (min, max, step, position) = match stops.len() {
        0 => (props.min, props.max, props.step, value),
        count => (
            0.0,
            count as f32 - 1.0,
            1.0,
            stops.iter().position(|&stop| stop >= value).unwrap_or(count - 1) as f32,
        ),
    };
    let oninput = onchange.reform(move |event: InputEvent| {
        let position = event.target_unchecked_into::<HtmlInputElement>().value_as_number() as f32;
        stops.get(position as usize).copied().unwrap_or(position)
    });
    let reading = props.reading.clone().unwrap_or_else(|| numbers::short(value).into());
    // The browser clamps the value to the range that it has at that moment, so the value goes last.
    let input = use_node_ref();
    use_effect_with((input.clone(), position, min, max), |(input, position, ..)| {
        input
            .cast::<HtmlInputElement>()
            .iter()
            .for_each(|input| input.set_value(&position.to_string()));
    });
    html! {
        <Field {name} {label} {hint} {help} reading={reading.clone()}>
            <input ref={input} type="range" data-testid={name} aria-valuetext={reading} aria-description={help}
                min={min.to_string()} max={max.to_string()} step={step.to_string()}
                value={position.to_string()} {oninput} />
        </Field>
    }
}

#[derive(Properties, PartialEq)]
pub struct NumberFieldProps<T: Number + 'static> {
    pub name: AttrValue,
    pub label: AttrValue,
    pub value: T,
    pub range: RangeInclusive<T>,
    pub onchange: Callback<T>,
    #[prop_or_default]
    pub hint: Option<AttrValue>,
    /// One sentence on what it does.
    #[prop_or_default]
    pub help: Option<AttrValue>,
}

/// A typed number. One out of range is refused, with a notice that names the limit.
#[component]
pub fn NumberField<T: Number + 'static>(
    NumberFieldProps { name, label, value, range, onchange, hint, help }: &NumberFieldProps<T>,
) -> Html {
    let read = {
        let (label, range, onchange) = (label.clone(), range.clone(), onchange.clone());
        move |text: String| match link::number(&text.replace('−', "-"), &range) {
            Ok(number) => onchange.emit(number),
            Err(rule) => status::flash(Some(format!("{label} must be {rule}."))),
        }
    };
    html! {
        <Field {name} {label} {hint} {help}>
            <Entry {name} text={value.to_string()} onchange={read} />
        </Field>
    }
}

#[derive(Properties, PartialEq)]
pub struct EntryProps {
    /// Its test id.
    pub name: AttrValue,
    pub text: AttrValue,
    /// Hears the text on Enter, or when the focus leaves.
    pub onchange: Callback<String>,
    /// Needed unless it is inside a [`Field`] with one input.
    #[prop_or_default]
    pub label: Option<AttrValue>,
}

/// A bare one-line input that keeps what is being typed while the lab redraws around it. Once it
/// has been entered, it shows `text` again.
#[component]
pub fn Entry(EntryProps { name, text, onchange, label }: &EntryProps) -> Html {
    let draft = use_state(|| None::<String>);
    let typed = |event: &Event| event.target_unchecked_into::<HtmlInputElement>().value();
    let value = (*draft).clone().map_or(text.clone(), AttrValue::from);
    let oninput = {
        let draft = draft.clone();
        move |event: InputEvent| draft.set(Some(typed(&event)))
    };
    let onchange = onchange.reform(move |event: Event| {
        draft.set(None);
        typed(&event)
    });
    html! {
        <input type="text" autocomplete="off" spellcheck="false" data-testid={name} aria-label={label}
            {value} {oninput} {onchange} />
    }
}

#[derive(Properties, PartialEq)]
pub struct SeedProps {
    pub value: u32,
    pub onchange: Callback<u32>,
}

/// The seed, and a button that draws another.
#[component]
pub fn Seed(SeedProps { value, onchange }: &SeedProps) -> Html {
    let next = value.wrapping_add(1);
    let roll = onchange.reform(move |_| getrandom::u32().map_or(next, |bits| bits % 100_000));
    html! {
        <super::Control name="seed">
            <div class="with-button" data-name="seed">
                <NumberField<u32> name="seed" label="Seed" value={*value} range={0..=u32::MAX} {onchange}
                    help="Fixes the random numbers. The same seed gives the same run." />
                <button aria-label="Draw a new seed" title="Draw a new seed" data-testid="new-seed" onclick={roll}>
                    {Icon::Dice}
                </button>
            </div>
        </super::Control>
    }
}
