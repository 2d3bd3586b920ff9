//! The probability of each class, as a bar.

use ui::numbers;
use yew::prelude::*;

use super::forward::{CLASSES_SHOWN, ForwardPass};
use crate::Names;

pub fn bars(pass: Option<&ForwardPass>, names: Names) -> Html {
    let pass = pass.filter(|pass| pass.guess().is_some());
    let classes = pass.map_or((0..CLASSES_SHOWN).collect(), ForwardPass::likeliest);
    let bar = |class: usize| {
        let p = pass.map(|pass| pass.probabilities[class]);
        let is_guess = pass.and_then(ForwardPass::guess) == Some(class);
        html! {
            <li class={is_guess.then_some("chosen")} data-testid="probability"
                data-class={class.to_string()} data-value={p.map(|p| p.to_string())}>
                <span>{names.of(class)}</span>
                <i style={format!("--share: {}", numbers::fixed(p.unwrap_or(0.0), 3))} />
                <small>{p.map_or("–".into(), whole_percent)}</small>
            </li>
        }
    };
    let class = classes!("digits-bars", (names == Names::Fashion).then_some("words"));
    html!(<ul {class} data-name="bars" aria-label="Probabilities">{for classes.into_iter().map(bar)}</ul>)
}

pub fn whole_percent(p: f32) -> String {
    format!("{}%", (100.0 * p).round() as u8)
}
