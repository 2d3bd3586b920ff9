//! The worker for the first labs of the course. It keeps a first visit small.

const JOBS: &[&[runtime::Entry]] =
    &[lab_perceptron::job::JOBS, lab_xor::job::JOBS, lab_activations::job::JOBS];

fn main() {
    workers::serve(JOBS, workers::InputMode::Whole);
}
