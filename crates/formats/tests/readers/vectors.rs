//! Vector files beyond those in tests/inputs.

use formats::input::ReadLog;
use formats::word2vec::{Format, write};

use crate::archives::gzip;
use crate::{assert_refused, read, read_answered, warnings, word_vectors};

#[test]
fn vectors_that_went_through_a_spreadsheet_are_the_same() {
    let files = [
        "cat\t1\t0.5\ndog\t0\t2\n",
        "cat\t1 0.5\ndog\t0 2",
        "My vectors for week 3\n\ncat  1  0.5\ndog  0  2\n",
        "My vectors\n2 2\ncat 1 0.5\ndog 0 2\n",
        "word,d1,d2\ncat,1,0.5\ndog,0,2\n",
        ",0,1\ncat,1,0.5\ndog,0,2\n",
        "2;2;\rcat;1;0,5\rdog;0;2\r;;\r",
        "\"cat\"\t\"1\"\t\"0,5\"\n\"dog\"\t\"0\"\t\"2\"\n",
    ];
    for file in files {
        let vectors = read(word_vectors, file).unwrap_or_else(|error| panic!("{file}{error}"));
        assert_eq!(vectors.vocabulary().words(), ["cat", "dog"], "{file}");
        assert_eq!(vectors.matrix().values(), [1.0, 0.5, 0.0, 2.0], "{file}");
    }
}

#[test]
fn a_wrong_row_never_becomes_a_word() {
    assert_refused(read(word_vectors, "a 1 0\nb 1 0 5\nc 0 1\n"), "line 2 has 3 values, not 2");
    assert_refused(read(word_vectors, "a 1\nb 1 0\nc 0 1\n"), "line 1 has 1 value, not 2");
    assert_refused(read(word_vectors, "a 1 0\nb 0 1\n1990 1\n"), "line 3 has 1 value, not 2");
    assert_refused(read(word_vectors, "a 1 0\nb nan 1\n"), "line 2: “nan” is not a finite number");
    assert_refused(read(word_vectors, "2 3\na 1 0\nb 0 1\n"), "line 2 has 2 values, not 3");
}

#[test]
fn a_row_of_totals_is_no_word_but_the_word_total_is() {
    let words = |file: &str, answers| {
        read_answered(word_vectors, &[file.as_bytes()], answers).0.unwrap().vocabulary().len()
    };
    let summed = "cat\t1\t0.504\ndog\t0\t2\nTotal\t1\t2.50\n";
    assert_eq!(warnings(word_vectors, summed), "Skipped a row of totals (“Total”).");
    assert_eq!([words(summed, &[]), words(summed, &[("total", 0)])], [2, 3]);
    assert_eq!(words("cat 1 0.5\ndog 0 2\ntotal 1 2\n", &[]), 3);
    assert_refused(read(word_vectors, "\"a\nb\",1,0\nc,0,1\n"), "line 1");
}

#[test]
fn the_header_is_held_to_its_promise() {
    assert_refused(
        read_answered(word_vectors, &[b"3 2\na 1 0\nb 0 1\n"], &[("short", 0)]).0,
        "promises 3 words, but the file has 2",
    );
    assert!(warnings(word_vectors, "1 2\na 1 0\nb 0 1\n").contains("the file has 2"));
    assert_refused(read(word_vectors, b"1 2\na \0\0\0\0\0"), "middle of a vector");
    assert_refused(read(word_vectors, "1 99999999999\na 1\n"), "dimensions");
}

#[test]
fn a_file_past_the_limit_offers_its_first_words() {
    let rows: String = (0..12_000).map(|word| format!("w{word} 1 2\n")).collect();
    let file = gzip(format!("3000000 2\n{rows}").as_bytes());
    let (refused, log) = read_answered(word_vectors, &[&file], &[]);
    assert_refused(refused, "the limit at 2 dimensions is 1,000,000");
    assert_eq!(log.questions[0].options[1], "The first 10,000 words");
    let vectors = read_answered(word_vectors, &[&file], &[("first", 1)]).0.unwrap();
    assert_eq!(vectors.vocabulary().len(), 10_000);
}

#[test]
fn the_projector_may_have_two_dimensions_or_several_columns_of_labels() {
    let pair = |values: &str, labels: &str| {
        read_answered(word_vectors, &[values.as_bytes(), labels.as_bytes()], &[]).0.unwrap()
    };
    assert_eq!(
        pair("1\t2\n3\t4\n", "count\tword\n9\tcat\n8\tdog\n").vocabulary().words(),
        ["cat", "dog"]
    );
    for labels in ["n;word\n9;cat\n8;dog\n", "word,n\n\"cat\",9\ndog,8\n", "\"cat\"\n\"dog\"\n"] {
        assert_eq!(pair("1\t2\n3\t4\n", labels).vocabulary().words(), ["cat", "dog"], "{labels}");
    }
    assert_eq!(pair("1\t2\n3\t4\n", "\"\n,\n").vocabulary().words(), ["\"", ","]);
    assert_eq!(pair("1\t2\t0\n3\t4\t0\n", "7\n8\n").vector(1), [3.0, 4.0, 0.0]);
}

#[test]
fn a_word_with_spaces_is_respelt_for_gensim_and_that_is_told() {
    let vectors = read(word_vectors, "new york 1 0.5\nrome 0 1\n").unwrap();
    let (mut file, mut log) = (Vec::new(), ReadLog::default());
    write(&vectors, Format::Text, &mut log, &mut |part, _| file.extend(part));
    assert_eq!(str::from_utf8(&file), Ok("2 2\nnew_york 1.0 0.5\nrome 0.0 1.0\n"));
    assert!(log.warnings[0].contains("“new york”"));
}
