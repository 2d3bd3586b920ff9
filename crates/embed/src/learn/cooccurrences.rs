//! GloVe's counts: `X(w, c)` gains `1/d` each time that `c` is `d` words from `w`.
//!
//! There are too many pairs for a table and a hash map is slow. So the places of each word are
//! listed first, and then one word's whole row is counted at a time in a dense array.

use linalg::Random;
use text::{Corpus, WordId};

use super::Recipe;
use super::windows::Subsampler;

/// Stands between lines, so that no window crosses from one to the next.
const BREAK: WordId = WordId::MAX;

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
}

impl Cooccurrences {
    pub fn new(corpus: &Corpus, words: usize, recipe: &Recipe, random: &mut Random) -> Self {
        let subsampler = Subsampler::new(corpus, words, recipe);
        let (mut text, mut places) = (vec![BREAK], vec![Vec::new(); words]);
        for line in corpus.lines() {
            for &word in line.iter().filter(|&&word| subsampler.keeps(word, random)) {
                places[word as usize].push(text.len() as u32);
                text.push(word);
            }
            text.push(BREAK);
        }
        Self { window: recipe.window, text, places, row: vec![0.0; words], touched: Vec::new() }
    }

    /// The cells that pair `word` with itself and with commoner words.
    pub fn count_row(&mut self, word: WordId, mut emit: impl FnMut(Cell)) {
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
            emit(Cell { words: [word, other], count });
        }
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
        let recipe = Recipe { window: 3, sample: Some(0.0), ..Recipe::default() };
        let mut counts = Cooccurrences::new(&corpus, 4, &recipe, &mut Random::new(1));
        for word in 0..4 {
            counts.count_row(word, |Cell { words: [a, b], count }| {
                naive[(a as usize, b as usize)] -= count;
            });
        }
        assert!(naive.values().iter().all(|left| left.abs() < 1e-6), "{naive:?}");
    }
}
