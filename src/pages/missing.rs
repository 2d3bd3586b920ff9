//! What an address that leads nowhere shows.

use ui::page::route;
use yew::prelude::*;

use super::Screen;

#[component]
pub fn Missing() -> Html {
    let route = route::use_route();
    html! {
        <div class="prose">
            <h1>{"There is no such page"}</h1>
            <p>{format!("Chalknet has nothing called “{}”. ", route.page)}<a href="#/">{"See all the labs."}</a></p>
        </div>
    }
}

impl Missing {
    pub fn screen() -> Screen {
        Screen::new("No such page", html!(<Missing />), "")
    }
}
