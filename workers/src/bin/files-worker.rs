//! The worker that reads and writes files. It is downloaded only when it is needed.

use runtime::Entry;
use runtime::files::FileJob;

const JOBS: &[&[Entry]] = &[&[Entry::of::<FileJob>()], marking::job::JOBS];

fn main() {
    workers::serve(JOBS, workers::InputMode::Streamed);
}
