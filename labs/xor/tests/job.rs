//! The `xor` lab's jobs, driven by the links that a student would follow.

use formats::classes::Classes;
use formats::packed::pack;
use formats::points::{Labels, Points};
use lab_xor::job::{PlaneJob, SweepJob};
use lab_xor::{Command, Outcome, PlaneSnapshot, PlaneTask, SweepTask, XorSettings};
use linalg::{Matrix, Random};
use runtime::{Flow, Inputs, Job, finish};

fn task(query: &str) -> PlaneTask {
    let (settings, bad) = runtime::link::read::<XorSettings>(query);
    assert_eq!(bad, []);
    settings.task
}

fn end(query: &str, inputs: Vec<Vec<u8>>) -> PlaneSnapshot {
    finish::<PlaneJob>(task(query), inputs).unwrap().snapshot()
}

fn after(epochs: u32, query: &str) -> PlaneJob {
    let mut job = PlaneJob::new(task(query), Inputs::default()).unwrap();
    for _ in 0..epochs {
        job.advance().unwrap();
    }
    job
}

fn run_on(mut job: PlaneJob) -> PlaneSnapshot {
    while job.advance().unwrap() == Flow::Continue {}
    job.snapshot()
}

fn sweep(query: &str, workers: usize) -> Vec<Outcome> {
    let shares = SweepTask::deal(&task(query), workers).into_iter();
    let mut outcomes: Vec<_> =
        shares.flat_map(|share| finish::<SweepJob>(share, vec![]).unwrap().snapshot()).collect();
    outcomes.sort_by_key(|outcome| outcome.seed);
    outcomes
}

fn solved(query: &str) -> usize {
    sweep(query, 1).iter().filter(|outcome| outcome.training.unwrap().quality == 1.0).count()
}

#[test]
fn the_defaults_solve_xor_on_at_least_95_of_100_seeds() {
    assert!(solved("") >= 95);
}

#[test]
fn linear_activations_stall_at_ln_2_on_every_seed() {
    for fit in sweep("activation=linear", 1).iter().map(|outcome| outcome.training.unwrap()) {
        assert!(fit.quality <= 0.75 && (fit.loss - 2_f32.ln()).abs() < 1e-3, "{fit:?}");
    }
}

#[test]
fn the_lectures_network_has_20_parameters_and_stalls_more_with_relu() {
    assert_eq!(end("layers=3,2&epochs=1", vec![]).network.parameters(), 20);
    assert!(solved("layers=3,2") > solved("layers=3,2&activation=relu") + 30);
}

#[test]
fn step_units_never_move_the_weights_into_them() {
    let [start, later] = [0, 50].map(|epochs| after(epochs, "activation=step").snapshot().network);
    assert_eq!(start.layers[0], later.layers[0]);
    assert_ne!(start.layers[1], later.layers[1]);
}

#[test]
fn a_seed_ends_alike_however_the_sweep_is_dealt_and_when_it_is_watched() {
    let query = "data=moons&points=40&epochs=5&dropout=0.2";
    let outcomes = sweep(query, 3);
    assert_eq!(outcomes, sweep(query, 1));
    assert_eq!(outcomes[41].training, end(&format!("{query}&seed=42"), vec![]).training);
}

#[test]
fn a_rewound_run_repeats_itself() {
    let query = "data=circles&points=40&optimiser=adam&rate=0.03&dropout=0.1&epochs=701";
    let mut job = after(701, query);
    let first = job.snapshot();
    assert_eq!(job.command(Command::Seek(20)), Ok(Some(Flow::Continue)));
    let rewound = job.snapshot();
    assert_eq!(rewound.network, after(rewound.epoch, query).snapshot().network);
    assert_eq!((rewound.timeline, &rewound.curve), ([20, first.timeline[1]], &first.curve));
    assert_eq!(job.command(Command::Seek(first.timeline[1])), Ok(Some(Flow::Done)));
    assert_eq!(job.snapshot(), first);
    job.command(Command::Seek(3)).unwrap();
    assert_eq!(run_on(job), first);
}

#[test]
fn a_link_replays_an_edit_at_its_epoch() {
    let edited = "epochs=60&edits=25,2,1,0,3_25,1,1,2,-2";
    let mut job = after(25, "epochs=60");
    assert_eq!(job.retune(task(edited)), Some(Flow::Continue));
    assert_eq!(job.snapshot().network.layers[1].biases, [3.0]);
    let (live, replayed) = (run_on(job), end(edited, vec![]));
    assert!(live.network == replayed.network && !live.altered);
    assert_eq!(end("epochs=1&edits=0,9,1,1,1_0,1,1,3,1", vec![]).stray_edits, 2);
}

