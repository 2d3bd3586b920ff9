use formats::packed::pack;
use linalg::Random;
use nn::digits::{Handwriting, Images, Preparation, TrainingSettings, to_image};
use nn::{Method, Network, Output};
use runtime::{Flow, Inputs, Job, finish};

use super::*;
use crate::*;

fn generated(count: usize) -> Vec<u8> {
    let (handwriting, mut random) = (Handwriting::default(), Random::new(5));
    let mut images = Images::default();
    // Sorted by label, as some files are.
    for digit in (0..count).map(|index| index * 10 / count) {
        images.push(&to_image(&handwriting.input(digit, &mut random)), digit as u8);
    }
    pack(&images)
}

fn own() -> Data {
    Data { training: "my-images".into(), test: String::new() }
}

fn task() -> TrainTask {
    let recipe =
        TrainingSettings { layers: vec![64], batch: 32, epochs: 4, ..TrainingSettings::default() };
    TrainTask { data: own(), images: None, recipe }
}

fn trained() -> (TrainedNetwork, Vec<u8>) {
    let mut job = finish::<TrainJob>(task(), vec![generated(2400)]).unwrap();
    (job.snapshot().outcome.unwrap(), job.take_made().remove(0).bytes)
}

fn refusal<J: Job>(task: J::Task, inputs: Vec<Vec<u8>>) -> String {
    finish::<J>(task, inputs).err().expect("a refusal").0
}

#[test]
fn a_run_does_not_depend_on_its_snapshots_and_holds_out_a_sixth() {
    let mut job = TrainJob::new(task(), Inputs::new(vec![generated(2400)])).unwrap();
    while job.advance().unwrap() == Flow::Continue {
        assert_eq!(job.snapshot().outcome, None);
    }
    let (end, (outcome, _)) = (job.snapshot(), trained());
    assert!(outcome.accuracy > 0.85, "{}", outcome.accuracy);
    assert_eq!((end.images, end.training.last().unwrap().0), (2000, 4.0));
    assert_eq!(end.outcome, Some(outcome));
}

#[test]
fn the_test_of_a_kept_network_repeats_its_run_and_finds_each_mistake() {
    let (outcome, network) = trained();
    let task = TestTask { model: String::new(), data: own() };
    let mut job = finish::<TestJob>(task, vec![network, generated(2400)]).unwrap();
    let results = job.snapshot().unwrap();
    assert_eq!(results.accuracy, outcome.accuracy);
    assert!(results.confusion.iter().all(|row| row.iter().sum::<u32>() == 40));

    let answer = job.answer(TestQuery::Images { cell: None, skip: 0, take: 400 });
    let TestAnswer::Images(_, mistakes) = answer else { panic!() };
    assert_eq!(mistakes.len(), ((1.0 - results.accuracy) * 400.0).round() as usize);
    assert!(mistakes.is_sorted_by(|a, b| a.confidence >= b.confidence));

    let answer = job.answer(TestQuery::Drawings(vec![Preparation::NONE, Preparation::FULL]));
    let TestAnswer::Drawings(accuracies) = answer else { panic!() };
    assert!(accuracies[0] < 0.5 && accuracies[1] > 0.85, "{accuracies:?}");
}

#[test]
fn fine_tuning_learns_a_false_label_and_rehearsal_limits_the_harm() {
    let (_, network) = trained();
    let sketch = Handwriting::default().on_pad(3, &mut Random::new(1));
    let [alone, rehearsed] = [false, true].map(|rehearse| {
        let task = TuneTask {
            model: String::new(),
            data: own(),
            examples: vec![Example { label: 8, sketch: sketch.clone() }],
            preparation: Preparation::FULL,
            rehearse,
            seed: 1,
        };
        let inputs = vec![network.clone(), generated(2400), generated(2400)];
        finish::<TuneJob>(task, inputs).unwrap().snapshot().points
    });
    assert_eq!([alone[0].examples, alone[10].examples], [0.0, 1.0]);
    assert!(alone[10].test + 0.05 < rehearsed[10].test, "{alone:?} {rehearsed:?}");
}

#[test]
fn what_cannot_work_is_refused_with_its_cause() {
    let recipe =
        TrainingSettings { method: Method::Sgd, rate: Some(1000.0), ..TrainingSettings::default() };
    let runaway = TrainTask { recipe, ..task() };
    assert!(refusal::<TrainJob>(runaway, vec![generated(600)]).contains("diverged"));
    assert!(refusal::<TrainJob>(task(), vec![generated(5)]).contains("this set has 5"));
    let many = pack(&Images::new(vec![0; 784 * 6], vec![200; 6]).unwrap());
    assert!(refusal::<TrainJob>(task(), vec![many]).contains("201 classes"));

    let plane = pack(&Network::random(2, &[], 1, Output::Sigmoid, &mut Random::new(1)));
    let evaluation = TestTask { model: String::new(), data: own() };
    assert!(refusal::<TestJob>(evaluation, vec![plane, generated(60)]).contains("2 inputs"));
}

#[test]
fn an_untrained_network_needs_no_stored_weights_and_only_guesses() {
    let task = TestTask { model: untrained::id(&task().recipe), data: own() };
    assert_eq!(runtime::Task::inputs(&task), ["my-images"]);
    let results = finish::<TestJob>(task, vec![generated(1200)]).unwrap().snapshot().unwrap();
    assert!(results.accuracy < 0.25, "{}", results.accuracy);
}
