//! The watched words of a run: where they are on the map, and what lies near them.

use std::collections::VecDeque;

use embed::explore::Obscenities;
use embed::learn::{Learner, SteadyPlane};
use linalg::{Matrix, top_k, vector};
use text::{Corpus, WordId};

use crate::{COMMON_WORDS, Map, Neighbours, Watch, Watched};

const MOST_GROUPS: usize = 6;
const MOST_WORDS: usize = 60;
const NEIGHBOURS: usize = 6;
const TRAIL: usize = 24;

/// Sets of groups to watch when none are given. The first that the corpus has most of is taken.
const SUGGESTIONS: [&str; 2] = [
    "france germany italy spain russia\nmusic song dance poetry painting\n\
     river lake sea ocean island\nmarch july october december june\nking queen emperor prince son",
    "king queen duke prince earl\nfather mother sister brother daughter\n\
     two three five ten twenty\neyes hands ears lips cheeks\nfrance england rome york",
];

pub struct WatchedWords {
    /// Each with its group.
    words: Vec<(WordId, usize)>,
    left_out: Vec<String>,
    /// For each word that could be a neighbour.
    hidden: Vec<bool>,
    plane: SteadyPlane,
    trail: VecDeque<Vec<[f32; 2]>>,
    neighbours: Option<Vec<(String, Neighbours)>>,
}

impl WatchedWords {
    pub fn new(
        watch: &Watch,
        corpus: &Corpus,
        learner: &Learner,
        obscenities: &Obscenities,
    ) -> Self {
        let size = learner.vocabulary_size();
        let common = &corpus.vocabulary.words()[..size.min(COMMON_WORDS)];
        let hidden: Vec<bool> =
            common.iter().map(|word| watch.classroom && obscenities.contains(word)).collect();
        let (mut words, left_out) = look_up(&watch.words, corpus, size);
        if words.is_empty() {
            let suggested = SUGGESTIONS.iter().map(|groups| look_up(groups, corpus, size));
            let mut fitting = suggested.filter(|(_, missing)| missing.len() <= 1);
            words = fitting.next().map_or_else(|| common_words(&hidden), |(words, _)| words);
        }
        let plane = SteadyPlane::new(&vectors(&words, learner));
        Self { words, left_out, hidden, plane, trail: VecDeque::new(), neighbours: None }
    }

    pub fn follow(&mut self, learner: &Learner) {
        let vectors = vectors(&self.words, learner);
        self.plane.follow(&vectors);
        self.trail.push_back(self.plane.project(&vectors).0);
        if self.trail.len() > TRAIL {
            self.trail.pop_front();
        }
    }

    /// A search each frame would slow the run, so neighbours are kept until this is called.
    pub fn forget_neighbours(&mut self) {
        self.neighbours = None;
    }

    pub fn map(&mut self, corpus: &Corpus, learner: &Learner) -> Map {
        let (places, variance_shown) = self.plane.project(&vectors(&self.words, learner));
        let watched = |(index, &(word, group)): (usize, &(WordId, usize))| Watched {
            word: corpus.vocabulary.word(word).to_owned(),
            group,
            trail: self.trail.iter().chain([&places]).map(|places| places[index]).collect(),
        };
        let words = self.words.iter().enumerate().map(watched).collect();
        let neighbours = self.neighbours.take().unwrap_or_else(|| self.search(corpus, learner));
        self.neighbours = Some(neighbours.clone());
        Map { words, variance_shown, neighbours, left_out: self.left_out.clone() }
    }

    fn search(&self, corpus: &Corpus, learner: &Learner) -> Vec<(String, Neighbours)> {
        let mut units =
            Matrix::from_rows((0..self.hidden.len() as WordId).map(|word| learner.vector(word)));
        units.each_row_mut().for_each(vector::normalise);
        let spell = |word: WordId| corpus.vocabulary.word(word).to_owned();
        let neighbours = |head: WordId| {
            let mut query = learner.vector(head);
            vector::normalise(&mut query);
            let cosines = (0..).zip(units.each_row().map(|unit| vector::dot(unit, &query)));
            let allowed = cosines.filter(|&(word, _)| word != head && !self.hidden[word as usize]);
            top_k(allowed, NEIGHBOURS)
                .into_iter()
                .map(|(word, cosine)| (spell(word), cosine))
                .collect()
        };
        let heads = self.words.chunk_by(|a, b| a.1 == b.1).map(|group| group[0].0);
        heads.map(|head| (spell(head), neighbours(head))).collect()
    }
}

fn vectors(words: &[(WordId, usize)], learner: &Learner) -> Matrix {
    Matrix::from_rows(words.iter().map(|&(word, _)| learner.vector(word)))
}

/// The words that can be watched, and those that cannot.
fn look_up(groups: &str, corpus: &Corpus, size: usize) -> (Vec<(WordId, usize)>, Vec<String>) {
    let (mut found, mut left_out) = (Vec::new(), Vec::new());
    for line in groups.lines() {
        let group = found.last().map_or(0, |&(_, group)| group + 1);
        for word in corpus.vocabulary.cut(line) {
            let has_room = group < MOST_GROUPS && found.len() < MOST_WORDS;
            match corpus.vocabulary.id(&word).filter(|&id| (id as usize) < size && has_room) {
                Some(id) => found.push((id, group)),
                None => left_out.push(word),
            }
        }
    }
    (found, left_out)
}

/// For an unknown text: common words, but not the very commonest, such as "the".
fn common_words(hidden: &[bool]) -> Vec<(WordId, usize)> {
    let shown = (0..hidden.len()).filter(|&word| !hidden[word]);
    let chosen = shown.skip((hidden.len().saturating_sub(25) / 4).min(100)).take(25);
    chosen.enumerate().map(|(index, word)| (word as WordId, index / 5)).collect()
}
