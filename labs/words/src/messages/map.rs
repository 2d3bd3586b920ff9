//! A map of up to ten thousand words.

use std::rc::Rc;

use embed::explore::{Kept, Metric, Point};
use runtime::Task;
use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

/// As many as there are shapes to tell them apart.
pub const GROUPS: usize = 6;

#[derive(
    Clone, Copy, Debug, PartialEq, Serialize, Deserialize, VariantArray, IntoStaticStr, EnumMessage,
)]
#[strum(serialize_all = "lowercase")]
pub enum Projection {
    #[strum(message = "PCA")]
    Pca,
    #[strum(message = "t-SNE")]
    Tsne,
    #[strum(message = "UMAP")]
    Umap,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MapSettings {
    pub projection: Projection,
    /// How many of the commonest words to map.
    pub count: usize,
    /// If there are any, these words are mapped instead.
    pub only: Vec<String>,
    pub perplexity: f32,
    pub neighbours: usize,
    pub iterations: u32,
    pub seed: u32,
}

impl Default for MapSettings {
    fn default() -> Self {
        Self {
            projection: Projection::Pca,
            count: 2000,
            only: Vec::new(),
            perplexity: 30.0,
            neighbours: 15,
            iterations: 500,
            seed: 1,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MapTask {
    pub vectors: String,
    /// Whether to leave out obscenities. The site must have the list.
    pub classroom: bool,
    pub metric: Metric,
    pub map: MapSettings,
    /// A word or a sum to point out. Changing it does not disturb the run.
    pub query: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MapSnapshot {
    pub projection: Projection,
    /// Commonest first.
    pub words: Rc<Vec<String>>,
    pub places: Vec<Point>,
    /// Each word's k-means group in the full space, and each group's most typical words.
    pub groups: Vec<u8>,
    pub group_names: Vec<String>,
    pub iteration: u32,
    pub kept: Kept,
    /// The share of the variance that PCA keeps.
    pub variance: Option<f32>,
    /// `Err` says why the query cannot be pointed out.
    pub spot: Result<Highlight, String>,
}

/// Indices into the map's words.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Highlight {
    pub inputs: Vec<u32>,
    /// The map's words that are nearest to the query in the full space.
    pub neighbours: Vec<u32>,
}

impl Task for MapTask {
    const NAME: &'static str = "word-map";
    const HEAVY: bool = true;
    type Snapshot = MapSnapshot;
    type Command = ();
    type Query = ();
    type Answer = ();

    fn inputs(&self) -> Vec<String> {
        super::inputs(&self.vectors, self.classroom)
    }
}
