//! A dense matrix of `f32`, stored row by row.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use wide::f32x4;

use crate::aligned::Aligned;
use crate::product::tiles::{load, store};
use crate::{Multiplier, vector};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Matrix {
    rows: usize,
    columns: usize,
    values: Aligned,
}

/// The kernels trust the shape, so a matrix read from bytes must prove it first.
#[derive(Deserialize)]
struct Unchecked {
    rows: usize,
    columns: usize,
    values: Vec<f32>,
}

impl TryFrom<Unchecked> for Matrix {
    type Error = &'static str;

    fn try_from(Unchecked { rows, columns, values }: Unchecked) -> Result<Self, Self::Error> {
        if rows.checked_mul(columns) == Some(values.len()) {
            Ok(Self { rows, columns, values: values.into() })
        } else {
            Err("the matrix's shape does not match its values")
        }
    }
}

impl Matrix {
    /// Panics unless there are `rows × columns` values.
    pub fn new(rows: usize, columns: usize, values: Vec<f32>) -> Self {
        assert_eq!(Some(values.len()), rows.checked_mul(columns), "not a {rows}×{columns} matrix");
        Self { rows, columns, values: values.into() }
    }

    pub fn zeros(rows: usize, columns: usize) -> Self {
        let mut matrix = Self::default();
        matrix.reshape(rows, columns);
        matrix
    }

    pub fn from_fn(rows: usize, columns: usize, mut f: impl FnMut(usize, usize) -> f32) -> Self {
        let mut values = Aligned::with_capacity(rows * columns);
        for row in 0..rows {
            values.extend((0..columns).map(|column| f(row, column)));
        }
        Self { rows, columns, values }
    }

    /// Panics unless the rows are equally long.
    pub fn from_rows<R: AsRef<[f32]>>(rows: impl IntoIterator<Item = R>) -> Self {
        let mut matrix = Self::default();
        for row in rows {
            let row = row.as_ref();
            assert!(matrix.rows == 0 || matrix.columns == row.len(), "rows differ in length");
            matrix.columns = row.len();
            matrix.rows += 1;
            matrix.values.extend(row.iter().copied());
        }
        matrix
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn values(&self) -> &[f32] {
        &self.values
    }

    pub fn values_mut(&mut self) -> &mut [f32] {
        &mut self.values
    }

    pub fn into_values(self) -> Vec<f32> {
        self.values.into_vec()
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[f32] {
        &self.values[row * self.columns..][..self.columns]
    }

    #[inline]
    pub fn row_mut(&mut self, row: usize) -> &mut [f32] {
        &mut self.values[row * self.columns..][..self.columns]
    }

    pub fn each_row(&self) -> std::slice::ChunksExact<'_, f32> {
        self.values.chunks_exact(self.columns.max(1))
    }

    pub fn each_row_mut(&mut self) -> std::slice::ChunksExactMut<'_, f32> {
        self.values.chunks_exact_mut(self.columns.max(1))
    }

    pub fn column(&self, column: usize) -> Vec<f32> {
        self.each_row().map(|row| row[column]).collect()
    }

    /// Changes the shape and keeps the allocation. The values are left for the caller to overwrite.
    #[inline]
    pub fn reshape(&mut self, rows: usize, columns: usize) {
        let count = rows.checked_mul(columns).expect("the matrix is larger than memory");
        self.values.reuse(count);
        (self.rows, self.columns) = (rows, columns);
    }

    /// Becomes the chosen rows of `source`, without allocating once it is large enough.
    pub fn gather(&mut self, source: &Matrix, rows: &[u32]) {
        self.reshape(rows.len(), source.columns);
        for (target, &row) in self.each_row_mut().zip(rows) {
            target.copy_from_slice(source.row(row as usize));
        }
    }

    pub fn transposed(&self) -> Self {
        let mut transposed = Self::default();
        self.transpose_into(&mut transposed);
        transposed
    }

    pub fn transpose_into(&self, out: &mut Matrix) {
        // Eight source rows at a time stay in the cache while their columns are read.
        const BAND: usize = 8;
        out.reshape(self.columns, self.rows);
        if self.rows.is_multiple_of(4) && self.columns.is_multiple_of(4) {
            return self.transpose_in_blocks(out);
        }
        for first in (0..self.rows).step_by(BAND) {
            let height = BAND.min(self.rows - first);
            let band = &self.values[first * self.columns..][..height * self.columns];
            for (column, target) in out.each_row_mut().enumerate() {
                for (row, value) in target[first..first + height].iter_mut().enumerate() {
                    *value = band[row * self.columns + column];
                }
            }
        }
    }

    fn transpose_in_blocks(&self, out: &mut Matrix) {
        for top in (0..self.rows / 4).map(|block| 4 * block) {
            for left in (0..self.columns / 4).map(|block| 4 * block) {
                let start = |row| (top + row) * self.columns + left;
                // SAFETY: the block lies within the matrix.
                let block =
                    [0, 1, 2, 3].map(|row| unsafe { load::<1>(&self.values, start(row)) }[0]);
                for (row, quad) in f32x4::transpose(block).into_iter().enumerate() {
                    let start = (left + row) * self.rows + top;
                    // SAFETY: `out` has the transposed shape, so the turned block lies within it.
                    store(&[quad], unsafe { out.values.get_unchecked_mut(start..start + 4) });
                }
            }
        }
    }

    /// `self · other`. A loop that must not allocate keeps a [`Multiplier`] instead.
    pub fn times(&self, other: &Matrix) -> Self {
        let mut out = Self::default();
        Multiplier::default().product(self, other, &mut out);
        out
    }

    /// `selfᵀ · other`.
    pub fn transposed_times(&self, other: &Matrix) -> Self {
        let mut out = Self::default();
        Multiplier::default().transposed_product(self, other, &mut out);
        out
    }

    pub fn add_to_each_row(&mut self, addend: &[f32]) {
        assert_eq!(addend.len(), self.columns);
        match *addend {
            [only] => self.values.iter_mut().for_each(|value| *value += only),
            _ => self.each_row_mut().for_each(|row| vector::add(row, addend)),
        }
    }

    pub fn sum_rows_into(&self, sums: &mut [f32]) {
        assert_eq!(sums.len(), self.columns);
        // A column's sum stays in a register all the way down.
        let (quads, rest) = sums.as_chunks_mut::<4>();
        for (quad, sum) in quads.iter_mut().enumerate() {
            let parts = self.each_row().map(|row| f32x4::from(row.as_chunks::<4>().0[quad]));
            *sum = parts.fold(f32x4::ZERO, |sum, part| sum + part).to_array();
        }
        for (sum, column) in rest.iter_mut().zip(4 * quads.len()..) {
            *sum = self.each_row().fold(0.0, |sum, row| sum + row[column]);
        }
    }

    pub fn mean_row(&self) -> Vec<f32> {
        let mut mean = vec![0.0; self.columns];
        self.sum_rows_into(&mut mean);
        vector::scale(&mut mean, 1.0 / self.rows.max(1) as f32);
        mean
    }

    pub fn is_finite(&self) -> bool {
        self.values.iter().fold(true, |finite, value| finite & value.is_finite())
    }
}

impl Index<(usize, usize)> for Matrix {
    type Output = f32;

    #[inline]
    fn index(&self, (row, column): (usize, usize)) -> &f32 {
        &self.row(row)[column]
    }
}

impl IndexMut<(usize, usize)> for Matrix {
    #[inline]
    fn index_mut(&mut self, (row, column): (usize, usize)) -> &mut f32 {
        &mut self.row_mut(row)[column]
    }
}
