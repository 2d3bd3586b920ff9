//! The readers, on files as people save them and on bytes that nobody should have saved.

mod archives;
mod damage;
mod guesses;
mod inputs;
mod other_programs;
mod round_trips;
mod streams;
mod tables;
mod vectors;

use embed::WordVectors;
use formats::input::{File, ReadError, ReadLog};

type Reader<T> = fn(&[File], &mut ReadLog) -> Result<T, ReadError>;

/// What a reader makes of some files, given these answers. An error is its message.
fn read_answered<T>(
    reader: Reader<T>,
    contents: &[&[u8]],
    answers: &[(&str, usize)],
) -> (Result<T, String>, ReadLog) {
    let contents: Vec<_> = contents.iter().map(|bytes| bytes.to_vec()).collect();
    let files: Vec<_> =
        contents.iter().zip(1..).map(|(bytes, n)| File::new(format!("file {n}"), bytes)).collect();
    let mut log =
        ReadLog::with_answers(answers.iter().map(|&(key, answer)| (key.into(), answer)).collect());
    let result = File::unpack(&files, &mut log).and_then(|files| reader(&files, &mut log));
    (result.map_err(|error| error.to_string()), log)
}

fn read<T>(reader: Reader<T>, bytes: impl AsRef<[u8]>) -> Result<T, String> {
    read_answered(reader, &[bytes.as_ref()], &[]).0
}

fn warnings<T>(reader: Reader<T>, bytes: impl AsRef<[u8]>) -> String {
    read_answered(reader, &[bytes.as_ref()], &[]).1.warnings.join(" ")
}

fn word_vectors(files: &[File], log: &mut ReadLog) -> Result<WordVectors, ReadError> {
    let parts = formats::word2vec::read(files, log)?.into_parts();
    Ok(formats::vectors::unpack(&parts.concat()).unwrap())
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(result: Result<T, String>, words: &str) {
    let error = result.unwrap_err();
    assert!(error.contains(words), "{error}");
}

fn inputs_folder() -> std::path::PathBuf {
    std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/inputs")
}

fn input(name: &str) -> Vec<u8> {
    std::fs::read(inputs_folder().join(name)).unwrap()
}
