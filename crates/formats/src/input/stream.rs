//! Bytes that arrive a chunk at a time, with as much look-ahead as a reader asks for.

use std::io::{self, BufRead, Cursor, Read};

use super::ReadError;

const CHUNK: u64 = 1 << 16;

pub(crate) struct Stream<'a> {
    source: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    /// Where the unread part of `buffer` starts.
    start: usize,
    ended: bool,
    /// How many bytes have arrived.
    arrived: u64,
    limit: u64,
    /// Unknown for gzip, whose own record of it wraps at 4 GB.
    pub size: Option<u64>,
}

impl<'a> Stream<'a> {
    pub fn new(source: impl Read + 'a, size: Option<u64>) -> Self {
        let (source, buffer) = (Box::new(source), Vec::new());
        Self { source, buffer, start: 0, ended: false, arrived: 0, limit: u64::MAX, size }
    }

    /// The parts end to end. None may be empty.
    pub fn of_parts(parts: impl Iterator<Item = Result<Vec<u8>, ReadError>> + 'a) -> Self {
        Self::new(Parts(parts, Cursor::default()), None)
    }

    /// Refuses a larger stream: at once if its size is known, or else as it passes the limit.
    pub fn limited(mut self, limit: u64) -> Result<Self, ReadError> {
        self.limit = limit;
        ReadError::unless_bytes_within(self.size.unwrap_or(0), limit)?;
        Ok(self)
    }

    /// The unread bytes: at least `count`, unless the stream ends first.
    pub fn ahead(&mut self, count: usize) -> Result<&[u8], ReadError> {
        while self.buffer.len() - self.start < count && !self.ended {
            self.buffer.drain(..std::mem::take(&mut self.start));
            let read = self.source.by_ref().take(CHUNK).read_to_end(&mut self.buffer);
            let count = read.map_err(|error| ReadError::of_io(error, "compressed file"))? as u64;
            (self.ended, self.arrived) = (count < CHUNK, self.arrived + count);
            ReadError::unless_bytes_within(self.arrived, self.limit)?;
        }
        Ok(&self.buffer[self.start..])
    }

    /// The next `count` bytes, or all that are left, without moving on.
    pub fn peek(&mut self, count: usize) -> Result<&[u8], ReadError> {
        self.ahead(count).map(|ahead| &ahead[..count.min(ahead.len())])
    }

    /// The next `count` bytes, or all that are left.
    pub fn next_bytes(&mut self, count: usize) -> Result<&[u8], ReadError> {
        let count = self.peek(count)?.len();
        self.start += count;
        Ok(&self.buffer[self.start - count..self.start])
    }

    /// How far it is to the first byte that `find` finds, or else to the end. `None` if that is
    /// further than `most`.
    pub fn distance(
        &mut self,
        most: usize,
        find: fn(&[u8]) -> Option<usize>,
    ) -> Result<Option<usize>, ReadError> {
        let mut searched = 0;
        while searched <= most {
            let ahead = self.ahead(searched + 1)?;
            match find(&ahead[searched..]) {
                Some(found) => return Ok(Some(searched + found).filter(|&far| far <= most)),
                None if ahead.len() == searched => return Ok(Some(searched)),
                None => searched = ahead.len(),
            }
        }
        Ok(None)
    }

    pub fn into_rest(mut self) -> Result<Vec<u8>, ReadError> {
        self.ahead(usize::MAX)?;
        self.buffer.drain(..self.start);
        Ok(self.buffer)
    }
}

impl Read for Stream<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}

impl BufRead for Stream<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        Ok(self.ahead(1)?)
    }

    fn consume(&mut self, count: usize) {
        self.start += count;
    }
}

/// The parts to come, and the one that is being read.
struct Parts<I>(I, Cursor<Vec<u8>>);

impl<I: Iterator<Item = Result<Vec<u8>, ReadError>>> Read for Parts<I> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.1.fill_buf()?.is_empty() {
            self.1 = Cursor::new(self.0.next().transpose()?.unwrap_or_default());
        }
        self.1.read(buffer)
    }
}
