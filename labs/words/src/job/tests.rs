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

fn job_of(words: impl IntoIterator<Item = String>, rows: Matrix) -> ExploreJob {
    let vectors = formats::vectors::pack(&WordVectors::new(words.into_iter().collect(), rows));
    let task = ExploreTask { vectors: "own".into(), has_list: false };
    runtime::finish(task, vec![vectors]).unwrap()
}

fn searched(job: &mut ExploreJob, metric: Metric, question: Question) -> Search {
    match job.answer(Query { metric, classroom: false, question }).found {
        Ok(Found::Search(search)) => *search,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_search_by_the_rules_of_the_test_gives_the_answer_that_the_test_gave() {
    use embed::evaluation::{ANALOGY_VOCABULARY, AnalogySection, AnalogyTest};
    let mut random = linalg::Random::new(1);
    let count = ANALOGY_VOCABULARY + 20_000;
    let mut rows = Matrix::from_fn(count, 6, |_, _| random.normal());
    // "W2" is another spelling of "w2", and the best answer to w2 − w0 + w1.
    let spell = |word: usize| if word == 99 { "W2".to_owned() } else { format!("w{word}") };
    let sum = WordVectors::new((0..count).map(spell).collect(), rows.clone()).analogy(0, 1, 2);
    rows.row_mut(99).copy_from_slice(&sum);
    let mut job = job_of((0..count).map(spell), rows);
    let questions = (0..12).map(|n| [0, 1, 2, 3].map(|place| spell(4 * n + place))).collect();
    let mut test = AnalogyTest::new(&job.vectors, &[AnalogySection { name: "".into(), questions }]);
    assert_eq!((test.step(), test.mistakes().len()), (Flow::Done, 12));

    let mut differs_without_the_rules = 0;
    for mistake in test.mistakes() {
        let [a, b, c, d] = mistake.question.map(|word| spell(word as usize));
        let (text, guess) = (format!("{c} - {a} + {b} = {d}"), spell(mistake.guess as usize));
        let mut answer = |question| searched(&mut job, Metric::Cosine, question).results.remove(0);
        assert_eq!(answer(Question::SearchAsTest { text: text.clone(), k: 1 }).word, guess);
        let plain = answer(Question::Search { text, k: 1, inputs: false });
        differs_without_the_rules += usize::from(plain.word != guess);
    }
    assert!(differs_without_the_rules > 1);
}

#[test]
fn the_scale_of_the_vectors_changes_no_neighbour_and_no_picture() {
    let found = |scale: f32, metric| {
        let mut random = linalg::Random::new(2);
        let rows = Matrix::from_fn(20, 5, |_, _| scale * random.normal());
        let mut job = job_of((0..20).map(|word| format!("w{word}")), rows);
        searched(&mut job, metric, Question::Search { text: "w3".into(), k: 9, inputs: false })
    };
    for (scale, &metric) in
        [1e20, 1e-25].into_iter().flat_map(|s| Metric::VARIANTS.iter().map(move |m| (s, m)))
    {
        let (expected, scaled) = (found(1.0, metric), found(scale, metric));
        let unit = if metric == Metric::Cosine { 1.0 } else { scale };
        let is_near = |a: f32, b: f32| (a - b).abs() < 1e-3;
        for (a, b) in expected.results.iter().zip(&scaled.results) {
            assert!(a.word == b.word && is_near(a.value, b.value / unit), "{scale} {metric:?}");
        }
        for (a, b) in expected.chart.words.iter().zip(&scaled.chart.words) {
            assert!(is_near(a.at[0], b.at[0] / unit), "{scale} {metric:?}");
        }
        assert_eq!(expected.chart.kept, scaled.chart.kept);
        assert!(is_near(expected.chart.variance.unwrap(), scaled.chart.variance.unwrap()));
    }
}
