//! Between blobs and wasm memory.

use js_sys::{Array, Promise, Uint8Array};
use runtime::{Inputs, JobError};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, FileReaderSync};

const SLICE: usize = 1 << 22;

#[wasm_bindgen]
extern "C" {
    /// A blob's bytes, un-gzipped if need be. From `static/inflate.js`.
    #[wasm_bindgen(js_name = chalknetInflate)]
    fn inflate(blob: &JsValue) -> Promise;
}

pub fn from_bytes(bytes: &[u8]) -> Blob {
    Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes))).expect_throw("a blob")
}

pub async fn read_whole(blobs: Array) -> Result<Inputs, JobError> {
    let mut buffers = Vec::new();
    for blob in blobs {
        let damaged = |_| JobError("The data is damaged or cut short.".into());
        buffers.push(match read_plain(blob.unchecked_ref()).map_err(damaged)? {
            Some(bytes) => bytes,
            None => {
                Uint8Array::new(&JsFuture::from(inflate(&blob)).await.map_err(damaged)?).to_vec()
            }
        });
    }
    Ok(Inputs::new(buffers))
}

/// A blob's bytes, unless they are gzipped. Going a slice at a time saves a second copy of them.
fn read_plain(blob: &Blob) -> Result<Option<Vec<u8>>, JsValue> {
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

pub fn read(blob: &Blob, offset: f64, buffer: &mut [u8]) -> Result<(), JsValue> {
    let slice = blob.slice_with_f64_and_f64(offset, offset + buffer.len() as f64)?;
    let bytes = Uint8Array::new(&FileReaderSync::new()?.read_as_array_buffer(&slice)?.into());
    if bytes.length() as usize != buffer.len() {
        return Err(JsValue::NULL);
    }
    bytes.copy_to(buffer);
    Ok(())
}
