//! Cutting text into words, the way every corpus is cut.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// One spelling for what reads the same: lower case, composed accents, straight apostrophes.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.to_lowercase().nfc().map(|letter| if letter == '’' { '\'' } else { letter }).collect()
}

/// The folded words of `text`, by Unicode's word boundaries, without punctuation.
///
/// ```
/// let words: Vec<String> = text::words("Don’t stop, Cafe\u{301}! हिन्दी 猫").collect();
/// assert_eq!(words, ["don't", "stop", "café", "हिन्दी", "猫"]);
/// ```
pub fn words(text: &str) -> impl Iterator<Item = String> + '_ {
    text.unicode_words().map(fold)
}
