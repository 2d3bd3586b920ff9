//! A text classifier as a safetensors file, with the PyTorch that loads it.

use runtime::files::FileTask;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::save_network::Snippet;
use super::{Control, Icon};
use crate::job::{FileJobs, Finished};
use crate::page::status::use_error;
use crate::{export, store};

#[derive(Properties, PartialEq)]
pub struct SaveClassifierProps {
    /// Names the file.
    pub title: AttrValue,
    /// Of a packed `embed::sentiment::Classifier`. Without it, the button is disabled.
    pub id: Option<String>,
}

#[component]
pub fn SaveClassifier(SaveClassifierProps { title, id }: &SaveClassifierProps) -> Html {
    let file_jobs = use_memo((), |()| FileJobs::default());
    let (snippet, error) = (use_state(|| None::<String>), use_state_eq(|| None));
    use_error((*error).clone());
    let file_name = export::file_name(title, "safetensors");
    let onfinish = {
        let (file_name, snippet) = (file_name.clone(), snippet.setter());
        Callback::from(move |Finished { outcome, blob, .. }| {
            if let Some(blob) = blob.filter(|_| outcome.error.is_none()) {
                export::save_blob(&file_name, &blob);
            }
            snippet.set(outcome.snippet);
            error.set(outcome.error);
        })
    };
    let (disabled, id) = (id.is_none(), id.clone().unwrap_or_default());
    let onclick = move |_| {
        let (id, file_jobs, onfinish) = (id.clone(), file_jobs.clone(), onfinish.clone());
        let task = FileTask::WriteClassifier { file_name: file_name.clone() };
        spawn_local(async move {
            match store::blob(&id, Callback::noop()).await {
                Ok(blob) => file_jobs.start(&task, &[blob], onfinish),
                Err(error) => onfinish.emit(Finished::failed(error.to_string())),
            }
        });
    };
    html! {
        <Control name="save-network">
            <button data-testid="save-network" {disabled} {onclick}>{Icon::Save}{"Save the model"}</button>
            if let Some(code) = (*snippet).clone() {
                <Snippet {code} onclose={move |()| snippet.set(None)} />
            }
        </Control>
    }
}