#[test]
fn undoing_an_edit_keeps_the_training_before_it() {
    let mut job = after(40, "epochs=60&edits=25,2,1,0,3");
    assert_eq!(job.retune(task("epochs=60")), Some(Flow::Continue));
    assert_eq!(job.snapshot().epoch, 24);
    assert_eq!(run_on(job), end("epochs=60", vec![]));
}

#[test]
fn a_new_rate_is_taken_in_stride_but_a_new_shape_is_not() {
    let mut job = after(10, "");
    assert_eq!(job.retune(task("rate=1")), Some(Flow::Continue));
    assert!(job.snapshot().altered);
    assert_eq!(job.retune(task("rate=1&layers=5")), None);
}

#[test]
fn each_stop_condition_ends_a_run_early() {
    let [solved, low, test] =
        ["stop=solved", "stop=loss&goal=0.1", "stop=test&data=moons&noise=0.4&points=60"]
            .map(|query| end(query, vec![]));
    assert!([&solved, &low, &test].iter().all(|now| now.stopped && now.epoch < 1000));
    assert_eq!(solved.training.unwrap().quality, 1.0);
    assert!((0.09..=0.1).contains(&low.training.unwrap().loss));
}

#[test]
fn divergence_is_explained_and_leaves_a_sound_picture() {
    let mut job = after(0, "data=slope&activation=linear&rate=3");
    let error = (0..100).find_map(|_| job.advance().err()).unwrap();
    assert!(error.0.contains("Lower the learning rate from 3"));
    assert!(job.snapshot().field.is_finite());
}

#[test]
fn points_are_added_and_erased_by_hand() {
    let now = end("epochs=1&erase=1,1.01&add=0.5,0.5,1_0,0,7", vec![]);
    let places: Vec<_> = now.scene.training.iter().map(|point| point.at).collect();
    assert_eq!(places, [[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [0.5, 0.5]]);
    assert!(after(0, "data=blank").advance().unwrap_err().0.contains("no points"));
}

#[test]
fn unscaled_files_train_for_three_classes_and_for_regression() {
    let random = &mut Random::new(1);
    let features = Matrix::from_fn(200, 2, |_, axis| [9e4, 0.003][axis] * random.between(1.0, 2.0));
    let of_rows = features.each_row().map(|row| (row[0] / 3e4) as u32 - 3).collect();
    let classes = Classes { names: ["a", "b", "c"].map(String::from).to_vec(), of_rows };
    let prices = features.each_row().map(|row| 5.0 * row[0] + 1e8 * row[1]).collect();
    for labels in [Labels::Classes(classes), Labels::Numbers(prices)] {
        let (features, columns) = (features.clone(), vec!["income".into(), "dose".into()]);
        let file = pack(&Points { features, columns, label_column: "y".into(), labels });
        let now = end("data=my-file&epochs=100&rate=0.1", vec![file]);
        assert!(now.counts == [150, 50] && now.test.unwrap().quality > 0.9, "{:?}", now.test);
    }
}

#[test]
fn a_saved_network_opens_again_but_only_on_data_that_fits() {
    let mut job = after(300, "layers=3,2");
    job.command(Command::Save).unwrap();
    let bytes = job.take_made().remove(0).bytes;
    let open = |query| PlaneJob::new(task(query), Inputs::new(vec![bytes.clone()]));
    assert_eq!(open("network=my-net").unwrap().snapshot().network, job.snapshot().network);
    assert!(open("network=my-net&data=hills").err().unwrap().0.contains("predicts a number"));
}

#[test]
fn a_change_by_hand_is_not_called_divergence() {
    let diverges = |job: &mut PlaneJob| {
        job.snapshot()
            .diagnoses
            .iter()
            .any(|found| matches!(found, nn::plane::Diagnosis::Diverging { .. }))
    };
    for change in ["edits=500,2,1,0,30", "add=0,0,1_0,0,1_0,1,0_1,0,0_1,1,1"] {
        let mut job = after(500, "");
        job.retune(task(change)).unwrap();
        assert!(job.snapshot().training.unwrap().loss > 2.0, "{change}");
        for _ in 0..5 {
            assert!(!diverges(&mut job), "{change}");
            job.advance().unwrap();
        }
    }
    assert!(!diverges(&mut after(502, "edits=501,2,1,0,30")));
    assert!(diverges(&mut after(100, "data=circles&rate=30")));
}

#[test]
fn a_sweep_leaves_out_the_edits_of_one_run() {
    assert_eq!(sweep("epochs=20&edits=20,2,1,0,8", 1), sweep("epochs=20", 1));
}
