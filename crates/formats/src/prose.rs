//! A file of plain text, a line at a time. A Project Gutenberg book comes without its licence.

use text::Tokeniser;

use crate::input::{File, Lines, Occurrences, ReadError, ReadLog};

pub(crate) struct Prose<'a> {
    lines: Lines<'a>,
    /// A Project Gutenberg book's lines are wrapped, and blank lines separate its paragraphs.
    pub is_book: bool,
    /// Whether there are emoji near its start.
    pub has_emoji: bool,
}

impl<'a> Prose<'a> {
    pub fn open(file: &File<'a>, limit: u64, log: &ReadLog) -> Result<Self, ReadError> {
        let mut lines = Lines::open(file, "plain text", limit, log)?;
        let start = String::from_utf8_lossy(lines.sample()?);
        let is_book = start.split(['\n', '\r']).any(|line| marks_book(line, "START"));
        let has_emoji = Tokeniser::finds_emoji(&start);
        Ok(Self { lines, is_book, has_emoji })
    }

    /// `visit` is given each line's number too.
    pub fn each_line(
        mut self,
        log: &mut ReadLog,
        mut visit: impl FnMut(usize, &str) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        let skips = self.is_book && log.switch("licence", "Skip Project Gutenberg’s licence", true);
        let (mut in_licence, mut skipped) = (skips, Occurrences::default());
        while let Some((number, line)) = self.lines.next()? {
            if in_licence || (skips && marks_book(line, "END")) {
                skipped.note_line(number);
                in_licence = !marks_book(line, "START");
            } else {
                visit(number, line)?;
            }
        }
        if skipped.count() > 0 {
            log.warn("Skipped Project Gutenberg’s header and licence.".into());
        }
        self.lines.finish(log);
        Ok(())
    }
}

/// Such as `*** START OF THE PROJECT GUTENBERG EBOOK EMMA ***`, or `End of Project Gutenberg's Emma`.
fn marks_book(line: &str, edge: &str) -> bool {
    let start: String = line.trim_start_matches(['*', ' ']).chars().take(40).collect();
    let start = start.to_ascii_uppercase();
    let rest = start.strip_prefix(edge).and_then(|rest| rest.strip_prefix(" OF "));
    rest.is_some_and(|rest| rest.contains("PROJECT GUTENBERG"))
}
