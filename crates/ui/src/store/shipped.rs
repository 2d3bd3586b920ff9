//! What `bake` made. The catalogue says which of it this site has.

use runtime::{Artefact, Progress};
use web_sys::{AbortController, Blob};
use yew::Callback;

use super::fetch::Failure;
use super::{StoreError, catalogue, download, large};
use crate::numbers;

pub(super) const BAKING: &str =
    "The data is still being prepared. This lab opens when it is ready.";
/// In letters that are wrong, missing or swapped.
const LARGEST_TYPING_MISTAKE: usize = 2;
const LONGEST_SHOWN_ID: usize = 60;

pub async fn catalogue() -> Result<Vec<Artefact>, StoreError> {
    Ok(catalogue::get().await?.artefacts)
}

pub(super) async fn blob(id: &str, progress: Callback<Progress>) -> Result<Blob, StoreError> {
    let artefact = find(id, &progress).await?;
    let (name, size) = (artefact.name.clone(), artefact.size);
    if large::must_wait(&artefact) && !download::is_at_hand(id).await {
        return Err(StoreError::Large { name, size });
    }
    let label = format!("{name}, {}", numbers::bytes(size.into()));
    let progress =
        progress.reform(move |arrived: u32| Progress::new(&label, arrived as f32 / size as f32));
    progress.emit(0);
    download::download(&artefact, progress).await.map_err(|failure| failed(&artefact, failure))
}

/// Downloads a file for later use without a network. `progress` hears how many bytes have arrived.
pub async fn keep_offline(
    artefact: &Artefact,
    stop: &AbortController,
    progress: &dyn Fn(u32),
) -> Result<(), StoreError> {
    let kept = download::fetch_and_keep(artefact, stop, progress).await;
    kept.map(drop).map_err(|failure| failed(artefact, failure))
}

fn failed(artefact: &Artefact, failure: Failure) -> StoreError {
    StoreError::Download { name: format!("“{}”", artefact.name), cause: failure.to_string() }
}

async fn find(id: &str, progress: &Callback<Progress>) -> Result<Artefact, StoreError> {
    loop {
        let listed = catalogue::get().await?;
        match listed.artefacts.iter().find(|artefact| artefact.id == id) {
            Some(artefact) => return Ok(artefact.clone()),
            None if listed.is_growing => progress.emit(Progress::new(BAKING, None)),
            None => return Err(not_listed(id, listed.artefacts.iter().map(|it| it.id.as_str()))),
        }
        catalogue::wait_for_more().await;
    }
}

fn not_listed<'a>(id: &str, listed: impl Iterator<Item = &'a str>) -> StoreError {
    let id: String = id.chars().take(LONGEST_SHOWN_ID).collect();
    let distances = listed.map(|other| (strsim::osa_distance(&id.to_lowercase(), other), other));
    match distances.min() {
        Some((..=LARGEST_TYPING_MISTAKE, nearest)) => {
            StoreError::Mistyped { id, nearest: nearest.into() }
        }
        _ => StoreError::NotShipped(id),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistyped_id_is_answered_with_the_nearest_one() {
        let message =
            |id| not_listed(id, ["skipgram", "pretrained", "mnist"].into_iter()).to_string();
        for (typed, meant) in
            [("pretrianed", "pretrained"), ("Skip-gram", "skipgram"), ("MNIST", "mnist")]
        {
            assert!(message(typed).contains(&format!("Did you mean “{meant}”?")), "{typed}");
        }
        assert!(message("glove").contains("no data called “glove”"));
        assert!(!message("glove").contains("Did you mean") && !message("glove").contains("cargo"));
    }
}
