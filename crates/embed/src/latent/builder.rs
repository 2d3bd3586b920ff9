//! The three steps of LSI, LSA and PPMI + SVD: count, reweight to get `C`, reduce to
//! `Uₖ Σₖ Vₖᵀ`.
//!
//! Row `i` of `Uₖ` is word `i`'s vector. A document is the sum of its words' vectors, each times its
//! weight, which makes it a row of `Cᵀ Uₖ = Vₖ Σₖ`.

use linalg::svd::{Solver, Svd};
use linalg::{Flow, Matrix, Random, SparseMatrix};
use serde::{Deserialize, Serialize};
use text::counts::{Cooccurrences, Margins, Reweighter, Weighting};

/// What is done to the counts.
#[derive(Clone, Debug, PartialEq)]
pub struct Method {
    pub weighting: Weighting,
    /// The power of context smoothing; 1 is none.
    pub smoothing: f32,
    /// `N` and each row's `df`, where the matrix is only part of a collection.
    pub collection: Option<(u32, Vec<u32>)>,
    /// Whether each row's mean is subtracted before the SVD, which makes it PCA.
    pub centred: bool,
    /// How many components to find.
    pub rank: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Step {
    Count,
    Reweight,
    Reduce,
    Use,
}

impl Step {
    pub fn doing(self) -> &'static str {
        match self {
            Self::Count => "Counting",
            Self::Reweight => "Reweighting",
            Self::Reduce => "Reducing by SVD",
            Self::Use => "Counted, reweighted and reduced",
        }
    }
}

/// What the steps make. Each part is empty until its step is over.
#[derive(Default)]
pub struct Latent {
    pub counts: SparseMatrix,
    pub margins: Margins,
    pub weights: SparseMatrix,
    /// What was subtracted from each row of the weights: its mean, or 0.
    pub means: Vec<f32>,
    pub svd: Svd,
}

impl Latent {
    /// `Uₖ`, or `Uₖ Σₖ` if `scaled`.
    pub fn row_vectors(&self, k: usize, scaled: bool) -> Matrix {
        let Svd { u, values, .. } = &self.svd;
        Matrix::from_fn(u.rows(), k, |row, i| u[(row, i)] * if scaled { values[i] } else { 1.0 })
    }

    /// `Vₖ Σₖ`
    pub fn column_vectors(&self, k: usize) -> Matrix {
        let Svd { v, values, .. } = &self.svd;
        Matrix::from_fn(v.rows(), k, |column, i| v[(column, i)] * values[i])
    }

    /// `‖C‖²`, the sum of the squares of all entries, and so of all singular values.
    pub fn energy(&self) -> f64 {
        let square = |value: f32| f64::from(value) * f64::from(value);
        let entries: f64 = self.weights.each_row().flatten().map(|entry| square(entry.1)).sum();
        let means: f64 = self.means.iter().map(|&mean| square(mean)).sum();
        (entries - means * self.weights.columns() as f64).max(0.0)
    }
}

enum Stage {
    Counting(Cooccurrences),
    Reweighting(Reweighter),
    Reducing(Solver),
    Done,
}

/// Makes a [`Latent`], a few milliseconds at a time.
pub struct LatentBuilder {
    method: Method,
    stage: Stage,
    latent: Latent,
}

impl LatentBuilder {
    pub fn from_counter(counter: Cooccurrences, method: Method) -> Self {
        Self { method, stage: Stage::Counting(counter), latent: Latent::default() }
    }

    pub fn from_counts(counts: SparseMatrix, method: Method) -> Self {
        let mut margins = Margins::of(&counts, method.smoothing.into());
        if let Some((documents, df)) = method.collection.clone() {
            (margins.documents, margins.df) = (documents, df);
        }
        let stage = Stage::Reweighting(Reweighter::new(method.weighting, &counts));
        Self { method, stage, latent: Latent { counts, margins, ..Latent::default() } }
    }

    /// Starts again with another method, and keeps what has been counted.
    pub fn change(&mut self, method: Method) {
        if self.step() == Step::Count {
            self.method = method;
        } else {
            let counts = std::mem::take(&mut self.latent).counts;
            *self = Self::from_counts(counts, method);
        }
    }

    /// Does a little more.
    pub fn proceed(&mut self) -> Flow {
        let latent = &self.latent;
        let flow = match &mut self.stage {
            Stage::Counting(counter) => counter.proceed(),
            Stage::Reweighting(reweighter) => reweighter.proceed(&latent.counts, &latent.margins),
            Stage::Reducing(solver) => solver.proceed(&latent.weights),
            Stage::Done => Flow::Done,
        };
        if flow == Flow::Done {
            match std::mem::replace(&mut self.stage, Stage::Done) {
                Stage::Counting(counter) => {
                    *self = Self::from_counts(counter.finish(), self.method.clone());
                }
                Stage::Reweighting(reweighter) => self.start_reducing(reweighter.finish()),
                Stage::Reducing(solver) => self.latent.svd = solver.finish(),
                Stage::Done => {}
            }
        }
        Flow::done_if(self.step() == Step::Use)
    }

    fn start_reducing(&mut self, weights: SparseMatrix) {
        let mut solver = Solver::new(&weights, self.method.rank, &mut Random::new(1));
        self.latent.means = vec![0.0; weights.rows()];
        if self.method.centred {
            for (mean, entries) in self.latent.means.iter_mut().zip(weights.each_row()) {
                let sum: f64 = entries.iter().map(|entry| f64::from(entry.1)).sum();
                *mean = (sum / weights.columns().max(1) as f64) as f32;
            }
            solver = solver.subtracting(self.latent.means.clone());
        }
        (self.latent.weights, self.stage) = (weights, Stage::Reducing(solver));
    }

    pub fn step(&self) -> Step {
        match self.stage {
            Stage::Counting(_) => Step::Count,
            Stage::Reweighting(_) => Step::Reweight,
            Stage::Reducing(_) => Step::Reduce,
            Stage::Done => Step::Use,
        }
    }

    /// From 0 to 1, with each step's share roughly that of its time on a large corpus.
    pub fn progress(&self) -> f32 {
        match &self.stage {
            Stage::Counting(counter) => 0.15 * counter.progress(),
            Stage::Reweighting(reweighter) => {
                0.15 + 0.05 * reweighter.progress(&self.latent.counts)
            }
            Stage::Reducing(solver) => 0.2 + 0.8 * solver.progress(),
            Stage::Done => 1.0,
        }
    }

    pub fn method(&self) -> &Method {
        &self.method
    }

    pub fn latent(&self) -> &Latent {
        &self.latent
    }
}
