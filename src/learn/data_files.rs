//! The data files that a lesson names by relative path: `#/xor?data=points.csv&read=Outcome:label`.
//!
//! Each is read as the lab would read a student's file. Its id then takes the path's place in the link.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use formats::preview::parse_choices;
use lesson::{Cause, Lesson, Setup, path};
use runtime::files::{FileKind, FileTask};
use ui::export;
use ui::job::Finished;
use ui::store::own;

use super::load::{Source, fetch_bytes};
use super::own_file::{LARGEST_LESSON, in_worker};

/// Each lab's keys that take a file, and what the file holds.
pub const FILE_KEYS: [(&str, &str, FileKind); 21] = [
    ("perceptron", "points", FileKind::Plane),
    ("xor", "data", FileKind::Plane),
    ("xor", "network", FileKind::Network),
    ("features", "table", FileKind::Points),
    ("digits", "data", FileKind::Images),
    ("digits", "test", FileKind::Images),
    ("digits", "model", FileKind::Network),
    ("text", "file", FileKind::Documents),
    ("counts", "corpus", FileKind::Corpus),
    ("counts", "text-file", FileKind::Documents),
    ("counts", "pairs-file", FileKind::Baskets),
    ("word2vec", "corpus", FileKind::Corpus),
    ("words", "vectors", FileKind::Vectors),
    ("words", "versus", FileKind::Vectors),
    ("brown", "corpus", FileKind::Corpus),
    ("evaluate", "vectors", FileKind::Vectors),
    ("evaluate", "lists", FileKind::WordList),
    ("evaluate", "test", FileKind::WordList),
    ("reviews", "data", FileKind::LabelledTexts),
    ("reviews", "vectors", FileKind::Vectors),
    ("reviews", "classifier", FileKind::Classifier),
];

/// One file, and how to read it.
#[derive(Clone, PartialEq)]
struct Request {
    path: String,
    kind: FileKind,
    choices: String,
}

thread_local! {
    /// The ids of the files that have been read, by a hash of their bytes and of the request.
    static READ: RefCell<BTreeMap<u64, String>> = RefCell::default();
}

/// The keys whose values are files. The name of a file has a dot, and an id has none.
fn requests(setup: &Setup) -> Vec<(&'static str, Request)> {
    let request = |&(_, key, kind): &(&str, &'static str, FileKind)| {
        let path = setup.value(key).filter(|value| value.contains('.'))?;
        Some((key, Request { path, kind, choices: setup.value("read").unwrap_or_default() }))
    };
    FILE_KEYS.iter().filter(|(lab, ..)| *lab == setup.lab).filter_map(request).collect()
}

/// A file that cannot be read is a mistake on the line that names it.
pub async fn bring(lesson: &mut Lesson, source: &Source) {
    let (mut results, mut mistakes) = (Vec::<(Request, Result<String, Cause>)>::new(), Vec::new());
    for setup in lesson.setups() {
        for (_, request) in requests(setup) {
            let result = match results.iter().find(|(earlier, _)| *earlier == request) {
                Some((_, result)) => result.clone(),
                None => read(&request, source).await,
            };
            mistakes.extend(result.clone().err().map(|cause| cause.at(setup.line)));
            results.push((request, result));
        }
    }
    lesson.mistakes.extend(mistakes);
    lesson.edit_setups(|setup| {
        for (key, request) in requests(setup) {
            let id = results.iter().find(|(it, _)| *it == request).and_then(|it| it.1.clone().ok());
            setup.set(key, id.as_deref());
        }
    });
}

async fn bytes(path: &str, source: &Source) -> Result<Vec<u8>, Cause> {
    let missing = || Cause::MissingData(path.into());
    match source.own_file() {
        _ if !path::is_relative(path) => Err(Cause::OutsideData(path.into())),
        Some(file) => Ok(file.attachment(path).ok_or_else(missing)?.bytes.clone()),
        None => {
            let fetched = fetch_bytes(&source.url(path).ok_or_else(missing)?, LARGEST_LESSON).await;
            fetched.map_err(|error| Cause::Data(error.to_string()))
        }
    }
}

/// Gives the id under which the file's contents are now kept.
async fn read(Request { path, kind, choices }: &Request, source: &Source) -> Result<String, Cause> {
    let (bytes, name, mut hasher) =
        (bytes(path, source).await?, path::file_name(path), DefaultHasher::new());
    (&bytes, &name, *kind as u8, choices).hash(&mut hasher);
    let known = READ.with_borrow(|read| read.get(&hasher.finish()).cloned());
    if let Some(id) = known.filter(|id| own::find(id).is_some()) {
        return Ok(id);
    }
    let answers = parse_choices(choices).map_err(|part| Cause::Role(part.into()))?;
    let task = FileTask::Read { kind: *kind, names: vec![name], answers };
    let finished = in_worker(|jobs, onfinish| jobs.start(&task, &[export::blob(&bytes)], onfinish));
    let Finished { outcome, blob, .. } =
        finished.await.map_err(|it| Cause::Data(it.to_string()))?;
    let Some(((artefact, _), blob)) = outcome.read.zip(blob) else {
        return Err(Cause::Data(outcome.error.unwrap_or_default()));
    };
    let id = artefact.id.clone();
    own::put(artefact, blob);
    READ.with_borrow_mut(|read| read.insert(hasher.finish(), id.clone()));
    Ok(id)
}

#[cfg(test)]
mod tests {
    use super::FILE_KEYS;
    use crate::labs::LABS;

    #[test]
    fn each_key_for_a_file_is_one_of_its_labs() {
        for (name, key, _) in FILE_KEYS {
            let lab = LABS.iter().find(|lab| lab.key == name).unwrap();
            assert!((lab.keys)().contains(&key), "{name} has no key {key}");
        }
    }
}
