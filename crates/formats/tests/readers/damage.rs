//! No bytes make a reader panic, and whatever it accepts is fit to compute with.

use formats::points::{self, Labels};
use formats::{baskets, corpus, documents, idx, labelled, safetensors, selection, word_list};
use linalg::Random;
use nn::digits::{Images, PIXELS};
use nn::{Activation, Network, Output};

use crate::archives::zip;
use crate::{inputs_folder, read_answered, word_vectors};

const PIECES: &[&str] = &[
    "\n",
    "\r",
    "\"",
    "\"\"",
    ",",
    ",,",
    ";",
    "\t",
    " ",
    "|",
    "#",
    "# ",
    ":",
    "-",
    "0",
    "1",
    "1,234",
    "1e39",
    "nan",
    "é",
    "\u{feff}",
    "\0",
    "label",
    "id",
    "sep=",
    "Total",
    "```",
    "__label__",
    "4294967295",
    "[",
    "{",
    "\\",
];
const KEYS: &[&str] = &[
    "header",
    "skip",
    "total",
    "comma",
    "classes",
    "member",
    "first",
    "layout",
    "unit",
    "use-0",
    "role-0",
    "role-2",
    "encoding",
    "order",
    "x-column",
    "y-column",
    "label-column",
    "text-column",
    "basket-column",
    "item-column",
    "rating-column",
    "word-column",
    "activation",
    "output",
];

fn sound_files() -> Vec<Vec<u8>> {
    let mut paths: Vec<_> =
        inputs_folder().read_dir().unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    let mut files: Vec<_> = paths.iter().map(|path| std::fs::read(path).unwrap()).collect();
    // Larger ones would take most of the time.
    files.retain(|bytes| bytes.len() < 8000);
    let network =
        Network::random(2, &[(2, Activation::Tanh)], 1, Output::Sigmoid, &mut Random::new(1));
    files.extend([(); 3].map(|()| safetensors::write(&network, "")));
    files.extend(idx::write(&Images::new(vec![9; PIXELS], vec![1]).unwrap()));
    files.push(zip(&[("a", b"cat 1 0\n"), ("b", b"1,2,a\n")]));
    files.extend([": a\nb c d e\n", "a,b,1\nc,d,2\n", "basket,item\n1,a\n", ""].map(Vec::from));
    files
}

fn damaged(random: &mut Random, files: &[Vec<u8>]) -> Vec<u8> {
    let mut bytes = files[random.below(files.len())].clone();
    if random.chance(0.2) {
        bytes.clear();
    }
    for _ in 0..random.below(if bytes.is_empty() { 24 } else { 4 }) {
        let start = random.below(bytes.len() + 1);
        let end = bytes.len().min(start + random.below(2));
        match random.below(12) {
            0 => bytes.truncate(start),
            1 => drop(bytes.drain(start..bytes.len().min(start + 8))),
            2 | 3 => drop(bytes.splice(start..end, [random.bits() as u8])),
            _ => drop(bytes.splice(start..end, PIECES[random.below(PIECES.len())].bytes())),
        }
    }
    bytes
}

fn read_as_everything(files: &[&[u8]], answers: &[(&str, usize)]) {
    for reader in [points::read, points::read_plane] {
        if let Ok(points) = read_answered(reader, files, answers).0 {
            let labels = match &points.labels {
                Labels::Classes(classes) => classes.of_rows.len(),
                Labels::Numbers(numbers) => numbers.len(),
            };
            assert!(points.features.is_finite() && labels > 0 && labels == points.features.rows());
        }
    }
    if let Ok(vectors) = read_answered(word_vectors, files, answers).0 {
        assert!(vectors.matrix().is_finite() && !vectors.matrix().values().is_empty());
    }
    if let Ok(network) = read_answered(safetensors::read, files, answers).0 {
        assert_eq!(network.predict(&linalg::Matrix::zeros(1, network.widths()[0])).rows(), 1);
    }
    let _ = read_answered(labelled::read, files, answers);
    let _ = read_answered(baskets::read_named, files, answers);
    let _ = read_answered(word_list::read, files, answers);
    let _ = read_answered(selection::read, files, answers);
    let _ = read_answered(documents::read, files, answers);
    let _ = read_answered(corpus::read, files, answers);
    let _ = read_answered(safetensors::read_classifier, files, answers);
    let _ = read_answered(idx::read, files, answers);
}

#[test]
fn no_damage_and_no_answer_makes_a_reader_panic() {
    let sound = sound_files();
    for seed in 0..10_000 {
        let random = &mut Random::new(seed);
        let files: Vec<_> = (0..1 + random.below(3) / 2).map(|_| damaged(random, &sound)).collect();
        let files: Vec<_> = files.iter().map(Vec::as_slice).collect();
        let answers: Vec<_> = (0..random.below(4))
            .map(|_| (KEYS[random.below(KEYS.len())], random.below(4)))
            .collect();
        let outcome = std::panic::catch_unwind(|| read_as_everything(&files, &answers));
        let shown = || files.iter().map(|file| file.escape_ascii().to_string()).collect::<Vec<_>>();
        assert!(outcome.is_ok(), "seed {seed}: {:?} with {answers:?}", shown());
    }
}
