//! The jobs' rules, on a tiny random model. The real model's numbers are in `e2e.test.mjs`.

use formats::documents::{Document, Documents};
use formats::packed::pack;
use linalg::{Matrix, Random};
use runtime::{Flow, Job, finish};
use transformer::Model;
use transformer::minilm::{HEADS, LAYERS, MOST_TOKENS};

use super::attention::AttentionTask;
use super::map::{MOST_USES, MapJob, MapTask};
use super::quick::{QuickJob, QuickTask};
use super::search::{Search, SearchJob, SearchTask, Source};
use super::senses::SensesTask;
use super::similarity::SimilarityTask;
use super::subwords::SubwordsTask;

const VOCABULARY: &str = "[UNK] [CLS] [SEP] . ' a bank river money car engine rose s ##s ##er";
const WIDTH: usize = 2 * HEADS;

fn inputs() -> Vec<Vec<u8>> {
    let tensor = |name: &str| {
        let is_list = name.ends_with("bias") || name.contains("LayerNorm");
        let is_table = name.contains("position");
        let rows = if is_list {
            1
        } else if is_table {
            MOST_TOKENS
        } else {
            WIDTH
        };
        let mut random = Random::new(name.len() as _);
        let (middle, size) = if name.ends_with("Norm.weight") { (1.0, 0.1) } else { (0.0, 0.2) };
        Some(Matrix::from_fn(rows, WIDTH, |_, _| middle + size * random.normal()))
    };
    let model = Model::from_tensors(tensor, LAYERS, HEADS, MOST_TOKENS).unwrap();
    vec![pack(&VOCABULARY.split(' ').map(String::from).collect::<Vec<_>>()), pack(&model)]
}

fn inputs_with(texts: &[&str]) -> Vec<Vec<u8>> {
    let document = |text: &&str| Document { name: "Line".into(), text: (*text).into() };
    [inputs(), vec![pack(&Documents(texts.iter().map(document).collect()))]].concat()
}

fn run<T: QuickTask>(task: T) -> T::Snapshot {
    finish::<QuickJob<T>>(task, inputs()).unwrap().snapshot()
}

fn retuned<J: Job>(job: &mut J, task: J::Task) -> <J::Task as runtime::Task>::Snapshot {
    let mut flow = job.retune(task).unwrap();
    while flow == Flow::Continue {
        flow = job.advance().unwrap();
    }
    job.snapshot()
}

#[test]
fn the_tries_end_in_the_tokens_of_the_word() {
    let explain = |text: &str, token| {
        run(SubwordsTask { text: text.into(), other: String::new(), token }).explained
    };
    let cuts = explain("a Bankers", None).unwrap().cuts;
    let found: Vec<_> = cuts.iter().flat_map(|cut| &cut.found).collect();
    assert_eq!(found, ["bank", "##er", "##s"]);
    assert_eq!(cuts[0].missed, ["bankers", "banker", "banke"]);
    assert_eq!(explain("a Bankers", Some(1)).unwrap().word, "a");
    assert_eq!(explain("bankx", Some(200)).unwrap().cuts[1].found, None);
    assert_eq!(explain(&"s".repeat(101), None).unwrap().cuts, []);
    assert_eq!(explain(" ", None), None);
}

#[test]
fn empty_text_gives_no_number_and_long_text_is_cut() {
    let compare = |a: &str, b: &str| run(SimilarityTask { texts: [a.into(), b.into()] });
    assert_eq!(compare("a bank", " \u{200b}"), None);
    let full = "a ".repeat(MOST_TOKENS - 2);
    let cosines = compare(&full, &format!("{full} river bank")).unwrap().cosines;
    assert!(cosines.len() == LAYERS + 1 && cosines.iter().all(|&cosine| cosine > 0.999_999));
    assert!(!compare("banks.", "cars.").unwrap().share_a_word);
    assert!(compare("a bank.", "Bánk").unwrap().share_a_word);
    assert!(compare("a bank", "a 🙂").unwrap().has_unknown);
    assert!(!compare("a bank", "a car").unwrap().has_unknown);
}

#[test]
fn at_layer_0_a_word_differs_by_its_position_alone() {
    let sentences = "river bank\nmoney Bank's\n\nno such word\nbank".into();
    let senses = run(SensesTask { word: "BANK".into(), sentences });
    assert!(
        senses.sentences.iter().map(|sentence| sentence.has_word).eq([true, true, false, true])
    );
    let [first, last] = [0, LAYERS].map(|layer| &senses.layers[layer]);
    assert_eq!(first.vectors.row(0), first.vectors.row(1));
    assert_ne!(first.vectors.row(0), first.vectors.row(2));
    assert_ne!(last.vectors.row(0), last.vectors.row(1));

    let same = run(SensesTask { word: "bank".into(), sentences: "bank\nbank".into() });
    assert!(same.layers.iter().all(|layer| layer.points.is_finite()));
    assert_eq!(run(SensesTask { word: " ".into(), sentences: "a\na".into() }).layers, []);
}

