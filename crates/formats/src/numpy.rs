//! NumPy's `.npy` arrays. An `.npz` file is a zip archive of them.
//!
//! An array is read as a table: its first dimension is the rows, and all the others the columns.

use std::fmt::{self, Write};

use npyz::{DType, Deserialize, NpyFile, Order, TypeChar};

use crate::input::{File, ReadError, Stream, quoted};
use crate::limits;

const DAMAGED: ReadError = ReadError::Damaged("NumPy array");
const LONGEST_TEXT: u64 = 100_000;

#[derive(Clone)]
pub(crate) enum Value {
    Number(f64),
    Text(Box<str>),
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            // As an `f64`, the `f32` 0.1 would need 17 digits.
            Self::Number(x) if x.abs() < 1e7 && f64::from(x as f32) == x => (x as f32).fmt(out),
            Self::Number(x) => x.fmt(out),
            Self::Text(ref text) => text.replace(['\t', '\n', '\r'], " ").fmt(out),
        }
    }
}

type Values<'a> = Box<dyn Iterator<Item = Result<Value, ReadError>> + 'a>;

/// It has at least one value.
pub(crate) struct Array<'a> {
    pub shape: Vec<usize>,
    pub columns: usize,
    /// Row by row.
    pub values: Values<'a>,
}

pub(crate) fn is_next(stream: &mut Stream) -> Result<bool, ReadError> {
    Ok(stream.peek(6)? == b"\x93NUMPY")
}

impl<'a> Array<'a> {
    pub fn read(mut stream: Stream<'a>) -> Result<Self, ReadError> {
        // After version 1, a header may claim up to 4 GB, which the library would set aside.
        if !matches!(stream.peek(12)?[6..], [1, ..] | [_, _, _, _, 0, 0]) {
            return Err(DAMAGED);
        }
        let file = NpyFile::new(stream).map_err(|error| ReadError::of_io(error, "NumPy array"))?;
        let size = |&size: &u64| usize::try_from(size).unwrap_or(usize::MAX);
        let shape: Vec<_> = file.shape().iter().map(size).collect();
        let [1..=usize::MAX, sides @ ..] = &shape[..] else { return Err(ReadError::Empty) };
        let columns = sides.iter().fold(1, |count: usize, &side| count.saturating_mul(side));
        ReadError::unless_within(columns, limits::DIMENSIONS, "columns")?;
        if columns == 0 {
            return Err(ReadError::Empty);
        }
        let values = match file.order() {
            Order::C => values(file)?,
            Order::Fortran => by_rows(values(file)?, shape.clone(), columns)?,
        };
        Ok(Self { shape, columns, values })
    }

    /// `None` if the file is of another format.
    pub fn open(file: &File<'a>) -> Result<Option<Self>, ReadError> {
        let mut stream = file.decompressed()?;
        is_next(&mut stream)?.then(|| Self::read(stream)).transpose()
    }

    /// Each row's values, with tabs between them.
    fn lines(mut self) -> impl Iterator<Item = Result<String, ReadError>> + 'a {
        (0..self.shape[0]).map(move |_| {
            let mut line = String::new();
            for value in self.values.by_ref().take(self.columns) {
                write!(line, "{}\t", value?).expect("writing to memory cannot fail");
            }
            line.pop();
            Ok(line)
        })
    }

    pub fn into_text(self) -> Stream<'a> {
        Stream::of_parts(self.lines().map(|line| Ok((line? + "\n").into())))
    }
}

