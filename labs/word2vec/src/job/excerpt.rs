//! One window of the corpus, to show what the settings do to the text.

use embed::explore::Obscenities;
use embed::learn::{Subsampler, TrainingSettings};
use linalg::Random;
use text::{Corpus, WordId};

use crate::{Excerpt, Role};

const WORDS: usize = 36;
const LINES_TRIED: usize = 200;

/// From the first clean line that is long enough, or else the longest near the start.
pub fn excerpt(
    corpus: &Corpus,
    words: usize,
    settings: &TrainingSettings,
    obscenities: &Obscenities,
) -> Excerpt {
    let spell = |word: WordId| corpus.vocabulary.word(word);
    let line = (corpus.lines().take(LINES_TRIED))
        .map(|line| &line[..line.len().min(WORDS)])
        .filter(|line| line.iter().all(|&word| !obscenities.contains(spell(word))))
        .min_by_key(|line| WORDS - line.len())
        .unwrap_or_default();

    let (subsampler, mut random) =
        (Subsampler::new(corpus, words, settings), Random::new(settings.seed.into()));
    let kept: Vec<usize> =
        (0..line.len()).filter(|&at| subsampler.keeps(line[at], &mut random)).collect();
    let role = |at| match kept.binary_search(&at).map(|place| place.abs_diff(kept.len() / 2)) {
        Err(_) => Role::Dropped,
        Ok(0) => Role::Centre,
        Ok(distance) if distance <= settings.window => Role::Context,
        Ok(_) => Role::Outside,
    };
    line.iter().enumerate().map(|(at, &word)| (spell(word).to_owned(), role(at))).collect()
}
