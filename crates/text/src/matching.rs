//! Cutting a collection, and what a student types to search it, by the same rules.

use crate::{Tokeniser, Vocabulary, WordId};

impl Tokeniser {
    /// So many characters of a collection show which rules it needs.
    pub const SAMPLE: usize = 50_000;

    /// The rules that fit a collection. One short text of it may not show them.
    pub fn suited_to_all(texts: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let (mut sample, mut room) = (String::new(), Self::SAMPLE);
        for text in texts {
            for letter in text.as_ref().chars().chain(['\n']).take(room) {
                sample.push(letter);
                room -= 1;
            }
            if room == 0 {
                break;
            }
        }
        Self::suited_to(&sample)
    }

    /// The rules under which a model knows most of `query`. A model keeps its words but not its
    /// rules, and a query is too short to show them: `喜欢` alone may be one word or two.
    pub fn for_query(query: &str, is_known: impl Fn(&str) -> bool) -> Self {
        // Lengths are squared, so that a known word beats its known parts.
        let fit = |rules: Self| -> usize {
            rules.find(query, &is_known).iter().map(|span| span.len().saturating_pow(2)).sum()
        };
        let changes: [fn(Self) -> Self; 4] = [
            |rules| Self { turkish: !rules.turkish, ..rules },
            |rules| Self { spaced: !rules.spaced, ..rules },
            |rules| Self { emoji: true, ..rules },
            |_| Self::SHIPPED,
        ];
        let mut best = Self::suited_to(query);
        let mut best_fit = fit(best);
        for change in changes {
            let other_fit = fit(change(best));
            if other_fit > best_fit {
                (best, best_fit) = (change(best), other_fit);
            }
        }
        best
    }

    /// Whether keeping emoji would add a word to this text.
    pub fn finds_emoji(text: &str) -> bool {
        let count = |emoji| Self { emoji, ..Self::default() }.word_spans(text).len();
        !text.is_ascii() && count(true) > count(false)
    }
}

impl Vocabulary {
    /// The word as it was typed, or else as any of the rules would spell it.
    pub fn find(&self, typed: &str) -> Option<WordId> {
        let (typed, usual) = (typed.trim(), Tokeniser::default());
        let all_rules = [usual, Tokeniser { turkish: true, ..usual }, Tokeniser::SHIPPED];
        self.id(typed).or_else(|| all_rules.iter().find_map(|rules| self.id(&rules.fold(typed))))
    }

    /// The words of a query, cut as this vocabulary's texts were. Some may be unknown.
    pub fn cut<'a>(&self, query: &'a str) -> impl Iterator<Item = String> + use<'a> {
        Tokeniser::for_query(query, |word| self.id(word).is_some()).words(query)
    }
}
