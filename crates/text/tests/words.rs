//! Words that should match do, and words that should not stay apart.

use text::pipeline::{Language, Pipeline};
use text::{Corpus, Tokeniser, Vocabulary, words};

/// The lines, from 1, that share a term with the query.
fn found(documents: &str, query: &str, language: Language) -> Vec<usize> {
    let pipeline = Pipeline { language, ..Pipeline::default() };
    let tokeniser = pipeline.tokeniser_for(documents);
    let terms = |text| pipeline.terms_by(tokeniser, text).into_iter().map(|token| token.text);
    let matches = |line| terms(line).any(|term| terms(query).any(|asked| asked == term));
    (1..).zip(documents.lines()).filter(|(_, line)| matches(line)).map(|(n, _)| n).collect()
}

fn cut(text: &str) -> String {
    let by_words: Vec<String> = words(text).collect();
    let terms = Pipeline::default().terms_by(text::Tokeniser::suited_to(text), text);
    assert!(terms.iter().map(|token| &token.text).eq(&by_words), "{terms:?}");
    by_words.join("|")
}

#[test]
fn a_query_finds_its_word_however_it_is_written() {
    let turkish = "İzmir çok güzel\nIşık çok parlak\nkedi uyuyor\nIrmak akar";
    assert_eq!(found(turkish, "izmir", Language::Turkish), [1]);
    assert_eq!(found(turkish, "ışık", Language::Turkish), [2]);
    assert_eq!(found(turkish, "ırmak", Language::Turkish), [4]);
    let french = "L'école ouvre demain\nune école ferme\nle chat dort";
    assert_eq!(found(french, "école", Language::French), [1, 2]);
    assert_eq!(found("It was _very_ cold\nthe soup was hot", "very", Language::English), [1]);
    assert_eq!(found("我们 喜欢 音乐\n他们 欢迎 朋友", "喜欢", Language::English), [1]);
    assert_eq!(found("我们喜欢音乐\n我的猫很可爱", "猫", Language::English), [2]);
}

#[test]
fn forms_that_read_the_same_are_one_word() {
    let text = "ﬁne ＦＩＮＥ 𝐟𝐢𝐧𝐞 fi\u{ad}ne fi\u{200b}ne \u{feff}fine\u{200e} fi\u{200d}ne _fine_";
    assert_eq!(cut(text), ["fine"; 8].join("|"));
    assert_eq!(cut("L’École qu'il n'y dell'arte"), "l'|école|qu'|il|n'|y|dell'|arte");
    assert_eq!(cut("İzmir Işık"), "izmir|ışık");
}

#[test]
fn what_only_looks_alike_is_left_alone() {
    let text = "don't o'clock all's aujourd'hui c'mon new_york";
    assert_eq!(cut(text), text.replace(' ', "|"));
    assert_eq!(cut("I saw Diyarbakır ___"), "i|saw|diyarbakır");
    assert_eq!(cut("床前明月光 疑是地上霜").split('|').count(), 10);
}

#[test]
fn emoji_are_words_only_on_request() {
    let text = "good👍🏽 ❤️❤ 👩‍🔬 🇧🇷 #1!";
    assert_eq!(cut(text), "good|1");
    let with_emoji: Vec<_> =
        Tokeniser { emoji: true, ..Tokeniser::default() }.words(text).collect();
    assert_eq!(with_emoji, ["good", "👍🏽", "❤", "❤", "👩‍🔬", "🇧🇷", "1"]);
}

#[test]
fn the_rules_of_the_shipped_texts_stay_as_they_are() {
    let shipped: Vec<_> = Tokeniser::SHIPPED.words("_So_ L’eau ﬁn Cafe\u{301} 喜欢 音乐").collect();
    assert_eq!(shipped, ["_so_", "l'eau", "ﬁn", "café", "喜", "欢", "音", "乐"]);
}

#[test]
fn a_model_finds_a_typed_word_without_knowing_its_own_rules() {
    let cut = |lines: &[&str], query| {
        Corpus::from_lines(lines).vocabulary.cut(query).collect::<Vec<_>>().join("|")
    };
    assert_eq!(cut(&["我们 喜欢 音乐", "喜 欢", "朋友"], "喜欢 朋友"), "喜欢|朋友");
    assert_eq!(cut(&["我们 喜欢 音乐", "喜 欢"], "喜欢"), "喜欢");
    assert_eq!(cut(&["我们喜欢音乐"], "我们 喜欢"), "我|们|喜|欢");
    assert_eq!(cut(&["Işık kırmızı", "Irmak akar"], "IRMAK IŞIK"), "ırmak|ışık");
    assert_eq!(cut(&["I am in it"], "I AM 👍"), "i|am");

    let stored: Vocabulary = ["l'eau", "ırmak", "fine", "👍"].into_iter().collect();
    assert!(stored.cut("L’eau").chain(stored.cut("ﬁne 👍")).eq(["l'eau", "fine", "👍"]));
    assert_eq!(
        [" Irmak", "ＦＩＮＥ", "fin"].map(|word| stored.find(word)),
        [Some(1), Some(2), None]
    );
}

#[test]
fn a_very_long_line_loses_no_word() {
    let line = "L’été _so_ ".repeat(30_000);
    assert!(words(&line).eq(["l'", "été", "so"].repeat(30_000)));
}
