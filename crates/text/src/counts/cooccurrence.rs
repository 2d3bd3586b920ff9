//! Word × word counts: `C[w, c]` is how often `c` stands within `h` tokens of `w`, on the same line.
//!
//! The matrix is built a row at a time. An index lists the places of each word, so one row's counts
//! gather in a plain array, and no table of pairs is ever needed.

use linalg::{Flow, SparseMatrix};

use crate::{Corpus, WordId};

/// Stands before, between and after the lines.
const LINE_END: WordId = WordId::MAX;
/// Places visited in one step: a few milliseconds.
const STEP_PLACES: usize = 30_000;

/// The whole matrix at once. See [`Cooccurrences::new`].
pub fn cooccurrences(corpus: &Corpus, words: usize, window: usize) -> SparseMatrix {
    let mut counter = Cooccurrences::new(corpus, words, window);
    while counter.proceed() == Flow::Continue {}
    counter.finish()
}

/// Counts in small steps.
pub struct Cooccurrences {
    window: usize,
    tokens: Vec<WordId>,
    /// Where in `tokens` word 0 stands, then word 1, and so on.
    places: Vec<u32>,
    /// Where each word's part of `places` ends.
    ends: Vec<usize>,
    visited: usize,
    /// The row being counted, and which of its columns are not 0.
    row: Vec<u32>,
    touched: Vec<WordId>,
    matrix: SparseMatrix,
}

impl Cooccurrences {
    /// Counts among the `words` commonest words. Rarer ones still take up room in a window.
    pub fn new(corpus: &Corpus, words: usize, window: usize) -> Self {
        let mut tokens = Vec::with_capacity(corpus.tokens().len() + corpus.lines().len() + 1);
        tokens.push(LINE_END);
        for line in corpus.lines() {
            tokens.extend_from_slice(line);
            tokens.push(LINE_END);
        }
        // A counting sort. Filling moves each word's start along until it is its end.
        let (mut ends, mut total) = (Vec::with_capacity(words), 0);
        for &count in &corpus.counts[..words] {
            ends.push(total);
            total += count as usize;
        }
        let mut places = vec![0; total];
        for (place, &word) in (0..).zip(&tokens) {
            if let Some(next) = ends.get_mut(word as usize) {
                places[*next] = place;
                *next += 1;
            }
        }
        let matrix = SparseMatrix::with_columns(words);
        Self {
            window,
            tokens,
            places,
            ends,
            visited: 0,
            row: vec![0; words],
            touched: vec![],
            matrix,
        }
    }

    /// Counts a little more.
    pub fn proceed(&mut self) -> Flow {
        let stop = self.visited + STEP_PLACES;
        while let Some(&end) = self.ends.get(self.matrix.rows()) {
            for index in self.visited..end.min(stop) {
                self.count_around(self.places[index] as usize);
            }
            self.visited = end.min(stop);
            if self.visited < end {
                return Flow::Continue;
            }
            self.touched.sort_unstable();
            let take = |word: WordId| (word, std::mem::take(&mut self.row[word as usize]) as f32);
            self.matrix.push_row(self.touched.drain(..).map(take));
        }
        Flow::Done
    }

    fn count_around(&mut self, place: usize) {
        let on_the_line = |word: &&WordId| **word != LINE_END;
        let before = self.tokens[..place].iter().rev().take(self.window).take_while(on_the_line);
        let after = self.tokens[place + 1..].iter().take(self.window).take_while(on_the_line);
        before.chain(after).for_each(|&context| {
            if let Some(count) = self.row.get_mut(context as usize) {
                if *count == 0 {
                    self.touched.push(context);
                }
                *count += 1;
            }
        });
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.visited as f32 / self.places.len().max(1) as f32
    }

    pub fn finish(mut self) -> SparseMatrix {
        self.matrix.shrink();
        self.matrix
    }
}

#[cfg(test)]
mod tests {
    use linalg::{Matrix, Random};

    use super::*;

    #[test]
    fn the_counts_are_those_of_a_loop_over_every_pair() {
        let mut random = Random::new(1);
        let mut line = |_| {
            let length = random.below(30);
            (0..length).map(|_| format!("w{} ", random.below(6) * random.below(6))).collect()
        };
        let corpus = Corpus::from_lines((0..8000).map(&mut line).collect::<Vec<String>>());
        let (words, window) = (12, 3);
        let mut expected = Matrix::zeros(words, words);
        for line in corpus.lines() {
            for (i, j) in (0..line.len()).flat_map(|i| (0..line.len()).map(move |j| (i, j))) {
                let (word, context) = (line[i] as usize, line[j] as usize);
                if i != j && i.abs_diff(j) <= window && word.max(context) < words {
                    expected[(word, context)] += 1.0;
                }
            }
        }
        assert_eq!(cooccurrences(&corpus, words, window).to_dense(), expected);
    }
}
