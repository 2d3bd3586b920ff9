//! The guessing game's rounds, drawn from the Wikipedia summaries.

use embed::WordVectors;
use embed::latent::{Riddle, Riddles, guesses};
use formats::collection::{Collection, Work};
use linalg::Random;
use runtime::{Flow, Inputs, Job, JobError, Progress};
use text::WordId;

use crate::{GameRound, GameTask, Turn};

const SUMMARIES_A_STEP: usize = 100;
const GUESSES_SHOWN: usize = 4;

pub struct GameJob {
    vectors: WordVectors,
    unread: std::vec::IntoIter<Work>,
    riddles: Riddles,
}

impl Job for GameJob {
    type Task = GameTask;

    fn new(_: GameTask, mut inputs: Inputs) -> Result<Self, JobError> {
        let vectors = inputs.next_vectors()?;
        let unread = inputs.next_packed::<Collection>()?.0.into_iter();
        Ok(Self { vectors, unread, riddles: Riddles::default() })
    }

    fn advance(&mut self) -> Result<Flow, JobError> {
        let passages = self.unread.by_ref().take(SUMMARIES_A_STEP).flat_map(|work| work.passages);
        passages.for_each(|passage| self.riddles.read(&passage));
        Ok(Flow::done_if(self.unread.len() == 0))
    }

    fn snapshot(&mut self) {}

    fn progress(&self) -> Progress {
        Progress::new("Reading the summaries", None)
    }

    fn answer(&mut self, (number, guess): (u32, String)) -> GameRound {
        let (vectors, vocabulary) = (&self.vectors, self.vectors.vocabulary());
        // The order does not depend on who guesses, so that two sets of vectors can play one round.
        let mut words: Vec<&str> = self.riddles.candidates().collect();
        Random::new(1).shuffle(&mut words);
        let riddle = match (number as usize).checked_sub(2).filter(|_| !words.is_empty()) {
            Some(drawn) => {
                self.riddles.riddle(words[drawn % words.len()], &mut Random::stream(number, 0))
            }
            None => Riddle::tezguino(),
        };
        let mut candidates: Vec<WordId> =
            words.iter().chain(riddle.also).filter_map(|word| vocabulary.id(word)).collect();
        candidates.sort_unstable();
        candidates.dedup();
        let turn = |last: usize| {
            let ranked = guesses(vectors, &candidates, &riddle.clues[..=last]);
            let named = ranked
                .iter()
                .take(GUESSES_SHOWN)
                .map(|&(word, cosine)| (vocabulary.word(word).to_owned(), cosine));
            let place = ranked.iter().position(|&(word, _)| riddle.accepts(vocabulary.word(word)));
            Turn {
                clue: riddle.clues[last].clone(),
                guesses: named.collect(),
                place: place.map(|place| place + 1),
            }
        };
        let folded = text::fold(guess.trim());
        let pair = vocabulary.id(&folded).zip(vocabulary.id(&riddle.word));
        GameRound {
            number,
            turns: (0..riddle.clues.len()).map(turn).collect(),
            candidates: candidates.len(),
            is_right: riddle.accepts(&folded),
            warmth: pair.map(|(guess, hidden)| vectors.cosine(guess, hidden)),
            word: riddle.word,
            guess,
        }
    }
}
