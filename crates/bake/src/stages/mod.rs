//! The stages, by the lab that first needs them.

mod context;
mod corpora;
mod counts;
mod digits;
mod reviews;
mod word2vec;
mod words;

use crate::stage::Stage;

/// A stage comes after those that it reads from. The data of `digits` and `words` comes first,
/// since most visitors want those labs.
pub fn all() -> impl Iterator<Item = &'static Stage> {
    [
        digits::STAGES,
        words::STAGES,
        corpora::STAGES,
        word2vec::STAGES,
        counts::STAGES,
        reviews::STAGES,
        context::STAGES,
    ]
    .into_iter()
    .flatten()
}
