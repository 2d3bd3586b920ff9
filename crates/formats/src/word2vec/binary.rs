//! Vectors in word2vec's binary format. The original tool ends each record with a newline, and
//! gensim does not.

use super::collector::Collector;
use crate::input::{Occurrences, ReadError, ReadLog, Stream, counted, quoted};

const LONGEST_WORD: usize = 2_000;

pub(super) fn read(
    mut stream: Stream,
    start: usize,
    collector: &mut Collector,
    log: &mut ReadLog,
) -> Result<(), ReadError> {
    stream.next_bytes(start)?;
    let mut values = vec![0.0; collector.dimensions()];
    let mut cut_words = Occurrences::default();
    for count in 0.. {
        while let [b'\n' | b'\r'] = stream.peek(1)? {
            stream.next_bytes(1)?;
        }
        let broken =
            |cause: &str| ReadError::Layout(format!("After {}, {cause}", counted(count, "word")));
        let length = stream.distance(LONGEST_WORD, |bytes| memchr::memchr(b' ', bytes))?;
        let length = length
            .ok_or_else(|| broken("no word follows. The header’s dimensions may be wrong"))?;
        let record = stream.next_bytes(length + 1 + size_of_val(&values[..]))?;
        let Some((word, [_, bytes @ ..])) = record.split_at_checked(length) else { break };
        if bytes.len() < size_of_val(&values[..]) {
            return Err(broken("the file ends in the middle of a vector. It may be cut short"));
        }
        // The original tool cuts a long word at a byte, even in the middle of a character.
        let text = String::from_utf8_lossy(word);
        if str::from_utf8(word).is_err() {
            cut_words.note(|| quoted(&text));
        }
        values
            .iter_mut()
            .zip(bytes.as_chunks().0)
            .for_each(|(value, &bytes)| *value = f32::from_le_bytes(bytes));
        if !values.iter().all(|value| value.is_finite()) {
            return Err(broken(&format!(
                "{} has a value that is not a finite number",
                quoted(&text)
            )));
        }
        if !collector.add(&text, &values)? {
            break;
        }
    }
    cut_words.report(log, "Put � in", "word", " cut inside a UTF-8 character");
    Ok(())
}
