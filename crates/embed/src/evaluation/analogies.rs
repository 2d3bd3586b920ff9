//! How often is `d` the nearest word to `b − a + c`, leaving out those three?

use linalg::{Matrix, Multiplier, top_k, vector};
use serde::{Deserialize, Serialize};
use text::WordId;

use crate::WordVectors;

/// By convention, questions and answers are limited to this many of the commonest words.
pub const ANALOGY_VOCABULARY: usize = 30_000;

/// Questions answered in one matrix product.
const BATCH: usize = 32;

/// Questions `[a, b, c, d]` of one kind, such as capitals or plurals.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AnalogySection {
    pub name: String,
    pub questions: Vec<[String; 4]>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub right: u32,
    /// The questions whose four words are all known.
    pub asked: u32,
    pub listed: u32,
}

impl Tally {
    pub fn accuracy(self) -> Option<f32> {
        (self.asked > 0).then(|| self.right as f32 / self.asked as f32)
    }

    pub fn coverage(self) -> f32 {
        self.asked as f32 / self.listed.max(1) as f32
    }
}

/// A run through the questions. It takes seconds, so it goes a batch at a time.
pub struct AnalogyTest {
    /// The candidate answers as unit vectors.
    candidates: Matrix,
    /// Each with its section.
    questions: Vec<(usize, [WordId; 4])>,
    answered: usize,
    tallies: Vec<Tally>,
    multiplier: Multiplier,
    cosines: Matrix,
}

impl AnalogyTest {
    pub fn new(vectors: &WordVectors, sections: &[AnalogySection]) -> Self {
        let count = vectors.vocabulary().len().min(ANALOGY_VOCABULARY);
        let id = |word: &String| vectors.vocabulary().id(word).filter(|&id| (id as usize) < count);
        let known = |[a, b, c, d]: &[String; 4]| Some([id(a)?, id(b)?, id(c)?, id(d)?]);
        let questions = sections.iter().enumerate().flat_map(|(index, section)| {
            section.questions.iter().filter_map(known).map(move |words| (index, words))
        });
        let listed = |section: &AnalogySection| section.questions.len() as u32;
        Self {
            candidates: Matrix::from_rows((0..count as WordId).map(|word| vectors.unit(word))),
            questions: questions.collect(),
            answered: 0,
            tallies: sections
                .iter()
                .map(|s| Tally { listed: listed(s), ..Tally::default() })
                .collect(),
            multiplier: Multiplier::default(),
            cosines: Matrix::default(),
        }
    }

    /// Answers one batch, and says whether any questions are left.
    pub fn advance(&mut self) -> bool {
        let batch = &self.questions[self.answered..self.questions.len().min(self.answered + BATCH)];
        if batch.is_empty() {
            return false;
        }
        let unit = |word: WordId| self.candidates.row(word as usize);
        let targets = Matrix::from_rows(batch.iter().map(|&(_, [a, b, c, _])| {
            let mut target = unit(b).to_vec();
            vector::add_scaled(&mut target, -1.0, unit(a));
            vector::add_scaled(&mut target, 1.0, unit(c));
            target
        }));
        self.multiplier.product_transposed(&self.candidates, &targets, &mut self.cosines);
        for (column, (section, [inputs @ .., answer])) in batch.iter().enumerate() {
            // The best word that is not one of the three inputs is among the best four.
            let best = top_k((0..).zip(self.cosines.each_row().map(|row| row[column])), 4);
            let guess = best.iter().map(|(word, _)| word).find(|word| !inputs.contains(word));
            self.tallies[*section].asked += 1;
            self.tallies[*section].right += u32::from(guess == Some(answer));
        }
        self.answered += batch.len();
        self.answered < self.questions.len()
    }

    /// The share of the questions answered so far.
    pub fn progress(&self) -> f32 {
        self.answered as f32 / self.questions.len().max(1) as f32
    }

    /// One tally a section.
    pub fn tallies(&self) -> &[Tally] {
        &self.tallies
    }

    pub fn total(&self) -> Tally {
        self.tallies.iter().fold(Tally::default(), |sum, tally| Tally {
            right: sum.right + tally.right,
            asked: sum.asked + tally.asked,
            listed: sum.listed + tally.listed,
        })
    }
}

#[cfg(test)]
mod tests {
    use linalg::Random;

    use super::*;

    #[test]
    fn batches_give_the_answers_of_one_question_at_a_time() {
        let mut random = Random::new(1);
        let words = (0..12).map(|word| word.to_string()).collect();
        let vectors = WordVectors::new(words, Matrix::from_fn(12, 5, |_, _| random.normal()));
        let ids: Vec<[WordId; 4]> =
            (0..101).map(|_| [0; 4].map(|_| random.below(12) as u32)).collect();
        let right = ids.iter().filter(|&&[a, b, c, d]| {
            vectors.nearest(&vectors.analogy(a, b, c), 1, |word| ![a, b, c].contains(&word))[0].0
                == d
        });
        let mut questions: Vec<_> = ids.iter().map(|ids| ids.map(|id| id.to_string())).collect();
        questions.push(["0", "1", "2", "unknown"].map(String::from));

        let mut test =
            AnalogyTest::new(&vectors, &[AnalogySection { name: "all".into(), questions }]);
        while test.advance() {}
        assert_eq!(test.total(), Tally { right: right.count() as u32, asked: 101, listed: 102 });
    }
}