fn values<'a>(file: NpyFile<Stream<'a>>) -> Result<Values<'a>, ReadError> {
    fn each<'a, T: Deserialize + 'a>(
        file: NpyFile<Stream<'a>>,
        convert: fn(T) -> Value,
    ) -> Result<Values<'a>, ReadError> {
        let failed = |error| ReadError::of_io(error, "NumPy array");
        Ok(Box::new(
            file.data().map_err(|_| DAMAGED)?.map(move |it| it.map(convert).map_err(failed)),
        ))
    }
    fn number(value: impl Into<f64>) -> Value {
        Value::Number(value.into())
    }
    let unusual = |found: &str| {
        let advice = "Convert it with astype(float) or astype(str), and save it again";
        Err(ReadError::Layout(format!("The array holds {found}. {advice}")))
    };
    let DType::Plain(kind) = file.dtype() else { return unusual("records") };
    match (kind.type_char(), kind.size_field()) {
        (TypeChar::Float, 4) => each::<f32>(file, number),
        (TypeChar::Float, 8) => each::<f64>(file, number),
        (TypeChar::Bool, 1) => each::<bool>(file, number),
        (TypeChar::Uint, 1) => each::<u8>(file, number),
        (TypeChar::Uint, 2) => each::<u16>(file, number),
        (TypeChar::Uint, 4) => each::<u32>(file, number),
        (TypeChar::Uint, 8) => each(file, |value: u64| number(value as f64)),
        (TypeChar::Int, 1) => each::<i8>(file, number),
        (TypeChar::Int, 2) => each::<i16>(file, number),
        (TypeChar::Int, 4) => each::<i32>(file, number),
        (TypeChar::Int, 8) => each(file, |value: i64| number(value as f64)),
        (TypeChar::UnicodeStr | TypeChar::ByteStr, 1..=LONGEST_TEXT) => {
            each(file, |text: String| Value::Text(text.into()))
        }
        (TypeChar::Object, _) => unusual("Python objects"),
        _ => unusual(&format!("values of type {}", quoted(&kind.to_string()))),
    }
}

/// pandas makes arrays that are stored by columns. Such an array must be held whole.
fn by_rows<'a>(stored: Values, shape: Vec<usize>, columns: usize) -> Result<Values<'a>, ReadError> {
    ReadError::unless_within(shape[0].saturating_mul(columns), limits::TABLE_CELLS, "cells")?;
    let stored = stored.collect::<Result<Vec<_>, _>>()?;
    Ok(Box::new((0..stored.len()).map(move |index| {
        let step = |(rest, place), &size: &usize| (rest / size, place * size + rest % size);
        Ok(stored[shape.iter().rev().fold((index, 0), step).1].clone())
    })))
}

/// Makes one table of each array of features and its array of labels, as `savez(X=X, y=y)` holds.
/// The longest comes first. If there is no such pair, the files stay as they are.
pub(crate) fn join_labels<'a>(files: &[File<'a>]) -> Result<Vec<File<'a>>, ReadError> {
    let shape = |file| Array::open(file).ok().flatten().map(|it| (file, it.shape[0], it.columns));
    let mut arrays: Vec<_> = files.iter().filter(|_| files.len() > 1).filter_map(shape).collect();
    arrays.sort_by_key(|&(_, rows, _)| std::cmp::Reverse(rows));
    let (mut tables, mut cells) = (Vec::new(), 0_usize);
    for &(features, rows, columns) in arrays.iter().filter(|(.., columns)| *columns > 1) {
        let fitting = arrays.iter().filter(|other| (other.1, other.2) == (rows, 1));
        let Some((labels, ..)) = fitting.max_by_key(|it| features.name_likeness(it.0)) else {
            continue;
        };
        cells = cells.saturating_add(rows.saturating_mul(columns + 1));
        ReadError::unless_within(cells, limits::TABLE_CELLS, "cells")?;
        let mut text = (1..=columns).map(|n| format!("x{n}\t")).collect::<String>() + "label\n";
        let lines = |file| Array::read(File::decompressed(file)?).map(Array::lines);
        for (row, label) in lines(features)?.zip(lines(labels)?) {
            text.extend([&*row?, "\t", &label?, "\n"]);
            ReadError::unless_bytes_within(text.len() as u64, limits::TABLE_BYTES)?;
        }
        tables.push(File::in_memory(format!("{} and {}", features.name, labels.name), text.into()));
    }
    Ok(if tables.is_empty() { files.to_vec() } else { tables })
}
