//! A file that can be opened as often as a reader likes. Content decides what it is, never its name.

use super::inflate::{GZIP, Inflate};
use super::stream::Chunks;
use super::{ReadError, Reading, Stream, foreign, zip};
use crate::limits;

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

/// A stretch of a source.
#[derive(Clone, Copy)]
pub(super) struct Span<'a> {
    source: &'a dyn Source,
    start: u64,
    pub length: u64,
}

impl<'a> Span<'a> {
    /// As much of this stretch of it as exists.
    pub fn part(self, offset: u64, length: u64) -> Self {
        let offset = offset.min(self.length);
        Self { start: self.start + offset, length: length.min(self.length - offset), ..self }
    }

    pub fn stream(self) -> Stream<'a> {
        Stream::new(self, Some(self.length))
    }

    pub fn bytes(self) -> Result<Vec<u8>, ReadError> {
        self.stream().into_rest()
    }
}

impl Chunks for Span<'_> {
    fn append_to(&mut self, buffer: &mut Vec<u8>) -> Result<bool, ReadError> {
        let (start, count) = (buffer.len(), self.length.min(CHUNK));
        buffer.resize(start + count as usize, 0);
        self.source.read_at(self.start, &mut buffer[start..])?;
        *self = self.part(count, u64::MAX);
        Ok(self.length > 0)
    }
}

#[derive(Clone)]
pub struct File<'a> {
    pub name: String,
    span: Span<'a>,
    /// For a member of a zip archive. `span` is then the whole archive.
    member: Option<zip::Member>,
    /// Whether a message must say which file it is about.
    one_of_several: bool,
}

impl<'a> File<'a> {
    pub fn new(name: impl Into<String>, source: &'a dyn Source) -> Self {
        let span = Span { source, start: 0, length: source.size() };
        Self { name: name.into(), span, member: None, one_of_several: false }
    }

    /// The same files, with each zip archive replaced by its members. There is at least one.
    pub fn unzip(chosen: &[Self], reading: &mut Reading) -> Result<Vec<Self>, ReadError> {
        let mut files = Vec::new();
        for file in chosen {
            if zip::is_archive(&file.span.part(0, 4).bytes()?) {
                let members = zip::members(file.span, reading)?.into_iter();
                files.extend(members.map(|(name, member)| Self {
                    name,
                    member: Some(member),
                    ..*file
                }));
            } else {
                files.push(file.clone());
            }
            ReadError::unless_within(files.len(), limits::FILES, "files")?;
        }
        let several = files.len() > 1;
        files.iter_mut().for_each(|file| file.one_of_several = several);
        if files.is_empty() { Err(ReadError::Empty) } else { Ok(files) }
    }

    /// The one file that a format takes. Among several, the student can choose another.
    pub(crate) fn pick<'f>(
        files: &'f [Self],
        reading: &mut Reading,
    ) -> Result<&'f Self, ReadError> {
        if files.len() < 2 {
            return files.first().ok_or(ReadError::Empty);
        }
        let names = files.iter().map(|file| file.name.clone()).collect();
        let file = &files[reading.choose("member", "File", names, 0)];
        reading.warn(format!("Of the {} files, only “{}” was read.", files.len(), file.name));
        Ok(file)
    }

    /// Its unpacked bytes. `wanted` words the error if they are plainly of another format.
    pub(crate) fn open(&self, wanted: &'static str, limit: u64) -> Result<Stream<'a>, ReadError> {
        let mut stream = match &self.member {
            Some(member) => member.open(self.span)?,
            None => self.span.stream(),
        };
        // A server may gzip a `.gz` file once more.
        for _ in 0..2 {
            if stream.peek(GZIP.len())? == GZIP {
                stream = Stream::new(Inflate::gzip(stream)?, None);
            }
        }
        foreign::refuse(stream.peek(512)?, wanted)?;
        stream.limited(limit)
    }

    /// All its unpacked bytes.
    pub fn bytes(&self, wanted: &'static str, limit: u64) -> Result<Vec<u8>, ReadError> {
        self.open(wanted, limit)?.into_rest()
    }

    /// Adds this file's name to an error, if there are other files that it could be about.
    pub(crate) fn blame(&self, error: ReadError) -> ReadError {
        match self.one_of_several {
            true => ReadError::InFile { name: self.name.clone(), cause: Box::new(error) },
            false => error,
        }
    }

    /// Refuses files that are too large together, as far as is known without unpacking them.
    pub(crate) fn check_total(files: &[Self], limit: u64) -> Result<(), ReadError> {
        let size =
            |file: &Self| file.member.as_ref().map_or(file.span.length, |member| member.size);
        if files.iter().map(size).fold(0, u64::saturating_add) > limit {
            return Err(ReadError::TooLarge { limit: limit / 1_000_000, unit: "MB of data" });
        }
        Ok(())
    }
}
