//! The worker for every job that names no other.

const JOBS: &[&[runtime::Entry]] = &[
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
