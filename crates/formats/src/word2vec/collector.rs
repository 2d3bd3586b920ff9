//! What all the formats share: the limits, the header's count, repeated words and totals.

use super::layout::Layout;
use crate::input::{Occurrences, ReadError, ReadLog, counted, quoted, thousands};
use crate::limits;
use crate::table::names_a_total;
use crate::vectors::VectorBlocks;

/// No real file has this many words, so a header that says so is wrong.
const IMPOSSIBLE_WORDS: u64 = 100_000_000;

pub(super) struct Collector {
    vectors: VectorBlocks,
    /// The header's line, and its count of words.
    promise: Option<(usize, u64)>,
    /// The student wants only this many words.
    first: Option<usize>,
    most: usize,
    rows: u64,
    duplicates: Occurrences,
    nameless: Occurrences,
    zeros: Occurrences,
    /// Of each column, over the rows so far.
    sums: Vec<f64>,
    keeps_total: bool,
    /// The name of a row that was a spreadsheet's sums.
    total: Option<String>,
}

impl Collector {
    /// `size` is the file's, where it is known.
    pub fn new(layout: &Layout, size: Option<u64>, log: &mut ReadLog) -> Result<Self, ReadError> {
        let dimensions = layout.dimensions;
        let most = limits::WORDS.min(limits::COORDINATES / dimensions / 1000 * 1000);
        let promise = layout.header.as_ref().map(|header| (header.line, header.words));
        // A value takes two bytes at the least.
        if let (Some((line, words)), Some(size)) = (promise, size)
            && words > IMPOSSIBLE_WORDS
            && words > size / (2 * dimensions as u64)
        {
            let (words, size) = (thousands(words), thousands(size));
            let cause = format!(
                "the header promises {words} words × {dimensions}, but the file has only {size} bytes"
            );
            return Err(ReadError::Line { line, cause });
        }
        let (duplicates, nameless, zeros) = Default::default();
        let (vectors, first) = (VectorBlocks::new(dimensions), log.first_rows("word", most));
        let (sums, keeps_total) = (vec![0.0; dimensions], log.given("total") == Some(0));
        let collector = Self {
            vectors,
            promise,
            first,
            most,
            rows: 0,
            duplicates,
            nameless,
            zeros,
            sums,
            keeps_total,
            total: None,
        };
        // The size gives only an estimate of the count, so that must be well over the limit. A
        // header that promises twice as much belongs to a file that was shortened.
        let estimate = size.map(|size| size / layout.row_bytes.max(1) as u64);
        let promised = promise.map(|(_, words)| words);
        let promised = promised.filter(|&words| estimate.is_none_or(|it| words / 2 <= it));
        match promised.or(estimate.map(|words| words * 2 / 3)) {
            Some(words) if first.is_none() && words > most as u64 => Err(collector.too_many()),
            _ => Ok(collector),
        }
    }

    pub fn dimensions(&self) -> usize {
        self.vectors.dimensions()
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
        if self.is_total(word, values) {
            self.total = Some(quoted(word));
            if !self.keeps_total {
                return Ok(true);
            }
        }
        self.sums.iter_mut().zip(values).for_each(|(sum, &value)| *sum += f64::from(value));
        self.rows += 1;
        if word.is_empty() {
            self.nameless.note(|| format!("vector {}", self.rows));
        } else if !self.vectors.push(word, values) {
            self.duplicates.note(|| quoted(word));
        } else if values.iter().all(|&value| value == 0.0) {
            self.zeros.note(|| quoted(word));
        }
        if self.vectors.words().len() > self.most {
            return Err(self.too_many());
        }
        Ok(!self.is_full())
    }

    /// “total” is a word too, so its values must also be the sums, as a spreadsheet rounds them.
    fn is_total(&self, word: &str, values: &[f32]) -> bool {
        let is_near = |(sum, &value): (&f64, &f32)| {
            (sum - f64::from(value)).abs() <= 0.01 * sum.abs() + 0.0051
        };
        self.rows > 1 && names_a_total(word) && self.sums.iter().zip(values).all(is_near)
    }

    pub fn is_full(&self) -> bool {
        Some(self.vectors.words().len()) == self.first
    }

    pub fn finish(self, log: &mut ReadLog) -> Result<VectorBlocks, ReadError> {
        // A header may or may not have counted it.
        let skipped = u64::from(self.total.as_ref().is_some_and(|name| log.skips_total(name)));
        let is_kept = |words| (self.rows..=self.rows + skipped).contains(&words);
        if let Some((line, words)) =
            self.promise.filter(|&(_, words)| !is_kept(words) && !self.is_full())
        {
            let cause = format!(
                "the header promises {} words, but the file has {}",
                thousands(words),
                thousands(self.rows)
            );
            let label = "Read a file that is shorter than its header says";
            if self.rows < words && !log.switch("short", label, true) {
                return Err(ReadError::Line { line, cause });
            }
            log.warn(format!("All the words were read: {cause}."));
        }
        if self.vectors.words().is_empty() {
            return Err(ReadError::Layout("There are no vectors in it".into()));
        }
        if self.rows <= 10_000 {
            log.withdraw("first");
        }
        self.duplicates.report(
            log,
            "Skipped",
            "duplicate word",
            "; the first vector of each was kept",
        );
        self.nameless.report(log, "Skipped", "vector", " without a word");
        self.zeros.report(log, "Found", "zero vector", ", whose cosines all count as 0");
        Ok(self.vectors)
    }
}
