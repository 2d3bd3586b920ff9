//! No lab imports another, so only a worker sees both ends of a job that two labs use.

use runtime::Task;
use runtime::message::{decode, encode};

#[test]
fn evaluate_and_reviews_agree_on_the_extrinsic_job() {
    let asked = lab_evaluate::ExtrinsicTask::new("glove");
    let served: lab_reviews::ExtrinsicTask = decode(&encode(&asked)).unwrap();
    assert_eq!(lab_evaluate::ExtrinsicTask::NAME, lab_reviews::ExtrinsicTask::NAME);
    assert_eq!(asked.inputs(), served.inputs());

    let sent = lab_reviews::Extrinsic { accuracy: 0.75, coverage: 0.5 };
    let read = lab_evaluate::Extrinsic { accuracy: 0.75, coverage: 0.5 };
    assert_eq!(decode(&encode(&sent)), Ok(read));
}
