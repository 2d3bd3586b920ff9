//! The distributional hypothesis as a game: guess a hidden word from the sentences around it.
//!
//! The model adds up the unit vectors of the words that it can see, the rarer ones weighing more,
//! and answers with the candidates whose cosine to that sum is highest.

use linalg::{Random, math, top_k, vector};
use text::counts::{Excerpt, sentences, spans_of};
use text::pipeline::Language;
use text::{Vocabulary, WordId};

use crate::WordVectors;

const CLUES: usize = 6;
/// A candidate is used as a noun at least so often. Commoner words than the limit are too vague.
const NOUN_USES: std::ops::RangeInclusive<u32> = 3..=60;
const SENTENCE_WORDS: std::ops::RangeInclusive<usize> = 6..=32;

#[derive(Clone, Debug, PartialEq)]
pub struct Riddle {
    pub word: String,
    /// The marked parts are the hidden word.
    pub clues: Vec<Excerpt>,
    /// Other answers that count, where the hidden word is one that nobody is expected to know.
    pub also: &'static [&'static str],
}

impl Riddle {
    /// The example of Eisenstein's textbook: a Mexican beer made from maize.
    pub fn tezguino() -> Self {
        let clue = |text| Excerpt::new(text, &spans_of(text, |word| word == "tezgüino"));
        let clues = [
            "Everyone in the village likes tezgüino.",
            "They make their tezgüino from corn.",
            "She opened another bottle of tezgüino.",
            "Never drive after a glass of tezgüino.",
        ];
        let also = &[
            "alcohol",
            "ale",
            "beer",
            "beverage",
            "booze",
            "bourbon",
            "chicha",
            "drink",
            "liquor",
            "moonshine",
            "rum",
            "spirits",
            "tequila",
            "vodka",
            "whiskey",
            "whisky",
            "wine",
        ];
        Self { word: "tezgüino".into(), clues: clues.map(clue).into(), also }
    }

    pub fn accepts(&self, guess: &str) -> bool {
        let is_plural_of = |long: &str, short: &str| long.strip_suffix('s') == Some(short);
        let mut answers = self.also.iter().copied().chain([self.word.as_str()]);
        answers.any(|word| word == guess || is_plural_of(word, guess) || is_plural_of(guess, word))
    }
}

#[derive(Default)]
struct Uses {
    as_a_noun: u32,
    sentences: Vec<u32>,
}

/// Sentences, indexed by their words, from which riddles are drawn.
#[derive(Default)]
pub struct Riddles {
    sentences: Vec<String>,
    vocabulary: Vocabulary,
    uses: Vec<Uses>,
}

impl Riddles {
    pub fn read(&mut self, text: &str) {
        for sentence in sentences(text) {
            let pieces: Vec<&str> = sentence.split(' ').collect();
            let (is_usable, number) =
                (SENTENCE_WORDS.contains(&pieces.len()), self.sentences.len() as u32);
            for (place, piece) in pieces.iter().enumerate().skip(1) {
                let word = piece.trim_end_matches([',', '.', ';']);
                if word.len() < 4 || !word.bytes().all(|letter| letter.is_ascii_lowercase()) {
                    continue;
                }
                let id = self.vocabulary.insert(word) as usize;
                self.uses.resize_with(self.vocabulary.len(), Uses::default);
                // With no tagger, a noun is what stands alone between "a" or "of" and a phrase's end.
                let next = pieces.get(place + 1).filter(|_| word == *piece);
                let ends_a_phrase = next.is_none_or(|next| Language::English.is_stop_word(next));
                let uses = &mut self.uses[id];
                uses.as_a_noun +=
                    u32::from(ends_a_phrase && ["a", "an", "of"].contains(&pieces[place - 1]));
                if is_usable && uses.sentences.last() != Some(&number) {
                    uses.sentences.push(number);
                }
            }
            self.sentences.extend(is_usable.then(|| sentence.to_owned()));
        }
    }

    /// The nouns that have enough sentences to be a riddle.
    pub fn candidates(&self) -> impl Iterator<Item = &str> {
        let fits = |uses: &Uses| {
            let mostly_a_noun = uses.as_a_noun as usize * 8 >= uses.sentences.len();
            NOUN_USES.contains(&uses.as_a_noun)
                && mostly_a_noun
                && uses.sentences.len() >= 2 * CLUES
        };
        let words = self.vocabulary.words().iter().zip(&self.uses);
        words
            .filter(move |(word, uses)| fits(uses) && !Language::English.is_stop_word(word))
            .map(|(word, _)| word.as_str())
    }

    pub fn riddle(&self, word: &str, random: &mut Random) -> Riddle {
        let found = self.vocabulary.id(word).map(|id| self.uses[id as usize].sentences.clone());
        let mut numbers = found.unwrap_or_default();
        random.shuffle(&mut numbers);
        let mut riddle = Riddle { word: word.to_owned(), clues: Vec::new(), also: &[] };
        for &number in numbers.iter().take(CLUES) {
            let sentence = &self.sentences[number as usize];
            let hidden = spans_of(sentence, |other| riddle.accepts(other));
            riddle.clues.push(Excerpt::new(sentence, &hidden));
        }
        riddle
    }
}

/// The candidates, best first, after these clues. A word that is in plain sight is not the hidden one.
pub fn guesses(
    vectors: &WordVectors,
    candidates: &[WordId],
    clues: &[Excerpt],
) -> Vec<(WordId, f32)> {
    let visible = clues.iter().flat_map(|clue| &clue.parts).filter(|(_, hidden)| !hidden);
    let words = visible.flat_map(|(part, _)| text::words(part));
    let words = words.filter(|word| !Language::English.is_stop_word(word));
    let seen: Vec<WordId> = words.filter_map(|word| vectors.vocabulary().id(&word)).collect();
    let mut sum = vec![0.0; vectors.dimensions()];
    for &word in &seen {
        // Ids go by frequency, so by Zipf's law the log of an id is much like an IDF.
        vector::add_scaled(&mut sum, math::ln(2.0 + word as f32), &vectors.unit(word));
    }
    let unseen = candidates.iter().filter(|word| !seen.contains(word));
    top_k(unseen.map(|&word| (word, vector::cosine(&sum, vectors.vector(word)))), candidates.len())
}

#[cfg(test)]
mod tests {
    use linalg::Matrix;

    use super::*;

    #[test]
    fn the_model_reads_the_clues_and_never_the_hidden_word() {
        let words = ["tezgüino", "corn", "bottle", "wheat", "beer"].into_iter().collect();
        let rows = [[-9.0, -9.0], [1.0, 0.0], [0.0, 1.0], [1.0, 0.1], [1.0, 1.0]];
        let vectors = WordVectors::new(words, Matrix::from_rows(rows));
        let best = |clues| guesses(&vectors, &[1, 3, 4], &Riddle::tezguino().clues[..clues])[0].0;
        assert_eq!([best(2), best(3)].map(|id| vectors.vocabulary().word(id)), ["wheat", "beer"]);
    }

    #[test]
    fn a_riddle_hides_every_use_of_its_noun() {
        let mut riddles = Riddles::default();
        (0..12).for_each(|n| riddles.read(&format!("Here is a violin, one of {n} fine Violins.")));
        assert!(riddles.candidates().eq(["violin"]));
        let riddle = riddles.riddle("violin", &mut Random::new(1));
        assert_eq!(riddle.clues.len(), CLUES);
        let mut parts = riddle.clues.iter().flat_map(|clue| &clue.parts);
        assert!(parts.all(|(part, hidden)| *hidden == part.contains("iolin")));
    }
}
