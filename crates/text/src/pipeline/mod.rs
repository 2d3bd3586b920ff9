//! From characters to terms, by steps that can each be turned off:
//!
//! ```text
//! split → normalise → lower-case → drop punctuation → drop stop words → stem → add n-grams
//! ```
//!
//! With the default switches it gives the same words as [`crate::words`].

mod language;

use std::ops::Range;

pub use language::Language;
use strum::{EnumMessage, IntoStaticStr, VariantArray};
use unicode_normalization::char::is_combining_mark;

use crate::Tokeniser;
use crate::tokens::normalise;

#[derive(Clone, Debug, PartialEq)]
pub struct Token {
    pub text: String,
    /// The bytes of the document that it came from.
    pub span: Range<usize>,
}

/// In the order in which they happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr, EnumMessage)]
#[strum(serialize_all = "lowercase")]
pub enum Stage {
    #[strum(message = "Split at word edges")]
    Segment,
    #[strum(message = "Unify look-alike letters")]
    Normalise,
    #[strum(message = "Lower-case")]
    Lower,
    #[strum(message = "Drop punctuation")]
    Punctuation,
    #[strum(message = "Drop stop words")]
    Stop,
    #[strum(message = "Cut endings (stem)")]
    Stem,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pipeline {
    /// Whether each [`Stage`] is on. Without the first, the text is split at spaces.
    pub switches: [bool; 6],
    pub language: Language,
    /// The longest run of tokens that is a term.
    pub grams: usize,
}

impl Default for Pipeline {
    fn default() -> Self {
        Self {
            switches: [true, true, true, true, false, false],
            language: Language::English,
            grams: 1,
        }
    }
}

impl Pipeline {
    /// The rules that fit these documents and the language.
    pub fn tokeniser_for(&self, documents: &str) -> Tokeniser {
        let mut tokeniser = Tokeniser::suited_to(documents);
        tokeniser.turkish |= self.language == Language::Turkish;
        tokeniser
    }

    pub fn is_on(&self, stage: Stage) -> bool {
        self.switches[stage as usize]
    }

    /// What is counted.
    pub fn terms_by(&self, tokeniser: Tokeniser, text: &str) -> Vec<Token> {
        let apply = |tokens, &stage| self.apply_by(tokeniser, stage, tokens);
        self.with_grams(Stage::VARIANTS.iter().fold(self.split_by(tokeniser, text), apply))
    }

    pub fn split_by(&self, tokeniser: Tokeniser, text: &str) -> Vec<Token> {
        let token = |piece: &str| {
            let start = piece.as_ptr().addr() - text.as_ptr().addr();
            Token { text: piece.to_owned(), span: start..start + piece.len() }
        };
        if self.is_on(Stage::Segment) {
            tokeniser.piece_spans(text).into_iter().map(|span| token(&text[span])).collect()
        } else {
            text.split_whitespace().map(token).collect()
        }
    }

    /// The tokens after one more stage.
    pub fn apply_by(
        &self,
        tokeniser: Tokeniser,
        stage: Stage,
        mut tokens: Vec<Token>,
    ) -> Vec<Token> {
        if !self.is_on(stage) {
            return tokens;
        }
        let stemmer = self.language.stemmer();
        for Token { text, .. } in &mut tokens {
            match stage {
                Stage::Normalise if !text.is_ascii() => *text = normalise(text),
                Stage::Segment | Stage::Normalise => {}
                Stage::Lower => *text = tokeniser.lower(text),
                Stage::Punctuation if !tokeniser.is_word(text) => text.clear(),
                Stage::Punctuation if !self.is_on(Stage::Segment) => {
                    // An accent or a Hindi virama is no letter, but it is part of the word.
                    let is_kept = |c| is_combining_mark(c) || tokeniser.is_word(&String::from(c));
                    *text = text.trim_matches(|c| !is_kept(c)).to_owned();
                }
                Stage::Stop if self.language.is_stop_word(&crate::fold(text)) => text.clear(),
                Stage::Punctuation | Stage::Stop => {}
                Stage::Stem => *text = stemmer.stem(text).into_owned(),
            }
        }
        tokens.retain(|token| !token.text.is_empty());
        tokens
    }

    /// The tokens, then each run of 2 of them, and so on.
    pub fn with_grams(&self, mut tokens: Vec<Token>) -> Vec<Token> {
        let gram = |run: &[Token]| Token {
            text: run.iter().map(|token| token.text.as_str()).collect::<Vec<_>>().join(" "),
            span: run[0].span.start..run[run.len() - 1].span.end,
        };
        let grams: Vec<Token> =
            (2..=self.grams).flat_map(|n| tokens.windows(n).map(gram)).collect();
        tokens.extend(grams);
        tokens
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn terms(text: &str, flipped: &[Stage], edit: impl Fn(&mut Pipeline)) -> Vec<String> {
        let mut pipeline = Pipeline::default();
        flipped.iter().for_each(|&stage| pipeline.switches[stage as usize] ^= true);
        edit(&mut pipeline);
        pipeline.terms_by(Tokeniser::default(), text).into_iter().map(|token| token.text).collect()
    }

    #[test]
    fn other_scripts_and_accents_survive() {
        let text = "हिन्दी भाषा 猫 Don’t stop: café, Cafe\u{301}!";
        let expected = ["हिन्दी", "भाषा", "猫", "don't", "stop", "café", "café"];
        assert_eq!(terms(text, &[], |_| ()), expected);
        assert_eq!(terms(text, &[Stage::Segment], |_| ()), expected);
        assert_eq!(crate::words(text).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn each_switch_has_its_own_effect() {
        let with = |text, stage| terms(text, &[stage], |_| ());
        assert_eq!(with("well-known 我爱猫", Stage::Segment), ["well-known", "我爱猫"]);
        assert_eq!(with("é e\u{301}", Stage::Normalise), ["é", "e\u{301}"]);
        assert_eq!(with("The the", Stage::Lower), ["The", "the"]);
        assert_eq!(with("Stop, thief!", Stage::Punctuation), ["stop", ",", "thief", "!"]);
        assert_eq!(with("The cat is on it", Stage::Stop), ["cat"]);
        assert_eq!(with("running runs ran", Stage::Stem), ["run", "run", "ran"]);
    }

    #[test]
    fn the_language_decides_stop_words_and_stems() {
        let french = |pipeline: &mut Pipeline| pipeline.language = Language::French;
        assert_eq!(
            terms("Les chevaux et le cheval", &[Stage::Stop, Stage::Stem], french),
            ["cheval"; 2]
        );
    }

    #[test]
    fn n_grams_follow_the_tokens() {
        let found = terms("a b c", &[], |pipeline| pipeline.grams = 3);
        assert_eq!(found, ["a", "b", "c", "a b", "b c", "a b c"]);
    }
}
