//! Word vectors in the [packed](crate::packed) container: the words, then the coordinates.
//!
//! Coordinates are exact `f32`, or one byte each with a scale for each word. Bytes make a download
//! a quarter of the size, and move a cosine by about 0.001.

use embed::WordVectors;
use linalg::Matrix;
use serde::{Deserialize, Serialize};
use text::Vocabulary;

use crate::packed::{self, PackError, Packed};

#[derive(Serialize, Deserialize)]
struct Stored {
    vocabulary: Vocabulary,
    coordinates: Coordinates,
}

#[derive(Serialize, Deserialize)]
enum Coordinates {
    Exact(Matrix),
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

pub fn pack(vectors: &WordVectors) -> Vec<u8> {
    let coordinates = Coordinates::Exact(vectors.matrix().clone());
    packed::pack(&Stored { vocabulary: vectors.vocabulary().clone(), coordinates })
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
    let Stored { vocabulary, coordinates } = packed::unpack(bytes)?;
    let matrix = match coordinates {
        Coordinates::Exact(matrix) => matrix,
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
