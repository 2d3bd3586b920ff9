//! A student's files, put in the box of documents. What is too long for it goes to the next lab.

use formats::documents::Documents;
use runtime::files::FileKind;
use runtime::{Artefact, link};
use ui::page::{route, use_notice};
use ui::widgets::FileDrop;
use ui::{numbers, store};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::controls::ControlsProps;
use crate::{MOST_CHARACTERS, MOST_DOCUMENTS};

#[component]
pub fn OwnFile(ControlsProps { settings }: &ControlsProps) -> Html {
    let too_long = use_state(|| None::<String>);
    use_notice(too_long.as_ref().map(|_| {
        let [characters, documents] = [MOST_CHARACTERS, MOST_DOCUMENTS].map(numbers::whole);
        format!("This lab shows up to {characters} characters in {documents} documents, and that is more. The next lab can count it all.")
    }));
    let onload = {
        let (settings, too_long) = (settings.clone(), too_long.clone());
        move |artefact: Artefact| {
            let (settings, too_long) = (settings.clone(), too_long.clone());
            spawn_local(async move {
                let text = lines(&artefact).await;
                too_long.set(text.is_none().then_some(artefact.id));
                if let Some(text) = text {
                    settings.set(|s| s.documents = text);
                }
            });
        }
    };
    html! {
        <>
            <FileDrop kind={FileKind::Documents} {onload} />
            if let Some(id) = &*too_long {
                <a class="button" data-testid="open-in-counts" href={route::href("counts", &format!("matrix=own&text-file={}", link::escape(id)))}>{"Count it in the next lab"}</a>
            }
        </>
    }
}

/// A document a line, if they fit.
async fn lines(artefact: &Artefact) -> Option<String> {
    // A character takes at most four bytes, and the documents' names take a little more.
    (artefact.size as usize <= 6 * MOST_CHARACTERS).then_some(())?;
    let bytes = store::bytes(&artefact.id, Callback::noop()).await.ok()?;
    let Documents(documents) = formats::packed::unpack(&bytes).ok()?;
    let lines: Vec<String> = documents
        .iter()
        .map(|document| document.text.lines().collect::<Vec<_>>().join(" "))
        .collect();
    Some(lines.join("\n"))
        .filter(|text| lines.len() <= MOST_DOCUMENTS && text.chars().count() <= MOST_CHARACTERS)
}
