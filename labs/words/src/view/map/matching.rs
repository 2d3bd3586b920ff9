//! Finding a list's words on the map. A file may spell them in another case.

use embed::Lexicon;
use text::Vocabulary;

const MOST_NAMED: usize = 8;

#[derive(Debug, Default, PartialEq)]
pub struct Matches {
    /// Places in the map's list of words, in rising order.
    pub places: Vec<usize>,
    missing: Vec<String>,
}

impl Matches {
    pub fn of(list: &[String], mapped: &[String]) -> Self {
        let mut matches = Self::default();
        if list.is_empty() {
            return matches;
        }
        let vocabulary: Vocabulary = mapped.iter().collect();
        let lexicon = Lexicon::new(&vocabulary);
        for word in list {
            match lexicon.find(&vocabulary, word) {
                Some(place) => matches.places.push(place as usize),
                None => matches.missing.push(word.clone()),
            }
        }
        matches.places.sort_unstable();
        matches.places.dedup();
        matches
    }

    /// The words that are not on the map, for a message.
    pub fn missing_words(&self) -> Option<String> {
        let named: Vec<_> =
            self.missing.iter().take(MOST_NAMED).map(|word| format!("“{word}”")).collect();
        match self.missing.len() {
            0 => None,
            1..=MOST_NAMED => Some(named.join(", ")),
            all => Some(format!("{} and {} more", named.join(", "), all - MOST_NAMED)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_match_in_any_case_and_the_others_are_named() {
        let list = ["France", "London", "Germany", "france", "us"].map(String::from);
        let matches = Matches::of(&list, &["germany", "US", "france", "us"].map(String::from));
        assert_eq!(matches.missing_words().as_deref(), Some("“London”"));
        assert_eq!(matches.places, [0, 2, 3]);
    }
}
