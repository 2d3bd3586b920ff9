//! A network or a text classifier as a safetensors file, with the PyTorch that loads it.

use std::rc::Rc;

use formats::packed;
use nn::Network;
use runtime::files::FileTask;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, HtmlDialogElement};
use yew::prelude::*;

use super::{Control, Icon};
use crate::job::{FileJobs, Finished};
use crate::page::status::use_error;
use crate::{export, store};

/// Give `network` or `id`. With neither, the button is disabled.
#[derive(Properties, PartialEq)]
pub struct SaveNetworkProps {
    /// Names the file.
    pub title: AttrValue,
    #[prop_or_default]
    pub network: Option<Rc<Network>>,
    /// Of an artefact of `Kind::Network`.
    #[prop_or_default]
    pub id: Option<AttrValue>,
    /// What the inputs are, with any scaling: "784 pixels, row by row, from 0 (paper) to 1 (ink)".
    #[prop_or_default]
    pub inputs: AttrValue,
}

#[component]
pub fn SaveNetwork(SaveNetworkProps { title, network, id, inputs }: &SaveNetworkProps) -> Html {
    let file_name = export::file_name(title, "safetensors");
    let task = FileTask::WriteNetwork { file_name: file_name.clone(), inputs: inputs.to_string() };
    let model =
        network.clone().map(Model::Network).or(id.as_deref().map(|id| Model::Stored(id.into())));
    html!(<SaveModel label="Save the network" {file_name} {task} {model} />)
}

#[derive(Properties, PartialEq)]
pub struct SaveClassifierProps {
    /// Names the file.
    pub title: AttrValue,
    /// Of a packed `embed::sentiment::Classifier`. Without it, the button is disabled.
    pub id: Option<String>,
}

#[component]
pub fn SaveClassifier(SaveClassifierProps { title, id }: &SaveClassifierProps) -> Html {
    let file_name = export::file_name(title, "safetensors");
    let task = FileTask::WriteClassifier { file_name: file_name.clone() };
    html!(<SaveModel label="Save the model" {file_name} {task} model={id.clone().map(Model::Stored)} />)
}

#[derive(Clone, PartialEq)]
enum Model {
    Network(Rc<Network>),
    /// An artefact's id.
    Stored(String),
}

impl Model {
    async fn packed(self) -> Result<Blob, String> {
        match self {
            Self::Network(network) => Ok(export::blob(&packed::pack(&*network))),
            Self::Stored(id) => {
                store::blob(&id, Callback::noop()).await.map_err(|it| it.to_string())
            }
        }
    }
}

#[derive(Properties, PartialEq)]
struct SaveModelProps {
    label: &'static str,
    file_name: String,
    task: FileTask,
    model: Option<Model>,
}

#[component]
fn SaveModel(SaveModelProps { label, file_name, task, model }: &SaveModelProps) -> Html {
    let file_jobs = use_memo((), |()| FileJobs::default());
    let (snippet, error) = (use_state(|| None::<String>), use_state_eq(|| None));
    use_error((*error).clone());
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
    let (disabled, model, task) = (model.is_none(), model.clone(), task.clone());
    let onclick = move |_| {
        let Some(model) = model.clone() else { return };
        let (task, file_jobs, onfinish) = (task.clone(), file_jobs.clone(), onfinish.clone());
        spawn_local(async move {
            match model.packed().await {
                Ok(blob) => file_jobs.start(&task, &[blob], onfinish),
                Err(error) => onfinish.emit(Finished::failed(error)),
            }
        });
    };
    html! {
        <Control name="save-network">
            <button data-testid="save-network" {disabled} {onclick}>{Icon::Save}{label}</button>
            if let Some(code) = (*snippet).clone() {
                <Snippet {code} onclose={move |()| snippet.set(None)} />
            }
        </Control>
    }
}

#[derive(Properties, PartialEq)]
struct SnippetProps {
    code: String,
    onclose: Callback<()>,
}

#[component]
fn Snippet(SnippetProps { code, onclose }: &SnippetProps) -> Html {
    let dialog = use_node_ref();
    use_effect_with(dialog.clone(), |dialog| {
        dialog.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal());
    });
    html! {
        <dialog ref={dialog} class="stack" aria-label="Saved as safetensors" onclose={onclose.reform(|_| ())}>
            <h2>{"Saved as safetensors"}</h2>
            <p>{"This loads the file in PyTorch."}</p>
            <pre class="snippet scroll" tabindex="0" data-testid="snippet"><code>{code}</code></pre>
            <button data-testid="close-snippet" onclick={onclose.reform(|_| ())}>{"Close"}</button>
        </dialog>
    }
}
