//! Files that openpyxl, NumPy, `tarfile` and PyTorch wrote, and text from before Unicode.

use formats::documents::{self, Documents};
use formats::points::{self, Labels};
use formats::{corpus, idx, labelled, safetensors};
use linalg::Matrix;

use crate::archives::{gzip, zip};
use crate::{assert_refused, input, read, read_answered, warnings, word_vectors};

#[test]
fn workbooks_and_arrays_hold_the_same_points() {
    for name in ["points.xlsx", "points.xls", "points.npz", "points-by-columns.npy"] {
        let points =
            read(points::read, input(name)).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!(
            points.features.values(),
            [0.5, 0.25, 1.5, 0.25, 0.5, 1.75, 1.5, 1.75],
            "{name}"
        );
        assert!(
            matches!(points.labels, Labels::Classes(it) if it.of_rows == [0, 1, 1, 0]),
            "{name}"
        );
    }
}

#[test]
fn a_sheet_can_be_chosen_and_shows_its_dates() {
    let book = input("points.xlsx");
    let (texts, log) = read_answered(labelled::read, &[&book], &[("member", 1)]);
    assert_eq!(texts.unwrap().texts, ["fine, \"very\" fine", "dull"]);
    assert_eq!(log.questions[0].options, ["Points", "Texts"]);
    let table = read_answered(points::read, &[&book], &[]).1.table;
    assert_eq!(table.columns[3].cells[0], "2024-03-04");
}

#[test]
fn arrays_hold_vectors_and_images() {
    assert_eq!(
        read(word_vectors, input("vectors.npz")),
        read(word_vectors, input("vectors-gensim.txt"))
    );
    let pixels: Vec<_> = (0..3 * 784).map(|index| (index % 251) as u8).collect();
    for (member, labels) in [(0, &[7, 2, 1][..]), (1, &[7])] {
        let images =
            read_answered(idx::read, &[&input("images.npz")], &[("member", member)]).0.unwrap();
        assert_eq!(images.labels(), labels);
        assert_eq!(images.images().as_flattened(), &pixels[..784 * labels.len()]);
    }
    let array = input("points-by-columns.npy");
    assert_refused(read(points::read, &array[..array.len() - 9]), "damaged or cut short");
}

#[test]
fn archives_are_read_without_what_windows_and_macos_add() {
    let junk: [(_, &[u8]); 4] = [
        ("plays/a.txt", b"One"),
        ("plays/Desktop.ini", b"[.ShellClassInfo]"),
        ("plays\\Thumbs.db", b"\0\0\0"),
        ("plays/b.txt", b"Two"),
    ];
    for archive in [input("texts.tar.gz"), zip(&junk)] {
        let Documents(documents) = read(documents::read, &archive).unwrap();
        let found: Vec<_> = documents.iter().map(|it| (&*it.name, &*it.text)).collect();
        assert_eq!(found, [("plays/a.txt", "One"), ("plays/b.txt", "Two")]);
    }
    let padded = [gzip(b"One"), vec![0; 500]].concat();
    assert_eq!(read(documents::read, padded).unwrap().0[0].text, "One");
}

#[test]
fn old_encodings_are_guessed_and_can_be_chosen() {
    let russian = input("text-windows-1251.txt");
    let corpus = read(corpus::read, &russian).unwrap();
    let cat = corpus.vocabulary.id("кошка").unwrap();
    assert_eq!(corpus.tokens().iter().filter(|&&token| token == cat).count(), 2);
    assert!(warnings(corpus::read, &russian).contains("3 lines as Windows-1251"));
    let chosen = read_answered(corpus::read, &[&russian], &[("encoding", 0)]).0.unwrap();
    assert!(chosen.vocabulary.id("êîøêà").is_some());

    for (encoding, text) in [
        (encoding_rs::SHIFT_JIS, "猫は窓のそばで静かに寝ています。犬は庭で遊んでいます。"),
        (encoding_rs::GBK, "我喜欢在图书馆里看书，我的朋友喜欢在公园里跑步。"),
        (encoding_rs::WINDOWS_1252, "A naïve prize of £900 – or €1,000…"),
    ] {
        assert_eq!(read(documents::read, encoding.encode(text).0).unwrap().0[0].text, text);
    }
}

#[test]
fn the_first_lines_of_a_vector_file_load_whatever_the_header_counts() {
    let file = input("vectors-count-one-over.vec");
    assert_eq!(read(word_vectors, &file).unwrap().vocabulary().len(), 4);
    assert!(warnings(word_vectors, &file).contains("promises 5 words, but the file has 4"));
    assert_eq!(read(word_vectors, "2519370 2\ncat 1 0\ndog 0 1\n").unwrap().vocabulary().len(), 2);
    assert_refused(read(word_vectors, input("vectors-sparse.txt")), "index:value");
}

