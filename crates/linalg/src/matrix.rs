//! A dense matrix of `f32`, stored row by row.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::{Multiplier, vector};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Matrix {
    rows: usize,
    columns: usize,
    values: Vec<f32>,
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
            Ok(Self { rows, columns, values })
        } else {
            Err("the matrix's shape does not match its values")
        }
    }
}

impl Matrix {
    /// Panics unless there are `rows × columns` values.
    pub fn new(rows: usize, columns: usize, values: Vec<f32>) -> Self {
        assert_eq!(Some(values.len()), rows.checked_mul(columns), "not a {rows}×{columns} matrix");
        Self { rows, columns, values }
    }

    pub fn zeros(rows: usize, columns: usize) -> Self {
        Self::new(rows, columns, vec![0.0; rows * columns])
    }

    pub fn from_fn(rows: usize, columns: usize, mut f: impl FnMut(usize, usize) -> f32) -> Self {
        let mut values = Vec::with_capacity(rows * columns);
        for row in 0..rows {
            values.extend((0..columns).map(|column| f(row, column)));
        }
        Self::new(rows, columns, values)
    }

    /// Panics unless the rows are equally long.
    pub fn from_rows<R: AsRef<[f32]>>(rows: impl IntoIterator<Item = R>) -> Self {
        let mut matrix = Self::default();
        for row in rows {
            let row = row.as_ref();
            assert!(matrix.rows == 0 || matrix.columns == row.len(), "rows differ in length");
            matrix.columns = row.len();
            matrix.rows += 1;
            matrix.values.extend_from_slice(row);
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
        self.values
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
    pub fn reshape(&mut self, rows: usize, columns: usize) {
        let count = rows.checked_mul(columns).expect("the matrix is larger than memory");
        self.values.resize(count, 0.0);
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
        for row in self.each_row_mut() {
            row.iter_mut().zip(addend).for_each(|(value, addend)| *value += addend);
        }
    }

    pub fn sum_rows_into(&self, sums: &mut [f32]) {
        assert_eq!(sums.len(), self.columns);
        sums.fill(0.0);
        for row in self.each_row() {
            sums.iter_mut().zip(row).for_each(|(sum, value)| *sum += value);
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
