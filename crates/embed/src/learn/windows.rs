//! A window that slides along the text, which is all the supervision that word2vec has.
//!
//! Rare words are dropped first. A word with share `f` of the text is then kept with probability
//! `√(t/f) + t/f`, which thins out "the" and brings telling words closer together. Each window
//! reaches a random 1 to `h` words either way, so near words count more than far ones.

use linalg::Random;
use text::{Corpus, WordId};

use super::Recipe;

/// Decides which occurrences of each word stay in the text.
pub struct Subsampler {
    /// For each word of the vocabulary.
    keep: Vec<f32>,
}

impl Subsampler {
    pub fn new(corpus: &Corpus, words: usize, recipe: &Recipe) -> Self {
        let counts = &corpus.counts[..words];
        let tokens = counts.iter().map(|&count| count as usize).sum();
        let threshold = recipe.sample_for(tokens) * tokens as f32;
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
    pub fn new(corpus: &Corpus, words: usize, recipe: &Recipe) -> Self {
        Self {
            subsampler: Subsampler::new(corpus, words, recipe),
            reach: recipe.window,
            epochs: recipe.epochs,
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
        let recipe = Recipe { window: 1, sample: Some(0.0), epochs: 2, ..Recipe::default() };
        let mut windows = Windows::new(&corpus, 3, &recipe);
        let (mut random, mut context, mut seen) = (Random::new(1), Vec::new(), Vec::new());
        while let Some(centre) = windows.next(&corpus, &mut random, &mut context) {
            let words = [centre].into_iter().chain(context.iter().copied());
            seen.push(words.map(|word| corpus.vocabulary.word(word)).collect::<String>());
        }
        assert_eq!(seen, ["ab", "bac", "cb", "cb", "bc"].repeat(2));
        assert_eq!(windows.words_read(), 14);
    }
}
