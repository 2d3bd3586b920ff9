//! Files that hold other files: zip and tar archives, and workbooks.

use std::cell::RefCell;
use std::io::{self, BufReader, Read};

use zip::{CompressionMethod, ZipArchive};

use super::compressed::{Deflated, GZIP};
use super::file::Span;
use super::{File, Occurrences, ReadError, ReadLog, Source, Stream, quoted, wrong_format};
use crate::{limits, workbook};

/// A Mac adds a hidden file for each real one, and folders count too.
const MOST_ENTRIES: usize = 3 * limits::FILES;

const ZIP: &[u8] = b"PK\x03\x04";
const EMPTY_ZIP: &[u8] = b"PK\x05\x06";
const OLD_OFFICE: &[u8] = b"\xd0\xcf\x11\xe0";

/// The files inside it that hold data, in their order. Any other file is its own only member.
pub(super) fn members<'a>(file: &File<'a>, log: &mut ReadLog) -> Result<Vec<File<'a>>, ReadError> {
    let mut members = match packed_files(file)? {
        Some(members) => members,
        None if matches!(file.stored().peek(4)?, ZIP | OLD_OFFICE) => {
            return workbook::sheets(file);
        }
        None => return Ok(vec![file.clone()]),
    };
    if !members.iter().all(is_read_me) {
        let mut skipped = Occurrences::default();
        members
            .extract_if(.., |it| is_read_me(it))
            .for_each(|it| skipped.note(|| quoted(&it.name)));
        skipped.report(log, "Skipped", "read-me or licence file", "");
    }
    Ok(members)
}

/// The members of a zip or tar archive. `None` for any other file, a workbook included.
pub(super) fn packed_files<'a>(file: &File<'a>) -> Result<Option<Vec<File<'a>>>, ReadError> {
    let start = file.span.part(0, 512).stream().into_rest()?;
    let is_packed_tar = || file.decompressed()?.peek(512).map(wrong_format::is_tar);
    match start.get(..4) {
        Some(ZIP | EMPTY_ZIP) => zip_members(file),
        _ if wrong_format::is_tar(&start) => tar_members(file).map(Some),
        _ if start.starts_with(GZIP) && is_packed_tar() == Ok(true) => tar_members(file).map(Some),
        _ => Ok(None),
    }
}

/// The members of a zip archive that is itself a member. It may unpack to `limit` bytes.
pub(super) fn nested_files<'a>(
    member: &File<'a>,
    limit: u64,
) -> Result<Option<Vec<File<'a>>>, ReadError> {
    if member.stored().peek(4)? != ZIP {
        return Ok(None);
    }
    let size = member.size();
    ReadError::unless_bytes_within(size, limit)?;
    zip_members(&File::of_span(
        member.name.clone(),
        Unpacked::span(member, |it| Ok(it.stored()), size),
    ))
}

fn base_name(path: &str) -> String {
    path.rsplit(['/', '\\']).next().unwrap_or(path).to_ascii_lowercase()
}

/// What Windows and macOS leave in folders.
pub(super) fn is_junk(path: &str) -> bool {
    let name = base_name(path);
    ["desktop.ini", "thumbs.db", "ehthumbs.db", ".ds_store", "icon\r"].contains(&&*name)
        || name.starts_with("._")
        || path.contains("__MACOSX")
}

fn holds_data(path: &str) -> bool {
    !is_junk(path) && !base_name(path).starts_with('.') && !path.ends_with(['/', '\\'])
}

fn is_read_me(file: &File) -> bool {
    ["readme", "license", "licence"].iter().any(|start| base_name(&file.name).starts_with(start))
}

/// Kaggle's archives have `train.csv` last, and UCI's describe their data in `Index` and `*.names`.
pub(super) fn likeliest(files: &[File]) -> usize {
    let names = || files.iter().map(|file| base_name(&file.name));
    let training = names().position(|name| name.starts_with("train"));
    training.or(names().position(|name| name != "index" && !name.ends_with(".names"))).unwrap_or(0)
}

fn too_many_files() -> ReadError {
    ReadError::TooLarge { limit: limits::FILES as u64, unit: "files" }
}

