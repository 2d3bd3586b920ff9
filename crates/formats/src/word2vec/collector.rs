//! What all the formats share: the limits, the header's promise, and repeated words.

use super::layout::Layout;
use crate::input::{Occurrences, ReadError, Reading, counted, quoted, thousands};
use crate::limits;
use crate::vectors::Gathered;

pub(super) struct Collector {
    gathered: Gathered,
    /// The header's line, and its count of words.
    promise: Option<(usize, u64)>,
    /// The student wants only this many words.
    first: Option<usize>,
    most: usize,
    rows: u64,
    duplicates: Occurrences,
    nameless: Occurrences,
    zeros: Occurrences,
}

impl Collector {
    /// `size` is the file's, where it is known.
    pub fn new(
        layout: &Layout,
        size: Option<u64>,
        reading: &mut Reading,
    ) -> Result<Self, ReadError> {
        let dimensions = layout.dimensions;
        let most = limits::WORDS.min(limits::COORDINATES / dimensions / 1000 * 1000);
        let promise = layout.header.as_ref().map(|header| (header.line, header.words));
        // A value takes two bytes at the least.
        if let (Some((line, words)), Some(size)) = (promise, size)
            && words > most as u64
            && words > size / (2 * dimensions as u64)
        {
            let (words, size) = (thousands(words), thousands(size));
            let cause = format!(
                "the header promises {words} words × {dimensions}, but the file has only {size} bytes"
            );
            return Err(ReadError::Line { line, cause });
        }
        let (duplicates, nameless, zeros) = Default::default();
        let (gathered, first) = (Gathered::new(dimensions), reading.first_rows("word", most));
        let collector =
            Self { gathered, promise, first, most, rows: 0, duplicates, nameless, zeros };
        // Without a header the count is an estimate, so it must be well over.
        let estimate = size.map(|size| size / layout.row_bytes.max(1) as u64 * 2 / 3);
        match promise.map(|(_, words)| words).or(estimate) {
            Some(words) if first.is_none() && words > most as u64 => Err(collector.too_many()),
            _ => Ok(collector),
        }
    }

    pub fn dimensions(&self) -> usize {
        self.gathered.dimensions()
    }

    fn too_many(&self) -> ReadError {
        let has = match self.promise {
            Some((_, words)) if words > self.most as u64 => {
                format!("Its header promises {} words", thousands(words))
            }
            _ => "It has too many words".into(),
        };
        ReadError::Layout(format!(
            "{has}: the limit at {} is {}. Under “How much to read” you can take its first words, which are usually the commonest",
            counted(self.dimensions(), "dimension"),
            thousands(self.most as u64)
        ))
    }

    /// Says whether more words are wanted.
    pub fn add(&mut self, word: &str, values: &[f32]) -> Result<bool, ReadError> {
        self.rows += 1;
        if word.is_empty() {
            self.nameless.note(|| format!("vector {}", self.rows));
        } else if !self.gathered.push(word, values) {
            self.duplicates.note(|| quoted(word));
        } else if values.iter().all(|&value| value == 0.0) {
            self.zeros.note(|| quoted(word));
        }
        if self.gathered.words().len() > self.most {
            return Err(self.too_many());
        }
        Ok(!self.is_full())
    }

    pub fn is_full(&self) -> bool {
        Some(self.gathered.words().len()) == self.first
    }

    pub fn finish(self, reading: &mut Reading) -> Result<Gathered, ReadError> {
        if let Some((line, words)) =
            self.promise.filter(|&(_, words)| words != self.rows && !self.is_full())
        {
            let cause = format!(
                "the header promises {} words, but the file has {}",
                thousands(words),
                thousands(self.rows)
            );
            if self.rows < words {
                let cause = cause + ". If it was shortened on purpose, correct the header";
                return Err(ReadError::Line { line, cause });
            }
            reading.warn(format!("All the words were read: {cause}."));
        }
        if self.gathered.words().is_empty() {
            return Err(ReadError::Layout("There are no vectors in it".into()));
        }
        if self.rows <= 10_000 {
            reading.withdraw("first");
        }
        self.duplicates.report(
            reading,
            "Skipped",
            "duplicate word",
            "; the first vector of each was kept",
        );
        self.nameless.report(reading, "Skipped", "vector", " without a word");
        self.zeros.report(reading, "Found", "zero vector", ", whose cosines all count as 0");
        Ok(self.gathered)
    }
}
