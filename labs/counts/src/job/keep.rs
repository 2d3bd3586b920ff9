//! One side's vectors, as an artefact that the `words` lab can open.

use embed::WordVectors;
use embed::latent::Side;
use runtime::{Artefact, Choice, Kind, Made};
use text::Vocabulary;

use super::analysis::Model;
use crate::{CountsTask, Source};

impl Model<'_> {
    pub fn keep(&self, side: Side) -> Made {
        let mut labels = Vocabulary::default();
        for index in 0..self.count(side) {
            // A query cannot name a label with spaces in it, nor one of two that are the same.
            let mut label = self.fold(&self.label(side, index)).replace(' ', "_");
            while labels.id(&label).is_some() {
                label = format!("{label}#{}", index + 1);
            }
            labels.insert(&label);
        }
        let CountsTask { source, weighting, scaled, centred, .. } = self.task;
        let factor = match side {
            Side::Rows if *scaled => "UΣ",
            Side::Rows => "U",
            Side::Columns => "VΣ",
        };
        let (counted, weighting) = (what_was_counted(source), weighting.label());
        let (nouns, k) = (source.matrix.plural(side), self.k());
        let centred = if *centred { ", less each row’s mean" } else { "" };
        Made {
            kind: Kind::Vectors,
            name: format!("{counted}: {nouns}, rank {k}"),
            provenance: format!(
                "Counted in this browser. {counted}; {weighting}{centred}; {k} dimensions of {factor}."
            ),
            bytes: formats::vectors::pack(&WordVectors::new(
                labels,
                self.space.vectors(side).clone(),
            )),
        }
    }
}

/// The page shows a file's name in place of its id.
fn what_was_counted(&Source { matrix, ref input, window, .. }: &Source) -> String {
    match input.id() {
        id if matrix.has_window() => {
            format!("{} in {}, window {window}", matrix.label(), id.unwrap_or("your own text"))
        }
        Some(id) if Artefact::is_own(id) => format!("Counts in {id}"),
        _ => matrix.label().into(),
    }
}
