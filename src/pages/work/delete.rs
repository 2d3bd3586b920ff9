//! Deleting asks first, and can be undone.

use ui::store::Table;
use ui::store::records::Record;
use yew::prelude::*;

/// What the latest deletion took away.
#[derive(Clone, PartialEq)]
pub struct Deleted {
    what: AttrValue,
    table: Table,
    records: Vec<(String, Record)>,
}

#[derive(Properties, PartialEq)]
pub struct DeleteProps {
    pub what: AttrValue,
    pub table: Table,
    /// It deletes the records whose ids start with this.
    pub prefix: AttrValue,
    pub ondelete: Callback<Option<Deleted>>,
}

#[component]
pub fn Delete(DeleteProps { what, table, prefix, ondelete }: &DeleteProps) -> Html {
    let asking = use_state_eq(|| false);
    let onclick = {
        let (asking, what, table) = (asking.clone(), what.clone(), *table);
        let (prefix, ondelete) = (prefix.clone(), ondelete.clone());
        move |event: MouseEvent| {
            // The second half of a double click is no answer to the question.
            if event.detail() > 1 {
                return;
            }
            let is_confirmed = *asking;
            asking.set(!is_confirmed);
            if is_confirmed {
                let records = table.starting(&prefix);
                records.iter().for_each(|(id, _)| table.remove(id));
                ondelete.emit(Some(Deleted { what: what.clone(), table, records }));
            }
        }
    };
    let (label, class) = if *asking { ("Really delete", "danger") } else { ("Delete", "") };
    let onblur = move |_| asking.set(false);
    html! {
        <button {class} data-testid="delete" aria-label={format!("{label} {what}")} {onblur} {onclick}>{label}</button>
    }
}

#[derive(Properties, PartialEq)]
pub struct UndoProps {
    pub deleted: Option<Deleted>,
    pub onchange: Callback<Option<Deleted>>,
}

#[component]
pub fn Undo(UndoProps { deleted, onchange }: &UndoProps) -> Html {
    let offer = deleted.clone().map(|Deleted { what, table, records }| {
        let onclick = onchange.reform(move |_| {
            records.iter().for_each(|(_, record)| table.put(record.clone()));
            None
        });
        html! {
            <div class="card toolbar">
                <p>{format!("Deleted {what}.")}</p>
                <button data-testid="undo" {onclick}>{"Undo"}</button>
            </div>
        }
    });
    html!(<div class="work-undo" role="status">{offer}</div>)
}
