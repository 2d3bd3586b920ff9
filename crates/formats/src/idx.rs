//! IDX, the format of MNIST, Fashion-MNIST and EMNIST: one file of images and one of labels.
//!
//! Each starts with two zero bytes, a type (8 for unsigned bytes) and the number of dimensions. Then
//! come the size of each dimension, as a big-endian `u32`, and the values.
//!
//! [`read`] also takes NumPy arrays in place of IDX files, and a table with an image in each row.

use nn::digits::{Images, PIXELS, SIDE};

use crate::input::{File, ReadError, ReadLog, Stream, counted, thousands};
use crate::{images, limits, numpy};

const BYTES: u8 = 8;

/// The images' file, then the labels' file.
pub fn write(images: &Images) -> [Vec<u8>; 2] {
    let file = |shape: &[usize], values: &[u8]| {
        let sizes = shape.iter().flat_map(|&size| (size as u32).to_be_bytes());
        [0, 0, BYTES, shape.len() as u8]
            .into_iter()
            .chain(sizes)
            .chain(values.iter().copied())
            .collect()
    };
    [
        file(&[images.len(), SIDE, SIDE], images.images().as_flattened()),
        file(&[images.len()], images.labels()),
    ]
}

pub fn read(files: &[File], log: &mut ReadLog) -> Result<Images, ReadError> {
    if let Some(images) = images::read_table(files, log)? {
        return Ok(images);
    }
    let (mut image_files, mut label_files) = (Vec::new(), Vec::new());
    let (mut counts, mut refusal) = (Vec::new(), None);
    for file in files {
        match Array::open(file) {
            Ok(array) if array.is_labels => label_files.push((file, array.count)),
            // The training set, being the largest, comes first.
            Ok(array) => {
                let place = counts.partition_point(|&other| other >= array.count);
                counts.insert(place, array.count);
                image_files.insert(place, file.clone());
            }
            // EMNIST's archive also holds text files.
            Err(error) => refusal = refusal.or(Some(file.name_in(error))),
        }
    }
    match refusal {
        Some(error) if image_files.is_empty() || label_files.is_empty() => return Err(error),
        Some(error) => log.warn(format!("A file was skipped. {error}")),
        None if image_files.is_empty() => return Err(ReadError::Missing("file of images")),
        None => {}
    }
    let file = File::pick(&image_files, log)?;
    let pixels = Array::open(file)?;
    let promised = pixels.count;
    let first = if promised > 10_000 { log.first_rows("image", limits::IMAGES) } else { None };
    let count = first.map_or(promised, |first| first.min(promised));
    let pixels = pixels.values(count, log).map_err(|error| file.name_in(error))?;

    // Of several label files, the partner has the same count, and then the most similar name.
    let partner = label_files
        .iter()
        .max_by_key(|(labels, count)| (*count == promised, file.name_likeness(labels)));
    let &(labels, label_count) = partner.ok_or(ReadError::Missing("file of labels"))?;
    if label_count != promised {
        let (images, labels) = (counted(promised, "image"), counted(label_count, "label"));
        return Err(ReadError::Layout(format!("The files are not a pair: {images} but {labels}")));
    }
    let labels = Array::open(labels)?.values(count, log).map_err(|error| labels.name_in(error))?;
    let images = Images::new(pixels, labels).map_err(|_| ReadError::Damaged("IDX file"))?;
    Ok(images::upright(images, file, log))
}

/// A file whose header has been read.
struct Array<'a> {
    stream: Stream<'a>,
    count: usize,
    is_labels: bool,
}

impl<'a> Array<'a> {
    fn open(file: &File<'a>) -> Result<Self, ReadError> {
        if let Some(array) = numpy::Array::open(file)? {
            let shape = array.shape.clone();
            return Self::of_shape(&shape, images::array_bytes(array)?);
        }
        let mut stream = file.open("IDX", limits::STREAMED_BYTES)?;
        let dimensions = match *stream.next_bytes(4)? {
            [] => return Err(ReadError::Empty),
            [0, 0, BYTES, dimensions @ 1..=4] => usize::from(dimensions),
            [0, 0, 9..=14, _] => {
                return Err(ReadError::Layout(
                    "This IDX file holds other numbers than bytes from 0 to 255".into(),
                ));
            }
            _ => {
                return Err(ReadError::Foreign {
                    found: "some other kind of file",
                    wanted: "IDX",
                    advice: "",
                });
            }
        };
        let sizes = stream.next_bytes(4 * dimensions)?.as_chunks().0;
        let shape: Vec<_> = sizes.iter().map(|&size| u32::from_be_bytes(size) as usize).collect();
        if shape.len() < dimensions {
            return Err(ReadError::Damaged("IDX header"));
        }
        Self::of_shape(&shape, stream)
    }

    fn of_shape(shape: &[usize], stream: Stream<'a>) -> Result<Self, ReadError> {
        match *shape {
            [0, ..] => Err(ReadError::Empty),
            [count] | [count, 1] => Ok(Self { stream, count, is_labels: true }),
            [count, SIDE, SIDE]
            | [count, SIDE, SIDE, 1]
            | [count, 1, SIDE, SIDE]
            | [count, PIXELS] => Ok(Self { stream, count, is_labels: false }),
            _ => {
                let sides: Vec<_> = shape[1..].iter().map(usize::to_string).collect();
                Err(ReadError::Layout(format!(
                    "The images are {}, and must be 28×28",
                    sides.join("×")
                )))
            }
        }
    }

    /// The first `count` images or labels.
    fn values(mut self, count: usize, log: &mut ReadLog) -> Result<Vec<u8>, ReadError> {
        let (noun, each) = if self.is_labels { ("label", 1) } else { ("image", PIXELS) };
        let cut_short = |complete: u64| {
            let (promised, complete) = (counted(self.count, noun), thousands(complete));
            ReadError::Layout(format!(
                "The file is cut short: {promised} promised, {complete} complete"
            ))
        };
        if count > limits::IMAGES {
            return Err(match self.stream.size.map(|size| size / each as u64) {
                Some(room) if room < count as u64 => cut_short(room),
                _ => ReadError::Layout(format!(
                    "It has {}, and the limit is {}. Choose how many to read",
                    counted(count, noun),
                    thousands(limits::IMAGES as u64)
                )),
            });
        }
        // Memory follows the bytes that arrive, not the header's promise.
        let mut values = Vec::new();
        while values.len() < count * each {
            match self.stream.next_bytes((count * each - values.len()).min(1 << 20))? {
                [] => return Err(cut_short((values.len() / each) as u64)),
                chunk => values.extend_from_slice(chunk),
            }
        }
        if count == self.count && !self.stream.peek(1)?.is_empty() {
            log.warn(format!("Bytes after the last {noun} were ignored."));
        }
        Ok(values)
    }
}
