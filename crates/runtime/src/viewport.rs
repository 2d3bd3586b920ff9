//! A piece of a table that is too large to send whole.

use serde::{Deserialize, Serialize};

/// The rows and columns of a table that are in or near view.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Viewport {
    pub first: [usize; 2],
    pub size: [usize; 2],
}

impl Default for Viewport {
    fn default() -> Self {
        Self { first: [0; 2], size: [20, 12] }
    }
}

impl Viewport {
    /// What it covers of so many rows (axis 0) or columns. It slides back if the table has shrunk.
    pub fn range(&self, axis: usize, total: usize) -> std::ops::Range<usize> {
        let first = self.first[axis].min(total.saturating_sub(self.size[axis]));
        first..total.min(first + self.size[axis])
    }
}

/// Where a piece of a table lies. Each pair is of rows, then of columns.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    pub totals: [usize; 2],
    pub first: [usize; 2],
    /// Each one's index in the whole matrix, and its label.
    pub labels: [Vec<(usize, String)>; 2],
}
