//! The files inside an archive, each by itself: a lesson with its pictures, or a class's hand-ins.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{File, ReadError, archive, lines};
use crate::limits;

/// Sizes are in bytes, once unpacked.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct EntryLimits {
    /// A larger entry has an error of its own, and the others are still read.
    pub entry_bytes: u64,
    /// More than this in all entries together is an error of the whole.
    pub total_bytes: u64,
    /// A larger entry is not turned into text.
    pub text_bytes: u64,
    /// Whether an archive inside an archive is opened too.
    pub nested: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// Its path in its archive, with `/` between folders, or the name of a file that was chosen.
    pub name: String,
    /// Where its bytes are, among those of all entries.
    pub bytes: Range<u64>,
    /// Decoded from any common encoding, with `\n` after every line. `None` if it is not text.
    pub text: Option<String>,
    /// Why it has no bytes.
    pub error: Option<String>,
}

/// Hands each entry's bytes to `sink`, with the share that is done. A file that is no archive is
/// one entry. Folders, and what Windows and macOS leave in them, are left out.
pub fn entries(
    chosen: &[File],
    most: EntryLimits,
    sink: &mut dyn FnMut(&[u8], f32),
) -> Result<Vec<Entry>, ReadError> {
    let mut files = Vec::new();
    for file in chosen.iter().filter(|it| chosen.len() == 1 || !archive::is_junk(&it.name)) {
        match archive::packed_files(file) {
            Ok(Some(members)) => members.into_iter().for_each(|it| add(it, most, &mut files)),
            Err(error) if chosen.len() == 1 => return Err(error),
            other => files.push((file.name.clone(), other.map(|_| file.clone()))),
        }
        ReadError::unless_within(files.len(), limits::FILES, "files")?;
    }
    let sizes = files.iter().flat_map(|(_, file)| file).map(File::size);
    let total = sizes.filter(|&size| size <= most.entry_bytes).fold(0, u64::saturating_add);
    ReadError::unless_bytes_within(total, most.total_bytes)?;

    let (mut entries, mut end, count) = (Vec::new(), 0, files.len());
    for (name, file) in files {
        let mut entry = Entry { name, bytes: end..end, text: None, error: None };
        match file.and_then(|file| file.stored().limited(most.entry_bytes)?.into_rest()) {
            Ok(bytes) => {
                end += bytes.len() as u64;
                // An archive may lie about its sizes.
                ReadError::unless_bytes_within(end, most.total_bytes)?;
                sink(&bytes, entries.len() as f32 / count as f32);
                entry.bytes.end = end;
                entry.text = (bytes.len() as u64 <= most.text_bytes)
                    .then(|| lines::decode(&bytes))
                    .flatten();
            }
            Err(error) => entry.error = Some(error.to_string()),
        }
        entries.push(entry);
    }
    if entries.is_empty() { Err(ReadError::Empty) } else { Ok(entries) }
}

type Named<'a> = (String, Result<File<'a>, ReadError>);

fn add<'a>(member: File<'a>, most: EntryLimits, files: &mut Vec<Named<'a>>) {
    let name = member.name.replace('\\', "/");
    // The caller refuses too many files; until then, no more archives are held in memory.
    let opens = most.nested && files.len() <= limits::FILES;
    match opens.then(|| archive::nested_files(&member, most.entry_bytes)) {
        Some(Ok(Some(inner))) => {
            let named = |it: File<'a>| (format!("{name}/{}", it.name.replace('\\', "/")), Ok(it));
            files.extend(inner.into_iter().map(named));
        }
        Some(Err(error)) => files.push((name, Err(error))),
        _ => files.push((name, Ok(member))),
    }
}
