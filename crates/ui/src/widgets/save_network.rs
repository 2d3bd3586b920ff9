//! A network as a safetensors file, with the PyTorch that loads it.

use std::rc::Rc;

use formats::{packed, safetensors};
use nn::Network;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::{Control, Icon};
use crate::page::status;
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
    let snippet = use_state(|| None::<String>);
    let save = {
        let (name, inputs, show) =
            (export::file_name(title, "safetensors"), inputs.clone(), snippet.setter());
        Callback::from(move |network: Rc<Network>| {
            export::save(&name, &safetensors::write(&network, &inputs));
            show.set(Some(safetensors::pytorch_snippet(&network, &name, &inputs)));
        })
    };
    let (disabled, network, id) = (network.is_none() && id.is_none(), network.clone(), id.clone());
    let onclick = move |_| match (network.clone(), id.clone(), save.clone()) {
        (Some(network), _, save) => save.emit(network),
        (None, id, save) => spawn_local(async move {
            let bytes = store::bytes(&id.unwrap_or_default(), Callback::noop())
                .await
                .map_err(|e| e.to_string());
            match bytes.and_then(|bytes| packed::unpack(&bytes).map_err(|e| e.to_string())) {
                Ok(network) => save.emit(Rc::new(network)),
                Err(error) => status::flash(Some(error)),
            }
        }),
    };
    html! {
        <Control name="save-network">
            <button data-testid="save-network" {disabled} {onclick}>{Icon::Save}{"Save the network"}</button>
            if let Some(code) = (*snippet).clone() {
                <Snippet {code} onclose={move |()| snippet.set(None)} />
            }
        </Control>
    }
}

#[derive(Properties, PartialEq)]
pub struct SnippetProps {
    pub code: String,
    pub onclose: Callback<()>,
}

#[component]
pub fn Snippet(SnippetProps { code, onclose }: &SnippetProps) -> Html {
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