#[test]
fn layers_are_chained_by_shape_and_the_student_is_asked_if_that_is_unclear() {
    let corners = Matrix::from_rows([[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]]);
    let scores = |name, order| {
        let answers = [("output", 2), ("order", order)];
        let (network, log) = read_answered(safetensors::read, &[&input(name)], &answers);
        let orders = log.questions.into_iter().find(|it| it.key == "order").map(|it| it.options);
        (network.unwrap().predict(&corners).values().to_vec(), orders.unwrap_or_default())
    };
    let xor = vec![-5.0, 5.0, 5.0, -5.0];
    assert_eq!(scores("net-named-layers.safetensors", 0), (xor.clone(), Vec::new()));
    let (found, orders) = scores("net-square-layers.safetensors", 0);
    assert_eq!(found, xor);
    assert_eq!(orders, ["input → hidden → output", "hidden → input → output"]);
    assert_ne!(scores("net-square-layers.safetensors", 1).0, xor);
}

#[test]
fn one_set_of_rules_cuts_a_whole_corpus() {
    let has = |bytes: &[u8], answers, word| {
        read_answered(corpus::read, &[bytes], answers).0.unwrap().vocabulary.id(word).is_some()
    };
    let long = "我们 喜欢 音乐\n".repeat(5000) + "朋友";
    assert!(has(long.as_bytes(), &[], "朋友"));
    // “Irmak”, then “Işık kırmızı”, in Windows-1254.
    assert!(has(b"Irmak\nI\xfe\xfdk k\xfdrm\xfdz\xfd", &[("encoding", 4)], "ırmak"));
    let liked = "good 👍".as_bytes();
    assert!(!has(liked, &[], "👍") && has(liked, &[("emoji", 1)], "👍"));
}

#[test]
fn a_gutenberg_book_loses_its_licence_and_its_wrapping() {
    let book = "Title: Tea\r\n\r\n*** START OF THE PROJECT GUTENBERG EBOOK TEA ***\r\n\r\nWe drink\r\nhot tea.\r\n\r\n\
                It rains.\r\n\r\n*** END OF THE PROJECT GUTENBERG EBOOK TEA ***\r\nTerms of use\r\n";
    let paragraphs = ["We drink hot tea.", "It rains."];
    assert_eq!(read(corpus::read, book), Ok(text::Corpus::from_lines(paragraphs)));
    assert!(read(documents::read, book).unwrap().0.iter().map(|it| &*it.text).eq(paragraphs));
    let two = read_answered(documents::read, &[book.as_bytes(); 2], &[]).0.unwrap();
    assert_eq!(two.0[1].text, paragraphs.join("\n"));
    assert!(warnings(corpus::read, book).contains("licence"));
    let whole = read_answered(corpus::read, &[book.as_bytes()], &[("licence", 0)]).0.unwrap();
    assert!(whole.vocabulary.id("terms").is_some());
}

#[test]
fn a_corpus_matches_words_as_they_read() {
    let cases: [(_, _, &[u8]); 5] = [
        ("text-turkish.txt", "izmir", &[1]),
        ("text-turkish.txt", "ışık", &[2]),
        ("text-french-elision.txt", "école", &[1, 2]),
        ("text-italics.txt", "very", &[1]),
        ("text-chinese-spaced.txt", "喜欢", &[1]),
    ];
    for (name, word, lines) in cases {
        let corpus = read(corpus::read, input(name)).unwrap();
        let id = corpus.vocabulary.id(word).unwrap_or_else(|| panic!("{word}"));
        let found = (1..).zip(corpus.lines()).filter(|it| it.1.contains(&id)).map(|it| it.0);
        assert_eq!(found.collect::<Vec<u8>>(), lines, "{word}");
    }
}

#[test]
fn an_archive_of_a_data_set_gives_its_training_table() {
    let (other, wanted) = (&b"a,b,label\n1,2,x\n"[..], &b"a,b,label\n3,4,x\n"[..]);
    for names in [["submission.csv", "test.csv", "train.csv"], ["Index", "iris.names", "iris.data"]]
    {
        let archive = zip(&[(names[0], other), (names[1], other), (names[2], wanted)]);
        assert_eq!(read(points::read, archive).unwrap().features.values(), [3.0, 4.0]);
    }
}

#[test]
fn the_folders_of_an_archive_may_be_the_labels() {
    let path = |n: usize| format!("reviews/{}/{n}.txt", ["pos", "neg"][n % 2]);
    let paths: Vec<_> = (0..10).map(path).chain(["reviews/urls.txt".into()]).collect();
    let archive = zip(&paths.iter().map(|path| (&**path, path.as_bytes())).collect::<Vec<_>>());
    let found = read(labelled::read, &archive).unwrap();
    assert_eq!(found.texts, paths[..10]);
    assert_eq!(found.classes.names, ["neg", "pos"]);
    assert_eq!(found.classes.of_rows, [1, 0].repeat(5));
    assert!(warnings(labelled::read, &archive).contains("urls.txt"));
}