/// `None` for an office document, which is a zip archive too.
fn zip_members<'a>(file: &File<'a>) -> Result<Option<Vec<File<'a>>>, ReadError> {
    let damaged = |_| ReadError::Damaged("zip archive");
    let mut archive = ZipArchive::new(BufReader::new(file.span.clone())).map_err(damaged)?;
    if archive.len() > MOST_ENTRIES {
        return Err(too_many_files());
    }
    // A Mac writes names in UTF-8 without saying so.
    let names: Vec<_> =
        archive.file_names_raw().map(|name| String::from_utf8_lossy(name).into_owned()).collect();
    let has = |wanted| names.iter().any(|name| base_name(name) == wanted);
    if has("[content_types].xml") || has("mimetype") {
        return Ok(None);
    }
    if has("data.pkl") {
        let (found, advice) = ("a PyTorch pickle", " Save the weights as safetensors instead.");
        return Err(ReadError::Foreign { found, wanted: "a plain data file", advice });
    }
    let member = |(index, name)| {
        let entry = archive.by_index_raw(index).map_err(damaged)?;
        let deflated = match entry.compression() {
            CompressionMethod::Stored if !entry.encrypted() => None,
            CompressionMethod::Deflated if !entry.encrypted() => {
                Some(Deflated { size: entry.size(), checksum: entry.crc32() })
            }
            _ => {
                let cause = "The zip archive has a password or an unusual compression";
                return Err(ReadError::Layout(format!("{cause}. Unpack it first")));
            }
        };
        let start = entry.data_start().ok_or(ReadError::Damaged("zip archive"))?;
        let mut member = File::of_span(name, file.span.part(start, entry.compressed_size()));
        member.deflated = deflated;
        Ok(member)
    };
    let members = names.into_iter().enumerate().filter(|(_, name)| holds_data(name)).map(member);
    members.collect::<Result<_, _>>().map(Some)
}

fn tar_members<'a>(file: &File<'a>) -> Result<Vec<File<'a>>, ReadError> {
    let damaged = |error| ReadError::of_io(error, "tar archive");
    let whole = Unpacked::span(file, File::decompressed, limits::STREAMED_BYTES);
    let mut archive = tar::Archive::new(file.decompressed()?.limited(limits::STREAMED_BYTES)?);
    let mut members = Vec::new();
    for (index, entry) in archive.entries().map_err(damaged)?.enumerate() {
        let entry = entry.map_err(damaged)?;
        let name = String::from_utf8_lossy(&entry.path_bytes()).trim_start_matches("./").to_owned();
        if entry.header().entry_type().is_file() && holds_data(&name) {
            members.push(File::of_span(name, whole.part(entry.raw_file_position(), entry.size())));
        }
        if index == MOST_ENTRIES {
            return Err(too_many_files());
        }
    }
    Ok(members)
}

/// A compressed file's bytes, without holding them. Going back means starting again, but readers
/// mostly take an archive's members in order.
struct Unpacked<'a> {
    file: File<'a>,
    open: fn(&File<'a>) -> Result<Stream<'a>, ReadError>,
    size: u64,
    /// A position, and the bytes from there on.
    cursor: RefCell<(u64, Stream<'a>)>,
}

impl<'a> Unpacked<'a> {
    fn span(
        file: &File<'a>,
        open: fn(&File<'a>) -> Result<Stream<'a>, ReadError>,
        size: u64,
    ) -> Span<'a> {
        let cursor = RefCell::new((u64::MAX, Stream::new(io::empty(), None)));
        Span::of(Self { file: file.clone(), open, size, cursor })
    }
}

impl Source for Unpacked<'_> {
    fn size(&self) -> u64 {
        self.size
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<(), ReadError> {
        let (position, stream) = &mut *self.cursor.borrow_mut();
        if offset < *position {
            (*position, *stream) = (0, (self.open)(&self.file)?);
        }
        let skipped = io::copy(&mut Read::take(&mut *stream, offset - *position), &mut io::sink());
        *position = offset + buffer.len() as u64;
        skipped.and(stream.read_exact(buffer)).map_err(|error| ReadError::of_io(error, "archive"))
    }
}
