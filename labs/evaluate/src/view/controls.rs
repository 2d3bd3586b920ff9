//! The panel of settings.

use std::rc::Rc;

use runtime::files::FileKind;
use runtime::{Artefact, Kind};
use ui::store::use_artefacts;
use ui::widgets::{Classroom, FileDrop, Fold, Icon, SaveVectors, Switch};
use yew::prelude::*;

use super::{Results, Settings};

#[derive(Properties, PartialEq)]
pub(super) struct ControlsProps {
    pub settings: Settings,
    pub results: Rc<Results>,
}

#[component]
pub(super) fn Controls(ControlsProps { settings, results }: &ControlsProps) -> Html {
    let sets = use_artefacts(Kind::Vectors);
    let include = |Artefact { id, name, .. }: Artefact| {
        let (key, value) = (format!("include-{id}"), !settings.without.contains(&id));
        let onchange = settings.setter(move |s, on: bool| {
            s.without.retain(|other| *other != id);
            s.without.extend((!on).then(|| id.clone()));
        });
        html!(<Switch name={key} label={name} {value} {onchange} />)
    };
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
            <Classroom value={settings.classroom} onchange={settings.setter(|s, on| s.classroom = on)} />
            <p class="hint">{"ρ is Spearman’s correlation with people’s ratings. Review accuracy trains a classifier on the frozen vectors, always with all their words."}</p>
            <Fold name="without" label="Which sets">{for sets.into_iter().map(include)}</Fold>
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
