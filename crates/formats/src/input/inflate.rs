//! Undoing gzip (RFC 1952) and a zip member's deflate, with their CRC-32 checked.
//!
//! `flate2` does the same, but its CRC tables alone would add 16 KB to each worker's download.

use miniz_oxide::inflate::stream::{InflateState, inflate};
use miniz_oxide::{DataFormat, MZFlush, MZStatus};

use super::stream::Chunks;
use super::{ReadError, Stream};

pub(super) const GZIP: &[u8] = &[0x1f, 0x8b, 8];
const CHUNK: usize = 1 << 16;
const DAMAGED: ReadError = ReadError::Damaged("compressed file");

pub(super) struct Inflate<'a> {
    packed: Stream<'a>,
    state: Box<InflateState>,
    crc: Crc,
    /// A zip archive lists the checksum beforehand. In gzip it follows the data.
    listed_crc: Option<u32>,
}

impl<'a> Inflate<'a> {
    pub fn zip_member(packed: Stream<'a>, crc: u32) -> Self {
        let state = InflateState::new_boxed(DataFormat::Raw);
        Self { packed, state, crc: Crc::new(), listed_crc: Some(crc) }
    }

    pub fn gzip(packed: Stream<'a>) -> Result<Self, ReadError> {
        let mut this = Self { listed_crc: None, ..Self::zip_member(packed, 0) };
        this.skip_gzip_header()?;
        Ok(this)
    }

    fn skip_gzip_header(&mut self) -> Result<(), ReadError> {
        let [header_crc, extra, name, comment] = {
            let flags = *self.packed.take(10)?.get(3).ok_or(DAMAGED)?;
            [2, 4, 8, 16].map(|bit| flags & bit != 0)
        };
        if extra {
            let length = u16::from_le_bytes(*self.packed.take(2)?.first_chunk().ok_or(DAMAGED)?);
            self.packed.take(length.into())?;
        }
        for _ in 0..u8::from(name) + u8::from(comment) {
            let length = self.packed.distance(CHUNK, |bytes| memchr::memchr(0, bytes))?;
            self.packed.take(length.ok_or(DAMAGED)? + 1)?;
        }
        self.packed.take(if header_crc { 2 } else { 0 })?;
        Ok(())
    }

    /// Checks the checksum, and says whether another gzip member follows, as `cat a.gz b.gz` makes.
    fn end_member(&mut self) -> Result<bool, ReadError> {
        let expected = match self.listed_crc {
            Some(crc) => crc,
            None => u32::from_le_bytes(*self.packed.take(8)?.first_chunk().ok_or(DAMAGED)?),
        };
        if self.crc.finish() != expected {
            return Err(DAMAGED);
        }
        let more = self.listed_crc.is_none() && self.packed.peek(GZIP.len())? == GZIP;
        if more {
            self.state.reset(DataFormat::Raw);
            self.skip_gzip_header()?;
        }
        Ok(more)
    }
}

impl Chunks for Inflate<'_> {
    fn append_to(&mut self, buffer: &mut Vec<u8>) -> Result<bool, ReadError> {
        let start = buffer.len();
        buffer.resize(start + CHUNK, 0);
        let step =
            inflate(&mut self.state, self.packed.ahead(1)?, &mut buffer[start..], MZFlush::None);
        buffer.truncate(start + step.bytes_written);
        self.packed.take(step.bytes_consumed)?;
        self.crc.add(&buffer[start..]);
        match step.status {
            Ok(MZStatus::StreamEnd) => self.end_member(),
            Ok(_) if step.bytes_consumed + step.bytes_written > 0 => Ok(true),
            _ => Err(DAMAGED),
        }
    }
}

struct Crc {
    table: [u32; 256],
    value: u32,
}

impl Crc {
    fn new() -> Self {
        let shift = |crc: u32, _| (crc >> 1) ^ ((crc & 1) * 0xedb8_8320);
        Self { table: std::array::from_fn(|byte| (0..8).fold(byte as u32, shift)), value: !0 }
    }

    fn add(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.value = self.table[usize::from(self.value as u8 ^ byte)] ^ (self.value >> 8);
        }
    }

    fn finish(&mut self) -> u32 {
        !std::mem::replace(&mut self.value, !0)
    }
}
