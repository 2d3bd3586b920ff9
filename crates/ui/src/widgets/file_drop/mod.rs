//! A student's own data, by picker, drop or paste.

mod intake;

use std::rc::Rc;

use formats::input::Question;
use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use intake::{Intake, Loaded};
use runtime::Artefact;
use runtime::files::{FileKind, Summary};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlElement, HtmlInputElement};
use yew::prelude::*;

use super::{Control, Dropdown, Fold, Icon, Pixels, Switch};
use crate::page::route::use_route;
use crate::page::status::{StatusEntry, use_status};
use crate::plots::{Ink, Shade};

#[derive(Properties, PartialEq)]
pub struct FileDropProps {
    pub kind: FileKind,
    /// Hears each artefact, once it is in the store: after a file, and after each changed answer.
    pub onload: Callback<Artefact>,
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

/// The label and the hint.
fn wording(kind: FileKind) -> (&'static str, &'static str) {
    match kind {
        FileKind::Plane => ("Your own points", "a table of x, y and a label"),
        FileKind::Points => ("Your own table", "a table of features and a label"),
        FileKind::Images => ("Your own images", "IDX images and their labels"),
        FileKind::Network => ("A saved network", "a safetensors file"),
        FileKind::LabelledTexts => ("Your own labelled texts", "a table of texts and labels"),
        FileKind::Baskets => ("Your own baskets", "a table of baskets and items"),
        FileKind::Documents => ("Your own documents", "text files, or one with a document a line"),
        FileKind::Corpus => ("Your own text", "one or many text files"),
        FileKind::Vectors => ("Your own vectors", "word2vec, GloVe, fastText or Projector files"),
        FileKind::WordList => ("Your own test", "rated pairs, or four words a line"),
        FileKind::Selection => ("Words to select", "a saved selection, or a word a line"),
    }
}

/// A file that cannot be read leaves the lab as it was. The summary lasts as long as the widget, so
/// keep it mounted when `onload` changes the lab's settings.
#[component]
pub fn FileDrop(FileDropProps { kind, onload, name, label, hint }: &FileDropProps) -> Html {
    let redraw = use_force_update();
    let intake = use_memo(*kind, |&kind| Intake::new(kind, redraw));
    intake.wanted.replace((*kind, onload.clone()));
    let (zone, pasting) = (use_node_ref(), use_state_eq(|| false));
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
    let (is_pasting, (own_label, holds)) = (*pasting, wording(*kind));
    let label = label.clone().unwrap_or(own_label.into());
    html! {
        <Control {name}>
            <div ref={zone} class={classes!("file-drop", dragging.then_some("dragging"))} data-control={name} role="group" aria-label={&label} {onpaste}>
                <span class="field-label">{&label}</span>
                <div class="row">
                    <label class="button">
                        {Icon::Load}{"Choose files"}
                        <input type="file" multiple=true class="visually-hidden" data-testid={name} {onchange} />
                    </label>
                    if !matches!(kind, FileKind::Images | FileKind::Network) {
                        <button class="quiet" data-testid={format!("{name}-paste")} aria-expanded={is_pasting.to_string()}
                            onclick={move |_| pasting.set(!is_pasting)}>{"Paste"}</button>
                    }
                </div>
                if is_pasting {
                    <PasteBox {name} {onread} />
                }
                if let Some(loaded) = &shown.loaded {
                    {summary(name, loaded)}
                } else {
                    <p class="hint">{hint.clone().unwrap_or_else(|| format!("Or drop {holds}.").into())}</p>
                }
                <super::KeptFiles name={format!("{name}-kept")} kind={*kind} {onload} />
                {details(name, &intake)}
                {dismiss(name, &intake)}
            </div>
        </Control>
    }
}

/// Hears files dropped on `zone`, or anywhere. Says whether one is being dragged there now.
#[hook]
fn use_drops(intake: &Rc<Intake>, zone: &NodeRef, anywhere: bool) -> bool {
    let dragging = use_state_eq(|| false);
    let (intake, zone, show) = (intake.clone(), zone.clone(), dragging.setter());
    use_effect_with((Rc::as_ptr(&intake), anywhere), move |_| {
        let target = if anywhere { Some(document().into()) } else { zone.get() };
        let listeners = ["dragover", "dragleave", "drop"].map(|kind| {
            let (intake, show) = (intake.clone(), show.clone());
            let hear = move |event: &Event| {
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
            Some(EventListener::new_with_options(target.as_ref()?, kind, options, hear))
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
            <textarea ref={area} rows="3" spellcheck="false" data-testid={format!("{name}-text")} aria-label="Your data" placeholder="Paste or type here" />
            <button data-testid={format!("{name}-read")} {onclick}>{"Read it"}</button>
        </>
    }
}

fn summary(name: &str, Loaded { name: file, summary, seconds, memory }: &Loaded) -> Html {
    html! {
        <p class="file-summary" role="status" data-testid={format!("{name}-summary")} data-rows={summary.rows.to_string()}
            data-columns={summary.columns.to_string()} data-seconds={seconds.to_string()} data-memory={memory.to_string()}>
            {"Read "}<strong>{file}</strong>{format!(": {}.", summary.counts)}
        </p>
    }
}

fn dismiss(name: &str, intake: &Rc<Intake>) -> Html {
    let (shown, intake) = (intake.shown.borrow(), intake.clone());
    html! {
        if shown.error.is_some() || shown.notice.is_some() {
            <button class="quiet small" data-testid={format!("{name}-dismiss")} onclick={move |_| intake.dismiss()}>{Icon::Close}{"Dismiss the message"}</button>
        }
    }
}

/// The preview and the questions. After an error the questions are in plain sight.
fn details(name: &str, intake: &Rc<Intake>) -> Html {
    let shown = intake.shown.borrow();
    let questions: Html = shown.questions.iter().map(|it| question(name, it, intake)).collect();
    match &shown.loaded {
        Some(Loaded { summary, .. }) if shown.error.is_none() => html! {
            <Fold name={format!("{name}-details")} label={if shown.questions.is_empty() { "Preview" } else { "Preview and options" }}>
                {preview(name, summary)}{questions}
            </Fold>
        },
        _ => questions,
    }
}

fn question(
    name: &str,
    Question { key, label, options, answer }: &Question,
    intake: &Rc<Intake>,
) -> Html {
    let (name, label, key, intake) =
        (format!("{name}-{key}"), label.clone(), key.clone(), intake.clone());
    let onanswer = Callback::from(move |answer| intake.answer(key.clone(), answer));
    if options.is_empty() {
        return html!(<Switch {name} {label} value={*answer == 1} onchange={onanswer.reform(usize::from)} />);
    }
    let options: Vec<_> =
        options.iter().enumerate().map(|(index, text)| (index.to_string(), text.clone())).collect();
    let onchange = onanswer.reform(|index: String| index.parse().unwrap_or_default());
    html!(<Dropdown {name} {label} {options} value={answer.to_string()} {onchange} />)
}

fn preview(name: &str, Summary { preview, picture, .. }: &Summary) -> Html {
    let row = |(index, cells): (usize, &Vec<String>)| {
        let tag = if index == 0 { "th" } else { "td" };
        html!(<tr>for cell in cells { <@{tag}>{cell}</@> }</tr>)
    };
    html! {
        <div class="scroll" tabindex="0" role="group" aria-label="The first rows" data-testid={format!("{name}-preview")}>
            if let Some(values) = picture.clone() {
                <Pixels {values} shade={Shade::Amount(0.0, 1.0, Ink::Text)} label="The first images" />
            }
            <table class="data">{for preview.iter().enumerate().map(row)}</table>
        </div>
    }
}
