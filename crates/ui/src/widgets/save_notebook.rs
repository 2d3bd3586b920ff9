//! The lab's current settings as a Jupyter notebook.

use gloo::utils::window;
use runtime::Artefact;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Response;
use yew::prelude::*;

use super::{Control, Icon};
use crate::notebook::{self, Notebook};
use crate::page::status::{self, use_error};
use crate::{export, store};

#[derive(Properties, PartialEq)]
pub struct SaveNotebookProps {
    /// A press calls this with a callback, to which the lab then gives its notebook.
    pub onrequest: Callback<Callback<Notebook>>,
}

#[component]
pub fn SaveNotebook(SaveNotebookProps { onrequest }: &SaveNotebookProps) -> Html {
    let error = use_state_eq(|| None);
    use_error((*error).clone());
    let onready = Callback::from(move |notebook| {
        let error = error.clone();
        spawn_local(async move { error.set(save(notebook).await.err()) });
    });
    let onclick = onrequest.reform(move |_| onready.clone());
    html! {
        <Control name="save-notebook">
            <button data-testid="save-notebook" title="The same model in Python, for Jupyter or Colab" {onclick}>
                {Icon::Save}{"Save a Python notebook"}
            </button>
        </Control>
    }
}

async fn save(mut notebook: Notebook) -> Result<(), String> {
    let failed = "Could not download the notebook. Check the connection, then press again.";
    let mut source = fetch_text(notebook.path).await.ok_or(failed)?;
    while let Some((line, path)) = notebook::next_part(&source) {
        source = source.replacen(line, &fetch_text(&path).await.ok_or(failed)?, 1);
    }
    // The site does not have a student's own data, so the notebook cannot download it.
    notebook.data.dedup();
    for id in notebook.data.iter().filter(|id| Artefact::is_own(id)) {
        let blob = store::blob(id, Callback::noop()).await.map_err(|error| error.to_string())?;
        export::save_blob(&notebook::file_name(id), &blob);
        status::flash(Some("Your data was saved too. Keep it beside the notebook.".into()));
    }
    let name = notebook.path.rsplit('/').next().unwrap_or_default().replace(".py", ".ipynb");
    export::save(&name, notebook.to_json(&source).as_bytes());
    Ok(())
}

async fn fetch_text(path: &str) -> Option<String> {
    let response = JsFuture::from(window().fetch_with_str(&store::asset(path))).await.ok()?;
    let text = Some(response.unchecked_into::<Response>()).filter(Response::ok)?.text().ok()?;
    JsFuture::from(text).await.ok()?.as_string().filter(|text| text.contains("# %%"))
}
