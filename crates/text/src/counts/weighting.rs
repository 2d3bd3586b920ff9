//! From counts to weights. Rows are terms; columns are documents, or other contexts.
//!
//! ```text
//! tf            count / (the column's total)
//! tfidf         count × ln(N / df)
//! tfidf-smooth  ln(tf + 1) × ln(N / (1 + df))
//! tfidf-log     log₁₀(count + 1) × log₁₀(N / df)
//! pmi           log₂ p(w, c) / (p(w) p(c))
//! ppmi          max(0, pmi)
//! ```
//!
//! `N` is the number of documents and `df` how many hold the term. Context smoothing takes `p(c)`
//! from the columns' totals raised to a power `α` below 1, so that rare contexts score less.

use libm::{log, log2, log10, pow};
use linalg::{Flow, SparseMatrix};
use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

/// Entries reweighted in one step: a few milliseconds.
const STEP_ENTRIES: usize = 100_000;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    VariantArray,
    IntoStaticStr,
    EnumMessage,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Weighting {
    #[strum(message = "Counts")]
    Count,
    #[strum(message = "Term frequency")]
    Tf,
    #[strum(message = "TF-IDF, plain")]
    Tfidf,
    #[strum(message = "TF-IDF, smoothed")]
    TfidfSmooth,
    #[strum(message = "TF-IDF, Jurafsky & Martin")]
    TfidfLog,
    #[strum(message = "PMI")]
    Pmi,
    #[strum(message = "PPMI")]
    Ppmi,
}

/// Everything that one weight depends on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Facts {
    pub count: f64,
    pub row_total: f64,
    pub column_total: f64,
    pub total: f64,
    pub df: f64,
    /// `N`
    pub documents: f64,
    /// `α`
    pub smoothing: f64,
    /// `p(c)`, after smoothing.
    pub context_probability: f64,
}

impl Facts {
    pub fn tf(&self) -> f64 {
        if self.count > 0.0 { self.count / self.column_total } else { 0.0 }
    }

    /// `p(w, c) / p(w)` is `count / row_total`. Minus infinity for a pair that never occurs.
    pub fn pmi(&self) -> f64 {
        if self.count == 0.0 {
            return f64::NEG_INFINITY;
        }
        log2(self.count / self.row_total / self.context_probability)
    }

    /// `ln p(d | w) / p(d)`, if all documents are equally likely and a word is equally likely to
    /// come from each one that holds it. It equals the IDF.
    pub fn assumed_pmi(&self) -> f64 {
        let (given_the_word, beforehand) = (1.0 / self.df, 1.0 / self.documents);
        log(given_the_word / beforehand)
    }

    /// The same, with both probabilities taken from the counts.
    pub fn measured_pmi(&self) -> f64 {
        log((self.count / self.row_total) / (self.column_total / self.total))
    }
}

impl Weighting {
    /// Those that can also weigh a query, which is no column of the matrix.
    pub const FOR_SEARCH: &[Self] =
        &[Self::Count, Self::Tf, Self::Tfidf, Self::TfidfSmooth, Self::TfidfLog];

    pub fn has_idf(self) -> bool {
        matches!(self, Self::Tfidf | Self::TfidfSmooth | Self::TfidfLog)
    }

    pub fn is_pmi(self) -> bool {
        matches!(self, Self::Pmi | Self::Ppmi)
    }

    /// A count of 0 always weighs 0, under PMI too, so that a sparse matrix stays sparse.
    pub fn weigh(self, facts: &Facts) -> f64 {
        let &Facts { count, df, documents, .. } = facts;
        if count == 0.0 || (self.has_idf() && df == 0.0) {
            return 0.0;
        }
        match self {
            Self::Count => count,
            Self::Tf => facts.tf(),
            Self::Tfidf => count * log(documents / df),
            Self::TfidfSmooth => log(facts.tf() + 1.0) * log(documents / (1.0 + df)),
            Self::TfidfLog => log10(count + 1.0) * log10(documents / df),
            Self::Pmi => facts.pmi(),
            Self::Ppmi => facts.pmi().max(0.0),
        }
    }

