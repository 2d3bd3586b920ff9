//! One kept artefact.

use js_sys::Date;
use runtime::Artefact;
use ui::course::Lab;
use ui::page::{route, status};
use ui::store::own::{self, Kept};
use ui::store::{bundle, records, use_points_size, use_suits, with_names};
use ui::widgets::{Entry, Icon};
use ui::{export, numbers};
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::delete::{Delete, Deleted};
use super::links;

const LONGEST_NAME: usize = 120;

#[derive(Properties, PartialEq)]
pub struct ItemProps {
    pub kept: Kept,
    pub ondelete: Callback<Option<Deleted>>,
}

#[component]
pub fn Item(ItemProps { kept, ondelete }: &ItemProps) -> Html {
    records::use_changes();
    let Artefact { id, name, .. } = &kept.artefact;
    let name = with_names(name);
    let places = links::places(kept, &*use_suits(&kept.artefact), use_points_size(&kept.artefact));
    let open = places.first().map(|(lab, query)| route::href(lab, query));
    let other_labs = places.iter().skip(1).filter_map(|(lab, query)| {
        Some(html!(<a data-testid="open-in" href={route::href(lab, query)}>{title(lab)?}</a>))
    });
    let onchange = {
        let id = id.clone();
        move |name: String| rename(&id, name.trim())
    };
    let onclick = {
        let (kept, file) = (kept.clone(), export::file_name(&name, "chalknet"));
        move |_| {
            export::save_blob(&file, &bundle::write(std::slice::from_ref(&kept), Vec::new(), &[]))
        }
    };
    html! {
        <div class="card work-item" data-testid="kept" data-id={id.clone()}>
            <Entry name="name" label="Name" text={name.clone()} {onchange} />
            <div class="row">
                <a class="button" data-testid="open" href={open}>{"Open"}</a>
                <button data-testid="export" {onclick}>{Icon::Save}{"Export"}</button>
                <Delete what={format!("“{name}”")} table={records::TABLE} prefix={id.clone()} {ondelete} />
            </div>
            if records::TABLE.refusal(id).is_some() {
                <p class="hint work-unsaved" data-testid="unsaved">{"Not stored: it is only in this tab."}</p>
            }
            <p class="hint">{description(kept)}</p>
            if places.len() > 1 {
                <p class="hint work-places">{"Also opens in:"}{for other_labs}</p>
            }
        </div>
    }
}

fn title(lab: &str) -> Option<&'static str> {
    Lab::find(lab).map(|lab| lab.title)
}

fn description(Kept { artefact, lab, made, .. }: &Kept) -> String {
    let date = Date::new(&(*made).into()).to_locale_date_string("en-GB", &JsValue::UNDEFINED);
    let origin = title(lab).map(|title| format!("{title} · ")).unwrap_or_default();
    let size = numbers::bytes(artefact.size.into());
    format!("{origin}{} · {size}. {}", String::from(date), with_names(&artefact.provenance))
}

fn rename(id: &str, name: &str) {
    let fits = (1..=LONGEST_NAME).contains(&name.chars().count());
    status::flash(
        (!fits).then(|| format!("A name must have from 1 to {LONGEST_NAME} characters.")),
    );
    if fits {
        own::rename(id, name);
    }
}
