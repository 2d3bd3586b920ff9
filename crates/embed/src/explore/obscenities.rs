//! Keeping obscenities out of a classroom's results. The vectors themselves are left as they are.

use rustc_hash::FxHashSet;
use text::Vocabulary;

/// Whole words are matched, so "class" and "Scunthorpe" stay. The default hides nothing.
///
/// ```
/// let obscenities = embed::explore::Obscenities::new(["darn"]);
/// let vocabulary = ["Darned", "darnel"].into_iter().collect();
/// assert_eq!(obscenities.mask(&vocabulary), [true, false]);
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Obscenities(FxHashSet<String>);

impl Obscenities {
    /// The id of the shipped list, a packed `Vec<String>`. A site may be built without it.
    pub const ID: &str = "obscenities";

    pub fn new(list: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self(list.into_iter().map(|entry| spelling(entry.as_ref())).collect())
    }

    /// Whether the word is on the list, in any case, or is a regular inflection of one that is.
    pub fn contains(&self, word: &str) -> bool {
        let word = spelling(word);
        let stem = |ending| word.strip_suffix(ending).filter(|stem| self.0.contains(*stem));
        // "Spiced" and "spices" do not come from a stem that ends in c.
        ["", "s", "'s", "in'"].into_iter().any(|ending| stem(ending).is_some())
            || ["es", "ed", "ing"].into_iter().filter_map(stem).any(|stem| !stem.ends_with('c'))
            || ["d", "r", "rs"].into_iter().filter_map(stem).any(|stem| stem.ends_with('e'))
            || ["er", "ers"].into_iter().filter_map(stem).any(|stem| stem.ends_with('k'))
    }

    /// Whether it is, or has among its words, an obscenity.
    pub fn occurs_in(&self, text: &str) -> bool {
        self.contains(text)
            || (text.contains(' ') && text::words(text).any(|word| self.contains(&word)))
    }

    /// The text, with a dot for each letter of an obscenity.
    pub fn cover(&self, text: &str) -> String {
        let mut covered = text.to_owned();
        for place in text::counts::spans_of(text, |word| self.contains(word)).into_iter().rev() {
            covered.replace_range(place.clone(), &"•".repeat(text[place].chars().count()));
        }
        covered
    }

    /// For each word, whether to hide it.
    pub fn mask(&self, vocabulary: &Vocabulary) -> Vec<bool> {
        vocabulary.words().iter().map(|word| !self.0.is_empty() && self.contains(word)).collect()
    }
}

/// Vector files join a phrase with underscores or hyphens.
fn spelling(word: &str) -> String {
    text::fold(word).replace(['_', '-'], " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inflections_are_hidden_and_innocent_lookalikes_are_not() {
        let list = Obscenities::new(["heck", "butt", "spic", "gosh darn"]);
        assert!(
            ["HECK", "hecking", "hecker", "butts", "gosh_darn"].iter().all(|w| list.contains(w))
        );
        assert!(["check", "butter", "spices", "gosh", ""].iter().all(|w| !list.contains(w)));
    }
}
