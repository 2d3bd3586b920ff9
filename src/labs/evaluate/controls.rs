//! The panel of settings.

use std::rc::Rc;

use protocol::Artefact;
use protocol::files::FileKind;
use yew::prelude::*;

use super::{Results, Settings};
use crate::widgets::{FileDrop, Icon, SaveVectors, Switch};

#[derive(Properties, PartialEq)]
pub(super) struct ControlsProps {
    pub settings: Settings,
    pub results: Rc<Results>,
    /// Whether the site has the list of obscenities.
    pub has_list: bool,
}

#[component]
pub(super) fn Controls(ControlsProps { settings, results, has_list }: &ControlsProps) -> Html {
    let add_list = settings.setter(|s, list: Artefact| {
        s.lists.retain(|id| *id != list.id);
        s.lists.push(list.id.clone());
        (s.test, s.pair, s.section) = (list.id, None, None);
    });
    let own_list = |(id, name): &(String, String)| {
        let id = id.clone();
        let onclick = settings.setter(move |s, _| s.lists.retain(|list| *list != id));
        html!(<button class="chip" data-testid="remove-list" aria-label={format!("Remove {name}")} {onclick}>{name}{Icon::Close}</button>)
    };
    html! {
        <div class="controls">
            <Switch name="shared" label="Only words that all sets have" value={settings.shared} onchange={settings.setter(|s, on| s.shared = on)} />
            if *has_list {
                <Switch name="classroom" label="Hide obscenities" value={settings.classroom} onchange={settings.setter(|s, on| s.classroom = on)} />
            }
            <p class="hint">{"ρ is Spearman’s correlation with people’s ratings. Review accuracy trains a classifier on the frozen vectors, always with all their words."}</p>
            <FileDrop kind={FileKind::WordList} onload={add_list} />
            <div class="chips" hidden={settings.lists.is_empty()}>{for results.tests.iter().filter(|(key, _)| settings.lists.contains(key)).map(own_list)}</div>
            <FileDrop name="vectors-file" kind={FileKind::Vectors} onload={settings.setter(|s, set: Artefact| s.vectors = set.id)} />
            if let Some((set, _)) = results.chosen(settings) {
                <p class="hint"><strong>{format!("{}. ", set.name)}</strong>{&set.provenance}</p>
                <SaveVectors id={set.id.clone()} />
            }
        </div>
    }
}
