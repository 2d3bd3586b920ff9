//! How often is `d` the nearest word to `b − a + c`, leaving out those three?
//!
//! For unit vectors, the nearest word `w` has the highest `b·w − a·w + c·w`. Thousands of questions
//! are made of a few hundred words, so each word's cosines are computed once and kept for a while.

use linalg::{Flow, Matrix, Multiplier};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use text::WordId;

use crate::{Lexicon, WordVectors};

/// By convention, questions and answers are limited to this many of the commonest words.
pub const ANALOGY_VOCABULARY: usize = 30_000;

/// Questions answered in one step.
const BATCH: usize = 64;
/// Words whose cosines are kept, at 120 kB each.
const MOST_KEPT: usize = 256;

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
    pub fn sum<'a>(tallies: impl IntoIterator<Item = &'a Self>) -> Self {
        tallies.into_iter().fold(Self::default(), |sum, tally| Self {
            right: sum.right + tally.right,
            asked: sum.asked + tally.asked,
            listed: sum.listed + tally.listed,
        })
    }

    pub fn accuracy(self) -> Option<f32> {
        (self.asked > 0).then(|| self.right as f32 / self.asked as f32)
    }

    pub fn coverage(self) -> f32 {
        self.asked as f32 / self.listed.max(1) as f32
    }
}

/// A question that was answered wrongly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    pub section: usize,
    pub question: [WordId; 4],
    pub guess: WordId,
}

/// A run through the questions, a batch at a time. Case is ignored.
pub struct AnalogyTest {
    /// The candidate answers as unit vectors, one a column.
    candidates: Matrix,
    /// For each candidate, the commonest of its spellings.
    spellings: Vec<WordId>,
    /// Each with its section.
    questions: Vec<(usize, [WordId; 4])>,
    answered: usize,
    tallies: Vec<Tally>,
    mistakes: Vec<Mistake>,
    /// Some words' cosines with every candidate.
    cosines: FxHashMap<WordId, Vec<f32>>,
}

impl AnalogyTest {
    pub fn new(vectors: &WordVectors, sections: &[AnalogySection]) -> Self {
        let (vocabulary, lexicon) = (vectors.vocabulary(), Lexicon::new(vectors.vocabulary()));
        let count = vocabulary.len().min(ANALOGY_VOCABULARY) as WordId;
        let id = |word: &str| lexicon.commonest(vocabulary, word).filter(|&id| id < count);
        let known = |[a, b, c, d]: &[String; 4]| Some([id(a)?, id(b)?, id(c)?, id(d)?]);
        let questions = sections.iter().enumerate().flat_map(|(index, section)| {
            section.questions.iter().filter_map(known).map(move |words| (index, words))
        });
        let blank = |section: &AnalogySection| Tally {
            listed: section.questions.len() as u32,
            ..Tally::default()
        };
        Self {
            candidates: Matrix::from_rows((0..count).map(|word| vectors.unit(word))).transposed(),
            spellings: (0..count).map(|word| id(vocabulary.word(word)).unwrap_or(word)).collect(),
            questions: questions.collect(),
            answered: 0,
            tallies: sections.iter().map(blank).collect(),
            mistakes: Vec::new(),
            cosines: FxHashMap::default(),
        }
    }

    /// Answers one batch of questions.
    pub fn step(&mut self) -> Flow {
        let batch = self.answered..self.questions.len().min(self.answered + BATCH);
        let inputs = self.questions[batch.clone()].iter().flat_map(|(_, words)| &words[..3]);
        self.compute_cosines(inputs.copied().collect());
        for &(section, question @ [a, b, c, answer]) in &self.questions[batch.clone()] {
            let guess = self.guess([a, b, c]);
            self.tallies[section].asked += 1;
            self.tallies[section].right += u32::from(guess == Some(answer));
            let wrong = guess.filter(|&guess| guess != answer);
            self.mistakes.extend(wrong.map(|guess| Mistake { section, question, guess }));
        }
        self.answered = batch.end;
        Flow::done_if(self.answered == self.questions.len())
    }

    fn guess(&self, inputs: [WordId; 3]) -> Option<WordId> {
        /// A run of words is first checked as a whole, which compiles to SIMD.
        const RUN: usize = 64;
        let [a, b, c] = inputs.map(|word| self.cosines[&word].chunks(RUN));
        let (mut best, mut highest) = (None, f32::NEG_INFINITY);
        for (((a, b), c), words) in a.zip(b).zip(c).zip(self.spellings.chunks(RUN)) {
            let scores = || a.iter().zip(b).zip(c).map(|((a, b), c)| b - a + c);
            if scores().fold(false, |any, score| any | (score > highest)) {
                for (score, word) in scores().zip(words) {
                    if score > highest && !inputs.contains(word) {
                        (best, highest) = (Some(*word), score);
                    }
                }
            }
        }
        best
    }

    fn compute_cosines(&mut self, mut words: Vec<WordId>) {
        if self.cosines.len() > MOST_KEPT {
            self.cosines.clear();
        }
        words.sort_unstable();
        words.dedup();
        words.retain(|word| !self.cosines.contains_key(word));
        if !words.is_empty() {
            let units = words.iter().map(|&word| self.candidates.column(word as usize));
            let mut cosines = Matrix::default();
            Multiplier::default().product(
                &Matrix::from_rows(units),
                &self.candidates,
                &mut cosines,
            );
            self.cosines.extend(words.into_iter().zip(cosines.each_row().map(<[f32]>::to_vec)));
        }
    }

    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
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
        Tally::sum(&self.tallies)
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
        while test.step() == Flow::Continue {}
        assert_eq!(test.total(), Tally { right: right.count() as u32, asked: 101, listed: 102 });
    }

    #[test]
    fn another_case_of_an_input_is_no_answer_but_of_the_answer_is() {
        let words = ["Man", "King", "Woman", "KING", "Queen", "queen"].into_iter().collect();
        let rows = [[1.0, 0.0], [0.0, 1.0], [1.0, 0.1], [0.0, 1.0], [0.0, -1.0], [0.3, 1.0]];
        let vectors = WordVectors::new(words, Matrix::from_rows(rows));
        let questions = vec![["man", "king", "woman", "queen"].map(String::from)];
        let mut test = AnalogyTest::new(&vectors, &[AnalogySection { name: "".into(), questions }]);
        test.step();
        assert_eq!(test.total(), Tally { right: 1, asked: 1, listed: 1 });
    }
}
