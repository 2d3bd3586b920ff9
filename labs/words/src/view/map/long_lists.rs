//! A selection is in the link if it fits. A longer one is kept in the browser, and the link has its
//! id in place of the words.

use std::rc::Rc;

use crate::view::Settings;
use formats::packed;
use runtime::files::FileKind;
use runtime::link::VALUE_LIMIT;
use runtime::{Artefact, Kind};
use ui::store::{self, use_loaded};
use ui::widgets::{FileDrop, Fold};
use ui::{export, numbers};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

/// The id that stands for a long list.
pub fn id(list: &[String]) -> Option<&String> {
    let is_id = |word: &&String| {
        let digits = word.strip_prefix("my-").unwrap_or_default();
        digits.len() == 12 && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
    };
    list.first().filter(|_| list.len() == 1).filter(is_id)
}

pub fn select(settings: &Settings, words: Vec<String>) {
    if words.iter().map(|word| word.chars().count() + 1).sum::<usize>() <= VALUE_LIMIT {
        return settings.set(|s| s.picked = words);
    }
    let (bytes, count) = (packed::pack(&words), numbers::whole(words.len()));
    let provenance = "Selected on the map of words.".to_owned();
    let artefact = Artefact::of(&bytes, Kind::Data, format!("{count} words"), provenance);
    let id = artefact.id.clone();
    store::put(artefact, export::blob(&bytes));
    settings.set(|s| s.picked = vec![id]);
}

/// The words of one of the settings' lists. A kept one is `None` until it has been opened.
#[hook]
pub fn use_words(list: &[String]) -> Option<Rc<Vec<String>>> {
    let kept = use_loaded(id(list).cloned(), packed::unpack::<Vec<String>>);
    if id(list).is_some() { kept } else { Some(Rc::new(list.to_vec())) }
}

pub fn picker(settings: &Settings, name: AttrValue) -> Html {
    let settings = settings.clone();
    let onload = move |Artefact { id, .. }| {
        let settings = settings.clone();
        spawn_local(async move {
            let bytes = store::bytes(&id, Callback::noop()).await.unwrap_or_default();
            if let Ok(words) = packed::unpack(&bytes) {
                select(&settings, words);
            }
        });
    };
    html! {
        <Fold name={format!("{name}s")} label="Select the words of a file">
            <FileDrop {name} kind={FileKind::Selection} {onload} />
        </Fold>
    }
}
