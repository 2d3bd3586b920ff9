//! Cutting text into words, and spelling each so that words which read the same are the same.
//!
//! Words end at Unicode's word boundaries (UAX #29), and are spelled in its compatibility form
//! (NFKC), in lower case. A few habits of real text need more: `_italics_`, `l'école`, the Turkish
//! `I`, and Chinese that already has spaces between its words.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, UnicodeEmoji, UnicodeGeneralCategory};
use unicode_segmentation::UnicodeSegmentation;

/// French and Italian words that lose their vowel, and join the next word with an apostrophe.
const ELIDED: &[&str] = &[
    "c", "d", "j", "l", "m", "n", "s", "t", "qu", "jusqu", "lorsqu", "puisqu", "quoiqu", "un",
    "all", "dall", "dell", "nell", "sull", "quell", "quest",
];

const PART_BYTES: usize = 100_000;

/// One spelling for what reads the same. Use it on both words before you compare them.
///
/// ```
/// assert_eq!(["Ｆｉｎｅ", "ﬁne", "fi\u{ad}ne"].map(text::fold), ["fine"; 3]);
/// ```
pub fn fold(text: &str) -> String {
    Tokeniser::default().fold(text)
}

/// The folded words of `text`, without punctuation.
///
/// ```
/// let words: Vec<String> = text::words("Don’t _stop_, Cafe\u{301}! हिन्दी 猫").collect();
/// assert_eq!(words, ["don't", "stop", "café", "हिन्दी", "猫"]);
/// ```
pub fn words(text: &str) -> impl Iterator<Item = String> + '_ {
    Tokeniser::suited_to(text).words(text)
}

/// The rules for cutting one collection of texts. Cut its queries by the same rules.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tokeniser {
    /// The small form of `I` is `ı`.
    pub turkish: bool,
    /// Chinese and Japanese words have spaces between them. Otherwise each character is a word.
    pub spaced: bool,
    /// An emoji is a word.
    pub emoji: bool,
    /// Only word boundaries, lower case and composed accents.
    pub basic: bool,
}

impl Tokeniser {
    /// For the texts that ship with the site. These rules never change, so a link keeps its numbers.
    pub const SHIPPED: Self = Self { turkish: false, spaced: false, emoji: false, basic: true };

    /// The rules that fit this text.
    pub fn suited_to(text: &str) -> Self {
        if text.is_ascii() {
            return Self::default();
        }
        // About one letter in twenty of Turkish is `ı`. One or two may be a name in another language.
        let dotless = text.matches(['ı', 'İ']).count();
        let turkish = dotless >= 3 && 100 * dotless >= text.len();
        Self { turkish, spaced: has_spaced_chinese(text), ..Self::default() }
    }

    pub fn words(self, text: &str) -> impl Iterator<Item = String> + '_ {
        parts(text).flat_map(move |part| {
            self.word_spans(part).into_iter().map(move |span| self.fold(&part[span]))
        })
    }

    /// The bytes of `text` that each word takes.
    pub fn word_spans(self, text: &str) -> Vec<Range<usize>> {
        let mut spans = match self.emoji {
            true => self.piece_spans(text),
            false => self.recut(text, text.unicode_word_indices()),
        };
        spans.retain(|span| self.is_word(&text[span.clone()]));
        spans
    }

    /// The same, for the words that are `wanted` once they are folded.
    pub fn find(self, text: &str, wanted: impl Fn(&str) -> bool) -> Vec<Range<usize>> {
        let mut spans = self.word_spans(text);
        spans.retain(|span| wanted(&self.fold(&text[span.clone()])));
        spans
    }

    /// The bytes that each word and each mark of punctuation takes.
    pub(crate) fn piece_spans(self, text: &str) -> Vec<Range<usize>> {
        let is_seen = |letter: char| !letter.is_whitespace() && !is_invisible(letter);
        self.recut(text, text.split_word_bound_indices().filter(|piece| piece.1.contains(is_seen)))
    }

    pub(crate) fn is_word(self, piece: &str) -> bool {
        piece.contains(char::is_alphanumeric) || (self.emoji && is_emoji(piece))
    }

    pub fn fold(self, text: &str) -> String {
        match self.basic {
            _ if text.is_ascii() && !self.turkish => text.to_ascii_lowercase(),
            true => text.to_lowercase().replace('’', "'").nfc().collect(),
            false => self.lower(&normalise(text)),
        }
    }

    pub(crate) fn lower(self, text: &str) -> String {
        let is_turkish = self.turkish || text.contains(['ı', 'İ', 'ğ', 'Ğ']);
        if is_turkish { text.replace('I', "ı").replace('İ', "i") } else { text.into() }
            .to_lowercase()
    }

    /// Joins the pieces that are one word, and splits those that are not.
    fn recut<'a>(
        self,
        text: &'a str,
        pieces: impl Iterator<Item = (usize, &'a str)>,
    ) -> Vec<Range<usize>> {
        let mut spans: Vec<Range<usize>> = Vec::new();
        for (start, piece) in pieces {
            if self.basic {
                spans.push(start..start + piece.len());
                continue;
            }
            let mut from = start;
            if let Some(last) = spans.pop_if(|last| self.joins(text, last.end..start)) {
                from = last.start;
            }
            for cut in cuts(piece).into_iter().filter(|&cut| cut > 0).map(|cut| start + cut) {
                spans.extend((cut > from).then_some(from..cut));
                from = cut;
            }
        }
        spans
    }

    /// Whether the pieces on the two sides of `gap` are one word.
    fn joins(self, text: &str, gap: Range<usize>) -> bool {
        let both = |test: fn(char) -> bool| {
            text[..gap.start].ends_with(test) && text[gap.end..].starts_with(test)
        };
        match &text[gap.clone()] {
            "" => self.spaced && both(is_chinese),
            // A space of no width separates words only in scripts that have no capitals, as Thai.
            "\u{200b}" => both(|letter| letter.is_lowercase() || letter.is_uppercase()),
            _ => false,
        }
    }
}

