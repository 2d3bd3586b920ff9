//! The job that reads a student's files into an artefact, or writes a file for another tool.

use formats::input::{Answers, File, ReadError, Reading, Source};
use formats::packed::{self, Packed};
use formats::word2vec::Format;
use formats::{
    baskets, corpus, documents, idx, labelled, limits, points, safetensors, selection, vectors,
    word_list, word2vec,
};

use super::{FileKind, FileTask, Outcome, Summary, summary};
use crate::message::Garbled;
use crate::{Artefact, Fingerprint, Flow, Inputs, Job, JobError, Kind, Progress, Sink, Streams};

pub struct FileJob {
    task: FileTask,
    streams: Streams,
    outcome: Outcome,
}

impl Job for FileJob {
    type Task = FileTask;

    fn new(task: FileTask, inputs: Inputs) -> Result<Self, JobError> {
        Ok(Self { task, streams: inputs.into_streams()?, outcome: Outcome::default() })
    }

    /// It is all one step, so that the readers can be plain loops. The streams report the progress.
    fn advance(&mut self) -> Result<Flow, JobError> {
        let sources: Vec<&dyn Source> = self.streams.files.iter().map(Box::as_ref).collect();
        self.outcome = run(self.task.clone(), &sources, &mut self.streams.sink);
        Ok(Flow::Done)
    }

    fn snapshot(&mut self) -> Outcome {
        self.outcome.clone()
    }

    fn progress(&self) -> Progress {
        Progress::default()
    }

    fn answer(&mut self, (): ()) {}
}

pub fn run(task: FileTask, sources: &[&dyn Source], sink: &mut Sink) -> Outcome {
    match task {
        FileTask::Read { kind, names, answers } => read(kind, names, answers, sources, sink),
        FileTask::WriteVectors(format) => {
            let mut reading = Reading::default();
            let error =
                write_vectors(format, sources, &mut reading, sink).err().map(|error| error.0);
            Outcome { error, reading, ..Outcome::default() }
        }
        FileTask::WriteClassifier { file_name } => {
            let written = write_classifier(&file_name, sources, sink).map_err(|error| error.0);
            Outcome { error: written.clone().err(), snippet: written.ok(), ..Outcome::default() }
        }
    }
}

fn read_kind(kind: FileKind, files: &[File], reading: &mut Reading) -> Read {
    match kind {
        FileKind::Plane => pack(points::read_plane(files, reading)?, Kind::Data, summary::points),
        FileKind::Points => pack(points::read(files, reading)?, Kind::Data, summary::points),
        FileKind::Images => pack(idx::read(files, reading)?, Kind::Data, summary::images),
        FileKind::Network => {
            pack(safetensors::read(files, reading)?, Kind::Network, summary::network)
        }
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
    }
}

/// Hands over an artefact's bytes a part at a time.
type Parts = Box<dyn Fn(&mut dyn FnMut(&[u8]))>;
/// An artefact's kind, what is in it, and its bytes.
type Read = Result<(Kind, Summary, Parts), ReadError>;

fn pack<T: Packed + 'static>(value: T, kind: Kind, summarise: fn(&T) -> Summary) -> Read {
    Ok((kind, summarise(&value), Box::new(move |sink| packed::pack_in_parts(&value, sink))))
}

fn read(
    kind: FileKind,
    names: Vec<String>,
    answers: Answers,
    sources: &[&dyn Source],
    sink: &mut Sink,
) -> Outcome {
    let name = match &names[..] {
        [one] => one.clone(),
        [first, second] => format!("{first} and {second}"),
        _ => format!("{} files", names.len()),
    };
    let files: Vec<_> =
        names.into_iter().zip(sources).map(|(name, &source)| File::new(name, source)).collect();
    let mut reading = Reading::new(answers);
    match File::unzip(&files, &mut reading).and_then(|files| read_kind(kind, &files, &mut reading))
    {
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
