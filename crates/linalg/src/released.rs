//! Old names, kept for programs that were written with them.

use crate::svd::Solver;
use crate::{Flow, SparseMatrix};

impl Solver {
    #[deprecated = "use `proceed`"]
    pub fn advance(&mut self, matrix: &SparseMatrix) -> bool {
        self.proceed(matrix) == Flow::Done
    }
}
