//! What every question needs: reading the student's words, searching, and charting.

use embed::explore::{Distortion, Metric, Plane, Space};
use text::WordId;

use super::ExploreJob;
use crate::{Chart, Placed, Problem, Scored};

/// One question, while it is being answered.
pub struct Answerer<'a> {
    pub job: &'a ExploreJob,
    pub space: Space<'a>,
    pub classroom: bool,
    pub omissions: Vec<String>,
}

pub fn problem(message: impl Into<String>) -> Problem {
    Problem { message: message.into(), suggestions: Vec::new() }
}

impl Answerer<'_> {
    pub fn find(&self, typed: &str) -> Option<WordId> {
        self.job.lexicon.find(self.job.vectors.vocabulary(), typed)
    }

    pub fn name(&self, word: WordId) -> String {
        self.job.vectors.vocabulary().word(word).to_owned()
    }

    pub fn shows(&self, word: WordId) -> bool {
        !(self.classroom && self.job.is_obscene[word as usize])
    }

    pub fn shown_words(&self) -> impl Iterator<Item = WordId> {
        (0..self.job.is_obscene.len() as WordId).filter(|&word| self.shows(word))
    }

    pub fn nearest(
        &self,
        target: &[f32],
        k: usize,
        allowed: impl Fn(WordId) -> bool,
    ) -> Vec<(WordId, f32)> {
        match self.space.metric {
            Metric::Cosine => self.job.index.nearest(self.job.vectors.matrix(), target, k, allowed),
            Metric::Euclidean => self.space.nearest(target, k, allowed),
        }
    }

    pub fn scored(&self, words: &[(WordId, f32)]) -> Vec<Scored> {
        words.iter().map(|&(word, value)| Scored { word: self.name(word), value }).collect()
    }

    pub fn chart(&self, plane: &Plane, words: &[WordId]) -> Chart {
        let points = self.space.points(words);
        let placed = words.iter().zip(points.each_row()).map(|(&word, point)| Placed {
            word: self.name(word),
            at: plane.place(point),
            height: plane.height(point),
        });
        Chart {
            words: placed.collect(),
            kept: Distortion::new(&points).of(&plane.place_all(&points)),
            variance: Some(plane.variance_kept(&points)),
        }
    }

    /// Words between commas, line ends or spaces, each once.
    pub fn read_words(&mut self, text: &str) -> Vec<WordId> {
        let (mut words, mut unknown) = (Vec::new(), Vec::new());
        for item in text.split(['\n', ',', ';']) {
            let whole = self.find(item).is_some();
            let parts = if whole { vec![item] } else { item.split_ascii_whitespace().collect() };
            for part in parts {
                match self.find(part) {
                    Some(word) if !words.contains(&word) => words.push(word),
                    Some(_) => {}
                    None => unknown.push(part),
                }
            }
        }
        self.omit("Not in these vectors", &unknown);
        words
    }

    /// Pairs between commas or line ends. A space, a colon, a dash or an arrow separates the two words.
    pub fn read_pairs(&mut self, text: &str) -> Vec<[WordId; 2]> {
        let (mut pairs, mut unread) = (Vec::new(), Vec::new());
        for line in text.lines() {
            // "man, woman" is one pair, and "man woman, he she" is two.
            let items = match self.read_pair(line) {
                Some(_) => vec![line],
                None => line.split([',', ';']).collect(),
            };
            for item in items.into_iter().filter(|item| !item.trim().is_empty()) {
                match self.read_pair(item) {
                    Some(pair) => pairs.push(pair),
                    None => unread.push(item.trim()),
                }
            }
        }
        self.omit("Not a pair of words in these vectors", &unread);
        pairs
    }

    fn read_pair(&self, text: &str) -> Option<[WordId; 2]> {
        let mut cuts = text.match_indices([' ', '\t', ',', ':', '-', '–', '→']);
        cuts.find_map(|(at, cut)| {
            Some([self.find(&text[..at])?, self.find(&text[at + cut.len()..])?])
        })
    }

    fn omit(&mut self, why: &str, items: &[&str]) {
        const LISTED: usize = 8;
        if !items.is_empty() {
            let listed: Vec<_> =
                items.iter().take(LISTED).map(|item| format!("“{item}”")).collect();
            let more = items.len().saturating_sub(LISTED);
            let rest = if more > 0 { format!(" and {more} more") } else { String::new() };
            self.omissions.push(format!("{why}: {}{rest}.", listed.join(", ")));
        }
    }
}
