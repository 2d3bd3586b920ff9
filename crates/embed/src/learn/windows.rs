//! A window that slides along the text, and gives word2vec its examples.
//!
//! Rare words are dropped first. A word with share `f` of the text is then kept with probability
//! `√(t/f) + t/f`, which skips most copies of "the" and brings rarer words closer together. Each window
//! reaches a random 1 to `h` words either way, so near words count more than far ones.

use linalg::Random;
use text::{Corpus, WordId};

use super::TrainingSettings;

/// Decides which occurrences of each word stay in the text.
pub struct Subsampler {
    /// For each word of the vocabulary.
    keep: Vec<f32>,
}

impl Subsampler {
    pub fn new(corpus: &Corpus, words: usize, settings: &TrainingSettings) -> Self {
        let counts = &corpus.counts[..words];
        let tokens = counts.iter().map(|&count| count as usize).sum();
        let threshold = settings.sample_for(tokens) * tokens as f32;
        let keep = |&count: &u32| {
            let ratio = threshold / count as f32;
            if threshold == 0.0 { 1.0 } else { ratio.sqrt() + ratio }
        };
        Self { keep: counts.iter().map(keep).collect() }
    }

    #[inline]
    pub fn keeps(&self, word: WordId, random: &mut Random) -> bool {
        self.keep.get(word as usize).is_some_and(|&keep| random.chance(keep))
    }

    /// How many pairs of words will stand next to each other in one epoch, on average.
    pub(super) fn expected_pairs(&self, corpus: &Corpus) -> f64 {
        // A line that keeps k words has k − 1 pairs, except that with no words it has 0.
        let in_line = |line: &[WordId]| {
            let chances = line.iter().filter_map(|&word| self.keep.get(word as usize));
            let chances = chances.map(|&keep| f64::from(keep.min(1.0)));
            let none_kept: f64 = chances.clone().map(|keep| 1.0 - keep).product();
            chances.sum::<f64>() - 1.0 + none_kept
        };
        corpus.lines().map(in_line).sum()
    }
}

pub struct Windows {
    subsampler: Subsampler,
    reach: usize,
    epochs: u32,
    epoch: u32,
    next_line: usize,
    /// What subsampling left of the current line, and the next centre's place in it.
    kept: Vec<WordId>,
    at: usize,
    /// Corpus words in the current line, and in all those before it.
    line_length: u64,
    read_before: u64,
}

impl Windows {
    pub fn new(corpus: &Corpus, words: usize, settings: &TrainingSettings) -> Self {
        Self {
            subsampler: Subsampler::new(corpus, words, settings),
            reach: settings.window,
            epochs: settings.epochs,
            epoch: 0,
            next_line: 0,
            kept: Vec::new(),
            at: 0,
            line_length: 0,
            read_before: 0,
        }
    }

    /// Moves on by one word, fills `context` and gives the centre. `None` after the last epoch.
    pub fn next(
        &mut self,
        corpus: &Corpus,
        random: &mut Random,
        context: &mut Vec<WordId>,
    ) -> Option<WordId> {
        while self.at >= self.kept.len() || self.kept.len() < 2 {
            self.take_line(corpus, random)?;
        }
        let (at, reach) = (self.at, 1 + random.below(self.reach));
        let around = at.saturating_sub(reach)..self.kept.len().min(at + reach + 1);
        context.clear();
        context.extend(around.filter(|&place| place != at).map(|place| self.kept[place]));
        self.at += 1;
        Some(self.kept[at])
    }

    /// Corpus words passed so far in all epochs, dropped ones included.
    pub fn words_read(&self) -> u64 {
        self.read_before + self.line_length * self.at as u64 / self.kept.len().max(1) as u64
    }

    fn take_line(&mut self, corpus: &Corpus, random: &mut Random) -> Option<()> {
        self.read_before += std::mem::take(&mut self.line_length);
        if self.next_line == corpus.lines().len() {
            (self.epoch, self.next_line) = (self.epoch + 1, 0);
        }
        if self.epoch >= self.epochs {
            return None;
        }
        let line = corpus.line(self.next_line);
        self.kept.clear();
        self.kept.extend(line.iter().filter(|&&word| self.subsampler.keeps(word, random)));
        (self.next_line, self.at, self.line_length) = (self.next_line + 1, 0, line.len() as u64);
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_skip_rare_words_and_stay_within_a_line() {
        let corpus = Corpus::from_lines(["a b rare c", "a", "", "c b"]);
        let settings = TrainingSettings {
            window: 1,
            sample: Some(0.0),
            epochs: 2,
            ..TrainingSettings::default()
        };
        let mut windows = Windows::new(&corpus, 3, &settings);
        let (mut random, mut context, mut seen) = (Random::new(1), Vec::new(), Vec::new());
        while let Some(centre) = windows.next(&corpus, &mut random, &mut context) {
            let words = [centre].into_iter().chain(context.iter().copied());
            seen.push(words.map(|word| corpus.vocabulary.word(word)).collect::<String>());
        }
        assert_eq!(seen, ["ab", "bac", "cb", "cb", "bc"].repeat(2));
        assert_eq!(windows.words_read(), 14);
    }
}
