//! Stored texts, whether the site ships them or a student loaded them.

use formats::collection::{Collection, Work};
use formats::documents::{Document, Documents};
use runtime::{Artefact, Inputs, JobError};

/// Each passage of a shipped work becomes a document.
pub fn load(id: &str, inputs: &mut Inputs) -> Result<Vec<Document>, JobError> {
    if Artefact::is_own(id) {
        return Ok(inputs.next_packed::<Documents>()?.0);
    }
    let passages = |Work { title, passages, .. }| {
        passages.into_iter().map(move |text| Document { name: title.clone(), text })
    };
    Ok(inputs.next_packed::<Collection>()?.0.into_iter().flat_map(passages).collect())
}

/// At most `most` of the items, evenly spread from the first on.
pub fn sample<T: Clone>(items: &[T], most: usize) -> Vec<T> {
    let count = items.len().min(most);
    (0..count).map(|index| items[index * items.len() / count].clone()).collect()
}
