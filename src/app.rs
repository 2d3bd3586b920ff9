//! The root of the page. It shows what the address names.

use gloo::utils::{document, document_element, window};
use ui::course::{self, Challenges, Guide, Lab, LabView, Neighbours, jumps, labs};
use ui::page::{Messages, Status, guided, route, theme};
use ui::store::records;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::header::{ExplainButton, Header};
use crate::labs::LABS;
use crate::learn::{Article, Learn, Pressed, path};
use crate::mark::stage;
use crate::pages::{self, Missing};

pub fn start() {
    console_error_panic_hook::set_once();
    let root = document().create_element("div").expect_throw("an element");
    gloo::utils::body().append_child(&root).expect_throw("a body");
    course::set_labs(LABS);
    if stage::is_wanted() {
        return wasm_bindgen_futures::spawn_local(stage::serve(root));
    }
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
    let framing = route::use_framing();
    use_effect_with(framing.present, |&on| {
        drop(document_element().class_list().toggle_with_force("present", on))
    });
    match guided::use_lesson() {
        Some(at) => html!(<Learn {at} />),
        None => html!(<Page />),
    }
}

#[component]
fn Page() -> Html {
    let (page, framing) = (route::use_route().page, route::use_framing());
    let lab = Lab::find(&page);
    let screen = pages::page(&page).unwrap_or_else(Missing::screen);
    let main = use_node_ref();
    use_effect_with((page.clone(), lab.map_or(screen.title, |lab| lab.title)), {
        let main = main.clone();
        move |(_, title)| announce(title, &main)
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
    let (trial, visit) = (use_state(|| None::<Pressed>), route::use_route().visit);
    let set_trial = {
        let trial = trial.setter();
        Callback::from(move |now| trial.set(now))
    };
    html! {
        <>
            <div class="lab-head">
                <p class="eyebrow">{format!("Lab {} of {} · {}", lab.number(), labs().len(), lab.title)}</p>
                <h1>{lab.question}</h1>
                if !embedded { <div class="lab-ways">{learn_link(lab)}<ExplainButton />{jumps(lab)}</div> }
                <Status />
            </div>
            if let Some(Pressed { trial, advice }) = (*trial).clone().filter(|it| visit <= it.trial.visit) {
                <Guide {trial} onclose={set_trial.reform(|()| None)}>{advice}</Guide>
            }
            <Messages />
            <LabView {lab} />
            if !embedded {
                <div class="reading">
                    <Article {lab} ontry={set_trial.reform(Some)} />
                    <Challenges {lab} />
                </div>
                <Neighbours {lab} />
            }
        </>
    }
}

/// Back to the step that the student came from, or else to the lab's lesson.
fn learn_link(lab: &Lab) -> Html {
    let (href, onclick, words) = match guided::way_back(lab.key) {
        Some((href, follow)) => (href, Some(follow), "Back to your step"),
        None => (path::href(lab), None, "Learn step by step"),
    };
    html!(<a class="to-learn" data-testid="to-learn" {href} {onclick}>{words}</a>)
}
