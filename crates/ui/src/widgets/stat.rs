//! One figure worth reading at a glance. Put several in a `<div class="stats">`.

use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct StatProps {
    /// Its test id.
    pub name: AttrValue,
    pub label: AttrValue,
    /// Unrounded, with shares from 0 to 1. With `None` it shows a dash.
    pub value: Option<f64>,
    /// How to write it: `Format::PERCENT`, say.
    #[prop_or(Format(crate::numbers::short))]
    pub format: Format,
}

#[derive(Clone, Copy)]
pub struct Format(fn(f64) -> String);

impl Format {
    pub const PERCENT: Self = Self(crate::numbers::percent);
    pub const WHOLE: Self = Self(|count| crate::numbers::whole(count.round() as usize));
    pub const DECIMALS: Self = Self(|value| crate::numbers::fixed(value, 3));
    pub const SECONDS: Self =
        Self(|seconds| format!("{} s", crate::numbers::significant(seconds, 2)));
}

impl PartialEq for Format {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::fn_addr_eq(self.0, other.0)
    }
}

#[component]
pub fn Stat(StatProps { name, label, value, format }: &StatProps) -> Html {
    let value = value.filter(|value| value.is_finite());
    html! {
        <div class="stat">
            <span>{label}</span>
            <strong data-testid={name} data-value={value.map(|value| value.to_string())}>
                {value.map_or("–".into(), format.0)}
            </strong>
        </div>
    }
}
