//! Texts with a class each: a table with a column for either, fastText's lines of
//! `__label__pos A fine film`, or an archive with a folder of files for each class.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::classes::Classes;
use crate::input::{File, Occurrences, ReadError, ReadLog, quoted, whole_text};
use crate::limits;
use crate::packed::Packed;
use crate::preview::Role;
use crate::table::rows::SEPARATORS;
use crate::table::{LABEL_NAMES, LabelCells, Table, TableKind, TableText};

const TEXT_NAMES: &[&str] = &["text", "review", "sentence", "message", "comment", "tweet"];
const FASTTEXT: &str = "__label__";
/// A folder with fewer files is no class: `train/` and `test/` may hold a few tables each.
const FEWEST_IN_FOLDER: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LabelledTexts {
    pub texts: Vec<String>,
    pub classes: Classes,
}

impl Packed for LabelledTexts {
    const NAME: &'static str = "labelled texts";
}

pub fn read(files: &[File], log: &mut ReadLog) -> Result<LabelledTexts, ReadError> {
    let folders = class_folders(files);
    if folders.len() > 1
        && log.switch("folders", "Each file is a text, and its folder is its label", true)
    {
        return read_folders(files, &folders, log);
    }
    let mut file = TableText::open(File::pick(files, log)?, "a table", log)?;
    if file.start().trim_start().starts_with(FASTTEXT) {
        return read_fasttext(file, log);
    }
    let kind = TableKind { separators: &SEPARATORS[..4], starts_with_header, is_ragged: false };
    let mut table = Table::start(&mut file, kind, log)?;
    let mut roles = table.roles(&[Role::Label, Role::Text], &[], log);
    let likeliest = likeliest_columns(&table);
    let text = roles.one(Role::Text, [likeliest.0], log)?;
    let label = roles.one(Role::Label, [likeliest.1], log)?;
    if text + 1 == table.width() {
        table.join_spare_cells();
    }
    table.warn_of_others(&[text, label], log);
    let (mut texts, mut labels) = (Vec::new(), LabelCells::default());
    table.each_row(file, &[text, label], log, &mut |row, _| {
        texts.push(row.cells[text].to_string());
        labels.push(row.line, &row.cells[label]);
        Ok(())
    })?;
    Ok(LabelledTexts { texts, classes: labels.classes(&table.names[label], log)? })
}

fn folder_of<'f>(file: &'f File) -> Option<&'f str> {
    file.name.rsplit(['/', '\\']).nth(1)
}

fn class_folders<'f>(files: &'f [File]) -> Vec<&'f str> {
    let mut sizes = BTreeMap::new();
    files.iter().filter_map(folder_of).for_each(|folder| *sizes.entry(folder).or_insert(0) += 1);
    sizes
        .into_iter()
        .filter(|&(_, size)| size >= FEWEST_IN_FOLDER)
        .map(|(folder, _)| folder)
        .collect()
}

fn read_folders(
    files: &[File],
    folders: &[&str],
    log: &mut ReadLog,
) -> Result<LabelledTexts, ReadError> {
    File::check_total(files, limits::TABLE_BYTES)?;
    let (mut texts, mut labels, mut size) = (Vec::new(), LabelCells::default(), 0);
    let mut strays = Occurrences::default();
    for file in files {
        let Some(folder) = folder_of(file).filter(|folder| folders.contains(folder)) else {
            strays.note(|| quoted(&file.name));
            continue;
        };
        let text = whole_text(file, "plain text", limits::TABLE_BYTES, log)
            .map_err(|it| file.name_in(it))?;
        size += text.len() as u64;
        ReadError::unless_bytes_within(size, limits::TABLE_BYTES)?;
        texts.push(text.trim().to_owned());
        labels.push(texts.len(), folder);
    }
    strays.report(log, "Skipped", "file", " outside the folders of the classes");
    Ok(LabelledTexts { texts, classes: labels.classes("folder", log)? })
}

fn read_fasttext(file: TableText, log: &mut ReadLog) -> Result<LabelledTexts, ReadError> {
    let (mut texts, mut labels) = (Vec::new(), LabelCells::default());
    file.each_line(log, &mut |line, content| {
        let content = content.trim();
        let (first, text) = content.split_once(char::is_whitespace).unwrap_or((content, ""));
        let cause = match (first.strip_prefix(FASTTEXT), text.trim_start()) {
            _ if content.is_empty() => return Ok(()),
            (None | Some(""), _) => "it must start with a label, as in “__label__pos”",
            (_, "") => "it has a label but no text",
            (_, text) if text.starts_with(FASTTEXT) => "a text can have only one label",
            (Some(label), text) => {
                texts.push(text.to_owned());
                labels.push(line, label);
                return ReadError::unless_within(2 * texts.len(), limits::TABLE_CELLS, "cells");
            }
        };
        Err(ReadError::Line { line, cause: cause.into() })
    })?;
    Ok(LabelledTexts { texts, classes: labels.classes("column 1", log)? })
}

/// The texts are the longest cells, and the labels those that vary least.
fn likeliest_columns(table: &Table) -> (usize, usize) {
    let columns = 0..table.width();
    let longest =
        columns.clone().max_by_key(|&column| table.column(column).map(str::len).sum::<usize>());
    let text = table.named(TEXT_NAMES).or(longest).unwrap_or(0);
    let others = columns.rev().filter(|&column| column != text);
    let plainest = others.min_by_key(|&column| {
        let is_unfit = table.variety(column) < 2 || !table.is_mostly_filled(column);
        (is_unfit, table.is_count(column), table.variety(column))
    });
    (text, table.named_label().or(plainest).unwrap_or(0))
}

/// Failing a known name, a header is a short first row whose label no other row has.
fn starts_with_header(table: &Table) -> bool {
    let (text, label) = likeliest_columns(table);
    let first = &table.rows[0].cells;
    let stands_alone = table.column(label).skip(1).all(|other| other != first[label]);
    let others_repeat = table.variety(label) < table.rows.len();
    table.first_row_has(LABEL_NAMES)
        || table.has_words_above_numbers()
        || (stands_alone && table.first_row_has(TEXT_NAMES))
        || (stands_alone && others_repeat && !first[text].contains(' '))
}
