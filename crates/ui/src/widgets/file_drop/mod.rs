//! A student's own data, by picker, drop or paste.

mod columns;
mod intake;
mod report;
mod wording;

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use intake::{Intake, Wanted};
use runtime::Artefact;
use runtime::files::{FileKind, Limits};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlElement, HtmlInputElement};
use yew::prelude::*;

use super::{Control, Icon, KeptFiles};
use crate::page::route::use_route;
use crate::page::status::{StatusEntry, use_status};

#[derive(Properties, PartialEq)]
pub struct FileDropProps {
    pub kind: FileKind,
    /// Is given each artefact, once it is in the store: after a file, and after each changed answer.
    pub onload: Callback<Artefact>,
    /// A file past these is refused, and nothing is kept or changed.
    #[prop_or(Limits::NONE)]
    pub limits: Limits,
    /// The input's test id; the summary's is `<name>-summary`. The one called `file` also takes what
    /// is dropped anywhere else on the page.
    #[prop_or(AttrValue::Static("file"))]
    pub name: AttrValue,
    /// In place of "Your own points", or the like.
    #[prop_or_default]
    pub label: Option<AttrValue>,
    /// In place of the line on what the file should hold.
    #[prop_or_default]
    pub hint: Option<AttrValue>,
}

/// A file that cannot be read leaves the lab as it was. The summary lasts as long as the widget, so
/// keep it mounted when `onload` changes the lab's settings.
#[component]
pub fn FileDrop(FileDropProps { kind, onload, limits, name, label, hint }: &FileDropProps) -> Html {
    let redraw = use_force_update();
    let intake = use_memo(*kind, |&kind| Intake::new(kind, redraw));
    intake.wanted.replace(Wanted { limits: limits.clone(), onload: onload.clone() });
    let (zone, pasting, choosing) =
        (use_node_ref(), use_state_eq(|| false), use_state_eq(|| false));
    let dragging = use_drops(&intake, &zone, name == "file");
    // A link opens the lab afresh, without the messages about an earlier file.
    let route = use_route();
    use_effect_with(route.visit, {
        let intake = intake.clone();
        move |_| intake.dismiss()
    });
    let shown = intake.shown.borrow();
    use_status(StatusEntry {
        error: shown.error.clone(),
        notice: shown.notice.clone(),
        ..StatusEntry::default()
    });

    let onchange = {
        let intake = intake.clone();
        move |event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            intake.take_list(input.files());
            // Otherwise choosing the same file again, once it is mended, would be no change.
            input.set_value("");
        }
    };
    let onpaste = {
        let (intake, pasting) = (intake.clone(), pasting.setter());
        move |event: Event| {
            event.prevent_default();
            pasting.set(false);
            event
                .unchecked_ref::<ClipboardEvent>()
                .clipboard_data()
                .iter()
                .for_each(|data| intake.take_transfer(data));
        }
    };
    let onread = {
        let (intake, pasting) = (intake.clone(), pasting.setter());
        Callback::from(move |text: String| {
            pasting.set(false);
            intake.take_text(&text);
        })
    };
    let (is_pasting, (own_label, holds)) = (*pasting, wording::label_and_hint(*kind));
    let label = label.clone().unwrap_or(own_label.into());
    let takes_text = !matches!(kind, FileKind::Images | FileKind::Network | FileKind::Classifier);
    let class = classes!("file-drop", dragging.then_some("dragging"));
    html! {
        <Control {name}>
            <div ref={zone} {class} data-control={name} role="group" aria-label={&label} {onpaste}>
                <span class="field-label">{&label}</span>
                <div class="row">
                    <label class="button">
                        {Icon::Load}{"Choose files"}
                        <input type="file" multiple=true class="visually-hidden" data-testid={name} {onchange} />
                    </label>
                    if takes_text {
                        <button class="quiet" data-testid={format!("{name}-paste")}
                            aria-expanded={is_pasting.to_string()}
                            onclick={move |_| pasting.set(!is_pasting)}>{"Paste"}</button>
                    }
                </div>
                if is_pasting {
                    <PasteBox {name} {onread} />
                }
                <KeptFiles name={format!("{name}-kept")} kind={*kind} {onload} />
                if let Some(loaded) = &shown.loaded {
                    {report::summary(name, loaded)}
                } else {
                    <p class="hint">{hint.clone().unwrap_or_else(|| format!("Or drop {holds}.").into())}</p>
                }
                {report::table(name, &intake, &choosing)}
                if !*choosing {
                    {report::details(name, &intake)}
                }
                {report::dismiss(name, &intake)}
            </div>
        </Control>
    }
}

/// Takes files dropped on `zone`, or anywhere. Says whether one is being dragged there now.
#[hook]
fn use_drops(intake: &Rc<Intake>, zone: &NodeRef, anywhere: bool) -> bool {
    let dragging = use_state_eq(|| false);
    let (intake, zone, show) = (intake.clone(), zone.clone(), dragging.setter());
    use_effect_with((Rc::as_ptr(&intake), anywhere), move |_| {
        let target = if anywhere { Some(document().into()) } else { zone.get() };
        let listeners = ["dragover", "dragleave", "drop"].map(|kind| {
            let (intake, show) = (intake.clone(), show.clone());
            let on_drag = move |event: &Event| {
                let transfer = event.unchecked_ref::<DragEvent>().data_transfer();
                let is_free = kind != "dragleave" && !event.default_prevented();
                let files =
                    transfer.filter(|it| is_free && it.types().includes(&"Files".into(), 0));
                show.set(files.is_some() && kind == "dragover");
                if let Some(files) = files {
                    event.prevent_default();
                    if kind == "drop" {
                        intake.take_list(files.files());
                    }
                }
            };
            let options = EventListenerOptions::enable_prevent_default();
            Some(EventListener::new_with_options(target.as_ref()?, kind, options, on_drag))
        });
        move || drop(listeners)
    });
    *dragging
}

#[derive(Properties, PartialEq)]
struct PasteBoxProps {
    name: AttrValue,
    onread: Callback<String>,
}

/// Pasted text is read at once and never shown here, where megabytes of it would freeze the page.
#[component]
fn PasteBox(PasteBoxProps { name, onread }: &PasteBoxProps) -> Html {
    let area = use_node_ref();
    use_effect_with(area.clone(), |area| drop(area.cast::<HtmlElement>().map(|area| area.focus())));
    let onclick = onread.reform({
        let area = area.clone();
        // A textarea has the same `value` property.
        move |_| area.cast::<HtmlInputElement>().map(|area| area.value()).unwrap_or_default()
    });
    html! {
        <>
            <textarea ref={area} rows="3" spellcheck="false" data-testid={format!("{name}-text")}
                aria-label="Your data" placeholder="Paste or type here" />
            <button data-testid={format!("{name}-read")} {onclick}>{"Read it"}</button>
        </>
    }
}
