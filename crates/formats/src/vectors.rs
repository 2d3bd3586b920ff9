//! Word vectors in the [packed](crate::packed) container: the words, then the coordinates.
//!
//! Coordinates are exact `f32`, or one byte each with a scale for each word. Bytes make a download
//! a quarter of the size, and move a cosine by about 0.001.

use embed::WordVectors;
use linalg::Matrix;
use serde::{Deserialize, Serialize};
use text::Vocabulary;

use crate::packed::{self, PackError, Packed};
#[allow(deprecated)]
pub use crate::released::Gathered;

#[derive(Serialize, Deserialize)]
struct Stored {
    vocabulary: Vocabulary,
    coordinates: Coordinates,
}

#[derive(Serialize, Deserialize)]
enum Coordinates {
    /// The `count` values follow the container, as little-endian `f32`. So they are read in one
    /// allocation, and written without being copied.
    Exact { rows: usize, columns: usize, count: usize },
    /// A coordinate is its byte, read as signed, times its word's scale.
    Quantised {
        scales: Vec<f32>,
        #[serde(with = "serde_bytes")]
        bytes: Vec<u8>,
    },
}

impl Packed for Stored {
    const NAME: &'static str = "word vectors";
}

/// All that comes before the exact values.
fn head(vocabulary: Vocabulary, columns: usize) -> Vec<u8> {
    let rows = vocabulary.len();
    let coordinates = Coordinates::Exact { rows, columns, count: rows * columns };
    packed::pack(&Stored { vocabulary, coordinates })
}

pub fn pack(vectors: &WordVectors) -> Vec<u8> {
    let mut bytes = head(vectors.vocabulary().clone(), vectors.dimensions());
    bytes.extend(vectors.matrix().values().iter().flat_map(|value| value.to_le_bytes()));
    bytes
}

/// Vectors that arrive a word at a time. They are kept in blocks, because one growing buffer would
/// need up to three times their size.
#[derive(Debug)]
pub struct VectorBlocks {
    vocabulary: Vocabulary,
    dimensions: usize,
    blocks: Vec<Vec<u8>>,
}

impl VectorBlocks {
    const BLOCK_BYTES: usize = 1 << 22;

    pub(crate) fn new(dimensions: usize) -> Self {
        Self { vocabulary: Vocabulary::default(), dimensions, blocks: Vec::new() }
    }

    /// Says whether the word is new. If not, it keeps its first vector.
    pub(crate) fn push(&mut self, word: &str, values: &[f32]) -> bool {
        let known = self.vocabulary.len();
        if self.vocabulary.insert(word) as usize != known {
            return false;
        }
        let bytes = values.iter().flat_map(|value| value.to_le_bytes());
        match self.blocks.last_mut() {
            Some(block) if block.len() + size_of_val(values) <= Self::BLOCK_BYTES => {
                block.extend(bytes)
            }
            _ => {
                let mut block = Vec::with_capacity(if known == 0 { 0 } else { Self::BLOCK_BYTES });
                block.extend(bytes);
                self.blocks.push(block);
            }
        }
        true
    }

    pub fn words(&self) -> &[String] {
        self.vocabulary.words()
    }

    pub fn dimensions(&self) -> usize {
        self.dimensions
    }

    /// All the coordinates, row by row.
    pub fn values(&self) -> impl Iterator<Item = f32> {
        self.blocks
            .iter()
            .flat_map(|block| block.as_chunks().0)
            .map(|&value| f32::from_le_bytes(value))
    }

    /// End to end, the parts are what [`pack`] gives.
    pub fn into_parts(self) -> Vec<Vec<u8>> {
        [head(self.vocabulary, self.dimensions)].into_iter().chain(self.blocks).collect()
    }
}

pub fn pack_quantised(vectors: &WordVectors) -> Vec<u8> {
    let (mut scales, mut bytes) = (Vec::new(), Vec::new());
    for row in vectors.matrix().each_row() {
        let scale = row.iter().fold(0.0, |largest, x| x.abs().max(largest)) / 127.0;
        scales.push(scale);
        bytes.extend(row.iter().map(|x| ((x / scale).round() as i8).cast_unsigned()));
    }
    let coordinates = Coordinates::Quantised { scales, bytes };
    packed::pack(&Stored { vocabulary: vectors.vocabulary().clone(), coordinates })
}

pub fn unpack(bytes: &[u8]) -> Result<WordVectors, PackError> {
    let (Stored { vocabulary, coordinates }, rest) = packed::unpack_start(bytes)?;
    let matrix = match coordinates {
        Coordinates::Exact { rows, columns, count } => {
            let values = rest.as_chunks().0;
            if values.len() != count || rows.checked_mul(columns) != Some(count) {
                return Err(PackError::Damaged);
            }
            Matrix::new(
                rows,
                columns,
                values.iter().map(|&value| f32::from_le_bytes(value)).collect(),
            )
        }
        Coordinates::Quantised { scales, bytes } => {
            let width = bytes.len() / scales.len().max(1);
            Matrix::from_fn(scales.len(), width, |row, column| {
                scales[row] * f32::from(bytes[row * width + column].cast_signed())
            })
        }
    };
    if matrix.rows() != vocabulary.len() {
        return Err(PackError::Damaged);
    }
    Ok(WordVectors::new(vocabulary, matrix))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn vectors_come_back_exact_or_with_nearly_the_same_cosines() {
        let mut random = linalg::Random::new(1);
        let matrix = Matrix::from_fn(3, 100, |row, _| row as f32 * random.normal());
        let vectors = WordVectors::new(["zero", "one", "two"].into_iter().collect(), matrix);
        assert_eq!(unpack(&pack(&vectors)).unwrap(), vectors);

        let quantised = unpack(&pack_quantised(&vectors)).unwrap();
        assert_eq!(quantised.vector(0), [0.0; 100]);
        assert!((quantised.cosine(1, 2) - vectors.cosine(1, 2)).abs() < 0.003);
    }
}
