//! Using the vectors: neighbours, search and a map.

use embed::latent::{Clusters, Side, purity};
use linalg::{Matrix, Pca, Random, vector};
use text::counts::{Cosine, Query};
use text::{Vocabulary, WordId};

use super::analysis::Model;
use crate::{Answer, Cluster, Hit, Map, MatrixKind, NoAnswer, Place, Rankings};

const HITS: usize = 10;
const MOST_CLUSTERED: usize = 12_000;
/// Word × word has rare words in its later columns, and these would crowd out the rest.
const MOST_CONTEXTS_CLUSTERED: usize = 2000;
const MOST_DRAWN: usize = 1200;

fn component(index: usize) -> String {
    format!("component {}", index + 1)
}

/// Why a query can match nothing, if it cannot.
fn problem(query: &Query) -> Option<NoAnswer> {
    match query.0.iter().find(|term| term.row.is_some()) {
        None if query.0.is_empty() => Some(NoAnswer::EmptyQuery),
        None => Some(NoAnswer::NoKnownTerm),
        Some(first) => (query.known().all(|(_, weight)| weight == 0.0))
            .then(|| NoAnswer::ZeroIdf(first.term.clone(), first.facts)),
    }
}

impl Model<'_> {
    /// One row or column of the weighted matrix, written out.
    fn line(&self, side: Side, index: usize) -> Vec<f32> {
        let weights = &self.latent.weights;
        if side == Side::Columns {
            return (0..weights.rows()).map(|row| weights.get(row, index)).collect();
        }
        let mut line = vec![0.0; weights.columns()];
        weights.row(index).iter().for_each(|&(column, weight)| line[column as usize] = weight);
        line
    }

    /// Each row's or column's dot product with `line`, over its own length.
    fn projections(&self, side: Side, line: &[f32]) -> Vec<f32> {
        let weights = &self.latent.weights;
        let over = |dot: f32, length: f32| if length > 0.0 { dot / length } else { 0.0 };
        if side == Side::Rows {
            let project = |entries: &[(u32, f32)]| {
                let sums = |(dot, square), &(column, weight): &(u32, f32)| {
                    (dot + weight * line[column as usize], square + weight * weight)
                };
                let (dot, square): (f32, f32) = entries.iter().fold((0.0, 0.0), sums);
                over(dot, square.sqrt())
            };
            return weights.each_row().map(project).collect();
        }
        let mut dots = vec![0.0; weights.columns()];
        for (entries, factor) in weights.each_row().zip(line).filter(|(_, factor)| **factor != 0.0)
        {
            entries.iter().for_each(|&(column, weight)| dots[column as usize] += factor * weight);
        }
        dots.into_iter().zip(self.column_lengths).map(|(dot, &length)| over(dot, length)).collect()
    }

    pub fn neighbours(&self, side: Side, label: &str) -> Result<Answer, NoAnswer> {
        self.has_vectors()?;
        let Some(target) = self.named(side, label) else { return Ok(self.unknown(side, label)) };
        let (name, line, vectors) =
            (self.label(side, target), self.line(side, target), self.space.vectors(side));
        if vector::length(&line) == 0.0 {
            return Err(NoAnswer::ZeroVector(name));
        }
        let projections = self.projections(side, &line);
        let hit = |index: usize, cosine| Hit {
            index,
            label: self.label(side, index),
            cosine,
            shares_nothing: projections[index] == 0.0,
            excerpt: (side == Side::Columns).then(|| self.preview(index, &[])).flatten(),
        };
        let nearest = |scores: &[f32]| {
            let others = scores.iter().copied().enumerate().filter(|&(index, _)| index != target);
            self.best(side, others, HITS).into_iter()
        };
        let across = if side == Side::Rows { Side::Columns } else { Side::Rows };
        let direct = nearest(&projections).map(|index| {
            let name = |i| self.part_name(across, i);
            hit(index, Cosine::between(&line, &self.line(side, index), name))
        });
        let latent = nearest(&self.space.cosines(side, vectors.row(target))).map(|index| {
            hit(index, Cosine::between(vectors.row(target), vectors.row(index), component))
        });
        Ok(Answer::Neighbours(Rankings {
            matrix: self.task.source.matrix,
            target: name,
            unknown: vec![],
            direct: direct.collect(),
            latent: latent.collect(),
        }))
    }

    /// A part of a sum cannot be left out, so an obscene one only loses its name.
    fn part_name(&self, side: Side, index: usize) -> String {
        if self.shows(side, index) { self.label(side, index) } else { "(hidden)".into() }
    }

    /// An item may be several words, so what stands between commas is tried whole first.
    fn terms(&self, query: &str) -> Vec<String> {
        if !self.texts.has_items {
            return self.texts.corpus.vocabulary.cut(query).collect();
        }
        let item = |typed: &str| self.texts.item(typed).map(str::to_owned);
        let words = |piece| text::words(piece).map(|word| item(&word).unwrap_or(word)).collect();
        let terms = |piece| item(piece).map_or_else(|| words(piece), |item| vec![item]);
        query.split(',').flat_map(terms).collect()
    }

    pub fn search(&self, text: &str) -> Result<Answer, NoAnswer> {
        self.has_vectors()?;
        let latent = self.latent;
        let query = Query::new(
            &self.terms(text),
            |term| self.row_of(term),
            &latent.margins,
            self.task.weighting,
        );
        let words: Vec<WordId> = query.known().map(|(row, _)| row as WordId).collect();
        if let Some(problem) = problem(&query) {
            return Err(problem);
        }
        let hit = |index: usize, cosine| Hit {
            index,
            label: self.label(Side::Columns, index),
            cosine,
            shares_nothing: query.known().all(|(row, _)| latent.counts.get(row, index) == 0.0),
            excerpt: self.preview(index, &words),
        };
        let scores = query.scores(&latent.weights, self.column_lengths);
        let scores = scores.into_iter().enumerate().filter(|&(_, score)| score != 0.0);
        let direct = self.best(Side::Columns, scores, HITS).into_iter();
        let direct = direct
            .map(|index| hit(index, query.explain(&latent.weights, self.column_lengths, index)));
        let (folded, documents) =
            (self.space.fold_in(latent, &query), self.space.vectors(Side::Columns));
        let cosines = self.space.cosines(Side::Columns, &folded).into_iter().enumerate();
        let nearest = self.best(Side::Columns, cosines, HITS).into_iter();
        Ok(Answer::Search(Rankings {
            matrix: self.task.source.matrix,
            target: text.to_owned(),
            unknown: query
                .0
                .iter()
                .filter(|term| term.row.is_none())
                .map(|term| term.term.clone())
                .collect(),
            direct: direct.collect(),
            latent: nearest
                .map(|index| hit(index, Cosine::between(&folded, documents.row(index), component)))
                .collect(),
        }))
    }

    /// With 0 clusters asked for, their number follows that of the columns.
    pub fn map(&self, clusters: usize) -> Result<Answer, NoAnswer> {
        self.has_vectors()?;
        let total = self.count(Side::Columns);
        let columns: Vec<usize> = match self.task.source.matrix {
            _ if total < 2 => {
                return Err(NoAnswer::OneColumn);
            }
            MatrixKind::Words => (0..total.min(MOST_CONTEXTS_CLUSTERED)).collect(),
            _ => (0..total).step_by(total.div_ceil(MOST_CLUSTERED)).collect(),
        };
        let mut points = Matrix::from_rows(
            columns.iter().map(|&column| self.space.vectors(Side::Columns).row(column)),
        );
        points.each_row_mut().for_each(vector::normalise);
        let count =
            if clusters == 0 { (total / 2).isqrt().clamp(2, 6) } else { clusters.min(total) };
        let found = Clusters::find(&points, count, &mut Random::new(1));
        let pca = Pca::fit(&points, 2);
        let plane = pca.project(&points);
        let place = |i: usize| Place {
            label: self.label(Side::Columns, columns[i]),
            at: [plane[(i, 0)], plane[(i, 1)]],
            cluster: found.members[i],
            topic: self.topic(columns[i]).to_owned(),
        };
        let describe = |(cluster, centre): (usize, &[f32])| {
            let members = (0..columns.len()).filter(|&i| found.members[i] == cluster);
            let terms =
                self.latent.svd.u.each_row().map(|row| vector::dot(&row[..centre.len()], centre));
            let examples =
                members.clone().map(|i| (columns[i], vector::dot(points.row(i), centre)));
            let terms = terms.enumerate().filter(|&(_, weight)| weight > 1e-6);
            let labels = |side, best: Vec<usize>| {
                best.into_iter().map(|index| self.label(side, index)).collect()
            };
            Cluster {
                size: members.count(),
                terms: labels(Side::Rows, self.best(Side::Rows, terms, 5)),
                examples: labels(Side::Columns, self.best(Side::Columns, examples, 3)),
            }
        };
        Ok(Answer::Map(Map {
            places: (0..columns.len())
                .step_by(columns.len().div_ceil(MOST_DRAWN))
                .filter(|&i| self.shows(Side::Columns, columns[i]))
                .map(place)
                .collect(),
            clusters: found.centres.each_row().enumerate().map(describe).collect(),
            variance_kept: pca.variance_kept(),
            purity: self.purity(&columns, &found),
        }))
    }

    fn topic(&self, column: usize) -> &str {
        self.texts.documents.get(column).map_or("", |document| &document.topic)
    }

    /// Among the columns that have a topic: that of the clusters, and that of one big cluster.
    fn purity(&self, columns: &[usize], found: &Clusters) -> Option<[f32; 2]> {
        let mut topics = Vocabulary::default();
        let filed = columns
            .iter()
            .zip(&found.members)
            .filter(|(column, _)| !self.topic(**column).is_empty());
        let (members, labels): (Vec<usize>, Vec<usize>) = filed
            .map(|(&column, &cluster)| (cluster, topics.insert(self.topic(column)) as usize))
            .unzip();
        (!labels.is_empty())
            .then(|| [purity(&members, &labels), purity(&vec![0; labels.len()], &labels)])
    }
}