    /// The whole matrix at once.
    pub fn apply(self, counts: &SparseMatrix, margins: &Margins) -> SparseMatrix {
        let mut reweighter = Reweighter::new(self, counts);
        while reweighter.proceed(counts, margins) == Flow::Continue {}
        reweighter.finish()
    }
}

/// The totals around a matrix of counts.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Margins {
    /// For each row. Like `documents`, it may be replaced by that of a larger collection.
    pub df: Vec<u32>,
    pub documents: u32,
    row_totals: Vec<f64>,
    column_totals: Vec<f64>,
    total: f64,
    smoothing: f64,
    context_probabilities: Vec<f64>,
}

impl Margins {
    /// `smoothing` is `α`; 1 is none.
    pub fn of(counts: &SparseMatrix, smoothing: f64) -> Self {
        let mut row_totals = vec![0.0; counts.rows()];
        let mut column_totals = vec![0.0; counts.columns()];
        for (row_total, entries) in row_totals.iter_mut().zip(counts.each_row()) {
            for &(column, count) in entries {
                *row_total += f64::from(count);
                column_totals[column as usize] += f64::from(count);
            }
        }
        let raised: Vec<f64> = column_totals.iter().map(|&total| pow(total, smoothing)).collect();
        let raised_total = raised.iter().sum::<f64>().max(f64::MIN_POSITIVE);
        Self {
            df: counts.each_row().map(|entries| entries.len() as u32).collect(),
            documents: counts.columns() as u32,
            total: row_totals.iter().sum(),
            context_probabilities: raised.iter().map(|raised| raised / raised_total).collect(),
            row_totals,
            column_totals,
            smoothing,
        }
    }

    pub fn facts(&self, row: usize, column: usize, count: f32) -> Facts {
        Facts {
            count: count.into(),
            row_total: self.row_totals[row],
            column_total: self.column_totals[column],
            total: self.total,
            df: self.df[row].into(),
            documents: self.documents.into(),
            smoothing: self.smoothing,
            context_probability: self.context_probabilities[column],
        }
    }

    /// For a term of a query with `length` terms. Its `row` is `None` if no document has it.
    pub fn query_facts(&self, row: Option<usize>, count: f32, length: usize) -> Facts {
        Facts {
            count: count.into(),
            column_total: length as f64,
            df: row.map_or(0, |row| self.df[row]).into(),
            documents: self.documents.into(),
            ..Facts::default()
        }
    }
}

/// Reweights a matrix in small steps.
pub struct Reweighter {
    weighting: Weighting,
    weights: SparseMatrix,
    entries_done: usize,
}

impl Reweighter {
    pub fn new(weighting: Weighting, counts: &SparseMatrix) -> Self {
        let mut weights = SparseMatrix::with_columns(counts.columns());
        weights.reserve(counts.stored());
        Self { weighting, weights, entries_done: 0 }
    }

    /// Does a few more rows.
    pub fn proceed(&mut self, counts: &SparseMatrix, margins: &Margins) -> Flow {
        let stop = self.entries_done + STEP_ENTRIES;
        while self.weights.rows() < counts.rows() && self.entries_done < stop {
            let row = self.weights.rows();
            self.weights.push_row(counts.row(row).iter().map(|&(column, count)| {
                (column, self.weighting.weigh(&margins.facts(row, column as usize, count)) as f32)
            }));
            self.entries_done += counts.row(row).len();
        }
        Flow::done_if(self.weights.rows() == counts.rows())
    }

    /// From 0 to 1.
    pub fn progress(&self, counts: &SparseMatrix) -> f32 {
        self.entries_done as f32 / counts.stored().max(1) as f32
    }

    pub fn finish(mut self) -> SparseMatrix {
        self.weights.shrink();
        self.weights
    }
}
