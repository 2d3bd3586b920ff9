//! gzip and zip, against `flate2`'s compressor and checksum.

use std::io::Write;

use flate2::write::DeflateEncoder;
use flate2::{Compression, Crc, GzBuilder};
use formats::documents::{self, Documents};
use formats::input::{Entry, EntryLimits, File, ReadError, ReadLog, Source, entries};
use formats::{corpus, points};

use crate::{assert_refused, input, read, read_answered, warnings, word_vectors};

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let builder = GzBuilder::new().filename("name").comment("comment").extra([1, 2, 3]);
    let mut encoder = builder.write(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// Deflated members, with their sizes in the 64-bit extension.
pub fn zip(members: &[(&str, &[u8])]) -> Vec<u8> {
    let fields = |fields: &[(usize, usize)]| -> Vec<u8> {
        fields
            .iter()
            .flat_map(|&(value, width)| (value as u128).to_le_bytes().into_iter().take(width))
            .collect()
    };
    let (mut archive, mut directory) = (Vec::new(), Vec::new());
    for (name, bytes) in members {
        let (mut encoder, mut crc) =
            (DeflateEncoder::new(Vec::new(), Compression::fast()), Crc::new());
        encoder.write_all(bytes).unwrap();
        crc.update(bytes);
        let (packed, name) = (encoder.finish().unwrap(), name.as_bytes());
        let shared = fields(&[
            (45, 4),
            (8, 6),
            (crc.sum() as usize, 4),
            (0xffff_ffff, 4),
            (0xffff_ffff, 4),
            (name.len(), 2),
            (20, 2),
        ]);
        let extra = fields(&[(1, 2), (16, 2), (bytes.len(), 8), (packed.len(), 8)]);
        let place = fields(&[(0, 10), (archive.len(), 4)]);
        directory.extend([b"PK\x01\x02\x2d\0", &shared[..], &place, name, &extra].concat());
        archive.extend([b"PK\x03\x04", &shared[..], name, &extra, &packed].concat());
    }
    let end = fields(&[
        (0, 4),
        (members.len(), 2),
        (members.len(), 2),
        (directory.len(), 4),
        (archive.len(), 6),
    ]);
    [&archive[..], &directory, b"PK\x05\x06", &end].concat()
}

#[test]
fn gzip_may_be_long_joined_or_doubled() {
    let text: String = (0..60_000).map(|line| format!("word{line} and\n")).collect();
    let (start, end) = text.as_bytes().split_at(100_001);
    let plain = read(corpus::read, &text);
    assert_eq!(read(corpus::read, [gzip(start), gzip(end)].concat()), plain);
    assert_eq!(read(corpus::read, gzip(&gzip(text.as_bytes()))), plain);
}

#[test]
fn a_cut_or_altered_gzip_is_refused() {
    let mut bytes = gzip(b"cat 1 0\ndog 0 1\n");
    for cut in 3..bytes.len() - 4 {
        assert_refused(read(word_vectors, &bytes[..cut]), "damaged or cut short");
    }
    let checksum = bytes.len() - 8;
    bytes[checksum] ^= 1;
    assert_refused(read(word_vectors, bytes), "damaged or cut short");
}

#[test]
fn a_zip_is_its_members_without_the_litter() {
    let archive = zip(&[
        ("plays/", b""),
        ("plays/a.txt", b"One"),
        ("__MACOSX/plays/._a.txt", b"\0\0\0"),
        ("README", b"Hello"),
        ("b.txt.gz", &gzip(b"Two")),
    ]);
    let Documents(documents) = read(documents::read, &archive).unwrap();
    let found: Vec<_> = documents.iter().map(|it| (&*it.name, &*it.text)).collect();
    assert_eq!(found, [("plays/a.txt", "One"), ("b.txt.gz", "Two")]);
    assert!(warnings(documents::read, &archive).contains("README"));
}

#[test]
fn one_of_several_members_can_be_chosen() {
    let archive = zip(&[("1d.txt", b"cat 1\n"), ("2d.txt", b"cat 1 0\n")]);
    assert!(warnings(word_vectors, &archive).contains("only “1d.txt” was read"));
    assert_eq!(
        read_answered(word_vectors, &[&archive], &[("member", 1)]).0.unwrap().dimensions(),
        2
    );
}

#[test]
fn a_spreadsheet_is_told_from_an_archive() {
    assert_refused(
        read(points::read, zip(&[("[Content_Types].xml", b"<Types/>")])),
        "Save it as CSV",
    );
}

#[test]
fn unpacking_stops_at_the_limit() {
    let megabyte = gzip(&vec![b'a'; 1_000_000]);
    assert_refused(read(documents::read, megabyte.repeat(5000)), "more than 50 MB");
}

#[test]
fn a_large_file_is_refused_unread() {
    struct Terabyte;
    impl Source for Terabyte {
        fn size(&self) -> u64 {
            1 << 40
        }

        fn read_at(&self, offset: u64, buffer: &mut [u8]) -> Result<(), ReadError> {
            assert_eq!(offset, 0, "only the start is looked at");
            buffer.fill(b'1');
            Ok(())
        }
    }
    let result = points::read(&[File::new("", &Terabyte)], &mut ReadLog::default());
    assert_refused(result.map_err(|error| error.to_string()), "more than 100 MB");
}

/// Each entry's name, its bytes or its error, and its text.
type Found = Vec<(String, Result<Vec<u8>, String>, Option<String>)>;

fn unpack(archive: Vec<u8>, limits: EntryLimits) -> Result<Found, String> {
    let mut all = Vec::new();
    let found = entries(&[File::new("chosen", &archive)], limits, &mut |part, _| {
        all.extend_from_slice(part)
    });
    let open = |Entry { name, bytes, text, error }| {
        let bytes = all[bytes.start as usize..bytes.end as usize].to_vec();
        (name, error.map_or(Ok(bytes), Err), text)
    };
    Ok(found.map_err(|error| error.to_string())?.into_iter().map(open).collect())
}

#[test]
fn entries_come_as_they_are_and_one_that_fails_spoils_no_other() {
    let most = EntryLimits {
        entry_bytes: 1_000_000,
        total_bytes: 2_000_000,
        text_bytes: 100,
        nested: true,
    };
    let (book, inner) = (input("points.xlsx"), zip(&[("b.txt", b"caf\xe9\r\n")]));
    let archive = zip(&[
        ("README.md", b"# A"),
        ("__MACOSX/._README.md", b"\0"),
        ("data\\points.xlsx", &book),
        ("ana/large.txt", &vec![b'a'; 1_000_001]),
        ("ben/work.zip", &inner),
    ]);
    let too_large = "It has more than 1 MB of data, which is the limit.";
    let wanted: Found = vec![
        ("README.md".into(), Ok(b"# A".into()), Some("# A\n".into())),
        ("data/points.xlsx".into(), Ok(book.clone()), None),
        ("ana/large.txt".into(), Err(too_large.into()), None),
        ("ben/work.zip/b.txt".into(), Ok(b"caf\xe9\r\n".into()), Some("café\n".into())),
    ];
    assert_eq!(unpack(archive.clone(), most), Ok(wanted));
    assert_eq!(
        unpack(archive.clone(), EntryLimits { nested: false, ..most }).unwrap()[3].1,
        Ok(inner)
    );
    assert_eq!(unpack(book.clone(), most), Ok(vec![("chosen".into(), Ok(book), None)]));
    assert_refused(unpack(archive[..archive.len() - 30].into(), most), "damaged or cut short");
    let part = vec![b'a'; 900_000];
    assert_refused(
        unpack(zip(&[("a", &part), ("b", &part), ("c", &part)]), most),
        "more than 2 MB",
    );
}
