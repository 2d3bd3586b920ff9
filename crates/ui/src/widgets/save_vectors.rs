//! Word vectors as files for other tools.

use formats::word2vec::Format;
use runtime::files::FileTask;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{Control, Icon, Menu};
use crate::job::{FileJobs, Finished};
use crate::page::status::{self, use_error};
use crate::{export, store};

/// Each with its test id, its label and the end of its file's name.
const FORMATS: [(Format, &str, &str, &str); 4] = [
    (Format::Text, "save-text", "word2vec text", "txt"),
    (Format::Binary, "save-binary", "word2vec binary", "bin"),
    (Format::ProjectorVectors, "save-projector-vectors", "Projector: the vectors", "vectors.tsv"),
    (Format::ProjectorLabels, "save-projector-labels", "Projector: their labels", "labels.tsv"),
];

#[derive(Properties, PartialEq)]
pub struct SaveVectorsProps {
    /// Of an artefact of `Kind::Vectors`.
    pub id: AttrValue,
}

#[component]
pub fn SaveVectors(SaveVectorsProps { id }: &SaveVectorsProps) -> Html {
    let (file_jobs, error) = (use_memo((), |()| FileJobs::default()), use_state_eq(|| None));
    use_error((*error).clone());
    let item = |(format, test_id, label, extension): (Format, &'static str, &'static str, &str)| {
        let (name, error) = (export::file_name(id, extension), error.setter());
        let onfinish = Callback::from(move |Finished { outcome, blob, .. }| {
            if let Some(blob) = blob.filter(|_| outcome.error.is_none()) {
                export::save_blob(&name, &blob);
                status::flash(outcome.reading.warnings.into_iter().next());
            }
            error.set(outcome.error);
        });
        let (id, file_jobs) = (id.clone(), file_jobs.clone());
        let onclick = move |_| {
            let (id, file_jobs, onfinish) = (id.clone(), file_jobs.clone(), onfinish.clone());
            spawn_local(async move {
                match store::blob(&id, Callback::noop()).await {
                    Ok(blob) => file_jobs.start(&FileTask::WriteVectors(format), &[blob], onfinish),
                    Err(error) => onfinish.emit(Finished::failed(error.to_string())),
                }
            });
        };
        html!(<button class="quiet" data-testid={test_id} {onclick}>{label}</button>)
    };
    html! {
        <Control name="save-vectors">
            <div class="save-vectors" data-testid="save-vectors">
                <Menu label="Save the vectors" summary={html!(<>{Icon::Save}{"Save the vectors"}{Icon::Down}</>)}>
                    {for FORMATS.map(item)}
                </Menu>
            </div>
        </Control>
    }
}
