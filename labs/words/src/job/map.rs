//! The whole map. PCA is there at once; a step of t-SNE or UMAP is one iteration.

use std::rc::Rc;

use embed::explore::{
    Distortion, Expression, Layout, Method, Plane, Point, ReadError, Space, k_means,
};
use embed::{Lexicon, WordVectors};
use linalg::{Matrix, top_k, vector};
use runtime::{Count, Flow, Inputs, Job, JobError, Progress};
use text::WordId;

use super::NoWords;
use crate::{GROUPS, Highlight, MapSettings, MapSnapshot, MapTask, Projection};

/// Iterations between measurements of the distortion.
const MEASURED_EVERY: u32 = 50;
const HIGHLIGHTED_NEIGHBOURS: usize = 10;

pub struct MapJob {
    task: MapTask,
    /// Of the mapped words only.
    vectors: WordVectors,
    layout: Option<Layout>,
    distortion: Distortion,
    shown: MapSnapshot,
}

impl Job for MapJob {
    type Task = MapTask;

    fn new(task: MapTask, inputs: Inputs) -> Result<Self, JobError> {
        let (all, is_obscene) = super::open(inputs, task.classroom)?;
        let vectors = all.restricted(&chosen(&all, &task.map, &is_obscene)?);
        let space = Space { vectors: &vectors, metric: task.metric };
        let mut points = space.points(&Vec::from_iter(0..vectors.vocabulary().len() as WordId));
        // A file's numbers may be so large or so small that their squares would not fit.
        let largest = points.values().iter().fold(1e-30, |most, x| x.abs().max(most));
        vector::scale(points.values_mut(), 1.0 / largest);

        let MapSettings { projection, perplexity, neighbours, iterations, seed, .. } = task.map;
        let method = match projection {
            Projection::Pca => None,
            Projection::Tsne => Some(Method::Tsne { perplexity }),
            Projection::Umap => Some(Method::Umap { neighbours }),
        };
        let layout = method.map(|method| Layout::new(&points, method, iterations, seed));
        let (places, variance): (Vec<Point>, _) = match &layout {
            Some(layout) => (layout.map(), None),
            None => {
                let plane = Plane::principal(&points);
                (plane.place_all(&points), Some(plane.variance_kept(&points)))
            }
        };
        let distortion = Distortion::new(&points);
        let groups = k_means(&points, GROUPS.min(points.rows().div_ceil(10)));
        let shown = MapSnapshot {
            projection,
            words: Rc::new(vectors.vocabulary().words().to_vec()),
            group_names: group_names(&vectors, &points, &groups),
            groups,
            iteration: 0,
            kept: distortion.of(&places),
            places,
            variance,
            spot: highlight(space, &task.query),
        };
        Ok(Self { task, vectors, layout, distortion, shown })
    }

    fn advance(&mut self) -> Result<Flow, JobError> {
        let Some(layout) = &mut self.layout else { return Ok(Flow::Done) };
        let done = layout.step() == Flow::Done;
        self.shown.iteration = layout.iteration();
        if done || layout.iteration() % MEASURED_EVERY == MEASURED_EVERY - 1 {
            self.shown.kept = self.distortion.of(&layout.map());
        }
        Ok(Flow::done_if(done))
    }

    fn snapshot(&mut self) -> MapSnapshot {
        if let Some(layout) = &self.layout {
            self.shown.places = layout.map();
        }
        self.shown.clone()
    }

    fn progress(&self) -> Progress {
        match self.layout.as_ref().map(Layout::searched) {
            None => Progress::default(),
            Some(Some(share)) => Progress::new("Finding neighbours", share),
            Some(None) => Progress::counting("Step", self.count()),
        }
    }

    fn count(&self) -> Count {
        let has_neighbours = self.layout.as_ref()?.searched().is_none();
        has_neighbours.then_some([self.shown.iteration as usize, self.task.map.iterations as usize])
    }

    fn answer(&mut self, (): ()) {}

    fn retune(&mut self, task: MapTask) -> Option<Flow> {
        (task == MapTask { query: task.query.clone(), ..self.task.clone() }).then(|| {
            self.shown.spot =
                highlight(Space { vectors: &self.vectors, metric: task.metric }, &task.query);
            Flow::done_if(self.shown.iteration >= task.map.iterations)
        })
    }
}

fn chosen(
    all: &WordVectors,
    map: &MapSettings,
    is_obscene: &[bool],
) -> Result<Vec<WordId>, NoWords> {
    let shows = |word: &WordId| !is_obscene[*word as usize];
    let mut words: Vec<WordId> = if map.only.is_empty() {
        (0..is_obscene.len() as WordId).filter(shows).take(map.count).collect()
    } else {
        let lexicon = Lexicon::new(all.vocabulary());
        let found = map.only.iter().filter_map(|word| lexicon.find(all.vocabulary(), word));
        found.filter(shows).collect()
    };
    words.sort_unstable();
    words.dedup();
    if words.is_empty() { Err(NoWords) } else { Ok(words) }
}

/// For each group, its two words that lie furthest from the mean, in the group's direction.
fn group_names(vectors: &WordVectors, points: &Matrix, groups: &[u8]) -> Vec<String> {
    let mean = points.mean_row();
    let name = |group: u8| {
        let members =
            || (0..).zip(points.each_row()).filter(|&(word, _)| groups[word as usize] == group);
        let mut way = vec![0.0; points.columns()];
        for (_, point) in members() {
            vector::add_scaled(&mut way, 1.0, point);
            vector::add_scaled(&mut way, -1.0, &mean);
        }
        let typical = top_k(members().map(|(word, point)| (word, vector::dot(point, &way))), 2);
        Vec::from_iter(typical.into_iter().map(|(word, _)| vectors.vocabulary().word(word)))
            .join(", ")
    };
    (0..GROUPS as u8).map(name).collect()
}

fn highlight(space: Space, query: &str) -> Result<Highlight, String> {
    if query.trim_ascii().is_empty() {
        return Ok(Highlight::default());
    }
    let (vocabulary, lexicon) =
        (space.vectors.vocabulary(), Lexicon::new(space.vectors.vocabulary()));
    let expression = Expression::read(query, |word| lexicon.find(vocabulary, word));
    let expression = expression.map_err(|error| match error {
        ReadError::Unknown(word) => format!("“{word}” is not among the words on this map."),
        ReadError::Incomplete => error.to_string(),
    })?;
    let target = space.sum(&expression.terms);
    let nearest = space.nearest(&target, HIGHLIGHTED_NEIGHBOURS, |word| !expression.uses(word));
    Ok(Highlight {
        inputs: expression.terms.iter().map(|term| term.word).collect(),
        neighbours: nearest.into_iter().map(|(word, _)| word).collect(),
    })
}