#[test]
fn the_picked_head_is_the_one_in_its_small_picture() {
    let attend = |layer| run(AttentionTask { text: "a river bank.".into(), layer, head: 5 });
    let attention = attend(2).unwrap();
    assert_eq!(attention.head.unwrap().weights, attention.thumbnails[1][4]);
    let to_markers = |row: &[f32]| row[0] + row[4] + row[5];
    let total: f32 =
        attention.thumbnails[1].iter().flat_map(Matrix::each_row).map(to_markers).sum();
    assert!((total / (6 * HEADS) as f32 - attention.marker_shares[1]).abs() < 1e-5);
    assert_eq!(attend(0).unwrap().head, None);
}

#[test]
fn the_map_has_a_dot_for_each_sentence_with_the_whole_word() {
    let task = |word: &str| MapTask { corpus: "my-1".into(), word: word.into(), layer: LAYERS };
    let many = "A car. ".repeat(MOST_USES + 1);
    let texts = ["A river\nbank. Bankers. The (Bánk), a bank.", "One rose.", &many];
    let mut job = finish::<MapJob>(task("bank"), inputs_with(&texts)).unwrap();
    let sentences: Vec<_> = job.snapshot().dots.iter().map(|dot| dot.usage.sentence()).collect();
    assert_eq!(sentences, ["A river bank. ", "The (Bánk), a bank."]);
    for (word, found, dots) in [("rose", 1, 1), ("", 0, 0), ("car", MOST_USES + 1, MOST_USES)] {
        let map = retuned(&mut job, task(word));
        assert_eq!((map.found, map.dots.len()), (found, dots));
        assert!(map.dots.iter().flat_map(|dot| dot.at).all(f32::is_finite));
    }
}

fn search(documents: &str, query: &str) -> SearchTask {
    SearchTask { source: Source::Typed(documents.into()), query: query.into(), dimensions: 2 }
}

fn searched(task: SearchTask) -> Search {
    finish::<SearchJob>(task, inputs()).unwrap().snapshot().unwrap()
}

#[test]
fn a_changed_search_equals_a_new_one() {
    let mut job = finish::<SearchJob>(search("car engine\nrose", "car"), inputs()).unwrap();
    let changes = [
        search("rose\ncar engine\nbank engine\nrose", "car"),
        search("rose\ncar engine\nbank engine\nrose", "bank money"),
        search("", "car"),
        search("?!", "car"),
        search("car", "car"),
        search("car", ""),
    ];
    for task in changes {
        assert_eq!(retuned(&mut job, task.clone()), Some(searched(task)));
    }
}

#[test]
fn each_method_finds_what_it_can() {
    let documents = "car engine\nbank engine\nrose river\nrose money";
    let found = searched(search(documents, "car")).rankings.unwrap();
    assert_eq!((found.keywords.len(), found.keywords[0].document, found.lsi.len()), (1, 0, 2));
    let found = searched(search(documents, "a")).rankings.unwrap();
    assert!(found.keywords.is_empty() && found.lsi.is_empty() && found.unknown == ["a"]);
    let found = searched(search(documents, "Rose river")).rankings.unwrap();
    assert!(found.vectors[0].document == 2 && found.vectors[0].cosine > 0.999_999);
    let found = searched(search("a car\na rose", "a 🙂")).rankings.unwrap();
    assert!(found.keywords.is_empty() && found.everywhere == ["a"] && found.has_unknown_token);
}

#[test]
fn old_results_stay_only_while_one_document_is_read() {
    let mut job = finish::<SearchJob>(search("car\nrose", "car"), inputs()).unwrap();
    let before = job.snapshot();
    job.retune(search("cars\nrose", "car"));
    assert!(before.is_some() && job.snapshot() == before);
    job.retune(search("cars\nroses", "car"));
    assert_eq!(job.snapshot(), None);
}

#[test]
fn too_many_documents_are_refused_at_once() {
    let task = SearchTask { source: Source::Stored("my-1".into()), ..search("", "car") };
    let error = finish::<SearchJob>(task, inputs_with(&["a"; 1001])).err().unwrap();
    assert_eq!(error.0, "This search takes at most 1000 documents, and there are 1001.");
}
