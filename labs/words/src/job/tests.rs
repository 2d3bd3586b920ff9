use embed::explore::Metric;
use linalg::Matrix;
use runtime::Choice;
use strum::VariantArray;

use super::map::MapJob;
use super::*;
use crate::{MapSettings, MapTask, Projection, Search};

fn inputs() -> Vec<Vec<u8>> {
    let words = ["cat", "Kitten", "darn", "new york", "<unk>", "<b>bold</b>"].into_iter().collect();
    let rows = [[1.0, 0.0], [0.8, 0.6], [0.9, 0.1], [0.0, 1.0], [0.0, 0.0], [-1.0, 0.0]];
    let vectors = formats::vectors::pack(&WordVectors::new(words, Matrix::from_rows(rows)));
    vec![vectors, formats::packed::pack(&vec!["darn".to_owned()])]
}

fn ask(classroom: bool, question: Question) -> Answer {
    let task = ExploreTask { vectors: "toy".into(), has_list: true };
    let mut job: ExploreJob = runtime::finish(task, inputs()).unwrap();
    job.answer(Query { metric: Metric::Cosine, classroom, question })
}

fn search(classroom: bool, text: &str) -> Search {
    match ask(classroom, Question::Search { text: text.into(), k: 9, inputs: false }).found {
        Ok(Found::Search(search)) => *search,
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_classroom_switch_hides_a_word_from_results_and_completions() {
    assert_eq!(search(true, "cat").results[0].word, "Kitten");
    assert_eq!(search(false, "cat").results[0].word, "darn");
    assert_eq!(
        ask(true, Question::Complete("cat + da".into())).found,
        Ok(Found::Completions(vec![]))
    );
}

#[test]
fn degenerate_queries_give_finite_numbers() {
    for text in
        ["", "<unk>", "cat - cat", "cat - cat + cat", "-cat", "<b>bold</b> - kitten + New York"]
    {
        let Search { results, chart, strips, .. } = search(true, text);
        assert!(results.iter().all(|result| result.value.is_finite()) && strips.is_finite());
        assert!(chart.words.iter().flat_map(|word| word.at).all(f32::is_finite), "{text}");
    }
}

#[test]
fn a_suggestion_mends_only_the_unknown_word() {
    let question = Question::Search { text: "cat - ca".into(), k: 1, inputs: false };
    assert_eq!(ask(true, question).found.unwrap_err().suggestions[0].text, "cat - cat");
}

#[test]
fn lists_say_what_they_left_out() {
    let pairs = "cat, kitten\nnew york → cat; cat dog".into();
    let Answer { found, omissions, .. } = ask(true, Question::Analogies { pairs, inputs: false });
    assert!(matches!(found, Ok(Found::Analogies(found)) if found.trials.len() == 2));
    assert_eq!(omissions, ["Not a pair of words in these vectors: “cat dog”."]);
}

#[test]
fn every_projection_maps_one_word_or_a_few() {
    for (&projection, count) in Projection::VARIANTS.iter().flat_map(|p| [(p, 1), (p, 4)]) {
        let map = MapSettings { projection, count, ..MapSettings::default() };
        let (vectors, query) = ("toy".into(), "cat".into());
        let task = MapTask { vectors, classroom: true, metric: Metric::Cosine, map, query };
        let shown = runtime::finish::<MapJob>(task, inputs()).unwrap().snapshot();
        assert_eq!(shown.words[..], ["cat", "Kitten", "new york", "<unk>"][..count]);
        assert!(shown.places.as_flattened().iter().all(|y| y.is_finite()), "{}", projection.key());
    }
}
