//! Brown clusters: a binary tree of words, from which classes stand next to which.
//!
//! ```
//! use embed::brown::{Tree, cluster};
//! let corpus = text::Corpus::from_lines(["the cat runs", "the dog runs", "a cat sits", "a dog sits"]);
//! let tree = Tree::new(&cluster(&corpus, 6, 3).unwrap()).unwrap();
//! let path = |word| &tree.nodes[tree.leaf_of[corpus.vocabulary.id(word).unwrap() as usize]].path;
//! assert_eq!(path("cat"), path("dog"));
//! ```

mod active;
mod clusterer;
mod history;
mod pairs;
mod tree;

pub use clusterer::{Clusterer, TooLittleText, cluster};
pub use history::{History, Merge};
pub use tree::{Node, Tree};
