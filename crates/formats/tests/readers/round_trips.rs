//! Seeded random data, saved in a random dialect, must come back exactly.

use embed::WordVectors;
use embed::evaluation::{AnalogySection, RatedPair};
use formats::input::ReadLog;
use formats::points::{self, Labels};
use formats::word_list::{self, WordList};
use formats::word2vec::{self, Format};
use formats::{baskets, corpus, documents, idx, labelled, safetensors};
use linalg::{Matrix, Random};
use nn::digits::{Images, PIXELS};
use nn::{Activation, Network, Output};
use strum::VariantArray;

use crate::archives::{gzip, zip};
use crate::{read, read_answered, word_vectors};

fn for_each_seed(check: impl Fn(&mut Random)) {
    (0..300).for_each(|seed| check(&mut Random::new(seed)));
}

fn pick<T: Copy>(random: &mut Random, options: &[T]) -> T {
    options[random.below(options.len())]
}

/// Different words, of letters that Windows-1252 has.
fn words(random: &mut Random, count: usize) -> Vec<String> {
    let letter = |random: &mut Random| pick(random, &['a', 'k', 'z', 'é', 'ü', 'œ']);
    (0..count)
        .map(|index| (0..3).map(|_| letter(random)).collect::<String>() + &"s".repeat(index))
        .collect()
}

fn number(random: &mut Random) -> f32 {
    random.normal() * pick(random, &[1e-6, 1.0, 1.0, 1e7])
}

fn compressed(random: &mut Random, bytes: Vec<u8>) -> Vec<u8> {
    match random.below(4) {
        0 => gzip(&bytes),
        1 => zip(&[("data", &bytes)]),
        _ => bytes,
    }
}

/// Lines with any ending, in any encoding, with blank lines among them, perhaps compressed.
fn saved(random: &mut Random, lines: &[String]) -> Vec<u8> {
    let ending = pick(random, &["\n", "\r\n", "\r", "\n\n", "\r\r\n"]);
    let text = lines.join(ending) + pick(random, &["", ending]);
    let marked = format!("\u{feff}{text}");
    let bytes = match random.below(6) {
        0 => marked.into_bytes(),
        1 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        2 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        3 => text.chars().map(|letter| if letter == 'œ' { 0x9c } else { letter as u8 }).collect(),
        _ => text.into_bytes(),
    };
    compressed(random, bytes)
}

/// Written by the `csv` crate, with any separator, with or without a title and the header.
fn table(random: &mut Random, header: &[&str], rows: &[Vec<String>]) -> Vec<u8> {
    let style = pick(random, &[csv::QuoteStyle::Necessary, csv::QuoteStyle::Always]);
    let separator = pick(random, b",;\t|");
    let line = |row: &[String]| {
        let mut writer = csv::WriterBuilder::new()
            .delimiter(separator)
            .quote_style(style)
            .from_writer(Vec::new());
        writer.write_record(row).unwrap();
        String::from_utf8(writer.into_inner().unwrap()).unwrap().trim_end().to_owned()
    };
    let title = random.chance(0.3).then(|| "Measurements of week 3".to_owned());
    let header = random
        .chance(0.5)
        .then(|| line(&header.iter().map(|&name| name.into()).collect::<Vec<_>>()));
    saved(
        random,
        &title
            .into_iter()
            .chain(header)
            .chain(rows.iter().map(|row| line(row)))
            .collect::<Vec<_>>(),
    )
}

#[test]
fn points() {
    for_each_seed(|random| {
        let (rows, columns) = (4 + random.below(20), 2 + random.below(3));
        let features = Matrix::from_fn(rows, columns, |_, _| number(random));
        let (names, mark) = (words(random, 2), pick(random, &[".", ","]));
        let cells = |(row, values): (usize, &[f32])| {
            values
                .iter()
                .map(|value| value.to_string().replace('.', mark))
                .chain([names[row % 2].clone()])
                .collect()
        };
        let cells: Vec<_> = features.each_row().enumerate().map(cells).collect();
        let header = [&["a", "b", "c", "d"][..columns], &["kind"]].concat();
        let points = read(points::read, table(random, &header, &cells)).unwrap();
        assert_eq!(points.features, features);
        let Labels::Classes(classes) = points.labels else { panic!("words are classes") };
        assert!(
            (0..rows).all(|row| classes.names[classes.of_rows[row] as usize] == names[row % 2])
        );
    });
}

#[test]
fn labelled_texts() {
    for_each_seed(|random| {
        let text =
            |random: &mut Random| words(random, 4).join(pick(random, &[" ", ", ", "; ", " \" "]));
        let texts: Vec<_> = (0..6).map(|_| text(random)).collect();
        let rows: Vec<_> =
            (0..6).map(|row| vec![texts[row].clone(), ["neg", "pos"][row % 2].into()]).collect();
        let read = read(labelled::read, table(random, &["text", "label"], &rows)).unwrap();
        assert_eq!((read.texts, read.classes.of_rows), (texts, vec![0, 1, 0, 1, 0, 1]));
    });
}

#[test]
fn selections() {
    for_each_seed(|random| {
        let wanted = [words(random, 5), vec!["-lrb-".into(), "new york, ny".into()]].concat();
        let row = |word: &String| vec![word.replacen("-l", "'-l", 1), "0.5".into(), "1".into()];
        let mut writer =
            csv::WriterBuilder::new().delimiter(pick(random, b",;\t")).from_writer(Vec::new());
        writer.write_record(["Word", "x", "y"]).unwrap();
        wanted.iter().for_each(|word| writer.write_record(row(word)).unwrap());
        let table = String::from_utf8(writer.into_inner().unwrap()).unwrap();
        let lines: Vec<_> = table.lines().map(String::from).collect();
        assert_eq!(read(formats::selection::read, saved(random, &lines)), Ok(wanted));
    });
}

