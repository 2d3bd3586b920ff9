//! The root of the page. It shows what the address names.

use gloo::utils::{document, document_element, window};
use ui::course::{self, Challenges, Guide, Lab, Lesson, Neighbours, Trial, jumps, labs};
use ui::page::{Messages, Status, route, theme};
use ui::store::records;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::header::Header;
use crate::labs::LABS;
use crate::pages::{self, Missing};

const LESSONS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/lessons.rs"));

pub fn start() {
    console_error_panic_hook::set_once();
    let root = document().create_element("div").expect_throw("an element");
    gloo::utils::body().append_child(&root).expect_throw("a body");
    course::set_labs(LABS);
    route::follow().forget();
    theme::follow().forget();
    ui::job::runs::guard().into_iter().for_each(gloo::events::EventListener::forget);
    wasm_bindgen_futures::spawn_local(async {
        ui::store::start().await;
        yew::Renderer::<App>::with_root(root).render();
    });
}

#[component]
fn App() -> Html {
    let (page, framing) = (route::use_route().page, route::use_framing());
    let lab = Lab::find(&page);
    let screen = pages::page(&page).unwrap_or_else(Missing::screen);
    let main = use_node_ref();
    use_effect_with((page.clone(), lab.map_or(screen.title, |lab| lab.title)), {
        let main = main.clone();
        move |(_, title)| announce(title, &main)
    });
    use_effect_with(framing.present, |&on| {
        drop(document_element().class_list().toggle_with_force("present", on))
    });
    html! {
        <div class={classes!("app", framing.embed.then_some("embedded"))}>
            if !framing.embed {
                <Header />
            }
            <main ref={main} tabindex="-1" key={page.clone()} class={lab.map(|lab| format!("lab-{}", lab.key))}>
                if let Some(lab) = lab {
                    <LabPage {lab} embedded={framing.embed} />
                } else {
                    <style>{screen.style}</style>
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
    embedded: bool,
}

#[component]
fn LabPage(&LabPageProps { lab, embedded }: &LabPageProps) -> Html {
    records::use_changes();
    let lesson = LESSONS.iter().find(|(key, _)| *key == lab.key).map_or("", |(_, html)| html);
    let (trial, visit) = (use_state(|| None::<Trial>), route::use_route().visit);
    let set_trial = {
        let trial = trial.setter();
        Callback::from(move |now| trial.set(now))
    };
    html! {
        <>
            <div class="lab-head">
                <p class="eyebrow">{format!("Lab {} of {} · {}", lab.number(), labs().len(), lab.title)}</p>
                <h1>{lab.question}</h1>
                if !embedded { {jumps(lab)} }
                <Status />
            </div>
            if let Some(trial) = (*trial).clone().filter(|trial| visit <= trial.visit) {
                <Guide {trial} onclose={set_trial.reform(|()| None)} />
            }
            <Messages />
            <ui::course::LabView {lab} />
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
