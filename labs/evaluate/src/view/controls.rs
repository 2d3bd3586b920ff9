//! The panel of settings.

use std::rc::Rc;

use runtime::files::FileKind;
use runtime::{Artefact, Kind};
use ui::store::{use_artefacts, with_names};
use ui::widgets::{Classroom, FileDrop, Fold, Icon, SaveVectors, Switch};
use yew::prelude::*;

use super::scoreboard::still_to_download;
use super::{Results, Settings};
use crate::STANDARD;

const COLUMNS: &str = "Press a score to see its details. ρ says how well the cosines agree with people’s \
    ratings: 1 is best. “Train” downloads the film reviews, and trains a classifier that reads them \
    through these vectors.";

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
        let onclick = settings.setter(move |s, _| {
            s.lists.retain(|list| *list != id);
            if s.test == id {
                (s.test, s.pair, s.section) = (STANDARD[0].0.into(), None, None);
            }
        });
        let label = format!("Remove {name}");
        html!(<button class="chip" data-testid="remove-list" aria-label={label} {onclick}>{name}{Icon::Close}</button>)
    };
    let own_lists = results.tests.iter().filter(|(key, _)| settings.lists.contains(key));
    let download = still_to_download(results).map(|size| format!("This downloads {size}."));
    let downloaded = results.downloaded();
    let add_set = settings
        .setter(move |s, set: Artefact| (s.vectors, s.scored) = (set.id, downloaded.clone()));
    html! {
        <div class="controls">
            <Switch name="shared" label="Only words that all sets have" value={settings.shared}
                help="Every set then gets the same questions." onchange={settings.setter(|s, on| s.shared = on)} />
            if let Some(download) = download { <p class="hint">{download}</p> }
            <Classroom value={settings.classroom} onchange={settings.setter(|s, on| s.classroom = on)} />
            <p class="hint">{COLUMNS}</p>
            <Fold name="without" label="Which sets">{for sets.into_iter().map(include)}</Fold>
            <FileDrop kind={FileKind::WordList} onload={add_list} />
            <div class="chips" hidden={settings.lists.is_empty()}>{for own_lists.map(own_list)}</div>
            <FileDrop name="vectors-file" kind={FileKind::Vectors} onload={add_set} />
            if let Some((set, _)) = results.chosen(settings) {
                <p class="hint"><strong>{format!("{}. ", set.name)}</strong>{with_names(&set.provenance)}</p>
                <SaveVectors id={set.id.clone()} />
            }
        </div>
    }
}
