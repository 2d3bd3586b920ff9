//! A matrix that keeps one byte for each value, and multiplies in whole numbers.
//!
//! Each row is rounded to `scale · codes`, with codes from −127 to 127. That is a quarter of the
//! size of `f32`. To multiply, the other matrix is rounded too, but much more finely. Sums of whole
//! numbers are exact on every target, and one SIMD instruction does eight of their products.

use serde::{Deserialize, Serialize};
use wide::bytemuck::cast;
use wide::{f32x4, i16x8, i32x4};

use crate::Matrix;

/// The rows of a [`ByteMatrix`] that are stored, and multiplied, side by side.
const BAND: usize = 8;
/// The rows of the other matrix that meet a band together. More would not fit in the registers.
const TILE: usize = 4;
/// What a low byte adds to its code, so that it is never negative.
const OFFSET: i32 = 128;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ByteMatrix {
    columns: usize,
    /// One for each row.
    scales: Vec<f32>,
    /// For each band and each pair of columns, one SIMD register of eight 16-bit lanes. Their low
    /// bytes hold the band's first four rows, and their high bytes hold the other four.
    #[serde(with = "serde_bytes")]
    bytes: Vec<u8>,
}

impl ByteMatrix {
    pub fn new(matrix: &Matrix) -> Self {
        let (rows, columns) = (matrix.rows(), matrix.columns());
        let bytes = vec![0; rows.next_multiple_of(BAND) * columns.next_multiple_of(2)];
        let mut rounded = Self { columns, scales: Vec::with_capacity(rows), bytes };
        for row in 0..rows {
            let scale = largest_size(matrix.row(row)) / 127.0;
            rounded.scales.push(scale);
            for (column, value) in matrix.row(row).iter().enumerate() {
                let (place, offset) = rounded.place(row, column);
                rounded.bytes[place] = ((value / scale).round() as i32 + offset) as u8;
            }
        }
        rounded
    }

    pub fn rows(&self) -> usize {
        self.scales.len()
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn row(&self, row: usize) -> Vec<f32> {
        let value = |column| {
            let (place, offset) = self.place(row, column);
            self.scales[row] * f32::from((i32::from(self.bytes[place]) - offset) as i8)
        };
        (0..self.columns).map(value).collect()
    }

    /// Which byte holds a code, and what it adds to the code.
    fn place(&self, row: usize, column: usize) -> (usize, i32) {
        let register = row / BAND * self.columns.div_ceil(2) + column / 2;
        let lane = 8 * register + 2 * (row % 4) + column % 2;
        if row % BAND < 4 { (2 * lane, OFFSET) } else { (2 * lane + 1, 0) }
    }

    /// Multiplies this matrix by each row of `inputs`. The result is `inputs · selfᵀ`.
    pub fn apply(&self, inputs: &Matrix) -> Matrix {
        assert_eq!(inputs.columns(), self.columns, "the shapes do not match");
        let tiles: Vec<Tile> =
            (0..inputs.rows()).step_by(TILE).map(|top| Tile::new(inputs, top)).collect();
        let (registers, pairs) = (self.bytes.as_chunks::<16>().0, self.columns.div_ceil(2));
        let mut outputs = Matrix::zeros(inputs.rows(), self.rows());
        // A band comes from memory once, and stays in the cache for all the tiles.
        for (band, scales) in self.scales.chunks(BAND).enumerate() {
            for tile in &tiles {
                let sums = tile.products(&registers[band * pairs..][..pairs]);
                for ((row, sums), scale) in (tile.top..inputs.rows()).zip(sums).zip(tile.scales) {
                    unround(sums, scales, scale, &mut outputs.row_mut(row)[band * BAND..]);
                }
            }
        }
        outputs
    }
}

/// A few rows of the inputs, each rounded to `scale · codes`.
struct Tile {
    /// The first of the rows.
    top: usize,
    /// For each pair of columns and each row, two codes of 16 bits.
    pairs: Vec<[i32; TILE]>,
    scales: [f32; TILE],
    /// The sum of each row's codes.
    totals: [i32; TILE],
}

impl Tile {
    fn new(inputs: &Matrix, top: usize) -> Self {
        let columns = inputs.columns();
        // As fine as 16 bits allow, but a sum of products must fit in 32 bits.
        let largest_code = (16_000_000 / columns.max(1)).min(32_000) as f32;
        let pairs = vec![[0; TILE]; columns.div_ceil(2)];
        let mut tile = Self { top, pairs, scales: [0.0; TILE], totals: [0; TILE] };
        let mut codes = vec![0_i16; columns.next_multiple_of(2)];
        for (index, row) in (top..inputs.rows()).take(TILE).enumerate() {
            tile.scales[index] = largest_size(inputs.row(row)) / largest_code;
            let inverse = 1.0 / tile.scales[index];
            for (code, value) in codes.iter_mut().zip(inputs.row(row)) {
                // Adding 1.5 · 2²³ rounds to a whole number, and leaves it in the low bits.
                *code = (value * inverse + 12_582_912.0).to_bits() as i16;
            }
            tile.totals[index] = codes.iter().map(|&code| i32::from(code)).sum();
            for (pair, &two) in tile.pairs.iter_mut().zip(codes.as_chunks::<2>().0) {
                pair[index] = cast(two);
            }
        }
        tile
    }

    /// The dot product of each row's codes with the codes of each of a band's eight rows.
    // Alone in a function, the loop has all the registers.
    #[inline(never)]
    fn products(&self, band: &[[u8; 16]]) -> [[i32x4; 2]; TILE] {
        let mut sums = [[i32x4::splat(0); 2]; TILE];
        for (&bytes, pairs) in band.iter().zip(&self.pairs) {
            let whole: i16x8 = cast(bytes);
            let high = whole >> 8_u32;
            for ([whole_sum, high_sum], &pair) in sums.iter_mut().zip(pairs) {
                let pair: i16x8 = cast(i32x4::splat(pair));
                *whole_sum += whole.dot(pair);
                *high_sum += high.dot(pair);
            }
        }
        // A whole lane is `256 · high + low + OFFSET`. So the low codes are taken out of it here,
        // once, and not in the loop. The sums wrap around, which leaves the difference right.
        for ([sum, high_sum], total) in sums.iter_mut().zip(self.totals) {
            *sum = *sum - (*high_sum << 8_u32) - i32x4::splat(total * OFFSET);
        }
        sums
    }
}

/// `outputs[i] = sums[i] · scales[i] · factor`
#[inline(always)]
fn unround(sums: [i32x4; 2], scales: &[f32], factor: f32, outputs: &mut [f32]) {
    if let (Some(&scales), Some(outputs)) =
        (scales.first_chunk::<BAND>(), outputs.first_chunk_mut::<BAND>())
    {
        let scales: [f32x4; 2] = cast(scales);
        *outputs = cast([0, 1].map(|half| f32x4::from_i32x4(sums[half]) * scales[half] * factor));
    } else {
        let sums: [i32; BAND] = cast(sums);
        for ((output, sum), scale) in outputs.iter_mut().zip(sums).zip(scales) {
            *output = sum as f32 * scale * factor;
        }
    }
}

/// The largest `|value|`, but never 0, so that one can divide by it.
fn largest_size(values: &[f32]) -> f32 {
    // Without their signs, floats have the order of their bits, and this loop compiles to SIMD.
    let bits = values.iter().fold(0, |largest, value| value.abs().to_bits().max(largest));
    f32::from_bits(bits).max(1e-20)
}
