//! Blobs as the streams of a job. A worker may read a blob without waiting for a promise.

use std::cell::Cell;
use std::rc::Rc;

use formats::input::{ReadError, Source};
use js_sys::Array;
use runtime::message::{Reply, Report};
use runtime::{Inputs, Progress, State, Streams};
use wasm_bindgen::JsCast;
use web_sys::Blob;

use crate::{blobs, memory_bytes, now, post};

const REPORT_EVERY_MS: f64 = 100.0;

/// `request` is the number of the request that brought the files. What the job writes goes to `output`.
pub fn open(request: u32, files: Array, output: Array) -> Inputs {
    let files: Vec<Blob> = files.iter().map(JsCast::unchecked_into).collect();
    let meter = Rc::new(Meter {
        request,
        started: now(),
        reported: Cell::new(now()),
        done: Cell::new(0.0),
        total: files.iter().map(Blob::size).sum(),
    });
    let source = |blob| Box::new(BlobSource { blob, meter: meter.clone() }) as Box<dyn Source>;
    let files = files.into_iter().map(source).collect();
    let sink = Box::new(move |part: &[u8], share| {
        output.push(&blobs::from_bytes(part));
        meter.report("Writing", share);
    });
    Inputs::streamed(Streams { files, sink })
}

/// Reports progress from inside a step.
struct Meter {
    request: u32,
    started: f64,
    reported: Cell<f64>,
    /// In bytes of the files as they are on disk.
    done: Cell<f64>,
    total: f64,
}

impl Meter {
    fn report(&self, stage: &str, share: f32) {
        if now() > self.reported.get() + REPORT_EVERY_MS {
            self.reported.set(now());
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
    meter: Rc<Meter>,
}

impl Source for BlobSource {
    fn size(&self) -> u64 {
        self.blob.size() as u64
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<(), ReadError> {
        let Meter { done, total, .. } = &*self.meter;
        self.meter.report("Reading", (done.get() / total).min(1.0) as f32);
        done.set(done.get() + buffer.len() as f64);
        blobs::read(&self.blob, offset as f64, buffer).map_err(|_| ReadError::Unreadable)
    }
}