#[test]
fn baskets() {
    for_each_seed(|random| {
        let items = words(random, 5);
        let basket =
            |random: &mut Random| (0..5).filter(|_| random.chance(0.5)).chain([5]).collect();
        let items = [items, vec!["oat milk".into()]].concat();
        let wanted: Vec<Vec<usize>> = (0..5).map(|_| basket(random)).collect();
        let pairs = wanted
            .iter()
            .enumerate()
            .flat_map(|(id, basket)| basket.iter().map(move |&item| (id, item)));
        let rows: Vec<_> =
            pairs.map(|(id, item)| vec![id.to_string(), items[item].clone()]).collect();
        let read =
            read(baskets::read_named, table(random, &["basket", "item"], &rows)).unwrap().baskets;
        assert_eq!(read.baskets.len(), wanted.len());
        for (found, wanted) in read.baskets.iter().zip(&wanted) {
            let has =
                |&item: &usize| found.iter().any(|&own| read.items[own as usize] == items[item]);
            assert!(found.len() == wanted.len() && wanted.iter().all(has));
        }
    });
}

#[test]
fn word_lists() {
    for_each_seed(|random| {
        let pair = |random: &mut Random| RatedPair {
            words: words(random, 2).try_into().unwrap(),
            rating: random.normal(),
        };
        let pairs: Vec<_> = (0..5).map(|_| pair(random)).collect();
        let rows: Vec<_> =
            pairs.iter().map(|it| [&it.words[..], &[it.rating.to_string()]].concat()).collect();
        let file = table(random, &["word1", "word2", "score"], &rows);
        assert_eq!(read(word_list::read, file), Ok(WordList::Similarity(pairs)));

        let (mut sections, mut lines) = (Vec::new(), Vec::new());
        let separator = pick(random, &[" ", "\t", ",", "; "]);
        for name in words(random, 2) {
            let questions: Vec<[String; 4]> =
                (0..3).map(|_| words(random, 4).try_into().unwrap()).collect();
            lines.push(format!(": {name}"));
            lines.extend(questions.iter().map(|question| question.join(separator)));
            sections.push(AnalogySection { name, questions });
        }
        assert_eq!(read(word_list::read, saved(random, &lines)), Ok(WordList::Analogies(sections)));
    });
}

#[test]
fn plain_text() {
    for_each_seed(|random| {
        let lines: Vec<_> = (1..6).map(|count| words(random, count).join(" ")).collect();
        let files = [saved(random, &lines[..2]), saved(random, &lines[2..])];
        let corpus = read_answered(corpus::read, &[&files[0], &files[1]], &[]).0;
        assert_eq!(corpus, Ok(text::Corpus::from_lines(&lines)));
        let documents = read(documents::read, saved(random, &lines)).unwrap().0;
        assert!(documents.iter().map(|document| &document.text).eq(&lines));
    });
}

#[test]
fn utf_16_pairs_survive_the_edges_of_chunks() {
    let text = "a🐈".repeat(100_000);
    let bytes: Vec<_> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(read(documents::read, bytes).unwrap().0[0].text == text);
}

#[test]
fn vectors() {
    for_each_seed(|random| {
        let (count, dimensions) = (1 + random.below(12), 1 + random.below(6));
        let matrix = Matrix::from_fn(count, dimensions, |_, _| number(random));
        let vectors = WordVectors::new(words(random, count).into(), matrix);
        let written = |format| {
            let mut file = Vec::new();
            word2vec::write(&vectors, format, &mut ReadLog::default(), &mut |part, _| {
                file.extend(part)
            });
            file
        };
        let text = String::from_utf8(written(Format::Text)).unwrap();
        let lines: Vec<_> = text.lines().skip(random.below(2)).map(String::from).collect();
        for file in [saved(random, &lines), compressed(random, written(Format::Binary))] {
            assert_eq!(read(word_vectors, file).as_ref(), Ok(&vectors));
        }
        let projector = [Format::ProjectorVectors, Format::ProjectorLabels].map(written);
        assert_eq!(
            read_answered(word_vectors, &[&projector[0], &projector[1]], &[]).0,
            Ok(vectors)
        );
    });
}

#[test]
fn images() {
    for_each_seed(|random| {
        let count = 1 + random.below(3);
        let mut bytes = |count| (0..count).map(|_| random.bits() as u8).collect();
        let mut images = Images::new(bytes(count * PIXELS), bytes(count)).unwrap();
        let mut files = idx::write(&images).map(|file| compressed(random, file));
        random.shuffle(&mut files);
        let transpose = random.below(2);
        let read = read_answered(idx::read, &[&files[0], &files[1]], &[("transpose", transpose)]).0;
        (0..transpose).for_each(|_| images.transpose());
        assert_eq!(read, Ok(images));
    });
}

#[test]
fn networks() {
    for_each_seed(|random| {
        let layer = |random: &mut Random| (1 + random.below(4), pick(random, Activation::VARIANTS));
        let hidden: Vec<_> = (0..random.below(8)).map(|_| layer(random)).collect();
        let output = pick(random, &[Output::Sigmoid, Output::Softmax, Output::Linear]);
        let mut network = Network::random(3, &hidden, 1 + random.below(3), output, random);
        network.layers[0].biases.fill(random.normal());
        let file = compressed(random, safetensors::write(&network, "a \"quoted\" \\ note,\n]}"));
        assert_eq!(read(safetensors::read, file), Ok(network));
    });
}
