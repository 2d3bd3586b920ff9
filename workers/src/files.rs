//! Errands with files. A worker may read a blob synchronously, so the readers are plain loops.

use std::cell::Cell;

use formats::input::{ReadError, Source};
use jobs::Host;
use jobs::files::Clerk;
use js_sys::{Array, Uint8Array};
use protocol::message::{Reply, Report, decode, encode};
use protocol::{Progress, State};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, FileReaderSync};

use crate::{Browser, blob, now, post};

const REPORT_EVERY_MS: f64 = 100.0;
const SLICE: usize = 1 << 22;

pub fn run(clerk: Clerk, errand: &[u8], blobs: Array) {
    let blobs: Vec<Blob> = blobs.iter().map(JsCast::unchecked_into).collect();
    let meter = Meter {
        started: now(),
        reported: Cell::new(now()),
        done: Cell::new(0.0),
        total: blobs.iter().map(Blob::size).sum(),
    };
    let files: Vec<_> = blobs.into_iter().map(|blob| Metered { blob, meter: &meter }).collect();
    let sources: Vec<&dyn Source> = files.iter().map(|file| file as &dyn Source).collect();
    let parts = Array::new();
    let outcome = clerk(decode(errand).expect_throw("an errand"), &sources, &mut |part, share| {
        parts.push(&blob(part));
        meter.progress("Writing", share);
    });
    let report = Report { state: State::Done, snapshot: Some(encode(&outcome)), ..meter.report() };
    post(&(0, Reply::Report(report)), Blob::new_with_blob_sequence(&parts).ok());
}

/// A blob's bytes, unless they are gzipped. Going a slice at a time saves a second copy of them.
pub fn read_plain(blob: &Blob) -> Result<Option<Vec<u8>>, JsValue> {
    let size = blob.size() as usize;
    if size < SLICE {
        return Ok(None);
    }
    let mut start = [0; 2];
    read(blob, 0.0, &mut start)?;
    if start == [0x1f, 0x8b] {
        return Ok(None);
    }
    let mut bytes = vec![0; size];
    for (index, slice) in bytes.chunks_mut(SLICE).enumerate() {
        read(blob, (index * SLICE) as f64, slice)?;
    }
    Ok(Some(bytes))
}

fn read(blob: &Blob, offset: f64, buffer: &mut [u8]) -> Result<(), JsValue> {
    let slice = blob.slice_with_f64_and_f64(offset, offset + buffer.len() as f64)?;
    let bytes = Uint8Array::new(&FileReaderSync::new()?.read_as_array_buffer(&slice)?.into());
    if bytes.length() as usize != buffer.len() {
        return Err(JsValue::NULL);
    }
    bytes.copy_to(buffer);
    Ok(())
}

struct Meter {
    started: f64,
    reported: Cell<f64>,
    /// In bytes of the files as they are on disk.
    done: Cell<f64>,
    total: f64,
}

impl Meter {
    fn report(&self) -> Report {
        let seconds = (now() - self.started) / 1000.0;
        Report {
            state: State::Running,
            seconds,
            memory: Browser.memory_bytes(),
            ..Report::default()
        }
    }

    fn progress(&self, label: &str, share: f32) {
        if now() > self.reported.get() + REPORT_EVERY_MS {
            self.reported.set(now());
            let report = Report { progress: Progress::new(label, share), ..self.report() };
            post(&(0, Reply::Report(report)), None);
        }
    }
}

struct Metered<'a> {
    blob: Blob,
    meter: &'a Meter,
}

impl Source for Metered<'_> {
    fn size(&self) -> u64 {
        self.blob.size() as u64
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<(), ReadError> {
        let Meter { done, total, .. } = self.meter;
        self.meter.progress("Reading", (done.get() / total).min(1.0) as f32);
        done.set(done.get() + buffer.len() as f64);
        read(&self.blob, offset as f64, buffer).map_err(|_| ReadError::Unreadable)
    }
}
