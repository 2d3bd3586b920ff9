//! The worker that runs the transformer. Only the `context` lab downloads it.

const JOBS: &[&[runtime::Entry]] = &[lab_context::job::JOBS];

fn main() {
    workers::serve(JOBS, workers::InputMode::Whole);
}
