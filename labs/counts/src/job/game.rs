//! The guessing game's rounds, drawn from the Wikipedia summaries.

use embed::WordVectors;
use embed::explore::Obscenities;
use embed::latent::{Riddle, Riddles, guesses};
use formats::collection::{Collection, Work};
use linalg::Random;
use runtime::{Flow, Inputs, Job, JobError, Progress};
use text::WordId;

use super::analysis::read_list;
use super::evidence::covered;
use crate::{Filter, GameRound, GameTask, Turn};

const SUMMARIES_A_STEP: usize = 100;
const GUESSES_SHOWN: usize = 4;

pub struct GameJob {
    vectors: Option<WordVectors>,
    /// `None` while nothing is to be hidden.
    obscenities: Option<Obscenities>,
    unread: std::vec::IntoIter<Work>,
    riddles: Riddles,
}

impl Job for GameJob {
    type Task = GameTask;

    fn new(task: GameTask, mut inputs: Inputs) -> Result<Self, JobError> {
        let vectors = (!task.vectors.is_empty()).then(|| inputs.next_vectors()).transpose()?;
        let summaries =
            task.reads_summaries.then(|| inputs.next_packed::<Collection>()).transpose()?;
        let unread = summaries.map(|it| it.0).unwrap_or_default().into_iter();
        let obscenities =
            Some(read_list(task.filter, &mut inputs)?).filter(|_| task.filter == Filter::On);
        Ok(Self { vectors, obscenities, unread, riddles: Riddles::default() })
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
        // The order does not depend on who guesses, so that two sets of vectors can play one round.
        let mut words: Vec<&str> = self.riddles.candidates().collect();
        Random::new(1).shuffle(&mut words);
        let riddle = self.riddle(number, &words);
        let id = |word: &str| self.vectors.as_ref()?.vocabulary().id(word);
        let allowed = words.iter().chain(riddle.also).filter(|word| self.shows(word));
        let mut candidates: Vec<WordId> = allowed.filter_map(|word| id(word)).collect();
        candidates.sort_unstable();
        candidates.dedup();
        let folded = text::fold(guess.trim());
        let cosine = || Some(self.vectors.as_ref()?.cosine(id(&folded)?, id(&riddle.word)?));
        GameRound {
            number,
            turns: (0..riddle.clues.len())
                .map(|last| self.turn(&riddle, &candidates, last))
                .collect(),
            has_model: self.vectors.is_some(),
            candidates: candidates.len(),
            is_right: riddle.accepts(&folded),
            warmth: cosine(),
            word: riddle.word,
            guess,
        }
    }
}

impl GameJob {
    fn shows(&self, word: &str) -> bool {
        self.obscenities.as_ref().is_none_or(|list| !list.contains(word))
    }

    /// Round 1 is tezgüino. Later rounds go through `words`, and pass over an obscenity.
    fn riddle(&self, round: u32, words: &[&str]) -> Riddle {
        let drawn = (round as usize).checked_sub(2).and_then(|first| {
            let mut in_turn = (0..words.len()).map(|step| words[(first + step) % words.len()]);
            in_turn.find(|word| self.shows(word))
        });
        drawn.map_or_else(Riddle::tezguino, |word| {
            self.riddles.riddle(word, &mut Random::stream(round, 0))
        })
    }

    /// Clue number `last`, and the model's guesses from the clues up to it.
    fn turn(&self, riddle: &Riddle, candidates: &[WordId], last: usize) -> Turn {
        let clue = covered(riddle.clues[last].clone(), self.obscenities.as_ref());
        let Some(vectors) = &self.vectors else {
            return Turn { clue, guesses: Vec::new(), place: None };
        };
        let ranked = guesses(vectors, candidates, &riddle.clues[..=last]);
        let named = ranked.iter().map(|&(word, cosine)| (vectors.vocabulary().word(word), cosine));
        let place = named.clone().position(|(word, _)| riddle.accepts(word)).map(|place| place + 1);
        let guesses = named.take(GUESSES_SHOWN).map(|(word, cosine)| (word.to_owned(), cosine));
        Turn { clue, guesses: guesses.collect(), place }
    }
}
