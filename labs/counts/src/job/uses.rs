//! The last step of the recipe: neighbours, search and a map.

use embed::latent::{Clusters, Side, purity};
use linalg::{Matrix, Pca, Random, top_k, vector};
use text::counts::{Cosine, Query};
use text::{Vocabulary, WordId};

use super::analysis::Model;
use crate::{Answer, Cluster, Hit, Map, MatrixKind, Place, Rankings};

const HITS: usize = 10;
const MOST_CLUSTERED: usize = 12_000;
/// Word × word has rare words in its later columns, and these would crowd out the rest.
const MOST_CONTEXTS_CLUSTERED: usize = 2000;
const MOST_DRAWN: usize = 1200;

fn component(index: usize) -> String {
    format!("component {}", index + 1)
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

    pub fn neighbours(&self, side: Side, label: &str) -> Result<Answer, String> {
        self.has_vectors()?;
        let target = self.named(side, label)?;
        let (name, line, vectors) =
            (self.label(side, target), self.line(side, target), self.space.vectors(side));
        if vector::length(&line) == 0.0 {
            return Err(format!(
                "Every weight of “{name}” is 0. A zero vector has no direction, and so no neighbours."
            ));
        }
        let projections = self.projections(side, &line);
        let hit = |index: usize, cosine| Hit {
            index,
            label: self.label(side, index),
            cosine,
            shares_nothing: projections[index] == 0.0,
            excerpt: (side == Side::Columns).then(|| self.preview(index, &[])).flatten(),
        };
        let others = |found: Vec<(usize, f32)>| {
            found.into_iter().map(|(index, _)| index).filter(|&index| index != target).take(HITS)
        };
        let across = if side == Side::Rows { Side::Columns } else { Side::Rows };
        let direct =
            others(top_k(projections.iter().copied().enumerate(), HITS + 1)).map(|index| {
                hit(
                    index,
                    Cosine::between(&line, &self.line(side, index), |i| self.label(across, i)),
                )
            });
        let latent = others(self.space.nearest(side, vectors.row(target), HITS + 1)).map(|index| {
            hit(index, Cosine::between(vectors.row(target), vectors.row(index), component))
        });
        Ok(Answer::Neighbours(Rankings {
            target: name,
            unknown: vec![],
            direct: direct.collect(),
            latent: latent.collect(),
        }))
    }

    /// An item may be several words, so what stands between commas is tried whole first.
    fn terms(&self, query: &str) -> Vec<String> {
        let of_piece = |piece: &str| {
            let mut spellings = [piece.trim().to_owned(), text::fold(piece.trim())].into_iter();
            let item = spellings.find(|item| self.library.has_items && self.row_of(item).is_some());
            item.map_or_else(|| text::words(piece).collect(), |item| vec![item])
        };
        if self.library.has_items {
            query.split(',').flat_map(of_piece).collect()
        } else {
            text::words(query).collect()
        }
    }

    pub fn search(&self, text: &str) -> Result<Answer, String> {
        self.has_vectors()?;
        let latent = self.latent;
        let query = Query::new(
            &self.terms(text),
            |term| self.row_of(term),
            &latent.margins,
            self.task.weighting,
        );
        let words: Vec<WordId> = query.known().map(|(row, _)| row as WordId).collect();
        if query.0.is_empty() {
            return Err("Type a query, or pick one.".into());
        } else if words.is_empty() {
            return Err("No term of the query has a row in this matrix, so it has nothing to match. A term needs to occur as often as the minimum count.".into());
        } else if query.known().all(|(_, weight)| weight == 0.0) {
            return Err("The query’s terms are in every document, so their IDF is 0 and the query is the zero vector.".into());
        }
        let hit = |index: usize, cosine| Hit {
            index,
            label: self.label(Side::Columns, index),
            cosine,
            shares_nothing: query.known().all(|(row, _)| latent.counts.get(row, index) == 0.0),
            excerpt: self.preview(index, &words),
        };
        let scores = query.scores(&latent.weights, self.column_lengths);
        let direct = top_k(scores.into_iter().enumerate().filter(|&(_, score)| score != 0.0), HITS)
            .into_iter();
        let direct = direct.map(|(index, _)| {
            hit(index, query.explain(&latent.weights, self.column_lengths, index))
        });
        let (folded, documents) =
            (self.space.fold_in(latent, &query), self.space.vectors(Side::Columns));
        let nearest = self.space.nearest(Side::Columns, &folded, HITS).into_iter();
        Ok(Answer::Search(Rankings {
            target: text.to_owned(),
            unknown: query
                .0
                .iter()
                .filter(|term| term.row.is_none())
                .map(|term| term.term.clone())
                .collect(),
            direct: direct.collect(),
            latent: nearest
                .map(|(index, _)| {
                    hit(index, Cosine::between(&folded, documents.row(index), component))
                })
                .collect(),
        }))
    }

    /// With 0 clusters asked for, their number follows that of the columns.
    pub fn map(&self, clusters: usize) -> Result<Answer, String> {
        self.has_vectors()?;
        let total = self.count(Side::Columns);
        let columns: Vec<usize> = match self.task.source.matrix {
            _ if total < 2 => {
                return Err("A map needs at least two columns, and this matrix has one.".into());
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
            let labels = |side, best: Vec<(usize, f32)>| {
                best.into_iter().map(|(index, _)| self.label(side, index)).collect()
            };
            Cluster {
                size: members.count(),
                terms: labels(
                    Side::Rows,
                    top_k(terms.enumerate().filter(|&(_, weight)| weight > 1e-6), 5),
                ),
                examples: labels(Side::Columns, top_k(examples, 3)),
            }
        };
        Ok(Answer::Map(Map {
            places: (0..columns.len())
                .step_by(columns.len().div_ceil(MOST_DRAWN))
                .map(place)
                .collect(),
            clusters: found.centres.each_row().enumerate().map(describe).collect(),
            variance_kept: pca.variance_kept(),
            purity: self.purity(&columns, &found),
        }))
    }

    fn topic(&self, column: usize) -> &str {
        self.library.documents.get(column).map_or("", |document| &document.topic)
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
