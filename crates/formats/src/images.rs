//! Labelled images from a table with one in each row, or from NumPy arrays.

use std::cmp::Reverse;

use nn::digits::{Images, PIXELS};

use crate::input::{File, Lines, ReadError, ReadLog, Stream, as_utf8, counted, quoted};
use crate::limits;
use crate::numpy::{self, Value};
use crate::packed::Packed;
use crate::preview::Role;
use crate::table::number::{DecimalMark, is_number};
use crate::table::rows::SEPARATORS;
use crate::table::{Table, TableKind, TableText};

/// This many of an array's values show whether its ink goes up to 1 or to 255.
const SAMPLE: usize = 100 * PIXELS;

impl Packed for Images {
    const NAME: &'static str = "labelled images";
}

/// EMNIST's files hold each image by columns.
pub(crate) fn upright(mut images: Images, file: &File, log: &mut ReadLog) -> Images {
    let is_emnist = file.name.to_ascii_lowercase().contains("emnist");
    if log.switch("transpose", "Transpose, as EMNIST needs", is_emnist) {
        images.transpose();
        if log.given("transpose").is_none() {
            log.warn("The images were transposed, as the file is named as EMNIST’s are.".into());
        }
    }
    images
}

/// What turns these pixels into bytes: they may go from 0 to 1.
fn scale_of(pixels: impl Iterator<Item = f32>) -> f32 {
    if pixels.fold(0.0, f32::max) <= 1.0 { 255.0 } else { 1.0 }
}

fn pixel(value: f32, scale: f32) -> Option<u8> {
    let ink = (value * scale).round();
    (0.0..=255.0).contains(&ink).then_some(ink as u8)
}

fn label(value: f32) -> Option<u8> {
    pixel(value, 1.0).filter(|_| value.fract() == 0.0)
}

const NO_PIXEL: &str = "is not a pixel. Pixels go from 0 to 255, or all from 0 to 1";
const NO_LABEL: &str = "is not a label. Labels are whole numbers from 0 to 255";

/// An array's values as an IDX file would hold them.
pub(crate) fn array_bytes(array: numpy::Array) -> Result<Stream, ReadError> {
    let numpy::Array { columns, mut values, .. } = array;
    let number = |value: &Value| if let Value::Number(x) = *value { x as f32 } else { f32::NAN };
    let sample = values.by_ref().take(SAMPLE).collect::<Result<Vec<_>, _>>()?;
    let scale = scale_of(sample.iter().map(number));
    let mut bytes = sample.into_iter().map(Ok).chain(values).map(move |value| {
        let value = value?;
        let (byte, cause) = match columns {
            1 => (label(number(&value)), NO_LABEL),
            _ => (pixel(number(&value), scale), NO_PIXEL),
        };
        byte.ok_or_else(|| ReadError::Layout(format!("{} {cause}", quoted(&value.to_string()))))
    });
    Ok(Stream::of_parts(std::iter::from_fn(move || {
        let part: Result<Vec<u8>, _> = bytes.by_ref().take(SAMPLE).collect();
        Some(part).filter(|part| !part.as_ref().is_ok_and(Vec::is_empty))
    })))
}

/// Whether a file starts with lines of many cells.
fn is_wide_table(file: &File) -> Result<bool, ReadError> {
    let mut stream = as_utf8(file.decompressed()?)?;
    let start = stream.peek(1 << 16)?;
    let cuts = |line: &[u8]| line.iter().filter(|&&byte| SEPARATORS.contains(&byte.into())).count();
    let is_text = !start.iter().take(16).any(|&byte| byte == 0);
    Ok(is_text
        && !start.starts_with(b"<")
        && start.split(|&byte| byte == b'\n').any(|it| cuts(it) >= 60))
}

/// `None` if no file is such a table. Of several, the largest comes first.
pub(crate) fn read_table(files: &[File], log: &mut ReadLog) -> Result<Option<Images>, ReadError> {
    let mut tables: Vec<_> =
        files.iter().filter(|it| is_wide_table(it) == Ok(true)).cloned().collect();
    if tables.is_empty() {
        return Ok(None);
    }
    tables.sort_by_key(|file| Reverse(file.size()));
    let file = File::pick(&tables, log)?;
    // In a file sorted by label, the first rows have 0 at both ends. Only the rest can decide.
    let mut other_log = log.clone();
    let has_classes = |images: &Images| images.classes() > 1;
    let mut result = read_rows(file, End::First, log);
    if !result.as_ref().is_ok_and(has_classes) {
        let other = read_rows(file, End::Last, &mut other_log);
        if other.as_ref().is_ok_and(has_classes) {
            (result, *log) = (other, other_log);
        }
    }
    Ok(Some(upright(result?, file, log)))
}

