//! The root of a page module. Several may be loaded, and each shows only its own pages.

use gloo::utils::{body, document, document_element, window};
use protocol::Module;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::header::Header;
use super::{Messages, Status, route, theme};
use crate::course::{Challenges, Guide, LABS, Lab, Lesson, Neighbours, Trial, jumps, module_of};
use crate::pages::Missing;
use crate::store::shelf;

/// What a lab or another page gives the shell.
pub struct Screen {
    pub title: &'static str,
    pub view: Html,
    /// As HTML, from the lab's `lesson.md`.
    pub lesson: &'static str,
    pub style: &'static str,
}

#[derive(Properties)]
struct AppProps {
    module: Module,
    screens: fn(&str) -> Option<Screen>,
}

impl PartialEq for AppProps {
    fn eq(&self, other: &Self) -> bool {
        self.module == other.module
    }
}

pub fn start(module: Module, screens: fn(&str) -> Option<Screen>) {
    console_error_panic_hook::set_once();
    let root = document().create_element("div").expect_throw("an element");
    body().append_child(&root).expect_throw("a body");
    route::follow().forget();
    theme::follow().forget();
    yew::Renderer::<App>::with_root_and_props(root, AppProps { module, screens }).render();
}

#[component]
fn App(&AppProps { module, screens }: &AppProps) -> Html {
    let (page, framing) = (route::use_route().page, route::use_framing());
    let lab = Lab::find(&page);
    let is_mine = module_of(&page) == module;
    let screen = is_mine.then(|| screens(&page).unwrap_or_else(Missing::screen));
    let main = use_node_ref();
    use_effect_with((page.clone(), screen.as_ref().map(|screen| screen.title)), {
        let main = main.clone();
        move |(_, title)| title.iter().for_each(|title| announce(title, &main))
    });
    use_effect_with(framing.present, |&on| {
        drop(document_element().class_list().toggle_with_force("present", on))
    });
    let Some(screen) = screen else { return Html::default() };
    html! {
        <div class={classes!("app", framing.embed.then_some("embedded"))}>
            <style>{screen.style}</style>
            if !framing.embed {
                <Header />
            }
            <main ref={main} tabindex="-1" key={page.clone()} class={lab.map(|lab| format!("lab-{}", lab.key))}>
                if let Some(lab) = lab {
                    <LabPage {lab} lesson={screen.lesson} embedded={framing.embed}>{screen.view}</LabPage>
                } else {
                    <Messages />
                    {screen.view}
                }
            </main>
        </div>
    }
}

/// Tells the browser, and so a screen reader, that this is a new page.
fn announce(title: &str, main: &NodeRef) {
    document().set_title(&format!("{title} · Chalknet"));
    if let Some(main) = main.cast::<HtmlElement>().filter(|_| route::current().visit > 0) {
        let _ = main.focus();
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }
}

#[derive(Properties, PartialEq)]
struct LabPageProps {
    lab: &'static Lab,
    lesson: &'static str,
    embedded: bool,
    children: Html,
}

#[component]
fn LabPage(&LabPageProps { lab, lesson, embedded, ref children }: &LabPageProps) -> Html {
    shelf::use_shelf();
    let (trial, visit) = (use_state(|| None::<Trial>), route::use_route().visit);
    let set_trial = {
        let trial = trial.setter();
        Callback::from(move |now| trial.set(now))
    };
    html! {
        <>
            <div class="lab-head">
                <p class="eyebrow">{format!("Lab {} of {} · {}", lab.number(), LABS.len(), lab.title)}</p>
                <h1>{lab.question}</h1>
                if !embedded { {jumps(lab)} }
                <Status />
            </div>
            if let Some(trial) = (*trial).clone().filter(|trial| visit <= trial.visit) {
                <Guide {trial} onclose={set_trial.reform(|()| None)} />
            }
            <Messages />
            {children.clone()}
            if !embedded {
                <div class="reading">
                    <Lesson html={lesson} ontry={set_trial.reform(Some)} />
                    <Challenges {lab} />
                </div>
                <Neighbours {lab} />
            }
        </>
    }
}
