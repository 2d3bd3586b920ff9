//! A student's file, put in the box of documents. What is too long for it goes to the next lab.

use formats::documents::Documents;
use runtime::link;
use ui::numbers;
use ui::page::{route, use_notice};
use ui::store::use_loaded;
use yew::prelude::*;

use super::controls::ControlsProps;
use crate::{MOST_CHARACTERS, MOST_DOCUMENTS};

/// Opens the file that the link names.
#[component]
pub fn OpenFile(ControlsProps { settings }: &ControlsProps) -> Html {
    let id = Some(settings.file.clone()).filter(|id| !id.is_empty());
    let text = use_loaded(id, |bytes| formats::packed::unpack(bytes).map(lines));
    use_effect_with(text.clone(), {
        let settings = settings.clone();
        move |text| {
            // The text goes into the link, which then works in any browser.
            if let Some(Some(text)) = text.as_deref() {
                settings.replace(|s| s.set_documents(text.clone()));
            }
        }
    });
    let is_too_long = text.is_some_and(|text| text.is_none());
    use_notice(is_too_long.then(|| {
        let [characters, documents] = [MOST_CHARACTERS, MOST_DOCUMENTS].map(numbers::whole);
        format!(
            "Your file is not shown. This lab takes up to {characters} characters in {documents} \
             documents, and the file has more. The next lab can count it all."
        )
    }));
    let href =
        route::href("counts", &format!("matrix=own&text-file={}", link::escape(&settings.file)));
    html! {
        if is_too_long {
            <div><a class="button" data-testid="open-in-counts" {href}>{"Count it in the next lab"}</a></div>
        }
    }
}

/// A document a line, if they fit.
fn lines(Documents(documents): Documents) -> Option<String> {
    (documents.len() <= MOST_DOCUMENTS).then_some(())?;
    let lines =
        documents.iter().map(|document| document.text.lines().collect::<Vec<_>>().join(" "));
    Some(lines.collect::<Vec<_>>().join("\n"))
        .filter(|text| text.chars().count() <= MOST_CHARACTERS)
}
