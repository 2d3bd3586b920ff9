//! One kept artefact.

use js_sys::Date;
use runtime::{Artefact, Kind};
use ui::course::Lab;
use ui::page::{route, status};
use ui::store::own::Kept;
use ui::store::{bundle, shelf};
use ui::widgets::{Entry, Icon};
use wasm_bindgen::JsValue;
use yew::prelude::*;

use crate::{export, numbers};

const LONGEST_NAME: usize = 120;

#[derive(Properties, PartialEq)]
pub struct ItemProps {
    pub kept: Kept,
}

#[component]
pub fn Item(ItemProps { kept }: &ItemProps) -> Html {
    let Artefact { id, name, provenance, size, .. } = kept.artefact.clone();
    let date = String::from(
        Date::new(&kept.made.into()).to_locale_date_string("en-GB", &JsValue::UNDEFINED),
    );
    let origin = Lab::find(&kept.lab).map_or(String::new(), |lab| format!("{} · ", lab.title));
    let rename = {
        let kept = kept.clone();
        move |name: String| {
            let fits = (1..=LONGEST_NAME).contains(&name.trim().chars().count());
            status::flash(
                (!fits).then(|| format!("A name must have from 1 to {LONGEST_NAME} characters.")),
            );
            if fits {
                Kept {
                    artefact: Artefact { name: name.trim().into(), ..kept.artefact.clone() },
                    ..kept.clone()
                }
                .save();
            }
        }
    };
    let export = {
        let (kept, file) = (kept.clone(), export::file_name(&name, "chalknet"));
        move |_| {
            export::save_blob(&file, &bundle::write(std::slice::from_ref(&kept), Vec::new(), &[]))
        }
    };
    html! {
        <div class="card work-item" data-testid="kept" data-id={id.clone()}>
            <Entry name="name" label="Name" text={name.clone()} onchange={rename} />
            <div class="row">
                <a class="button" data-testid="open" href={link(kept)}>{"Open"}</a>
                <button data-testid="export" onclick={export}>{Icon::Save}{"Export"}</button>
                <Delete what={format!("“{name}”")} onconfirm={move |()| shelf::remove(&id)} />
            </div>
            <p class="hint">{format!("{origin}{date} · {}. {provenance}", numbers::bytes(size.into()))}</p>
        </div>
    }
}

/// Where it can be used.
fn link(Kept { artefact, lab, query, .. }: &Kept) -> String {
    let id = &artefact.id;
    match (artefact.kind, lab.as_str()) {
        (Kind::Vectors, _) => route::href("words", &format!("vectors={id}")),
        (Kind::Corpus, _) => route::href("word2vec", &format!("corpus={id}")),
        (Kind::Network, "xor") => {
            route::href(lab, format!("{query}&network={id}").trim_start_matches('&'))
        }
        (Kind::Network, _) => route::href(lab, &format!("model={id}")),
        (Kind::Data, _) => route::href(lab, query),
    }
}

#[derive(Properties, PartialEq)]
pub struct DeleteProps {
    pub what: AttrValue,
    pub onconfirm: Callback<()>,
}

/// Asks before it deletes.
#[component]
pub fn Delete(DeleteProps { what, onconfirm }: &DeleteProps) -> Html {
    let asking = use_state_eq(|| false);
    let (is_asking, ask, relent) = (*asking, asking.setter(), asking.setter());
    let onconfirm = onconfirm.clone();
    let label = if is_asking { "Really delete" } else { "Delete" };
    html! {
        <button class={classes!(is_asking.then_some("danger"))} data-testid="delete" aria-label={format!("{label} {what}")}
            onblur={move |_| relent.set(false)} onclick={move |_| if is_asking { onconfirm.emit(()) } else { ask.set(true) }}>
            {label}
        </button>
    }
}
