//! The worker that runs the jobs of the labs.

const JOBS: &[&[runtime::Entry]] = &[
    lab_perceptron::job::JOBS,
    lab_xor::job::JOBS,
    lab_activations::job::JOBS,
    lab_features::job::JOBS,
    lab_digits::job::JOBS,
    lab_counts::job::JOBS,
    lab_word2vec::job::JOBS,
    lab_words::job::JOBS,
    lab_brown::job::JOBS,
    lab_evaluate::job::JOBS,
    lab_reviews::job::JOBS,
];

fn main() {
    workers::serve(JOBS, workers::InputMode::Whole);
}
