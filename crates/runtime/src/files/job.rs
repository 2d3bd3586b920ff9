//! The job that reads a student's files into an artefact, or writes a file for another tool.

use embed::sentiment::Classifier;
use formats::input::{self, Answers, File, ReadError, ReadLog, Source};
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
        let sources: Vec<&dyn Source> =
            self.streams.files.iter().map(|file| &**file as _).collect();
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
        FileTask::Unpack { names, limits } => {
            let (name, files) = named(names, sources);
            match input::entries(&files, limits, sink) {
                Ok(entries) => Outcome { entries, ..Outcome::default() },
                Err(error) => refused(&name, &error),
            }
        }
        FileTask::WriteVectors(format) => {
            let mut log = ReadLog::default();
            let error = write_vectors(format, sources, &mut log, sink).err().map(|error| error.0);
            Outcome { error, reading: log, ..Outcome::default() }
        }
        FileTask::WriteClassifier { file_name } => {
            write_model(sources, sink, |model: Classifier| {
                let snippet = safetensors::classifier_snippet(&model.reader, &file_name);
                (safetensors::write_classifier(&model), snippet)
            })
        }
        FileTask::WriteNetwork { file_name, inputs } => write_model(sources, sink, |network| {
            let snippet = safetensors::pytorch_snippet(&network, &file_name, &inputs);
            (safetensors::write(&network, &inputs), snippet)
        }),
    }
}

fn read_kind(kind: FileKind, files: &[File], log: &mut ReadLog) -> Read {
    match kind {
        FileKind::Plane => pack(points::read_plane(files, log)?, Kind::Data, summary::points),
        FileKind::Points => pack(points::read(files, log)?, Kind::Data, summary::points),
        FileKind::Images => pack(idx::read(files, log)?, Kind::Data, summary::images),
        FileKind::Network => pack(safetensors::read(files, log)?, Kind::Network, summary::network),
        FileKind::LabelledTexts => pack(labelled::read(files, log)?, Kind::Data, summary::labelled),
        FileKind::Baskets => pack(baskets::read_named(files, log)?, Kind::Data, summary::baskets),
        FileKind::Documents => pack(documents::read(files, log)?, Kind::Data, summary::documents),
        FileKind::Corpus => pack(corpus::read(files, log)?, Kind::Corpus, summary::corpus),
        FileKind::WordList => pack(word_list::read(files, log)?, Kind::Data, summary::word_list),
        FileKind::Selection => {
            pack(selection::read(files, log)?, Kind::Data, |words| summary::selection(words))
        }
        FileKind::Classifier => {
            pack(safetensors::read_classifier(files, log)?, Kind::Data, summary::classifier)
        }
        FileKind::Vectors => {
            let blocks = word2vec::read(files, log)?;
            let (summary, parts) = (summary::vectors(&blocks), blocks.into_parts());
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

/// The files, and what to call them together.
fn named<'a>(names: Vec<String>, sources: &[&'a dyn Source]) -> (String, Vec<File<'a>>) {
    let name = match &names[..] {
        [one] => one.clone(),
        [first, second] => format!("{first} and {second}"),
        _ => format!("{} files", names.len()),
    };
    (name, names.into_iter().zip(sources).map(|(name, &source)| File::new(name, source)).collect())
}

fn refused(name: &str, error: &ReadError) -> Outcome {
    Outcome {
        error: Some(format!("Could not read {name}. {error}")),
        awaits_partner: matches!(error, ReadError::Missing(_)),
        ..Outcome::default()
    }
}

fn read(
    kind: FileKind,
    names: Vec<String>,
    answers: Answers,
    sources: &[&dyn Source],
    sink: &mut Sink,
) -> Outcome {
    let (name, files) = named(names, sources);
    let mut log = ReadLog::with_answers(answers);
    match File::unpack(&files, &mut log).and_then(|files| read_kind(kind, &files, &mut log)) {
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
            Outcome { reading: log, read: Some((artefact, summary)), ..Outcome::default() }
        }
        Err(error) => {
            // The fault may be only in the sheet, or the archive's file, that was tried.
            let member = log.questions.iter().find(|question| question.key == "member");
            let name =
                member.map_or(name.clone(), |it| format!("“{}”, of {name}", it.options[it.answer]));
            Outcome { reading: log, ..refused(&name, &error) }
        }
    }
}

/// The bytes of the one artefact that a task is to write.
fn packed_bytes(sources: &[&dyn Source]) -> Result<Vec<u8>, JobError> {
    let file = File::new("", *sources.first().ok_or(Garbled)?);
    Ok(file.bytes("a saved item", limits::STREAMED_BYTES)?)
}

/// `write` gives the file, and the Python that loads it.
fn write_model<T: Packed>(
    sources: &[&dyn Source],
    sink: &mut Sink,
    write: impl FnOnce(T) -> (Vec<u8>, String),
) -> Outcome {
    match packed_bytes(sources).and_then(|bytes| Ok(write(packed::unpack(&bytes)?))) {
        Ok((bytes, snippet)) => {
            sink(&bytes, 1.0);
            Outcome { snippet: Some(snippet), ..Outcome::default() }
        }
        Err(JobError(error)) => Outcome { error: Some(error), ..Outcome::default() },
    }
}

fn write_vectors(
    format: Format,
    sources: &[&dyn Source],
    log: &mut ReadLog,
    sink: &mut Sink,
) -> Result<(), JobError> {
    let vectors = vectors::unpack(&packed_bytes(sources)?)?;
    word2vec::write(&vectors, format, log, sink);
    Ok(())
}