/// Where the label is taken to be, if the header and the first rows do not show it.
#[derive(Clone, Copy, PartialEq)]
enum End {
    First,
    Last,
}

fn read_rows(file: &File, end: End, log: &mut ReadLog) -> Result<Images, ReadError> {
    let mut text = TableText::new(Lines::open(file, "a table", limits::IMAGE_TABLE_BYTES, log)?)?;
    // pandas heads unnamed columns 0, 1, 2 and so on.
    let starts_with_header = |table: &Table| {
        let first = &table.rows[0];
        !first.filled().all(is_number)
            || first.filled().zip(0..300).all(|(it, n)| it.parse() == Ok(n))
    };
    let kind = TableKind { separators: &SEPARATORS, starts_with_header, is_ragged: false };
    let mut table = Table::start(&mut text, kind, log)?;
    table.most_cells = usize::MAX;
    let columns = choose_columns(&table, end, log)?;
    table.warn_of_others(&columns, log);

    let first_pixels = || columns[1..].iter().flat_map(|&column| table.column(column));
    let mark = DecimalMark::proved_by(first_pixels()).unwrap_or(DecimalMark::Point);
    let scale = scale_of(first_pixels().filter_map(|cell| mark.parse(cell)));
    let (mut pixels, mut labels) = (Vec::new(), Vec::new());
    table.each_row(text, &columns, log, &mut |row, _| {
        let refuse = |column: usize, cause| ReadError::Cell {
            line: row.line,
            column: table.names[column].clone(),
            cause: format!("{} {cause}", quoted(&row.cells[column])),
        };
        let value = |column: usize| mark.parse(&row.cells[column]);
        labels.push(value(columns[0]).and_then(label).ok_or_else(|| refuse(columns[0], NO_LABEL))?);
        for &column in &columns[1..] {
            let ink = value(column).and_then(|value| pixel(value, scale));
            pixels.push(ink.ok_or_else(|| refuse(column, NO_PIXEL))?);
        }
        ReadError::unless_within(labels.len(), limits::IMAGES, "images")
    })?;
    Images::new(pixels, labels).map_err(|_| ReadError::Damaged("table"))
}

/// The label's column, then the pixels'.
fn choose_columns(table: &Table, end: End, log: &mut ReadLog) -> Result<Vec<usize>, ReadError> {
    let mut roles = table.roles(&[Role::Label], &[Role::Feature], log);
    let mut others: Vec<_> = (0..table.width()).filter(|&column| !table.is_id(column)).collect();
    // Labels 0, 1, 2 in the first rows look like an id.
    if others.len() == PIXELS {
        others = (0..table.width()).collect();
    }
    // The pixels in an image's corners are nearly always paper.
    let ends = [others.first().copied(), others.last().copied()].into_iter().flatten();
    let is_inked = |&column: &usize| table.column(column).any(|it| it.parse() != Ok(0.0));
    let last = others.last().copied().filter(|_| end == End::Last);
    let label = roles.one(
        Role::Label,
        table.named_label().into_iter().chain(ends.filter(is_inked)).chain(last),
        log,
    )?;
    others.retain(|&column| table.is_numeric(column));
    for column in others {
        roles.set(column, roles.of(column).unwrap_or(Role::Feature), log);
    }
    let pixels = (0..table.width()).filter(|&column| roles.of(column) == Some(Role::Feature));
    let columns: Vec<_> = [label].into_iter().chain(pixels).collect();
    match columns.len() - 1 {
        PIXELS => Ok(columns),
        _ if table.width() == PIXELS => {
            Err(ReadError::Layout("It has 784 columns, so it has pixels but no labels".into()))
        }
        count => Err(ReadError::Layout(format!(
            "Each row has a label and {}. An image must be 28×28, which is 784 pixels",
            counted(count, "pixel")
        ))),
    }
}
