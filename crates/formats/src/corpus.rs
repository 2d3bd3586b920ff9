//! Plain text in one file or many, as a corpus. It is cut into words a line at a time.

use text::{Corpus, CorpusBuilder, Tokeniser};

use crate::input::{File, Occurrences, ReadError, ReadLog};
use crate::limits;
use crate::prose::Prose;

/// Trainers work a line at a time, and the `text8` corpus is one line of 17 million words.
const LONGEST_LINE: usize = 10_000;

pub fn read(files: &[File], log: &mut ReadLog) -> Result<Corpus, ReadError> {
    File::check_total(files, limits::CORPUS_BYTES)?;
    let mut builder = Builder::default();
    for file in files {
        builder.add_file(file, log).map_err(|error| file.name_in(error))?;
    }
    builder.long_lines.report(log, "Made", "cut", " in lines of over 10,000 words");
    let corpus = builder.corpus.finish();
    if corpus.tokens().is_empty() {
        return Err(ReadError::Layout("There are no words in it".into()));
    }
    Ok(corpus)
}

#[derive(Default)]
struct Builder {
    corpus: CorpusBuilder,
    /// The words of the line that is not yet finished.
    words: Vec<String>,
    long_lines: Occurrences,
    size: u64,
    /// Whether the lines of a paragraph are one line, and whether an emoji is a word.
    joins: bool,
    emoji: bool,
}

impl Builder {
    fn add_file(&mut self, file: &File, log: &mut ReadLog) -> Result<(), ReadError> {
        let prose = Prose::open(file, limits::CORPUS_BYTES, log)?;
        self.joins = log.switch("join", "Join the lines of a paragraph", prose.is_book);
        self.emoji = prose.has_emoji && log.switch("emoji", "Count each emoji as a word", false);
        // The first lines wait until there are enough to show which rules the file needs.
        let (mut waiting, mut room, mut tokeniser) = (Vec::new(), Tokeniser::SAMPLE, None);
        prose.each_line(log, |number, line| {
            room = room.saturating_sub(line.len() + 1);
            if room > 0 {
                waiting.push((number, line.to_owned()));
                return Ok(());
            }
            let rules = tokeniser.map_or_else(|| self.add_first_lines(&waiting, line), Ok)?;
            tokeniser = Some(rules);
            self.add_line(number, line, rules)
        })?;
        if tokeniser.is_none() {
            self.add_first_lines(&waiting, "")?;
        }
        self.end_line()
    }

    /// Gives the rules that suit these lines and the `next` one.
    fn add_first_lines(
        &mut self,
        lines: &[(usize, String)],
        next: &str,
    ) -> Result<Tokeniser, ReadError> {
        let sample = lines.iter().map(|(_, line)| line.as_str()).chain([next]);
        let rules = Tokeniser { emoji: self.emoji, ..Tokeniser::suited_to_all(sample) };
        lines.iter().try_for_each(|(number, line)| self.add_line(*number, line, rules))?;
        Ok(rules)
    }

    fn add_line(&mut self, number: usize, line: &str, rules: Tokeniser) -> Result<(), ReadError> {
        self.size += line.len() as u64;
        ReadError::unless_bytes_within(self.size, limits::CORPUS_BYTES)?;
        for word in rules.words(line) {
            if self.words.len() == LONGEST_LINE {
                self.long_lines.note_line(number);
                self.end_line()?;
            }
            self.words.push(word);
        }
        if !self.joins || line.trim().is_empty() {
            self.end_line()?;
        }
        Ok(())
    }

    fn end_line(&mut self) -> Result<(), ReadError> {
        if !self.words.is_empty() {
            self.corpus.push_tokens(self.words.drain(..));
        }
        ReadError::unless_within(
            self.corpus.different_words(),
            limits::CORPUS_WORDS,
            "different words",
        )
    }
}
