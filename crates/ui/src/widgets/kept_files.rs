//! A menu of the files that the student has loaded before, in this lab or in another.

use runtime::files::FileKind;
use runtime::{Artefact, Kind};
use yew::prelude::*;

use super::Dropdown;
use crate::page::route::use_route;
use crate::store::use_own_files;

#[derive(Properties, PartialEq)]
pub struct KeptFilesProps {
    pub name: AttrValue,
    pub kind: FileKind,
    pub onload: Callback<Artefact>,
}

#[component]
pub fn KeptFiles(KeptFilesProps { name, kind, onload }: &KeptFilesProps) -> Html {
    let (mut files, query) = (use_own_files(*kind), use_route().query);
    // Vectors, corpora and networks are in their labs' own menus, beside the shipped ones.
    files.retain(|file| file.kind == Kind::Data && !query.contains(&file.id));
    if files.is_empty() {
        return Html::default();
    }
    let named = files.iter().rev().map(|file| (file.id.clone(), file.name.clone()));
    let options: Vec<_> = [(String::new(), "Choose…".into())].into_iter().chain(named).collect();
    let onchange =
        onload.filter_reform(move |id: String| files.iter().find(|it| it.id == id).cloned());
    let onchange = Callback::from(move |id| _ = onchange.emit(id));
    html!(<Dropdown {name} label="Or use a file from “My work”" {options} value="" {onchange} />)
}
