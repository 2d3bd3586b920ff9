//! Undoing gzip, and the deflate of a zip archive's member.

use std::io::{self, Read};

use flate2::CrcReader;
use flate2::bufread::{DeflateDecoder, GzDecoder};

use super::{ReadError, Stream};

pub(super) const GZIP: &[u8] = &[0x1f, 0x8b, 8];

/// Other bytes pass as they are.
pub(super) fn gunzip(mut stream: Stream) -> Result<Stream, ReadError> {
    // A server may gzip a `.gz` file once more.
    for _ in 0..2 {
        if stream.peek(GZIP.len())? == GZIP {
            stream = Stream::new(GzipParts(Some(GzDecoder::new(stream))), None);
        }
    }
    Ok(stream)
}

/// Reads what `cat a.gz b.gz` makes. Unlike `MultiGzDecoder`, it allows padding after the last part.
struct GzipParts<'a>(Option<GzDecoder<Stream<'a>>>);

impl Read for GzipParts<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(part) = &mut self.0 {
            let count = part.read(buffer)?;
            if count > 0 || buffer.is_empty() {
                return Ok(count);
            }
            let goes_on = part.get_mut().peek(GZIP.len())? == GZIP;
            self.0 = self.0.take().filter(|_| goes_on).map(|it| GzDecoder::new(it.into_inner()));
        }
        Ok(0)
    }
}

/// What a zip archive says of a member's unpacked bytes.
#[derive(Clone, Copy)]
pub(super) struct Deflated {
    pub size: u64,
    pub checksum: u32,
}

impl Deflated {
    /// The `zip` crate's own reader borrows its archive, and a stream must outlive that.
    pub fn inflate(self, packed: Stream) -> Stream {
        let bytes = CrcReader::new(DeflateDecoder::new(packed));
        Stream::new(Checked { bytes, checksum: self.checksum }, Some(self.size))
    }
}

struct Checked<R> {
    bytes: CrcReader<R>,
    checksum: u32,
}

impl<R: Read> Read for Checked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.bytes.read(buffer)? {
            0 if self.bytes.crc().sum() != self.checksum => Err(io::ErrorKind::InvalidData.into()),
            count => Ok(count),
        }
    }
}
