//! The Embedding Projector's two files. Its labels have a header if they have several columns, and
//! people often write one above a single column too.

use std::borrow::Cow;

use super::{Collector, open, text};
use crate::input::{File, ReadError, ReadLog, counted, quoted, whole_text};
use crate::limits;
use crate::table::rows;
use crate::vectors::VectorBlocks;

const WORD_NAMES: [&str; 6] = ["word", "words", "label", "labels", "name", "token"];

pub(super) fn read(
    values: &File,
    words: &File,
    log: &mut ReadLog,
) -> Result<VectorBlocks, ReadError> {
    let labels = whole_text(words, "the Projector’s labels", limits::TABLE_BYTES, log)
        .map_err(|error| words.name_in(error))?;
    let (stream, layout) = open(values)?;
    let mut collector = Collector::new(&layout, stream.size, log)?;

    // Only the count of vectors tells whether the first label is a header.
    let mut count = 0;
    text::read(stream, &layout, log, &mut |_, _| {
        count += 1;
        Ok(true)
    })
    .map_err(|error| values.name_in(error))?;
    ReadError::unless_within(labels.lines().count(), limits::TABLE_CELLS, "labels")?;
    let mut labels = choose_labels(&labels, count, log)?.into_iter();

    let mut add =
        |_: &str, values: &[f32]| collector.add(&labels.next().unwrap_or_default(), values);
    text::read(open(values)?.0, &layout, log, &mut add)?;
    collector.finish(log)
}

fn choose_labels<'a>(
    text: &'a str,
    count: usize,
    log: &mut ReadLog,
) -> Result<Vec<Cow<'a, str>>, ReadError> {
    let is_name = |cell: &str| WORD_NAMES.iter().any(|name| name.eq_ignore_ascii_case(cell.trim()));
    let is_filled = |line: &&str| !line.trim_matches([' ', '\t']).is_empty();
    let mut lines: Vec<_> = text.trim_end_matches('\n').lines().collect();
    let filled = lines.iter().copied().filter(is_filled).count();
    // A blank line is a blank label only if the count needs it: Keras's padding token is one.
    if filled >= count || lines.len() > count + 1 {
        lines.retain(is_filled);
    }
    // Quotes and commas are words like any others, unless a spreadsheet has plainly been at work.
    let heads = |separator: &char| {
        let cells = rows::cells(lines.first().unwrap_or(&""), *separator);
        lines.len() == count + 1 && cells.len() > 1 && cells.iter().any(|cell| is_name(cell))
    };
    let is_quoted = lines.iter().all(|line| line.len() > 2 && line.starts_with('"'));
    let separator = [';', ','].into_iter().find(heads).or(is_quoted.then_some('\t'));
    let cut = |line: &'a str| match separator {
        Some(separator) => rows::cells(line, separator),
        None => {
            line.trim_end_matches('\t').split('\t').map(|it| it.trim_matches(' ').into()).collect()
        }
    };
    let first = lines.first().copied().map(cut).unwrap_or_default();
    let first: Vec<&str> = first.iter().map(|cell| &**cell).collect();
    let mut column = 0;
    if lines.len() == count + 1 {
        if first.len() > 1 {
            column = log.choose_among(
                "word-column",
                "Words",
                &first,
                first.iter().position(|cell| is_name(cell)).unwrap_or(0),
            );
        } else if !is_name(first[0]) {
            log.warn(format!(
                "There is one label too many, so {} was taken as a header.",
                quoted(lines[0])
            ));
        }
        lines.remove(0);
    } else if lines.len() != count {
        let (vectors, labels) = (counted(count, "vector"), counted(lines.len(), "label"));
        return Err(ReadError::Layout(format!("The files are not a pair: {vectors} but {labels}")));
    } else if first.iter().any(|cell| is_name(cell)) {
        log.warn(format!(
            "{} looks like a header, but the count of vectors makes it a label.",
            quoted(lines[0])
        ));
    }
    Ok(lines
        .into_iter()
        .map(|line| cut(line).into_iter().nth(column).unwrap_or_default())
        .collect())
}