/// A line may have millions of words, too many to list at once. So it is cut at some of its spaces.
fn parts(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let beyond = text.as_bytes().iter().skip(PART_BYTES).position(|&byte| byte == b' ');
        let part;
        (part, text) = text.split_at(beyond.map_or(text.len(), |more| PART_BYTES + more));
        Some(part).filter(|part| !part.is_empty())
    })
}

/// Compatibility forms become plain ones, invisible characters go, and apostrophes are straight.
pub fn normalise(text: &str) -> String {
    // ASCII never changes, and a file may have a million ids.
    if text.is_ascii() {
        return text.to_owned();
    }
    // An invisible joiner makes several emoji into one.
    let keeps_joiner = is_emoji(text);
    let seen = text.chars().filter(|&c| !is_invisible(c) || (keeps_joiner && c == '\u{200d}'));
    seen.nfkc().map(|c| if matches!(c, '’' | '‘' | 'ʼ') { '\'' } else { c }).collect()
}

/// Where the parts of `_l'eau_` end: `_`, `l'`, `eau`, `_`. A part that is not there is empty.
fn cuts(piece: &str) -> [usize; 4] {
    let start = piece.len() - piece.trim_start_matches('_').len();
    let word = piece[start..].trim_end_matches('_');
    [start, start + elided_length(word), start + word.len(), piece.len()]
}

/// The bytes of the `l'` in `l'école`, or 0.
fn elided_length(word: &str) -> usize {
    let Some((first, rest)) = word.split_once(['\'', '’']) else { return 0 };
    let has_vowel = rest == "y" || rest.nfd().next().is_some_and(|c| "aeiouhœAEIOUHŒ".contains(c));
    let is_elided = has_vowel && ELIDED.iter().any(|elided| elided.eq_ignore_ascii_case(first));
    if is_elided { word.len() - rest.len() } else { 0 }
}

/// Words are mostly one or two characters long, and a run without spaces is a whole phrase.
fn has_spaced_chinese(text: &str) -> bool {
    let runs = text.split(|letter| !is_chinese(letter)).filter(|run| !run.is_empty());
    let (count, characters) = runs.fold((0, 0), |(n, sum), run| (n + 1, sum + run.chars().count()));
    let spaces = text.match_indices([' ', '\u{3000}']).filter(|&(at, space)| {
        text[..at].ends_with(is_chinese) && text[at + space.len()..].starts_with(is_chinese)
    });
    count > 0 && characters <= 3 * count && 4 * spaces.count() >= count
}

/// Chinese characters, and the two Japanese syllabaries that are written with them.
fn is_chinese(letter: char) -> bool {
    let blocks = [0x3040..=0x30ff, 0x3400..=0x9fff, 0xf900..=0xfaff, 0x20000..=0x323af];
    blocks.iter().any(|block| block.contains(&u32::from(letter))) && letter.is_alphabetic()
}

/// Soft hyphens, joiners, direction marks and variation selectors.
fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{34f}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}')
        || (!letter.is_ascii() && letter.general_category() == GeneralCategory::Format)
}

/// Unicode also lists the digits, `#` and `*`, which are emoji only on a keycap.
fn is_emoji(piece: &str) -> bool {
    piece.starts_with(|c: char| !c.is_ascii() && c.is_emoji_char()) || piece.ends_with('\u{20e3}')
}
