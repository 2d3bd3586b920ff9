//! Plain text in one file or many, as a corpus. It is cut into words a line at a time.

use text::{Corpus, CorpusBuilder};

use crate::input::{File, Lines, Occurrences, ReadError, Reading};
use crate::limits;

/// Trainers work a line at a time, and the `text8` corpus is one line of 17 million words.
const LONGEST_LINE: usize = 10_000;

pub fn read(files: &[File], reading: &mut Reading) -> Result<Corpus, ReadError> {
    File::check_total(files, limits::CORPUS_BYTES)?;
    let joins = reading.switch("join", "Join the lines of a paragraph", false);
    let mut gathered = Gathered::default();
    for file in files {
        gathered.add_file(file, joins, reading).map_err(|error| file.blame(error))?;
    }
    gathered.long_lines.report(reading, "Made", "cut", " in lines of over 10,000 words");
    let corpus = gathered.builder.finish();
    if corpus.tokens().is_empty() {
        return Err(ReadError::Layout("There are no words in it".into()));
    }
    Ok(corpus)
}

#[derive(Default)]
struct Gathered {
    builder: CorpusBuilder,
    /// The words of the line that is not yet finished.
    words: Vec<String>,
    long_lines: Occurrences,
    size: usize,
}

impl Gathered {
    fn add_file(
        &mut self,
        file: &File,
        joins: bool,
        reading: &mut Reading,
    ) -> Result<(), ReadError> {
        let mut lines = Lines::open(file, "plain text", limits::CORPUS_BYTES)?;
        while let Some((number, line)) = lines.next()? {
            self.size += line.len();
            ReadError::unless_within(
                self.size / 1_000_000,
                limits::CORPUS_BYTES as usize / 1_000_000,
                "MB of data",
            )?;
            for word in text::words(line) {
                if self.words.len() == LONGEST_LINE {
                    self.long_lines.note_line(number);
                    self.end_line()?;
                }
                self.words.push(word);
            }
            if !joins || line.trim().is_empty() {
                self.end_line()?;
            }
        }
        lines.finish(reading);
        self.end_line()
    }

    fn end_line(&mut self) -> Result<(), ReadError> {
        if !self.words.is_empty() {
            self.builder.push_tokens(self.words.drain(..));
        }
        ReadError::unless_within(
            self.builder.different_words(),
            limits::CORPUS_WORDS,
            "different words",
        )
    }
}
