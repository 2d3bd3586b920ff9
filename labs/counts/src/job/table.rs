//! The matrix as a table: the piece that is in view, and the working of one cell.

use embed::latent::Side;
use linalg::{Matrix, top_k};
use runtime::{Frame, Viewport};

use super::analysis::Model;
use crate::{Answer, Blocks, COMPONENTS_DRAWN, CellDetail, Find, MOST_SAVED, NoAnswer};

const SIDES: [Side; 2] = [Side::Rows, Side::Columns];
/// How many of a term's documents are set beside its IDF.
const MOST_OCCURRENCES: usize = 40;

/// The rows and the columns that the table shows, in order.
type Shown = [Vec<usize>; 2];

/// The last search, kept so that scrolling does not repeat it.
#[derive(Default)]
pub struct Found(Option<(Find, Shown)>);

impl Found {
    pub fn update(&mut self, model: &Model, find: Find) -> &Shown {
        self.0.take_if(|(last, _)| *last != find);
        &self.0.get_or_insert_with(|| (find.clone(), model.shown(&find))).1
    }
}

impl Model<'_> {
    pub fn count(&self, side: Side) -> usize {
        [self.latent.counts.rows(), self.latent.counts.columns()][side as usize]
    }

    /// A sparse table is mostly zeros, so searching one side sorts the other by the first match.
    fn shown(&self, find: &Find) -> Shown {
        let [mut rows, mut columns] = SIDES.map(|side| self.matching(side, &find[side as usize]));
        let sort = |indices: &mut Vec<usize>, weight: &dyn Fn(usize) -> f32| {
            let mut weighed: Vec<_> = indices.iter().map(|&i| (i, weight(i))).collect();
            weighed.sort_by(|a, b| b.1.total_cmp(&a.1));
            *indices = weighed.into_iter().map(|(index, _)| index).collect();
        };
        let weights = &self.latent.weights;
        match (find.each_ref().map(|text| text.trim().is_empty()), rows.first(), columns.first()) {
            ([false, true], Some(&row), _) => {
                sort(&mut columns, &|column| weights.get(row, column))
            }
            ([true, false], _, Some(&column)) => sort(&mut rows, &|row| weights.get(row, column)),
            _ => {}
        }
        [rows, columns]
    }

    pub fn block(&self, shown: &Shown, viewport: Viewport) -> Blocks {
        let ranges = [0, 1].map(|axis| viewport.range(axis, shown[axis].len()));
        let [rows, columns] = [0, 1].map(|axis| &shown[axis][ranges[axis].clone()]);
        let labelled =
            |side, indices: &[usize]| indices.iter().map(|&i| (i, self.label(side, i))).collect();
        let piece = |entry: &dyn Fn(usize, usize) -> f32| {
            Matrix::from_fn(rows.len(), columns.len(), |i, j| entry(rows[i], columns[j]))
        };
        let latent = self.latent;
        let factor = |basis: &Matrix, indices: &[usize]| {
            Matrix::from_fn(indices.len(), self.k().min(COMPONENTS_DRAWN), |i, j| {
                basis[(indices[i], j)]
            })
        };
        Blocks {
            counts: piece(&|row, column| latent.counts.get(row, column)),
            factors: [factor(&latent.svd.u, rows), factor(&latent.svd.v, columns)],
            frame: Frame {
                totals: [shown[0].len(), shown[1].len()],
                first: ranges.map(|range| range.start),
                labels: [labelled(Side::Rows, rows), labelled(Side::Columns, columns)],
            },
            weights: piece(&|row, column| latent.weights.get(row, column)),
            reconstruction: piece(&|row, column| {
                latent.means[row] + latent.svd.reconstruct(row, column, self.k())
            }),
        }
    }

    pub fn cell(&self, shown: &Shown, at: Option<[usize; 2]>) -> Result<Answer, NoAnswer> {
        let latent = self.latent;
        let strongest = || {
            let corner = shown[0]
                .iter()
                .take(8)
                .flat_map(|&row| shown[1].iter().take(4).map(move |&column| [row, column]));
            let strength = |[row, column]: [usize; 2]| {
                latent.weights.get(row, column) + 1e-9 * latent.counts.get(row, column)
            };
            top_k(corner.map(|at| (at, strength(at))), 1).pop().map(|best| best.0)
        };
        let at = at.filter(|&[row, column]| {
            row < self.count(Side::Rows) && column < self.count(Side::Columns)
        });
        let [row, column] = at.or_else(strongest).ok_or(NoAnswer::NoCell)?;
        let (svd, count) = (&latent.svd, latent.counts.get(row, column));
        Ok(Answer::Cell(CellDetail {
            at: [row, column],
            labels: [self.label(Side::Rows, row), self.label(Side::Columns, column)],
            facts: latent.margins.facts(row, column, count),
            mean: latent.means[row],
            terms: (0..self.k())
                .map(|i| [svd.u[(row, i)], svd.values[i], svd.v[(column, i)]])
                .collect(),
            excerpts: if count > 0.0 { self.evidence(row, column) } else { Vec::new() },
        }))
    }

    /// A line for each count that is not 0.
    pub fn entries(&self, [rows, columns]: &Shown) -> Answer {
        let mut is_shown = vec![false; self.count(Side::Columns)];
        columns.iter().for_each(|&column| is_shown[column] = true);
        let all = rows.iter().flat_map(|&row| {
            self.latent
                .counts
                .row(row)
                .iter()
                .map(move |&(column, count)| (row, column as usize, count))
        });
        let mut all = all.filter(|&(_, column, _)| is_shown[column]);
        let entry = |(row, column, count)| {
            (
                self.label(Side::Rows, row),
                self.label(Side::Columns, column),
                count,
                self.latent.weights.get(row, column),
            )
        };
        let entries = all.by_ref().take(MOST_SAVED).map(entry).collect();
        Answer::Entries(entries, all.next().is_some())
    }

    pub fn occurrences(&self, term: &str) -> Result<Answer, NoAnswer> {
        let Some(row) = self.named(Side::Rows, term) else {
            return Ok(self.unknown(Side::Rows, term));
        };
        let entries = self.latent.counts.row(row).iter();
        let entries: Vec<_> =
            entries.filter(|entry| self.shows(Side::Columns, entry.0 as usize)).collect();
        let sample = entries.iter().step_by(entries.len().div_ceil(MOST_OCCURRENCES).max(1));
        let facts = sample.map(|&&(column, count)| {
            (
                self.label(Side::Columns, column as usize),
                self.latent.margins.facts(row, column as usize, count),
            )
        });
        Ok(Answer::Occurrences(self.label(Side::Rows, row), facts.collect()))
    }
}
