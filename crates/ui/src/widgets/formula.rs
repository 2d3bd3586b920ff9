//! A formula with live values in it.

use yew::prelude::*;

use crate::tex;

#[derive(Properties, PartialEq)]
pub struct FormulaProps {
    /// Fill it with `tex::number` and `tex::term`. Anything a student typed goes through `tex::word`.
    pub tex: AttrValue,
    /// Within a sentence, rather than on a line of its own.
    #[prop_or_default]
    pub inline: bool,
}

#[component]
pub fn Formula(FormulaProps { tex, inline }: &FormulaProps) -> Html {
    let mathml =
        tex::to_mathml(tex, !inline).map(|mathml| Html::from_html_unchecked(mathml.into()));
    let content = mathml.unwrap_or_else(|error| {
        // A mistake of ours. The tests fail on any console error, so they will find it.
        web_sys::console::error_1(&error.into());
        html!(<code>{tex}</code>)
    });
    if *inline {
        html!(<span>{content}</span>)
    } else {
        html!(<div class="formula scroll" tabindex="0">{content}</div>)
    }
}
