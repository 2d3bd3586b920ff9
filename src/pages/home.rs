//! The labs, in course order.

use yew::prelude::*;

use crate::course::LABS;
use crate::shell::route;

#[component]
pub fn Home() -> Html {
    html! {
        <>
            <h1>{"Chalknet"}</h1>
            <ol>{for LABS.iter().map(|lab| html!(<li><a href={route::href(lab.key, "")}>{lab.title}</a></li>))}</ol>
        </>
    }
}
