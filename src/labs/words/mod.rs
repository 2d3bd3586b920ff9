//! The `words` lab.

use yew::prelude::*;

use crate::course::Challenge;

pub const CHALLENGES: &[Challenge] = &[];

#[component]
pub fn View() -> Html {
    html!(<p>{"This lab is not built yet."}</p>)
}
