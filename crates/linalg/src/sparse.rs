//! A matrix that stores only its non-zero entries, row by row (compressed sparse rows).

use serde::{Deserialize, Serialize};
use wide::f32x4;

use crate::Matrix;
use crate::product::tiles::{add_scaled, store, tile_starts};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SparseMatrix {
    columns: usize,
    /// Row `r` is `entries[starts[r]..starts[r + 1]]`.
    starts: Vec<u32>,
    /// `(column, value)`, in column order within a row.
    entries: Vec<(u32, f32)>,
}

impl Default for SparseMatrix {
    fn default() -> Self {
        Self::with_columns(0)
    }
}

impl SparseMatrix {
    /// A matrix with no rows yet.
    pub fn with_columns(columns: usize) -> Self {
        Self { columns, starts: vec![0], entries: Vec::new() }
    }

    pub fn from_dense(dense: &Matrix) -> Self {
        let mut sparse = Self::with_columns(dense.columns());
        (0..dense.rows())
            .for_each(|row| sparse.push_row((0..).zip(dense.row(row).iter().copied())));
        sparse
    }

    /// Appends a row of `(column, value)` in column order. Zeros are left out.
    pub fn push_row(&mut self, entries: impl IntoIterator<Item = (u32, f32)>) {
        self.entries.extend(entries.into_iter().filter(|&(_, value)| value != 0.0));
        self.starts.push(self.entries.len() as u32);
    }

    /// Makes room for so many more entries, and no more: doubling wastes much of a large matrix.
    pub fn reserve(&mut self, entries: usize) {
        self.entries.reserve_exact(entries);
    }

    /// Gives back the spare room.
    pub fn shrink(&mut self) {
        self.entries.shrink_to_fit();
    }

    pub fn rows(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    /// How many entries are stored.
    pub fn stored(&self) -> usize {
        self.starts[self.rows()] as usize
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[(u32, f32)] {
        &self.entries[self.starts[row] as usize..self.starts[row + 1] as usize]
    }

    pub fn row_mut(&mut self, row: usize) -> &mut [(u32, f32)] {
        &mut self.entries[self.starts[row] as usize..self.starts[row + 1] as usize]
    }

    pub fn each_row(&self) -> impl ExactSizeIterator<Item = &[(u32, f32)]> {
        (0..self.rows()).map(|row| self.row(row))
    }

    pub fn get(&self, row: usize, column: usize) -> f32 {
        let entries = self.row(row);
        let found = entries.binary_search_by_key(&(column as u32), |&(column, _)| column);
        found.map_or(0.0, |at| entries[at].1)
    }

    pub fn to_dense(&self) -> Matrix {
        let mut dense = Matrix::zeros(self.rows(), self.columns);
        for (target, entries) in dense.each_row_mut().zip(self.each_row()) {
            entries.iter().for_each(|&(column, value)| target[column as usize] = value);
        }
        dense
    }

    /// A counting sort of the entries by column.
    pub fn transposed(&self) -> Self {
        // Counts go two places along, so that filling moves each start to its final place.
        let mut starts = vec![0; self.columns + 2];
        for &(column, _) in &self.entries {
            starts[column as usize + 2] += 1;
        }
        for column in 2..starts.len() {
            starts[column] += starts[column - 1];
        }
        let mut entries = vec![(0, 0.0); self.stored()];
        for (row, own) in self.each_row().enumerate() {
            for &(column, value) in own {
                let next = &mut starts[column as usize + 1];
                entries[*next as usize] = (row as u32, value);
                *next += 1;
            }
        }
        starts.pop();
        Self { columns: self.rows(), starts, entries }
    }

    /// `out = self · dense`
    pub fn multiply(&self, dense: &Matrix, out: &mut Matrix) {
        assert_eq!(self.columns, dense.rows(), "the shapes do not match");
        out.reshape(self.rows(), dense.columns());
        for (entries, target) in self.each_row().zip(out.each_row_mut()) {
            dense.combine_rows(entries, target);
        }
    }
}

impl Matrix {
    /// `out = Σ weight · row`, over `(row, weight)` pairs: one row of a sparse product.
    pub fn combine_rows(&self, weights: &[(u32, f32)], out: &mut [f32]) {
        assert_eq!(out.len(), self.columns());
        match self.columns() {
            32.. => self.combine_in_strips::<8>(weights, out),
            16.. => self.combine_in_strips::<4>(weights, out),
            4.. => self.combine_in_strips::<1>(weights, out),
            _ => {
                out.fill(0.0);
                for &(row, weight) in weights {
                    crate::vector::add_scaled(out, weight, self.row(row as usize));
                }
            }
        }
    }

    /// Sums a strip of `4 · QUADS` columns in registers, and writes it once.
    #[inline(always)]
    fn combine_in_strips<const QUADS: usize>(&self, weights: &[(u32, f32)], out: &mut [f32]) {
        let width = self.columns();
        let last = weights.iter().fold(0, |last, &(row, _)| last.max(row)) as usize;
        assert!(width >= 4 * QUADS && (last < self.rows() || weights.is_empty()));
        for left in tile_starts(width, 4 * QUADS) {
            let mut sums = [f32x4::ZERO; QUADS];
            for &(row, weight) in weights {
                let start = row as usize * width + left;
                // SAFETY: the row exists, as checked above, and `left + 4 · QUADS ≤ width`.
                unsafe { add_scaled(&mut sums, weight, self.values(), start) };
            }
            store(&sums, &mut out[left..]);
        }
    }
}
