//! A file that can be opened as often as a reader likes. Content decides what it is, never its name.

use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::rc::Rc;

use super::compressed::{self, Deflated};
use super::{ReadError, ReadLog, Stream, archive, wrong_format};
use crate::{limits, numpy};

/// Large enough that asking the browser for it costs little.
const CHUNK: u64 = 1 << 20;

/// Where the bytes are: in a browser's blob, or in memory.
pub trait Source {
    fn size(&self) -> u64;

    /// Fills `buffer` with the bytes from `offset` on. The range lies within the source.
    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<(), ReadError>;
}

impl Source for Vec<u8> {
    fn size(&self) -> u64 {
        self.len() as u64
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<(), ReadError> {
        buffer.copy_from_slice(&self[offset as usize..][..buffer.len()]);
        Ok(())
    }
}

impl Source for &dyn Source {
    fn size(&self) -> u64 {
        (**self).size()
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<(), ReadError> {
        (**self).read_at(offset, buffer)
    }
}

/// A part of a source, which libraries can read as they would a file on disk.
#[derive(Clone)]
pub(super) struct Span<'a> {
    source: Rc<dyn Source + 'a>,
    start: u64,
    length: u64,
    position: u64,
}

impl<'a> Span<'a> {
    pub fn of(source: impl Source + 'a) -> Self {
        Self { start: 0, length: source.size(), position: 0, source: Rc::new(source) }
    }

    /// As much of this part as exists.
    pub fn part(&self, offset: u64, length: u64) -> Self {
        let offset = offset.min(self.length);
        let length = length.min(self.length - offset);
        Self { source: self.source.clone(), start: self.start + offset, length, position: 0 }
    }

    pub fn stream(&self) -> Stream<'a> {
        let chunks = BufReader::with_capacity(self.length.min(CHUNK) as usize, self.clone());
        Stream::new(chunks, Some(self.length))
    }
}

impl Read for Span<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.length.saturating_sub(self.position).min(buffer.len() as u64);
        if count > 0 {
            self.source.read_at(self.start + self.position, &mut buffer[..count as usize])?;
        }
        self.position += count;
        Ok(count as usize)
    }
}

impl Seek for Span<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(offset) => Some(offset),
            SeekFrom::End(offset) => self.length.checked_add_signed(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}

#[derive(Clone)]
pub struct File<'a> {
    pub name: String,
    pub(super) span: Span<'a>,
    /// For a compressed member of a zip archive.
    pub(super) deflated: Option<Deflated>,
    /// Whether a message must say which file it is about.
    one_of_several: bool,
}

impl<'a> File<'a> {
    pub fn new(name: impl Into<String>, source: &'a dyn Source) -> Self {
        Self::of_span(name.into(), Span::of(source))
    }

    pub(crate) fn in_memory(name: String, bytes: Vec<u8>) -> Self {
        Self::of_span(name, Span::of(bytes))
    }

    pub(super) fn of_span(name: String, span: Span<'a>) -> Self {
        Self { name, span, deflated: None, one_of_several: false }
    }

    /// The same files, with an archive replaced by its members and a workbook by its sheets. There
    /// is at least one.
    pub fn unpack(chosen: &[Self], log: &mut ReadLog) -> Result<Vec<Self>, ReadError> {
        let mut files = Vec::new();
        for file in chosen.iter().filter(|it| chosen.len() == 1 || !archive::is_junk(&it.name)) {
            files.extend(archive::members(file, log)?);
            ReadError::unless_within(files.len(), limits::FILES, "files")?;
        }
        let several = files.len() > 1;
        files.iter_mut().for_each(|file| file.one_of_several = several);
        if files.is_empty() { Err(ReadError::Empty) } else { Ok(files) }
    }

    /// The one file that a format takes. Among several, the student can choose another.
    pub(crate) fn pick<'f>(files: &'f [Self], log: &mut ReadLog) -> Result<&'f Self, ReadError> {
        if files.len() < 2 {
            return files.first().ok_or(ReadError::Empty);
        }
        let names = files.iter().map(|file| file.name.clone()).collect();
        let file = &files[log.choose("member", "File", names, archive::likeliest(files))];
        log.warn(format!("Of the {} files, only “{}” was read.", files.len(), file.name));
        Ok(file)
    }

    /// Its bytes, once it is out of its archive.
    pub(super) fn stored(&self) -> Stream<'a> {
        match self.deflated {
            Some(deflated) => deflated.inflate(self.span.stream()),
            None => self.span.stream(),
        }
    }

    /// Its bytes, with any compression undone.
    pub(crate) fn decompressed(&self) -> Result<Stream<'a>, ReadError> {
        compressed::gunzip(self.stored())
    }

    /// Its decompressed bytes; a NumPy array comes as lines of text. `wanted` words the error if
    /// they are plainly of another format.
    pub(crate) fn open(&self, wanted: &'static str, limit: u64) -> Result<Stream<'a>, ReadError> {
        let mut stream = self.decompressed()?;
        if numpy::is_next(&mut stream)? {
            stream = numpy::Array::read(stream)?.into_text();
        }
        wrong_format::refuse(stream.peek(512)?, wanted)?;
        stream.limited(limit)
    }

    /// All its unpacked bytes.
    pub fn bytes(&self, wanted: &'static str, limit: u64) -> Result<Vec<u8>, ReadError> {
        self.open(wanted, limit)?.into_rest()
    }

    /// Its size once it is out of its archive.
    pub(crate) fn size(&self) -> u64 {
        self.deflated.map_or(self.span.length, |deflated| deflated.size)
    }

    /// How many letters two files' names share at their starts and ends. `x_train` and `y_train`
    /// belong together, and so do `train-images` and `train-labels`.
    pub(crate) fn name_likeness(&self, other: &File) -> usize {
        let (own, other) = (self.name.bytes(), other.name.bytes());
        let same = |(a, b): &(u8, u8)| a == b;
        let start = own.clone().zip(other.clone()).take_while(same).count();
        start + own.rev().zip(other.rev()).take_while(same).count()
    }

    /// Adds this file's name to an error, if there are other files that it could be about.
    pub(crate) fn name_in(&self, error: ReadError) -> ReadError {
        match self.one_of_several {
            true => ReadError::InFile { name: self.name.clone(), cause: Box::new(error) },
            false => error,
        }
    }

    /// Refuses files that are too large together, as far as is known without unpacking them.
    pub(crate) fn check_total(files: &[Self], limit: u64) -> Result<(), ReadError> {
        ReadError::unless_bytes_within(
            files.iter().map(Self::size).fold(0, u64::saturating_add),
            limit,
        )
    }
}
