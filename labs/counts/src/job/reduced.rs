//! Looking inside the SVD: what each component stands for, and its link to PCA.

use embed::latent::Side;
use linalg::{Matrix, Pca, eigen};

use super::analysis::Model;
use crate::{Answer, COMPONENTS_A_PAGE, Component, NoAnswer};

/// Labels at each end of a component.
const AT_EACH_END: usize = 5;
/// The largest matrix that the dense solver checks: its shorter side, and its entries.
const DENSE_SIDE: usize = 250;
const DENSE_ENTRIES: usize = 2_000_000;

impl Model<'_> {
    /// The reason that there are no vectors, if there are none.
    pub fn has_vectors(&self) -> Result<(), NoAnswer> {
        (self.k() > 0).then_some(()).ok_or(NoAnswer::RankZero)
    }

    pub fn components(&self, first: usize) -> Result<Answer, NoAnswer> {
        self.has_vectors()?;
        let ends = |side, basis: &Matrix, index| {
            let coordinates = basis.column(index);
            let end = |sign: f32| {
                let sizes = coordinates.iter().map(|value| sign * value).enumerate();
                self.best(side, sizes.filter(|&(_, size)| size > 1e-6), AT_EACH_END).into_iter()
            };
            let both = end(1.0).chain(end(-1.0).rev());
            both.map(|which| (self.label(side, which), coordinates[which])).collect()
        };
        let svd = &self.latent.svd;
        let component = |index| Component {
            index,
            ends: [ends(Side::Rows, &svd.u, index), ends(Side::Columns, &svd.v, index)],
        };
        let first = if first < self.k() { first } else { 0 };
        Ok(Answer::Components((first..self.k()).take(COMPONENTS_A_PAGE).map(component).collect()))
    }

    /// Computed without the SVD, so that agreeing with it shows something.
    pub fn pca(&self) -> Result<Answer, NoAnswer> {
        self.has_vectors()?;
        let (rows, columns) = (self.count(Side::Rows), self.count(Side::Columns));
        if rows.min(columns) > DENSE_SIDE || rows.saturating_mul(columns) > DENSE_ENTRIES {
            return Err(NoAnswer::TooLarge);
        }
        let mut points = self.latent.weights.to_dense().transposed();
        let variances = Pca::fit(&points, rows.min(columns)).variances;
        points.add_to_each_row(&self.latent.means.iter().map(|mean| -mean).collect::<Vec<_>>());
        // `C Cᵀ` and `Cᵀ C` have the same eigenvalues, apart from zeros.
        let tall = if rows < columns { points } else { points.transposed() };
        let products = tall.transposed_times(&tall);
        let found = eigen::symmetric(products.rows(), |i, j| products[(i, j)].into());
        Ok(Answer::Pca([
            found.values.iter().map(|&value| value.max(0.0) as f32).collect(),
            variances,
        ]))
    }
}
