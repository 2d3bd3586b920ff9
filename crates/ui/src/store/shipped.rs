//! What `bake` made. The catalogue says which of it this site has.

use runtime::{Artefact, CATALOGUE, Progress, message};
use web_sys::Blob;
use yew::Callback;

use super::download::{Failure, download};
use super::{StoreError, open};
use crate::numbers;
use crate::watched::Watched;

thread_local! {
    pub(super) static LISTED: Watched<Option<Vec<Artefact>>> = Watched::default();
}

pub async fn catalogue() -> Result<Vec<Artefact>, StoreError> {
    if let Some(listed) = LISTED.with(|listed| listed.get().clone()) {
        return Ok(listed);
    }
    let blob =
        download(CATALOGUE, None, Callback::noop()).await.map_err(|failure| match failure {
            Failure::Status(404) => StoreError::NoData,
            _ => {
                StoreError::Download { name: "the list of data".into(), cause: failure.to_string() }
            }
        })?;
    // Some servers answer any missing file with the home page.
    let catalogue: Vec<Artefact> =
        message::decode(&open(&blob).await?).map_err(|_| StoreError::NoData)?;
    LISTED.with(|listed| listed.change(|listed| *listed = Some(catalogue.clone())));
    Ok(catalogue)
}

pub(super) async fn blob(id: &str, progress: Callback<Progress>) -> Result<Blob, StoreError> {
    let listed = catalogue().await?.into_iter().find(|artefact| artefact.id == id);
    let Artefact { name, size, .. } =
        listed.ok_or_else(|| StoreError::NotShipped(id.chars().take(60).collect()))?;
    let label = format!("{name}, {}", numbers::bytes(size.into()));
    let progress =
        progress.reform(move |arrived: u32| Progress::new(&label, arrived as f32 / size as f32));
    let failed = |failure: Failure| StoreError::Download {
        name: format!("“{name}”"),
        cause: failure.to_string(),
    };
    download(id, Some(size), progress).await.map_err(failed)
}
