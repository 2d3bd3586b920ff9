//! Bytes that arrive a chunk at a time, with as much look-ahead as a reader asks for.

use super::ReadError;

pub(crate) trait Chunks {
    /// Appends some more bytes, and says whether others may follow.
    fn append_to(&mut self, buffer: &mut Vec<u8>) -> Result<bool, ReadError>;
}

pub(crate) struct Stream<'a> {
    chunks: Box<dyn Chunks + 'a>,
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
    pub fn new(chunks: impl Chunks + 'a, size: Option<u64>) -> Self {
        let chunks = Box::new(chunks);
        Self {
            chunks,
            buffer: Vec::new(),
            start: 0,
            ended: false,
            arrived: 0,
            limit: u64::MAX,
            size,
        }
    }

    /// Refuses a larger stream: at once if its size is known, or else as it passes the limit.
    pub fn limited(mut self, limit: u64) -> Result<Self, ReadError> {
        self.limit = limit;
        self.check(self.size.unwrap_or(0))?;
        Ok(self)
    }

    fn check(&self, size: u64) -> Result<(), ReadError> {
        if size > self.limit {
            return Err(ReadError::TooLarge { limit: self.limit / 1_000_000, unit: "MB of data" });
        }
        Ok(())
    }

    /// The unread bytes: at least `count`, unless the stream ends first.
    pub fn ahead(&mut self, count: usize) -> Result<&[u8], ReadError> {
        while self.buffer.len() - self.start < count && !self.ended {
            self.buffer.drain(..std::mem::take(&mut self.start));
            let before = self.buffer.len();
            self.ended = !self.chunks.append_to(&mut self.buffer)?;
            self.arrived += (self.buffer.len() - before) as u64;
            self.check(self.arrived)?;
        }
        Ok(&self.buffer[self.start..])
    }

    /// The next `count` bytes, or all that are left, without moving on.
    pub fn peek(&mut self, count: usize) -> Result<&[u8], ReadError> {
        self.ahead(count).map(|ahead| &ahead[..count.min(ahead.len())])
    }

    /// The next `count` bytes, or all that are left.
    pub fn take(&mut self, count: usize) -> Result<&[u8], ReadError> {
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
