//! Blobs as the streams of a job. A worker may read a blob without waiting for a promise.

use std::sync::{Arc, Mutex};

use formats::input::{ReadError, Source};
use js_sys::Array;
use runtime::message::{Reply, Report};
use runtime::{Inputs, Progress, State, Streams};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::Blob;

use crate::{blobs, memory_bytes, now, post};

const REPORT_EVERY_MS: f64 = 100.0;

/// `request` is the number of the request that brought the files. What the job writes goes to `output`.
pub fn open(request: u32, files: Array, output: Array) -> Inputs {
    let files: Vec<Blob> = files.iter().map(JsCast::unchecked_into).collect();
    let meter = Arc::new(Mutex::new(Meter {
        request,
        started: now(),
        reported: now(),
        done: 0.0,
        total: files.iter().map(Blob::size).sum(),
    }));
    let source = |blob| Box::new(BlobSource { blob, meter: meter.clone() }) as Box<_>;
    let files = files.into_iter().map(source).collect();
    let sink = Box::new(move |part: &[u8], share| {
        output.push(&blobs::from_bytes(part));
        meter.lock().unwrap_throw().report("Writing", share);
    });
    Inputs::streamed(Streams { files, sink })
}

/// Reports progress from inside a step.
struct Meter {
    request: u32,
    started: f64,
    reported: f64,
    /// In bytes of the files as they are on disk.
    done: f64,
    total: f64,
}

impl Meter {
    fn report(&mut self, stage: &str, share: f32) {
        if now() > self.reported + REPORT_EVERY_MS {
            self.reported = now();
            let report = Report {
                state: State::Running,
                progress: Progress::new(stage, share),
                seconds: (now() - self.started) / 1000.0,
                memory: memory_bytes(),
                ..Report::default()
            };
            post(&(self.request, Reply::Report(report)), None);
        }
    }
}

struct BlobSource {
    blob: Blob,
    meter: Arc<Mutex<Meter>>,
}

impl Source for BlobSource {
    fn size(&self) -> u64 {
        self.blob.size() as u64
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<(), ReadError> {
        let mut meter = self.meter.lock().unwrap_throw();
        let share = (meter.done / meter.total).min(1.0);
        meter.report("Reading", share as f32);
        meter.done += buffer.len() as f64;
        blobs::read(&self.blob, offset as f64, buffer).map_err(|_| ReadError::Unreadable)
    }
}
