//! The rules of WordPiece, on a small vocabulary. The real vocabulary is compared with Hugging Face's
//! tokeniser in `labs/context/e2e.test.mjs`.

use transformer::WordPiece;
use transformer::wordpiece::words;

fn tokens(text: &str, limit: usize) -> (String, usize) {
    let vocabulary = "[UNK] [CLS] [SEP] a ab abc ##a ##cd ##d ##é 猫 !".split(' ').collect();
    let tokens = WordPiece::new(vocabulary).unwrap().tokenise(text, limit);
    let texts: Vec<String> = tokens.list.into_iter().map(|token| token.text).collect();
    (texts.join(" "), tokens.cut)
}

#[test]
fn the_longest_piece_is_taken_first() {
    assert_eq!(tokens("abcd", 9).0, "[CLS] abc ##d [SEP]");
}

#[test]
fn a_word_is_unknown_if_a_part_is_in_no_piece_or_if_it_is_too_long() {
    assert_eq!(tokens("abx a🙂 a", 9).0, "[CLS] [UNK] [UNK] a [SEP]");
    assert_eq!(tokens(&"a".repeat(100), 999).0.matches("##a").count(), 99);
    assert_eq!(tokens(&"a".repeat(101), 999).0, "[CLS] [UNK] [SEP]");
}

#[test]
fn a_long_text_is_cut_and_keeps_its_end_token() {
    assert_eq!(tokens("a a abcd", 6), ("[CLS] a a abc ##d [SEP]".into(), 0));
    assert_eq!(tokens("a a abcd", 5), ("[CLS] a a abc [SEP]".into(), 1));
    assert_eq!(tokens(" \u{200b}", 5), ("[CLS] [SEP]".into(), 0));
}

#[test]
fn words_lose_case_accents_and_invisible_characters() {
    let found = words("Ça\u{a0}VA?! cafe\u{301} so\u{ad}ft 黒猫x it's[SEP] [sep]");
    assert_eq!(found.join(" "), "ca va ? ! cafe soft 黒 猫 x it ' s [SEP] [ sep ]");
}

#[test]
fn a_vocabulary_must_have_the_special_tokens() {
    let error = WordPiece::new(["[CLS]", "[UNK]"].into_iter().collect()).err().unwrap();
    assert_eq!(error.0, "[SEP]");
}
