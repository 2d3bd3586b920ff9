//! GloVe's counts: `X(w, c)` gains `1/d` each time that `c` is `d` words from `w`.
//!
//! There are too many pairs for a table and a hash map is slow. So the places of each word are
//! listed first, and then one word's whole row is counted at a time in a dense array.

use linalg::Random;
use text::{Corpus, WordId};

use super::TrainingSettings;
use super::windows::Subsampler;

/// Stands between lines, so that no window crosses from one to the next.
const BREAK: WordId = WordId::MAX;
/// There is one batch of cells for every so many words of the corpus.
const WORDS_PER_BATCH: usize = 4096;

/// `X` is symmetric, so one cell stands for both `X(a, b)` and `X(b, a)`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    pub words: [WordId; 2],
    pub count: f32,
}

pub struct Cooccurrences {
    window: usize,
    text: Vec<WordId>,
    /// For each word, where it is in `text`.
    places: Vec<Vec<u32>>,
    row: Vec<f32>,
    /// The columns of `row` that are not zero.
    touched: Vec<WordId>,
    /// Each cell goes into a random batch. To shuffle each batch is then to shuffle all the cells.
    batches: Vec<Vec<Cell>>,
}

impl Cooccurrences {
    pub fn new(
        corpus: &Corpus,
        words: usize,
        settings: &TrainingSettings,
        random: &mut Random,
    ) -> Self {
        let subsampler = Subsampler::new(corpus, words, settings);
        let (mut text, mut places) = (vec![BREAK], vec![Vec::new(); words]);
        for line in corpus.lines() {
            for &word in line.iter().filter(|&&word| subsampler.keeps(word, random)) {
                places[word as usize].push(text.len() as u32);
                text.push(word);
            }
            text.push(BREAK);
        }
        let batches = vec![Vec::new(); corpus.tokens().len().div_ceil(WORDS_PER_BATCH)];
        let row = vec![0.0; words];
        Self { window: settings.window, text, places, row, touched: Vec::new(), batches }
    }

    /// Adds the cells that pair `word` with itself and with commoner words.
    pub fn count_row(&mut self, word: WordId, random: &mut Random) {
        for place in std::mem::take(&mut self.places[word as usize]) {
            for direction in [-1, 1] {
                let at = |d| self.text[(place as usize).wrapping_add_signed(direction * d)];
                let near = (1..=self.window as isize).map(|distance| (distance, at(distance)));
                for (distance, other) in near.take_while(|&(_, other)| other != BREAK) {
                    if other <= word {
                        if self.row[other as usize] == 0.0 {
                            self.touched.push(other);
                        }
                        self.row[other as usize] += 1.0 / distance as f32;
                    }
                }
            }
        }
        for other in self.touched.drain(..) {
            let count = std::mem::take(&mut self.row[other as usize]);
            let batch = random.below(self.batches.len());
            self.batches[batch].push(Cell { words: [word, other], count });
        }
    }

    pub fn into_batches(self) -> Vec<Vec<Cell>> {
        self.batches
    }
}

#[cfg(test)]
mod tests {
    use linalg::Matrix;

    use super::*;

    #[test]
    fn rows_match_a_count_of_every_pair() {
        let corpus = Corpus::from_lines(["a b a c d a b", "d", "c c b a"]);
        let mut naive = Matrix::zeros(4, 4);
        for line in corpus.lines() {
            for (i, j) in (0..line.len()).flat_map(|i| (0..line.len()).map(move |j| (i, j))) {
                if (1..=3).contains(&i.abs_diff(j)) && line[j] <= line[i] {
                    naive[(line[i] as usize, line[j] as usize)] += 1.0 / i.abs_diff(j) as f32;
                }
            }
        }
        let settings =
            TrainingSettings { window: 3, sample: Some(0.0), ..TrainingSettings::default() };
        let mut counts = Cooccurrences::new(&corpus, 4, &settings, &mut Random::new(1));
        (0..4).for_each(|word| counts.count_row(word, &mut Random::new(1)));
        for Cell { words: [a, b], count } in counts.into_batches().concat() {
            naive[(a as usize, b as usize)] -= count;
        }
        assert!(naive.values().iter().all(|left| left.abs() < 1e-6), "{naive:?}");
    }
}
