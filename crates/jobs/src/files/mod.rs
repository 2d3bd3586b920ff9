//! Errands with files: reading a student's into an artefact, and writing files for other tools.
//!
//! Each worker has a clerk for its own half's formats, so that it downloads no other reader.

mod summary;

use formats::input::{File, ReadError, Reading, Source};
use formats::packed::{self, Packed};
use formats::word2vec::Format;
use formats::{
    baskets, corpus, documents, idx, labelled, limits, points, safetensors, selection, vectors,
    word_list, word2vec,
};
use protocol::files::{Errand, FileKind, Outcome, Summary};
use protocol::message::Garbled;
use protocol::{Artefact, Fingerprint, Kind};

use crate::JobError;

/// Takes the next part of what is being made, and the share of it that is done.
pub type Sink<'a> = dyn FnMut(&[u8], f32) + 'a;
pub type Clerk = fn(Errand, &[&dyn Source], &mut Sink) -> Outcome;

/// For a worker that is kept small, and is given no files.
pub fn none(_: Errand, _: &[&dyn Source], _: &mut Sink) -> Outcome {
    Outcome { error: Some(Garbled.to_string()), ..Outcome::default() }
}

pub fn networks(errand: Errand, sources: &[&dyn Source], sink: &mut Sink) -> Outcome {
    read(errand, sources, sink, |kind, files, reading| match kind {
        FileKind::Plane => pack(points::read_plane(files, reading)?, Kind::Data, summary::points),
        FileKind::Points => pack(points::read(files, reading)?, Kind::Data, summary::points),
        FileKind::Images => pack(idx::read(files, reading)?, Kind::Data, summary::images),
        FileKind::Network => {
            pack(safetensors::read(files, reading)?, Kind::Network, summary::network)
        }
        _ => Err(ReadError::Layout(Garbled.to_string())),
    })
}

pub fn language(errand: Errand, sources: &[&dyn Source], sink: &mut Sink) -> Outcome {
    if let Errand::WriteVectors(format) = errand {
        let mut reading = Reading::default();
        let error = write_vectors(format, sources, &mut reading, sink).err().map(|error| error.0);
        return Outcome { error, reading, ..Outcome::default() };
    }
    if let Errand::WriteClassifier { file_name } = errand {
        let written = write_classifier(&file_name, sources, sink).map_err(|error| error.0);
        return Outcome {
            error: written.clone().err(),
            snippet: written.ok(),
            ..Outcome::default()
        };
    }
    read(errand, sources, sink, |kind, files, reading| match kind {
        FileKind::LabelledTexts => {
            pack(labelled::read(files, reading)?, Kind::Data, summary::labelled)
        }
        FileKind::Baskets => pack(baskets::read(files, reading)?, Kind::Data, summary::baskets),
        FileKind::Documents => {
            pack(documents::read(files, reading)?, Kind::Data, summary::documents)
        }
        FileKind::Corpus => pack(corpus::read(files, reading)?, Kind::Corpus, summary::corpus),
        FileKind::WordList => {
            pack(word_list::read(files, reading)?, Kind::Data, summary::word_list)
        }
        FileKind::Selection => {
            pack(selection::read(files, reading)?, Kind::Data, |words| summary::selection(words))
        }
        FileKind::Vectors => {
            let gathered = word2vec::read(files, reading)?;
            let (summary, parts) = (summary::vectors(&gathered), gathered.into_parts());
            Ok((Kind::Vectors, summary, Box::new(move |sink| parts.iter().for_each(|it| sink(it)))))
        }
        _ => Err(ReadError::Layout(Garbled.to_string())),
    })
}

/// Hands over an artefact's bytes a part at a time.
type Parts = Box<dyn Fn(&mut dyn FnMut(&[u8]))>;
/// An artefact's kind, what is in it, and its bytes.
type Read = Result<(Kind, Summary, Parts), ReadError>;

fn pack<T: Packed + 'static>(value: T, kind: Kind, summarise: fn(&T) -> Summary) -> Read {
    Ok((kind, summarise(&value), Box::new(move |sink| packed::pack_in_parts(&value, sink))))
}

fn read(
    errand: Errand,
    sources: &[&dyn Source],
    sink: &mut Sink,
    reader: fn(FileKind, &[File], &mut Reading) -> Read,
) -> Outcome {
    let Errand::Read { kind, names, answers } = errand else {
        return Outcome { error: Some(Garbled.to_string()), ..Outcome::default() };
    };
    let name = match &names[..] {
        [one] => one.clone(),
        [first, second] => format!("{first} and {second}"),
        _ => format!("{} files", names.len()),
    };
    let files: Vec<_> =
        names.into_iter().zip(sources).map(|(name, &source)| File::new(name, source)).collect();
    let mut reading = Reading::new(answers);
    match File::unzip(&files, &mut reading).and_then(|files| reader(kind, &files, &mut reading)) {
        Ok((kind, summary, parts)) => {
            let (mut fingerprint, mut size, mut done) = (Fingerprint::default(), 0, 0);
            parts(&mut |part| size += part.len());
            parts(&mut |part| {
                (fingerprint, done) = (fingerprint.then(part), done + part.len());
                sink(part, done as f32 / size as f32);
            });
            let provenance = format!("Read from {name}: {}.", summary.counts);
            let artefact =
                Artefact { id: fingerprint.id(), kind, name, provenance, size: size as u32 };
            Outcome { reading, read: Some((artefact, summary)), ..Outcome::default() }
        }
        Err(error) => Outcome {
            error: Some(format!("Could not read {name}. {error}")),
            awaits_partner: matches!(error, ReadError::Missing(_)),
            reading,
            ..Outcome::default()
        },
    }
}

/// Gives the snippet.
fn write_classifier(
    file_name: &str,
    sources: &[&dyn Source],
    sink: &mut Sink,
) -> Result<String, JobError> {
    let file = File::new("", *sources.first().ok_or(Garbled)?);
    let classifier = packed::unpack(&file.bytes("a classifier", limits::STREAMED_BYTES)?)?;
    sink(&safetensors::write_classifier(&classifier), 1.0);
    Ok(safetensors::classifier_snippet(&classifier.reader, file_name))
}

fn write_vectors(
    format: Format,
    sources: &[&dyn Source],
    reading: &mut Reading,
    sink: &mut Sink,
) -> Result<(), JobError> {
    let file = File::new("", *sources.first().ok_or(Garbled)?);
    let vectors = vectors::unpack(&file.bytes("word vectors", limits::STREAMED_BYTES)?)?;
    word2vec::write(&vectors, format, reading, sink);
    Ok(())
}
