//! The files in tests/inputs.

use embed::WordVectors;
use formats::points::{self, Labels};
use formats::{corpus, idx};

use crate::{assert_refused, input, read, read_answered, warnings, word_vectors};

#[track_caller]
fn assert_cat_and_kitten(vectors: &WordVectors, further_words: &[&str]) {
    assert_eq!(
        vectors.vocabulary().words(),
        [&["cat", "kitten", "truck", "road"], further_words].concat()
    );
    let (nearest, cosine) = vectors.nearest(vectors.vector(0), 1, |word| word != 0)[0];
    assert!(nearest == 1 && (cosine - 0.8).abs() < 1e-6 && vectors.dimensions() == 3);
}

#[test]
fn clean_vectors_are_read_without_a_warning() {
    let endings = [
        "-gensim.txt",
        "-gensim.bin",
        "-no-header.txt",
        "-trailing-space-crlf.vec",
        "-newlines.bin",
        "-no-newlines.bin",
        ".txt.gz",
        ".zip",
    ];
    for bytes in endings.map(|ending| input(&format!("vectors{ending}"))) {
        assert_cat_and_kitten(&read(word_vectors, &bytes).unwrap(), &[]);
        assert_eq!(warnings(word_vectors, &bytes), "");
    }
}

#[test]
fn odd_words_are_kept_and_losses_are_told() {
    let cases: [(_, &[_], _); 4] = [
        ("vectors-cut-character.bin", &["caf�"], "1 word cut inside a UTF-8 character"),
        ("vectors-spaces-in-token.txt", &[". . .", "\u{a0}", "\u{85}"], ""),
        ("vectors-duplicate.txt", &[], "1 duplicate word"),
        ("vectors-zero-and-markup.txt", &["<unk>", "<b>bold</b>"], "1 zero vector"),
    ];
    for (name, words, warning) in cases {
        assert_cat_and_kitten(&read(word_vectors, input(name)).unwrap(), words);
        assert!(warnings(word_vectors, input(name)).contains(warning), "{name}");
    }
}

#[test]
fn broken_vectors_are_refused_with_the_cause() {
    assert_refused(
        read(word_vectors, input("vectors-short-row.txt")),
        "line 3 has 2 values, not 3",
    );
    assert_refused(read(word_vectors, input("vectors-huge-header.txt")), "the header promises");
}

#[test]
fn the_projectors_files_pair_up_in_either_order() {
    let values = input("projector-vectors.tsv");
    let pair = |first: &[u8], second: &[u8]| read_answered(word_vectors, &[first, second], &[]).0;
    for labels in ["projector-labels.tsv", "projector-labels-header.tsv"].map(input) {
        assert_cat_and_kitten(&pair(&values, &labels).unwrap(), &[]);
        assert_cat_and_kitten(&pair(&labels, &values).unwrap(), &[]);
    }
    assert_refused(pair(&values, &input("projector-labels-short.tsv")), "4 vectors but 3 labels");
    assert_refused(read(word_vectors, values), "file of labels");
}

#[test]
fn every_spreadsheets_points_are_the_same() {
    for ending in
        [".csv", "-excel-europe.csv", "-title-no-header.csv", "-pandas-index.csv", "-utf16.txt"]
    {
        for reader in [points::read, points::read_plane] {
            let points = read(reader, input(&format!("points{ending}"))).unwrap();
            assert_eq!(points.features.values(), [0.5, 0.25, 1.5, 0.25, 0.5, 1.75, 1.5, 1.75]);
            let Labels::Classes(classes) = points.labels else { panic!("{ending}") };
            assert!(
                [[0, 1, 1, 0], [1, 0, 0, 1]].iter().any(|xor| classes.of_rows == xor),
                "{ending}"
            );
        }
    }
    assert_refused(read(points::read, input("points-word-in-number.csv")), "line 3, column “y”");
}

#[test]
fn text_keeps_its_scripts_and_accents() {
    let words = |name| read(corpus::read, input(name)).unwrap().vocabulary.words().to_vec();
    assert_eq!(words("text-scripts.txt"), ["café", "हिन्दी", "भाषा", "猫", "don't", "stop"]);
    assert_eq!(words("text-windows-1252.txt"), ["tezgüino", "naïve", "café"]);
}

#[test]
fn failed_downloads_of_images_are_named() {
    assert_refused(read(idx::read, input("not-idx-images-idx3-ubyte.gz")), "a web page, not IDX");
    assert_refused(
        read(idx::read, input("truncated-images-idx3-ubyte")),
        "2 images promised, 1 complete",
    );
}
