//! The jobs on a small made-up collection, taken the way a student's file is.

use embed::WordVectors;
use embed::sentiment::{Classifier, Detail};
use formats::classes::Classes;
use formats::labelled::LabelledTexts;
use formats::packed::{pack, unpack};
use linalg::{Matrix, Random};

use runtime::{Job, JobError};

use super::*;
use crate::{ClassifierSettings, Model};

/// 150 texts of filler and one telling word. Only the last 30, the test texts, have "sequel".
fn texts() -> LabelledTexts {
    let mut random = Random::new(1);
    let text = |i: usize| {
        let filler = (0..6).map(|_| format!("w{} ", random.below(20))).collect::<String>();
        format!("{filler}{} {}", ["dull", "fine"][i % 2], if i < 120 { "" } else { "sequel" })
    };
    let names = vec!["no".into(), "yes".into()];
    let classes = Classes { names, of_rows: (0..150).map(|i| i % 2).collect() };
    LabelledTexts { texts: (0..150).map(text).collect(), classes }
}

fn settings(model: Model) -> ClassifierSettings {
    ClassifierSettings {
        model,
        data: "my-texts".into(),
        ngrams: 2,
        ..ClassifierSettings::default()
    }
}

fn train(settings: ClassifierSettings, inputs: Vec<Vec<u8>>) -> Result<Classifier, JobError> {
    let mut job = runtime::finish::<Stepped<_>>(TrainTask(settings), inputs)?;
    Ok(unpack(&job.take_made().pop().unwrap().bytes)?)
}

#[test]
fn every_model_learns_and_knows_nothing_of_the_test_texts() {
    for model in Model::ALL {
        let Classifier { reader, report } = train(settings(model), vec![pack(&texts())]).unwrap();
        assert_eq!((report.texts, report.tested.texts()), (120, 30));
        // Rare pairs of filler words are features too, and may mislead now and then.
        assert!(report.tested.accuracy() >= 0.9, "{model:?}");
        assert!(reader.explain("Fine!").log_odds > 0.0 && reader.explain("dull").log_odds < 0.0);
        assert!(!reader.explain("sequel").knows_a_word());
    }
}

#[test]
fn a_typed_text_is_scored_as_it_was_in_the_test() {
    let mut file = texts();
    file.texts[149] = "w1 w2 Dull, dull w3".into();
    for model in Model::ALL {
        let Classifier { reader, report } = train(settings(model), vec![pack(&file)]).unwrap();
        let mistake = &report.tested.mistakes[0];
        assert_eq!(mistake.text, file.texts[149]);
        assert!((reader.explain(&mistake.text).log_odds - mistake.log_odds).abs() < 1e-4);
    }
}

#[test]
fn given_vectors_decide_the_table_or_are_refused() {
    let run = |words: [&str; 2]| {
        let rows = Matrix::from_rows([[1.0, 0.0, 2.0], [0.0, 1.0, 2.0]]);
        let vectors = formats::vectors::pack(&WordVectors::new(words.into_iter().collect(), rows));
        let settings =
            ClassifierSettings { vectors: "my-vectors".into(), ..settings(Model::Embedding) };
        train(settings, vec![pack(&texts()), vectors])
    };
    let report = run(["dull", "fine"]).unwrap().report;
    let Detail::Embedding { learning, coverage } = report.detail else {
        panic!("not an embedding")
    };
    assert_eq!((learning.shape.trainable(), coverage), (3 * 16 + 16 + 17, 1.0 / 8.0));
    assert_eq!(report.tested.accuracy(), 1.0);
    assert!(run(["猫", "犬"]).unwrap_err().0.contains("none of the training texts’ words"));
}

#[test]
fn texts_without_words_are_explained() {
    let file = LabelledTexts { texts: vec!["?!".into(); 150], ..texts() };
    assert!(train(settings(Model::Bayes), vec![pack(&file)]).unwrap_err().0.contains("no words"));
}

#[test]
fn a_curve_ends_with_all_the_texts() {
    let task = CurveTask { lines: vec![(1, settings(Model::Logistic))] };
    let points = runtime::finish::<Stepped<_>>(task, vec![pack(&texts())]).unwrap().snapshot();
    let measured: Vec<_> =
        points.iter().map(|point| (point.size, point.accuracies.len())).collect();
    assert_eq!(measured, [(50, 3), (100, 3), (120, 1)]);
}

#[test]
fn a_classifier_of_few_words_says_how_many_it_has() {
    for model in Model::ALL {
        let wanted = ClassifierSettings { ngrams: 1, ..settings(model) };
        let report = train(wanted.clone(), vec![pack(&texts())]).unwrap().report;
        // Twenty filler words, "dull" and "fine".
        assert!(report.method.starts_with("all 22 words"), "{}", report.method);
        assert!(wanted.made(&report));

        let limited = ClassifierSettings { features: Some(12), words: 12, ..wanted.clone() };
        assert!(!limited.made(&report));
        assert!(!wanted.made(&train(limited, vec![pack(&texts())]).unwrap().report));
    }
}

#[test]
fn of_three_labels_only_the_chosen_two_are_learned() {
    let mut file = texts();
    file.classes.names.push("zany".into());
    file.classes.of_rows.extend([2; 25]);
    file.texts.extend(vec!["weird".to_owned(); 25]);
    let wanted =
        ClassifierSettings { labels: ["zany".into(), "yes".into()], ..settings(Model::Bayes) };
    let Classifier { reader, report } = train(wanted, vec![pack(&file)]).unwrap();
    assert_eq!((report.texts, report.tested.confusion), (80, [[5, 0], [0, 15]]));
    assert!(reader.explain("weird").log_odds < 0.0 && !reader.explain("dull").knows_a_word());
}

#[test]
fn emoji_count_only_when_they_are_asked_for() {
    let mut file = texts();
    file.texts = (0..150).map(|i| format!("the film {}", ["😡", "😀"][i % 2])).collect();
    let [without, with] = [false, true].map(|emoji| {
        train(ClassifierSettings { emoji, ..settings(Model::Bayes) }, vec![pack(&file)]).unwrap()
    });
    assert_eq!([&without, &with].map(|it| it.report.tested.accuracy()), [0.5, 1.0]);
    assert!(with.reader.explain("😡").log_odds < -1.0);
}
